//! Picks the weight and the examples that are most worth showing.

use super::line::largest;
use crate::data::{Dataset, Part};
use crate::models::network::{Layer, Link, Network, Parameter, Trainer};

/// The free weight of `layer` with the highest `interest`, or failing that one of an earlier
/// layer. A weight whose two ends are among the `drawn` of their layers comes before the others.
pub fn instructive(
    network: &Network,
    layer: usize,
    drawn: &dyn Fn(usize) -> usize,
    interest: &dyn Fn(Parameter) -> f32,
) -> Option<Parameter> {
    let layers =
        network.layers().iter().map(Layer::parameters).enumerate().take(layer.saturating_add(1));
    layers.rev().find_map(|(layer, weights)| {
        let (neurons, inputs) = (drawn(weights.neurons()), drawn(weights.inputs()));
        let mut best = None;
        for neuron in 0..weights.neurons() {
            for input in 0..weights.inputs() {
                let at = Parameter { layer, neuron, input: Some(input) };
                let interest = interest(at).abs().max(0.0);
                let rank = (interest > 0.0, neuron < neurons, input < inputs, interest);
                if weights.link(neuron, at.input) == Link::Free
                    && best.is_none_or(|(_, highest)| rank > highest)
                {
                    best = Some((at, rank));
                }
            }
        }
        best.map(|(at, _)| at)
    })
}

/// Of one slice of the training rows, the `count` with the largest errors, in the order of the data.
pub async fn hardest_examples(trainer: &Trainer, data: &Dataset, count: usize) -> Vec<(u32, f32)> {
    let network = &trainer.network;
    let rows = network.slice_of(data.parts.rows(Part::Train), 0);
    let mut errors = Vec::new();
    let mut read = |error: f32| errors.push(error.min(f32::INFINITY));
    network.errors(data, &rows, trainer.training.loss, &mut read).await;
    let hardest = largest(errors.iter().map(|&error| error.into()).collect(), count);
    hardest.into_iter().map(|at| (rows[at], errors[at])).collect()
}
