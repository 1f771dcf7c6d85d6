//! What the playground asks of the open board. Most questions have a usual answer.

use super::{BoardEdit, BoardError, Canvas, GoalFact, Subject, Suggestions, WithCells, WithPad};
use crate::data::{Dataset, Lot, Recipe, Scale};
use crate::models::network::{Network, Trainer};
use crate::models::{Model, Predictor};
use crate::slices::Work;
use std::any::Any;
use std::rc::Rc;

pub trait ExampleSource: Any {
    /// Also the check of an edited board: it refuses one that is not valid.
    fn dataset(&self, epoch: u32) -> Result<Dataset, BoardError>;

    /// The same in slices, where it may take long.
    fn long_dataset(&self) -> Option<Work<'_, Result<Dataset, BoardError>>> {
        None
    }

    /// The check of a loaded board. It refuses what `dataset` does and has the same columns, but
    /// leaves out rows that are slow to make: a document may hold thousands of boards.
    fn columns(&self) -> Result<Dataset, BoardError> {
        self.dataset(0)
    }

    /// A network and training settings that suit the examples.
    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError>;

    /// What a list of work calls this board.
    fn subject(&self) -> Subject;

    /// The small picture beside that name.
    fn portrait(&self, data: &Dataset, canvas: &mut Canvas) {
        canvas.scatter(data);
    }

    /// Adds a model's answers to the portrait, where they can be drawn.
    fn portray_answers(&self, _data: &Dataset, _model: &dyn Predictor, _canvas: &mut Canvas) {}

    /// What to suggest when training stalls, if `trainer` is not meant to learn all the examples.
    fn stronger_trainer(&self, _data: &Dataset, _seed: u32) -> Option<Result<Trainer, BoardError>> {
        None
    }

    /// What else a new problem starts with.
    fn suggestions(&self, _data: &Dataset) -> Suggestions {
        Suggestions::default()
    }

    /// Those that can learn from its examples. "Both" shows them all.
    fn models(&self) -> &'static [Model] {
        &[Model::Network, Model::Neighbours]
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

    /// How the user's values become the network's inputs, for an exported network to do the same.
    fn recipe(&self, data: &Dataset) -> Recipe {
        Recipe::scaled(&data.input_names, Scale::NONE)
    }

    /// The values of an example that `recipe` starts from.
    fn source_values(&self, data: &Dataset, example: usize) -> Vec<f64> {
        data.raw_inputs.row(example).to_vec()
    }

    /// Whether the user has changed how the examples become inputs.
    fn is_prepared_by_hand(&self) -> bool {
        false
    }

    /// Refuses a network that this board could not have made.
    fn check_network(&self, _network: &Network) -> Result<(), BoardError> {
        Ok(())
    }

    /// Its own words for having nothing to train on.
    fn no_examples(&self) -> Option<BoardError> {
        None
    }

    /// Where examples are added one by one: the lots of the first rows. See `Editable::set_lot`.
    fn lots(&self) -> Option<Vec<Lot>> {
        None
    }

    /// The edit that gives every example to training.
    fn holding_nothing_out(&self) -> Option<BoardEdit> {
        None
    }

    /// Whether a fact that a goal asks for is true of this board.
    fn holds(&self, _fact: &GoalFact) -> bool {
        false
    }

    /// The hidden neurons that the user sees, if they are not all those of the network.
    fn hidden_neurons(&self) -> Option<usize> {
        None
    }

    /// Inputs that the board sends through the network between two steps.
    fn held_inputs(&self) -> Option<Vec<f32>> {
        None
    }

    /// A query worth looking at until the user has one, if better than an example.
    fn first_query(&self) -> Option<Vec<f64>> {
        None
    }

    /// Whether any spot between the examples makes sense as a query.
    fn is_continuous(&self) -> bool {
        false
    }

    fn with_pad(&self) -> Option<&dyn WithPad> {
        None
    }

    fn with_cells(&self) -> Option<&dyn WithCells> {
        None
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
