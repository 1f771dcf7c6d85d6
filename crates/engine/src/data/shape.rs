use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How one example's numbers are laid out: row by row, channels last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(from = "[usize; 3]", into = "[usize; 3]")]
#[tsify(type = "[height: number, width: number, channels: number]")]
pub struct Shape {
    pub height: usize,
    pub width: usize,
    pub channels: usize,
}

impl Shape {
    /// Numbers that have no place in a picture.
    pub fn flat(count: usize) -> Self {
        Self { height: 1, width: 1, channels: count }
    }

    pub fn grey_square(side: usize) -> Self {
        Self { height: side, width: side, channels: 1 }
    }

    /// The number of pixels.
    pub fn positions(self) -> usize {
        self.height.saturating_mul(self.width)
    }

    pub fn count(self) -> usize {
        self.positions().saturating_mul(self.channels)
    }

    pub fn is_picture(self) -> bool {
        self.height > 1 || self.width > 1
    }
}

impl From<usize> for Shape {
    fn from(count: usize) -> Self {
        Self::flat(count)
    }
}

impl From<[usize; 3]> for Shape {
    fn from([height, width, channels]: [usize; 3]) -> Self {
        Self { height, width, channels }
    }
}

impl From<Shape> for [usize; 3] {
    fn from(Shape { height, width, channels }: Shape) -> Self {
        [height, width, channels]
    }
}
