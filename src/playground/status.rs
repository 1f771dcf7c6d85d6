//! The small facts that every panel reads.

use super::{FreshStart, Halt, Phase, Playground, StepRules};
use crate::boards::{BoardKind, Tab};
use crate::data::{Name, Scale, Shape, Task};
use crate::document::Choices;
use crate::metrics::Score;
use crate::models::Model;
use crate::models::network::{Initial, Training};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PhaseName {
    Ready,
    Propagated,
    Learned,
    Probing,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub revision: u32,
    pub data_revision: u32,
    /// Changes with each edit by hand, and not with training.
    pub edit_revision: u32,
    pub tab: Tab,
    pub board: BoardKind,
    pub traits: BoardTraits,
    /// Those of the board, and those on display.
    pub offered_models: &'static [Model],
    pub models: &'static [Model],
    pub phase: PhaseName,
    pub step: u64,
    pub epoch: u32,
    /// The steps that Rewind can reach.
    pub first_step: u64,
    pub last_step: u64,
    /// Where a rewind, an epoch or a long step under way is going, and the share of its steps taken.
    pub target_step: Option<u64>,
    pub progress: Option<f64>,
    pub playing: bool,
    pub halt: Option<Halt>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub training: Training,
    /// The learning rate after its decay.
    pub rate: f32,
    pub bias: bool,
    pub initial: Initial,
    pub seed: u32,
    pub choices: Choices,
    /// Of the lesson's present step.
    pub activity: Option<StepRules>,
    /// The title of the lesson that is being written.
    pub draft: Option<String>,
    /// Whether the user has done anything to this piece of work since it was opened.
    pub touched: bool,
    pub fresh_start: Option<FreshStart>,
    /// While rewound: whether the board was changed at a later step, which is not on display.
    pub hides_later_edits: bool,
}

/// What the shared panels need to know of the open board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardTraits {
    /// The network is drawn on the board, and is its only model.
    pub draws_network: bool,
    /// The query is typed as a row of cells.
    pub has_cells: bool,
    /// The board is a map, and the query any spot on it.
    pub is_continuous: bool,
    /// Each example is a token of a text.
    pub is_text: bool,
}

/// The examples, in a few numbers. Triples are for training, validation and test.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DataSummary {
    pub task: Task,
    pub shape: Shape,
    pub counts: [usize; 3],
    pub input_names: Vec<Name>,
    pub output_names: Vec<Name>,
    pub class_names: Vec<Name>,
    /// Training examples in each class.
    pub class_counts: Vec<usize>,
    pub target_scales: Vec<Scale>,
}

/// The network's results on each part that has examples.
#[derive(Serialize, Tsify)]
pub struct Scores {
    pub train: Option<Score>,
    pub validation: Option<Score>,
    pub test: Option<Score>,
}

impl From<[Option<Score>; 3]> for Scores {
    fn from([train, validation, test]: [Option<Score>; 3]) -> Self {
        Self { train, validation, test }
    }
}

impl Playground {
    pub fn phase(&self) -> PhaseName {
        match self.phase {
            Phase::Propagated if self.step_in_progress().is_some() => PhaseName::Propagated,
            Phase::Learned(_) => PhaseName::Learned,
            Phase::Probing if self.query().is_some() => PhaseName::Probing,
            _ => PhaseName::Ready,
        }
    }

    pub fn status(&self) -> Status {
        let (trainer, timeline) = (self.trainer(), &self.state.open.timeline);
        let source = self.board().source();
        Status {
            revision: self.revision,
            data_revision: self.data_revision,
            edit_revision: self.edit_revision,
            tab: self.work().tab(),
            board: self.board().kind(),
            traits: BoardTraits {
                draws_network: source.draws_network(),
                has_cells: source.with_cells().is_some(),
                is_continuous: source.is_continuous(),
                is_text: self.data.text.is_some(),
            },
            offered_models: source.models(),
            models: self.shown_models(),
            phase: self.phase(),
            step: trainer.progress.step,
            epoch: trainer.progress.epoch,
            first_step: timeline.first_step(),
            last_step: timeline.last_step(),
            target_step: self.player.goal(),
            progress: self.trip_progress(),
            playing: self.player.playing,
            halt: self.player.halt,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            training: trainer.training,
            rate: trainer.rate(),
            bias: trainer.network.has_bias(),
            initial: trainer.network.initial(),
            seed: trainer.seed,
            choices: Choices {
                query: self.query().map(Vec::from),
                counted: self.counted_length(),
                ..self.choices().clone()
            },
            activity: self.rules().cloned(),
            draft: self.draft.as_ref().map(|draft| draft.title().to_owned()),
            touched: self.history.is_touched(),
            fresh_start: self.fresh_start,
            hides_later_edits: self.state.open.hides_later_edits(),
        }
    }

    pub fn data_summary(&self) -> DataSummary {
        let data = &self.data;
        DataSummary {
            task: data.task,
            shape: data.shape(),
            counts: data.parts.counts(),
            input_names: data.input_names.clone(),
            output_names: data.raw_targets.names.clone(),
            class_names: data.class_names.clone(),
            class_counts: data.class_counts(),
            target_scales: data.target_scales.clone(),
        }
    }
}
