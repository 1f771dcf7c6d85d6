use super::{Layer, LayerValues, Loss, Network, Notes, backpropagation};
use crate::math::Matrix;

/// The inputs, sums and outputs of a network, one row an example. Training, predictions and maps
/// all go through it, so an example gives the same bits in each.
#[derive(Clone, Debug, Default)]
pub struct Values {
    pub inputs: Matrix,
    pub(super) layers: Vec<Forward>,
}

/// What the forward pass finds for one layer.
#[derive(Clone, Debug)]
pub(super) struct Forward {
    pub sums: Matrix,
    pub outputs: Matrix,
    pub notes: Notes,
}

impl Values {
    /// Enough examples to spread the cost of a call, and few enough to stay in the nearest cache.
    pub const BLOCK: usize = 64;

    /// Fewer than `BLOCK`, where feature maps would fill too much memory.
    pub(super) fn block_for(network: &Network) -> usize {
        const MOST_VALUES: usize = 1 << 17;
        (MOST_VALUES / network.sizes().skip(1).sum::<usize>()).clamp(4, Self::BLOCK)
    }

    /// Room for `rows` examples at a time.
    pub fn new(network: &Network, rows: usize) -> Self {
        let forward = |(at, layer): (usize, &Layer)| {
            let zeros = Matrix::zeros(rows, layer.size());
            let notes = Notes::new(network.layers()[..at].last(), layer, rows);
            Forward { sums: zeros.clone(), outputs: zeros, notes }
        };
        Self {
            inputs: Matrix::zeros(rows, network.inputs()),
            layers: network.layers().iter().enumerate().map(forward).collect(),
        }
    }

    /// Runs the first `count` inputs through the network.
    #[inline(never)]
    pub fn propagate(&mut self, network: &Network, count: usize) {
        backpropagation::propagate::<false>(network, self, count);
    }

    /// Every neuron's values for one example.
    pub fn trace(&self, example: usize) -> Vec<LayerValues> {
        let read = |Forward { sums, outputs, .. }: &Forward| LayerValues {
            sums: sums.row(example).to_vec(),
            outputs: outputs.row(example).to_vec(),
        };
        self.layers.iter().map(read).collect()
    }

    pub fn sums(&self, layer: usize) -> &Matrix {
        &self.layers[layer].sums
    }

    pub fn outputs(&self, layer: usize) -> &Matrix {
        &self.layers[layer].outputs
    }

    pub fn notes(&self, layer: usize) -> &Notes {
        &self.layers[layer].notes
    }

    /// The outputs of the last layer.
    pub fn answers(&self) -> &Matrix {
        self.outputs(self.layers.len() - 1)
    }

    pub(super) fn error(
        &self,
        network: &Network,
        loss: Loss,
        example: usize,
        target: &[f32],
    ) -> f32 {
        let Forward { sums, outputs, .. } = &self.layers[self.layers.len() - 1];
        loss.error(network.last().activation(), sums.row(example), outputs.row(example), target)
    }
}
