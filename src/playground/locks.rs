//! What an activity lets a pupil do. An edit is judged by what it would change, not by its name.

use super::draft::Draft;
use super::problem::Design;
use super::timeline::Timeline;
use super::{Command, Playground, PlaygroundError, Result};
use crate::document::{Activity, Choices, Control, Work};
use crate::models::network::Training;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Locks {
    hidden: Vec<Control>,
    locked: Vec<Control>,
}

fn refuse_if(is_forbidden: bool) -> Result<()> {
    if is_forbidden { Err(PlaygroundError::Locked.into()) } else { Ok(()) }
}

impl Locks {
    fn of(activity: Option<&Activity>) -> Self {
        let of = |one: &Activity| Self { hidden: one.hidden.clone(), locked: one.locked.clone() };
        activity.map(of).unwrap_or_default()
    }

    pub fn forbids(&self, control: Control) -> bool {
        self.hidden.contains(&control) || self.locked.contains(&control)
    }

    /// Locking the settings also holds the threshold and the neighbours' settings. Hiding them does
    /// not, since those stay in view.
    pub fn holds_answers(&self) -> bool {
        self.locked.contains(&Control::Settings)
    }

    fn check(&self, changes: &[(Control, bool)]) -> Result<()> {
        refuse_if(changes.iter().any(|&(control, changed)| changed && self.forbids(control)))
    }

    pub fn judge(&self, work: &Work, draft: &Draft) -> Result<()> {
        if self.hidden.is_empty() && self.locked.is_empty() {
            return Ok(());
        }
        let (before, after) = (&work.run, &draft.run);
        let [old, new] = [before, after].map(|run| Design::of(&run.learner.trainer));
        let same_board = Rc::ptr_eq(&before.board, &after.board);
        let examples = !same_board && !before.board.has_examples_of(&after.board);
        // New examples may call for another output layer, and that for another loss.
        let output = old.output != new.output;
        let layers = match after.board.source().draws_network() {
            true => !before.board.has_wiring_of(&after.board),
            false => old.hidden != new.hidden || output && !examples,
        };
        let loss = old.training.loss != new.training.loss;
        let loss_follows = (output || layers) && !self.locked.contains(&Control::Settings);
        let Training { rate, loss: old_loss, .. } = old.training;
        let others = Training { rate, loss: old_loss, ..new.training } != old.training;
        self.check(&[
            (Control::Data, examples),
            (Control::Layers, layers),
            (Control::Weights, draft.made.weights),
            (Control::Rate, rate != new.training.rate),
            (Control::Settings, others || old.bias != new.bias || loss && !loss_follows),
            // Without new examples, new weights are a restart under another name.
            (Control::Restart, draft.fresh_start.is_some() && !examples),
        ])?;
        self.judge_choices(&work.choices, &draft.choices)
    }

    pub fn judge_choices(&self, old: &Choices, new: &Choices) -> Result<()> {
        let answers = old.neighbours != new.neighbours || old.threshold != new.threshold;
        refuse_if(answers && self.holds_answers())?;
        self.check(&[
            (Control::Model, old.model != new.model),
            (Control::Settings, old.stop != new.stop),
            (Control::Play, old.speed != new.speed),
        ])
    }
}

impl Playground {
    pub(super) fn locks(&self) -> Locks {
        Locks::of(self.activity.as_ref())
    }

    /// For the commands that are locked as actions, whatever they lead to.
    pub(super) fn check_unlocked(&self, command: &Command) -> Result<()> {
        let leaves = |tab| tab != self.work().tab();
        let control = match *command {
            Command::Restart(_) => Control::Restart,
            Command::Propagate | Command::Learn => Control::Learn,
            Command::Step(_) | Command::Epoch | Command::Play => Control::Play,
            Command::Rewind(_) | Command::Scrub(_) => Control::Rewind,
            Command::Show(tab) if leaves(tab) => Control::Boards,
            Command::NewBoard(kind) if leaves(kind.tab()) => Control::Boards,
            _ => return Ok(()),
        };
        refuse_if(self.activity.as_ref().is_some_and(|activity| activity.forbids(control)))
    }

    /// Neither Undo nor Rewind may lead back to before a control was taken away.
    pub(super) fn set_activity(&mut self, activity: Option<Activity>) -> Result<()> {
        if activity == self.activity {
            return Ok(());
        }
        activity.iter().try_for_each(Activity::check)?;
        let (old, new) = (self.locks(), Locks::of(activity.as_ref()));
        if new.locked.iter().any(|control| !old.locked.contains(control)) {
            self.check_kept(self.state.all().filter(|one| one.hides_made_examples()))?;
            for one in self.state.all_mut() {
                one.timeline = Timeline::of([one.work.run.clone()].into_iter());
            }
            self.history.forget();
        } else if new.hidden.iter().any(|&control| !old.forbids(control)) {
            self.history.forget();
        }
        self.activity = activity;
        self.history.touch();
        self.edited();
        Ok(())
    }
}
