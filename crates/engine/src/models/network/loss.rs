use super::Activation;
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
        for start in (0..count).map(|row| row * width) {
            let row = start..start + width;
            // 1 for the usual targets, which are probabilities.
            let total = if self == Self::CrossEntropy && last == Activation::Softmax {
                lanes::total(targets[row.clone()].iter().fold(f32x4::ZERO, |sum, &next| sum + next))
            } else {
                f32x4::ONE
            };
            for at in row {
                let blame = match self {
                    Self::Squared => outputs[at] - targets[at],
                    Self::Absolute => lanes::sign(outputs[at] - targets[at]),
                    Self::CrossEntropy => outputs[at] * total - targets[at],
                };
                // Padding takes no blame, so its weights stay at 0.
                blames[at] = blame & lanes::in_use(size, at - start);
            }
        }
    }
}
