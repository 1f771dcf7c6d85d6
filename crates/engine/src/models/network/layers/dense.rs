//! Neurons that each read every input, whatever its shape.

use super::{Arithmetic, Blueprint, Extent, Layer, LayerKind, Measure, Notes, turn_into_shares};
use crate::data::Shape;
use crate::math::{Addend, LANES, Matrix, Random, Scalars, is_sparse, product, sparse_product};
use crate::models::network::error::{NetworkError, Result, require};
use crate::models::network::pass::Buffers;
use crate::models::network::{Activation, Blame, Initial, Network, Parameters};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct DenseSpec {
    pub size: usize,
    pub activation: Activation,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dense {
    parameters: Parameters,
    activation: Activation,
    /// Each neuron's activation. Empty unless they differ.
    mixed: Vec<Activation>,
}

impl Blueprint for DenseSpec {
    fn measure(&self, input: Shape) -> Result<Measure> {
        let most = Network::MOST_NEURONS;
        require((1..=most).contains(&self.size), NetworkError::LayerSize { most })?;
        Ok(Measure {
            output: Shape::flat(self.size),
            weights: input.count().saturating_mul(self.size),
        })
    }

    fn build(&self, input: Shape, initial: Initial, random: Random) -> Layer {
        let parameters = drawn(input.count(), self.size, initial, random);
        Layer::Dense(Dense { parameters, activation: self.activation, mixed: Vec::new() })
    }
}

impl Arithmetic for Dense {
    fn kind(&self) -> LayerKind {
        LayerKind::Dense(DenseSpec { size: self.parameters.neurons(), activation: self.activation })
    }

    fn input_shape(&self) -> Shape {
        Shape::flat(self.parameters.inputs())
    }

    fn output_shape(&self) -> Shape {
        Shape::flat(self.parameters.neurons())
    }

    fn parameters(&self) -> &Parameters {
        &self.parameters
    }

    fn parameters_mut(&mut self) -> &mut Parameters {
        &mut self.parameters
    }

    fn activation(&self) -> Activation {
        self.activation
    }

    fn activation_of(&self, neuron: usize) -> Activation {
        self.mixed.get(neuron).copied().unwrap_or(self.activation)
    }

    /// Room for the weights with one row a neuron, which `pass_back` multiplies by.
    fn scratch(&self, is_first: bool) -> Matrix {
        let rows = if is_first { 0 } else { self.parameters.neurons().next_multiple_of(LANES) };
        Matrix::zeros(rows, self.parameters.inputs())
    }

    /// `sum = bias + inputs x weights`.
    #[inline(always)]
    fn weigh(&self, extent: Extent, inputs: &Matrix, sums: &mut Matrix, notes: &mut Notes) {
        let matrix = &self.parameters.matrix;
        if let Some(repeats) = &mut notes.repeats {
            return repeats.weigh(extent.count, inputs, matrix, sums);
        }
        let (weights, biases) = matrix.vectors().split_at(inputs.columns() * extent.width);
        times(sums, Addend::Row(biases), inputs, weights, extent);
    }

    #[inline(always)]
    fn activate(&self, extent: Extent, sums: &Matrix, outputs: &mut Matrix) {
        if self.mixed.is_empty() {
            self.activation.activate(extent, sums, outputs);
        } else {
            self.activate_each(extent.count, sums, outputs);
        }
    }

    #[inline(always)]
    fn find_deltas(&self, buffers: &mut Buffers) {
        if self.mixed.is_empty() {
            return buffers.find_deltas(self.activation);
        }
        for (neuron, &activation) in self.mixed.iter().enumerate() {
            let known = [buffers.sums, buffers.outputs, buffers.blames];
            let sloped = buffers.sloped(activation);
            find_deltas_of(neuron, sloped, known, buffers.extent.count, buffers.deltas);
        }
    }

    /// `blame = deltas x weights`.
    #[inline(always)]
    fn pass_back(&self, buffers: &mut Buffers) {
        let Some(input_blames) = &mut buffers.input_blames else { return };
        let (Extent { count, input_width, width }, weights) =
            (buffers.extent, &mut *buffers.scratch);
        weights.transpose_from(&self.parameters.matrix, width, input_width);
        if buffers.rule == Blame::Proportional {
            share_out(weights);
        }
        let passed = if buffers.rule == Blame::Exact { &*buffers.deltas } else { buffers.blames };
        let backwards = Extent { count, input_width: width, width: input_width };
        times(input_blames, Addend::Zero, passed, weights.vectors(), backwards);
    }

    /// `gradient = input x delta`. A bias is a weight whose input is 1.
    #[inline(always)]
    fn find_gradients(&self, buffers: &mut Buffers) {
        let Buffers { extent: Extent { count, input_width, width }, inputs, has_bias, .. } =
            *buffers;
        let deltas = &buffers.deltas.vectors()[..count * width];
        let (of_weights, of_biases) =
            buffers.gradients.vectors_mut().split_at_mut(inputs.columns() * width);
        if let Some(repeats) = &mut buffers.notes.repeats {
            repeats.find_gradients(deltas, of_weights);
        } else if count >= 16 && is_sparse(inputs, count, width) {
            find_sparse_gradients(inputs, buffers.extent, deltas, of_weights);
        } else {
            let inputs = Scalars::new(inputs, count, input_width).transposed();
            product(of_weights, Addend::Zero, inputs, deltas, width);
        }
        let count = if has_bias { count } else { 0 };
        for (column, gradient) in of_biases[..width].iter_mut().enumerate() {
            *gradient = (0..count).fold(f32x4::ZERO, |sum, row| sum + deltas[row * width + column]);
        }
    }
}

impl Dense {
    pub(crate) fn mixed(&self) -> &[Activation] {
        &self.mixed
    }

    /// Takes one activation for each neuron, or one for all.
    pub(crate) fn set_activations(&mut self, each: Vec<Activation>) {
        self.mixed = each;
        if let [first, others @ ..] = &self.mixed[..]
            && others.iter().all(|other| other == first)
        {
            self.activation = *first;
            self.mixed.clear();
        }
    }

    /// New input `i` is old input `inputs[i]` or a fresh one, and likewise for neurons.
    pub(crate) fn rebuild(
        &mut self,
        inputs: &[Option<usize>],
        neurons: &[Option<usize>],
        initial: Initial,
        random: Random,
    ) {
        let mut parameters = drawn(inputs.len(), neurons.len(), initial, random);
        parameters.take_from(&self.parameters, inputs, neurons);
        self.parameters = parameters;
        let activation =
            |kept: &Option<usize>| kept.map_or(self.activation, |kept| self.activation_of(kept));
        self.set_activations(neurons.iter().map(activation).collect());
    }

    #[cold]
    fn activate_each(&self, count: usize, sums: &Matrix, outputs: &mut Matrix) {
        for row in 0..count {
            let neurons = self.mixed.iter().zip(sums.row(row));
            for (output, (activation, &sum)) in outputs.row_mut(row).iter_mut().zip(neurons) {
                *output = activation.apply(sum);
            }
        }
    }
}

/// `result = start + left x right`, in the quicker way.
#[inline(always)]
fn times(result: &mut Matrix, start: Addend, left: &Matrix, right: &[f32x4], extent: Extent) {
    let (Extent { count, input_width, width }, result) = (extent, result.vectors_mut());
    if is_sparse(left, count, width) {
        sparse_product(result, start, left, count, right, width);
    } else {
        product(result, start, Scalars::new(left, count, input_width), right, width);
    }
}

#[cold]
fn find_deltas_of(
    neuron: usize,
    activation: Activation,
    known: [&Matrix; 3],
    count: usize,
    deltas: &mut Matrix,
) {
    for row in 0..count {
        let [sum, output, blame] = known.map(|matrix| matrix.row(row)[neuron]);
        deltas.row_mut(row)[neuron] = blame * activation.slope(sum, output);
    }
}

#[cold]
fn share_out(weights: &mut Matrix) {
    weights.rows_mut().for_each(turn_into_shares);
}

/// Each input's row of gradients gathers the deltas of the examples in which it is not 0.
#[inline(never)]
fn find_sparse_gradients(
    inputs: &Matrix,
    extent: Extent,
    deltas: &[f32x4],
    gradients: &mut [f32x4],
) {
    let mut by_input = Matrix::zeros(extent.input_width * LANES, extent.count);
    by_input.transpose_from(inputs, extent.input_width, by_input.width());
    sparse_product(gradients, Addend::Zero, &by_input, inputs.columns(), deltas, extent.width);
}

fn drawn(inputs: usize, neurons: usize, initial: Initial, mut random: Random) -> Parameters {
    Parameters::drawn(inputs, neurons, &mut || initial.draw(inputs, neurons, &mut random))
}
