//! A small square picture, drawn on in coordinates from 0 to 1, from the top left.

use crate::data::{Dataset, Task};
use crate::map::{Palette, Picture};

const SIDE: usize = 96;

pub struct Canvas {
    pub picture: Picture,
    pub palette: Palette,
}

impl Default for Canvas {
    /// A clear background, and the colours for a light one.
    fn default() -> Self {
        Self { picture: Picture::new(SIDE, SIDE), palette: Palette::new(false) }
    }
}

impl Canvas {
    /// More would only cover each other.
    pub const MOST_DOTS: usize = 400;

    /// Maps spots into the picture, with a margin, so that all of these fit.
    pub fn fitting(
        spots: &[[f64; 2]],
        keeps_proportions: bool,
    ) -> impl Fn([f64; 2]) -> [f64; 2] + use<> {
        let ends = [0, 1].map(|axis| {
            let along = || spots.iter().map(|spot| spot[axis]);
            [along().fold(f64::INFINITY, f64::min), along().fold(f64::NEG_INFINITY, f64::max)]
        });
        let (centre, size) =
            (ends.map(|[low, high]| (low + high) / 2.0), ends.map(|[low, high]| high - low));
        let size = if keeps_proportions { [size[0].max(size[1]); 2] } else { size };
        move |spot| {
            let offset = |axis: usize| 0.86 * (spot[axis] - centre[axis]) / size[axis];
            [0, 1].map(|axis| 0.5 + if size[axis] > 0.0 { offset(axis) } else { 0.0 })
        }
    }

    /// The first input against the last one or, for a number to predict, against that.
    pub fn scatter(&mut self, data: &Dataset) {
        let rows = (0..data.len()).step_by(data.len() / Self::MOST_DOTS + 1);
        let is_classes = data.task == Task::Classes;
        let up = if is_classes { &data.raw_inputs } else { &data.raw_targets };
        let spot = |row| [data.raw_inputs.row(row)[0], -up.row(row)[up.columns() - 1]];
        let place = Self::fitting(&rows.clone().map(spot).collect::<Vec<_>>(), false);
        for row in rows {
            self.dot(place(spot(row)), 1.8, if is_classes { data.class(row) } else { 0 });
        }
    }

    /// The radius is in pixels.
    pub fn dot(&mut self, at: [f64; 2], radius: f64, class: usize) {
        self.disc(at, radius, self.palette.class(class));
    }

    /// With a soft edge.
    fn disc(&mut self, [x, y]: [f64; 2], radius: f64, colour: u32) {
        let [x, y] = [x, y].map(|at| at * SIDE as f64);
        let near = |at: f64| (at - radius - 1.0) as usize..((at + radius + 1.0) as usize).min(SIDE);
        for row in near(y) {
            for column in near(x) {
                let distance = libm::hypot(column as f64 + 0.5 - x, row as f64 + 0.5 - y);
                self.cover(column, row, colour, (radius + 0.5 - distance).clamp(0.0, 1.0));
            }
        }
    }

    pub fn line(&mut self, from: [f64; 2], to: [f64; 2]) {
        let pixels = libm::hypot(to[0] - from[0], to[1] - from[1]) * SIDE as f64;
        let steps = (pixels as usize).clamp(1, 2 * SIDE);
        for step in 0..=steps {
            let share = step as f64 / steps as f64;
            let at = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            self.disc(at, 0.6, self.palette.ink);
        }
    }

    /// Fills one of `across` by `across` tiles with rows of `width` levels, from 0 to 1.
    pub fn tile(&mut self, place: usize, across: usize, levels: &[f64], width: usize) {
        let (pitch, height) = (SIDE / across, levels.len() / width);
        let (left, top, size) = (place % across * pitch + 2, place / across * pitch + 2, pitch - 4);
        for row in 0..size {
            for column in 0..size {
                let level = levels[row * height / size * width + column * width / size];
                self.cover(
                    left + column,
                    top + row,
                    self.palette.ink,
                    0.08 + 0.92 * level.clamp(0.0, 1.0),
                );
            }
        }
    }

    /// Where marks overlap, the stronger one shows.
    fn cover(&mut self, column: usize, row: usize, colour: u32, share: f64) {
        let (pixel, alpha) =
            (&mut self.picture.pixels_mut()[row * SIDE + column], (share * 255.0) as u8);
        if alpha >= pixel[3] {
            *pixel = (colour << 8 | u32::from(alpha)).to_be_bytes();
        }
    }
}
