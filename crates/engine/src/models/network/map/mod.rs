//! What a network, and each of its neurons, answers over a plane.

mod neurons;
mod regions;
mod sampling;
#[cfg(test)]
mod tests;

pub use neurons::neuron_maps;
pub use regions::{network_regions, pixel_cost};
