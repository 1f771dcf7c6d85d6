//! When training blows up: the rise on the curve, and the way back to the last good weights.

use super::groundwork::Need;
use super::training::SHORT_WORK;
use super::undo::Gesture;
use super::{Halt, Playground, Result};
use crate::data::Part;
use crate::document::Run;
use crate::models::network::{Network, Scoring, Trainer, Training};
use crate::slices::{SLICE, at_once, spend};
use std::rc::Rc;

/// Weights are good while their error is within this factor of the lowest on the curve.
const TOLERANCE: f32 = 2.0;
/// Each is scored on every example, and a drag of the rate makes dozens.
const MOST_EDITS_TRIED: usize = 16;
/// A rise is not traced if that would take this many times as long as short work.
const LONGEST_TRACE: u64 = 16;

impl Playground {
    /// A lower rate cannot shrink weights that are about to be infinite, so it also goes back to
    /// good ones. The step, the examples and the other edits stay as they are.
    pub(super) fn set_training(&mut self, gesture: Gesture, training: Training) -> Result<()> {
        let is_lower = training.rate < self.trainer().training.rate;
        if is_lower && self.is_blown_up() {
            return self.resume_from_good(gesture, training);
        }
        self.edit(gesture, |draft| draft.set_training(training))
    }

    pub(super) fn resume_from_good(&mut self, gesture: Gesture, training: Training) -> Result<()> {
        let (mut copy, good_point) = (self.replay(), self.last_good_point());
        let search = async move { copy.last_good(good_point.unwrap_or(0)).await };
        let good = Rc::unwrap_or_clone(self.groundwork.get(Need::GoodWeights, search)?);
        self.edit(gesture, |draft| {
            if let Some((_, network)) = &good {
                draft.network().clone_from(network);
                draft.run.learner.trainer.forget_moments();
            }
            draft.set_training(training)
        })?;
        // The rise would flatten the rest of the curve for ever.
        if let Some(((step, _), curve)) = good.zip(self.state.open.work.curve.as_mut()) {
            curve.cut(step + 1);
        }
        Ok(())
    }

    fn is_blown_up(&self) -> bool {
        let diverges = || self.next_step().is_ok_and(|next| next.after.is_none());
        matches!(self.player.halt, Some(Halt::Diverged { .. }))
            || self.is_short(1) && diverges()
            || self.sampled_scores()[0].is_some_and(|score| score.error.is_infinite())
    }

    /// The best on today's examples of: the last good point of the curve, the edits since, and the
    /// starting weights. This goes back to that point, so it is for a copy.
    async fn last_good(&mut self, good_point: u64) -> Option<(u64, Network)> {
        let (now, data) = (self.work().run.clone(), self.data.clone());
        let step = good_point.max(self.state.open.timeline.first_step());
        self.visit(step).await.ok()?;
        let edits = self.state.open.timeline.edits_after(step);
        let edits: Vec<&Run> = edits.take_while(|edit| edit.step() < now.step()).collect();
        let runs = edits.into_iter().rev().take(MOST_EDITS_TRIED).chain([&self.work().run]);
        let earlier = runs.map(|run| (run.step(), &run.learner.trainer.network));
        let start = now.learner.start.as_deref().map(|start| (0, start));
        let Trainer { network: present, training, .. } = &now.learner.trainer;
        let mut judged = Vec::new();
        for (step, network) in earlier.chain(start).filter(|it| is_built_alike(it.1, present)) {
            let scoring = Scoring::sampled(network, &data, training.loss).await;
            let score = scoring.so_far(&data, Part::Train, 0.5);
            judged.extend(score.map(|score| (score.error, step, network)));
        }
        let (_, step, network) =
            judged.into_iter().min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((step, network.clone()))
    }

    fn last_good_point(&self) -> Option<u64> {
        let points = self.work().curve.as_ref()?.points().iter();
        let errors = points.filter_map(|point| Some((point.step, point.errors[0]?)));
        let mut errors = errors.filter(|&(step, _)| step < self.work().run.step());
        let lowest = errors.clone().map(|(_, error)| error).reduce(f32::min)?;
        errors.rfind(|&(_, error)| error <= TOLERANCE * lowest).map(|(step, _)| step)
    }

    /// Late in a run the curve's points are far apart, and the whole rise falls between two. This
    /// replays it, with points that get closer towards the end.
    pub(super) fn trace_rise(&mut self) -> Result<()> {
        let Some(mut curve) = self.work().curve.clone() else { return Ok(()) };
        let end = self.work().run.step();
        let finite = curve.points().iter().rfind(|point| point.errors[0].is_some());
        let from = finite.map_or(0, |point| point.step + 1);
        curve.cut(from);
        let from = from.max(self.state.open.timeline.first_step());
        let checkpoint = self.state.open.timeline.at_or_before(from).step();
        if !self.is_short(end.saturating_sub(checkpoint) / LONGEST_TRACE) {
            return Ok(());
        }
        let mut replay = self.replay();
        let steps = (0..u64::BITS).rev().filter_map(|power| end.checked_sub(1 << power));
        for step in steps.filter(|&step| step >= from) {
            at_once(replay.visit(step))?;
            curve.push(replay.curve_point());
        }
        self.state.open.work.curve = Some(curve);
        Ok(())
    }

    async fn visit(&mut self, step: u64) -> Result<()> {
        self.go_to(step)?;
        let target = self.player.target.take().unwrap_or(step);
        while self.work().run.step() < target {
            let stride = (SHORT_WORK / 8 / self.step_work()).max(1);
            if self.prepare_step() {
                self.train(stride.min(target - self.work().run.step()))?;
            }
            spend(SLICE).await;
        }
        Ok(())
    }
}

/// Whether two networks differ only in the weights that training moves.
fn is_built_alike(one: &Network, other: &Network) -> bool {
    let layers = || one.layers().iter().zip(other.layers());
    one.is_laid_out_like(other)
        && one.has_bias() == other.has_bias()
        && layers().all(|(one, other)| {
            let mut places = one.parameters().places();
            (0..one.size()).all(|neuron| one.activation_of(neuron) == other.activation_of(neuron))
                && places
                    .all(|(neuron, input)| one.link(neuron, input) == other.link(neuron, input))
        })
}
