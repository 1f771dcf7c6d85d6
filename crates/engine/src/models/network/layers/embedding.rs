//! A list of numbers for each token, learnt like any weight. The inputs are the tokens of a window,
//! by number, and the outputs are their lists, end to end.
//!
//! A neuron is one place in the lists, and its weight `i` is token `i`'s number there.

use super::{Arithmetic, Blueprint, Extent, Layer, LayerKind, Measure, Notes};
use crate::data::Shape;
use crate::math::{Matrix, Random, lanes};
use crate::models::network::error::{NetworkError, Result, require};
use crate::models::network::pass::Buffers;
use crate::models::network::{Activation, Initial, Network, Parameters};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename = "embedding", deny_unknown_fields)]
#[tsify(rename = "EmbeddingSpec", type = "{ kind: \"embedding\"; size: number; tokens?: number }")]
pub struct EmbeddingSpec {
    /// How many numbers each token gets.
    pub size: usize,
    /// How many different tokens there are. Options leave it to the text.
    #[serde(default)]
    pub tokens: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Embedding {
    context: usize,
    parameters: Parameters,
}

impl Blueprint for EmbeddingSpec {
    fn measure(&self, input: Shape) -> Result<Measure> {
        let most = Network::LONGEST_EMBEDDING;
        require((1..=most).contains(&self.size), NetworkError::EmbeddingSize { most })?;
        require((1..=Network::MOST_NEURONS).contains(&self.tokens), NetworkError::NeedsText)?;
        let output = Shape { height: 1, width: input.count(), channels: self.size };
        Ok(Measure { output, weights: self.tokens * self.size })
    }

    fn build(&self, input: Shape, initial: Initial, mut random: Random) -> Layer {
        // Each output reads a single weight, however many tokens there are.
        let draw = &mut || initial.draw(1, self.size, &mut random);
        let parameters = Parameters::drawn(self.tokens, self.size, draw);
        Layer::Embedding(Embedding { context: input.count(), parameters })
    }
}

impl Arithmetic for Embedding {
    fn kind(&self) -> LayerKind {
        LayerKind::Embedding(self.spec())
    }

    fn input_shape(&self) -> Shape {
        Shape::flat(self.context)
    }

    fn output_shape(&self) -> Shape {
        Shape { height: 1, width: self.context, channels: self.parameters.neurons() }
    }

    fn parameters(&self) -> &Parameters {
        &self.parameters
    }

    fn parameters_mut(&mut self) -> &mut Parameters {
        &mut self.parameters
    }

    fn activation(&self) -> Activation {
        Activation::Identity
    }

    fn has_biases(&self) -> bool {
        false
    }

    fn multiplications(&self, _: bool) -> usize {
        self.output_shape().count()
    }

    /// `sums = the token's list`.
    #[inline(never)]
    fn weigh(
        &self,
        Extent { count, .. }: Extent,
        inputs: &Matrix,
        sums: &mut Matrix,
        _: &mut Notes,
    ) {
        for example in 0..count {
            let lists = sums.row_mut(example).chunks_exact_mut(self.parameters.neurons());
            for (list, &token) in lists.zip(inputs.row(example)) {
                list.copy_from_slice(self.parameters.matrix.row(self.row_of(token)));
            }
        }
    }

    /// It is always the first layer.
    fn pass_back(&self, _: &mut Buffers) {}

    /// A token's gradient is the sum of the deltas of the places where it stood.
    #[inline(never)]
    fn find_gradients(&self, buffers: &mut Buffers) {
        buffers.gradients.vectors_mut().fill(f32x4::ZERO);
        for example in 0..buffers.extent.count {
            let lists = buffers.deltas.row(example).chunks_exact(self.parameters.neurons());
            for (deltas, &token) in lists.zip(buffers.inputs.row(example)) {
                lanes::add(buffers.gradients.row_mut(self.row_of(token)), deltas);
            }
        }
    }
}

impl Embedding {
    pub fn spec(&self) -> EmbeddingSpec {
        EmbeddingSpec { size: self.parameters.neurons(), tokens: self.parameters.inputs() }
    }

    pub fn list(&self, token: usize) -> &[f32] {
        self.parameters.matrix.row(token)
    }

    /// A number that is no token's counts as the nearest one.
    fn row_of(&self, token: f32) -> usize {
        (token as usize).min(self.parameters.inputs() - 1)
    }
}
