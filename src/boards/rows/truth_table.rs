//! Rows whose inputs count in binary, with bits for targets, can be edited as a truth table.

use super::{RowsBoard, RowsError, are_bits};
use crate::boards::{BoardError, Editable, Effect, Intent};
use crate::data::Task;
use crate::models::network::Network;
use serde::Deserialize;
use tsify::Tsify;

/// Ten inputs make 1,024 rows.
pub const MOST_BITS: usize = 10;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TruthTable {
    And,
    Or,
    Xor,
    Swap,
    HalfAdder,
    Majority,
    Parity,
    Adder,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum RowsEdit {
    Ready(TruthTable),
    /// Columns come and go on the right.
    Bits {
        inputs: usize,
        outputs: usize,
    },
    Flip {
        row: usize,
        output: usize,
    },
    /// Moves a row from training to test, or back.
    HoldOut(usize),
}

/// The highest bit first.
fn binary(number: usize, bits: usize) -> Vec<f64> {
    (0..bits).rev().map(|bit| (number >> bit & 1) as f64).collect()
}

impl From<TruthTable> for RowsBoard {
    fn from(table: TruthTable) -> Self {
        let (inputs, outputs, rule): (usize, usize, fn(usize) -> usize) = match table {
            TruthTable::And => (2, 1, |row| usize::from(row == 3)),
            TruthTable::Or => (2, 1, |row| usize::from(row > 0)),
            TruthTable::Xor => (2, 1, |row| row.count_ones() as usize % 2),
            TruthTable::Swap => (2, 2, |row| row % 2 * 2 + row / 2),
            TruthTable::HalfAdder => (2, 2, |row| row.count_ones() as usize),
            TruthTable::Majority => (3, 1, |row| usize::from(row.count_ones() > 1)),
            TruthTable::Parity => (3, 1, |row| row.count_ones() as usize % 2),
            TruthTable::Adder => (4, 3, |row| row / 4 + row % 4),
        };
        Self::tabulate(inputs, outputs, |row| binary(rule(row), outputs))
    }
}

impl Editable for RowsBoard {
    type Edit = RowsEdit;

    fn edit(&mut self, edit: RowsEdit, _: &Network) -> Result<Effect, BoardError> {
        match edit {
            RowsEdit::Ready(table) => {
                *self = table.into();
                return Ok(Effect::Restart);
            }
            RowsEdit::Bits { inputs, outputs } => self.resize(inputs, outputs)?,
            RowsEdit::Flip { row, output } => {
                let [_, outputs] = self.bits().ok_or(RowsError::NotTruthTable)?;
                let bit = self.targets.cell_mut(row, output).ok_or(RowsError::NoSuchTableRow)?;
                *bit = 1.0 - *bit;
                if outputs > 1 {
                    self.task = Task::Bits;
                }
                return Ok(Effect::CarryOn);
            }
            RowsEdit::HoldOut(row) => match self.held_out.binary_search(&row) {
                Ok(at) => drop(self.held_out.remove(at)),
                Err(at) => self.held_out.insert(at, row),
            },
        }
        Ok(Effect::NewWeights)
    }

    fn intent(edit: &RowsEdit) -> Intent {
        use RowsEdit::*;
        match edit {
            Ready(_) => Intent::Replace,
            HoldOut(_) => Intent::Set,
            _ => Intent::Make,
        }
    }
}

impl RowsBoard {
    fn tabulate(inputs: usize, outputs: usize, target: impl Fn(usize) -> Vec<f64>) -> Self {
        Self {
            inputs: (0..1 << inputs).map(|row| binary(row, inputs)).collect(),
            targets: (0..1 << inputs).map(target).collect(),
            // A single bit is two classes, and so gets a confusion matrix.
            task: if outputs == 1 { Task::Classes } else { Task::Bits },
            shape: None,
            held_out: Vec::new(),
        }
    }

    /// The numbers of input and output bits, if the rows are a truth table.
    pub fn bits(&self) -> Option<[usize; 2]> {
        let [inputs, outputs] = [self.inputs.width(), self.targets.width()];
        let is_table = inputs.max(outputs) <= MOST_BITS
            && self.inputs.count() == 1 << inputs
            && self.inputs.rows().enumerate().all(|(row, bits)| bits == binary(row, inputs))
            && are_bits(&self.targets);
        is_table.then_some([inputs, outputs])
    }

    /// A new input leaves the targets as they were; without an input, the rows where it was 0 stay.
    fn resize(&mut self, inputs: usize, outputs: usize) -> Result<(), RowsError> {
        let [old_inputs, _] = self.bits().ok_or(RowsError::NotTruthTable)?;
        if ![inputs, outputs].iter().all(|count| (1..=MOST_BITS).contains(count)) {
            return Err(RowsError::BitCount { most: MOST_BITS });
        }
        let old_row = |row: usize| row << old_inputs >> inputs;
        let target = |row| {
            let mut target = self.targets.rows().nth(old_row(row)).unwrap_or_default().to_vec();
            target.resize(outputs, 0.0);
            target
        };
        let held_out = (0..1 << inputs).filter(|&row| self.held_out.contains(&old_row(row)));
        *self = Self { held_out: held_out.collect(), ..Self::tabulate(inputs, outputs, target) };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::ExampleSource;
    use crate::data::{NumberRows, Part};
    use crate::models::network::Pass;
    use crate::models::network::Scoring;

    #[test]
    fn bits_come_and_go_without_changing_the_function() {
        let mut board = RowsBoard::from(TruthTable::Xor);
        board.edit_alone(RowsEdit::HoldOut(1)).unwrap();
        let before = board.clone();
        board.edit_alone(RowsEdit::Bits { inputs: 3, outputs: 2 }).unwrap();
        board.edit_alone(RowsEdit::Flip { row: 4, output: 1 }).unwrap();
        assert_eq!(board.inputs.values()[12..18], [1.0, 0.0, 0.0, 1.0, 0.0, 1.0]);
        assert_eq!(board.targets.values()[8..12], [1.0, 1.0, 1.0, 0.0]);
        assert_eq!(board.dataset(0).unwrap().parts.rows(Part::Test), [2, 3]);
        board.edit_alone(RowsEdit::Bits { inputs: 2, outputs: 1 }).unwrap();
        assert_eq!(board, before);
    }

    #[test]
    fn impossible_edits_are_refused() {
        let mut board = RowsBoard::default();
        let too_many = board.edit_alone(RowsEdit::Bits { inputs: 64, outputs: 1 });
        assert_eq!(too_many.err(), Some(RowsError::BitCount { most: 10 }.into()));
        assert!(board.edit_alone(RowsEdit::Flip { row: 4, output: 0 }).is_err());
        board.edit_alone(RowsEdit::HoldOut(4)).unwrap();
        assert!(board.dataset(0).is_err());
        let mut numbers = RowsBoard { inputs: NumberRows::flat(vec![0.5; 8], 2), ..board };
        let flipped = numbers.edit_alone(RowsEdit::Flip { row: 0, output: 0 });
        assert_eq!(flipped.err(), Some(RowsError::NotTruthTable.into()));
    }

    #[test]
    fn the_first_network_learns_each_ready_table() {
        use TruthTable::*;
        assert_eq!(RowsBoard::from(Adder).targets.rows().nth(0b11_10).unwrap(), [1.0, 0.0, 1.0]);
        for table in [And, Or, Xor, Swap, HalfAdder, Majority, Parity, Adder] {
            let board = RowsBoard::from(table);
            let data = board.dataset(0).unwrap();
            let mut trainer = board.trainer(&data, 1).unwrap();
            trainer.step(&data, &mut Pass::default(), 20_000).unwrap();
            let score = Scoring::new(&trainer.network, &data, trainer.training.loss).score(
                &data,
                data.parts.rows(Part::Train),
                0.5,
            );
            assert_eq!(score.unwrap().correct, Some(data.len()), "{table:?}");
        }
    }
}
