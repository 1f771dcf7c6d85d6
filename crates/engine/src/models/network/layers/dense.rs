//! Neurons that each read every input, whatever its shape.

use super::{Arithmetic, Blueprint, Layer, LayerKind, Measure, Notes, turn_into_shares};
use crate::data::Shape;
use crate::math::{Addend, LANES, Matrix, Random, product};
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
    fn weigh(&self, count: usize, inputs: &Matrix, sums: &mut Matrix, _: &mut Notes) {
        let Parameters { matrix, .. } = &self.parameters;
        let width = matrix.width();
        let (weights, biases) = matrix.vectors().split_at(self.parameters.inputs() * width);
        product(sums.vectors_mut(), Addend::Row(biases), inputs.scalars(count), weights, width);
    }

    #[inline(always)]
    fn activate(&self, count: usize, sums: &Matrix, outputs: &mut Matrix) {
        if self.mixed.is_empty() {
            self.activation.activate(count, sums, outputs);
        } else {
            self.activate_each(count, sums, outputs);
        }
    }

    #[inline(always)]
    fn find_deltas(&self, buffers: &mut Buffers) {
        if self.mixed.is_empty() {
            return buffers.find_deltas(self.activation);
        }
        for row in 0..buffers.count {
            for (neuron, &activation) in self.mixed.iter().enumerate() {
                let [sum, output, blame] = [buffers.sums, buffers.outputs, buffers.blames]
                    .map(|matrix| matrix.row(row)[neuron]);
                let slope = buffers.sloped(activation).slope(sum, output);
                buffers.deltas.row_mut(row)[neuron] = blame * slope;
            }
        }
    }

    /// `blame = deltas x weights`.
    #[inline(always)]
    fn pass_back(&self, buffers: &mut Buffers) {
        let Some(input_blames) = &mut buffers.input_blames else { return };
        let weights = &mut *buffers.scratch;
        weights.transpose_from(&self.parameters.matrix);
        if buffers.rule == Blame::Proportional {
            weights.rows_mut().for_each(turn_into_shares);
        }
        let passed = if buffers.rule == Blame::Exact { &*buffers.deltas } else { buffers.blames };
        let passed = passed.scalars(buffers.count);
        product(
            input_blames.vectors_mut(),
            Addend::Zero,
            passed,
            weights.vectors(),
            weights.width(),
        );
    }

    /// `gradient = input x delta`. A bias is a weight whose input is 1.
    #[inline(always)]
    fn find_gradients(&self, buffers: &mut Buffers) {
        let Buffers { count, inputs, has_bias, .. } = *buffers;
        let (deltas, width) = (buffers.deltas.top(count), buffers.deltas.width());
        let (of_weights, of_biases) =
            buffers.gradients.vectors_mut().split_at_mut(inputs.columns() * width);
        product(of_weights, Addend::Zero, inputs.scalars(count).transposed(), deltas, width);
        let count = if has_bias { count } else { 0 };
        for (column, gradient) in of_biases.iter_mut().enumerate() {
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

fn drawn(inputs: usize, neurons: usize, initial: Initial, mut random: Random) -> Parameters {
    Parameters::drawn(inputs, neurons, &mut || initial.draw(inputs, neurons, &mut random))
}
