use super::layers::Extent;
use crate::math::{LANES, Matrix, lanes};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Activation {
    Sigmoid,
    Tanh,
    Relu,
    LeakyRelu,
    Identity,
    Step,
    Softmax,
}

impl Activation {
    pub fn gives_probabilities(self) -> bool {
        matches!(self, Self::Sigmoid | Self::Softmax)
    }

    /// The slope of leaky ReLU below zero.
    pub const LEAK: f32 = 0.01;

    #[inline(always)]
    pub(super) fn activate(self, extent: Extent, sums: &Matrix, outputs: &mut Matrix) {
        let used = extent.count * extent.width;
        self.outputs(sums.columns(), &sums.vectors()[..used], &mut outputs.vectors_mut()[..used]);
    }

    /// Activates rows of `size` neurons.
    #[inline(always)]
    fn outputs(self, size: usize, sums: &[f32x4], outputs: &mut [f32x4]) {
        let neurons = outputs.iter_mut().zip(sums.iter().copied());
        match self {
            Self::Sigmoid => {
                let (exp, [one]) = (lanes::exp(), lanes::load(&[1.0]));
                each(neurons, |sum| one / (one + exp(-sum)));
            }
            Self::Tanh => each(neurons, lanes::tanh()),
            Self::Relu => each(neurons, |sum| lanes::at_least(sum, f32x4::ZERO)),
            Self::LeakyRelu => each(neurons, |sum| lanes::at_least(sum, sum * Self::LEAK)),
            Self::Identity => each(neurons, |sum| sum),
            Self::Step => each(neurons, |sum| sum.simd_ge(f32x4::ZERO) & f32x4::ONE),
            Self::Softmax => softmax(size, sums, outputs),
        }
    }

    /// `delta = blame x slope`, for rows of `size` neurons.
    #[inline(always)]
    pub(super) fn deltas(
        self,
        size: usize,
        [sums, outputs, blames]: [&[f32x4]; 3],
        deltas: &mut [f32x4],
    ) {
        // Each slope is quickest to find from the sum or from the output.
        let known = if matches!(self, Self::Relu | Self::LeakyRelu) { sums } else { outputs };
        let neurons = deltas.iter_mut().zip(blames.iter().copied().zip(known.iter().copied()));
        let [one] = lanes::load(&[1.0]);
        let positive = |sum: f32x4| sum.simd_gt(f32x4::ZERO);
        match self {
            Self::Sigmoid => each(neurons, |(blame, output)| blame * (output * (one - output))),
            Self::Tanh => each(neurons, |(blame, output)| blame * (one - output * output)),
            Self::Relu => each(neurons, |(blame, sum)| blame & positive(sum)),
            Self::LeakyRelu => {
                each(neurons, |(blame, sum)| positive(sum).select(blame, blame * Self::LEAK))
            }
            Self::Identity => each(neurons, |(blame, _)| blame),
            Self::Step => each(neurons, |_| f32x4::ZERO),
            Self::Softmax => softmax_deltas(size, outputs, blames, deltas),
        }
    }

    /// One neuron's output. For softmax it is e^sum, which the layer then divides by its total.
    #[inline(never)]
    pub fn apply(self, sum: f32) -> f32 {
        let (sum, mut output) = (f32x4::splat(sum), [f32x4::ZERO]);
        match self {
            Self::Softmax => output = [lanes::exp()(sum)],
            _ => self.outputs(1, &[sum], &mut output),
        }
        output[0].to_array()[0]
    }

    /// How fast a neuron's output changes with its own sum.
    #[inline(never)]
    pub fn slope(self, sum: f32, output: f32) -> f32 {
        // With the other sums held still, softmax is a sigmoid.
        let alone = if self == Self::Softmax { Self::Sigmoid } else { self };
        let mut delta = [f32x4::ZERO];
        alone.deltas(1, [&[f32x4::splat(sum)], &[f32x4::splat(output)], &[f32x4::ONE]], &mut delta);
        delta[0].to_array()[0]
    }
}

#[inline(always)]
pub(super) fn each<'a, T>(
    neurons: impl Iterator<Item = (&'a mut f32x4, T)>,
    formula: impl Fn(T) -> f32x4,
) {
    for (result, known) in neurons {
        *result = formula(known);
    }
}

/// Taking the largest sum from all of them changes no output, and keeps e^sum from overflowing.
#[inline(never)]
fn softmax(size: usize, sums: &[f32x4], outputs: &mut [f32x4]) {
    let (exp, width) = (lanes::exp(), size.div_ceil(LANES));
    let last_in_use = lanes::in_use(size, width - 1);
    let without_padding = |last: f32x4| last_in_use.select(last, f32x4::NEG_INFINITY);
    if width == 1 {
        // A few classes are the usual case, and need no loops.
        return each(outputs.iter_mut().zip(sums), |&sums| {
            let sums = without_padding(sums);
            let powers = exp(sums - lanes::largest(sums));
            powers / lanes::total(powers)
        });
    }
    for (sums, outputs) in sums.chunks_exact(width).zip(outputs.chunks_exact_mut(width)) {
        let (full, last) = (&sums[..width - 1], without_padding(sums[width - 1]));
        let largest = lanes::largest(full.iter().copied().fold(last, lanes::at_least));
        let mut total = exp(last - largest);
        outputs[width - 1] = total;
        for (output, &sum) in outputs.iter_mut().zip(full) {
            *output = exp(sum - largest);
            total += *output;
        }
        let total = lanes::total(total);
        outputs.iter_mut().for_each(|output| *output /= total);
    }
}

/// Each sum moves every output of the layer: `delta = output x (blame - mean blame)`,
/// where the outputs weigh the mean.
#[inline(never)]
fn softmax_deltas(size: usize, outputs: &[f32x4], blames: &[f32x4], deltas: &mut [f32x4]) {
    let width = size.div_ceil(LANES);
    let rows = outputs.chunks_exact(width).zip(blames.chunks_exact(width));
    for ((outputs, blames), deltas) in rows.zip(deltas.chunks_exact_mut(width)) {
        let neurons = || outputs.iter().zip(blames);
        let mean = lanes::total(
            neurons().fold(f32x4::ZERO, |sum, (&output, &blame)| sum + output * blame),
        );
        each(deltas.iter_mut().zip(neurons()), |(&output, &blame)| output * (blame - mean));
    }
}
