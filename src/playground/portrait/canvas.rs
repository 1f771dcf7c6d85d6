//! A small square picture, drawn on in coordinates from 0 to 1, from the top left.

use crate::map::Picture;

pub const SIDE: usize = 96;

pub struct Canvas(pub Picture);

impl Canvas {
    /// A round dot with a soft edge. The radius is in pixels.
    pub fn dot(&mut self, [x, y]: [f64; 2], radius: f64, colour: u32) {
        let [x, y] = [x, y].map(|at| at * SIDE as f64);
        let near = |at: f64| (at - radius - 1.0) as usize..((at + radius + 1.0) as usize).min(SIDE);
        for row in near(y) {
            for column in near(x) {
                let distance = libm::hypot(column as f64 + 0.5 - x, row as f64 + 0.5 - y);
                self.cover(column, row, colour, (radius + 0.5 - distance).clamp(0.0, 1.0));
            }
        }
    }

    pub fn line(&mut self, from: [f64; 2], to: [f64; 2], colour: u32) {
        let pixels = libm::hypot(to[0] - from[0], to[1] - from[1]) * SIDE as f64;
        let steps = (pixels as usize).clamp(1, 2 * SIDE);
        for step in 0..=steps {
            let share = step as f64 / steps as f64;
            self.dot([0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])), 0.6, colour);
        }
    }

    /// Fills one of `across` by `across` tiles with rows of `width` levels, from 0 to 1.
    pub fn tile(&mut self, place: usize, across: usize, levels: &[f64], width: usize, colour: u32) {
        let (pitch, height) = (SIDE / across, levels.len() / width);
        let (left, top, size) = (place % across * pitch + 2, place / across * pitch + 2, pitch - 4);
        for row in 0..size {
            for column in 0..size {
                let level = levels[row * height / size * width + column * width / size];
                self.cover(left + column, top + row, colour, 0.08 + 0.92 * level.clamp(0.0, 1.0));
            }
        }
    }

    /// Where marks overlap, the stronger one shows.
    fn cover(&mut self, column: usize, row: usize, colour: u32, share: f64) {
        let (pixel, alpha) = (&mut self.0.pixels_mut()[row * SIDE + column], (share * 255.0) as u8);
        if alpha >= pixel[3] {
            *pixel = (colour << 8 | u32::from(alpha)).to_be_bytes();
        }
    }
}
