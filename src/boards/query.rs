//! Boards where the user makes the query in the board's own terms, and not as the models read it.

use super::{BoardEdit, BoardError, Pad, PadEdit, RowEdit};
use crate::data::pixels::PadPoint;
use crate::data::{Dataset, Name};

/// The query is drawn on a pad.
pub trait WithPad {
    /// The pad, while it is all that trains. The board then keeps it, so that it rewinds.
    fn pad_in_training(&self) -> Option<&Pad>;

    /// Returns what must also happen to the board.
    fn edit_pad(&self, pad: &mut Pad, edit: PadEdit) -> Result<Vec<BoardEdit>, BoardError>;

    fn clears_pad(&self, edit: &BoardEdit) -> bool;

    /// Nothing, for a blank pad.
    fn query_of(&self, pad: &Pad) -> Option<Vec<f64>>;

    /// Whether the drawing may be a scribble, which its preparation makes look tidier than it is.
    fn hides_tangle(&self, pad: &Pad) -> bool;

    /// The edit that puts this query on the pad.
    fn showing(&self, query: &[f64], data: &Dataset) -> PadEdit;

    /// The network's inputs that lie under a path on the pad.
    fn inputs_along(&self, path: &[PadPoint]) -> Vec<usize>;
}

/// The query is typed as a row, with a cell for each column and NaN for a gap.
pub trait WithCells {
    fn query_of(&self, cells: &[f64]) -> Vec<f64>;

    /// The row behind the query: `typed`, if the query still comes from it. With no query, a
    /// typical row.
    fn cells(&self, query: Option<&[f64]>, typed: &[f64]) -> Vec<f64>;

    /// Nothing, if there is no such row or column.
    fn edit_cells(&self, cells: Vec<f64>, edit: RowEdit, data: &Dataset) -> Option<Vec<f64>>;

    /// The values that the board's recipe starts from, for this row.
    fn source_values(&self, cells: &[f64]) -> Vec<f64>;

    fn cells_of_example(&self, example: usize) -> Vec<f64>;

    /// The row that an example comes from, and the reverse.
    fn row_of(&self, example: u32) -> usize;
    fn example_of(&self, row: usize) -> Option<usize>;

    /// From a column of names that the models do not read.
    fn name_of(&self, row: usize) -> Option<Name>;
}
