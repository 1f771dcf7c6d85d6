//! One step of a huge batch takes seconds. This is `backpropagation`, with each long product cut
//! where no sum runs across the cut, so that it can stop on the way and still leave the same bits.

use super::{Dataset, Pass, Result, Trainer, Update};
use crate::math::{LANES, Matrix};
use crate::models::network::Layer;
use crate::models::network::layers::{Arithmetic, Extent};
use crate::models::network::values::Forward;
use crate::slices::{SLICE, Work, spend};
use std::ops::Range;

/// Multiplications in a piece. Each reads all of a layer's weights, so smaller ones would be slower.
const PIECE: usize = 8 * SLICE;

impl Trainer {
    /// `propagate`, then `learn`.
    pub fn long_step<'a>(&'a mut self, data: &'a Dataset, pass: &'a mut Pass) -> Work<'a, Result> {
        Box::pin(self.step_in_pieces(data, pass, PIECE))
    }

    pub(in crate::models::network) async fn step_in_pieces(
        &mut self,
        data: &Dataset,
        pass: &mut Pass,
        piece: usize,
    ) -> Result {
        let batch = self.training.batch;
        if batch.min(data.len()).saturating_mul(self.network.multiplications()) <= piece {
            return self.propagate(data, pass).and_then(|()| self.learn(pass));
        }
        warm_memory(Pass::bytes_for(&self.network, batch.min(data.len()))).await;
        self.prepare(data, pass)?;
        spend(SLICE).await;
        let count = self.take_examples(data, pass, batch);
        let (training, bias) = (self.training, self.network.has_bias());
        let update = Update { training: &training, rate: self.rate(), share: pass.share(), bias };
        let cut = |(at, layer): (usize, &Layer)| {
            let follows_tokens = at == 1 && self.network.embedding().is_some();
            // These treat each example alike, and keep no notes on the batch.
            let is_cut =
                layer.is_dense() && !follows_tokens || matches!(layer, Layer::Convolution(_));
            let cost = arithmetic(layer).multiplications(bias);
            Cut { at, extent: pass.extent(at, count), cost, piece: is_cut.then_some(piece) }
        };
        let cuts: Vec<Cut> = self.network.layers.iter().enumerate().map(cut).collect();

        for (cut, layer) in cuts.iter().zip(&self.network.layers) {
            cut.propagate(arithmetic(layer), pass).await;
        }
        pass.blame_outputs(count, &self.network, training.loss);
        for (cut, layer) in cuts.iter().zip(&self.network.layers).rev() {
            arithmetic(layer).find_deltas(&mut pass.buffers(cut.at, cut.extent, &update));
            // Passing back never reads the notes of a dense layer.
            let back = Cut { piece: cut.piece.or(layer.is_dense().then_some(piece)), ..*cut };
            back.pass_back(arithmetic(layer), pass, &update).await;
            match cut.piece {
                Some(piece) if layer.is_dense() => {
                    cut.gradients_by_inputs(arithmetic(layer), pass, &update, piece).await;
                }
                Some(_) => cut.gradients_by_examples(arithmetic(layer), pass, &update).await,
                None => {
                    arithmetic(layer)
                        .find_gradients(&mut pass.buffers(cut.at, cut.extent, &update));
                    spend(count.saturating_mul(cut.cost)).await;
                }
            }
        }
        self.unless_diverging(pass, |Self { network, moments, progress, .. }, pass| {
            moments.begin_step(training.optimiser);
            for (&Cut { at, extent, .. }, layer) in cuts.iter().zip(&mut network.layers) {
                let gradients = pass.buffers(at, extent, &update).gradients;
                update.apply(at, layer.parameters_mut(), gradients, moments);
            }
            progress.advance(count, pass.examples);
        })
    }
}

/// How one layer's work is divided.
struct Cut {
    at: usize,
    extent: Extent,
    /// Multiplications for one example, and for one piece unless the layer is taken whole.
    cost: usize,
    piece: Option<usize>,
}

impl Cut {
    /// The examples of each piece, and its extent.
    fn pieces(&self) -> impl Iterator<Item = (Range<usize>, Extent)> {
        let count = self.extent.count;
        let size = self.piece.map_or(count, |piece| (piece / self.cost).max(1));
        (0..count).step_by(size).map(move |first| {
            let rows = first..count.min(first + size);
            (rows.clone(), Extent { count: rows.len(), ..self.extent })
        })
    }

    async fn propagate(&self, layer: &dyn Arithmetic, pass: &mut Pass) {
        let (before, from_here) = pass.values.layers.split_at_mut(self.at);
        let inputs = before.last().map_or(&pass.values.inputs, |before| &before.outputs);
        let Forward { sums, outputs, notes } = &mut from_here[0];
        for (rows, extent) in self.pieces() {
            let mut found = Matrix::zeros(extent.count, sums.columns());
            layer.weigh(extent, &rows_of(inputs, &rows), &mut found, notes);
            put(sums, rows.start, &found, extent.count);
            spend(extent.count.saturating_mul(self.cost)).await;
        }
        layer.activate(self.extent, sums, outputs);
    }

    async fn pass_back(&self, layer: &dyn Arithmetic, pass: &mut Pass, update: &Update<'_>) {
        if self.piece.is_none() || self.at == 0 {
            layer.pass_back(&mut pass.buffers(self.at, self.extent, update));
            return spend(SLICE).await;
        }
        for (rows, extent) in self.pieces() {
            let mut buffers = pass.buffers(self.at, extent, update);
            let (blames, mut deltas) =
                (rows_of(buffers.blames, &rows), rows_of(buffers.deltas, &rows));
            let mut found = Matrix::zeros(extent.count, buffers.inputs.columns());
            let all = buffers.input_blames.replace(&mut found).expect("a layer comes before");
            (buffers.blames, buffers.deltas) = (&blames, &mut deltas);
            layer.pass_back(&mut buffers);
            put(all, rows.start, buffers.input_blames.expect("it was just given"), extent.count);
            spend(extent.count * self.cost).await;
        }
    }

    /// A dense layer's gradient is one sum over the whole batch, so a piece has a few of its inputs.
    async fn gradients_by_inputs(
        &self,
        layer: &dyn Arithmetic,
        pass: &mut Pass,
        update: &Update<'_>,
        piece: usize,
    ) {
        let (inputs, neurons) = (layer.parameters().inputs(), layer.parameters().neurons());
        let count = self.extent.count;
        let size = (piece / (count * neurons)).max(1).next_multiple_of(LANES);
        for first in (0..inputs).step_by(size) {
            let size = size.min(inputs - first);
            let (mut some, mut found) =
                (Matrix::zeros(count, size), Matrix::zeros(size + 1, neurons));
            let extent = Extent { input_width: some.width(), ..self.extent };
            let mut buffers = pass.buffers(self.at, extent, update);
            for (example, row) in some.rows_mut().enumerate() {
                row.copy_from_slice(&buffers.inputs.row(example)[first..][..size]);
            }
            let all = std::mem::replace(&mut buffers.gradients, &mut found);
            buffers.inputs = &some;
            layer.find_gradients(&mut buffers);
            put(all, first, buffers.gradients, size);
            all.row_mut(inputs).copy_from_slice(buffers.gradients.row(size));
            spend(count * size * neurons).await;
        }
    }

    /// A convolution's gradient is the sum of those of its examples.
    async fn gradients_by_examples(
        &self,
        layer: &dyn Arithmetic,
        pass: &mut Pass,
        update: &Update<'_>,
    ) {
        let mut found = pass.buffers(self.at, self.extent, update).gradients.clone();
        for example in 0..self.extent.count {
            let mut buffers = pass.buffers(self.at, Extent { count: 1, ..self.extent }, update);
            let rows = example..example + 1;
            let (inputs, mut deltas) =
                (rows_of(buffers.inputs, &rows), rows_of(buffers.deltas, &rows));
            (buffers.inputs, buffers.deltas) = (&inputs, &mut deltas);
            if example == 0 {
                layer.find_gradients(&mut buffers);
            } else {
                let all = std::mem::replace(&mut buffers.gradients, &mut found);
                layer.find_gradients(&mut buffers);
                let pairs = all.vectors_mut().iter_mut().zip(buffers.gradients.vectors());
                pairs.for_each(|(sum, &gradient)| *sum += gradient);
            }
            spend(self.cost).await;
        }
    }
}

/// Memory is ten times slower the first time that it is touched, so that is done in slices too.
async fn warm_memory(bytes: usize) {
    const BLOCK: usize = 8 << 20;
    let mut blocks = Vec::new();
    for _ in 0..bytes / BLOCK {
        blocks.push(std::hint::black_box(vec![1_u8; BLOCK]));
        spend(SLICE).await;
    }
}

fn arithmetic(layer: &Layer) -> &dyn Arithmetic {
    match layer {
        Layer::Dense(layer) => layer,
        Layer::Convolution(layer) => layer,
        Layer::Pooling(layer) => layer,
        Layer::Embedding(layer) => layer,
        Layer::Attention(layer) => layer,
    }
}

fn rows_of(all: &Matrix, rows: &Range<usize>) -> Matrix {
    let mut some = Matrix::zeros(rows.len(), all.columns());
    some.vectors_mut().copy_from_slice(&all.top(rows.end)[rows.start * all.width()..]);
    some
}

/// Writes the first `count` rows of `some` into `all`, from row `first` on.
fn put(all: &mut Matrix, first: usize, some: &Matrix, count: usize) {
    all.top_mut(first + count)[first * some.width()..].copy_from_slice(some.top(count));
}
