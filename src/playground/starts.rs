//! The same problem trained from many seeds, to show how much the start matters.

use super::undo::Gesture;
use super::{
    Command, Error, Playground, PlaygroundError, Restart, Result, State, Timeline, Workspace,
};
use crate::boards::{BoardError, BoardKindError};
use crate::data::Part;
use crate::document::Work;
use crate::metrics::{Curve, RunOutcome, Score};
use crate::models::network::NetworkError;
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

pub struct Starts {
    runs: Vec<Playground>,
    steps_per_epoch: u64,
    /// Doubles, up to `most_epochs`, while a start may gain from it.
    epochs: u32,
    most_epochs: u32,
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

    /// Sets up the starts, from the seeds after the current one. `Starts::advance` trains them.
    pub fn starts(&self, epochs: u32, most_epochs: u32) -> Result<Starts> {
        self.check_unlocked(&Command::Restart(Restart::New))?;
        self.check_not_text()?;
        if self.data.parts.rows(Part::Train).is_empty() {
            return Err(NetworkError::NoExamples.into());
        }
        if self.network().multiplications() > MOST_WEIGHTS {
            return Err(PlaygroundError::TooLargeForStarts { most: MOST_WEIGHTS }.into());
        }
        let steps_per_epoch = self.steps_per_epoch();
        let start = |number: u32| {
            let mut work = self.work().clone();
            work.run.learner.restart(Restart::Seed(self.trainer().seed.wrapping_add(number)))?;
            work.curve = Some(Curve::default());
            let renews = work.run.board.source().renews();
            let data = if renews { Rc::new(work.run.dataset()?) } else { self.data.clone() };
            let state = State { open: Workspace::from(work), others: Vec::new() };
            let mut run = Self::with_data(state, data);
            run.player.set_out_for(u64::from(epochs) * steps_per_epoch);
            Ok(run)
        };
        let runs = (1..=COUNT).map(start).collect::<Result<_>>()?;
        Ok(Starts { runs, steps_per_epoch, epochs, most_epochs })
    }

    pub(super) fn try_starts(&mut self, epochs: u32, patient: bool) -> Result<()> {
        self.starts = None;
        let most = if patient { self.most_epochs(epochs) } else { epochs };
        self.starts = Some(self.starts(epochs, most)?);
        Ok(())
    }

    pub fn continue_starts(&mut self, clock: &dyn Fn() -> f64) -> Option<&Starts> {
        let starts = self.starts.as_mut()?;
        starts.advance(clock, SLICE);
        Some(starts)
    }

    pub fn start(&self, index: usize) -> Result<&Playground> {
        let start = self.starts.as_ref().and_then(|starts| starts.runs.get(index));
        start.ok_or_else(|| Error::bad_argument("there is no such start"))
    }

    /// Goes on from one of the starts, with its curve and its past.
    pub(super) fn adopt_start(&mut self, index: usize) -> Result<()> {
        let start = self.start(index)?;
        self.check_unlocked(&Command::Restart(Restart::New))?;
        if !Rc::ptr_eq(&start.work().run.board, &self.work().run.board) {
            return Err(BoardError::from(BoardKindError::OtherBoard).into());
        }
        let mine = &self.state.open;
        self.check_kept(mine.hides_made_examples().then_some(mine).into_iter())?;
        let Workspace { work: Work { run, curve, .. }, timeline } = start.state.open.clone();
        let open = Workspace { work: Work { run, curve, ..mine.work.clone() }, timeline };
        let before = self.restore(State { open, ..self.state.clone() })?;
        self.history.remember(&before, Gesture::Single);
        Ok(())
    }
}

impl Starts {
    pub fn runs(&self) -> &[Playground] {
        &self.runs
    }

    /// Trains the starts side by side for about `slice` milliseconds of `clock`.
    pub fn advance(&mut self, clock: &dyn Fn() -> f64, slice: f64) {
        let deadline = clock() + slice;
        while clock() < deadline {
            let unfinished = self.runs.iter_mut().filter(|run| run.player.target.is_some());
            let Some(run) = unfinished.min_by_key(|run| run.work().run.step()) else { return };
            run.advance(clock, slice / 4.0);
            // Twenty sets of checkpoints would be too many. Rewind replays from the start instead.
            let open = &mut run.state.open;
            let mut timeline = Timeline::default();
            timeline.edited(open.timeline.at_or_before(0));
            timeline.reached(&open.work.run, u64::MAX);
            open.timeline = timeline;
            if self.is_at_rest() && self.may_gain_from_longer() {
                self.lengthen();
            }
        }
    }

    fn is_at_rest(&self) -> bool {
        self.runs.iter().all(|run| run.player.target.is_none())
    }

    /// A level training error may be a plateau. A level validation error is the time to stop.
    fn may_gain_from_longer(&self) -> bool {
        let may_gain = |run| match self.outcome(run) {
            RunOutcome::Improving => true,
            RunOutcome::Level => self.judged_on() == Part::Train,
            RunOutcome::Solved | RunOutcome::Diverged => false,
        };
        self.epochs < self.most_epochs && self.runs.iter().any(may_gain)
    }

    /// All the starts go on, so that they can still be compared.
    fn lengthen(&mut self) {
        self.epochs = self.epochs.saturating_mul(2).min(self.most_epochs);
        for run in self.runs.iter_mut().filter(|run| run.player.halt.is_none()) {
            run.player.set_out_for(u64::from(self.epochs) * self.steps_per_epoch);
        }
    }

    pub fn epochs(&self) -> u32 {
        self.epochs
    }

    pub fn outcome(&self, run: &Playground) -> RunOutcome {
        RunOutcome::of(
            self.score(run),
            &run.curve_so_far(),
            self.judged_on(),
            run.work().run.step(),
        )
    }

    /// From 0 to 1. A start that diverged has nothing left to do.
    pub fn progress(&self) -> f64 {
        if self.is_at_rest() {
            return 1.0;
        }
        let most_steps = (u64::from(self.most_epochs) * self.steps_per_epoch).max(1);
        let done = |run: &Playground| match run.player.halt {
            None => run.work().run.step() as f64 / most_steps as f64,
            Some(_) => 1.0,
        };
        self.runs.iter().map(done).sum::<f64>() / self.runs.len() as f64
    }

    /// Never the test part, which would then no longer be a fair judge.
    pub fn judged_on(&self) -> Part {
        let has_validation = !self.runs[0].data.parts.rows(Part::Validation).is_empty();
        if has_validation { Part::Validation } else { Part::Train }
    }

    /// `None` for a start that diverged.
    pub fn score(&self, run: &Playground) -> Option<Score> {
        run.scores()[self.judged_on() as usize].filter(|_| run.player.halt.is_none())
    }

    pub fn best(&self) -> Option<usize> {
        let errors =
            self.runs.iter().enumerate().filter_map(|(at, run)| Some((at, self.score(run)?.error)));
        errors.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::{after, plane};
    use super::*;
    use crate::boards::plane::{PlaneEdit, Sampling};
    use crate::data::Shares;
    use std::cell::Cell;

    fn finished(playground: &Playground) -> Starts {
        let (mut starts, time) = (playground.starts(1, 3).unwrap(), Cell::new(0.0));
        while starts.progress() < 1.0 {
            starts.advance(&|| time.replace(time.get() + 0.1), 8.0);
        }
        starts
    }

    #[test]
    fn an_adopted_start_is_that_seed_trained_by_hand() {
        let mut playground = after([Command::Step(9)]);
        let before = playground.save();
        playground.starts = Some(finished(&playground));
        playground.apply(Command::AdoptStart(4), None).unwrap();
        let by_hand = after([Command::Restart(Restart::Seed(6)), Command::Step(3 * 168)]);
        assert_eq!(playground.save(), by_hand.save());
        playground.apply(Command::Undo, None).unwrap();
        assert_eq!(playground.save(), before);
    }

    #[test]
    fn a_start_never_brings_back_older_examples() {
        let mut playground = after([]);
        playground.starts = Some(finished(&playground));
        let sampling = Sampling { count: 40, ..Sampling::default() };
        playground.apply(plane(PlaneEdit::Sampling(sampling)), None).unwrap();
        let before = playground.save();
        assert!(playground.apply(Command::AdoptStart(0), None).is_err());
        assert_eq!(playground.save(), before);
    }

    #[test]
    fn the_best_is_picked_on_validation_or_else_training_examples() {
        for (validation, part) in [(0.0, Part::Train), (0.3, Part::Validation)] {
            let shares = Shares { validation, test: 0.3 };
            let sampling = Sampling { shares, noise: 0.5, count: 40, ..Sampling::default() };
            let starts = finished(&after([plane(PlaneEdit::Sampling(sampling))]));
            let error = |run: &Playground| run.scores()[part as usize].unwrap().error;
            let lowest = starts.runs().iter().map(error).fold(f32::MAX, f32::min);
            assert_eq!(error(&starts.runs()[starts.best().unwrap()]), lowest);
        }
    }
}
