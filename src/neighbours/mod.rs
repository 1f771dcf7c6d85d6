//! Nearest neighbours: distances, search and vote.

mod error;
mod metric;
mod settings;

pub use error::NeighboursError;
pub use metric::Metric;
pub use settings::NeighbourSettings;
