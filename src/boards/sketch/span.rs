//! What the axes of a graph run over.

use super::geometry::Spot;
use super::graph::INPUT_REACH;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The inputs that a graph shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SketchRange {
    /// −5 to 5.
    #[default]
    Wide,
    /// −1 to 1.
    Signs,
    /// 0 to 1.
    Bits,
}

impl SketchRange {
    pub const ALL: [Self; 3] = [Self::Wide, Self::Signs, Self::Bits];

    /// The narrow ones have a margin, since their ends are where the targets go.
    pub fn span(self) -> SketchSpan {
        match self {
            Self::Wide => SketchSpan::INPUTS,
            Self::Signs => SketchSpan { low: -1.25, high: 1.25 },
            Self::Bits => SketchSpan { low: -0.125, high: 1.125 },
        }
    }

    pub fn holds(self, Spot(x, y): Spot) -> bool {
        let SketchSpan { low, high } = self.span();
        [x, y].iter().all(|input| (low..=high).contains(input))
    }

    pub fn is_usual(&self) -> bool {
        *self == Self::Wide
    }
}

/// The values at the bottom and top edges of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SketchSpan {
    pub low: f64,
    pub high: f64,
}

impl SketchSpan {
    pub const INPUTS: Self = Self { low: -INPUT_REACH, high: INPUT_REACH };

    /// The smallest span with round ends that holds 0, 1 and `values`, give or take a twentieth.
    pub fn holding(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values
            .filter(|value| value.is_finite())
            .fold((0.0_f64, 1.0_f64), |(low, high), value| (low.min(value), high.max(value)));
        let slack = (high - low) / 20.0;
        let round_up = |size: f64| {
            let power = libm::pow(10.0, libm::log10(size.max(1.0)).floor());
            let steps = [0.0, 1.0, 2.0, 5.0].map(|step| step * power);
            steps.into_iter().find(|&step| step >= size).unwrap_or(10.0 * power)
        };
        Self { low: 0.0 - round_up(-low - slack), high: round_up(high - slack).max(1.0) }
    }

    /// With room above and below, so that a curve at 0 or 1 does not run along the edge.
    pub fn padded(self) -> Self {
        let margin = (self.high - self.low) / 8.0;
        Self { low: self.low - margin, high: self.high + margin }
    }

    /// 0 at `low` and 1 at `high`.
    pub fn share(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    pub fn at(self, share: f64) -> f64 {
        self.low + (self.high - self.low) * share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_have_round_ends_and_ignore_a_slight_overshoot() {
        let ends = |values: &[f64]| {
            let span = SketchSpan::holding(values.iter().copied());
            [span.low, span.high]
        };
        assert_eq!(ends(&[-0.03, 1.04, f64::INFINITY]), [0.0, 1.0]);
        assert_eq!(ends(&[-0.8, 3.2]), [-1.0, 5.0]);
        assert_eq!(ends(&[-70.0]), [-100.0, 1.0]);
    }
}
