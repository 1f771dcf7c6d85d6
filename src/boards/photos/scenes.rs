//! Generated pictures of balls and birds, on grass or in the sky. The two have the same colours, so
//! only their shape tells them apart, or else their background.

use super::{Burst, Photo, PhotoSet};
use crate::math::{Purpose, Random};

const TRAINING: u32 = 300;
const TEST: u32 = 100;

pub const CLASSES: [&str; 2] = ["ball", "bird"];
/// The usual one of each class, from the top of the picture to its foot.
const BACKGROUNDS: [[[f64; 3]; 2]; 2] =
    [[[0.42, 0.68, 0.28], [0.25, 0.52, 0.18]], [[0.33, 0.58, 0.93], [0.58, 0.76, 0.95]]];
const PAINTS: [[f64; 3]; 3] = [[0.9, 0.15, 0.12], [0.98, 0.55, 0.1], [0.85, 0.2, 0.5]];

/// Each picture keeps its object from one set to the next. Stored work trains on with them, so
/// they never change.
pub fn bursts(set: PhotoSet) -> Vec<Burst> {
    let burst = |number: u32| {
        let (class, held_out) = (number as usize % 2, number >= TRAINING);
        let is_swapped = match set {
            PhotoSet::Swapped => held_out,
            PhotoSet::Mixed => held_out || number % 4 >= 2,
            PhotoSet::Usual | PhotoSet::Own => false,
        };
        let photo = scene(number, class, class ^ usize::from(is_swapped));
        Burst { class, held_out, photos: vec![photo] }
    };
    (0..TRAINING + TEST).map(burst).collect()
}

fn scene(number: u32, class: usize, background: usize) -> Photo {
    let mut random = Random::new(0, Purpose::Examples, number);
    let centre = [(); 2].map(|()| random.between(10.5, 21.5));
    let (size, light) = (random.between(0.85, 1.15), random.between(0.9, 1.05));
    let (sine, cosine) = libm::sincos(random.between(-0.3, 0.3));
    let paint = PAINTS[random.below(PAINTS.len())];
    let [top, foot] = BACKGROUNDS[background];
    let mix = |from: f64, to: f64, share: f64| from + (to - from) * share;
    let mut levels = Vec::with_capacity(Photo::SHAPE.count());
    for at in 0..Photo::SHAPE.positions() {
        let [column, row] = [at % Photo::SIDE, at / Photo::SIDE].map(|place| place as f64);
        let [right, down] = [(column - centre[0]) / size, (row - centre[1]) / size];
        let [x, y] = [cosine * right + sine * down, cosine * down - sine * right];
        let depth = if class == 0 { 5.0 - libm::sqrt(x * x + y * y) } else { in_bird(x, y) };
        let (cover, grain) = ((depth + 0.5).clamp(0.0, 1.0), random.between(-0.03, 0.03));
        for channel in 0..3 {
            let behind = mix(top[channel], foot[channel], row / Photo::SIDE as f64) + grain;
            levels.push((255.0 * light * mix(behind, paint[channel], cover)) as u8);
        }
    }
    Photo(levels.into())
}

/// How deep a spot lies in a child's drawing of a bird: two arched wings that thin out.
fn in_bird(x: f64, y: f64) -> f64 {
    let out = x.abs();
    let wing = 0.16 * (out - 6.0) * (out - 6.0) - 2.8;
    (2.3 - 0.17 * out - (y - wing).abs()).min(9.0 - out)
}
