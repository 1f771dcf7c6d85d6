use crate::math::Matrix;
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

/// A layer's weights and biases. Optimisers, edits and documents see only this, whatever the kind
/// of layer: neurons that share their weights count as one here, and there may be none.
///
/// An `input` of `None` stands for the bias.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameters {
    /// A column for each neuron; a row of weights for each input, then the row of biases.
    pub(super) matrix: Matrix,
    /// Each parameter's `Link` as a number, 0 when free, ready for SIMD. `None` when all are free.
    pub(super) links: Option<Matrix>,
    /// While biases are off, what they were. Empty if all were 0.
    pub(super) resting_biases: Vec<f32>,
}

impl Parameters {
    pub(super) fn drawn(inputs: usize, neurons: usize, draw: &mut dyn FnMut() -> f32) -> Self {
        let mut matrix = Matrix::zeros(inputs + 1, neurons);
        for neuron in 0..neurons {
            for input in 0..inputs {
                matrix.row_mut(input)[neuron] = draw();
            }
        }
        Self { matrix, links: None, resting_biases: Vec::new() }
    }

    pub fn neurons(&self) -> usize {
        self.matrix.columns()
    }

    /// The number of weights of each neuron.
    pub fn inputs(&self) -> usize {
        self.matrix.rows() - 1
    }

    pub fn get(&self, neuron: usize, input: Option<usize>) -> f32 {
        self.matrix.row(self.row_of(input))[neuron]
    }

    pub fn link(&self, neuron: usize, input: Option<usize>) -> Link {
        let code = |links: &Matrix| links.row(self.row_of(input))[neuron] as usize;
        Link::ALL[self.links.as_ref().map_or(0, code)]
    }

    /// `weights()[j][i]` joins input `i` to neuron `j`.
    pub fn weights(&self) -> Vec<Vec<f32>> {
        let of_neuron =
            |neuron| (0..self.inputs()).map(|input| self.get(neuron, Some(input))).collect();
        (0..self.neurons()).map(of_neuron).collect()
    }

    pub fn biases(&self) -> Vec<f32> {
        self.matrix.row(self.inputs()).to_vec()
    }

    /// Every (neuron, input) pair, each neuron's bias included.
    pub fn places(&self) -> impl Iterator<Item = (usize, Option<usize>)> + use<> {
        let inputs = (0..self.inputs()).map(Some).chain([None]);
        (0..self.neurons()).flat_map(move |neuron| inputs.clone().map(move |input| (neuron, input)))
    }

    pub(super) fn row_of(&self, input: Option<usize>) -> usize {
        input.unwrap_or(self.inputs())
    }

    pub(super) fn set(&mut self, neuron: usize, input: Option<usize>, value: f32) {
        self.matrix.row_mut(self.row_of(input))[neuron] = value;
    }

    pub(super) fn set_link(&mut self, neuron: usize, input: Option<usize>, link: Link) {
        if link == self.link(neuron, input) {
            return;
        }
        if link == Link::Cut {
            self.set(neuron, input, 0.0);
        }
        let (row, rows, neurons) = (self.row_of(input), self.matrix.rows(), self.neurons());
        let links = self.links.get_or_insert_with(|| Matrix::zeros(rows, neurons));
        links.row_mut(row)[neuron] = f32::from(link as u8);
        if link == Link::Free && (0..rows).all(|row| links.row(row).iter().all(|&code| code == 0.0))
        {
            self.links = None;
        }
    }

    pub(super) fn rest_biases(&mut self, biases: Vec<f32>) {
        self.resting_biases = if biases.iter().all(|&bias| bias == 0.0) { vec![] } else { biases };
    }

    pub(super) fn turn_biases_off(&mut self) {
        self.rest_biases(self.biases());
        self.matrix.row_mut(self.inputs()).fill(0.0);
    }

    pub(super) fn turn_biases_on(&mut self) {
        for (neuron, bias) in std::mem::take(&mut self.resting_biases).into_iter().enumerate() {
            if self.link(neuron, None) != Link::Cut {
                self.set(neuron, None, bias);
            }
        }
    }

    /// Input `i` becomes what input `inputs[i]` was in `old`, if any, and likewise for neurons.
    pub(super) fn take_from(
        &mut self,
        old: &Self,
        inputs: &[Option<usize>],
        neurons: &[Option<usize>],
    ) {
        for (neuron, input) in self.places() {
            let old_input = input.map_or(Some(None), |input| inputs[input].map(Some));
            if let (Some(old_neuron), Some(old_input)) = (neurons[neuron], old_input) {
                self.set(neuron, input, old.get(old_neuron, old_input));
                self.set_link(neuron, input, old.link(old_neuron, old_input));
            }
        }
        let resting = |kept: &Option<usize>| kept.and_then(|kept| old.resting_biases.get(kept));
        self.rest_biases(
            neurons.iter().map(|kept| resting(kept).copied().unwrap_or(0.0)).collect(),
        );
    }

    pub(super) fn bytes(&self) -> usize {
        self.matrix.bytes() * (1 + usize::from(self.links.is_some()))
    }
}
