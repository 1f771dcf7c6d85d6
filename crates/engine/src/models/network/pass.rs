use super::error::{NetworkError, Result, require};
use super::order::Schedule;
use super::trainer::Snapshot;
use super::values::Forward;
use super::{Activation, Blame, Layer, LayerValues, Loss, Network, Parameter, Progress, Values};
use crate::math::{LANES, Matrix, Start, product};
use wide::f32x4;

/// The numbers of one step. Training works in these buffers, and the calculation strip reads them.
///
/// `example` is a position in the batch. Blames, deltas and gradients are those of the latest
/// `learn` or `step`; the rest are those of the latest `propagate` or `step`.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    pub(super) rows: Vec<u32>,
    pub(super) values: Values,
    pub(super) targets: Matrix,
    pub(super) layers: Vec<Backward>,
    pub(super) schedule: Schedule,
    pub(super) snapshot: Snapshot,
    /// The step that is propagated and not learnt yet.
    pub(super) pending: Option<Progress>,
    /// How many training examples there are.
    pub(super) examples: usize,
    /// The loss, and the last layer's activation.
    pub(super) judge: Option<(Loss, Activation)>,
}

/// What the backward pass finds for one layer.
#[derive(Clone, Debug)]
pub(super) struct Backward {
    blames: Matrix,
    deltas: Matrix,
    /// Laid out like the layer's parameters, and summed over the batch.
    pub gradients: Matrix,
    /// The weights with one row a neuron. Empty for the first layer, which passes nothing back.
    transposed: Matrix,
}

impl Pass {
    /// Neurons and inputs times examples: it keeps the buffers under about 300 MB.
    const MOST_VALUES: usize = 16_000_000;

    /// The rows of the data set that are in the batch.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    pub fn input(&self, example: usize) -> &[f32] {
        self.values.inputs.row(example)
    }

    pub fn target(&self, example: usize) -> &[f32] {
        self.targets.row(example)
    }

    pub fn sums(&self, layer: usize, example: usize) -> &[f32] {
        self.values.sums(layer).row(example)
    }

    pub fn outputs(&self, layer: usize, example: usize) -> &[f32] {
        self.values.outputs(layer).row(example)
    }

    pub fn trace(&self, example: usize) -> Vec<LayerValues> {
        self.values.trace(example)
    }

    /// What reaches each neuron before its slope: dE/d(output). With cross-entropy, the last
    /// layer's blames are its deltas.
    pub fn blames(&self, layer: usize, example: usize) -> &[f32] {
        self.layers[layer].blames.row(example)
    }

    /// dE/d(sum) for this example alone.
    pub fn deltas(&self, layer: usize, example: usize) -> &[f32] {
        self.layers[layer].deltas.row(example)
    }

    pub fn error(&self, example: usize) -> f32 {
        self.judge.map_or(0.0, |(loss, activation)| {
            let last = self.layers.len() - 1;
            loss.error(
                activation,
                self.sums(last, example),
                self.outputs(last, example),
                self.target(example),
            )
        })
    }

    /// The mean over the batch, before regularisation. It is 0 for the biases of a network without.
    pub fn gradient(&self, at: Parameter) -> f32 {
        let gradients = &self.layers[at.layer].gradients;
        gradients.row(at.input.unwrap_or(gradients.rows() - 1))[at.neuron] * self.share()
    }

    pub(super) fn share(&self) -> f32 {
        1.0 / self.rows.len() as f32
    }

    /// Makes room for batches of this network, unless there is some already.
    pub(super) fn fit(&mut self, network: &Network, batch: usize) -> Result {
        if self.values.fits(network) && self.targets.rows() == batch {
            return Ok(());
        }
        let neurons: usize =
            network.layers().iter().map(|layer| layer.parameters.width() * LANES).sum();
        let most = Self::MOST_VALUES / (network.inputs() + neurons);
        require(batch <= most, NetworkError::BatchTooLarge { most })?;
        let backward = |(at, layer): (usize, &Layer)| Backward {
            blames: Matrix::zeros(batch, layer.size()),
            deltas: Matrix::zeros(batch, layer.size()),
            gradients: Matrix::zeros(layer.inputs() + 1, layer.size()),
            transposed: Matrix::zeros(
                if at == 0 { 0 } else { layer.size().next_multiple_of(LANES) },
                layer.inputs(),
            ),
        };
        *self = Self {
            rows: Vec::with_capacity(batch),
            values: Values::new(network, batch),
            targets: Matrix::zeros(batch, network.outputs()),
            layers: network.layers().iter().enumerate().map(backward).collect(),
            ..Self::default()
        };
        Ok(())
    }

    /// How wrong is each output?
    #[inline(always)]
    pub(super) fn blame_outputs(&mut self, count: usize, network: &Network, loss: Loss) {
        let last = self.layers.len() - 1;
        let (outputs, blames) = (self.values.answers(), &mut self.layers[last].blames);
        loss.blames(network.last().activation(), count, outputs, &self.targets, blames);
    }

    /// `delta = blame x slope`.
    #[inline(always)]
    pub(super) fn find_deltas(&mut self, count: usize, at: usize, layer: &Layer, loss: Loss) {
        let is_last = at + 1 == self.layers.len();
        // The slope is left out at the outputs in two cases: cross-entropy cancels it, and the
        // perceptron rule ignores that a step is flat.
        let sloped = |activation| {
            let left_out =
                is_last && (loss == Loss::CrossEntropy || activation == Activation::Step);
            if left_out { Activation::Identity } else { activation }
        };
        let Forward { sums, outputs } = &self.values.layers[at];
        let Backward { blames, deltas, .. } = &mut self.layers[at];
        if layer.is_mixed() {
            for row in 0..count {
                for (neuron, delta) in deltas.row_mut(row).iter_mut().enumerate() {
                    let (sum, output) = (sums.row(row)[neuron], outputs.row(row)[neuron]);
                    *delta = blames.row(row)[neuron]
                        * sloped(layer.activation_of(neuron)).slope(sum, output);
                }
            }
        } else {
            let known = [sums.top(count), outputs.top(count), blames.top(count)];
            sloped(layer.activation()).deltas(layer.size(), known, deltas.top_mut(count));
        }
    }

    /// `blame = deltas x weights`, for the layer before `at`.
    #[inline(always)]
    pub(super) fn pass_back(&mut self, count: usize, at: usize, layer: &Layer, rule: Blame) {
        let [.., before, Backward { blames, deltas, transposed, .. }] = &mut self.layers[..=at]
        else {
            return;
        };
        transposed.transpose_from(&layer.parameters);
        if rule == Blame::Proportional {
            turn_into_shares(transposed);
        }
        let passed = if rule == Blame::Exact { deltas } else { blames }.scalars(count);
        product(
            before.blames.vectors_mut(),
            Start::Zero,
            passed,
            transposed.vectors(),
            transposed.width(),
        );
    }

    /// `gradient = input x delta`, summed over the batch. A bias is a weight whose input is 1.
    #[inline(always)]
    pub(super) fn find_gradients(&mut self, count: usize, at: usize, bias: bool) {
        let Backward { deltas, gradients, .. } = &mut self.layers[at];
        let (inputs, width) = (self.values.before(at), deltas.width());
        let (of_weights, of_biases) =
            gradients.vectors_mut().split_at_mut(inputs.columns() * width);
        let deltas = deltas.top(count);
        product(of_weights, Start::Zero, inputs.scalars(count).transposed(), deltas, width);
        let count = if bias { count } else { 0 };
        for (column, gradient) in of_biases.iter_mut().enumerate() {
            *gradient = (0..count).fold(f32x4::ZERO, |sum, row| sum + deltas[row * width + column]);
        }
    }
}

/// Divides each neuron's weights by their total size. Signs are kept, and cannot cancel out.
#[cold]
fn turn_into_shares(weights: &mut Matrix) {
    for neuron in 0..weights.rows() {
        let weights = weights.row_mut(neuron);
        let total: f32 = weights.iter().map(|weight| weight.abs()).sum();
        if total > 0.0 {
            weights.iter_mut().for_each(|weight| *weight /= total);
        }
    }
}
