//! Work that a lesson holds. In a document, a board or a network that comes again is written once.

use super::*;
use crate::boards::{Board, Pad};
use crate::data::Retired;
use crate::document::{Choices, Document, Learner, Made, PinnedRun, Run, Work, WorkError, damaged};
use crate::metrics::Curve;
use crate::models::network::{Network, Trainer};
use crate::table::prepare::TablePlan;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The parts of a `Work`, without the edits that lie ahead of a rewind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    board: Bulk<Board>,
    /// Where the board is an earlier table, prepared in another way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plan: Option<TablePlan>,
    trainer: Bulk<Trainer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Bulk<Network>>,
    #[serde(default, skip_serializing_if = "Retired::is_empty")]
    retired: Retired,
    choices: Choices,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pad: Option<Rc<Pad>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    curve: Option<Curve>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pinned: Vec<Rc<PinnedRun>>,
    #[serde(default, skip_serializing_if = "Made::is_nothing")]
    made: Made,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Bulk<T> {
    Is(Rc<T>),
    /// Only in a document's text: the rank of an earlier one of its kind, the open board's first.
    As(usize),
}

fn is_same<T: PartialEq>(one: &Rc<T>, other: &Rc<T>) -> bool {
    Rc::ptr_eq(one, other) || one == other
}

impl<T: PartialEq> PartialEq for Bulk<T> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Is(one), Self::Is(other)) => is_same(one, other),
            (Self::As(one), Self::As(other)) => one == other,
            _ => false,
        }
    }
}

impl<T: PartialEq> Bulk<T> {
    fn get(&self) -> &Rc<T> {
        let Self::Is(value) = self else { unreachable!("the gate has unpacked it") };
        value
    }

    fn pack(&mut self, earlier: &mut Vec<Rc<T>>) {
        match earlier.iter().position(|one| is_same(one, self.get())) {
            Some(rank) => *self = Self::As(rank),
            None => earlier.push(self.get().clone()),
        }
    }

    fn unpack(&mut self, earlier: &mut Vec<Rc<T>>) -> Option<()> {
        match *self {
            Self::As(rank) => *self = Self::Is(earlier.get(rank)?.clone()),
            Self::Is(ref value) => earlier.push(value.clone()),
        }
        Some(())
    }
}

/// What a document has written so far.
struct Earlier {
    boards: Vec<Rc<Board>>,
    trainers: Vec<Rc<Trainer>>,
    starts: Vec<Rc<Network>>,
}

impl From<&Work> for Earlier {
    fn from(Work { run: Run { board, learner }, .. }: &Work) -> Self {
        let (trainers, starts) = (vec![learner.trainer.clone().into()], learner.start.iter());
        Self { boards: vec![board.clone()], trainers, starts: starts.cloned().collect() }
    }
}

impl Snapshot {
    pub fn of(work: &Work) -> Self {
        let Work { curve, pinned, made, .. } = work;
        let mut curve = curve.clone();
        curve.iter_mut().for_each(|curve| curve.cut(work.run.step() + 1));
        Self { curve, pinned: pinned.clone(), made: *made, ..Self::bare(work) }
    }

    /// With no curve, and as no one's own.
    pub fn bare(Work { run: Run { board, learner }, choices, pad, .. }: &Work) -> Self {
        Self {
            board: Bulk::Is(board.clone()),
            plan: None,
            trainer: Bulk::Is(learner.trainer.clone().into()),
            start: learner.start.clone().map(Bulk::Is),
            retired: learner.retired.clone(),
            choices: choices.clone(),
            pad: pad.clone(),
            curve: None,
            pinned: Vec::new(),
            made: Made::default(),
        }
    }

    pub fn work(&self) -> Work {
        let Self { retired, choices, pad, curve, pinned, made, .. } = self.clone();
        let start = self.start.as_ref().map(|start| start.get().clone());
        let learner = Learner { trainer: self.trainer().clone(), start, retired };
        let run = Run { board: self.board().clone(), learner };
        Work { choices, pad, curve, pinned, made, ..Work::new(run) }
    }

    pub fn board(&self) -> &Rc<Board> {
        self.board.get()
    }

    pub fn trainer(&self) -> &Trainer {
        self.trainer.get()
    }

    /// Whether a pupil would find the same thing in both.
    pub fn shows(&self, work: &Work) -> bool {
        *self.trainer() == work.run.learner.trainer
            && (&self.choices, &self.pad) == (&work.choices, &work.pad)
            && is_same(self.board(), &work.run.board)
    }

    pub(super) fn drop_curves(&mut self) {
        (self.curve, self.pinned) = Default::default();
    }

    pub(super) fn is_whole(&self) -> bool {
        matches!((&self.board, &self.trainer), (Bulk::Is(_), Bulk::Is(_)))
            && !matches!(self.start, Some(Bulk::As(_)))
    }

    fn pack(&mut self, earlier: &mut Earlier) {
        if let Board::Table(table) = &*self.board().clone()
            && let Some((rank, first)) =
                earlier.boards.iter().enumerate().find_map(|(rank, one)| match &**one {
                    Board::Table(one) if one.source() == table.source() => Some((rank, one)),
                    _ => None,
                })
        {
            self.plan = (first.plan() != table.plan()).then(|| table.plan().clone());
            self.board = Bulk::As(rank);
        } else {
            self.board.pack(&mut earlier.boards);
        }
        self.trainer.pack(&mut earlier.trainers);
        self.start.iter_mut().for_each(|start| start.pack(&mut earlier.starts));
    }

    fn unpack(&mut self, earlier: &mut Earlier) -> Option<()> {
        self.board.unpack(&mut earlier.boards)?;
        if let Some(plan) = self.plan.take() {
            let Board::Table(table) = &**self.board() else { return None };
            self.board = Bulk::Is(Board::Table(table.with_plan(plan)).into());
        }
        self.trainer.unpack(&mut earlier.trainers)?;
        self.start.iter_mut().try_for_each(|start| start.unpack(&mut earlier.starts))
    }
}

impl Document {
    /// In the order in which they are written.
    pub(in crate::document) fn snapshots(&mut self) -> Vec<&mut Snapshot> {
        fn starts(lesson: &mut Rc<Lesson>) -> impl Iterator<Item = &mut Snapshot> {
            Rc::make_mut(lesson)
                .steps
                .iter_mut()
                .flat_map(|step| step.start.as_mut()?.work.as_mut())
        }
        let mut all = Vec::new();
        if let Some(Progress { written, steps, .. }) = self.lesson.as_mut().map(Rc::make_mut) {
            all.extend(written.iter_mut().flat_map(starts));
            for StepProgress { work, proof, asked, .. } in steps {
                all.extend([work, proof, asked].into_iter().flatten());
            }
        }
        all.extend(self.lesson_draft.iter_mut().flat_map(starts));
        all
    }

    /// Fit only to be written out. `open` is the work of its open board.
    pub fn packed(mut self, open: &Work) -> Self {
        let mut earlier = None;
        for snapshot in self.snapshots() {
            snapshot.pack(earlier.get_or_insert_with(|| open.into()));
        }
        self
    }

    pub(in crate::document) fn unpack(&mut self) -> Result<(), WorkError> {
        let mut earlier = Earlier::from(self.open_work());
        let snapshots = self.snapshots();
        // A start, the work, its proof, that of the answer, and the start in a draft.
        within("lesson: its works", snapshots.len(), 0..=5 * MOST_STEPS).map_err(damaged)?;
        snapshots.into_iter().try_for_each(|snapshot| {
            let missing = || damaged("a step's work refers to a part that is not there");
            snapshot.unpack(&mut earlier).ok_or_else(missing)?;
            snapshot.work().check()
        })
    }
}
