//! A small square picture, drawn on in coordinates from 0 to 1, from the top left.

use crate::data::{Dataset, Task};
use crate::map::{Palette, Picture};
use crate::models::Predictor;

/// In multiplications, for the answers on one picture: a class has dozens.
const MOST_WORK: usize = 50_000_000;

pub struct Canvas {
    pub picture: Picture,
    pub palette: Palette,
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new(96)
    }
}

impl Canvas {
    /// More would only cover each other.
    pub const MOST_DOTS: usize = 400;

    /// A clear background, and the colours for a light one.
    pub fn new(side: usize) -> Self {
        Self { picture: Picture::new(side, side), palette: Palette::new(false) }
    }

    pub fn side(&self) -> usize {
        self.picture.width
    }

    /// Stretches an opaque picture behind what is drawn.
    pub fn underlay(&mut self, mut behind: Picture) {
        let (side, width, height) = (self.side(), behind.width, behind.height);
        let behind = behind.pixels_mut();
        for (at, pixel) in self.picture.pixels_mut().iter_mut().enumerate() {
            let under = behind[at / side * height / side * width + at % side * width / side];
            let alpha = pixel[3];
            *pixel = blend(*pixel, alpha, under);
        }
    }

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

    pub fn scatter(&mut self, data: &Dataset) {
        let place = scatter_places(data);
        for row in scattered(data) {
            let class = if data.task == Task::Classes { data.class(row) } else { 0 };
            self.dot(place(row, None), 1.8, class);
        }
    }

    /// On a scatter, a halo in the colour of each answer, and a cross on the wrong ones. A number
    /// that is predicted is a second dot, above or below the true one.
    pub fn scatter_answers(&mut self, data: &Dataset, model: &dyn Predictor) {
        let (place, side) = (scatter_places(data), self.side() as f64);
        let (mut halos, arm) = (Self::new(self.side()), (2.5 / side).max(0.012));
        let cost = scattered(data).count().saturating_mul(model.cost());
        for row in scattered(data).step_by(cost / MOST_WORK + 1) {
            let answer = model.answer(data, data.raw_inputs.row(row));
            let Some(&answer) = answer.as_deref().and_then(<[f64]>::last) else { continue };
            if data.task != Task::Classes {
                self.dot(place(row, Some(answer)).map(|at| at.clamp(0.0, 1.0)), 1.8, 1);
                continue;
            }
            let [x, y] = place(row, None);
            halos.dot([x, y], 0.04 * side, answer as usize);
            if answer as usize != data.class(row) {
                self.line([x - arm, y - arm], [x + arm, y + arm]);
                self.line([x - arm, y + arm], [x + arm, y - arm]);
            }
        }
        let paper = (self.palette.paper << 8 | 0xff).to_be_bytes();
        for pixel in halos.picture.pixels_mut() {
            *pixel = blend(*pixel, pixel[3] / 3, paper);
        }
        self.underlay(halos.picture);
    }

    /// The radius is in pixels.
    pub fn dot(&mut self, at: [f64; 2], radius: f64, class: usize) {
        self.disc(at, radius, self.palette.class(class));
    }

    /// With a soft edge.
    fn disc(&mut self, [x, y]: [f64; 2], radius: f64, colour: u32) {
        let side = self.side();
        let [x, y] = [x, y].map(|at| at * side as f64);
        let near = |at: f64| (at - radius - 1.0) as usize..((at + radius + 1.0) as usize).min(side);
        for row in near(y) {
            for column in near(x) {
                let distance = libm::hypot(column as f64 + 0.5 - x, row as f64 + 0.5 - y);
                self.cover(column, row, colour, (radius + 0.5 - distance).clamp(0.0, 1.0));
            }
        }
    }

    pub fn line(&mut self, from: [f64; 2], to: [f64; 2]) {
        let pixels = libm::hypot(to[0] - from[0], to[1] - from[1]) * self.side() as f64;
        let steps = (pixels as usize).clamp(1, 2 * self.side());
        for step in 0..=steps {
            let share = step as f64 / steps as f64;
            let at = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            self.disc(at, 0.6, self.palette.ink);
        }
    }

    /// Fills one of `across` by `across` tiles with rows of `width` levels, from 0 to 1.
    pub fn tile(&mut self, place: usize, across: usize, levels: &[f64], width: usize) {
        let (pitch, height) = (self.side() / across, levels.len() / width);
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
        let at = row * self.side() + column;
        let (pixel, alpha) = (&mut self.picture.pixels_mut()[at], (share * 255.0) as u8);
        if alpha >= pixel[3] {
            *pixel = (colour << 8 | u32::from(alpha)).to_be_bytes();
        }
    }
}

fn blend(over: [u8; 4], alpha: u8, under: [u8; 4]) -> [u8; 4] {
    let share = u16::from(alpha);
    let mix =
        |at: usize| (u16::from(over[at]) * share + u16::from(under[at]) * (255 - share)) / 255;
    [mix(0) as u8, mix(1) as u8, mix(2) as u8, alpha.max(under[3])]
}

fn scattered(data: &Dataset) -> impl Iterator<Item = usize> + use<> {
    (0..data.len()).step_by(data.len() / Canvas::MOST_DOTS + 1)
}

/// Where a row goes, at its own height or another: the first input against the last one or, for a
/// number to predict, against that.
fn scatter_places(data: &Dataset) -> impl Fn(usize, Option<f64>) -> [f64; 2] {
    let up = if data.task == Task::Classes { &data.raw_inputs } else { &data.raw_targets };
    let spot = move |row, height: Option<f64>| {
        [data.raw_inputs.row(row)[0], -height.unwrap_or(up.row(row)[up.columns() - 1])]
    };
    let spots: Vec<_> = scattered(data).map(|row| spot(row, None)).collect();
    let fit = Canvas::fitting(&spots, false);
    move |row, height| fit(spot(row, height))
}
