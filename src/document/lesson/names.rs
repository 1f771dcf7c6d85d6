//! What the page offers to a lesson, by name. Lessons store these names, so they never change.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a lesson can point at. The page marks each one with `data-control`, and a button that
/// brings it into view with `data-opens`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ControlId {
    Propagate,
    Learn,
    Step,
    Play,
    Rate,
    Restart,
    Weights,
    Neurons,
    Layers,
    Activations,
    BackwardRule,
    InitialWeights,
    Model,
    Settings,
    Decay,
    Penalty,
    BestValidation,
    ReadyData,
    Size,
    Endless,
    Tools,
    Map,
    AddClass,
    Pad,
    AddImage,
    TruthTable,
    Prepare,
    TableErrors,
    Split,
    Tables,
    Threshold,
    Landscape,
    Paper,
    K,
    Why,
    Backgrounds,
    MoveTest,
    Vary,
    Filter,
    Gallery,
    Line,
    Draw,
    Write,
    Bars,
    Temperature,
    Samples,
    Counted,
    Attention,
    EmbeddingMap,
}

/// A number that a step's words quote from the run, as in `{testError}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LessonFigure {
    Step,
    Epoch,
    TrainError,
    ValidationError,
    TestError,
    TrainCount,
    TestCount,
    TrainCorrect,
    TestCorrect,
    TrainRight,
    ValidationRight,
    TestRight,
    /// Of a step whose goal bounds it, like the next one.
    Sensitivity,
    Specificity,
    /// For the image on the pad, like the next two.
    FirstOutput,
    SecondOutput,
    ProbabilityOfZero,
    NeighboursCorrect,
}

/// Something in the guide itself with which the pupil ends a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LessonWidget {
    /// A slider for the positions that brute force looks at. The playground plays no part.
    ConnectFour,
    /// Only the pupil knows when a drawing is whole, and says so with a button.
    Drawing,
}

/// The groups of the menu, in the order of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LessonTheme {
    Start,
    Neurons,
    Images,
    Training,
    Tables,
    Neighbours,
    Vision,
    Text,
}

/// How much of the page a lesson is written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LessonView {
    Simple,
    #[default]
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LessonLevel {
    Beginner,
    Intermediate,
    Advanced,
}

/// How a stroke of a lesson's picture is drawn. A, B and C are the colours of the classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PicturePen {
    A,
    B,
    C,
    Minus,
    Ink,
    Soft,
    Bold,
    Dashed,
    Dots,
    Hollow,
    Solid,
    Wash,
}
