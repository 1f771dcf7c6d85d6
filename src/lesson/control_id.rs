use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a lesson can point at. The page marks each one with `data-control`, and a button that
/// brings it into view with `data-opens`. Lessons store these names, so they never change.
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
}
