//! What a board says of its plane, for any model to draw on it.

use super::Extent;
use crate::data::Scale;

/// How to read the outputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shading {
    /// A single output picks the second class from `threshold` up.
    Classes { threshold: f32 },
    /// The first output, coloured from `low` to `high`.
    Values { low: f32, high: f32 },
}

/// Writes a row of `Dataset::inputs` for a place, which may be just off the map.
pub type WriteInputs<'a> = dyn Fn(f32, f32, &mut [f32]) + 'a;

/// A plane through the space of the examples: two things vary, and the rest are held.
pub struct Cut<'a> {
    /// The places on the map.
    pub extent: Extent,
    /// For a regression, the outputs that get the two ends of the colours.
    pub colour_range: Option<[f32; 2]>,
    /// Across, then up.
    pub axes: [Axis<'a>; 2],
    /// A whole row of `Dataset::raw_inputs`, for what the axes leave alone.
    pub held: Vec<f64>,
    /// `None`, which is faster, when the inputs are x and y as they are.
    pub inputs: Option<Box<WriteInputs<'a>>>,
}

/// What moving along an axis does to the raw inputs.
pub enum Axis<'a> {
    Flat,
    /// One of them goes with it: `scale.undo(place)`.
    Number {
        column: usize,
        scale: Scale,
    },
    /// A category or a bin sets those from `column` on.
    Coded {
        column: usize,
        values: Box<dyn Fn(f64) -> Vec<f64> + 'a>,
    },
}

impl Axis<'_> {
    pub fn column(&self) -> Option<usize> {
        match *self {
            Self::Flat => None,
            Self::Number { column, .. } | Self::Coded { column, .. } => Some(column),
        }
    }
}

impl Cut<'_> {
    pub fn shading(&self, threshold: f32) -> Shading {
        let values = |[low, high]: [f32; 2]| Shading::Values { low, high };
        self.colour_range.map_or(Shading::Classes { threshold }, values)
    }

    /// Evenly spaced, from the left edge to the right.
    pub fn places_across(&self, spots: usize) -> Vec<f64> {
        let Extent { x_min, x_max, .. } = self.extent;
        (0..spots).map(|spot| x_min + (x_max - x_min) * spot as f64 / (spots - 1) as f64).collect()
    }

    pub fn write_inputs(&self, x: f32, y: f32, row: &mut [f32]) {
        match &self.inputs {
            Some(write) => write(x, y, row),
            None => row.copy_from_slice(&[x, y]),
        }
    }
}
