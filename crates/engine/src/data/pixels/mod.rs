//! Square grey pictures: painted, drawn with a pen, copied with variations, or ready-made.

mod copies;
mod drawing;
mod grey_image;
mod mnist;
pub mod ready;
mod strokes;
mod uci;
mod warp;

pub use copies::Copies;
pub use drawing::{Drawing, Preparation, pixels_along};
pub use grey_image::{GreyImage, append_levels};
pub use strokes::{PadPoint, Stroke};
pub use warp::Warp;

/// The grids on offer, in pixels a side.
pub const SIDES: [usize; 5] = [2, 5, 8, 16, 28];
