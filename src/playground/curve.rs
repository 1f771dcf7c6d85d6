//! When the error curve gets a point, and on how many examples. Neither depends on the clock.

use super::Playground;
use super::chores::{Topic, Wait};
use super::training::SHORT_WORK;
use crate::data::Part;
use crate::metrics::{Curve, CurvePoint, Score};
use crate::slices::at_once;

/// Multiplications that the curve may cost for each step: a point a step on a classroom problem.
const SCORING_PER_STEP: u64 = 5_000;
/// There is a point at least once an epoch, or after training on this many slices of a large set.
const SLICES_PER_POINT: usize = 6;
/// Multiplications that any point may spend on each part. More must be earned by training.
const FREE_WORK: u64 = 10_000_000;
const TRAINING_PER_SCORING: u64 = 96;
const FEWEST_EXAMPLES: usize = 64;

impl Playground {
    /// Adds a point if one is due, and returns the step of the next.
    pub(super) fn extend_curve(&mut self) -> u64 {
        if self.next_point() <= self.work().run.step() {
            let prepared = self.done(&Topic::CurvePoint).map(|point| *point);
            let point = prepared.unwrap_or_else(|| self.curve_point());
            self.state.open.work.curve.get_or_insert_default().push(point);
        }
        self.next_point()
    }

    /// Does a slice of a point that is due and long, and says whether none is left.
    pub(super) fn prepare_curve_point(&self) -> bool {
        if self.next_point() > self.work().run.step() {
            return true;
        }
        let most = self.earned_examples();
        let judged = self.data.parts.counts().map(|count| count.min(most)).iter().sum();
        let task = async move |it: &Self| it.point_on(most).await;
        self.work_of(judged) <= SHORT_WORK / 4
            || self.chore(Topic::CurvePoint, Wait::OneSlice, task).is_some()
    }

    /// At least one, since the point that is due is added on the way.
    pub(super) fn steps_to_curve_point(&self) -> u64 {
        self.next_point().saturating_sub(self.work().run.step()).max(1)
    }

    fn next_point(&self) -> u64 {
        let Some(curve) = &self.work().curve else { return u64::MAX };
        let examples = self.data.len().min(SLICES_PER_POINT * self.network().slice_size());
        let longest_gap = (examples / self.trainer().training.batch) as u64;
        let wanted = curve.next_step((self.work_of(examples) / SCORING_PER_STEP).min(longest_gap));
        let least = self.work_of(examples.min(FEWEST_EXAMPLES));
        let last = curve.points().last().filter(|_| least > FREE_WORK);
        let paid = last
            .map(|last| last.step.saturating_add(TRAINING_PER_SCORING * least / self.step_work()));
        wanted.max(paid.unwrap_or(0))
    }

    /// Of each part, for a point at the present step.
    fn earned_examples(&self) -> usize {
        let last = self.work().curve.as_ref().and_then(|curve| curve.points().last());
        let gap = last.map_or(0, |last| self.work().run.step().saturating_sub(last.step));
        let work = FREE_WORK.max(gap.saturating_mul(self.step_work()) / TRAINING_PER_SCORING);
        let examples = work / self.network().example_cost() as u64;
        (examples.min(self.network().slice_size() as u64) as usize).max(FEWEST_EXAMPLES)
    }

    pub(super) fn curve_point(&self) -> CurvePoint {
        at_once(self.point_on(self.earned_examples()))
    }

    async fn point_on(&self, most: usize) -> CurvePoint {
        let (loss, mut errors) = (self.trainer().training.loss, [None; 3]);
        for part in Part::ALL {
            errors[part as usize] = self.network().rough_error(&self.data, part, most, loss).await;
        }
        self.point_with(errors)
    }

    pub(super) fn point_of(&self, scores: [Option<Score>; 3]) -> CurvePoint {
        self.point_with(scores.map(|score| Some(score?.error).filter(|error| error.is_finite())))
    }

    fn point_with(&self, errors: [Option<f32>; 3]) -> CurvePoint {
        let progress = &self.trainer().progress;
        let rows = self.data.parts.rows(Part::Train).len().max(1);
        let epoch = progress.epoch as f32 + (progress.position as f32 / rows as f32).min(1.0);
        CurvePoint { step: progress.step, epoch, errors }
    }

    /// The curve up to and including the present step, or a moment ago while a large network trains.
    pub fn curve_so_far(&self) -> Curve {
        let mut curve = self.work().curve.clone().unwrap_or_default();
        curve.cut(self.work().run.step());
        let scores = self.sampled_scores();
        if self.has_present_scoring() {
            curve.push(self.point_of(scores));
        }
        curve
    }
}
