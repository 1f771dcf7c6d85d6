use super::error::{NetworkError, Result, require};
use super::layers::{Extent, Layout};
use super::optimiser::Update;
use super::order::Schedule;
use super::trainer::Snapshot;
use super::values::Forward;
use super::{
    Activation, Blame, Layer, LayerValues, Loss, Network, Notes, Parameter, Progress, Values,
};
use crate::math::{LANES, Matrix};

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
    layout: Layout,
    blames: Matrix,
    deltas: Matrix,
    /// Laid out like the layer's parameters, and summed over the batch.
    gradients: Matrix,
    scratch: Matrix,
}

/// What one layer reads and writes in the backward pass.
pub(super) struct Buffers<'a> {
    pub extent: Extent,
    pub inputs: &'a Matrix,
    pub sums: &'a Matrix,
    pub outputs: &'a Matrix,
    pub blames: &'a Matrix,
    pub deltas: &'a mut Matrix,
    pub gradients: &'a mut Matrix,
    pub scratch: &'a mut Matrix,
    pub notes: &'a mut Notes,
    /// The blames of the layer before, if there is one.
    pub input_blames: Option<&'a mut Matrix>,
    pub rule: Blame,
    pub has_bias: bool,
    loss: Loss,
    is_last: bool,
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

    pub fn notes(&self, layer: usize) -> &Notes {
        self.values.notes(layer)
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

    pub(super) fn fits(&self, network: &Network) -> bool {
        self.layers.iter().map(|layer| layer.layout).eq(network.layers().iter().map(Layer::layout))
    }

    /// Each has a sum, an output, a blame and a delta. Attention notes three times as many as it reads.
    fn values_for_each(network: &Network) -> usize {
        let of_layer = |layer: &Layer| match layer {
            Layer::Attention(_) => layer.size() + 3 * layer.input_shape().count(),
            _ => layer.size().next_multiple_of(LANES),
        };
        network.inputs() + network.layers().iter().map(of_layer).sum::<usize>()
    }

    /// Roughly what `fit` takes.
    pub(super) fn bytes_for(network: &Network, batch: usize) -> usize {
        let values = Self::values_for_each(network).saturating_mul(batch);
        4 * size_of::<f32>() * values.min(Self::MOST_VALUES)
    }

    /// Makes room for batches of this network, unless there is some already.
    pub(super) fn fit(&mut self, network: &Network, batch: usize) -> Result {
        if self.fits(network) && self.targets.rows() == batch {
            return Ok(());
        }
        let most = Self::MOST_VALUES / Self::values_for_each(network);
        require(batch <= most, NetworkError::BatchTooLarge { most })?;
        let backward = |(at, layer): (usize, &Layer)| Backward {
            layout: layer.layout(),
            blames: Matrix::zeros(batch, layer.size()),
            deltas: Matrix::zeros(batch, layer.size()),
            gradients: Matrix::zeros(layer.parameters().inputs() + 1, layer.parameters().neurons()),
            scratch: layer.scratch(at == 0),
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

    #[inline(always)]
    pub(super) fn extent(&self, at: usize, count: usize) -> Extent {
        let inputs =
            at.checked_sub(1).map_or(&self.values.inputs, |before| self.values.outputs(before));
        Extent { count, input_width: inputs.width(), width: self.values.sums(at).width() }
    }

    #[inline(always)]
    pub(super) fn buffers(&mut self, at: usize, extent: Extent, update: &Update) -> Buffers<'_> {
        let is_last = at + 1 == self.layers.len();
        let (earlier, later) = self.layers.split_at_mut(at);
        let Backward { blames, deltas, gradients, scratch, .. } = &mut later[0];
        let (before, from_here) = self.values.layers.split_at_mut(at);
        let Forward { sums, outputs, notes } = &mut from_here[0];
        Buffers {
            extent,
            inputs: before.last().map_or(&self.values.inputs, |before| &before.outputs),
            sums,
            outputs,
            blames,
            deltas,
            gradients,
            scratch,
            notes,
            input_blames: earlier.last_mut().map(|before| &mut before.blames),
            rule: update.training.blame,
            has_bias: update.bias,
            loss: update.training.loss,
            is_last,
        }
    }
}

impl Buffers<'_> {
    /// `delta = blame x slope`, for neurons that all have this activation.
    #[inline(always)]
    pub fn find_deltas(&mut self, activation: Activation) {
        let Self { extent, sums, outputs, blames, .. } = *self;
        let used = extent.count * extent.width;
        let known =
            [&sums.vectors()[..used], &outputs.vectors()[..used], &blames.vectors()[..used]];
        self.sloped(activation).deltas(
            sums.columns(),
            known,
            &mut self.deltas.vectors_mut()[..used],
        );
    }

    /// The activation whose slope counts. At the outputs it is left out in two cases: cross-entropy
    /// cancels it, and the perceptron rule ignores that a step is flat.
    #[inline(always)]
    pub fn sloped(&self, activation: Activation) -> Activation {
        let left_out =
            self.is_last && (self.loss == Loss::CrossEntropy || activation == Activation::Step);
        if left_out { Activation::Identity } else { activation }
    }
}
