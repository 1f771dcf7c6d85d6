//! A query that is drawn on a pad. It is undone and saved like any edit, but lives outside the run:
//! drawing leaves training alone, and Rewind shows what earlier weights made of the same drawing.

use super::undo::Gesture;
use super::{Phase, Playground, Result};
use crate::boards::{BoardEdit, BoardError, BoardKindError, Pad, PadEdit, WithPad, check_query};
use crate::data::pixels::PadPoint;
use crate::models::network::{Link, NetworkError, Parameter};
use std::rc::Rc;

impl Playground {
    fn pad_board(&self) -> Result<&dyn WithPad> {
        Ok(self.board().source().with_pad().ok_or(BoardError::from(BoardKindError::OtherBoard))?)
    }

    pub fn pad(&self) -> Pad {
        let in_training = self.pad_board().ok().and_then(WithPad::pad_in_training);
        in_training.or(self.work().pad.as_deref()).cloned().unwrap_or_default()
    }

    /// A pad that trains alone is the next example instead, and waits for Propagate.
    pub(super) fn pad_is_query(&self) -> bool {
        self.pad_board().is_ok_and(|board| board.pad_in_training().is_none())
    }

    pub(super) fn edit_pad(&mut self, gesture: Gesture, edit: PadEdit) -> Result<()> {
        let (before, data_revision) = (self.pad(), self.data_revision);
        let mut pad = before.clone();
        let edits = self.pad_board()?.edit_pad(&mut pad, edit)?;
        if !edits.is_empty() {
            let mut edits = edits.into_iter();
            self.edit(gesture, |draft| edits.try_for_each(|edit| draft.edit_board(edit)))?;
        }
        if self.data_revision == data_revision && pad != before {
            self.remember(gesture);
        }
        self.state.open.work.pad = Some(Rc::new(pad));
        self.read_pad();
        if self.pad_is_query() {
            self.phase = Phase::Probing;
        }
        Ok(())
    }

    /// An edit of the board may change how its pad is read.
    pub(super) fn edit_board(&mut self, gesture: Gesture, edit: BoardEdit) -> Result<()> {
        let clears_pad = self.pad_board().map(|board| board.clears_pad(&edit));
        self.edit(gesture, |draft| draft.edit_board(edit))?;
        match clears_pad {
            Ok(true) => self.clear_pad(),
            Ok(false) => self.read_pad(),
            Err(_) => self.forget_lost_photo(),
        }
        Ok(())
    }

    /// A query from elsewhere, such as a cell of the confusion matrix, goes on the pad.
    pub(super) fn ask_on_pad(&mut self, gesture: Gesture, raw: Vec<f64>) -> Result<()> {
        check_query(&raw, self.data.raw_inputs.columns())?;
        self.edit_pad(gesture, self.pad_board()?.showing(&raw, &self.data))
    }

    pub(super) fn paint_weights(
        &mut self,
        gesture: Gesture,
        neuron: usize,
        path: Option<&[PadPoint]>,
        value: f32,
    ) -> Result<()> {
        if self.network().picture().is_some() {
            return Err(NetworkError::OtherKindOfLayer.into());
        }
        let (board, all) = (self.pad_board()?, 0..self.network().inputs());
        let inputs = path.map_or_else(|| all.collect(), |path| board.inputs_along(path));
        self.edit(gesture, |draft| {
            for input in inputs {
                let parameter = Parameter { layer: 0, neuron, input: Some(input) };
                if draft.network().link(parameter)? != Link::Cut {
                    draft.set_parameter(parameter, value)?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn clear_pad(&mut self) {
        (self.state.open.work.pad, self.phase) = (None, Phase::Ready);
        self.read_pad();
    }

    /// Work that arrives with a drawing on its pad shows it, as it did when it was drawn.
    pub(super) fn show_drawing(&mut self) {
        let is_drawn = self.work().pad.as_ref().is_some_and(|pad| !pad.drawing.is_blank());
        if is_drawn && self.pad_is_query() {
            self.phase = Phase::Probing;
        }
    }

    /// Makes the pad, as the board prepares it, the query.
    fn read_pad(&mut self) {
        let query = self.pad_board().ok().and_then(|board| board.query_of(&self.pad()));
        self.state.open.work.choices.query = query;
        self.changed();
    }
}

#[cfg(test)]
mod tests;
