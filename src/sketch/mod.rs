//! Stroke recognition, and wiring a sketch into a network.

mod edit;
mod error;
mod geometry;
mod graph;
mod paper;
mod pen;
mod plot;
mod ready;
mod route;
mod shapes;
#[cfg(test)]
mod tests;
mod wiring;

pub use error::{SketchError, SketchLimit};
pub use geometry::{PaperBox, Spot};
pub use graph::{Graph, SketchDot, SketchSpan, SketchTarget};
pub use paper::{Id, Neuron, Paper, SketchRole};
pub use pen::Pen;
pub use plot::INPUT_PLANE;
pub use ready::ReadySketch;
pub use shapes::{Figure, recognise};
pub use wiring::Wiring;
