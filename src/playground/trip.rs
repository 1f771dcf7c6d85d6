//! A command that takes many steps, or one very long one. The page sets out on it and does not wait:
//! `advance` gets there, unless Pause, Undo or an edit stops it on the way.

use super::{Command, Phase, Playground, Result};
use crate::data::Part;

#[derive(Clone, Copy)]
pub struct Trip {
    from: u64,
    pub to: u64,
    ending: Ending,
}

/// What is on display at the end.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Rewound,
    Propagated,
    Learned,
}

impl Playground {
    /// Like `apply`, except that long training is only begun.
    pub fn begin(&mut self, command: Command, gesture: Option<u32>) -> Result<()> {
        self.when_ready(move |it| it.set_out(command.clone(), gesture))
    }

    fn set_out(&mut self, command: Command, gesture: Option<u32>) -> Result<()> {
        self.check_unlocked(&command)?;
        let step = self.work().run.step();
        // A second click counts from where the first is going.
        let earlier = self.player.trip.filter(|trip| trip.ending == Ending::Learned);
        let (from, goal) = earlier.map_or((step, step), |trip| (trip.from, trip.to));
        let (to, ending) = match command {
            Command::Propagate => (step, Ending::Propagated),
            Command::Learn => (goal + 1, Ending::Learned),
            Command::Step(count) if count > 0 => (goal + u64::from(count), Ending::Learned),
            Command::Epoch => (step + self.steps_to_epoch_end(goal - step), Ending::Learned),
            Command::Rewind(to) | Command::Scrub(to) => return self.begin_rewind(to),
            Command::PropagateRow(row) => return self.propagate_row(row, Self::set_out),
            _ => return self.apply(command, gesture),
        };
        if earlier.is_none() && self.is_short((to - step).max(1)) {
            self.player.trip = None;
            return self.apply(command, gesture);
        }
        if ending == Ending::Learned { self.begin_training() } else { self.check_examples() }?;
        self.player.trip = Some(Trip { from, to, ending });
        self.shown_anew();
        Ok(())
    }

    fn begin_rewind(&mut self, step: u64) -> Result<()> {
        self.scrub(step)?;
        self.set_out_in_slices();
        self.finish_rewind()
    }

    /// Makes a trip of the rewind under way if it is long, so that the next command does not wait.
    pub(super) fn set_out_in_slices(&mut self) {
        let from = self.work().run.step();
        if let Some(to) = self.player.target.filter(|to| !self.is_short(to - from)) {
            self.player.target = None;
            self.player.trip = Some(Trip { from, to, ending: Ending::Rewound });
        }
    }

    /// To the first end of an epoch that lies more than `ahead` steps away.
    fn steps_to_epoch_end(&self, ahead: u64) -> u64 {
        let examples = self.data.parts.rows(Part::Train).len();
        let epoch = examples.div_ceil(self.trainer().training.batch).max(1) as u64;
        let left = self.trainer().steps_left_in_epoch(&self.data);
        ahead.checked_sub(left).map_or(left, |past| ahead + epoch - past % epoch)
    }

    pub(super) fn travel_on(
        &mut self,
        trip: Trip,
        clock: &dyn Fn() -> f64,
        slice: f64,
    ) -> Result<()> {
        let unseen = trip.to - u64::from(trip.ending == Ending::Learned);
        self.shown_anew();
        if self.work().run.step() < unseen {
            return self.run_for(unseen - self.work().run.step(), clock, slice).map(drop);
        }
        if trip.ending != Ending::Rewound && !self.prepare_step() {
            return Ok(());
        }
        self.player.trip = None;
        match trip.ending {
            Ending::Rewound => self.set_phase(Phase::Ready),
            Ending::Propagated => self.propagate().map(drop),
            Ending::Learned => self.train_in_view().map(drop),
        }
    }

    /// The share of the steps that are taken, unless there is only one.
    pub(super) fn trip_progress(&self) -> Option<f64> {
        let Trip { from, to, .. } = self.player.trip.filter(|trip| trip.to > trip.from + 1)?;
        Some((self.work().run.step() - from) as f64 / (to - from) as f64)
    }
}

#[cfg(test)]
pub mod tests;
