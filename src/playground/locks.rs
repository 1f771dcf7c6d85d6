//! What a lesson lets a pupil do. An edit is judged by what it would change, not by its name.

use super::draft::Draft;
use super::problem::Design;
use super::{Command, Playground, PlaygroundError, Result, StepRules};
use crate::document::{Choices, Control, Run, Work};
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
    pub fn new(hidden: Vec<Control>, locked: Vec<Control>) -> Self {
        Self { hidden, locked }
    }

    pub(super) fn of(rules: Option<&StepRules>) -> Self {
        rules.map(|one| Self::new(one.hidden.clone(), one.locked.clone())).unwrap_or_default()
    }

    pub(super) fn locks_more_than(&self, other: &Self) -> bool {
        self.locked.iter().any(|control| !other.locked.contains(control))
    }

    pub(super) fn hides_more_than(&self, other: &Self) -> bool {
        self.hidden.iter().any(|&control| !other.forbids(control))
    }

    pub fn forbids(&self, control: Control) -> bool {
        self.hidden.contains(&control) || self.locked.contains(&control)
    }

    /// Locking the settings also holds the threshold and the other models' settings. Hiding them does
    /// not, since those stay in view.
    pub fn holds_answers(&self) -> bool {
        self.locked.contains(&Control::Settings)
    }

    fn check(&self, changes: &[(Control, bool)]) -> Result<()> {
        refuse_if(changes.iter().any(|&(control, changed)| changed && self.forbids(control)))
    }

    /// What differs between two runs of these designs.
    fn changes(&self, [before, after]: [&Run; 2], [old, new]: [Design; 2]) -> [(Control, bool); 4] {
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
        [
            (Control::Data, examples),
            (Control::Layers, layers),
            (Control::Rate, rate != new.training.rate),
            (Control::Settings, others || old.bias != new.bias || loss && !loss_follows),
        ]
    }

    fn changed_choices(&self, old: &Choices, new: &Choices) -> [(Control, bool); 2] {
        let answers = old.neighbours != new.neighbours
            || old.counted != new.counted
            || old.threshold != new.threshold;
        let settings = old.stop != new.stop || answers && self.holds_answers();
        [(Control::Model, old.model != new.model), (Control::Settings, settings)]
    }

    pub(super) fn judge(&self, work: &Work, draft: &Draft) -> Result<()> {
        if self.hidden.is_empty() && self.locked.is_empty() {
            return Ok(());
        }
        let runs = [&work.run, &draft.run];
        let changes = self.changes(runs, runs.map(|run| Design::of(&run.learner.trainer)));
        let examples = changes.contains(&(Control::Data, true));
        self.check(&changes)?;
        self.check(&[
            (Control::Weights, draft.made.weights),
            // Without new examples, new weights are a restart under another name.
            (Control::Restart, draft.fresh_start.is_some() && !examples),
        ])?;
        self.judge_choices(&work.choices, &draft.choices)
    }

    pub(super) fn judge_choices(&self, old: &Choices, new: &Choices) -> Result<()> {
        self.check(&self.changed_choices(old, new))?;
        self.check(&[(Control::Play, old.speed != new.speed)])
    }

    /// The forbidden controls without which no series of edits leads from `start` to `work`.
    pub fn breaches(&self, start: &Work, work: &Work) -> Vec<Control> {
        use Control::*;
        if start.tab() != work.tab() {
            return [Boards, Data].into_iter().filter(|&one| self.forbids(one)).collect();
        }
        let runs = [&start.run, &work.run];
        let [was, is] = runs.map(|run| &run.learner.trainer);
        let (old, mut new) = (Design::of(was), Design::of(is));
        // An allowed edit may have brought these along, and then been reversed.
        if !self.forbids(Data) {
            new.output = old.output;
        }
        let keeps_shape = self.forbids(Data) && self.forbids(Layers);
        if !keeps_shape && !self.locked.contains(&Settings) {
            new.training.loss = old.training.loss;
        }
        let is_untrained = runs.iter().all(|run| run.step() == 0) && was.seed == is.seed;
        let is_held = keeps_shape && self.forbids(Restart) && self.forbids(Settings);
        let is_by_hand = is_held && is_untrained && old == new && was.network != is.network;
        let mut changes = self.changes(runs, [old, new]).to_vec();
        changes.extend(self.changed_choices(&start.choices, &work.choices));
        changes.push((Weights, work.made.weights || is_by_hand));
        changes.push((Restart, self.forbids(Data) && was.seed != is.seed));
        Control::such_that(&|one| self.forbids(one) && changes.contains(&(one, true)))
    }
}

impl Playground {
    pub(super) fn locks(&self) -> Locks {
        Locks::of(self.rules())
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
        refuse_if(self.locks().forbids(control))
    }
}
