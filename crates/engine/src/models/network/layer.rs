use super::{Activation, Initial};
use crate::math::{Matrix, Random, Start, product};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Whether training may move a weight or bias.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Link {
    #[default]
    Free,
    Frozen,
    /// Held at 0.
    Cut,
}

impl Link {
    const ALL: [Self; 3] = [Self::Free, Self::Frozen, Self::Cut];
}

/// Neurons that all read the same inputs.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// A column for each neuron; a row of weights for each input, then the row of biases.
    pub(super) parameters: Matrix,
    /// Each parameter's `Link` as a number, 0 when free, ready for SIMD. `None` when all are free.
    pub(super) links: Option<Matrix>,
    pub(super) activation: Activation,
    /// Each neuron's activation. Empty unless they differ.
    pub(super) mixed: Vec<Activation>,
    /// While biases are off, what they were. Empty if all were 0.
    pub(super) resting_biases: Vec<f32>,
}

impl Layer {
    pub(super) fn drawn(
        inputs: usize,
        size: usize,
        activation: Activation,
        initial: Initial,
        mut random: Random,
    ) -> Self {
        let mut parameters = Matrix::zeros(inputs + 1, size);
        for neuron in 0..size {
            for input in 0..inputs {
                parameters.row_mut(input)[neuron] = initial.draw(inputs, size, &mut random);
            }
        }
        Self { parameters, links: None, activation, mixed: Vec::new(), resting_biases: Vec::new() }
    }

    pub fn size(&self) -> usize {
        self.parameters.columns()
    }

    pub fn inputs(&self) -> usize {
        self.parameters.rows() - 1
    }

    /// In a mixed layer, the activation that new neurons get.
    pub fn activation(&self) -> Activation {
        self.activation
    }

    pub fn activation_of(&self, neuron: usize) -> Activation {
        self.mixed.get(neuron).copied().unwrap_or(self.activation)
    }

    pub fn is_mixed(&self) -> bool {
        !self.mixed.is_empty()
    }

    pub fn weight(&self, neuron: usize, input: usize) -> f32 {
        self.parameters.row(input)[neuron]
    }

    pub fn bias(&self, neuron: usize) -> f32 {
        self.parameters.row(self.inputs())[neuron]
    }

    /// `input` is `None` for the bias.
    pub fn link(&self, neuron: usize, input: Option<usize>) -> Link {
        let code = |links: &Matrix| links.row(self.row_of(input))[neuron] as usize;
        Link::ALL[self.links.as_ref().map_or(0, code)]
    }

    /// `weights()[j][i]` joins input `i` to neuron `j`.
    pub fn weights(&self) -> Vec<Vec<f32>> {
        let of_neuron =
            |neuron| (0..self.inputs()).map(|input| self.weight(neuron, input)).collect();
        (0..self.size()).map(of_neuron).collect()
    }

    pub fn biases(&self) -> Vec<f32> {
        self.parameters.row(self.inputs()).to_vec()
    }

    /// Every (neuron, input) pair, each neuron's bias included.
    pub(super) fn places(&self) -> impl Iterator<Item = (usize, Option<usize>)> + use<> {
        let inputs = (0..self.inputs()).map(Some).chain([None]);
        (0..self.size()).flat_map(move |neuron| inputs.clone().map(move |input| (neuron, input)))
    }

    pub(super) fn row_of(&self, input: Option<usize>) -> usize {
        input.unwrap_or(self.inputs())
    }

    pub(super) fn value(&self, neuron: usize, input: Option<usize>) -> f32 {
        self.parameters.row(self.row_of(input))[neuron]
    }

    pub(super) fn set(&mut self, neuron: usize, input: Option<usize>, value: f32) {
        self.parameters.row_mut(self.row_of(input))[neuron] = value;
    }

    pub(super) fn set_link(&mut self, neuron: usize, input: Option<usize>, link: Link) {
        if link == self.link(neuron, input) {
            return;
        }
        if link == Link::Cut {
            self.set(neuron, input, 0.0);
        }
        let (row, rows, size) = (self.row_of(input), self.parameters.rows(), self.size());
        let links = self.links.get_or_insert_with(|| Matrix::zeros(rows, size));
        links.row_mut(row)[neuron] = f32::from(link as u8);
        if link == Link::Free && (0..rows).all(|row| links.row(row).iter().all(|&code| code == 0.0))
        {
            self.links = None;
        }
    }

    pub(super) fn rest_biases(&mut self, biases: Vec<f32>) {
        self.resting_biases = if biases.iter().all(|&bias| bias == 0.0) { vec![] } else { biases };
    }

    pub(super) fn set_activations(&mut self, each: Vec<Activation>) {
        self.mixed = each;
        if let [first, others @ ..] = &self.mixed[..]
            && others.iter().all(|other| other == first)
        {
            self.activation = *first;
            self.mixed.clear();
        }
    }

    #[inline(always)]
    pub(super) fn weigh(&self, count: usize, inputs: &Matrix, sums: &mut Matrix) {
        let width = self.parameters.width();
        let (weights, biases) = self.parameters.vectors().split_at(self.inputs() * width);
        product(sums.vectors_mut(), Start::Row(biases), inputs.scalars(count), weights, width);
    }

    #[inline(always)]
    pub(super) fn activate(&self, count: usize, sums: &Matrix, outputs: &mut Matrix) {
        if self.is_mixed() {
            self.activate_each(count, sums, outputs);
        } else {
            self.activation.outputs(self.size(), sums.top(count), outputs.top_mut(count));
        }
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
