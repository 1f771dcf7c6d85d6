//! The kinds of layer. Each has a file that implements `Blueprint` and `Arithmetic`, and the rest of
//! the network reaches it through the two enums below.

mod attention;
mod convolution;
mod dense;
mod embedding;
mod extent;
mod notes;
mod pooling;

pub use attention::{Attended, Attention, AttentionSpec, Role};
pub use convolution::{Convolution, ConvolutionSpec, Padding};
pub use dense::{Dense, DenseSpec};
pub use embedding::{Embedding, EmbeddingSpec};
pub(super) use extent::{Extent, specialised};
pub use notes::Notes;
pub use pooling::{Pooling, PoolingSpec};

use super::error::{NetworkError, Result, require};
use super::pass::Buffers;
use super::{Activation, Initial, Link, Parameters};
use crate::data::Shape;
use crate::json::Settings;
use crate::math::{Matrix, Random};
use serde::{Deserialize, Deserializer, Serialize, de};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq)]
pub enum Layer {
    Dense(Dense),
    Convolution(Convolution),
    Pooling(Pooling),
    Embedding(Embedding),
    Attention(Attention),
}

/// A layer without its weights, as options give it and documents save it. Every spec but the dense
/// one writes its own `kind`, with `#[serde(tag = "kind", rename = "...")]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum LayerKind {
    Dense(DenseSpec),
    Convolution(ConvolutionSpec),
    Pooling(PoolingSpec),
    Embedding(EmbeddingSpec),
    Attention(AttentionSpec),
}

impl<'de> Deserialize<'de> for LayerKind {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let mut settings = Settings::deserialize(from)?;
        match settings.take::<Option<String>, _>("kind")?.as_deref() {
            None | Some("dense") => settings.read().map(Self::Dense),
            Some("convolution") => settings.read().map(Self::Convolution),
            Some("pooling") => settings.read().map(Self::Pooling),
            Some("embedding") => settings.read().map(Self::Embedding),
            Some("attention") => settings.read().map(Self::Attention),
            Some(other) => Err(de::Error::custom(format!("unknown kind of layer `{other}`"))),
        }
    }
}

/// Runs `$call` on what a `Layer` or a `LayerKind` holds.
macro_rules! each_kind {
    ($either:expr, $kind:ident => $call:expr) => {
        match $either {
            Self::Dense($kind) => $call,
            Self::Convolution($kind) => $call,
            Self::Pooling($kind) => $call,
            Self::Embedding($kind) => $call,
            Self::Attention($kind) => $call,
        }
    };
}

/// What a layer would be, known before it is made.
pub(super) struct Measure {
    pub output: Shape,
    /// Each is used once at each position of the output.
    pub weights: usize,
}

/// How a kind of layer is made.
trait Blueprint {
    /// Refuses a layer that cannot be made.
    fn measure(&self, input: Shape) -> Result<Measure>;

    /// Called once `measure` has accepted `input`.
    fn build(&self, input: Shape, initial: Initial, random: Random) -> Layer;
}

/// What a kind of layer computes. Each matrix has one row an example.
pub(super) trait Arithmetic {
    fn kind(&self) -> LayerKind;

    fn input_shape(&self) -> Shape;

    fn output_shape(&self) -> Shape;

    fn parameters(&self) -> &Parameters;

    fn parameters_mut(&mut self) -> &mut Parameters;

    fn activation(&self) -> Activation;

    fn activation_of(&self, _neuron: usize) -> Activation {
        self.activation()
    }

    fn has_biases(&self) -> bool {
        true
    }

    /// Roughly the work of one example: a shared weight counts at each use.
    fn multiplications(&self, has_bias: bool) -> usize {
        self.output_shape().count() * (self.parameters().inputs() + usize::from(has_bias))
    }

    /// The working room that the backward pass finds in `Buffers::scratch`.
    fn scratch(&self, _is_first: bool) -> Matrix {
        Matrix::default()
    }

    fn weigh(&self, extent: Extent, inputs: &Matrix, sums: &mut Matrix, notes: &mut Notes);

    #[inline(never)]
    fn activate(&self, extent: Extent, sums: &Matrix, outputs: &mut Matrix) {
        self.activation().activate(extent, sums, outputs);
    }

    #[inline(never)]
    fn find_deltas(&self, buffers: &mut Buffers) {
        buffers.find_deltas(self.activation());
    }

    /// Overwrites `input_blames`. The first layer has none to fill.
    fn pass_back(&self, buffers: &mut Buffers);

    /// Overwrites `gradients` with sums over the batch, and over every use of a shared weight.
    fn find_gradients(&self, buffers: &mut Buffers);
}

/// Refuses a kernel or a window that is larger than its picture.
fn require_room(side: usize, Shape { height, width, .. }: Shape) -> Result {
    require(side <= height.min(width), NetworkError::PictureTooSmall { side, height, width })
}

/// Divides a neuron's weights by their total size. Signs are kept, and cannot cancel out.
#[cold]
fn turn_into_shares(weights: &mut [f32]) {
    let total: f32 = weights.iter().map(|weight| weight.abs()).sum();
    if total > 0.0 {
        weights.iter_mut().for_each(|weight| *weight /= total);
    }
}

/// What the buffers of a step, and the meaning of a `Parameter`, depend on.
pub(super) type Layout = (bool, [Shape; 2], usize);

impl LayerKind {
    pub fn is_dense(&self) -> bool {
        matches!(self, Self::Dense(_))
    }

    pub fn activation(&self) -> Option<Activation> {
        match self {
            Self::Dense(spec) => Some(spec.activation),
            Self::Convolution(spec) => Some(spec.activation),
            Self::Pooling(_) | Self::Embedding(_) | Self::Attention(_) => None,
        }
    }

    pub fn reads_pictures(&self) -> bool {
        matches!(self, Self::Convolution(_) | Self::Pooling(_))
    }

    pub fn reads_text(&self) -> bool {
        matches!(self, Self::Embedding(_) | Self::Attention(_))
    }

    /// The same layer, for a text with this many tokens.
    pub fn for_tokens(self, tokens: usize) -> Self {
        match self {
            Self::Embedding(spec) => Self::Embedding(EmbeddingSpec { tokens, ..spec }),
            other => other,
        }
    }

    /// Refuses a layer that cannot read what `before` gives, or else the examples.
    pub(super) fn check_place(&self, before: Option<&Self>, examples: Shape) -> Result {
        match self {
            Self::Dense(_) => Ok(()),
            Self::Convolution(_) | Self::Pooling(_) => {
                let is_picture = before.map_or(examples.is_picture(), Self::reads_pictures);
                require(is_picture, NetworkError::NeedsPicture)
            }
            Self::Embedding(_) => {
                require(before.is_none() && !examples.is_picture(), NetworkError::NeedsText)
            }
            Self::Attention(_) => {
                require(matches!(before, Some(Self::Embedding(_))), NetworkError::NeedsEmbedding)
            }
        }
    }

    pub(super) fn measure(&self, input: Shape) -> Result<Measure> {
        each_kind!(self, spec => spec.measure(input))
    }

    pub(super) fn build(&self, input: Shape, initial: Initial, random: Random) -> Layer {
        each_kind!(self, spec => spec.build(input, initial, random))
    }
}

impl Layer {
    pub fn kind(&self) -> LayerKind {
        each_kind!(self, layer => layer.kind())
    }

    pub fn input_shape(&self) -> Shape {
        each_kind!(self, layer => layer.input_shape())
    }

    pub fn output_shape(&self) -> Shape {
        each_kind!(self, layer => layer.output_shape())
    }

    pub fn inputs(&self) -> usize {
        self.input_shape().count()
    }

    /// The number of outputs.
    pub fn size(&self) -> usize {
        self.output_shape().count()
    }

    /// Where neurons differ, the activation that new ones get.
    pub fn activation(&self) -> Activation {
        each_kind!(self, layer => layer.activation())
    }

    pub fn activation_of(&self, neuron: usize) -> Activation {
        each_kind!(self, layer => layer.activation_of(neuron))
    }

    pub fn is_dense(&self) -> bool {
        matches!(self, Self::Dense(_))
    }

    pub fn has_weights(&self) -> bool {
        self.parameters().neurons() > 0
    }

    /// Where the network has biases at all.
    pub fn has_biases(&self) -> bool {
        each_kind!(self, layer => layer.has_biases())
    }

    pub(super) fn multiplications(&self, has_bias: bool) -> usize {
        each_kind!(self, layer => layer.multiplications(has_bias))
    }

    pub(super) fn layout(&self) -> Layout {
        (self.is_dense(), [self.input_shape(), self.output_shape()], self.parameters().inputs())
    }

    pub fn is_mixed(&self) -> bool {
        matches!(self, Self::Dense(layer) if !layer.mixed().is_empty())
    }

    pub fn parameters(&self) -> &Parameters {
        each_kind!(self, layer => layer.parameters())
    }

    /// The neuron or filter whose weights make an output. The layer must have weights.
    pub fn owner(&self, output: usize) -> usize {
        output % self.parameters().neurons()
    }

    /// The input that one of those weights is multiplied by. `None` in the padding.
    pub fn input_under(&self, output: usize, weight: usize) -> Option<usize> {
        match self {
            Self::Convolution(layer) => layer.input_under(output, weight),
            _ => Some(weight),
        }
    }

    /// Each output that weighs an input, and which of its weights does.
    pub fn readers(&self, input: usize) -> Vec<(usize, usize)> {
        match self {
            Self::Convolution(layer) => layer.readers(input),
            _ => (0..self.parameters().neurons()).map(|neuron| (neuron, input)).collect(),
        }
    }

    pub fn weight(&self, neuron: usize, input: usize) -> f32 {
        self.parameters().get(neuron, Some(input))
    }

    pub fn bias(&self, neuron: usize) -> f32 {
        self.parameters().get(neuron, None)
    }

    /// `input` is `None` for the bias.
    pub fn link(&self, neuron: usize, input: Option<usize>) -> Link {
        self.parameters().link(neuron, input)
    }

    pub fn weights(&self) -> Vec<Vec<f32>> {
        self.parameters().weights()
    }

    pub fn biases(&self) -> Vec<f32> {
        self.parameters().biases()
    }

    pub(super) fn parameters_mut(&mut self) -> &mut Parameters {
        each_kind!(self, layer => layer.parameters_mut())
    }

    pub(super) fn scratch(&self, is_first: bool) -> Matrix {
        each_kind!(self, layer => layer.scratch(is_first))
    }
}

#[cfg(test)]
mod tests {
    use crate::json::from_json;
    use crate::models::network::{Activation, LayerSpec};

    #[test]
    fn a_layer_is_dense_unless_it_says_otherwise() {
        let read = |text| from_json::<LayerSpec>(text).unwrap();
        let dense = LayerSpec::new(3, Activation::Relu);
        assert_eq!(read(r#"{"size": 3, "activation": "relu"}"#), dense);
        assert_eq!(read(r#"{"size": 3, "kind": "dense", "activation": "relu"}"#), dense);
    }

    #[test]
    fn weights_are_rounded_once() {
        // By way of an f64, this number comes out one bit away.
        let text = r#"{"size": 1, "activation": "relu", "biases": [7.038531e-26]}"#;
        assert_eq!(from_json::<LayerSpec>(text).unwrap().biases.unwrap(), [7.038531e-26]);
    }

    #[test]
    fn a_wrong_field_is_named() {
        for (fields, start) in [
            (r#""size": 1.5"#, "[0].size: invalid type: floating point `1.5`, expected a whole"),
            (r#""size": [1]"#, "[0].size: invalid type: sequence"),
            (r#""size": 1, "kind": "round""#, "[0]: unknown kind of layer `round`"),
            (r#""size": 1, "kind": 2"#, "[0].kind: invalid type"),
            (r#""size": 1, "weight": [[1]]"#, "[0].weight: unknown field"),
            (r#""size": 1, "weights": [[1, true]]"#, "[0].weights[0][1]: invalid type"),
            (r#""biases": []"#, "[0]: missing field `size`"),
        ] {
            let text = format!(r#"[{{"activation": "relu", {fields}}}]"#);
            let refusal = from_json::<Vec<LayerSpec>>(&text).unwrap_err().to_string();
            assert!(refusal.starts_with(start), "{refusal}");
        }
    }
}
