use super::SIDES;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A pen's picture is a black-and-white bitmap counted in blocks of this many dots a side.
pub(super) const BLOCK: usize = 4;

/// A square of grey levels. A model reads `level / black`: 0 for paper, 1 for full ink.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct GreyImage {
    /// The level of full ink: 255 for painted pixels, 16 for counted blocks.
    pub black: u8,
    /// Row after row.
    pub levels: Vec<u8>,
}

impl GreyImage {
    pub fn painted(levels: Vec<u8>) -> Self {
        Self { black: u8::MAX, levels }
    }

    pub fn from_values(values: &[f64]) -> Self {
        let side = values.len().isqrt();
        Self::from_fn(side, u8::MAX, |x, y| values[y * side + x])
    }

    /// Rounds `value(x, y)`, from 0 to 1, to the nearest level.
    pub(super) fn from_fn(
        side: usize,
        black: u8,
        mut value: impl FnMut(usize, usize) -> f64,
    ) -> Self {
        let level = |at| (value(at % side, at / side).clamp(0.0, 1.0) * f64::from(black)).round();
        Self { black, levels: (0..side * side).map(level).map(|level| level as u8).collect() }
    }

    /// Counts the inked dots of a square bitmap, block by block.
    pub(super) fn counted(inked: &[bool]) -> Self {
        let dots = inked.len().isqrt();
        let side = dots / BLOCK;
        let mut levels = vec![0; side * side];
        for (at, &inked) in inked.iter().enumerate() {
            levels[at / dots / BLOCK * side + at % dots / BLOCK] += u8::from(inked);
        }
        Self { black: (BLOCK * BLOCK) as u8, levels }
    }

    pub fn is_valid(&self) -> bool {
        SIDES.iter().any(|side| side * side == self.levels.len())
            && self.black > 0
            && self.levels.iter().all(|&level| level <= self.black)
    }

    pub fn side(&self) -> usize {
        self.levels.len().isqrt()
    }

    pub fn is_blank(&self) -> bool {
        self.levels.iter().all(|&level| level == 0)
    }

    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.levels.iter().map(|&level| f64::from(level) / f64::from(self.black))
    }

    pub fn append_to(&self, values: &mut Vec<f64>) {
        append_levels(&self.levels, self.black, values);
    }

    pub(super) fn value(&self, x: usize, y: usize) -> f64 {
        f64::from(self.levels[y * self.side() + x]) / f64::from(self.black)
    }

    /// The mean ink in a square, measured in pixels. There is only paper beyond the edges.
    pub(super) fn mean(&self, left: f64, top: f64, width: f64) -> f64 {
        let side = self.side();
        let overlaps = |start: f64| {
            let end = start + width;
            (start as usize..(end.ceil() as usize).min(side))
                .map(move |at| (at, end.min(at as f64 + 1.0) - start.max(at as f64)))
        };
        let row = |y| overlaps(left).map(|(x, share)| share * self.value(x, y)).sum::<f64>();
        overlaps(top).map(|(y, share)| share * row(y)).sum::<f64>() / (width * width)
    }

    /// The same picture on another grid.
    pub fn resized(&self, side: usize) -> Self {
        if side == self.side() {
            return self.clone();
        }
        let step = self.side() as f64 / side as f64;
        Self::from_fn(side, self.black, |x, y| self.mean(x as f64 * step, y as f64 * step, step))
    }

    /// To the right. What passes the edge is lost.
    pub fn moved(&self, pixels: usize) -> Self {
        let value = |x: usize, y| x.checked_sub(pixels).map_or(0.0, |x| self.value(x, y));
        Self::from_fn(self.side(), self.black, value)
    }

    /// The same picture with 255 for full ink, so that any grey can be painted on it.
    pub fn paintable(&self) -> Self {
        Self::from_fn(self.side(), u8::MAX, |x, y| self.value(x, y))
    }
}

/// Appends each level over `full`. It is compiled here, for speed.
#[inline(never)]
pub fn append_levels(levels: &[u8], full: u8, values: &mut Vec<f64>) {
    values.extend(levels.iter().map(|&level| f64::from(level) / f64::from(full)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resizing_averages_the_area_under_each_pixel() {
        let corner = GreyImage::painted(vec![200, 0, 0, 0]);
        let larger = corner.resized(5);
        assert_eq!(larger.levels[..5], [200, 200, 100, 0, 0]);
        assert_eq!(larger.levels[10..15], [100, 100, 50, 0, 0]);
        assert_eq!(corner.resized(8).resized(2), corner);
    }

    #[test]
    fn odd_shapes_and_levels_are_invalid() {
        assert!(GreyImage::painted(vec![0; 25]).is_valid());
        assert!(!GreyImage::painted(vec![0; 9]).is_valid());
        assert!(!GreyImage { black: 16, levels: vec![17; 4] }.is_valid());
        assert!(!GreyImage { black: 0, levels: vec![0; 4] }.is_valid());
    }
}
