//! A piece of work comes and goes whole, and nothing that the user made is lost on the way.

use super::draft::Draft;
use super::taking::Taking;
use super::{Error, Playground, PlaygroundError, Result, State, Workspace};
use crate::boards::{Board, Tab};
use crate::document::{Activity, BEFORE_BOARD, Document, Made, Progress, Signature, Work};
use crate::json::later::Lists;
use std::rc::{Rc, Weak};

/// Whoever stores the work. A program has none, and replaces what it likes.
#[derive(Default)]
pub struct Keeper {
    pub is_present: bool,
    /// For each tab, what it was last given the text of.
    boards: [Weak<Board>; Tab::ALL.len()],
    others: [Weak<Workspace>; Tab::ALL.len()],
    /// The same for the lessons, which lie around the boards.
    frame: Option<Document>,
    /// The same for the open board, which most changes of view leave as it was.
    open: Option<Work>,
    /// What the last pieces still lack.
    lists: Lists,
}

/// Whether `now` is not the one that `given` points to, which it does from here on.
fn is_new<T>(given: &mut Weak<T>, now: Option<&Rc<T>>) -> bool {
    let before = std::mem::replace(given, now.map(Rc::downgrade).unwrap_or_default());
    now.is_none() || !before.ptr_eq(given)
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

    /// The text of `save`, always in as many pieces. One that is the same as last time may be left out.
    pub fn saved_pieces(&mut self) -> Vec<Option<String>> {
        let frame = self.document_of(self.work().tab(), Vec::new()).packed(self.work());
        let is_same = self.keeper.frame.replace(frame.clone()).is_some_and(|last| last == frame);
        let [head, tail] = if is_same { [None, None] } else { frame.json_around_works().map(Some) };
        let (mut pieces, mut comma) = (vec![head], "");
        let (State { open, others }, keeper) = (&self.state, &mut self.keeper);
        for tab in Tab::ALL {
            let other = others.iter().find(|other| other.work.tab() == tab);
            let one = other.map(Rc::as_ref).or((open.work.tab() == tab).then_some(open));
            let board = one.map(|one| &one.work.run.board);
            let board_is_new = is_new(&mut keeper.boards[tab as usize], board);
            let mut rest_is_new = is_new(&mut keeper.others[tab as usize], other);
            if other.is_none() && one.is_some() {
                let before = keeper.open.replace(open.saved());
                rest_is_new = before != keeper.open;
            }
            pieces.extend(match one {
                Some(one) => [
                    Some(format!("{}{BEFORE_BOARD}", std::mem::replace(&mut comma, ","))),
                    board_is_new.then(|| one.work.run.board.to_json()),
                    rest_is_new.then(|| one.saved().json_after_board()),
                ],
                None => [(); 3].map(|()| Some(String::new())),
            });
        }
        pieces.push(tail);
        pieces
    }

    /// The same with gaps for the long lists, which `more_of_saved_pieces` then gives in order.
    pub fn saved_pieces_with_gaps(&mut self) -> Vec<Option<String>> {
        let pieces;
        (pieces, self.keeper.lists) = Lists::leave_out(&mut || self.saved_pieces());
        pieces
    }

    pub fn more_of_saved_pieces(&mut self) -> String {
        self.keeper.lists.next_slice()
    }

    /// These boards alone, as a piece of work of their own.
    pub fn copy_of(&self, tabs: &[Tab]) -> Result<Self> {
        let chosen = self.state.all().filter(|one| tabs.contains(&one.work.tab()));
        let works: Vec<Work> = chosen.map(Workspace::latest).collect();
        let last =
            works.last().ok_or(Error::bad_argument("none of these boards has been opened"))?;
        Self::of(self.document_of(last.tab(), works))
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
        let Document { works, tab, lesson, lesson_draft, signature, .. } = document;
        self.restore(State::of(works, tab))?;
        (self.taking, self.draft) = (lesson.map(Taking::of), lesson_draft);
        self.signature = signature;
        (self.earlier_draft, self.history, self.keeper.frame, self.keeper.open) =
            Default::default();
        (self.live, self.shares_photos) = (None, false);
        Ok(())
    }

    /// Takes the place of `other` on screen, where no answer about that one may pass for current.
    pub fn follow(&mut self, other: &Self) {
        self.revision = other.revision.wrapping_add(1);
        self.data_revision = other.data_revision.wrapping_add(1);
        self.edit_revision = other.edit_revision.wrapping_add(1);
    }

    /// For someone else: the handout of the lesson that is being written, or else the open board
    /// with the progress of any lesson under way. The other boards may hold private data.
    /// Without its curves, it goes on to the same numbers and is much smaller.
    pub fn shared(&self, activity: Option<Activity>, with_curves: bool) -> Result<Document> {
        let mut work = self.state.open.saved();
        let progress = match (activity, &self.draft) {
            (Some(activity), _) => {
                // Training would meet the teacher's later edits, whatever is locked.
                (work.ahead, work.made) = Default::default();
                Some(activity.into_progress(&work)?)
            }
            (None, Some(draft)) => {
                work =
                    draft.saved_start(0).expect("a written lesson starts from saved work").work();
                Some(Progress::of_written(draft.clone()))
            }
            (None, None) => self.progress().map(|progress| Progress::clone(progress)),
        };
        Ok(self.outgoing(work, progress, with_curves))
    }

    /// The open board with the pupil's progress, also where a teacher tries a draft as a pupil.
    pub fn handed_in(&self, signature: Signature, with_curves: bool) -> Result<Document> {
        signature.check()?;
        let progress = self.progress().map(|progress| Progress::clone(progress));
        let mut document = self.outgoing(self.state.open.saved(), progress, with_curves);
        document.signature = Some(signature);
        Ok(document)
    }

    /// Every link, page, package and hand-in is made here, so this alone decides what stays behind.
    fn outgoing(&self, mut work: Work, progress: Option<Progress>, with_curves: bool) -> Document {
        if !with_curves {
            (work.curve, work.pinned) = (None, Vec::new());
        }
        let mut document = Document::new(work.tab(), vec![work]);
        document.lesson = progress.map(|progress| progress.shared(with_curves).into());
        if !self.shares_photos {
            document.withhold_photos();
        }
        document
    }
}
