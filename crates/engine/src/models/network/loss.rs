use super::Activation;
use super::activation::each;
use crate::data::class_of;
use crate::math::{Matrix, lanes};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    Squared,
    Absolute,
    CrossEntropy,
}

impl Loss {
    /// The error on one example, from the last layer's activation, sums and outputs.
    pub fn error(self, last: Activation, sums: &[f32], outputs: &[f32], target: &[f32]) -> f32 {
        let misses = outputs.iter().zip(target).map(|(output, target)| output - target);
        match self {
            Self::Squared => misses.map(|miss| 0.5 * miss * miss).sum(),
            Self::Absolute => misses.map(f32::abs).sum(),
            // Both forms start from the sums, as an output that rounds to 0 has no logarithm.
            Self::CrossEntropy if last == Activation::Softmax => {
                let best = if sums.len() > 1 { class_of(sums, 0.0) } else { 0 };
                let others: f32 = outputs[..best].iter().chain(&outputs[best + 1..]).sum();
                let least_surprise = libm::log1pf(others / outputs[best]);
                let surprises = sums.iter().map(|sum| sums[best] - sum + least_surprise);
                surprises.zip(target).map(|(surprise, target)| target * surprise).sum()
            }
            Self::CrossEntropy => {
                let binary = |(&sum, &target): (&f32, &f32)| {
                    sum.max(0.0) - sum * target
                        + libm::log1pf(Activation::Softmax.apply(-sum.abs()))
                };
                sums.iter().zip(target).map(binary).sum()
            }
        }
    }

    /// How fast the error changes with each output. For cross-entropy it is the change with each
    /// sum instead, because the activation's slope cancels out.
    #[inline(always)]
    pub(super) fn blames(
        self,
        last: Activation,
        count: usize,
        outputs: &Matrix,
        targets: &Matrix,
        blames: &mut Matrix,
    ) {
        let (size, width) = (outputs.columns(), outputs.width());
        let (outputs, targets, blames) =
            (outputs.top(count), targets.top(count), blames.top_mut(count));
        if width == 1 {
            // The same code, compiled a second time without its loops over a row.
            self.blame_rows(last, size, 1, [outputs, targets], blames);
        } else {
            self.blame_rows(last, size, width, [outputs, targets], blames);
        }
    }

    #[inline(always)]
    fn blame_rows(
        self,
        last: Activation,
        size: usize,
        width: usize,
        [outputs, targets]: [&[f32x4]; 2],
        blames: &mut [f32x4],
    ) {
        // Padding takes no blame, so its weights stay at 0.
        let last_in_use = lanes::in_use(size, width - 1);
        let rows = outputs.chunks_exact(width).zip(targets.chunks_exact(width));
        for ((outputs, targets), blames) in rows.zip(blames.chunks_exact_mut(width)) {
            let neurons = blames.iter_mut().zip(outputs.iter().zip(targets));
            match self {
                Self::Absolute => each(neurons, |(&output, &target)| lanes::sign(output - target)),
                Self::CrossEntropy if last == Activation::Softmax => {
                    // 1 for the usual targets, which are probabilities.
                    let total =
                        lanes::total(targets.iter().fold(f32x4::ZERO, |sum, &next| sum + next));
                    each(neurons, |(&output, &target)| output * total - target);
                }
                _ => each(neurons, |(&output, &target)| output - target),
            }
            blames[width - 1] &= last_in_use;
        }
    }
}
