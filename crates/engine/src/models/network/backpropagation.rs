//! Propagate and Learn, as in the textbook. Training, predictions and maps run these two loops,
//! except that trainer/long_step.rs cuts a huge batch into pieces.
//! Each line works on the `count` examples of a batch at once. The formulas are those of a dense
//! layer, and each kind has its own in layers/. `ALONE` promises that `count` is 1, for speed.

use super::layers::{Arithmetic, Extent, specialised};
use super::optimiser::{Moments, Update};
use super::values::Forward;
use super::{Layer, Network, Pass, Values};

/// From the first layer to the last, each layer reads the outputs of the one before.
#[inline(always)]
pub(super) fn propagate<const ALONE: bool>(network: &Network, values: &mut Values, count: usize) {
    let mut inputs = &values.inputs;
    for (layer, Forward { sums, outputs, notes }) in network.layers.iter().zip(&mut values.layers) {
        let extent = Extent { count, input_width: inputs.width(), width: sums.width() };
        specialised!(ALONE, layer, extent => {
            // sum = bias + Σ weight × input
            layer.weigh(extent, inputs, sums, notes);
            // output = f(sum)
            layer.activate(extent, sums, outputs);
        });
        inputs = outputs;
    }
}

/// From the last layer to the first, each weight finds its share of the error and moves against it.
#[inline(always)]
pub(super) fn learn<const ALONE: bool>(
    network: &mut Network,
    pass: &mut Pass,
    count: usize,
    update: &Update,
    moments: &mut Moments,
) {
    // blame = ∂error/∂output
    pass.blame_outputs(count, network, update.training.loss);
    for (at, layer) in network.layers.iter_mut().enumerate().rev() {
        let extent = pass.extent(at, count);
        specialised!(ALONE, layer, extent => {
            let mut buffers = pass.buffers(at, extent, update);
            // delta = blame × f′(sum)
            layer.find_deltas(&mut buffers);
            // blame in the layer before = Σ delta × weight
            layer.pass_back(&mut buffers);
            // gradient = delta × input
            layer.find_gradients(&mut buffers);
            // weight ← weight − rate × gradient
            update.apply(at, layer.parameters_mut(), buffers.gradients, moments);
        });
    }
}
