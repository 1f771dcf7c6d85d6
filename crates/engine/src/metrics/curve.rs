use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The mean errors after some number of steps. A part with no rows has none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct CurvePoint {
    pub step: u64,
    /// With the fraction of the epoch under way.
    pub epoch: f32,
    /// Training, validation and test.
    pub errors: [Option<f32>; 3],
}

/// The error history. Its points spread out as the run goes on, so that their number grows with
/// the logarithm of its length: under 3,000 after a million million steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Curve(Vec<CurvePoint>);

/// A point is due once the run is longer by one part in this many.
const DETAIL: u64 = 96;

impl Curve {
    pub const MOST_POINTS: usize = 5_000;

    pub fn points(&self) -> &[CurvePoint] {
        &self.0
    }

    pub fn is_valid(&self) -> bool {
        self.0.len() <= Self::MOST_POINTS && self.0.is_sorted_by(|a, b| a.step < b.step)
    }

    /// `costly_steps` is how many steps it takes to pay for scoring every example. Only the start
    /// of a run, where the error falls fastest, is scored more often than that.
    pub fn next_step(&self, costly_steps: u64) -> u64 {
        self.0.last().map_or(0, |last| {
            last.step
                .saturating_add((last.step / DETAIL).max(costly_steps.min(last.step / 4)).max(1))
        })
    }

    pub fn push(&mut self, point: CurvePoint) {
        self.0.push(point);
    }

    /// Drops the points from `step` on.
    pub fn cut(&mut self, step: u64) {
        self.0.truncate(self.0.partition_point(|point| point.step < step));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_very_long_run_has_few_points() {
        let mut curve = Curve::default();
        while curve.next_step(1) < 1_000_000_000_000 {
            curve.push(CurvePoint { step: curve.next_step(1), epoch: 0.0, errors: [None; 3] });
        }
        assert!(curve.is_valid() && curve.points().len() < 3_000);
        assert_eq!(curve.points()[100].step, 100);
    }
}
