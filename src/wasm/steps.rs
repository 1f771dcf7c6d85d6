//! The numbers of a step, as a program reads them.

use crate::js::{give, to_js};
use crate::models::network::{Layer, LayerValues, Parameter};
use crate::playground::StepRecord;
use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsCast;

/// The first example of the next batch on its way through, and the batch's mean error.
#[derive(Serialize, Tsify)]
pub struct Propagation {
    input: Vec<f32>,
    layers: Vec<LayerValues>,
    error: f32,
}

#[derive(Serialize, Tsify)]
pub struct Learning {
    layers: Vec<LayerGradients>,
}

/// The deltas of the batch's first example, and the mean gradients of the whole batch.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LayerGradients {
    deltas: Vec<f32>,
    weight_gradients: Vec<Vec<f32>>,
    bias_gradients: Vec<f32>,
}

/// `weights[j][i]` joins input `i` to neuron `j`, or is in filter `j`. It can be given back as an option.
#[derive(Serialize, Tsify)]
#[tsify(type = "LayerKind & Partial<DenseSpec> & { weights: number[][]; biases: number[] }")]
pub struct LayerState {
    weights: Vec<Vec<f32>>,
    biases: Vec<f32>,
}

impl From<&StepRecord> for Propagation {
    fn from(StepRecord { pass, .. }: &StepRecord) -> Self {
        let batch = pass.rows().len();
        Self {
            input: pass.input(0).to_vec(),
            layers: pass.trace(0),
            error: (0..batch).map(|example| pass.error(example)).sum::<f32>() / batch as f32,
        }
    }
}

impl From<&StepRecord> for Learning {
    fn from(record: &StepRecord) -> Self {
        let gradients = |(layer, whole): (usize, &Layer)| {
            let shape = whole.parameters();
            let gradient = |neuron, input| record.pass.gradient(Parameter { layer, neuron, input });
            let row =
                |neuron| (0..shape.inputs()).map(|input| gradient(neuron, Some(input))).collect();
            LayerGradients {
                deltas: record.pass.deltas(layer, 0).to_vec(),
                weight_gradients: (0..shape.neurons()).map(row).collect(),
                bias_gradients: (0..shape.neurons()).map(|neuron| gradient(neuron, None)).collect(),
            }
        };
        let layers = record.before.network.layers().iter().enumerate().map(gradients).collect();
        Self { layers }
    }
}

impl LayerState {
    pub fn of(layer: &Layer) -> Ts<Self> {
        // With `serde(flatten)`, the result would be a `Map`.
        let state = give(&Self { weights: layer.weights(), biases: layer.biases() }).js_value();
        let kind = to_js(&layer.kind());
        Ts::new_unchecked(
            Object::assign(kind.unchecked_ref::<Object>(), state.unchecked_ref::<Object>()).into(),
        )
    }
}
