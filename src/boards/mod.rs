//! The boards: ways to make examples. Each is saved state, its edits, and the data set it yields.

pub mod images;
mod intent;
pub mod plane;
pub mod rows;
pub mod sketch;
mod starter;
pub mod table;

pub use intent::Intent;
pub use starter::{Starter, Suggestions, output_activation, usual_loss};

use crate::data::{BulkError, Dataset, Recipe, Scale};
use crate::models::network::{Network, NetworkError, Parameter, Trainer};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tab {
    Plane,
    Images,
    Table,
    Sketch,
}

/// What the playground needs from any board.
pub trait ExampleSource {
    /// Also the check of an edited board: it refuses one that is not valid.
    fn dataset(&self, epoch: u32) -> Result<Dataset, BoardError>;

    /// The check of a loaded board. It refuses what `dataset` does and has the same columns, but
    /// leaves out rows that are slow to make: a document may hold thousands of boards.
    fn columns(&self) -> Result<Dataset, BoardError> {
        self.dataset(0)
    }

    /// A network and training settings that suit the examples.
    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError>;

    /// What else a new problem starts with.
    fn suggestions(&self, _data: &Dataset) -> Suggestions {
        Suggestions::default()
    }

    /// Whether the network is part of what is drawn on the board, and can be no other.
    fn draws_network(&self) -> bool {
        false
    }

    /// Roughly the memory held, to keep history under its cap.
    fn bytes(&self, shared: Shared) -> usize;

    /// Whether each epoch has new examples.
    fn renews(&self) -> bool {
        false
    }

    /// What the network reads for a row like those of `Dataset::raw_inputs`.
    fn network_inputs(&self, raw: &[f64]) -> Vec<f32> {
        raw.iter().map(|&value| value as f32).collect()
    }

    /// The query for a row of the board's own cells.
    fn query_of(&self, _row: &[Option<f64>]) -> Option<Vec<f64>> {
        None
    }

    /// How the user's values become the network's inputs, for an exported network to do the same.
    fn recipe(&self, data: &Dataset) -> Recipe {
        Recipe::scaled(&data.input_names, Scale::NONE)
    }

    /// Example after example, the values that `recipe` starts from.
    fn source_values(&self, data: &Dataset) -> Vec<f64> {
        data.raw_inputs.values.clone()
    }

    /// Refuses a network that this board could not have made.
    fn check_network(&self, _network: &Network) -> Result<(), BoardError> {
        Ok(())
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Board {
    Plane(plane::PlaneBoard),
    Images(images::ImagesBoard),
    Table(table::TableBoard),
    Rows(rows::RowsBoard),
    Sketch(sketch::SketchBoard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum BoardKind {
    Plane,
    Images,
    Table,
    Rows,
    Sketch,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BoardEdit {
    Plane(plane::PlaneEdit),
    Images(images::ImagesEdit),
    Table(table::TableEdit),
    Rows(rows::RowsEdit),
    Sketch(sketch::SketchEdit),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(untagged)]
pub enum BoardError {
    #[error(transparent)]
    Kind(#[from] BoardKindError),
    #[error(transparent)]
    Bulk(#[from] BulkError),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error(transparent)]
    Plane(#[from] plane::PlaneError),
    #[error(transparent)]
    Images(#[from] images::ImagesError),
    #[error(transparent)]
    Table(#[from] crate::table::prepare::PrepareError),
    #[error(transparent)]
    Rows(#[from] rows::RowsError),
    #[error(transparent)]
    Sketch(#[from] crate::sketch::SketchError),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum BoardKindError {
    #[error("this edit is for another board than the one that is open")]
    OtherBoard,
}

impl BoardKind {
    pub fn tab(self) -> Tab {
        match self {
            Self::Plane => Tab::Plane,
            Self::Images => Tab::Images,
            Self::Table | Self::Rows => Tab::Table,
            Self::Sketch => Tab::Sketch,
        }
    }
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Plane, Self::Images, Self::Table, Self::Sketch];

    pub fn first_kind(self) -> BoardKind {
        match self {
            Self::Plane => BoardKind::Plane,
            Self::Images => BoardKind::Images,
            Self::Table => BoardKind::Table,
            Self::Sketch => BoardKind::Sketch,
        }
    }
}

impl Board {
    /// The board as a new user finds it.
    pub fn new(kind: BoardKind) -> Self {
        match kind {
            BoardKind::Plane => Self::Plane(plane::PlaneBoard::default()),
            BoardKind::Images => Self::Images(images::ImagesBoard::default()),
            BoardKind::Table => Self::Table(table::TableBoard::default()),
            BoardKind::Rows => Self::Rows(rows::RowsBoard::default()),
            BoardKind::Sketch => Self::Sketch(sketch::SketchBoard::default()),
        }
    }

    pub fn kind(&self) -> BoardKind {
        match self {
            Self::Plane(_) => BoardKind::Plane,
            Self::Images(_) => BoardKind::Images,
            Self::Table(_) => BoardKind::Table,
            Self::Rows(_) => BoardKind::Rows,
            Self::Sketch(_) => BoardKind::Sketch,
        }
    }

    pub fn source(&self) -> &dyn ExampleSource {
        match self {
            Self::Plane(board) => board,
            Self::Images(board) => board,
            Self::Table(board) => board,
            Self::Rows(board) => board,
            Self::Sketch(board) => board,
        }
    }

    /// Whether the examples are the same, whatever the network that is drawn with them.
    pub fn has_examples_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sketch(board), Self::Sketch(other)) => board.has_examples_of(other),
            _ => self == other,
        }
    }

    /// Whether the same network is drawn, if one is, whatever its weights.
    pub fn has_wiring_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sketch(board), Self::Sketch(other)) => board.has_wiring_of(other),
            _ => true,
        }
    }

    /// May leave the board half changed on an error: the playground edits a copy.
    pub fn edit(&mut self, edit: BoardEdit, network: &Network) -> Result<Effect, BoardError> {
        match (self, edit) {
            (Self::Plane(board), BoardEdit::Plane(edit)) => Ok(board.edit(edit)?),
            (Self::Images(board), BoardEdit::Images(edit)) => Ok(board.edit(edit)?),
            (Self::Table(board), BoardEdit::Table(edit)) => board.edit(edit),
            (Self::Rows(board), BoardEdit::Rows(edit)) => Ok(board.edit(edit)?),
            (Self::Sketch(board), BoardEdit::Sketch(edit)) => board.edit(edit, network),
            _ => Err(BoardKindError::OtherBoard.into()),
        }
    }
}

/// How to count memory that has several holders.
#[derive(Clone, Copy)]
pub enum Shared {
    /// The shares of all holders add up to the whole.
    Split,
    /// In full for each, as a document writes it.
    Repeated,
}

impl Shared {
    pub fn count<T: ?Sized>(self, shared: &Rc<T>, bytes: usize) -> usize {
        match self {
            Self::Split => bytes.div_ceil(Rc::strong_count(shared)),
            Self::Repeated => bytes,
        }
    }
}
