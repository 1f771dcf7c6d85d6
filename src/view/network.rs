//! What the network's panels read: the diagram, the calculation, the weights, the landscape, the
//! advice on a stall, and the comparison of many starts.

use super::starts::{self, StartsReport};
use super::{Floats, views};
use crate::data::Task;
use crate::explain::{self, ErrorMap, StuckNeuron, hardest_examples};
use crate::models::network::Parameter;
use crate::playground::{
    Calculation, CalculationRequest, Diagram, DiagramWeight, PhaseName, Playground, Remedy, Stall,
    Telling, Tuned,
};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

views! {
    NetworkView {
        /// `example` is a position in the batch on display.
        Diagram(example: usize) -> Diagram = Playground::diagram;
        /// The working for one place in the network, in the numbers of the step on display.
        Calculation(request: CalculationRequest) -> Option<Calculation> = Playground::calculation;
        /// The same step, for a sentence in plain words.
        Telling(example: usize) -> Option<Telling> = Playground::telling;
        /// It builds the suggested network, so this is not for every frame.
        Tuned() -> Vec<Tuned> = Playground::tuned;
        StuckNeurons() -> Rc<Vec<StuckNeuron>> = Playground::stuck_neurons;
        /// The training examples, or those with the largest errors if there are many.
        OfferedExamples() -> Vec<OfferedExample> = offered_examples;
        ErrorMap(request: ErrorMapRequest) -> Option<Rc<ErrorMap>> = error_map;
        GradientSizes() -> Option<Floats> = gradient_sizes;
        MatrixCells(request: MatrixRequest) -> Vec<MatrixCell> = matrix_cells;
        /// Nothing while training makes progress, or has learnt its examples.
        Stall() -> Option<Stall> = Playground::stall;
        /// Each is tried on a copy, so this is not for every frame.
        Remedies() -> Vec<Remedy> = Playground::remedies;
        UsualEpochs() -> u32 = Playground::usual_epochs;
        StartsWorkers(cores: u32, epochs: u32) -> u32 = Playground::starts_workers;
        StartsDocument() -> String = Playground::starts_document;
        ShareStarts(epochs: u32, patient: bool, worker: u32, workers: u32) -> () =
            Playground::share_starts;
        /// Trains the starts a little more, to no fewer epochs than the `longest` of another share.
        ContinueStarts(longest: Option<u32>) -> Option<StartsReport> = starts::advance;
        SavedStart(index: usize) -> String = Playground::saved_start;
    }
}

/// The examples offered as the next one, and how many of their numbers are shown.
const OFFERED_EXAMPLES: usize = 32;
const PREVIEWED_NUMBERS: usize = 4;

#[derive(Serialize, Tsify)]
pub struct OfferedExample {
    row: u32,
    /// Empty if there are too many to read.
    inputs: Vec<f64>,
    targets: Vec<f64>,
    class: Option<usize>,
    error: f32,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ErrorMapRequest {
    #[tsify(type = "(Parameter | undefined)[]")]
    axes: [Option<Parameter>; 2],
    hurry: bool,
}

/// Part of a layer's weights. Each pair is the first position and the one past the last.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct MatrixRequest {
    layer: usize,
    neurons: [usize; 2],
    /// The bias comes after the last input.
    inputs: [usize; 2],
}

#[derive(Serialize, Tsify)]
pub struct MatrixCell {
    at: Parameter,
    weight: DiagramWeight,
    /// In the step on display.
    gradient: Option<f32>,
}

fn offered_examples(playground: &Playground) -> Vec<OfferedExample> {
    let data = playground.data();
    let preview = |row: &[f64]| {
        if row.len() <= PREVIEWED_NUMBERS && data.text.is_none() {
            row.to_vec()
        } else {
            Vec::new()
        }
    };
    let offer = |(row, error)| OfferedExample {
        row,
        inputs: preview(&data.raw_input(row as usize)),
        targets: preview(&data.raw_target(row as usize)),
        class: (data.task == Task::Classes).then(|| data.class(row as usize)),
        error,
    };
    let hardest = playground
        .in_slices(async |it| hardest_examples(it.trainer(), it.data(), OFFERED_EXAMPLES).await);
    hardest.unwrap_or_default().iter().copied().map(offer).collect()
}

fn error_map(playground: &Playground, request: ErrorMapRequest) -> Option<Rc<ErrorMap>> {
    playground.error_map(request.axes, request.hurry)
}

fn gradient_sizes(playground: &Playground) -> Option<Floats> {
    let sizes =
        playground.in_slices(async |it| explain::gradient_sizes(it.trainer(), it.data()).await)?;
    Rc::unwrap_or_clone(sizes).map(Floats)
}

fn matrix_cells(playground: &Playground, request: MatrixRequest) -> Vec<MatrixCell> {
    let MatrixRequest { layer, neurons, inputs } = request;
    let (network, record) = (playground.network(), playground.shown_step());
    let learnt = record.as_deref().filter(|_| playground.phase() == PhaseName::Learned);
    let mut cells = Vec::new();
    if let Some(whole) = network.layers().get(layer) {
        let weights = whole.parameters();
        let columns = weights.inputs() + usize::from(network.has_bias() && whole.has_biases());
        for neuron in neurons[0]..neurons[1].min(weights.neurons()) {
            for column in inputs[0]..inputs[1].min(columns) {
                let input = (column < weights.inputs()).then_some(column);
                let at = Parameter { layer, neuron, input };
                let gradient = record.as_ref().map(|record| record.pass.gradient(at));
                let gradient = gradient.filter(|gradient| gradient.is_finite());
                cells.push(MatrixCell {
                    at,
                    weight: DiagramWeight::new(network, at, learnt),
                    gradient,
                });
            }
        }
    }
    cells
}
