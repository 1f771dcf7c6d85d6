//! What a sketched neuron answers as its inputs vary, computed by the network itself.

use super::graph::{Graph, INPUT_REACH, SketchSpan};
use super::paper::Id;
use super::wiring::Wiring;
use crate::map::{Extent, Grid};
use crate::math::Matrix;
use crate::network::{Activation, Network};

/// Enough to tell how high and how low a plot goes.
const SURVEY: usize = 21;

impl Wiring<'_> {
    /// At `count` evenly spaced values of the neuron's first input, both ends included.
    pub fn curve(&self, network: &Network, neuron: Id, count: usize) -> Vec<f32> {
        let input = |step| INPUT_REACH * (2.0 * step as f64 / (count - 1) as f64 - 1.0);
        self.sweep(network, neuron, count, &|step| [input(step), 0.0])
    }

    /// Over a square grid of the neuron's first two inputs, row after row from the top.
    pub fn surface(&self, network: &Network, neuron: Id, side: usize) -> (Grid, Vec<f32>) {
        let (low, high) = (-INPUT_REACH, INPUT_REACH);
        let extent = Extent { x_min: low, x_max: high, y_min: low, y_max: high };
        let grid = Grid { extent, width: side, height: side };
        let inputs = |pixel| [grid.x(pixel % side), grid.y(pixel / side)];
        (grid, self.sweep(network, neuron, grid.pixels(), &inputs))
    }

    fn sweep(
        &self,
        network: &Network,
        neuron: Id,
        count: usize,
        swept: &dyn Fn(usize) -> [f64; 2],
    ) -> Vec<f32> {
        let Some((column, place)) = self.home(neuron) else {
            // A loose neuron shows the shape of its activation.
            let kind = self.paper.neuron(neuron).map_or(Activation::Identity, |n| n.activation);
            return (0..count).map(|row| kind.apply(swept(row)[0] as f32)).collect();
        };
        let axes = self.paper.inputs_of(neuron);
        let mut inputs = Matrix::zeros(count, network.inputs());
        for row in 0..count {
            for (cell, value) in
                inputs.row_mut(row).iter_mut().zip(self.input_row(&axes, swept(row)))
            {
                *cell = value as f32;
            }
        }
        let mut answers = Vec::with_capacity(count);
        let rows: Vec<u32> = (0..count as u32).collect();
        network.for_each_block(&inputs, &rows, |rows, values| {
            let source = if column == 0 { &values.inputs } else { values.outputs(column - 1) };
            answers.extend((0..rows.len()).map(|row| source.row(row)[place]));
        });
        answers
    }

    /// The network's inputs when each holds its own value.
    pub fn held_inputs(&self) -> Vec<f32> {
        self.input_row(&[], [0.0; 2]).into_iter().map(|value| value as f32).collect()
    }

    /// The values that a neuron's plot must show. With targets, the span leaves out the plot's
    /// extremes, so that it holds still during training.
    pub fn span(&self, network: &Network, neuron: Id, targets: &[f64]) -> SketchSpan {
        let is_input = self.home(neuron).is_some_and(|(column, _)| column == 0);
        let mut values: Vec<f64> = match self.paper.neuron(neuron).map(|n| n.activation) {
            Ok(Activation::Sigmoid | Activation::Step) if !is_input => Vec::new(),
            Ok(Activation::Tanh) if !is_input => vec![-1.0],
            _ if self.paper.inputs_of(neuron).len() > 1 => {
                self.surface(network, neuron, SURVEY).1.into_iter().map(f64::from).collect()
            }
            _ => self.curve(network, neuron, SURVEY).into_iter().map(f64::from).collect(),
        };
        if !targets.is_empty() && values.len() > 1 {
            let gap = |value: &f64| (value - targets[0]).abs();
            values =
                values.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).into_iter().collect();
        }
        SketchSpan::holding(values.into_iter().chain(targets.iter().copied()))
    }

    pub fn graph_span(&self, network: &Network, graph: &Graph) -> SketchSpan {
        let targets = graph.targets(self.paper.plots_map(graph));
        let targets: Vec<f64> = targets.iter().map(|target| target.value).collect();
        match graph.plots {
            Some(neuron) => self.span(network, neuron, &targets),
            None => SketchSpan::holding(targets.into_iter()),
        }
    }
}
