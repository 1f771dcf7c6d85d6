//! The numbers behind a cell of a feature map, and behind a weight that many cells share.
//!
//! Cells and inputs are counted in the order row, column, channel.

use super::{TakenStep, Trace};
use crate::models::network::{Layer, Parameter};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct CellWorking {
    /// In the order of the filter's weights, or of the window.
    pub terms: Vec<CellTerm>,
    pub bias: Option<f32>,
    /// For a pooling, the term that is passed on, and that takes the blame.
    pub winner: Option<usize>,
    pub sum: f32,
    pub output: f32,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CellTerm {
    /// Nothing in the padding, whose value is 0.
    pub input: Option<usize>,
    pub value: f32,
    /// A pooling has none.
    pub weight: Option<f32>,
}

/// `part = Σ delta x value` for one example, and the gradient is the mean of the batch's parts.
#[derive(Debug, Serialize, Tsify)]
pub struct SharedGradient {
    /// One for each position of the feature map.
    pub terms: Vec<GradientTerm>,
    /// One for each example of the batch.
    pub parts: Vec<f32>,
    pub gradient: f32,
}

#[derive(Debug, Serialize, Tsify)]
pub struct GradientTerm {
    pub cell: usize,
    pub delta: f32,
    /// Nothing for a bias, whose value is 1, and in the padding.
    pub input: Option<usize>,
    pub value: f32,
}

impl Trace<'_> {
    /// `None` unless it is a cell of a convolution or a pooling.
    pub fn cell(&self, at: usize, cell: usize) -> Option<CellWorking> {
        let layer = self.network().layers().get(at).filter(|layer| cell < layer.size())?;
        let (inputs, values) = (self.inputs_of(at), &self.layers()[at]);
        let term = |input: Option<usize>, weight| CellTerm {
            input,
            value: input.map_or(0.0, |input| inputs[input]),
            weight,
        };
        let (terms, bias, winner) = match layer {
            Layer::Dense(_) => return None,
            Layer::Convolution(convolution) => {
                let filters = convolution.spec().filters;
                let (position, filter) = (cell / filters, cell % filters);
                let terms = (0..layer.parameters().inputs()).map(|weight| {
                    term(
                        convolution.input_under(position, weight),
                        Some(layer.weight(filter, weight)),
                    )
                });
                (terms.collect(), self.network().has_bias().then(|| layer.bias(filter)), None)
            }
            Layer::Pooling(pooling) => {
                let winner = pooling.winner(cell, inputs);
                let terms = pooling.window(cell).map(|input| term(Some(input), None));
                (terms.collect(), None, pooling.window(cell).position(|input| input == winner))
            }
        };
        Some(CellWorking {
            terms,
            bias,
            winner,
            sum: values.sums[cell],
            output: values.outputs[cell],
        })
    }
}

impl TakenStep<'_> {
    /// `None` unless it is a weight or a bias of a convolution.
    pub fn shared_gradient(&self, at: Parameter) -> Option<SharedGradient> {
        let network = &self.before.network;
        let convolution = network.get(at).and(network.convolution(at.layer)).ok()?;
        if at.input.is_none() && !network.has_bias() {
            return None;
        }
        let shape = network.layers()[at.layer].output_shape();
        let terms = |example| {
            let (inputs, deltas) =
                (self.inputs(at.layer, example), self.pass.deltas(at.layer, example));
            (0..shape.positions()).map(move |position| {
                let cell = position * shape.channels + at.neuron;
                let input = at.input.and_then(|weight| convolution.input_under(position, weight));
                let value = input.map_or(f32::from(at.input.is_none()), |input| inputs[input]);
                GradientTerm { cell, delta: deltas[cell], input, value }
            })
        };
        let part = |example| terms(example).fold(0.0, |sum, term| sum + term.delta * term.value);
        Some(SharedGradient {
            terms: terms(self.example).collect(),
            parts: (0..self.pass.rows().len()).map(part).collect(),
            gradient: self.pass.gradient(at),
        })
    }
}
