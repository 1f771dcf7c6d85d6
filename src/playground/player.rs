//! Play: the clock decides how many steps run, never what they do.

use super::trip::Trip;
use super::{Phase, Playground, Result};
use crate::data::Part;
use crate::document::StopRules;
use serde::Serialize;
use tsify::Tsify;

/// Up to this many steps a second, Play shows each Propagate and each Learn.
const SHOWN_SPEED: f64 = 3.0;
/// Milliseconds. Waking more often than this would show nothing new.
const SHORTEST_REST: f64 = 8.0;
/// Milliseconds of steps that Play makes up for after a delay.
const LONGEST_DEBT: f64 = 100.0;

/// Why Play paused by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "reason", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Halt {
    Diverged { lower_rate: f32 },
    Error,
    Epochs,
    BestValidation { epoch: u32 },
}

impl Halt {
    pub(super) fn diverged(rate: f32) -> Self {
        Self::Diverged { lower_rate: (rate / 10.0).min(0.1) }
    }
}

#[derive(Clone, Copy)]
struct Best {
    step: u64,
    epoch: u32,
    error: f32,
}

#[derive(Default)]
pub struct Player {
    pub playing: bool,
    pub halt: Option<Halt>,
    /// The step that a rewind is on its way to.
    pub target: Option<u64>,
    pub trip: Option<Trip>,
    /// When the next step is due, in the clock's milliseconds.
    due: f64,
    /// Steps between two looks at the clock.
    stride: u64,
    best: Option<Best>,
    /// The step that ended an epoch, until the rules that stop Play have looked at it.
    unjudged: Option<u64>,
}

impl Player {
    pub fn stop(&mut self, halt: Halt) {
        (self.playing, self.halt) = (false, Some(halt));
    }

    pub fn set_out_for(&mut self, step: u64) {
        *self = Self { target: Some(step), ..Self::default() };
    }

    /// After an edit, neither the last halt nor the cost of a step need hold.
    pub fn forget_outcome(&mut self) {
        (self.halt, self.best, self.unjudged, self.trip, self.stride) = Default::default();
    }

    /// The step that it is on its way to.
    pub fn goal(&self) -> Option<u64> {
        self.target.or(self.trip.map(|trip| trip.to))
    }

    pub fn is_training(&self) -> bool {
        self.playing || self.goal().is_some()
    }
}

impl Playground {
    pub(super) fn play(&mut self) -> Result<()> {
        self.begin_training()?;
        (self.player.playing, self.player.due) = (true, f64::NEG_INFINITY);
        self.shown_anew();
        Ok(())
    }

    pub(super) fn pause(&mut self) -> Result<()> {
        (self.player.playing, self.player.trip) = (false, None);
        self.shown_anew();
        Ok(())
    }

    /// Plays or rewinds for about `slice` milliseconds of `clock`. Returns how long to wait before
    /// the next call, or `None` if there is nothing left to do.
    pub fn advance(&mut self, clock: &dyn Fn() -> f64, slice: f64) -> Option<f64> {
        let outcome = match (self.player.target, self.player.trip, self.choices().speed) {
            (Some(target), ..) => self.approach(target, clock, slice),
            (_, Some(trip), _) => self.travel_on(trip, clock, slice).map(|()| 0.0),
            _ if !self.player.playing => return None,
            (.., None) => self.run_for(u64::MAX, clock, slice).map(|_| 0.0),
            (.., Some(speed)) if speed <= SHOWN_SPEED => self.beat(speed, clock()),
            (.., Some(speed)) => self.keep_pace(speed, clock, slice),
        };
        // Divergence has left its reason in `halt`, and having no examples shows by itself.
        if outcome.is_err() {
            (self.player.playing, self.player.target, self.player.trip) = Default::default();
            self.changed();
        }
        outcome.ok().filter(|_| self.player.is_training())
    }

    fn approach(&mut self, target: u64, clock: &dyn Fn() -> f64, slice: f64) -> Result<f64> {
        self.run_for(target - self.work().run.step(), clock, slice)?;
        self.player.target.take_if(|_| self.state.open.work.run.step() == target);
        self.changed();
        Ok(0.0)
    }

    fn beat(&mut self, speed: f64, now: f64) -> Result<f64> {
        if now >= self.player.due {
            if !(self.judge_epoch()? && self.prepare_step()) {
                return Ok(0.0);
            }
            self.player.due = now + 500.0 / speed;
            if matches!(self.phase, Phase::Propagated) {
                let epoch = self.trainer().progress.epoch;
                self.train_in_view()?;
                self.note_epoch(epoch)?;
            } else {
                self.propagate()?;
            }
        }
        Ok(self.player.due - now)
    }

    fn keep_pace(&mut self, speed: f64, clock: &dyn Fn() -> f64, slice: f64) -> Result<f64> {
        let (now, period) = (clock(), 1000.0 / speed);
        let first = self.player.due == f64::NEG_INFINITY;
        let due = if first { now } else { self.player.due.clamp(now - LONGEST_DEBT, now + period) };
        let owed = ((now - due) / period + 1.0) as u64;
        let taken = self.run_for(owed, clock, slice)?;
        self.player.due = due + taken as f64 * period;
        Ok(if taken < owed { 0.0 } else { (self.player.due - now).max(SHORTEST_REST) })
    }

    /// Takes up to `count` steps while time lasts, and returns how many it took.
    pub(super) fn run_for(
        &mut self,
        count: u64,
        clock: &dyn Fn() -> f64,
        slice: f64,
    ) -> Result<u64> {
        let (start, playing) = (clock(), self.player.playing);
        let watch_epochs =
            self.player.goal().is_none() && self.choices().stop != StopRules::default();
        let (mut taken, mut now) = (0, start);
        while taken < count && now - start < slice && self.player.playing == playing {
            if watch_epochs && !self.judge_epoch()? || !self.prepare_step() {
                now = clock();
                continue;
            }
            let stride = self.player.stride.max(1);
            let mut steps = stride.min(count - taken).min(self.steps_without_waiting());
            if watch_epochs {
                steps = steps.min(self.trainer().steps_left_in_epoch(&self.data).max(1));
            }
            if !matches!(self.phase, Phase::Probing) {
                self.phase = Phase::Ready;
            }
            let epoch = self.trainer().progress.epoch;
            self.train(steps)?;
            if watch_epochs {
                self.note_epoch(epoch)?;
            }
            taken += steps;
            let spent = clock() - now;
            now += spent;
            if spent > slice / 2.0 {
                self.player.stride = stride / 2;
            } else if spent < slice / 4.0 && steps == stride {
                self.player.stride = stride * 2;
            }
        }
        Ok(taken)
    }

    pub(super) fn is_in_lesson(&self) -> bool {
        self.rules().is_some_and(|rules| !rules.advice)
    }

    fn note_epoch(&mut self, epoch_before: u32) -> Result<()> {
        if self.trainer().progress.epoch != epoch_before {
            self.player.unjudged = Some(self.work().run.step());
        }
        self.judge_epoch().map(drop)
    }

    /// Scores a little more of an epoch that has just ended. Returns whether Play may go on.
    fn judge_epoch(&mut self) -> Result<bool> {
        if self.player.unjudged == Some(self.work().run.step()) {
            let StopRules { error, patience, .. } = self.choices().stop;
            if (error.is_some() || patience.is_some()) && !self.prepare_scores() {
                return Ok(false);
            }
            self.player.unjudged = None;
            self.apply_stop_rules()?;
            self.shown_anew();
        }
        Ok(self.player.playing)
    }

    fn apply_stop_rules(&mut self) -> Result<()> {
        let (rules, step) = (self.choices().stop, self.work().run.step());
        let epoch = self.trainer().progress.epoch;
        // A lesson's pause is only a place to look, and the pupil could not lift it to go on.
        let in_lesson = self.is_in_lesson();
        let error = |part: Part| self.scores()[part as usize].map(|score| score.error);
        if rules.error.is_some_and(|most| error(Part::Train).is_some_and(|error| error <= most)) {
            self.player.stop(Halt::Error);
        } else if rules.epochs.is_some_and(|most| epoch == most || epoch > most && !in_lesson) {
            self.player.stop(Halt::Epochs);
        } else if let Some(patience) = rules.patience
            && let Some(error) = error(Part::Validation)
        {
            let unbeaten = self.player.best.filter(|best| best.error <= error || error.is_nan());
            let best = *self.player.best.insert(unbeaten.unwrap_or(Best { step, epoch, error }));
            if epoch.saturating_sub(best.epoch) >= patience {
                self.go_to(best.step)?;
                self.set_out_in_slices();
                self.player.stop(Halt::BestValidation { epoch: best.epoch });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
pub mod tests;
