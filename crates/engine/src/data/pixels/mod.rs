//! Square grey pictures: painted, drawn with a pen, copied with variations, or ready-made.

mod copies;
mod drawing;
mod picture;
pub mod ready;
mod strokes;
mod uci;

pub use copies::Copies;
pub use drawing::{Drawing, Preparation, pixels_along};
pub use picture::Picture;
pub use strokes::{PadPoint, Stroke};

/// The grids on offer, in pixels a side.
pub const SIDES: [usize; 5] = [2, 5, 8, 16, 28];
