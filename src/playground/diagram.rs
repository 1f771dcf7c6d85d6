//! The network as the diagram draws it.

use super::status::PhaseName;
use super::{Playground, StepRecord};
use crate::data::Shape;
use crate::models::network::{Activation, Blame, Layer, LayerKind, Link, Network, Parameter};
use serde::Serialize;
use tsify::Tsify;

/// A wider layer is summarised by its first `SHOWN_OF_WIDE` neurons.
pub const WIDEST_DRAWN: usize = 10;
const SHOWN_OF_WIDE: usize = 6;
const MOST_MAPS: usize = 32;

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
    /// Its neurons or filters, and the weights of each.
    pub matrix: [usize; 2],
    pub picture: Option<PictureLayer>,
    /// In a convolution or a pooling, each is a whole feature map, and has only what pulses carry:
    /// the mean size of its outputs, and the total size of its deltas.
    pub neurons: Vec<DiagramNeuron>,
}

#[derive(Serialize, Tsify)]
pub struct PictureLayer {
    #[tsify(type = "ConvolutionSpec | PoolingSpec")]
    spec: LayerKind,
    input: Shape,
    output: Shape,
}

#[derive(Default, Serialize, Tsify)]
pub struct DiagramNeuron {
    pub bias: Option<DiagramWeight>,
    /// From each neuron drawn in the layer before.
    pub weights: Vec<DiagramWeight>,
    /// What all its links bring it, drawn or not.
    pub inflow: Option<f32>,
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
    /// Absent for a bias, and with no step on display.
    pub flow: Option<Flow>,
}

/// What goes along one link in a step, for one example.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Flow {
    /// Its term in the neuron's sum.
    pub signal: f32,
    /// Its term in the blame of the neuron before. An input takes none, so there it is the link's own.
    pub blame: f32,
    /// How far the step moves the weight away from zero.
    pub growth: f32,
}

impl Flow {
    pub fn new(step: &StepRecord, at: Parameter, example: usize) -> Option<Self> {
        let (StepRecord { before, pass, after }, Parameter { layer, neuron, .. }) = (step, at);
        // A filter's weight is on no one link.
        let weight =
            before.network.get(at).ok().filter(|_| before.network.layers()[layer].is_dense())?;
        let inputs =
            if layer == 0 { pass.input(example) } else { pass.outputs(layer - 1, example) };
        let input = *inputs.get(at.input?)?;
        let delta = *pass.deltas(layer, example).get(neuron)?;
        let blame = pass.blames(layer, example)[neuron];
        let size = |from| before.network.get(Parameter { input: Some(from), ..at }).map(f32::abs);
        let blame = match before.training.blame {
            _ if layer == 0 => delta * input,
            Blame::Exact => delta * weight,
            Blame::Shortcut => blame * weight,
            Blame::Proportional if weight == 0.0 => 0.0,
            Blame::Proportional => blame * weight / (0..inputs.len()).flat_map(size).sum::<f32>(),
        };
        let moved = after.as_ref().and_then(|after| after.network.get(at).ok()).unwrap_or(weight);
        Some(Self { signal: weight * input, blame, growth: moved.abs() - weight.abs() })
    }
}

pub(super) fn drawn(size: usize) -> usize {
    if size <= WIDEST_DRAWN { size } else { SHOWN_OF_WIDE }
}

impl DiagramWeight {
    pub fn new(network: &Network, at: Parameter, step: Option<&StepRecord>) -> Self {
        Self::for_example(network, at, step, 0)
    }

    /// `example` is a position in the step's batch.
    pub fn for_example(
        network: &Network,
        at: Parameter,
        step: Option<&StepRecord>,
        example: usize,
    ) -> Self {
        let change = |step: &StepRecord| {
            Some(step.after.as_ref()?.network.get(at).ok()? - step.before.network.get(at).ok()?)
        };
        Self {
            value: network.get(at).unwrap_or_default(),
            link: network.link(at).ok().filter(|&link| link != Link::Free),
            change: step.and_then(change),
            flow: step.and_then(|step| Flow::new(step, at, example)),
        }
    }
}

impl DiagramLayer {
    /// These neurons of layer `index`, with their weights from these of its inputs. A layer that
    /// reads a picture has its maps instead.
    pub fn new(
        network: &Network,
        index: usize,
        [from, neurons]: [&[usize]; 2],
        outputs: Option<&[f32]>,
        record: Option<&StepRecord>,
        example: usize,
    ) -> Self {
        let (layer, pass) = (&network.layers()[index], record.map(|record| &record.pass));
        let is_last = index + 1 == network.layers().len();
        let draw_weight = |neuron, input| {
            let at = Parameter { layer: index, neuron, input };
            DiagramWeight::for_example(network, at, record, example)
        };
        let inflow = |step: &StepRecord, neuron| {
            let bias = step.before.network.get(Parameter { layer: index, neuron, input: None });
            step.pass.sums(index, example)[neuron] - bias.unwrap_or_default()
        };
        // Only a dense layer's neurons have weights of their own.
        let draw_cell = |cell| DiagramNeuron {
            bias: None,
            weights: Vec::new(),
            inflow: None,
            output: outputs.map(|outputs| outputs[cell]),
            delta: pass.map(|pass| pass.deltas(index, example)[cell]),
            target: pass.filter(|_| is_last).map(|pass| pass.target(example)[cell]),
        };
        let draw_neuron = |neuron| DiagramNeuron {
            bias: network.has_bias().then(|| draw_weight(neuron, None)),
            weights: from.iter().map(|&at| draw_weight(neuron, Some(at))).collect(),
            inflow: record.map(|step| inflow(step, neuron)),
            ..draw_cell(neuron)
        };
        let shape = layer.output_shape();
        let draw_map = |map| {
            let total = |cells: &[f32]| -> f32 {
                cells.iter().skip(map).step_by(shape.channels).map(|cell| cell.abs()).sum()
            };
            DiagramNeuron {
                inflow: pass
                    .map(|pass| total(pass.outputs(index, example)) / shape.positions() as f32),
                delta: pass.map(|pass| total(pass.deltas(index, example))),
                ..DiagramNeuron::default()
            }
        };
        let is_on_pictures = index < network.on_pictures().len();
        let draw = |&at: &usize| if layer.is_dense() { draw_neuron(at) } else { draw_cell(at) };
        let neurons = match is_on_pictures {
            false => neurons.iter().map(draw).collect(),
            true => (0..shape.channels.min(MOST_MAPS)).map(draw_map).collect(),
        };
        let picture = is_on_pictures.then(|| PictureLayer {
            spec: layer.kind(),
            input: layer.input_shape(),
            output: shape,
        });
        Self {
            size: layer.size(),
            activation: layer.activation(),
            matrix: [layer.parameters().neurons(), layer.parameters().inputs()],
            picture,
            neurons,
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
            let [from, neurons] =
                [layer.inputs(), layer.size()].map(|size| Vec::from_iter(0..drawn(size)));
            DiagramLayer::new(network, index, [&from, &neurons], outputs, record, example)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::network::Training;
    use crate::playground::Command;
    use crate::playground::tests::after;

    #[test]
    fn what_links_carry_adds_up_to_the_sums_and_blames_of_the_real_step() {
        let flow = |weight: &DiagramWeight| weight.flow.unwrap();
        for blame in [Blame::Exact, Blame::Shortcut, Blame::Proportional] {
            let training = Training { blame, batch: 3, ..Training::default() };
            let set_up = [Command::AddLayer, Command::SetTraining(training), Command::Learn];
            let playground = after(set_up);
            let (step, diagram) = (playground.step_in_progress().unwrap(), playground.diagram(2));
            for (index, layer) in diagram.layers.iter().enumerate() {
                for neuron in &layer.neurons {
                    let brought: f32 = neuron.weights.iter().map(|link| flow(link).signal).sum();
                    assert!((brought - neuron.inflow.unwrap()).abs() < 1e-5);
                    for link in &neuron.weights {
                        let earlier = link.value - link.change.unwrap();
                        assert!(
                            (link.value.abs() - earlier.abs() - flow(link).growth).abs() < 1e-6
                        );
                    }
                }
                let Some(before) = index.checked_sub(1) else { continue };
                for (from, blamed) in step.pass.blames(before, 2).iter().enumerate() {
                    let back = layer.neurons.iter().map(|neuron| flow(&neuron.weights[from]).blame);
                    assert!((back.sum::<f32>() - blamed).abs() < 1e-6, "{blame:?}");
                }
            }
        }
        assert!(after([]).diagram(0).layers[0].neurons[0].weights[0].flow.is_none());
    }
}
