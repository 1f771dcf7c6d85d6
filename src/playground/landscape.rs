//! The map of the error against two weights, with the path that they took.

use super::diagram::drawn;
use super::{Playground, StepRecord};
use crate::explain::{ErrorMap, instructive};
use crate::models::network::{Network, Parameter};
use std::rc::Rc;

/// Multiplications spent on replaying the run. Past them, the path goes by the checkpoints alone.
const REPLAY_WORK: u64 = 16_000_000;
/// A path has about this many points each time the run gets 2.7 times longer.
const PATH_DENSITY: u64 = 16;

impl Playground {
    /// An axis that is not given, or not in the network, gets an instructive weight.
    pub fn error_map(&self, wanted: [Option<Parameter>; 2], hurry: bool) -> Option<Rc<ErrorMap>> {
        let record = self.coming_step()?;
        let draw = async move |it: &Self| it.draw_errors(&record, wanted, hurry).await.map(Rc::new);
        Rc::unwrap_or_clone(self.in_slices(draw)?)
    }

    async fn draw_errors(
        &self,
        record: &StepRecord,
        wanted: [Option<Parameter>; 2],
        hurry: bool,
    ) -> Option<ErrorMap> {
        let network = self.network();
        let mut axes = wanted.map(|at| {
            at.filter(|at| network.get(*at).is_ok() && (at.input.is_some() || network.has_bias()))
        });
        for axis in [0, 1] {
            let other = axes[1 - axis];
            let interest =
                |at| if Some(at) == other { 0.0 } else { 1.0 + record.pass.gradient(at).abs() };
            let layer = other.map_or(usize::MAX, |other| other.layer);
            let bias =
                other.filter(|_| network.has_bias()).map(|at| Parameter { input: None, ..at });
            let is_new = |at: &Parameter| Some(*at) != other;
            axes[axis] = axes[axis].filter(is_new).or_else(|| {
                let pick = |layer| instructive(network, layer, &drawn, &interest).filter(is_new);
                pick(layer).or(bias.filter(is_new)).or_else(|| pick(0)).or_else(|| pick(usize::MAX))
            });
        }
        let axes = [axes[0]?, axes[1]?];
        let mut path = Vec::new();
        self.visit_past(&mut |past| {
            // In a network of another shape, the same place is another weight.
            match axes.map(|at| past.get(at)) {
                [Ok(first), Ok(second)] if past.is_laid_out_like(network) => {
                    path.push([first, second])
                }
                _ => path.clear(),
            }
        });
        ErrorMap::new(self.trainer(), &self.data, axes, path, hurry).await
    }

    /// Shows `visit` the network at steps that grow further apart, and last as it is now.
    fn visit_past(&self, visit: &mut dyn FnMut(&Network)) {
        let mut replay = self.replay();
        let timeline = &self.state.open.timeline;
        let batch = self.trainer().training.batch.min(self.data.len());
        let mut affordable = REPLAY_WORK / (3 * self.work_of(batch) + 200);
        let first = timeline.first_step();
        let (mut step, mut visited) = (first, None);
        while step < self.work().run.step() {
            let checkpoint = timeline.at_or_before(step);
            let replayed = Some(replay.work().run.step()).filter(|&at| at <= step);
            let cost = step - replayed.unwrap_or(0).max(checkpoint.step());
            if step > checkpoint.step()
                && cost <= affordable
                && replay.go_to(step).and_then(|()| replay.finish_rewind()).is_ok()
            {
                affordable -= cost;
                visit(replay.network());
                visited = Some(step);
            } else if visited < Some(checkpoint.step()) {
                visit(&checkpoint.learner.trainer.network);
                visited = Some(checkpoint.step());
            }
            step += 1 + (step - first) / PATH_DENSITY;
        }
        visit(self.network());
    }
}
