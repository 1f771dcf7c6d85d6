//! The checkpoints of a run. Any step is reached by replaying from the one before it.

use crate::boards::Shared;
use crate::document::{Ahead, Run};
use std::rc::Rc;

const MOST_BYTES: usize = 48 << 20;
const MOST_CHECKPOINTS: usize = Ahead::MOST;

struct Checkpoint {
    run: Run,
    /// Replay cannot produce an edit, so thinning never drops one.
    is_edit: bool,
    held: usize,
    /// What counts against the cap. An edit counts as a document would write it, so that work saved
    /// while rewound stays small enough to open.
    bytes: usize,
}

/// In order of steps. It always starts with an edit.
#[derive(Clone, Default)]
pub struct Timeline {
    checkpoints: Vec<Rc<Checkpoint>>,
    bytes: usize,
    last_step: u64,
}

impl Timeline {
    /// A loaded run and its later edits, none of which may be let go.
    pub fn of(edits: impl Iterator<Item = Run>) -> Self {
        let mut timeline = Self::default();
        for run in edits {
            timeline.last_step = run.step();
            timeline.insert(&run, true);
        }
        timeline
    }

    pub fn first_step(&self) -> u64 {
        self.checkpoints[0].run.step()
    }

    pub fn last_step(&self) -> u64 {
        self.last_step
    }

    /// WebAssembly's memory is slow to grow, however little. This grows it once for all the
    /// checkpoints to come, rather than once for each.
    pub fn make_room(&self) {
        let mut room = Vec::<u8>::new();
        let _ = room.try_reserve(MOST_BYTES.saturating_sub(self.bytes));
        std::hint::black_box(room);
    }

    /// An edit starts a new future.
    pub fn edited(&mut self, run: &Run) {
        let kept = self.checkpoints.partition_point(|point| point.run.step() < run.step());
        self.bytes -= self.checkpoints.drain(kept..).map(|point| point.bytes).sum::<usize>();
        self.last_step = run.step();
        self.insert(run, true);
        self.thin(run.step());
    }

    /// Notes that training got here, with a checkpoint if the last is `spacing` steps behind.
    pub fn reached(&mut self, run: &Run, spacing: u64) {
        self.last_step = self.last_step.max(run.step());
        if run.step() - self.at_or_before(run.step()).step() >= spacing.max(1) {
            self.insert(run, false);
            self.thin(run.step());
        }
    }

    pub fn at_or_before(&self, step: u64) -> &Run {
        &self.checkpoints[self.count_up_to(step).max(1) - 1].run
    }

    pub fn edits_after(&self, step: u64) -> impl Iterator<Item = &Run> {
        let later = &self.checkpoints[self.count_up_to(step)..];
        later.iter().filter(|point| point.is_edit).map(|point| &point.run)
    }

    pub fn ahead_of(&self, now: &Run) -> Vec<Ahead> {
        let mut last_board = &now.board;
        let mut ahead = Vec::new();
        for run in self.edits_after(now.step()) {
            let board = (!Rc::ptr_eq(last_board, &run.board)).then(|| run.board.clone());
            ahead.push(Ahead { board, learner: run.learner.clone() });
            last_board = &run.board;
        }
        ahead
    }

    /// This timeline's share of the checkpoints that it has in common with its copies.
    pub fn shared_bytes(&self) -> usize {
        self.checkpoints.iter().map(|point| Shared::Split.count(point, point.held)).sum()
    }

    fn count_up_to(&self, step: u64) -> usize {
        self.checkpoints.partition_point(|point| point.run.step() <= step)
    }

    fn insert(&mut self, run: &Run, is_edit: bool) {
        let at = self.count_up_to(run.step());
        let before = self.checkpoints[..at].last();
        let new_board = before.is_some_and(|before| !Rc::ptr_eq(&before.run.board, &run.board));
        let count = |shared| {
            run.learner.bytes(shared) + if new_board { run.board.source().bytes(shared) } else { 0 }
        };
        let held = count(Shared::Split);
        let bytes = if is_edit { count(Shared::Repeated) } else { held };
        self.checkpoints.insert(at, Rc::new(Checkpoint { run: run.clone(), is_edit, held, bytes }));
        self.bytes += bytes;
    }

    fn is_over(&self, share: f64) -> bool {
        self.bytes as f64 > share * MOST_BYTES as f64
            || self.checkpoints.len() as f64 > share * MOST_CHECKPOINTS as f64
    }

    /// When the room is full, spreads the checkpoints evenly at half their number. If edits alone
    /// fill it, the oldest part of the run is let go.
    fn thin(&mut self, now: u64) {
        if !self.is_over(1.0) {
            return;
        }
        let spacing = 2 * (self.last_step - self.first_step()) / self.checkpoints.len() as u64;
        let mut last_kept = 0;
        self.checkpoints.retain(|point| {
            let keep = point.is_edit || point.run.step() - last_kept > spacing;
            last_kept = if keep { point.run.step() } else { last_kept };
            keep
        });
        self.bytes = self.checkpoints.iter().map(|point| point.bytes).sum();
        while self.is_over(0.75) && self.count_up_to(now) > 1 {
            self.bytes -= self.checkpoints.remove(0).bytes;
        }
        let first = &self.checkpoints[0];
        self.checkpoints[0] =
            Rc::new(Checkpoint { run: first.run.clone(), is_edit: true, ..**first });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playground::Playground;

    #[test]
    fn an_endless_run_stays_under_the_cap_and_keeps_its_edits() {
        let mut run = Playground::first().unwrap().work().run.clone();
        let mut timeline = Timeline::default();
        for slice in 0..100_000 {
            run.learner.trainer.progress.step = slice * 1_000;
            if slice % 10_000 == 0 { timeline.edited(&run) } else { timeline.reached(&run, 1) }
        }
        assert!(!timeline.is_over(1.0));
        assert_eq!((timeline.first_step(), timeline.edits_after(0).count()), (0, 9));
        let steps: Vec<u64> = timeline.checkpoints.iter().map(|point| point.run.step()).collect();
        assert!(steps.windows(2).all(|pair| pair[1] - pair[0] < timeline.last_step() / 1_000));
    }

    #[test]
    fn edits_that_share_memory_still_make_a_document_that_opens() {
        use crate::boards::Board;
        use crate::boards::table::{TableBoard, TableSource};
        use crate::table::{Column, Table};

        let cells = (0..250_000).map(f64::from).collect();
        let column = Column { name: "x".into(), labels: None, cells };
        let table = Rc::new(Table::new(vec![column; 2]).unwrap());
        let board = Board::Table(TableBoard::new(TableSource::File { name: "".into(), table }));
        let mut run = Playground::first().unwrap().work().run.clone();
        let mut timeline = Timeline::default();
        for step in 0..100 {
            (run.board, run.learner.trainer.progress.step) = (Rc::new(board.clone()), step);
            timeline.edited(&run);
        }
        // Each later edit would repeat the table's 4 MB.
        assert!((8..=12).contains(&timeline.ahead_of(timeline.at_or_before(0)).len()));
    }
}
