//! Filters that each slide over a picture, a pixel at a time, with the same weights everywhere.
//!
//! A cell is one output: a position and a filter, in the order row, column, filter. A filter's
//! weights are in the order row, column, channel, and are not flipped.

use super::{Arithmetic, Blueprint, Extent, Layer, LayerKind, Measure, Notes, turn_into_shares};
use crate::data::Shape;
use crate::math::{Matrix, Patches, Random};
use crate::models::network::error::{NetworkError, Result, require};
use crate::models::network::pass::Buffers;
use crate::models::network::{Activation, Blame, Initial, Network, Parameters};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename = "convolution", deny_unknown_fields)]
#[tsify(
    rename = "ConvolutionSpec",
    type = "{ kind: \"convolution\"; filters: number; kernel: number; activation: Activation; padding?: Padding }"
)]
pub struct ConvolutionSpec {
    pub filters: usize,
    /// The side of a filter.
    pub kernel: usize,
    pub activation: Activation,
    #[serde(default)]
    pub padding: Padding,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Padding {
    /// Filters stay inside the picture.
    #[default]
    Valid,
    /// Zeros around the picture keep its size. As in Keras, an odd one goes below and to the right.
    Same,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Convolution {
    spec: ConvolutionSpec,
    input: Shape,
    parameters: Parameters,
}

impl ConvolutionSpec {
    /// The zeros before each row and column of the picture, and after.
    pub fn margins(&self) -> [usize; 2] {
        match self.padding {
            Padding::Valid => [0, 0],
            Padding::Same => [(self.kernel - 1) / 2, self.kernel / 2],
        }
    }

    fn output_shape(&self, input: Shape) -> Shape {
        let lost = if self.padding == Padding::Valid { self.kernel - 1 } else { 0 };
        Shape { height: input.height - lost, width: input.width - lost, channels: self.filters }
    }
}

impl Blueprint for ConvolutionSpec {
    fn measure(&self, input: Shape) -> Result<Measure> {
        let most = Network::MOST_FILTERS;
        require((1..=most).contains(&self.filters), NetworkError::FilterCount { most })?;
        let most = Network::WIDEST_KERNEL;
        require((1..=most).contains(&self.kernel), NetworkError::KernelSize { most })?;
        if self.padding == Padding::Valid {
            super::require_room(self.kernel, input)?;
        }
        require(self.activation != Activation::Softmax, NetworkError::SoftmaxPlace)?;
        let weights = (self.kernel.pow(2) * self.filters).saturating_mul(input.channels);
        Ok(Measure { output: self.output_shape(input), weights })
    }

    fn build(&self, input: Shape, initial: Initial, mut random: Random) -> Layer {
        // An input reaches every filter through each of its squares, which Glorot's rule counts.
        let [read, reached] = [input.channels, self.filters].map(|each| self.kernel.pow(2) * each);
        let draw = &mut || initial.draw(read, reached, &mut random);
        let parameters = Parameters::drawn(read, self.filters, draw);
        Layer::Convolution(Convolution { spec: *self, input, parameters })
    }
}

impl Arithmetic for Convolution {
    fn kind(&self) -> LayerKind {
        LayerKind::Convolution(self.spec)
    }

    fn input_shape(&self) -> Shape {
        self.input
    }

    fn output_shape(&self) -> Shape {
        self.spec.output_shape(self.input)
    }

    fn parameters(&self) -> &Parameters {
        &self.parameters
    }

    fn parameters_mut(&mut self) -> &mut Parameters {
        &mut self.parameters
    }

    fn activation(&self) -> Activation {
        self.spec.activation
    }

    /// `sum = bias + Σ weight x input`, over the patch under the filter.
    #[inline(never)]
    fn weigh(
        &self,
        Extent { count, .. }: Extent,
        inputs: &Matrix,
        sums: &mut Matrix,
        _: &mut Notes,
    ) {
        let patches = self.patches();
        let mut padded = vec![0.0; patches.room()];
        for example in 0..count {
            self.pad(inputs.row(example), &mut padded);
            patches.weigh(&padded, &self.parameters.matrix, sums.row_mut(example));
        }
    }

    /// Each cell adds `delta x weight` to the blame of each input in its patch.
    #[inline(never)]
    fn pass_back(&self, buffers: &mut Buffers) {
        let Some(input_blames) = &mut buffers.input_blames else { return };
        let (patches, mut filters) = (self.patches(), self.parameters.weights());
        if buffers.rule == Blame::Proportional {
            filters.iter_mut().for_each(|weights| turn_into_shares(weights));
        }
        let filters: Vec<_> = filters.iter().map(|all| patches.tiled(|at| all[at])).collect();
        let passed = if buffers.rule == Blame::Exact { &*buffers.deltas } else { buffers.blames };
        let (mut padded, mut factors) = (vec![0.0; patches.room()], patches.factors());
        for example in 0..buffers.extent.count {
            padded.fill(0.0);
            for (filter, weights) in filters.iter().enumerate() {
                factors.find(&passed.row(example)[filter..], filters.len());
                factors.scatter(weights, &mut padded);
            }
            for (plain, within) in self.runs() {
                input_blames.row_mut(example)[plain].copy_from_slice(&padded[within]);
            }
        }
    }

    /// `gradient = Σ delta x input`, over the positions of each example, then over the examples.
    #[inline(never)]
    fn find_gradients(&self, buffers: &mut Buffers) {
        let (patches, filters) = (self.patches(), self.spec.filters);
        let (mut padded, mut factors) = (vec![0.0; patches.room()], patches.factors());
        let mut totals = vec![(patches.tiled(|_| 0.0), 0.0); filters];
        for example in 0..buffers.extent.count {
            self.pad(buffers.inputs.row(example), &mut padded);
            for (filter, (of_weights, of_bias)) in totals.iter_mut().enumerate() {
                factors.find(&buffers.deltas.row(example)[filter..], filters);
                factors.gather(&padded, of_weights);
                *of_bias += if buffers.has_bias { factors.total() } else { 0.0 };
            }
        }
        for (filter, (of_weights, of_bias)) in totals.iter().enumerate() {
            let gradients = patches.untiled(of_weights).chain([*of_bias]);
            buffers.gradients.rows_mut().zip(gradients).for_each(|(row, it)| row[filter] = it);
        }
    }
}

impl Convolution {
    pub fn spec(&self) -> ConvolutionSpec {
        self.spec
    }

    /// The input that a weight meets for a cell. `None` in the padding.
    pub(super) fn input_under(&self, cell: usize, weight: usize) -> Option<usize> {
        let position = cell / self.spec.filters;
        let Shape { height, width, channels } = self.input;
        let (across, square) = (self.output_shape().width, weight / channels);
        let inside = |at: usize, end| at.checked_sub(self.spec.margins()[0]).filter(|&at| at < end);
        let row = inside(position / across + square / self.spec.kernel, height)?;
        let column = inside(position % across + square % self.spec.kernel, width)?;
        Some((row * width + column) * channels + weight % channels)
    }

    /// Each cell that reads an input, with the weight that it reads it by.
    pub(super) fn readers(&self, input: usize) -> Vec<(usize, usize)> {
        let (Shape { height, width, channels: filters }, side) =
            (self.output_shape(), self.spec.kernel);
        let (pixel, channel) = (input / self.input.channels, input % self.input.channels);
        let back = |at: usize, by, end| {
            (at + self.spec.margins()[0]).checked_sub(by).filter(|&at: &usize| at < end)
        };
        let mut readers = Vec::new();
        for square in (0..side * side).rev() {
            let row = back(pixel / self.input.width, square / side, height);
            let column = back(pixel % self.input.width, square % side, width);
            if let (Some(row), Some(column)) = (row, column) {
                let (first, weight) =
                    ((row * width + column) * filters, square * self.input.channels + channel);
                readers.extend((first..first + filters).map(|cell| (cell, weight)));
            }
        }
        readers
    }

    pub(crate) fn set_activation(&mut self, activation: Activation) {
        self.spec.activation = activation;
    }

    /// The numbers in a row of the padded picture.
    fn stride(&self) -> usize {
        (self.output_shape().width + self.spec.kernel - 1) * self.input.channels
    }

    fn patches(&self) -> Patches {
        let (Shape { height, width, .. }, kernel) = (self.output_shape(), self.spec.kernel);
        let (stride, channels) = (self.stride(), self.input.channels);
        let mut origins = Vec::with_capacity(height * width);
        for row in 0..height {
            origins.extend((0..width).map(|column| row * stride + column * channels));
        }
        Patches::new(origins, kernel, kernel * channels, stride)
    }

    /// Each unbroken run of a picture's numbers, and its place in the padded picture.
    fn runs(&self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        let stride = self.stride();
        let first = self.spec.margins()[0] * (stride + self.input.channels);
        let count = if self.spec.padding == Padding::Valid { 1 } else { self.input.height };
        let length = self.input.count() / count;
        let run = move |start: usize| start..start + length;
        (0..count).map(move |at| (run(at * length), run(first + at * stride)))
    }

    fn pad(&self, picture: &[f32], padded: &mut [f32]) {
        self.runs().for_each(|(plain, within)| padded[within].copy_from_slice(&picture[plain]));
    }
}
