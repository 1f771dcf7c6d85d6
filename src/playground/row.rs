//! A query that is typed as a row of the board's own cells.

use super::{Command, Error, Playground, Result};
use crate::boards::{BoardError, BoardKindError, PadEdit, RowEdit};
use crate::data::Part;
use crate::table::GAP;

/// A row as it is saved, with NaN for its gaps.
pub fn with_gaps(row: &[Option<f64>]) -> Vec<f64> {
    row.iter().map(|cell| cell.unwrap_or(GAP)).collect()
}

impl Playground {
    /// A cell for each column, NaN for a gap. Until the user chooses a row, a typical one.
    pub fn query_cells(&self) -> Option<Vec<f64>> {
        let typed = with_gaps(self.choices().row.as_deref().unwrap_or_default());
        Some(self.board().source().with_cells()?.cells(self.query(), &typed))
    }

    pub(super) fn edit_row(&mut self, edit: RowEdit) -> Result<()> {
        let open = self.board().source().with_cells().zip(self.query_cells());
        let (board, cells) = open.ok_or(BoardError::from(BoardKindError::OtherBoard))?;
        let cells = board.edit_cells(cells, edit, &self.data);
        let cells = cells.ok_or_else(|| Error::bad_argument("there is no such row or column"))?;
        self.ask(Some(board.query_of(&cells)))?;
        let row = cells.iter().map(|&cell| (!cell.is_nan()).then_some(cell)).collect();
        self.adjust(|choices| choices.row = Some(row))
    }

    /// `run` is `apply` or `begin`.
    pub(super) fn propagate_row(
        &mut self,
        row: usize,
        run: fn(&mut Self, Command, Option<u32>) -> Result<()>,
    ) -> Result<()> {
        let is_text = self.data.text.is_some();
        let example = if is_text { self.take_token(row) } else { self.take_row(row) }?;
        let Some(example) = example else { return Ok(()) };
        self.apply(Command::Choose(example as u32), None)?;
        run(self, Command::Propagate, None)
    }

    /// Makes a row the query, and gives its example if it is for training.
    fn take_row(&mut self, row: usize) -> Result<Option<usize>> {
        self.edit_row(RowEdit::Take(row))?;
        let example = self.board().source().with_cells().and_then(|board| board.example_of(row));
        Ok(example.filter(|&at| self.data.parts.of(at) == Part::Train))
    }

    pub(super) fn query_held_out(&mut self) -> Result<()> {
        self.check_not_text()?;
        let Some(example) = self.next_held_out() else { return Ok(()) };
        let source = self.board().source();
        let command = match (source.with_cells(), source.with_pad()) {
            (Some(board), _) => Command::Row(RowEdit::Take(board.row_of(example))),
            (_, Some(_)) => Command::Pad(PadEdit::Take(example as usize)),
            _ => Command::Query(Some(self.data.raw_inputs.row(example as usize).to_vec())),
        };
        self.apply(command, None)
    }
}
