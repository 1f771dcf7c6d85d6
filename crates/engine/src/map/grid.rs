use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A rectangle of the plane.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Extent {
    pub x_min: f64,
    pub x_max: f64,
    pub y_min: f64,
    pub y_max: f64,
}

/// Pixels over an extent. The top row is at `y_max`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    pub extent: Extent,
    pub width: usize,
    pub height: usize,
}

impl Grid {
    /// The centre of a column.
    pub fn x(&self, column: usize) -> f64 {
        let Extent { x_min, x_max, .. } = self.extent;
        x_min + (x_max - x_min) * (column as f64 + 0.5) / self.width as f64
    }

    /// The centre of a row.
    pub fn y(&self, row: usize) -> f64 {
        let Extent { y_min, y_max, .. } = self.extent;
        y_max - (y_max - y_min) * (row as f64 + 0.5) / self.height as f64
    }

    pub fn pixels(&self) -> usize {
        self.width * self.height
    }
}

/// Red, green, blue and alpha bytes, row after row from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub data: Vec<u8>,
}

impl Picture {
    /// Transparent.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, data: vec![0; width * height * 4] }
    }

    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.data.as_chunks_mut().0
    }
}
