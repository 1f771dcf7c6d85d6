//! A network as it is written in a document. Loading goes through the same checks as editing.

use super::error::{NetworkError, Result, require};
use super::{Activation, Initial, LayerSpec, Link, Network, Parameter};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedNetwork {
    inputs: usize,
    bias: bool,
    initial: Initial,
    layers: Vec<LayerSpec>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    frozen: Vec<Parameter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cut: Vec<Parameter>,
    /// Each layer's activations neuron by neuron, or none where they are all alike.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mixed: Vec<Vec<Activation>>,
}

impl From<Network> for SavedNetwork {
    fn from(network: Network) -> Self {
        let (mut layers, mut frozen, mut cut, mut mixed) = (vec![], vec![], vec![], vec![]);
        for (at, layer) in network.layers.iter().enumerate() {
            let (weights, biases) = (Some(layer.weights()), Some(layer.biases()));
            layers.push(LayerSpec {
                size: layer.size(),
                activation: layer.activation,
                weights,
                biases,
            });
            for (neuron, input) in layer.places() {
                match layer.link(neuron, input) {
                    Link::Free => {}
                    Link::Frozen => frozen.push(Parameter { layer: at, neuron, input }),
                    Link::Cut => cut.push(Parameter { layer: at, neuron, input }),
                }
            }
            if layer.is_mixed() {
                mixed.resize(at, Vec::new());
                mixed.push(layer.mixed.clone());
            }
        }
        let Network { bias, initial, .. } = network;
        Self { inputs: network.inputs(), bias, initial, layers, frozen, cut, mixed }
    }
}

impl TryFrom<SavedNetwork> for Network {
    type Error = NetworkError;

    fn try_from(saved: SavedNetwork) -> Result<Self> {
        let mut network = Self::new(saved.inputs, &saved.layers, saved.bias, saved.initial, 0)?;
        for (link, parameters) in [(Link::Frozen, saved.frozen), (Link::Cut, saved.cut)] {
            for parameter in parameters {
                network.set_link(parameter, link)?;
            }
        }
        for (at, each) in saved.mixed.into_iter().enumerate().filter(|(_, each)| !each.is_empty()) {
            let layer = network.layer(at)?;
            require(each.len() == layer.size(), NetworkError::NotInNetwork)?;
            let softmax =
                layer.activation == Activation::Softmax || each.contains(&Activation::Softmax);
            require(!softmax, NetworkError::SoftmaxPlace)?;
            network.layers[at].set_activations(each);
        }
        Ok(network)
    }
}
