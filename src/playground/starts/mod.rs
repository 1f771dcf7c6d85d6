//! The same problem trained from many seeds, to show how much the start matters. Several workers
//! may each take a share of the seeds, and end as one alone would.

mod start;
#[cfg(test)]
mod tests;

pub use start::Start;

use super::timeline::Timeline;
use super::undo::Gesture;
use super::{Command, Error, Playground, PlaygroundError, Restart, Result, State, Workspace};
use crate::boards::{BoardError, BoardKindError, Shared};
use crate::data::Part;
use crate::document::{Document, Learner, Run, Work};
use crate::json::from_json;
use crate::math::{Purpose, Random};
use crate::metrics::{Curve, RunOutcome};
use crate::models::network::NetworkError;
use std::ops::Range;
use std::rc::Rc;

const COUNT: u32 = 20;
/// Twenty networks, each with its start and its optimiser's state, must fit in memory.
/// A filter's count once for each position.
const MOST_WEIGHTS: usize = 250_000;
/// What a start gets unless the user says otherwise: enough for a classroom problem to settle.
const USUAL_STEPS: u64 = 15_000;
const USUAL_MOST_EPOCHS: u64 = 500;
const USUAL_MOST_WORK: u64 = 200_000_000;
/// A start can sit on a plateau for long, then succeed: slow ones get up to this many times longer.
const PATIENCE: u32 = 16;
/// Milliseconds of training between two reports.
const SLICE: f64 = 40.0;
/// The examples of each part that a point of a curve stands on.
const SAMPLE: usize = 400;
/// Multiplications that take about as long as starting a worker.
const WORKER_WORK: u64 = 300_000_000;
/// What all the other workers may take, each with its copy of the examples.
const HELPERS_BYTES: usize = 256 << 20;

pub struct Starts {
    all: Vec<Start>,
    plan: Plan,
    steps_per_epoch: u64,
    /// Doubles, up to `most_epochs`, while a start may gain from it.
    epochs: u32,
    most_epochs: u32,
}

/// How the starts are measured.
pub struct Plan {
    /// Never the test part, which would then no longer be a fair judge.
    judged_on: Part,
    sample: [Vec<u32>; 3],
    /// Steps between the first points of a curve.
    gap: u64,
}

impl Playground {
    fn steps_per_epoch(&self) -> u64 {
        self.data.parts.rows(Part::Train).len().div_ceil(self.trainer().training.batch).max(1)
            as u64
    }

    fn affordable_epochs(&self) -> u64 {
        USUAL_MOST_WORK / self.work_of(self.data.len())
    }

    pub fn usual_epochs(&self) -> u32 {
        let wanted = USUAL_STEPS.div_ceil(self.steps_per_epoch()).next_multiple_of(10);
        wanted.min(USUAL_MOST_EPOCHS).min(self.affordable_epochs()).max(1) as u32
    }

    /// How long slow starts are waited for, after `epochs`.
    pub fn most_epochs(&self, epochs: u32) -> u32 {
        epochs.saturating_mul(PATIENCE).min(self.affordable_epochs() as u32).max(epochs)
    }

    /// How many workers are worth having, of `cores`.
    pub fn starts_workers(&self, cores: u32, epochs: u32) -> u32 {
        let epoch = self.network().example_cost() as u64 * self.data.len() as u64;
        let work = epoch.saturating_mul(u64::from(COUNT) * u64::from(self.most_epochs(epochs)));
        let values = self.data.raw_inputs.values.len();
        let bytes = (16 << 20) + 3 * self.board().source().bytes(Shared::Repeated) + 18 * values;
        let helpers = (work / WORKER_WORK).min((HELPERS_BYTES / bytes) as u64) as u32;
        // The largest share sets the pace, so more workers help only if they shrink it.
        COUNT.div_ceil(COUNT.div_ceil(cores.clamp(1, 1 + helpers)))
    }

    /// All that another worker needs. It never leaves the page.
    pub fn starts_document(&self) -> String {
        Document::new(self.work().tab(), vec![self.bare_work()]).to_json()
    }

    fn bare_work(&self) -> Work {
        Work { choices: self.choices().clone(), ..Work::new(self.work().run.clone()) }
    }

    fn plan(&self, steps: u64) -> Plan {
        let sample = Part::ALL.map(|part| {
            let mut rows = self.data.parts.rows(part).to_vec();
            if rows.len() > SAMPLE {
                Random::new(0, Purpose::Order, 0).shuffle(&mut rows);
                rows.truncate(SAMPLE);
            }
            rows
        });
        let has_validation = !sample[Part::Validation as usize].is_empty();
        let judged_on = if has_validation { Part::Validation } else { Part::Train };
        // From 8 to 48 points, with some six examples learnt for each that is scored.
        let batch = self.trainer().training.batch;
        let cheap = 6 * sample.iter().map(Vec::len).sum::<usize>() / batch;
        let gap = (cheap as u64).clamp(steps / 48, steps / 8).max(1);
        Plan { judged_on, sample, gap }
    }

    /// Sets up some of the starts, whose seeds follow the current one. `Starts::advance` trains them.
    fn starts(&self, epochs: u32, most_epochs: u32, share: Range<u32>) -> Result<Starts> {
        self.check_unlocked(&Command::Restart(Restart::New))?;
        self.check_not_text()?;
        if self.data.parts.rows(Part::Train).is_empty() {
            return Err(NetworkError::NoExamples.into());
        }
        if self.network().multiplications() > MOST_WEIGHTS {
            return Err(PlaygroundError::TooLargeForStarts { most: MOST_WEIGHTS }.into());
        }
        let steps_per_epoch = self.steps_per_epoch();
        let plan = self.plan(u64::from(epochs) * steps_per_epoch);
        let start = |at: u32| {
            let mut work = self.bare_work();
            work.run.learner.restart(Restart::Seed(self.trainer().seed.wrapping_add(at + 1)))?;
            let renews = work.run.board.source().renews();
            let data = if renews { Rc::new(work.run.dataset()?) } else { self.data.clone() };
            let state = State { open: Workspace::from(work), others: Vec::new() };
            Ok(Start::new(Self::with_data(state, data), &plan))
        };
        let all = share.map(start).collect::<Result<_>>()?;
        Ok(Starts { all, plan, steps_per_epoch, epochs, most_epochs })
    }

    pub(super) fn try_starts(&mut self, epochs: u32, patient: bool) -> Result<()> {
        self.share_starts(epochs, patient, 0, 1)
    }

    /// Sets up the share of one of `workers`, counted from 0.
    pub fn share_starts(
        &mut self,
        epochs: u32,
        patient: bool,
        worker: u32,
        workers: u32,
    ) -> Result<()> {
        if worker >= workers || workers > COUNT {
            return Err(Error::bad_argument("there is no such share of the starts"));
        }
        self.starts = None;
        let most = if patient { self.most_epochs(epochs) } else { epochs };
        let share = worker * COUNT / workers..(worker + 1) * COUNT / workers;
        self.starts = Some(self.starts(epochs, most, share)?);
        Ok(())
    }

    /// `longest` is the most epochs that another worker's share is being trained to.
    pub fn continue_starts(&mut self, clock: &dyn Fn() -> f64, longest: u32) -> Option<&Starts> {
        let starts = self.starts.as_mut()?;
        starts.follow(longest);
        starts.advance(clock, SLICE);
        Some(starts)
    }

    pub fn start(&self, index: usize) -> Result<&Start> {
        let start = self.starts.as_ref().and_then(|starts| starts.all.get(index));
        start.ok_or_else(|| Error::bad_argument("there is no such start"))
    }

    pub fn saved_start(&self, index: usize) -> Result<String> {
        let result = self.start(index)?.result();
        Ok(serde_json::to_string(&result).expect("a start has only text keys"))
    }

    pub(super) fn adopt_start(&mut self, index: usize) -> Result<()> {
        self.adopt(self.start(index)?.result())
    }

    /// One from any worker's share.
    pub fn adopt_saved_start(&mut self, text: &str) -> Result<()> {
        self.adopt(from_json(text).map_err(Error::bad_argument)?)
    }

    /// Goes on from one of the starts, with its curve. Rewind replays its past.
    fn adopt(&mut self, (learner, curve): (Learner, Curve)) -> Result<()> {
        let board = self.start(0)?.run.work().run.board.clone();
        self.check_unlocked(&Command::Restart(Restart::New))?;
        if !Rc::ptr_eq(&board, &self.work().run.board) {
            return Err(BoardError::from(BoardKindError::OtherBoard).into());
        }
        let run = Run { board, learner };
        run.check(&self.data)?;
        let mine = &self.state.open;
        self.check_kept(mine.hides_made_examples().then_some(mine).into_iter())?;
        let (mut first, mut timeline) = (run.clone(), Timeline::default());
        first.learner.restart(Restart::Same)?;
        timeline.edited(&first);
        timeline.reached(&run, 1);
        let curve = Some(curve).filter(Curve::is_valid);
        let open = Workspace { work: Work { run, curve, ..mine.work.clone() }, timeline };
        let before = self.restore(State { open, ..self.state.clone() })?;
        self.history.remember(&before, Gesture::Single);
        Ok(())
    }
}

impl Starts {
    pub fn all(&self) -> &[Start] {
        &self.all
    }

    fn goal(&self) -> u64 {
        u64::from(self.epochs) * self.steps_per_epoch
    }

    /// All the starts go on as long as any may gain, so that they can still be compared.
    fn follow(&mut self, epochs: u32) {
        self.epochs = self.epochs.max(epochs.min(self.most_epochs));
    }

    /// Trains the starts side by side for about `slice` milliseconds of `clock`.
    fn advance(&mut self, clock: &dyn Fn() -> f64, slice: f64) {
        let deadline = clock() + slice;
        while clock() < deadline {
            let goal = self.goal();
            let unfinished = self.all.iter_mut().filter(|start| start.has_work_before(goal));
            let Some(start) = unfinished.min_by_key(|start| start.step()) else { return };
            start.take_turn(&self.plan, goal);
            if self.is_at_rest() && self.may_gain_from_longer() {
                self.follow(self.epochs.saturating_mul(2));
            }
        }
    }

    fn is_at_rest(&self) -> bool {
        !self.all.iter().any(|start| start.has_work_before(self.goal()))
    }

    /// A level training error may be a plateau. A level validation error is the time to stop.
    fn may_gain_from_longer(&self) -> bool {
        self.all.iter().any(|start| match start.outcome(self.judged_on()) {
            RunOutcome::Improving => true,
            RunOutcome::Level => self.judged_on() == Part::Train,
            RunOutcome::Solved | RunOutcome::Diverged => false,
        })
    }

    pub fn epochs(&self) -> u32 {
        self.epochs
    }

    /// From 0, and 1 only at the end. A start that diverged has nothing left to do.
    pub fn progress(&self) -> f64 {
        if self.is_at_rest() {
            return 1.0;
        }
        let most_steps = u64::from(self.most_epochs) * self.steps_per_epoch + 1;
        let done = |start: &Start| start.score().map_or(most_steps, |_| start.step()) as f64;
        self.all.iter().map(done).sum::<f64>() / most_steps as f64 / self.all.len() as f64
    }

    pub fn judged_on(&self) -> Part {
        self.plan.judged_on
    }

    pub fn best(&self) -> Option<usize> {
        let errors =
            self.all.iter().enumerate().filter_map(|(at, start)| Some((at, start.score()?.error)));
        errors.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }
}
