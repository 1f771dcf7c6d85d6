//! A piece of work comes and goes whole, and nothing that the user made is lost on the way.

use super::draft::Draft;
use super::{Playground, PlaygroundError, Result, State, Workspace};
use crate::boards::Tab;
use crate::document::{Activity, Document, Made, Work};
use std::rc::Rc;

/// Whoever stores the work. A program has none, and replaces what it likes.
#[derive(Default)]
pub struct Keeper {
    is_present: bool,
}

impl Workspace {
    pub fn hides_later_edits(&self) -> bool {
        let now = &self.work.run;
        self.timeline.edits_after(now.step()).any(|later| !Rc::ptr_eq(&later.board, &now.board))
    }

    pub fn hides_made_examples(&self) -> bool {
        self.work.made.examples && self.hides_later_edits()
    }

    /// With every edit in it, even while rewound.
    fn latest(&self) -> Work {
        let last_edit = self.timeline.edits_after(self.work.run.step()).last();
        let run = last_edit.unwrap_or(&self.work.run).clone();
        Self { work: Work { run, ..self.work.clone() }, timeline: self.timeline.clone() }.saved()
    }
}

impl Playground {
    /// From now on, a command that would lose what the user made is refused until `note_kept`.
    pub fn guard_work(&mut self) {
        self.keeper.is_present = true;
    }

    pub(super) fn check_kept<'a>(&self, lost: impl Iterator<Item = &'a Workspace>) -> Result<()> {
        let tabs: Vec<Tab> = lost.map(|one| one.work.tab()).collect();
        if self.keeper.is_present && !tabs.is_empty() {
            return Err(PlaygroundError::WouldReplace { tabs }.into());
        }
        Ok(())
    }

    pub(super) fn check_nothing_lost(&self, draft: &Draft) -> Result<()> {
        let open = &self.state.open;
        let loses = open.work.made.examples && draft.replaces_examples
            || open.work.made.weights && draft.fresh_start.is_some()
            // An edit starts a new future, without what was drawn in the old one.
            || open.hides_made_examples();
        self.check_kept(loses.then_some(open).into_iter())
    }

    /// These boards alone, as a piece of work of their own.
    pub fn copy_of(&self, tabs: &[Tab]) -> Option<Document> {
        let chosen = self.state.all().filter(|one| tabs.contains(&one.work.tab()));
        let works: Vec<Work> = chosen.map(Workspace::latest).collect();
        Some(self.document_of(works.last()?.tab(), works))
    }

    /// These boards have a copy elsewhere, or the user does without.
    pub fn note_kept(&mut self, tabs: &[Tab]) {
        for one in self.state.all_mut().filter(|one| tabs.contains(&one.work.tab())) {
            one.work.made = Made::default();
        }
        self.changed();
    }

    /// Takes up another piece of work, untouched and with nothing to undo.
    pub fn open(&mut self, document: Document) -> Result<()> {
        let Document { works, tab, activity, draft, .. } = document;
        self.restore(State::of(works, tab))?;
        (self.activity, self.draft, self.history) = (activity, draft, Default::default());
        Ok(())
    }

    /// The open board alone, for someone else: the other boards may hold private data.
    /// Without its curves, it goes on to the same numbers and is much smaller.
    pub fn shared(&self, activity: Option<Activity>, with_curves: bool) -> Result<Document> {
        activity.iter().try_for_each(Activity::check)?;
        let mut work = self.state.open.saved();
        if !with_curves {
            (work.curve, work.pinned) = (None, Vec::new());
        }
        if activity.is_some() {
            // Training would meet the teacher's later edits, whatever is locked.
            work.ahead.clear();
            work.made = Made::default();
        }
        Ok(Document::new(work.tab(), vec![work], activity))
    }
}
