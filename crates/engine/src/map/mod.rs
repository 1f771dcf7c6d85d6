//! Decision regions and neuron maps of any model, as pixels.

mod grid;
mod neighbours;
mod network;
mod neurons;
mod palette;
mod regions;
mod survey;
mod zones;

pub use grid::{Extent, Grid, Picture};
pub use neighbours::neighbour_regions;
pub use network::{Shading, coordinate_regions, network_regions};
pub use neurons::neuron_maps;
pub use palette::Palette;
pub use regions::{class_regions, value_regions};

pub use zones::zone_marks;

#[cfg(test)]
mod tests;
