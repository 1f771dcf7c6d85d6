//! Neurons whose slope lets little or no blame through.

use crate::data::{Dataset, Part};
use crate::models::network::{Activation, Network, Values};
use crate::slices::{Work, spend};
use serde::Serialize;
use tsify::Tsify;

/// A slope is flat below this share of the activation's steepest.
const FLAT: f32 = 0.05;
/// A saturated neuron is flat on all but this share of the training examples.
const LIVELY_SHARE: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Stuck {
    /// A ReLU that answers 0 to every training example.
    Dead,
    /// A hidden sigmoid or tanh that stays on its flat ends.
    Saturated,
    /// A hidden step, which is flat everywhere.
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct StuckNeuron {
    pub layer: usize,
    /// In a convolution, a filter that is stuck at all its positions.
    pub neuron: usize,
    pub why: Stuck,
}

/// Judged on one slice of the training examples.
pub fn stuck_neurons<'a>(network: &'a Network, data: &'a Dataset) -> Work<'a, Vec<StuckNeuron>> {
    Box::pin(search(network, data))
}

async fn search(network: &Network, data: &Dataset) -> Vec<StuckNeuron> {
    let rows = network.slice_of(data.parts.rows(Part::Train), 0);
    if rows.is_empty() {
        return Vec::new();
    }
    // Each suspect, with how many examples may yet wake it before it is cleared.
    let mut suspects = Vec::new();
    for (layer, neurons) in network.layers().iter().enumerate() {
        let is_hidden = layer + 1 < network.layers().len();
        let uses = rows.len() as f32 * neurons.output_shape().positions() as f32;
        for neuron in 0..neurons.parameters().neurons() {
            let (why, allowed) = match neurons.activation_of(neuron) {
                Activation::Relu => (Stuck::Dead, 0),
                Activation::Step if is_hidden => (Stuck::Step, 0),
                Activation::Sigmoid | Activation::Tanh if is_hidden => {
                    (Stuck::Saturated, (LIVELY_SHARE * uses) as usize)
                }
                _ => continue,
            };
            suspects.push((StuckNeuron { layer, neuron, why }, allowed));
        }
    }
    for block in rows.chunks(Values::BLOCK.min(network.handful())) {
        if suspects.iter().all(|(suspect, _)| suspect.why == Stuck::Step) {
            break;
        }
        network.for_each_block(
            |rows, to| data.gather_inputs(rows, to),
            block,
            |rows, values| {
                suspects.retain_mut(|&mut (StuckNeuron { layer, neuron, .. }, ref mut allowed)| {
                    let activation = network.layers()[layer].activation_of(neuron);
                    let flat = FLAT * activation.slope(0.0, activation.apply(0.0));
                    let (sums, outputs) = (values.sums(layer), values.outputs(layer));
                    let filters = network.layers()[layer].parameters().neurons();
                    let lively_in = |row| {
                        let cells = sums.row(row).iter().zip(outputs.row(row));
                        let own = cells.skip(neuron).step_by(filters);
                        own.filter(|&(&sum, &output)| activation.slope(sum, output) > flat).count()
                    };
                    let lively = (0..rows.len()).map(lively_in).sum();
                    allowed.checked_sub(lively).map(|left| *allowed = left).is_some()
                });
            },
        );
        spend(block.len() * network.example_cost()).await;
    }
    suspects.into_iter().map(|(suspect, _)| suspect).collect()
}
