//! Colours what a model answers at each pixel, whatever the model.

use super::palette::{Ramp, mix, opaque, shades};
use super::{Grid, Palette, Picture};
use wide::u8x16;

/// The share of a class's colour, from no confidence to full. Soft, so that points stand out.
const CLASS_TINT: [f32; 2] = [0.1, 0.38];
const VALUE_TINT: f32 = 0.7;
/// How far from a boundary its line fades out, in pixels.
const LINE_REACH: f32 = 1.1;

/// Tints each pixel by its winning class, and draws a line where the winner changes.
///
/// `confidences` go from 0 to 1. Where they fall to 0 at a boundary, the line is placed
/// to a fraction of a pixel.
pub fn class_regions(
    grid: &Grid,
    winners: &[u8],
    confidences: &[f32],
    palette: &Palette,
) -> Picture {
    let classes = usize::from(largest(winners)) + 1;
    let tints: Vec<Ramp> =
        (0..classes).map(|class| Ramp::tint(palette, palette.class(class), CLASS_TINT)).collect();
    let tint = |winner: u8, shade| tints[usize::from(winner)].at(shade);
    let shades = shades(confidences, 0.0, 1.0);

    let mut picture = Picture::new(grid.width, grid.height);
    let pixels = picture.pixels_mut();
    for (pixel, (&winner, &shade)) in pixels.iter_mut().zip(winners.iter().zip(&shades)) {
        *pixel = tint(winner, shade);
    }
    let field = Field { width: grid.width, height: grid.height, winners, confidences };
    field.near_boundaries(|column, row| {
        let at = row * grid.width + column;
        // Unless it is inked already.
        if pixels[at] == tint(winners[at], shades[at]) {
            let ink = (LINE_REACH - field.distance_to_boundary(column, row)).clamp(0.0, 1.0);
            pixels[at] = mix(pixels[at], opaque(palette.ink), ink);
        }
    });
    picture
}

/// Colours a regression, from `low` to `high`.
pub fn value_regions(
    grid: &Grid,
    values: &[f32],
    low: f32,
    high: f32,
    palette: &Palette,
) -> Picture {
    let ramp = Ramp::diverging(palette, palette.low, palette.high, VALUE_TINT);
    let mut picture = Picture::new(grid.width, grid.height);
    ramp.paint(picture.pixels_mut(), &shades(values, low, high));
    picture
}

fn largest(bytes: &[u8]) -> u8 {
    let (whole, rest) = bytes.as_chunks();
    let lanes = whole.iter().fold(u8x16::ZERO, |most, &next| most.max(u8x16::from_array(next)));
    lanes.as_array().iter().chain(rest).fold(0, |most, &next| most.max(next))
}

struct Field<'a> {
    width: usize,
    height: usize,
    winners: &'a [u8],
    confidences: &'a [f32],
}

impl Field<'_> {
    /// Visits, at least once, the pixels of each 2 x 2 square that has more than one winner.
    fn near_boundaries(&self, mut visit: impl FnMut(usize, usize)) {
        // Most of a map is far from any boundary, and is ruled out a run at a time.
        const RUN: usize = 16;
        for row in 1..self.height {
            let [above, below] =
                [row - 1, row].map(|row| &self.winners[row * self.width..][..self.width]);
            for start in (1..self.width).step_by(RUN) {
                if start + RUN <= self.width {
                    let run = |line: &[u8], from: usize| {
                        bytemuck::pod_read_unaligned::<u8x16>(&line[from..from + RUN])
                    };
                    let corner = run(below, start);
                    let differences = (run(above, start - 1) ^ corner)
                        | (run(above, start) ^ corner)
                        | (run(below, start - 1) ^ corner);
                    if differences == u8x16::ZERO {
                        continue;
                    }
                }
                for column in start..self.width.min(start + RUN) {
                    if [above[column - 1], above[column], below[column - 1]] != [below[column]; 3] {
                        for corner in 0..4 {
                            visit(column - corner % 2, row - corner / 2);
                        }
                    }
                }
            }
        }
    }

    /// In pixels: the confidence over its slope, where confidence in a rival counts as negative.
    fn distance_to_boundary(&self, column: usize, row: usize) -> f32 {
        // With no confidence on either side, the boundary is half-way.
        const LEAST: f32 = 1e-9;
        let winner = self.winners[row * self.width + column];
        let signed = |column: usize, row: usize| {
            let at = row * self.width + column;
            let confidence = self.confidences[at].max(LEAST);
            if self.winners[at] == winner { confidence } else { -confidence }
        };
        let here = signed(column, row);
        let fall = |before: f32, after: f32| (here - before.min(after)).max(0.0);
        let across = fall(
            signed(column.saturating_sub(1), row),
            signed((column + 1).min(self.width - 1), row),
        );
        let down = fall(
            signed(column, row.saturating_sub(1)),
            signed(column, (row + 1).min(self.height - 1)),
        );
        (here / (across * across + down * down).sqrt()).min(LINE_REACH)
    }
}
