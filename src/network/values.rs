use super::{Layer, Loss, Network};
use crate::math::Matrix;

/// The inputs, sums and outputs of a network, one row an example. Training, predictions and maps
/// all go through it, so an example gives the same bits in each.
#[derive(Clone, Debug, Default)]
pub struct Values {
    pub inputs: Matrix,
    pub(super) layers: Vec<Activity>,
}

#[derive(Clone, Debug)]
pub(super) struct Activity {
    pub sums: Matrix,
    pub outputs: Matrix,
}

impl Values {
    /// Enough examples to spread the cost of a call, and few enough to stay in the nearest cache.
    pub const BLOCK: usize = 64;

    /// Room for `rows` examples at a time.
    pub fn new(network: &Network, rows: usize) -> Self {
        let activity = |layer: &Layer| {
            let zeros = Matrix::zeros(rows, layer.size());
            Activity { sums: zeros.clone(), outputs: zeros }
        };
        Self {
            inputs: Matrix::zeros(rows, network.inputs()),
            layers: network.layers().iter().map(activity).collect(),
        }
    }

    /// Runs the first `count` inputs through the network: each layer reads the one before.
    #[inline(never)]
    pub fn propagate(&mut self, network: &Network, count: usize) {
        self.forward(network, count);
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, network: &Network, count: usize) {
        let mut inputs = &self.inputs;
        for (layer, Activity { sums, outputs }) in network.layers().iter().zip(&mut self.layers) {
            layer.forward(count, inputs, sums, outputs);
            inputs = outputs;
        }
    }

    pub fn sums(&self, layer: usize) -> &Matrix {
        &self.layers[layer].sums
    }

    pub fn outputs(&self, layer: usize) -> &Matrix {
        &self.layers[layer].outputs
    }

    /// The outputs of the last layer.
    pub fn answers(&self) -> &Matrix {
        self.outputs(self.layers.len() - 1)
    }

    pub fn error(&self, network: &Network, loss: Loss, example: usize, target: &[f32]) -> f32 {
        let Activity { sums, outputs } = &self.layers[self.layers.len() - 1];
        loss.error(network.last().activation(), sums.row(example), outputs.row(example), target)
    }

    /// What `layer` reads.
    pub(super) fn before(&self, layer: usize) -> &Matrix {
        if layer == 0 { &self.inputs } else { self.outputs(layer - 1) }
    }

    pub(super) fn fits(&self, network: &Network) -> bool {
        let sizes = self.layers.iter().map(|layer| layer.sums.columns());
        self.inputs.columns() == network.inputs()
            && sizes.eq(network.layers().iter().map(Layer::size))
    }
}
