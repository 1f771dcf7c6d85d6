//! The network as the diagram draws it.

use super::status::PhaseName;
use super::{Playground, StepRecord};
use crate::models::network::{Activation, Layer, Link, Network, Parameter};
use serde::Serialize;
use tsify::Tsify;

/// A wider layer is summarised by its first `SHOWN_OF_WIDE` neurons.
pub const WIDEST_DRAWN: usize = 10;
const SHOWN_OF_WIDE: usize = 6;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    pub input_count: usize,
    /// The inputs that are drawn, with their value for the example on display.
    pub inputs: Vec<Option<f32>>,
    pub layers: Vec<DiagramLayer>,
    /// The rows of the step on display. Empty unless it was propagated or learnt.
    pub rows: Vec<u32>,
    pub error: Option<f32>,
}

#[derive(Serialize, Tsify)]
pub struct DiagramLayer {
    pub size: usize,
    pub activation: Activation,
    pub neurons: Vec<DiagramNeuron>,
}

#[derive(Serialize, Tsify)]
pub struct DiagramNeuron {
    pub bias: Option<DiagramWeight>,
    /// From each neuron drawn in the layer before.
    pub weights: Vec<DiagramWeight>,
    pub output: Option<f32>,
    pub delta: Option<f32>,
    pub target: Option<f32>,
}

#[derive(Serialize, Tsify)]
pub struct DiagramWeight {
    pub value: f32,
    /// Absent when the weight is free.
    pub link: Option<Link>,
    /// How far the step on display moves it.
    pub change: Option<f32>,
}

pub(super) fn drawn(size: usize) -> usize {
    if size <= WIDEST_DRAWN { size } else { SHOWN_OF_WIDE }
}

impl DiagramWeight {
    pub fn new(network: &Network, at: Parameter, step: Option<&StepRecord>) -> Self {
        let change = |step: &StepRecord| {
            Some(step.after.as_ref()?.network.get(at).ok()? - step.before.network.get(at).ok()?)
        };
        Self {
            value: network.get(at).unwrap_or_default(),
            link: network.link(at).ok().filter(|&link| link != Link::Free),
            change: step.and_then(change),
        }
    }
}

impl Playground {
    /// `example` is a position in the batch on display.
    pub fn diagram(&self, example: usize) -> Diagram {
        let (phase, record) = (self.phase(), self.step_in_progress());
        let record: Option<&StepRecord> = record.as_deref();
        let pass = record.map(|record| &record.pass);
        let example = pass.map_or(0, |pass| example.min(pass.rows().len() - 1));
        let probe = self.query().filter(|_| phase == PhaseName::Probing);
        let probe = probe.map(|raw| self.board().source().network_inputs(raw));
        let trace = probe.as_ref().map(|input| self.network().trace(input));
        let input = probe.as_deref().or(pass.map(|pass| pass.input(example)));

        let network = self.network();
        let draw_layer = |(index, layer): (usize, &Layer)| {
            let traced = trace.as_ref().map(|trace| &trace[index].outputs[..]);
            let outputs = traced.or(pass.map(|pass| pass.outputs(index, example)));
            let is_last = index + 1 == network.layers().len();
            let draw_weight = |neuron, input| {
                DiagramWeight::new(network, Parameter { layer: index, neuron, input }, record)
            };
            let draw_neuron = |neuron| DiagramNeuron {
                bias: network.has_bias().then(|| draw_weight(neuron, None)),
                weights: (0..drawn(layer.inputs()))
                    .map(|at| draw_weight(neuron, Some(at)))
                    .collect(),
                output: outputs.map(|outputs| outputs[neuron]),
                delta: pass.map(|pass| pass.deltas(index, example)[neuron]),
                target: pass.filter(|_| is_last).map(|pass| pass.target(example)[neuron]),
            };
            let neurons = match layer {
                Layer::Dense(_) => (0..drawn(layer.size())).map(draw_neuron).collect(),
            };
            DiagramLayer { size: layer.size(), activation: layer.activation(), neurons }
        };
        Diagram {
            input_count: network.inputs(),
            inputs: (0..drawn(network.inputs())).map(|at| input.map(|input| input[at])).collect(),
            layers: network.layers().iter().enumerate().map(draw_layer).collect(),
            rows: pass.map_or_else(Vec::new, |pass| pass.rows().to_vec()),
            error: pass.map(|pass| pass.error(example)),
        }
    }
}
