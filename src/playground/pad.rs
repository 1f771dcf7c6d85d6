//! The Images board's pad. It is undone and saved like any edit, but lives outside the run:
//! drawing leaves training alone, and Rewind shows what earlier weights made of the same drawing.

use super::undo::Gesture;
use super::{Command, Phase, Playground, Result};
use crate::boards::images::{ImagesBoard, ImagesEdit, Pad, PadEdit};
use crate::boards::rows::check_rows;
use crate::boards::{Board, BoardEdit, BoardError, BoardKindError};
use crate::data::pixels::{GreyImage, PadPoint, pixels_along};
use crate::models::network::{Link, Parameter};
use std::rc::Rc;

impl Playground {
    pub fn images(&self) -> Option<&ImagesBoard> {
        if let Board::Images(board) = self.board() { Some(board) } else { None }
    }

    pub fn pad(&self) -> Pad {
        let alone = self.images().and_then(|board| board.alone.as_ref());
        alone.or(self.work().pad.as_deref()).cloned().unwrap_or_default()
    }

    pub(super) fn edit_pad(&mut self, gesture: Gesture, edit: PadEdit) -> Result<()> {
        let board = self.images().ok_or(BoardError::from(BoardKindError::OtherBoard))?;
        let (before, data_revision) = (self.pad(), self.data_revision);
        let mut pad = before.clone();
        let edits = pad.edit(edit, board).map_err(BoardError::from)?;
        if !edits.is_empty() {
            let mut edits = edits.into_iter().map(BoardEdit::Images);
            self.edit(gesture, |draft| edits.try_for_each(|edit| draft.edit_board(edit)))?;
        }
        if self.data_revision == data_revision && pad != before {
            self.remember(gesture);
        }
        self.state.open.work.pad = Some(Rc::new(pad));
        self.read_pad();
        // An image that trains alone is the next example, and waits for Propagate.
        if self.images().is_some_and(|board| board.alone.is_none()) {
            self.phase = Phase::Probing;
        }
        Ok(())
    }

    pub(super) fn edit_images(&mut self, gesture: Gesture, edit: ImagesEdit) -> Result<()> {
        let is_new_set = matches!(edit, ImagesEdit::Ready(_));
        self.edit(gesture, |draft| draft.edit_board(BoardEdit::Images(edit)))?;
        if is_new_set {
            self.clear_pad();
        } else {
            self.read_pad();
        }
        Ok(())
    }

    /// A query from elsewhere, such as a cell of the confusion matrix, goes on the pad.
    pub(super) fn ask_on_pad(&mut self, gesture: Gesture, raw: Vec<f64>) -> Result<()> {
        let inputs = &self.data.raw_inputs;
        check_rows(std::slice::from_ref(&raw), inputs.columns(), "query")?;
        let row = (0..inputs.rows()).find(|&row| inputs.row(row) == raw);
        let put = || PadEdit::Put(GreyImage::from_values(&raw).into());
        self.edit_pad(gesture, row.map_or_else(put, PadEdit::Take))
    }

    /// Sets a first-layer neuron's weights along a path on the pad, or with no path, all of them.
    /// Cut links stay cut.
    pub fn paint_weights(
        &mut self,
        neuron: usize,
        path: Option<&[PadPoint]>,
        value: f32,
        gesture: u32,
    ) -> Result<()> {
        let side = self.images().ok_or(BoardError::from(BoardKindError::OtherBoard))?.side;
        let all = || (0..side * side).collect();
        for pixel in path.map_or_else(all, |path| pixels_along(path, side)) {
            let parameter = Parameter { layer: 0, neuron, input: Some(pixel) };
            if self.network().link(parameter)? != Link::Cut {
                self.apply(Command::SetParameter { parameter, value }, Some(gesture))?;
            }
        }
        Ok(())
    }

    pub(super) fn clear_pad(&mut self) {
        (self.state.open.work.pad, self.phase) = (None, Phase::Ready);
        self.read_pad();
    }

    /// Makes the pad, as the board prepares it, the query.
    fn read_pad(&mut self) {
        let drawing = self.pad().drawing;
        let board = self.images().filter(|board| board.side == 2 || !drawing.is_blank());
        self.state.open.work.choices.query = board.map(|board| board.read(&drawing));
        self.changed();
    }
}

#[cfg(test)]
mod tests;
