use super::DocumentError;
use crate::boards::GoalFact;
use crate::data::Part;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_CHARACTERS: usize = 5_000;
const MOST_CONDITIONS: usize = 16;

/// A teacher's frame around a document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub title: String,
    pub instructions: String,
    /// Reached when all of these hold.
    pub goal: Vec<Condition>,
    pub hidden: Vec<Control>,
    pub locked: Vec<Control>,
    /// Set when this is a step of a lesson, so that the progress is saved with the work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub lesson: Option<LessonPlace>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LessonPlace {
    pub id: String,
    pub step: usize,
    /// For each step, the choice that the pupil predicted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional, type = "(number | null)[]")]
    pub guesses: Vec<Option<usize>>,
    /// For each step, whether its goal was reached.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub reached: Vec<bool>,
}

/// A group of controls that an activity can hide or lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Boards,
    Model,
    Data,
    Layers,
    Weights,
    /// Propagate and Learn.
    Learn,
    /// Step, Epoch, Play and the speed.
    Play,
    Rewind,
    Rate,
    Restart,
    Settings,
    Calculation,
}

impl Control {
    pub const ALL: [Self; 12] = {
        use Control::*;
        [
            Boards,
            Model,
            Data,
            Layers,
            Weights,
            Learn,
            Play,
            Rewind,
            Rate,
            Restart,
            Settings,
            Calculation,
        ]
    };
}

/// Something that is true or not of the open board, with its current model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Condition {
    /// At least this fraction of the part's examples get the right answer.
    Accuracy {
        part: Part,
        least: f64,
    },
    Error {
        part: Part,
        most: f64,
    },
    HiddenNeurons {
        most: usize,
    },
    /// The bounds are included.
    Between {
        measure: GoalMeasure,
        #[tsify(optional)]
        least: Option<f32>,
        #[tsify(optional)]
        most: Option<f32>,
    },
    Is(GoalFact),
}

/// A number that a goal can bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GoalMeasure {
    Steps,
    Epochs,
    Rate,
    Decay,
    /// The L1 and L2 penalties together.
    Penalty,
    HiddenLayers,
    HiddenNeurons,
    TrainingExamples,
    TestExamples,
    /// The classes that have training examples.
    Classes,
    /// The training examples of the class that has fewest.
    SmallestClass,
    K,
    /// From the query to the nearest training example.
    Distance,
    /// On the test examples, with two classes.
    Sensitivity,
    Specificity,
}

impl Condition {
    /// Whether it asks for steps of training.
    pub fn counts_training(&self) -> bool {
        use GoalMeasure::{Epochs, Steps};
        match *self {
            Self::Between { measure: Steps | Epochs, least: Some(least), .. } => least > 0.0,
            Self::Is(GoalFact::FirstStep(_)) => true,
            _ => false,
        }
    }

    /// Whether it is about what is trained and how, and not about what comes of it.
    pub fn is_set_up(&self) -> bool {
        use {GoalFact::*, GoalMeasure::*};
        match self {
            Self::Accuracy { .. } | Self::Error { .. } => false,
            Self::HiddenNeurons { .. } => true,
            Self::Between { measure, .. } => {
                !matches!(measure, Steps | Epochs | K | Distance | Sensitivity | Specificity)
            }
            Self::Is(fact) => {
                !matches!(fact, Query(_) | Propagated | Drawn | FirstStep(_) | StoppedAtBest)
            }
        }
    }
}

impl Activity {
    pub fn check(&self) -> Result<(), DocumentError> {
        let lesson = self.lesson.as_ref().map_or("", |place| &place.id);
        let texts = [&*self.title, &*self.instructions, lesson];
        let characters: usize = texts.iter().map(|text| text.chars().count()).sum();
        let steps = self.lesson.as_ref().map_or(0, |at| at.guesses.len().max(at.reached.len()));
        let longest_list = self.goal.len().max(self.hidden.len()).max(self.locked.len()).max(steps);
        if characters > MOST_CHARACTERS || longest_list > MOST_CONDITIONS {
            let (characters, conditions) = (MOST_CHARACTERS, MOST_CONDITIONS);
            return Err(DocumentError::ActivityTooLong { characters, conditions });
        }
        Ok(())
    }

    pub fn forbids(&self, control: Control) -> bool {
        self.hidden.contains(&control) || self.locked.contains(&control)
    }
}
