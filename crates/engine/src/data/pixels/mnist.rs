//! Makes a drawn digit look like MNIST's: fitted to a box of 20 pixels in its own proportions,
//! with its centre of mass in the middle of 28.

use super::GreyImage;
use super::grey_image::BLOCK;
use super::strokes::Segments;

const SIDE: usize = 28;
const BOX: f64 = 20.0;
/// The pen's radius, in pixels.
const PEN: f64 = 1.15;
/// MNIST's centre of mass is the middle of pixel 14, counted from 0.
const MIDDLE: f64 = 14.5;

pub(super) fn prepare(segments: Segments, frame_side: f64) -> GreyImage {
    let (centre, zoom) = (segments.centre_of_mass(), (BOX - 2.0 * PEN) / frame_side);
    let dots = BLOCK as f64;
    let placed =
        segments.map(|at| [0, 1].map(|axis| dots * (MIDDLE + (at[axis] - centre[axis]) * zoom)));
    placed.inked(SIDE, PEN * dots)
}
