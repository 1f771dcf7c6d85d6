//! Points, boxes and strokes on the paper. `y` grows downwards, as on a screen.

use crate::math::{distance_to_segment, with_decimals};
use serde::{Deserialize, Serialize};
use std::ops::{Add, Mul, Sub};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Spot(pub f64, pub f64);

impl Spot {
    /// How far the paper goes from its origin, each way.
    pub const REACH: f64 = 1e5;

    pub fn polar(length: f64, angle: f64) -> Self {
        Self(libm::cos(angle), libm::sin(angle)) * length
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn cross(self, other: Self) -> f64 {
        self.0 * other.1 - self.1 * other.0
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    pub fn angle(self) -> f64 {
        libm::atan2(self.1, self.0)
    }

    pub fn turned(self, angle: f64) -> Self {
        let Self(cos, sin) = Self::polar(1.0, angle);
        Self(self.0 * cos - self.1 * sin, self.0 * sin + self.1 * cos)
    }

    /// To a tenth, which is finer than any hand and keeps documents short.
    pub fn rounded(self) -> Self {
        Self(with_decimals(self.0, 1), with_decimals(self.1, 1))
    }

    /// False for NaN too.
    pub fn is_on_paper(self) -> bool {
        self.0.abs() <= Self::REACH && self.1.abs() <= Self::REACH
    }

    pub fn distance_to_segment(self, start: Self, end: Self) -> f64 {
        distance_to_segment([self.0, self.1], [start.0, start.1], [end.0, end.1])
    }
}

impl Add for Spot {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Spot {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Spot {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// An upright box, from its top left corner to its bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PaperBox {
    pub min: Spot,
    pub max: Spot,
}

impl PaperBox {
    pub fn around(spots: impl IntoIterator<Item = Spot>) -> Option<Self> {
        spots.into_iter().map(|spot| Self { min: spot, max: spot }).reduce(Self::union)
    }

    pub fn centred(centre: Spot, size: Spot) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Spot(self.min.0.min(other.min.0), self.min.1.min(other.min.1)),
            max: Spot(self.max.0.max(other.max.0), self.max.1.max(other.max.1)),
        }
    }

    pub fn size(self) -> Spot {
        self.max - self.min
    }

    pub fn longest_side(self) -> f64 {
        self.size().0.max(self.size().1)
    }

    pub fn centre(self) -> Spot {
        (self.min + self.max) * 0.5
    }

    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - Spot(margin, margin), max: self.max + Spot(margin, margin) }
    }

    pub fn moved(self, by: Spot) -> Self {
        Self { min: (self.min + by).rounded(), max: (self.max + by).rounded() }
    }

    pub fn contains(self, spot: Spot) -> bool {
        self.overlaps(Self { min: spot, max: spot })
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.0 <= other.max.0
            && other.min.0 <= self.max.0
            && self.min.1 <= other.max.1
            && other.min.1 <= self.max.1
    }
}

pub fn path_length(stroke: &[Spot]) -> f64 {
    stroke.windows(2).map(|pair| pair[0].distance(pair[1])).sum()
}

/// The same path with a point every `spacing`, so that the pen's speed no longer counts.
pub fn resampled(stroke: &[Spot], spacing: f64) -> Vec<Spot> {
    let mut spots: Vec<Spot> = stroke.first().copied().into_iter().collect();
    let mut due = spacing;
    for pair in stroke.windows(2) {
        let length = pair[0].distance(pair[1]);
        while due <= length {
            spots.push(pair[0] + (pair[1] - pair[0]) * (due / length));
            due += spacing;
        }
        due -= length;
    }
    spots
}

/// Drops the points that lie within `tolerance` of the path without them (Douglas-Peucker).
pub fn simplified(stroke: &[Spot], tolerance: f64) -> Vec<Spot> {
    let mut kept: Vec<Spot> = stroke.first().copied().into_iter().collect();
    let mut spans = if stroke.len() > 1 { vec![(0, stroke.len() - 1)] } else { Vec::new() };
    while let Some((start, end)) = spans.pop() {
        let farthest = (start + 1..end)
            .map(|at| (at, stroke[at].distance_to_segment(stroke[start], stroke[end])))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        match farthest {
            Some((at, distance)) if distance > tolerance => spans.extend([(at, end), (start, at)]),
            _ => kept.push(stroke[end]),
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resampling_spaces_points_evenly_round_a_corner() {
        let corner = [Spot(0.0, 0.0), Spot(0.0, 0.0), Spot(3.0, 0.0), Spot(3.0, 3.0)];
        let expected = [Spot(0.0, 0.0), Spot(2.0, 0.0), Spot(3.0, 1.0), Spot(3.0, 3.0)];
        assert_eq!(resampled(&corner, 2.0), expected);
    }

    #[test]
    fn simplifying_keeps_ends_and_corners() {
        let corner = [Spot(0.0, 0.0), Spot(8.0, 0.0), Spot(8.0, 8.0)];
        assert_eq!(simplified(&resampled(&corner, 0.5), 0.1), corner);
        assert_eq!(simplified(&corner[..1], 0.1), corner[..1]);
    }
}
