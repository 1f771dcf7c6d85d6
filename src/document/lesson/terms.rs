//! The terms of a step: the controls that it takes away, and the conditions of its goal.

use crate::boards::GoalFact;
use crate::data::Part;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A group of controls that a step can hide or lock.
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
    /// Those that pass, once each and in order.
    pub fn such_that(passes: &dyn Fn(Self) -> bool) -> Vec<Self> {
        use Control::*;
        let of_the_work = [Boards, Model, Data, Layers, Weights];
        let of_training = [Learn, Play, Rewind, Rate, Restart, Settings, Calculation];
        of_the_work.into_iter().chain(of_training).filter(|&control| passes(control)).collect()
    }

    pub fn all_but(left_out: &[Self]) -> Vec<Self> {
        Self::such_that(&|control| !left_out.contains(&control))
    }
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
    Temperature,
    /// How many tokens the counts look back.
    Counted,
    /// How many tokens the window holds.
    Context,
    /// The share of held-out verbs that are given the number of their subject.
    Agreement,
    /// The share of 20 samples that are no line of the training text.
    Invented,
}

impl Condition {
    /// Whether it is about what is on display, of which saved work holds no trace.
    pub fn is_fleeting(&self) -> bool {
        use GoalFact::*;
        matches!(self, Self::Is(Propagated | FirstStep(_) | StoppedAtBest))
    }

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
            Self::Between { measure, .. } => !matches!(
                measure,
                Steps
                    | Epochs
                    | K
                    | Distance
                    | Sensitivity
                    | Specificity
                    | Temperature
                    | Counted
                    | Agreement
                    | Invented
            ),
            Self::Is(fact) => !matches!(
                fact,
                Query(_)
                    | Mistake
                    | Propagated
                    | Drawn
                    | FirstStep(_)
                    | StoppedAtBest
                    | Model(_)
                    | Written(_)
                    | LineEnded
                    | TokenDrawn
            ),
        }
    }
}
