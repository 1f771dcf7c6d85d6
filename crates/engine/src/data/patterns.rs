//! The ready problems of the plane, as random draws.

use crate::math::Random;
use serde::{Deserialize, Serialize};
use std::f64::consts::{PI, TAU};
use tsify::Tsify;

/// The drawn patterns fit in `-REACH..REACH` on both axes.
pub const REACH: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    Blobs,
    Quadrants,
    Circle,
    Rings,
    Moons,
    Spirals,
    /// Regression: `y` against `x`.
    Wave,
    /// Regression: a height over the plane.
    Hills,
}

impl Pattern {
    /// The words that name the classes. A regression has none.
    pub fn class_words(self) -> &'static [&'static str] {
        match self {
            Self::Blobs => &["cats", "dogs"],
            Self::Quadrants => &["same-sign", "opposite"],
            Self::Circle => &["inside", "outside"],
            Self::Rings => &["centre", "ring", "outside"],
            Self::Moons | Self::Spirals => &["A", "B"],
            Self::Wave | Self::Hills => &[],
        }
    }

    /// One example: `x`, `y`, and its class or height. `noise` is a standard deviation.
    pub fn draw(self, class: usize, noise: f64, random: &mut Random) -> [f64; 3] {
        let (along, across) = (random.between(0.0, 1.0), random.between(0.0, 1.0));
        let (jitter_x, jitter_y) = (random.normal(), random.normal());
        let side = if class == 0 { -1.0 } else { 1.0 };
        let span = |share: f64| (2.0 * share - 1.0) * (REACH - 0.1);
        let polar =
            |radius: f64, angle: f64| (radius * libm::cos(angle), radius * libm::sin(angle));
        // Even in area, so that the middle is no denser than the edge.
        let ring = |inner: f64, outer: f64| {
            polar((inner * inner + across * (outer * outer - inner * inner)).sqrt(), along * TAU)
        };
        let (x, y) = match self {
            Self::Blobs => {
                let (x, y) = polar(1.3 * across.powi(3).sqrt().sqrt(), along * TAU);
                (x + side * 1.2, y + side * 1.1)
            }
            Self::Quadrants => {
                let off_axis = |value: f64| value.signum() * (0.15 + 0.93 * value.abs());
                let x = off_axis(span(along));
                (x, -side * x.signum() * off_axis(across * (REACH - 0.1)))
            }
            Self::Circle => [ring(0.0, 1.3), ring(1.9, 2.8)][class],
            Self::Rings => [ring(0.0, 0.8), ring(1.25, 1.7), ring(2.35, 2.9)][class],
            Self::Moons => {
                let (x, y) = polar(1.45 + 0.4 * across, along * PI);
                (side * (0.85 - x), side * (0.4 - y))
            }
            Self::Spirals => polar(side * (0.25 + 2.55 * along), along * 1.75 * TAU),
            Self::Wave => {
                let x = span(along);
                return [x, 1.5 * libm::sin(1.5 * x) + noise * jitter_y, 0.0];
            }
            Self::Hills => {
                let (x, y) = (span(along), span(across));
                let hill = |at_x: f64, at_y: f64| {
                    libm::exp(-((x - at_x).powi(2) + (y - at_y).powi(2)) / 2.5)
                };
                return [x, y, hill(1.2, 1.0) - hill(-1.2, -1.0) + 0.5 * noise * jitter_y];
            }
        };
        [x + noise * jitter_x, y + noise * jitter_y, class as f64]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Purpose;

    #[test]
    fn without_noise_classes_follow_their_definition() {
        let mut random = Random::new(1, Purpose::Examples, 0);
        for index in 0..300 {
            let [x, y, class] = Pattern::Rings.draw(index % 3, 0.0, &mut random);
            assert_eq!(x.hypot(y).floor(), class);
            let [x, y, class] = Pattern::Quadrants.draw(index % 2, 0.0, &mut random);
            assert_eq!(x * y < 0.0, class == 1.0);
        }
    }
}
