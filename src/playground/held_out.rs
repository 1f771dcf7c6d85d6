//! Where examples are added one by one, none that was learnt from is ever held out, and every class
//! keeps one to learn from. Examples only ever move towards training.

use super::Result;
use super::draft::Draft;
use crate::boards::Board;
use crate::data::{Dataset, Lot, Part, Task, fingerprints};
use std::collections::{BTreeMap, BTreeSet};

/// The rows that share each fingerprint.
struct Twins<'a> {
    data: &'a Dataset,
    prints: Vec<u32>,
    rows: BTreeMap<u32, Vec<usize>>,
}

impl<'a> Twins<'a> {
    fn of(data: &'a Dataset) -> Self {
        let mut rows: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let prints = fingerprints(data);
        prints
            .iter()
            .enumerate()
            .for_each(|(row, &print)| rows.entry(print).or_default().push(row));
        Self { data, prints, rows }
    }

    fn rows(&self, print: u32) -> &[usize] {
        self.rows.get(&print).map_or(&[], Vec::as_slice)
    }

    fn training(&self, print: u32) -> usize {
        self.rows(print).iter().filter(|&&row| self.data.parts.of(row) == Part::Train).count()
    }

    fn held_out(&self, print: u32) -> usize {
        self.rows(print).len() - self.training(print)
    }
}

impl Draft {
    /// To follow any edit of the board, which was `old_board` and had the examples `old`.
    pub fn settle_parts(&mut self, old_board: &Board, old: &Dataset) -> Result<()> {
        let Some(before) = self.run.board.source().lots() else { return Ok(()) };
        let (data, mut lots_now) = (self.data.clone(), before.clone());
        let now = Twins::of(&data);
        if self.fresh_start.is_none() {
            let old = Twins::of(old);
            self.retire(&old, &now, old_board.source().lots().map_or(0, |lots| lots.len()));
            self.keep_learnt_in_training(&old, &now, &mut lots_now);
        }
        give_each_class_an_example(&now, &mut lots_now);
        if lots_now == before {
            return Ok(());
        }
        let mut board = Board::clone(&self.run.board);
        for (row, &lot) in lots_now.iter().enumerate().filter(|&(row, &lot)| lot != before[row]) {
            board.set_lot(row, lot)?;
        }
        self.set_board(board).map(drop)
    }

    /// Remembers the examples that leave training, since the weights do.
    fn retire(&mut self, old: &Twins, now: &Twins, old_lots: usize) {
        if self.run.step() > 0 {
            let leaves = |(&print, rows): (&u32, &Vec<usize>)| {
                let trained = rows[0] < old_lots && old.training(print) > 0;
                (trained && now.training(print) == 0).then_some(print)
            };
            self.run.learner.retired.extend(old.rows.iter().filter_map(leaves));
        }
    }

    /// Twins that a ready set came with are different flowers or digits, and are left alone.
    fn keep_learnt_in_training(&self, old: &Twins, now: &Twins, lots: &mut [Lot]) {
        for (&print, rows) in &now.rows {
            let own = &rows[..rows.partition_point(|&row| row < lots.len())];
            let Some(&highest) = own.iter().max_by_key(|&&row| lots[row]) else { continue };
            let is_learnt = now.training(print) > 0 || self.run.learner.retired.contains(&print);
            let was_mixed = old.training(print) > 0 && old.held_out(print) > 0;
            let newly_held_out = now.held_out(print) > old.held_out(print);
            if rows.len() > old.rows(print).len() || newly_held_out && !was_mixed {
                // One lot for all keeps them together under any shares.
                let must_move = is_learnt && now.data.parts.of(highest) != Part::Train;
                let lot = if must_move { Lot::TRAINING } else { lots[highest] };
                own.iter().for_each(|&row| lots[row] = lot);
            }
        }
    }
}

fn give_each_class_an_example(twins: &Twins, lots: &mut [Lot]) {
    let data = twins.data;
    let class = |row: usize| if data.task == Task::Classes { data.class(row) } else { 0 };
    let training = data.parts.rows(Part::Train).iter().map(|&row| row as usize);
    let moved = (0..lots.len()).filter(|&row| lots[row] == Lot::TRAINING);
    let mut served: BTreeSet<usize> = training.chain(moved).map(class).collect();
    for row in 0..lots.len() {
        if served.insert(class(row)) {
            for &twin in twins.rows(twins.prints[row]) {
                lots.get_mut(twin).into_iter().for_each(|lot| *lot = Lot::TRAINING);
            }
        }
    }
}

#[cfg(test)]
mod tests;
