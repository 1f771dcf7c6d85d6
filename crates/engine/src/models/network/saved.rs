//! A network as it is written in a document. Loading goes through the same checks as editing.

use super::error::{NetworkError, Result, require};
use super::{Activation, Initial, LayerKind, LayerSpec, Link, Network, Parameter};
use crate::data::Shape;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedNetwork {
    inputs: usize,
    /// Only where the first layer reads a picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    bias: bool,
    initial: Initial,
    layers: Vec<SavedLayer>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    frozen: Vec<Parameter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cut: Vec<Parameter>,
    /// Each layer's activations neuron by neuron, or none where they are all alike.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mixed: Vec<Vec<Activation>>,
}

/// Unlike a `LayerSpec`, it must list its weights: a few bytes cannot ask for millions.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedLayer {
    #[serde(flatten)]
    kind: LayerKind,
    #[serde(serialize_with = "crate::json::later::rows")]
    weights: Vec<Vec<f32>>,
    biases: Vec<f32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resting_biases: Vec<f32>,
}

impl From<SavedLayer> for LayerSpec {
    fn from(SavedLayer { kind, weights, biases, .. }: SavedLayer) -> Self {
        Self { kind, weights: Some(weights), biases: Some(biases) }
    }
}

impl From<Network> for SavedNetwork {
    fn from(network: Network) -> Self {
        let (mut layers, mut frozen, mut cut, mut mixed) = (vec![], vec![], vec![], vec![]);
        for (at, layer) in network.layers.iter().enumerate() {
            layers.push(SavedLayer {
                kind: layer.kind(),
                weights: layer.weights(),
                biases: layer.biases(),
                resting_biases: layer.parameters().resting_biases.clone(),
            });
            for (neuron, input) in layer.parameters().places() {
                match layer.link(neuron, input) {
                    Link::Free => {}
                    Link::Frozen => frozen.push(Parameter { layer: at, neuron, input }),
                    Link::Cut => cut.push(Parameter { layer: at, neuron, input }),
                }
            }
            if layer.is_mixed() {
                mixed.resize(at, Vec::new());
                mixed.push((0..layer.size()).map(|neuron| layer.activation_of(neuron)).collect());
            }
        }
        let Network { bias, initial, .. } = network;
        Self {
            inputs: network.inputs(),
            shape: network.picture(),
            bias,
            initial,
            layers,
            frozen,
            cut,
            mixed,
        }
    }
}

impl TryFrom<SavedNetwork> for Network {
    type Error = NetworkError;

    fn try_from(saved: SavedNetwork) -> Result<Self> {
        let resting: Vec<_> = saved.layers.iter().map(|one| one.resting_biases.clone()).collect();
        let specs: Vec<LayerSpec> = saved.layers.into_iter().map(Into::into).collect();
        let input = saved.shape.unwrap_or(Shape::flat(saved.inputs));
        require(input.count() == saved.inputs, NetworkError::OtherPictures)?;
        let mut network = Self::new(input, &specs, saved.bias, saved.initial, 0)?;
        for (at, biases) in resting.into_iter().enumerate().filter(|(_, all)| !all.is_empty()) {
            let parameters = network.layers[at].parameters_mut();
            let neurons = parameters.neurons();
            let fits = !saved.bias && biases.len() == neurons;
            require(fits, NetworkError::BiasShape { layer: at, neurons })?;
            require(biases.iter().all(|bias| bias.is_finite()), NetworkError::WeightNotFinite)?;
            parameters.rest_biases(biases);
        }
        for (link, parameters) in [(Link::Frozen, saved.frozen), (Link::Cut, saved.cut)] {
            for parameter in parameters {
                network.set_link(parameter, link)?;
            }
        }
        for (at, each) in saved.mixed.into_iter().enumerate().filter(|(_, each)| !each.is_empty()) {
            let layer = network.layer(at)?;
            require(each.len() == layer.size(), NetworkError::NotInNetwork)?;
            let softmax =
                layer.activation() == Activation::Softmax || each.contains(&Activation::Softmax);
            require(!softmax, NetworkError::SoftmaxPlace)?;
            network.dense(at)?.set_activations(each);
        }
        Ok(network)
    }
}
