//! What a sketched neuron answers as its inputs vary, computed by the network itself.

use super::graph::Graph;
use super::paper::Id;
use super::span::SketchSpan;
use super::wiring::Wiring;
use crate::map::{Extent, Grid};
use crate::models::network::{Activation, Network, Values};

impl SketchSpan {
    /// This span, both across and up.
    pub fn plane(self) -> Extent {
        Extent { x_min: self.low, x_max: self.high, y_min: self.low, y_max: self.high }
    }
}

/// Enough to tell how high and how low a plot goes.
const SURVEY: usize = 21;

impl Wiring<'_> {
    /// At `count` evenly spaced values of the neuron's first input, both ends included.
    pub fn curve(
        &self,
        network: &Network,
        neuron: Id,
        inputs: SketchSpan,
        count: usize,
    ) -> Vec<f32> {
        let input = |step| inputs.at(step as f64 / (count - 1) as f64);
        self.sweep(network, neuron, count, &|step| [input(step), 0.0])
    }

    /// Over a grid of the neuron's first two inputs, row after row from the top.
    pub fn surface(&self, network: &Network, neuron: Id, grid: &Grid) -> Vec<f32> {
        let inputs = |pixel| [grid.x(pixel % grid.width), grid.y(pixel / grid.width)];
        self.sweep(network, neuron, grid.pixels(), &inputs)
    }

    pub fn sweep(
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
        let (axes, held) = (self.axes(neuron), self.held_inputs());
        let mut values = Values::new(network, Values::BLOCK);
        let mut answers = Vec::with_capacity(count);
        while answers.len() < count {
            let rows = Values::BLOCK.min(count - answers.len());
            for row in 0..rows {
                let inputs = values.inputs.row_mut(row);
                inputs.copy_from_slice(&held);
                for (&axis, value) in axes.iter().zip(swept(answers.len() + row)) {
                    inputs[axis] = value as f32;
                }
            }
            values.propagate(network, rows);
            let source = if column == 0 { &values.inputs } else { values.outputs(column - 1) };
            answers.extend((0..rows).map(|row| source.row(row)[place]));
        }
        answers
    }

    /// The values that a neuron's plot must show. With targets, the span leaves out the plot's
    /// extremes, so that it holds still during training.
    pub fn span(
        &self,
        network: &Network,
        neuron: Id,
        inputs: SketchSpan,
        targets: &[f64],
    ) -> SketchSpan {
        let is_input = self.home(neuron).is_some_and(|(column, _)| column == 0);
        let mut values: Vec<f64> = match self.paper.neuron(neuron).map(|n| n.activation) {
            Ok(Activation::Sigmoid | Activation::Step) if !is_input => Vec::new(),
            Ok(Activation::Tanh) if !is_input => vec![-1.0],
            _ if self.paper.inputs_of(neuron).len() > 1 => {
                let grid = Grid { extent: inputs.plane(), width: SURVEY, height: SURVEY };
                self.surface(network, neuron, &grid).into_iter().map(f64::from).collect()
            }
            _ => self.curve(network, neuron, inputs, SURVEY).into_iter().map(f64::from).collect(),
        };
        if !targets.is_empty() && values.len() > 1 {
            let gap = |value: &f64| (value - targets[0]).abs();
            values =
                values.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).into_iter().collect();
        }
        SketchSpan::holding(values.into_iter().chain(targets.iter().copied()))
    }

    pub fn graph_span(&self, network: &Network, graph: &Graph) -> SketchSpan {
        let is_map = self.paper.plots_map(graph);
        let targets: Vec<f64> = graph.targets(is_map).iter().map(|target| target.value).collect();
        let drawn = graph.drawn_span.filter(|_| !is_map && !targets.is_empty());
        let needed = match graph.plots {
            Some(neuron) => self.span(network, neuron, graph.range.span(), &targets),
            None => SketchSpan::holding(targets.into_iter()),
        };
        let SketchSpan { low, high } = drawn.unwrap_or(needed);
        SketchSpan { low: low.min(needed.low), high: high.max(needed.high) }
    }
}
