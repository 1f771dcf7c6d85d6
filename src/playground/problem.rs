//! A new problem starts afresh. What the user chose stays, and so does what an activity holds.

use super::Result;
use super::draft::Draft;
use super::row::with_gaps;
use crate::boards::{Board, BoardKind, Starter, Suggestions};
use crate::data::Dataset;
use crate::document::{Choices, Control, Learner, Writing};
use crate::models::network::{
    Activation, Initial, LayerKind, LayerSpec, Progress, Trainer, Training,
};
use serde::Serialize;
use tsify::Tsify;

/// What there is to say about an edit that drew new weights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FreshStart {
    pub was_trained: bool,
    /// The user's shape was kept, and `Command::UseSuggested` would give another.
    pub offers_network: bool,
}

/// All that a person chooses of a network and its training, apart from the weights.
#[derive(Clone, PartialEq)]
pub struct Design {
    pub hidden: Vec<LayerKind>,
    pub output: Activation,
    pub bias: bool,
    pub initial: Initial,
    pub training: Training,
}

impl Design {
    pub fn of(Trainer { network, training, .. }: &Trainer) -> Self {
        let hidden = network.layers().iter().take(network.layers().len() - 1);
        Self {
            // An embedding's tokens follow the text.
            hidden: hidden.map(|layer| layer.kind().for_tokens(0)).collect(),
            output: network.last().activation(),
            bias: network.has_bias(),
            initial: network.initial(),
            training: *training,
        }
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer> {
        let hidden = self.hidden.iter().map(|&kind| kind.into());
        let layers = hidden.chain([LayerSpec::new(data.targets.columns(), self.output)]).collect();
        let Self { bias, initial, training, .. } = *self;
        let network = Starter { layers, bias, initial, training }.network(data, seed)?;
        let training = training.suited_to(&network);
        Ok(Trainer::new(network, training, seed))
    }
}

/// How much of the user's own choices a fresh start keeps.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Keep {
    Nothing,
    Shape,
    Settings,
}

/// One choice: as the user has it, as the board suggested it before, and as it suggests it now.
/// It follows the board unless it is `held`, or the user changed it and it `may_stay`.
fn settle<T: PartialEq>(held: bool, may_stay: bool, [mine, before, now]: [T; 3]) -> T {
    if held || may_stay && mine != before { mine } else { now }
}

impl Draft {
    pub fn new_board(&mut self, kind: BoardKind) -> Result<()> {
        self.replaces_examples = true;
        self.start_afresh(Some(Board::new(kind)), Keep::Nothing)
    }

    pub fn start_problem(&mut self, board: Board) -> Result<()> {
        self.start_afresh(Some(board), Keep::Shape)
    }

    pub fn prepare_anew(&mut self, board: Board) -> Result<()> {
        self.start_afresh(Some(board), Keep::Settings)
    }

    pub fn use_suggested(&mut self) -> Result<()> {
        self.start_afresh(None, Keep::Nothing)
    }

    fn start_afresh(&mut self, board: Option<Board>, keep: Keep) -> Result<()> {
        let (old, old_data) = (self.run.clone(), self.data.clone());
        let (mine, seed) = (&old.learner.trainer, old.learner.trainer.seed);
        self.run.learner.trainer.progress = Progress::default();
        self.set_board(board.unwrap_or_else(|| Board::clone(&old.board)))?;
        let (before, now) = (old.board.source(), self.run.board.source());

        let mut trainer = now.trainer(&self.data, seed)?;
        let suggested = Design::of(&trainer);
        let designs = [mine, &before.trainer(&old_data, seed)?].map(Design::of);
        let design = self.merged([&designs[0], &designs[1], &suggested], &old_data, keep);
        let mut offers_network = false;
        if now.draws_network() {
            trainer.training = design.training;
            trainer.network.set_bias(design.bias);
        } else if let Ok(own) = design.trainer(&self.data, seed) {
            // A shape that is too large for the new examples gives way to the suggested one.
            trainer = own;
            let shape = |design: &Design| (design.hidden.clone(), design.output, design.bias);
            offers_network = keep == Keep::Shape
                && shape(&design) != shape(&suggested)
                && !self.locks.forbids(Control::Layers)
                && !self.locks.forbids(Control::Restart);
        }
        if keep == Keep::Settings {
            trainer.network.copy_cuts(&mine.network);
        }
        let suggestions = [before.suggestions(&old_data), now.suggestions(&self.data)];
        self.choices = self.fresh_choices(suggestions, keep);
        self.run.learner = Learner::new(trainer);
        self.fresh_start = Some(FreshStart { was_trained: old.step() > 0, offers_network });
        Ok(())
    }

    fn merged(&self, all: [&Design; 3], old_data: &Dataset, keep: Keep) -> Design {
        let held = |control| self.locks.forbids(control);
        let (shape, settings) = (keep >= Keep::Shape, keep >= Keep::Settings);
        let same_task = old_data.task == self.data.task;
        let [mine, _, now] = all;
        // A rate is chosen for its optimiser and its batch, so they stay or go together.
        let training_is_held = held(Control::Rate) || held(Control::Settings);
        let mut training = settle(training_is_held, settings, all.map(|one| one.training));
        if !same_task {
            training.loss = now.training.loss;
        }
        let output_fits =
            same_task && (mine.output != Activation::Softmax || self.data.targets.columns() > 1);
        let output_may_stay = output_fits && (shape || held(Control::Layers));
        Design {
            hidden: settle(held(Control::Layers), shape, all.map(|one| &one.hidden)).clone(),
            output: settle(false, output_may_stay, all.map(|one| one.output)),
            bias: settle(held(Control::Settings), shape, all.map(|one| one.bias)),
            initial: settle(false, settings || held(Control::Restart), all.map(|one| one.initial)),
            training,
        }
    }

    fn fresh_choices(&self, [before, now]: [Suggestions; 2], keep: Keep) -> Choices {
        // A typed row means the same under any preparation.
        let row = self.choices.row.clone().filter(|_| keep == Keep::Settings);
        let typed = row.as_deref().zip(self.run.board.source().with_cells());
        let query = typed.map(|(row, board)| board.query_of(&with_gaps(row)));
        let mut choices = Choices { query, row, ..self.choices.clone() };
        if keep < Keep::Settings {
            choices.writing = choices.writing.as_ref().map(Writing::cleared);
        }
        let speeds = [choices.speed, before.speed, now.speed];
        choices.speed = settle(self.locks.forbids(Control::Play), true, speeds);
        if !self.locks.holds_answers() {
            if keep < Keep::Settings {
                choices.neighbours.scaled = now.scaled_neighbours;
                choices.neighbours.k = settle(false, true, [choices.neighbours.k, before.k, now.k]);
            }
            choices.threshold = Choices::default().threshold;
        }
        choices
    }
}
