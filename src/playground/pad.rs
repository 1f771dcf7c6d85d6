//! The Images board's pad. It is undone and saved like any edit, but lives outside the run:
//! drawing leaves training alone, and Rewind shows what earlier weights made of the same drawing.

use super::undo::Gesture;
use super::{Command, Phase, Playground, Result};
use crate::boards::images::{ImagesBoard, ImagesEdit, Pad, PadEdit};
use crate::boards::{Board, BoardEdit, BoardError, BoardKindError};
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
        if let Some(first) = edits.first() {
            self.check_unlocked(&Command::Board(BoardEdit::Images(first.clone())))?;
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

    pub(super) fn clear_pad(&mut self) {
        self.state.open.work.pad = None;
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
