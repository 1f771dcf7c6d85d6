//! Decision regions and neuron maps of any model, as pixels.

mod grid;
mod network;
mod palette;
mod regions;
mod zones;

pub use grid::{Extent, Grid, Picture};
pub use network::{Shading, network_regions, neuron_maps};
pub use palette::Palette;
pub use regions::{class_regions, value_regions};

#[cfg(test)]
mod tests;
pub use zones::zone_marks;
