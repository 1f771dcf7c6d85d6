//! When training blows up: the rise on the curve, and the way back to the last good weights.

use super::undo::Gesture;
use super::{Playground, Result};
use crate::data::Part;
use crate::document::Run;
use crate::models::network::{Network, Scoring, Training};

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
        let good = self.last_good();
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
        self.next_step().is_ok_and(|next| next.after.is_none())
            || self.sampled_scores()[0].is_some_and(|score| score.error.is_infinite())
    }

    /// The best on today's examples of: the last good point of the curve, the edits since, and the
    /// starting weights.
    fn last_good(&self) -> Option<(u64, Network)> {
        let (timeline, now) = (&self.state.open.timeline, &self.work().run);
        let step = self.last_good_point().unwrap_or(0).max(timeline.first_step());
        let mut replay = self.replay();
        replay.visit(step).ok()?;
        let edits: Vec<&Run> =
            timeline.edits_after(step).take_while(|edit| edit.step() < now.step()).collect();
        let runs = edits.into_iter().rev().take(MOST_EDITS_TRIED).chain([&replay.work().run]);
        let earlier = runs.map(|run| (run.step(), &run.learner.trainer.network));
        let start = now.learner.start.as_deref().map(|start| (0, start));
        let judged = earlier.chain(start).filter_map(|(step, network)| {
            let loss = self.trainer().training.loss;
            let score = is_built_alike(network, self.network())
                .then(|| Scoring::new(network, &self.data, loss))?
                .so_far(&self.data, Part::Train, 0.5)?;
            Some((score.error, step, network))
        });
        let (_, step, network) = judged.min_by(|one, other| one.0.total_cmp(&other.0))?;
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
            replay.visit(step)?;
            curve.push(replay.curve_point());
        }
        self.state.open.work.curve = Some(curve);
        Ok(())
    }

    fn visit(&mut self, step: u64) -> Result<()> {
        self.go_to(step).and_then(|()| self.finish_rewind())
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
