//! The work on each board, with its past.

use super::Result;
use super::timeline::Timeline;
use crate::boards::{Board, BoardKind, Tab};
use crate::document::{Learner, Run, Work};
use std::rc::Rc;

/// Every class starts from the same weights, and so sees the same numbers.
const FIRST_SEED: u32 = 1;

/// What undo brings back.
#[derive(Clone)]
pub(super) struct State {
    pub open: Workspace,
    pub others: Vec<Rc<Workspace>>,
}

#[derive(Clone)]
pub(super) struct Workspace {
    pub work: Work,
    pub timeline: Timeline,
}

impl Workspace {
    pub fn start(kind: BoardKind) -> Result<Self> {
        let board = Board::new(kind);
        let data = board.source().dataset(0)?;
        let trainer = board.source().trainer(&data, FIRST_SEED)?;
        let suggested = board.source().suggestions(&data);
        let mut work = Work::new(Run { board: Rc::new(board), learner: Learner::new(trainer) });
        work.choices.speed = suggested.speed;
        work.choices.neighbours.scaled = suggested.scaled_neighbours;
        work.choices.neighbours.k = suggested.k;
        Ok(work.into())
    }

    pub fn saved(&self) -> Work {
        let mut work = Work { ahead: self.timeline.ahead_of(&self.work.run), ..self.work.clone() };
        if let Some(curve) = &mut work.curve {
            curve.cut(work.run.step() + 1);
        }
        work
    }
}

impl From<Work> for Workspace {
    fn from(mut work: Work) -> Self {
        let timeline = Timeline::of([work.run.clone()].into_iter().chain(work.runs_ahead()));
        work.ahead.clear();
        Self { work, timeline }
    }
}

impl State {
    pub fn of(mut works: Vec<Work>, tab: Tab) -> Self {
        let open = works.iter().position(|work| work.tab() == tab);
        let open = works.remove(open.expect("a checked document has its open board"));
        let others = works.into_iter().map(|work| Rc::new(work.into())).collect();
        Self { open: open.into(), others }
    }

    pub fn all(&self) -> impl Iterator<Item = &Workspace> {
        self.others.iter().map(Rc::as_ref).chain([&self.open])
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Workspace> {
        self.others.iter_mut().map(Rc::make_mut).chain([&mut self.open])
    }
}
