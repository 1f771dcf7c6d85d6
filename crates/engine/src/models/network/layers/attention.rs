//! The last token of a window asks a question, and takes a mix of all the tokens, with more of those
//! that answer it best. This is the last position of one transformer layer.
//!
//! The outputs are the mix, then the last token's own embedding. Each neuron has its weights for the
//! query, for the key and for the value, then its number for each position. Its bias is the value's.

use super::{Arithmetic, Blueprint, Extent, Layer, LayerKind, Measure, Notes};
use crate::data::Shape;
use crate::math::lanes::add;
use crate::math::{Heads, Matrix, Random, Scalars, multiply};
use crate::models::network::error::{NetworkError, Result, require};
use crate::models::network::pass::Buffers;
use crate::models::network::{Activation, Initial, Parameters};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tsify::Tsify;
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename = "attention", deny_unknown_fields)]
#[tsify(rename = "AttentionSpec", type = "{ kind: \"attention\"; heads: number }")]
pub struct AttentionSpec {
    /// Each has an equal run of the embedding's numbers, and its own shares.
    pub heads: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attention {
    heads: Heads,
    parameters: Parameters,
}

/// The runs of a neuron's weights, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Query,
    Key,
    Value,
    Position,
}

/// The numbers between the layer's inputs and its outputs, or else their blames. `last` and
/// `queries` have a row for each example, and the others one for each token of each example.
#[derive(Clone, Debug)]
pub struct Attending {
    /// Each embedding, plus its position's numbers.
    pub tokens: Matrix,
    last: Matrix,
    pub queries: Matrix,
    pub keys: Matrix,
    pub values: Matrix,
    /// A column for each head, like `shares`.
    pub scores: Matrix,
    pub shares: Matrix,
    /// Each head's number, repeated along its run.
    spread: Matrix,
    mixes: Matrix,
    terms: Matrix,
}

/// One example's part of an `Attending`. Each list of lists has one for each position.
#[derive(Clone, Debug)]
pub struct Attended {
    pub tokens: Vec<Vec<f32>>,
    pub query: Vec<f32>,
    pub keys: Vec<Vec<f32>>,
    pub values: Vec<Vec<f32>>,
    /// A number for each head, like `shares`.
    pub scores: Vec<Vec<f32>>,
    pub shares: Vec<Vec<f32>>,
}

impl Attending {
    pub fn of(&self, example: usize) -> Attended {
        let context = self.tokens.rows() / self.queries.rows();
        let rows = |all: &Matrix| {
            (0..context).map(|at| all.row(example * context + at).to_vec()).collect()
        };
        Attended {
            tokens: rows(&self.tokens),
            query: self.queries.row(example).to_vec(),
            keys: rows(&self.keys),
            values: rows(&self.values),
            scores: rows(&self.scores),
            shares: rows(&self.shares),
        }
    }
}

impl Blueprint for AttentionSpec {
    fn measure(&self, input: Shape) -> Result<Measure> {
        let size = input.channels;
        require(
            self.heads > 0 && size.is_multiple_of(self.heads),
            NetworkError::HeadCount { size },
        )?;
        Ok(Measure { output: Shape::flat(2 * size), weights: (3 * size + input.width) * size })
    }

    fn build(&self, input: Shape, initial: Initial, mut random: Random) -> Layer {
        let (size, context) = (input.channels, input.width);
        let draw = &mut || initial.draw(size, size, &mut random);
        let parameters = Parameters::drawn(3 * size + context, size, draw);
        Layer::Attention(Attention {
            heads: Heads { count: self.heads, size, context },
            parameters,
        })
    }
}

impl Arithmetic for Attention {
    fn kind(&self) -> LayerKind {
        LayerKind::Attention(AttentionSpec { heads: self.heads.count })
    }

    fn input_shape(&self) -> Shape {
        Shape { height: 1, width: self.heads.context, channels: self.size() }
    }

    fn output_shape(&self) -> Shape {
        Shape::flat(2 * self.size())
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

    fn multiplications(&self, _: bool) -> usize {
        (2 * self.heads.context + 2) * self.size().pow(2)
    }

    #[inline(never)]
    fn weigh(
        &self,
        Extent { count, .. }: Extent,
        inputs: &Matrix,
        sums: &mut Matrix,
        notes: &mut Notes,
    ) {
        let (size, context, rows) = (self.size(), self.heads.context, count * self.heads.context);
        let found = self.room(&mut notes.forward, inputs.rows());
        // token = embedding + position
        let positions = self.inputs_of(Role::Position).cycle();
        let embeddings = (0..count).flat_map(|example| inputs.row(example).chunks_exact(size));
        for ((token, embedding), position) in found.tokens.rows_mut().zip(embeddings).zip(positions)
        {
            token.copy_from_slice(embedding);
            add(token, self.parameters.matrix.row(position));
        }
        for (example, last) in found.last.rows_mut().take(count).enumerate() {
            last.copy_from_slice(found.tokens.row((example + 1) * context - 1));
        }
        // query, key and value = token × weights
        multiply(found.queries.vectors_mut(), found.last.scalars(count), self.weights(Role::Query));
        multiply(found.keys.vectors_mut(), found.tokens.scalars(rows), self.weights(Role::Key));
        multiply(found.values.vectors_mut(), found.tokens.scalars(rows), self.weights(Role::Value));
        // score = query · key / √length, for each head
        self.heads.times_each(count, &found.keys, &found.queries, &mut found.terms);
        self.heads.total_by_head(rows, &found.terms, self.heads.scale(), &mut found.scores);
        // shares = softmax(scores)
        self.heads.softmax(count, &found.scores, &mut found.shares);
        // mix = bias + Σ share × value
        self.heads.spread_out(rows, &found.shares, 1.0, &mut found.spread);
        self.heads.total_of_products(count, &found.spread, &found.values, &mut found.mixes);
        for example in 0..count {
            let (mix, beside) = sums.row_mut(example).split_at_mut(size);
            mix.copy_from_slice(found.mixes.row(example));
            add(mix, self.parameters.matrix.row(self.parameters.inputs()));
            beside.copy_from_slice(&inputs.row(example)[(context - 1) * size..]);
        }
    }

    /// The lines of `weigh`, from the last to the first. It is the exact gradient under every rule.
    #[inline(never)]
    fn pass_back(&self, buffers: &mut Buffers) {
        let Buffers { extent, deltas, notes, input_blames: Some(input_blames), .. } = buffers
        else {
            return;
        };
        let Notes { forward: Some(found), backward, .. } = notes else { return };
        let (count, size, context) = (extent.count, self.size(), self.heads.context);
        let (rows, blamed) = (count * context, self.room(backward, deltas.rows()));
        for (example, mix) in blamed.mixes.rows_mut().take(count).enumerate() {
            mix.copy_from_slice(&deltas.row(example)[..size]);
        }
        self.heads.times_each(count, &found.spread, &blamed.mixes, &mut blamed.values);
        self.heads.times_each(count, &found.values, &blamed.mixes, &mut blamed.terms);
        self.heads.total_by_head(rows, &blamed.terms, 1.0, &mut blamed.shares);
        self.heads.softmax_back(count, &found.shares, &blamed.shares, &mut blamed.scores);
        self.heads.spread_out(rows, &blamed.scores, self.heads.scale(), &mut blamed.spread);
        self.heads.times_each(count, &blamed.spread, &found.queries, &mut blamed.keys);
        self.heads.total_of_products(count, &blamed.spread, &found.keys, &mut blamed.queries);

        let back = |role, from: Scalars, to: &mut Matrix| {
            let first = self.inputs_of(role).start;
            let weight = |neuron, input| self.parameters.get(neuron, Some(first + input));
            multiply(to.vectors_mut(), from, Matrix::from_fn(size, size, weight).vectors());
        };
        back(Role::Query, blamed.queries.scalars(count), &mut blamed.last);
        back(Role::Key, blamed.keys.scalars(rows), &mut blamed.tokens);
        back(Role::Value, blamed.values.scalars(rows), &mut blamed.terms);
        for example in 0..count {
            let (first, last) = (example * context, (example + 1) * context - 1);
            add(blamed.tokens.row_mut(last), blamed.last.row(example));
            for (row, blames) in (first..).zip(input_blames.row_mut(example).chunks_exact_mut(size))
            {
                add(blamed.tokens.row_mut(row), blamed.terms.row(row));
                blames.copy_from_slice(blamed.tokens.row(row));
            }
            let beside = &deltas.row(example)[size..];
            add(&mut input_blames.row_mut(example)[(context - 1) * size..], beside);
        }
    }

    /// `gradient = token x blame`. A position gathers the blames of the tokens that stood there.
    #[inline(never)]
    fn find_gradients(&self, buffers: &mut Buffers) {
        let Notes { forward: Some(found), backward: Some(blamed), .. } = &*buffers.notes else {
            return;
        };
        let (count, rows) = (buffers.extent.count, buffers.extent.count * self.heads.context);
        let (width, gradients) = (self.parameters.matrix.width(), &mut *buffers.gradients);
        gradients.vectors_mut().fill(f32x4::ZERO);
        for (role, read, blames) in [
            (Role::Query, found.last.scalars(count), blamed.queries.top(count)),
            (Role::Key, found.tokens.scalars(rows), blamed.keys.top(rows)),
            (Role::Value, found.tokens.scalars(rows), blamed.values.top(rows)),
        ] {
            let first = self.inputs_of(role).start * width;
            multiply(&mut gradients.vectors_mut()[first..], read.transposed(), blames);
        }
        for (row, position) in (0..rows).zip(self.inputs_of(Role::Position).cycle()) {
            add(gradients.row_mut(position), blamed.tokens.row(row));
        }
        for example in (0..count).filter(|_| buffers.has_bias) {
            add(gradients.row_mut(self.parameters.inputs()), blamed.mixes.row(example));
        }
    }
}

impl Attention {
    /// Its place in a network: straight after the embedding.
    pub const LAYER: usize = 1;

    pub fn heads(&self) -> Heads {
        self.heads
    }

    /// The `input` of each `Parameter` that has this role.
    pub fn inputs_of(&self, role: Role) -> Range<usize> {
        let first = role as usize * self.size();
        first..first + if role == Role::Position { self.heads.context } else { self.size() }
    }

    /// The role of a weight's `input`, and its place among those of that role.
    pub fn role_of(&self, input: usize) -> (Role, usize) {
        let role =
            [Role::Query, Role::Key, Role::Value, Role::Position][(input / self.size()).min(3)];
        (role, input - self.inputs_of(role).start)
    }

    fn size(&self) -> usize {
        self.parameters.neurons()
    }

    fn weights(&self, role: Role) -> &[f32x4] {
        let (rows, matrix) = (self.inputs_of(role), &self.parameters.matrix);
        &matrix.vectors()[rows.start * matrix.width()..rows.end * matrix.width()]
    }

    fn room<'a>(&self, kept: &'a mut Option<Box<Attending>>, examples: usize) -> &'a mut Attending {
        let zeros = |each: usize, columns| Matrix::zeros(examples * each, columns);
        let (once, each) = (|| zeros(1, self.size()), || zeros(self.heads.context, self.size()));
        kept.take_if(|kept| kept.scores.columns() != self.heads.count);
        kept.get_or_insert_with(|| {
            Box::new(Attending {
                tokens: each(),
                last: once(),
                queries: once(),
                keys: each(),
                values: each(),
                scores: zeros(self.heads.context, self.heads.count),
                shares: zeros(self.heads.context, self.heads.count),
                spread: each(),
                mixes: once(),
                terms: each(),
            })
        })
    }
}
