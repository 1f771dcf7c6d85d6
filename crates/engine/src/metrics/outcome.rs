//! Whether a run has succeeded, or only needs more time.

use super::{Curve, Score};
use crate::data::Part;
use serde::Serialize;
use tsify::Tsify;

/// A run whose error fell by this share during its second half is not done yet.
const NOTABLE_FALL: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum RunOutcome {
    /// Every example is right.
    Solved,
    Improving,
    /// In a minimum, or on a plateau: the curve cannot tell which.
    Level,
    Diverged,
}

impl RunOutcome {
    /// `score` is the run's on `part` after `steps`, unless it diverged.
    pub fn of(score: Option<Score>, curve: &Curve, part: Part, steps: u64) -> Self {
        let Some(score) = score else { return Self::Diverged };
        let halfway = curve.points().iter().rfind(|point| point.step <= steps / 2);
        let earlier = halfway.and_then(|point| point.errors[part as usize]);
        if score.correct == Some(score.count) {
            Self::Solved
        } else if earlier.is_none_or(|error| score.error < (1.0 - NOTABLE_FALL) * error) {
            Self::Improving
        } else {
            Self::Level
        }
    }
}
