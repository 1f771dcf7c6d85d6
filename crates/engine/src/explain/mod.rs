//! The numbers of one real step, laid out as lines that a pupil can redo on a calculator.
//!
//! Sums, outputs, deltas, gradients and new weights are read from the buffers that training filled.
//! A line's formula is only ever worked out to choose how many digits to show, and for the few
//! subtotals that training does not keep.

mod arithmetic;
mod backward;
mod calculator;
mod cells;
mod digits;
mod familiar;
mod forward;
mod health;
mod landscape;
mod line;
mod pick;
mod shapley;
mod text_backward;
mod text_forward;
mod token_map;
mod update;

pub use arithmetic::computes_rightly;
pub use familiar::{Familiar, Field, Novelty};
pub use forward::{ActivationCurve, Trace};
pub use health::{StuckNeuron, stuck_neurons};
pub use landscape::{ErrorMap, ErrorSlice, gradient_sizes};
pub use line::{Detail, Line, largest};
pub use pick::{hardest_examples, instructive};
pub use shapley::{Game, Shapley, squares};
pub use token_map::TokenMap;

use crate::data::Dataset;
use crate::models::network::{Blame, Network, Parameter, Pass, Trainer};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A place in the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Site {
    Input(usize),
    /// A layer, and a neuron or a cell in it.
    Neuron(usize, usize),
    Parameter(Parameter),
}

impl Site {
    fn weight(layer: usize, neuron: usize, input: Option<usize>) -> Self {
        Self::Parameter(Parameter { layer, neuron, input })
    }

    /// What a layer reads at one of its inputs.
    fn before(layer: usize, input: usize) -> Self {
        layer.checked_sub(1).map_or(Self::Input(input), |layer| Self::Neuron(layer, input))
    }

    /// The layer and neuron that it belongs to. An input has none.
    pub fn neuron(self) -> Option<(usize, usize)> {
        match self {
            Self::Input(_) => None,
            Self::Neuron(layer, neuron) => Some((layer, neuron)),
            Self::Parameter(at) => Some((at.layer, at.neuron)),
        }
    }

    pub fn is_in(self, network: &Network) -> bool {
        match self {
            Self::Input(input) => input < network.inputs(),
            Self::Neuron(layer, neuron) => {
                network.layers().get(layer).is_some_and(|layer| neuron < layer.size())
            }
            Self::Parameter(at) => {
                network.get(at).is_ok()
                    && (at.input.is_some() || network.layers()[at.layer].has_biases())
            }
        }
    }
}

/// One real step, seen from one of its examples.
#[derive(Clone, Copy)]
pub struct TakenStep<'a> {
    pub data: &'a Dataset,
    pub before: &'a Trainer,
    pub pass: &'a Pass,
    /// `None` if the step diverges.
    pub after: Option<&'a Trainer>,
    /// A position in the batch.
    pub example: usize,
}

impl TakenStep<'_> {
    /// What `layer` read for one example of the batch.
    fn inputs(&self, layer: usize, example: usize) -> &[f32] {
        match layer.checked_sub(1) {
            Some(before) => self.pass.outputs(before, example),
            None => self.pass.input(example),
        }
    }

    /// The same step by the exact rule, if it was taken by another.
    fn exact_pass(&self) -> Option<Pass> {
        (self.before.training.blame != Blame::Exact).then(|| {
            let mut trainer = self.before.clone();
            trainer.training.blame = Blame::Exact;
            let mut pass = Pass::default();
            trainer.step(self.data, &mut pass, 1).ok().map(|()| pass)
        })?
    }
}

#[cfg(test)]
mod tests;
