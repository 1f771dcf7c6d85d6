//! The largest number of each window, channel by channel. Windows do not overlap, and a leftover
//! edge is dropped. Among equals the first in reading order wins, as in PyTorch and Keras.

use super::{Arithmetic, Blueprint, Extent, Layer, LayerKind, Measure, Notes};
use crate::data::Shape;
use crate::math::{LANES, Matrix, Random, lanes};
use crate::models::network::error::{NetworkError, Result, require};
use crate::models::network::pass::Buffers;
use crate::models::network::{Activation, Initial, Parameters};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename = "pooling", deny_unknown_fields)]
#[tsify(rename = "PoolingSpec", type = "{ kind: \"pooling\"; window: number }")]
pub struct PoolingSpec {
    /// The side of a window.
    pub window: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pooling {
    spec: PoolingSpec,
    input: Shape,
    /// Empty.
    parameters: Parameters,
}

impl PoolingSpec {
    fn output_shape(&self, input: Shape) -> Shape {
        Shape { height: input.height / self.window, width: input.width / self.window, ..input }
    }
}

impl Blueprint for PoolingSpec {
    fn measure(&self, input: Shape) -> Result<Measure> {
        require(self.window > 0, NetworkError::EmptyWindow)?;
        super::require_room(self.window, input)?;
        Ok(Measure { output: self.output_shape(input), weights: 0 })
    }

    fn build(&self, input: Shape, _: Initial, _: Random) -> Layer {
        let parameters = Parameters::drawn(0, 0, &mut || 0.0);
        Layer::Pooling(Pooling { spec: *self, input, parameters })
    }
}

impl Arithmetic for Pooling {
    fn kind(&self) -> LayerKind {
        LayerKind::Pooling(self.spec)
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
        Activation::Identity
    }

    fn multiplications(&self, _: bool) -> usize {
        self.input.count()
    }

    /// `sum = the largest input of the window`.
    #[inline(never)]
    fn weigh(
        &self,
        Extent { count, .. }: Extent,
        inputs: &Matrix,
        sums: &mut Matrix,
        _: &mut Notes,
    ) {
        let windows = Windows::of(self);
        let find = if windows.is_wide { Windows::find::<LANES> } else { Windows::find::<1> };
        (0..count).for_each(|example| find(&windows, inputs.row(example), sums.row_mut(example)));
    }

    /// The winner of each window takes all its blame, whatever the rule.
    #[inline(never)]
    fn pass_back(&self, buffers: &mut Buffers) {
        let Some(input_blames) = &mut buffers.input_blames else { return };
        let windows = Windows::of(self);
        let blame = if windows.is_wide { Windows::blame::<LANES> } else { Windows::blame::<1> };
        if self.output_shape().count() * windows.offsets.len() < self.input.count() {
            input_blames.top_mut(buffers.extent.count).fill(f32x4::ZERO);
        }
        for example in 0..buffers.extent.count {
            let known = [buffers.inputs, buffers.sums, buffers.blames].map(|all| all.row(example));
            blame(&windows, known, input_blames.row_mut(example));
        }
    }

    fn find_gradients(&self, _: &mut Buffers) {}
}

impl Pooling {
    pub fn spec(&self) -> PoolingSpec {
        self.spec
    }

    /// The inputs that a cell reads, in reading order.
    pub fn window(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (Shape { width, channels, .. }, side) = (self.input, self.spec.window);
        let (position, across) = (cell / channels, width / side);
        let corner = position / across * side * width + position % across * side;
        let pixels = (0..side * side).map(move |at| corner + at / side * width + at % side);
        pixels.map(move |pixel| pixel * channels + cell % channels)
    }

    /// The cell that reads an input. `None` on a leftover edge.
    pub fn cell_over(&self, input: usize) -> Option<usize> {
        let (Shape { height, width, channels }, side) = (self.output_shape(), self.spec.window);
        let pixel = input / channels;
        let [row, column] =
            [pixel / self.input.width, pixel % self.input.width].map(|at| at / side);
        (row < height && column < width)
            .then(|| (row * width + column) * channels + input % channels)
    }

    /// The one among a cell's `inputs` that it passes on.
    pub fn winner(&self, cell: usize, inputs: &[f32]) -> usize {
        let larger = |best: usize, at: usize| if inputs[at] > inputs[best] { at } else { best };
        self.window(cell).reduce(larger).unwrap_or(0)
    }
}

/// A layer's windows, to be taken several channels at a time.
struct Windows {
    /// The first cell of each group of channels, and the first input that it reads.
    groups: Vec<(usize, usize)>,
    /// From there, the inputs of the window.
    offsets: Vec<usize>,
    /// Whether a group is a whole vector, or one channel.
    is_wide: bool,
}

impl Windows {
    fn of(layer: &Pooling) -> Self {
        let (Shape { height, width, channels }, side) = (layer.output_shape(), layer.spec.window);
        let size = if channels >= LANES { LANES } else { 1 };
        let mut groups = Vec::with_capacity(height * width * channels.div_ceil(size));
        for row in 0..height {
            for column in 0..width {
                let cell = (row * width + column) * channels;
                let corner = (row * layer.input.width + column) * side * channels;
                // The last group may overlap the one before, and writes the same numbers again.
                let firsts = (0..channels).step_by(size).map(|first| first.min(channels - size));
                groups.extend(firsts.map(|first| (cell + first, corner + first)));
            }
        }
        Self { groups, offsets: layer.window(0).collect(), is_wide: size == LANES }
    }

    fn find<const SIZE: usize>(&self, inputs: &[f32], largest: &mut [f32]) {
        for &(cell, corner) in &self.groups {
            let mut best = f32x4::NEG_INFINITY;
            for offset in &self.offsets {
                let next = read::<SIZE>(inputs, corner + offset);
                // A NaN that goes in comes out.
                best = lanes::at_least(best, next) | next.simd_ne(next);
            }
            write::<SIZE>(largest, cell, best);
        }
    }

    fn blame<const SIZE: usize>(&self, [inputs, largest, blames]: [&[f32]; 3], to: &mut [f32]) {
        for &(cell, corner) in &self.groups {
            let (best, mut left) = (read::<SIZE>(largest, cell), read::<SIZE>(blames, cell));
            for offset in &self.offsets {
                let taken = left & read::<SIZE>(inputs, corner + offset).simd_eq(best);
                write::<SIZE>(to, corner + offset, taken);
                left ^= taken;
            }
        }
    }
}

#[inline(always)]
fn read<const SIZE: usize>(from: &[f32], at: usize) -> f32x4 {
    let numbers = &from[at..at + SIZE];
    f32x4::from_array(std::array::from_fn(|lane| numbers[lane % SIZE]))
}

#[inline(always)]
fn write<const SIZE: usize>(to: &mut [f32], at: usize, vector: f32x4) {
    to[at..at + SIZE].copy_from_slice(&vector.to_array()[..SIZE]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Purpose;

    #[test]
    fn groups_of_channels_find_the_plain_winners() {
        let mut random = Random::new(1, Purpose::Weights, 0);
        for (window, channels) in [(1, 2), (2, 1), (2, 4), (2, 7), (3, 3), (3, 8), (5, 13)] {
            let (spec, input) = (PoolingSpec { window }, Shape::from([7, 11, channels]));
            let layer = Pooling { spec, input, parameters: Parameters::drawn(0, 0, &mut || 0.0) };
            // So few levels that most windows have a tie.
            let inputs = Matrix::from_fn(1, input.count(), |_, _| random.below(3) as f32 - 2.0);
            let cells = layer.output_shape().count();
            let mut sums = Matrix::zeros(1, cells);
            layer.weigh(
                Extent { count: 1, input_width: inputs.width(), width: sums.width() },
                &inputs,
                &mut sums,
                &mut Notes::default(),
            );
            let blames: Vec<f32> = (0..cells).map(|cell| cell as f32 - 9.5).collect();
            let [mut passed, mut plain] = [0; 2].map(|_| vec![0.0; input.count()]);
            for (cell, &blame) in blames.iter().enumerate() {
                let winner = layer.winner(cell, inputs.row(0));
                assert_eq!(sums.row(0)[cell], inputs.row(0)[winner]);
                plain[winner] = blame;
            }
            let windows = Windows::of(&layer);
            let blame = if windows.is_wide { Windows::blame::<LANES> } else { Windows::blame::<1> };
            blame(&windows, [inputs.row(0), sums.row(0), &blames], &mut passed);
            assert_eq!(passed, plain);
        }
    }
}
