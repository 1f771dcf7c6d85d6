use crate::math::{LANES, lanes};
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

/// Compiles `$body` once for each activation, so that no loop in it has to ask which one it is.
macro_rules! specialised {
    ($activation:expr, |$known:ident| $body:expr) => {
        specialised!($activation, $known, $body, Sigmoid Tanh Relu LeakyRelu Identity Step Softmax)
    };
    ($activation:expr, $known:ident, $body:expr, $($variant:ident)*) => {
        match $activation {
            $(Activation::$variant => {
                let $known = Activation::$variant;
                $body
            })*
        }
    };
}

impl Activation {
    /// The slope of leaky ReLU below zero.
    pub const LEAK: f32 = 0.01;

    #[inline(always)]
    fn outputs(self, sum: f32x4) -> f32x4 {
        match self {
            Self::Sigmoid => 1.0 / (1.0 + lanes::exp(-sum)),
            Self::Tanh => lanes::tanh(sum),
            Self::Relu => lanes::at_least(sum, f32x4::ZERO),
            Self::LeakyRelu => lanes::at_least(sum, sum * Self::LEAK),
            Self::Identity => sum,
            Self::Step => sum.simd_ge(f32x4::ZERO) & f32x4::ONE,
            Self::Softmax => lanes::exp(sum),
        }
    }

    #[inline(always)]
    fn slopes(self, sum: f32x4, output: f32x4) -> f32x4 {
        let positive = sum.simd_gt(f32x4::ZERO);
        match self {
            Self::Sigmoid | Self::Softmax => output * (1.0 - output),
            Self::Tanh => 1.0 - output * output,
            Self::Relu => positive & f32x4::ONE,
            Self::LeakyRelu => positive.select(f32x4::ONE, f32x4::splat(Self::LEAK)),
            Self::Identity => f32x4::ONE,
            Self::Step => f32x4::ZERO,
        }
    }

    /// One neuron's output. For softmax it is e^sum, which the layer then divides by its total.
    pub fn apply(self, sum: f32) -> f32 {
        self.outputs(f32x4::splat(sum)).to_array()[0]
    }

    /// How fast a neuron's output changes with its own sum.
    pub fn slope(self, sum: f32, output: f32) -> f32 {
        self.slopes(f32x4::splat(sum), f32x4::splat(output)).to_array()[0]
    }

    /// Activates rows of `size` neurons.
    #[inline]
    pub(super) fn apply_rows(self, size: usize, sums: &[f32x4], outputs: &mut [f32x4]) {
        if self == Self::Softmax {
            let width = size.div_ceil(LANES);
            for (sums, outputs) in sums.chunks_exact(width).zip(outputs.chunks_exact_mut(width)) {
                softmax(size, sums, outputs);
            }
            return;
        }
        specialised!(self, |activation| {
            for (output, &sum) in outputs.iter_mut().zip(sums) {
                *output = activation.outputs(sum);
            }
        })
    }

    /// `delta = blame x slope` for rows of `size` neurons.
    #[inline]
    pub(super) fn deltas(
        self,
        size: usize,
        [sums, outputs, blames]: [&[f32x4]; 3],
        deltas: &mut [f32x4],
    ) {
        if self == Self::Softmax {
            let width = size.div_ceil(LANES);
            let rows = outputs.chunks_exact(width).zip(blames.chunks_exact(width));
            for ((outputs, blames), deltas) in rows.zip(deltas.chunks_exact_mut(width)) {
                softmax_deltas(outputs, blames, deltas);
            }
            return;
        }
        specialised!(self, |activation| {
            for (((delta, &sum), &output), &blame) in
                deltas.iter_mut().zip(sums).zip(outputs).zip(blames)
            {
                *delta = blame * activation.slopes(sum, output);
            }
        })
    }
}

/// Taking the largest sum from all of them changes no output, and keeps e^sum from overflowing.
#[inline(always)]
fn softmax(size: usize, sums: &[f32x4], outputs: &mut [f32x4]) {
    let mut largest = f32x4::NEG_INFINITY;
    for (at, (output, &sum)) in outputs.iter_mut().zip(sums).enumerate() {
        *output = lanes::in_use(size, at).select(sum, f32x4::NEG_INFINITY);
        largest = lanes::at_least(largest, *output);
    }
    let largest = lanes::largest(largest);
    let mut total = f32x4::ZERO;
    for output in outputs.iter_mut() {
        *output = Activation::Softmax.outputs(*output - largest);
        total += *output;
    }
    let total = lanes::total(total);
    outputs.iter_mut().for_each(|output| *output /= total);
}

/// Each sum moves every output of the layer: `delta = output x (blame - mean blame)`,
/// where the outputs weigh the mean.
fn softmax_deltas(outputs: &[f32x4], blames: &[f32x4], deltas: &mut [f32x4]) {
    let neurons = || outputs.iter().zip(blames);
    let mean =
        lanes::total(neurons().fold(f32x4::ZERO, |sum, (&output, &blame)| sum + output * blame));
    for (delta, (&output, &blame)) in deltas.iter_mut().zip(neurons()) {
        *delta = output * (blame - mean);
    }
}
