//! The names that programs are written against.

use super::Playground;
use super::convert::{give, take, take_rows, take_settings};
use crate::boards::rows::check_rows;
use crate::math::Matrix;
use crate::models::network::{Activation, Layer, LayerValues, Parameter};
use crate::playground::{self, Command, Error, GivenData, Result};
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "export type PlaygroundOptions = ModelOptions & { data: GivenData };";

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

/// `weights[j][i]` joins input `i` to neuron `j`.
#[derive(Serialize, Tsify)]
pub struct LayerState {
    size: usize,
    activation: Activation,
    weights: Vec<Vec<f32>>,
    biases: Vec<f32>,
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

#[wasm_bindgen]
impl Playground {
    /// With no options, the page's first problem.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "PlaygroundOptions")] options: JsValue,
    ) -> Result<Self> {
        if options.is_undefined() {
            return Ok(playground::Playground::first()?.into());
        }
        let rows = |name| take_rows(field(&field(&options, "data"), name), &format!("data.{name}"));
        let data = GivenData { inputs: rows("inputs")?, targets: rows("targets")? };
        let settings = Object::assign(&Object::new(), options.unchecked_ref::<Object>());
        let _ = Reflect::delete_property(&settings, &"data".into());
        Ok(playground::Playground::new(data, take_settings(&settings)?)?.into())
    }

    /// Opens a document made by `save`.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] document: JsValue,
    ) -> Result<Self> {
        let text =
            document.as_string().ok_or(Error::bad_argument("load takes the text of a document"))?;
        Ok(playground::Playground::load(&text)?.into())
    }

    /// The document, as JSON text.
    pub fn save(&self) -> String {
        self.core.save()
    }

    /// The forward pass of the next step. It changes no weight.
    pub fn propagate(&mut self) -> Result<Ts<Propagation>> {
        let pass = &self.core.propagate()?.pass;
        let batch = pass.rows().len();
        Ok(give(&Propagation {
            input: pass.input(0).to_vec(),
            layers: pass.trace(0),
            error: (0..batch).map(|example| pass.error(example)).sum::<f32>() / batch as f32,
        }))
    }

    /// The backward pass of the next step, which updates the weights.
    pub fn learn(&mut self) -> Result<Ts<Learning>> {
        let record = self.core.learn()?;
        let gradients = |(layer, shape): (usize, &Layer)| {
            let gradient = |neuron, input| record.pass.gradient(Parameter { layer, neuron, input });
            let row =
                |neuron| (0..shape.inputs()).map(|input| gradient(neuron, Some(input))).collect();
            LayerGradients {
                deltas: record.pass.deltas(layer, 0).to_vec(),
                weight_gradients: (0..shape.size()).map(row).collect(),
                bias_gradients: (0..shape.size()).map(|neuron| gradient(neuron, None)).collect(),
            }
        };
        let layers = record.before.network.layers().iter().enumerate().map(gradients).collect();
        Ok(give(&Learning { layers }))
    }

    /// `count` times (propagate, learn), at full speed. One step unless given.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] count: JsValue,
    ) -> Result<()> {
        let count = if count.is_undefined() { Some(1.0) } else { count.as_f64() };
        let whole = count.filter(|count| count.fract() == 0.0 && (0.0..=1e15).contains(count));
        let refusal = || Error::bad_argument("step takes a whole number of steps, from 0 to 1e15");
        self.core.step(whole.ok_or_else(refusal)? as u64)
    }

    pub fn layers(&self) -> Vec<Ts<LayerState>> {
        let state = |layer: &Layer| LayerState {
            size: layer.size(),
            activation: layer.activation(),
            weights: layer.weights(),
            biases: layer.biases(),
        };
        self.core.network().layers().iter().map(|layer| give(&state(layer))).collect()
    }

    /// One row of outputs for each row of inputs.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn predict(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>[]")] rows: JsValue,
    ) -> Result<Array> {
        let (rows, network) = (take_rows(rows, "rows")?, self.core.network());
        check_rows(&rows, network.inputs(), "rows")?;
        let inputs = Matrix::from_fn(rows.len(), network.inputs(), |row, at| rows[row][at] as f32);
        let outputs = network.predict(&inputs);
        let row = |row| outputs.row(row).iter().copied().map(JsValue::from).collect::<Array>();
        Ok((0..rows.len()).map(row).collect())
    }

    /// Any edit or action of the page. Commands in a row with the same `gesture` undo together.
    pub fn apply(&mut self, command: Ts<Command>, gesture: Option<u32>) -> Result<()> {
        self.core.apply(take(&command)?, gesture)
    }
}
