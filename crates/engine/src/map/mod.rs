//! Answers over a plane, as pixels. Nothing here knows a model.

mod cut;
mod grid;
mod pacer;
pub(crate) mod palette;
mod regions;
mod zones;

pub use cut::{Axis, Cut, Shading, WriteInputs};
pub use grid::{Extent, Grid, Picture};
pub use pacer::{Clock, MapRequest, Pacer};
pub use palette::Palette;
pub use regions::{class_regions, value_regions};
pub use zones::zone_marks;
