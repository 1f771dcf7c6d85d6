//! Stroke recognition, and wiring a sketch into a network.

mod geometry;
mod shapes;

pub use geometry::{PaperBox, Spot};
pub use shapes::{Shape, recognise};
