//! What a board says of its edits.

use super::BoardError;
use crate::data::Lot;
use crate::models::network::{Network, Parameter};

pub trait Editable: PartialEq {
    type Edit;

    /// May leave the board half changed on an error: the playground edits a copy.
    fn edit(&mut self, edit: Self::Edit, network: &Network) -> Result<Effect, BoardError>;

    fn intent(edit: &Self::Edit) -> Intent;

    /// Changes one of `ExampleSource::lots`.
    fn set_lot(&mut self, _row: usize, _lot: Lot) -> Result<(), BoardError> {
        Ok(())
    }

    /// What an activity holds when it locks the data.
    fn has_examples_of(&self, other: &Self) -> bool {
        self == other
    }

    /// What an activity holds when it locks the layers, on a board where the network is drawn.
    fn has_wiring_of(&self, _other: &Self) -> bool {
        true
    }

    /// For a board that pays no heed to the network.
    #[cfg(test)]
    fn edit_alone(&mut self, edit: Self::Edit) -> Result<Effect, BoardError> {
        let board = super::Board::stand_in();
        let trainer = board.source().trainer(&board.source().dataset(0)?, 1)?;
        self.edit(edit, &trainer.network)
    }
}

/// What an edit of the board does to the network.
pub enum Effect {
    /// Training goes on from the same weights. Inputs and outputs are added or dropped to fit.
    CarryOn,
    /// Another split or preparation: the user's network and settings, from new weights.
    NewWeights,
    /// A new problem: start from `ExampleSource::trainer`, in the shape that the user gave it.
    Restart,
    /// Training goes on with this network. Each pair is a parameter of it, and where that was before.
    Rewire { network: Network, kept: Vec<(Parameter, Parameter)> },
}

/// What an edit means for the things that the user has made.
#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    /// Draws, types or names something.
    Make,
    /// Changes a setting, which one click would change again.
    Set,
    /// Puts something ready-made, or nothing, in the place of all that is there.
    Replace,
    /// Puts the user's own file there.
    Bring,
}
