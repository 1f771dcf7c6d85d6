//! Nearest neighbours: distances, search and vote.
//!
//! One rule settles every tie. Distances equal up to rounding noise count as equal and keep row
//! order, and a tied vote goes to the class of the nearest among the tied classes.

mod error;
mod lists;
mod map;
mod metric;
mod model;
mod ranking;
mod settings;
mod slice;
mod spread;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;
mod vote;
mod working;

pub use error::NeighboursError;
pub use metric::Metric;
pub use model::NearestNeighbours;
pub use ranking::Neighbour;
pub use settings::NeighbourSettings;
pub use slice::Slice;
pub use spread::{SwampingColumn, deviations, units};
pub use survey::{KCurve, Survey};
pub use verdict::{DistanceTie, NearestAnswer, Verdict, neighbours};
pub use working::{DistanceTerm, DistanceWorking};
