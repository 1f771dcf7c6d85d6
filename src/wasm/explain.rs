//! What the calculation strip, the weight matrix and the error landscape read.

use super::Playground;
use super::convert::{Floats, give, take};
use crate::data::Task;
use crate::explain::{ErrorMap, StuckNeuron, gradient_sizes, hardest_examples, stuck_neurons};
use crate::models::network::Parameter;
use crate::playground::{Calculation, CalculationRequest, DiagramWeight, PhaseName, Result};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The examples offered as the next one, and how many of their numbers are shown.
const OFFERED_EXAMPLES: usize = 32;
const PREVIEWED_NUMBERS: usize = 4;

#[derive(Serialize, Tsify)]
pub struct StuckNeurons(Vec<StuckNeuron>);

#[derive(Serialize, Tsify)]
pub struct OfferedExample {
    row: u32,
    /// Empty if there are too many to read.
    inputs: Vec<f64>,
    targets: Vec<f64>,
    class: Option<usize>,
    error: f32,
}

#[derive(Serialize, Tsify)]
pub struct OfferedExamples(Vec<OfferedExample>);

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

#[derive(Serialize, Tsify)]
pub struct MatrixCells(Vec<MatrixCell>);

#[wasm_bindgen]
impl Playground {
    /// Whether a few steps give the bits that they should, as this browser has compiled them.
    #[wasm_bindgen(js_name = computesRightly)]
    pub fn computes_rightly(&self) -> bool {
        crate::explain::computes_rightly()
    }

    /// The working for one place in the network, in the numbers of the step on display.
    pub fn calculation(&self, request: Ts<CalculationRequest>) -> Result<Option<Ts<Calculation>>> {
        Ok(self.core.calculation(take(&request)?).as_ref().map(give))
    }

    #[wasm_bindgen(js_name = stuckNeurons)]
    pub fn stuck_neurons(&self) -> Ts<StuckNeurons> {
        give(&StuckNeurons(stuck_neurons(self.core.network(), self.core.data())))
    }

    /// The training examples, or those with the largest errors if there are many.
    #[wasm_bindgen(js_name = offeredExamples)]
    pub fn offered_examples(&self) -> Ts<OfferedExamples> {
        let data = self.core.data();
        let preview =
            |row: &[f64]| if row.len() <= PREVIEWED_NUMBERS { row.to_vec() } else { Vec::new() };
        let offer = |(row, error)| OfferedExample {
            row,
            inputs: preview(data.raw_inputs.row(row as usize)),
            targets: preview(data.raw_targets.row(row as usize)),
            class: (data.task == Task::Classes).then(|| data.class(row as usize)),
            error,
        };
        let hardest = hardest_examples(self.core.trainer(), data, OFFERED_EXAMPLES);
        give(&OfferedExamples(hardest.into_iter().map(offer).collect()))
    }

    #[wasm_bindgen(js_name = errorMap)]
    pub fn error_map(&self, request: Ts<ErrorMapRequest>) -> Result<Option<Ts<ErrorMap>>> {
        let ErrorMapRequest { axes, hurry } = take(&request)?;
        Ok(self.core.error_map(axes, hurry).as_ref().map(give))
    }

    #[wasm_bindgen(js_name = gradientSizes)]
    pub fn gradient_sizes(&self) -> Option<Ts<Floats>> {
        gradient_sizes(self.core.trainer(), self.core.data()).map(|sizes| give(&Floats(sizes)))
    }

    #[wasm_bindgen(js_name = matrixCells)]
    pub fn matrix_cells(&self, request: Ts<MatrixRequest>) -> Result<Ts<MatrixCells>> {
        let MatrixRequest { layer, neurons, inputs } = take(&request)?;
        let (network, record) = (self.core.network(), self.core.shown_step());
        let learnt = record.as_deref().filter(|_| self.core.phase() == PhaseName::Learned);
        let mut cells = Vec::new();
        if let Some(weights) = network.layers().get(layer) {
            let columns = weights.inputs() + usize::from(network.has_bias());
            for neuron in neurons[0]..neurons[1].min(weights.size()) {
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
        Ok(give(&MatrixCells(cells)))
    }
}
