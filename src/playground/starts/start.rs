//! One start in training. Scoring every example for its curve would take longer than the training,
//! so its points are few, and stand on a sample.

use super::Plan;
use crate::data::Part;
use crate::document::Learner;
use crate::metrics::{Curve, CurvePoint, RunOutcome, Score, is_right};
use crate::models::network::{Scoring, Tally, Trainer};
use crate::playground::Playground;
use crate::playground::timeline::Timeline;

/// Multiplications in a turn of training: a few milliseconds.
const TURN_WORK: u64 = 50_000_000;
/// Once the run is long, a point is due when it is longer by one part in this many.
const DETAIL: u64 = 24;

pub struct Start {
    pub run: Playground,
    curve: Curve,
    /// The latest point, with the score on the sample of the judged part.
    now: (CurvePoint, Option<Score>),
    /// On all of the judged part, once it has come to rest.
    whole: Option<Score>,
    /// On the way there.
    scoring: Option<Scoring>,
    has_diverged: bool,
}

fn score_on(run: &Playground, rows: &[u32]) -> Option<Score> {
    let (data, threshold) = (run.data(), run.network_threshold());
    let mut tally = Tally::default();
    run.network().judge(data, rows, run.trainer().training.loss, |row, outputs, error| {
        tally.add(error, is_right(data.task, outputs, data.targets.row(row as usize), threshold));
    });
    tally.score(data.task)
}

fn measure(run: &Playground, plan: &Plan) -> (CurvePoint, Option<Score>) {
    let scores = plan.sample.each_ref().map(|rows| score_on(run, rows));
    (run.point_of(scores), scores[plan.judged_on as usize])
}

impl Start {
    pub fn new(run: Playground, plan: &Plan) -> Self {
        let (now, mut curve) = (measure(&run, plan), Curve::default());
        curve.push(now.0);
        Self { run, curve, now, whole: None, scoring: None, has_diverged: false }
    }

    pub fn step(&self) -> u64 {
        self.run.work().run.step()
    }

    pub fn has_work_before(&self, goal: u64) -> bool {
        !self.has_diverged && (self.step() < goal || self.whole.is_none())
    }

    /// Trains a little towards step `goal` or, once there, scores some more examples. Neither the
    /// turns nor the goals on the way change the points of the curve.
    pub fn take_turn(&mut self, plan: &Plan, goal: u64) {
        let step = self.step();
        if step >= goal {
            return self.score_some(plan.judged_on);
        }
        let last = self.curve.points().last().map_or(0, |point| point.step);
        let due = last + plan.gap.max(last / DETAIL);
        let turn = (TURN_WORK / self.run.step_work()).max(1);
        self.has_diverged = self.run.train(turn.min(due.min(goal) - step)).is_err();
        (self.whole, self.scoring) = (None, None);
        // Twenty sets of checkpoints would be too many.
        let open = &mut self.run.state.open;
        open.timeline = Timeline::of([open.work.run.clone()].into_iter());
        if self.step() == due || self.step() == goal {
            self.now = measure(&self.run, plan);
        }
        if self.step() == due {
            self.curve.push(self.now.0);
        }
    }

    fn score_some(&mut self, part: Part) {
        let (Trainer { network, training, .. }, data) = (self.run.trainer(), self.run.data());
        match &mut self.scoring {
            Some(scoring) => scoring.advance(network, data, training.loss),
            None => self.scoring = Some(Scoring::new(network, data, training.loss)),
        }
        if let Some(scoring) = self.scoring.take_if(|scoring| scoring.progress() >= 1.0) {
            self.whole = scoring.so_far(data, part, self.run.network_threshold());
        }
    }

    pub fn curve_so_far(&self) -> Curve {
        let mut curve = self.curve.clone();
        curve.cut(self.now.0.step);
        curve.push(self.now.0);
        curve
    }

    /// On the sample until it has come to rest, and `None` if it diverged.
    pub fn score(&self) -> Option<Score> {
        self.whole.or(self.now.1).filter(|_| !self.has_diverged)
    }

    pub fn outcome(&self, judged_on: Part) -> RunOutcome {
        // The curve is only compared with an error on the same sample.
        let both = self.score().zip(self.now.1);
        let score = both.map(|(score, sample)| Score { error: sample.error, ..score });
        RunOutcome::of(score, &self.curve, judged_on, self.now.0.step)
    }

    pub fn result(&self) -> (Learner, Curve) {
        (self.run.work().run.learner.clone(), self.curve.clone())
    }
}
