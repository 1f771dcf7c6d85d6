//! The paper as the pad draws it, with the network's live numbers.

use super::{
    Graph, Neuron, PaperBox, SketchBoard, SketchDot, SketchError, SketchRange, SketchRole,
    SketchSpan, Spot, Wiring,
};
use crate::models::network::{Activation, Link, Network, Parameter, Pass};
use serde::Serialize;
use tsify::Tsify;

const GRAPH_SAMPLES: usize = 241;
const THUMBNAIL_SAMPLES: usize = 33;

#[derive(Serialize, Tsify)]
pub struct SketchScene {
    pub neurons: Vec<SketchNeuron>,
    pub links: Vec<SketchLink>,
    pub graphs: Vec<SketchGraph>,
    /// The target of the example on display, if a step is.
    pub target: Option<f32>,
    /// The values that an input may take.
    pub inputs: SketchSpan,
    /// Round everything, ink included.
    pub bounds: Option<PaperBox>,
}

#[derive(Serialize, Tsify)]
pub struct SketchNeuron {
    pub id: u32,
    pub name: String,
    pub role: SketchRole,
    pub centre: Spot,
    pub radius: f64,
    pub activation: Activation,
    /// Its column in the network, where 0 is the inputs, and its place there.
    pub home: Option<(usize, usize)>,
    pub bias: Option<SketchWeight>,
    pub delta: Option<f32>,
    /// For the example on display, or else for the values that the inputs hold.
    pub value: Option<f32>,
    /// What it holds while it is an input.
    pub held: f32,
    /// Its output from one end of its input to the other, from 0 at the bottom to 1 at the top.
    /// Empty if it has several inputs, and so a heat map.
    pub thumbnail: Vec<f32>,
}

#[derive(Serialize, Tsify)]
pub struct SketchLink {
    pub id: u32,
    pub from: u32,
    pub to: u32,
    /// How far its Bézier control point is from its middle, to the right of the way it goes.
    pub bend: f64,
    pub weight: SketchWeight,
}

#[derive(Serialize, Tsify)]
pub struct SketchWeight {
    pub parameter: Parameter,
    pub value: f32,
    /// Absent when the weight is free.
    pub link: Option<Link>,
    /// How far the step on display moves it.
    pub change: Option<f32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SketchGraph {
    pub id: u32,
    pub frame: PaperBox,
    pub plots: Option<u32>,
    /// The first runs across. A second runs up a heat map, and any others hold their values.
    pub inputs: Vec<u32>,
    pub range: SketchRange,
    /// Those that would show every target.
    pub ranges: Vec<SketchRange>,
    /// From the left edge to the right.
    pub across: SketchSpan,
    /// The values that are labelled, or coloured on a heat map.
    pub span: SketchSpan,
    /// From the bottom edge to the top.
    pub upright: SketchSpan,
    /// Evenly spaced from edge to edge. Empty on a heat map.
    pub curve: Vec<f32>,
    pub runs: Vec<Vec<Spot>>,
    pub dots: Vec<SketchDot>,
    pub is_learnt: bool,
    /// Why a target that it holds is not being learnt.
    pub idle: Option<SketchIdle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SketchIdle {
    NoPlot,
    /// Nothing feeds the plotted neuron.
    NoLink,
    /// The targets are a curve, and the plot is a heat map.
    NeedsOneInput,
    NeedsTwoInputs,
    /// Another graph is being learnt.
    Waiting,
}

/// The step on display.
#[derive(Clone, Copy)]
pub struct SketchStep<'a> {
    pub pass: &'a Pass,
    /// A position in its batch.
    pub example: usize,
    pub before: &'a Network,
    pub after: Option<&'a Network>,
}

impl SketchBoard {
    pub fn scene(
        &self,
        network: &Network,
        step: Option<SketchStep>,
    ) -> Result<SketchScene, SketchError> {
        let (paper, wiring) = (&self.paper, self.wiring()?);
        let weight = |from, to| {
            let parameter = wiring.parameter(from, to)?;
            let moved = |step: SketchStep| {
                Some(step.after?.get(parameter).ok()? - step.before.get(parameter).ok()?)
            };
            let (value, change) = (network.get(parameter).ok()?, step.and_then(moved));
            let link = network.link(parameter).ok().filter(|&link| link != Link::Free);
            Some(SketchWeight { parameter, value, link, change })
        };
        let held = wiring.held_inputs();
        let trace = network.trace(&held);
        let value = |(column, place): (usize, usize)| match (step, column.checked_sub(1)) {
            (Some(step), None) => step.pass.input(step.example)[place],
            (Some(step), Some(layer)) => step.pass.outputs(layer, step.example)[place],
            (None, None) => held[place],
            (None, Some(layer)) => trace[layer].outputs[place],
        };
        let neurons = paper.neurons.iter().zip(paper.names()).map(|(neuron, name)| {
            let &Neuron { id, centre, radius, activation, .. } = neuron;
            let has_curve = paper.inputs_of(id).len() == 1;
            SketchNeuron {
                id,
                name,
                role: paper.role(id),
                centre,
                radius,
                activation,
                home: wiring.home(id),
                delta: step
                    .zip(wiring.parameter(None, id))
                    .map(|(step, at)| step.pass.deltas(at.layer, step.example)[at.neuron]),
                bias: weight(None, id).filter(|_| network.has_bias()),
                value: wiring.home(id).map(value),
                held: neuron.value,
                thumbnail: if has_curve { thumbnail(&wiring, network, id) } else { Vec::new() },
            }
        });
        let links = paper.links.iter().zip(paper.routes()).filter_map(|(link, route)| {
            let weight = weight(Some(link.from), link.to)?;
            Some(SketchLink { id: link.id, from: link.from, to: link.to, bend: route.bend, weight })
        });
        Ok(SketchScene {
            neurons: neurons.collect(),
            links: links.collect(),
            graphs: paper
                .graphs
                .iter()
                .map(|graph| self.plotted(graph, &wiring, network))
                .collect(),
            target: step.map(|step| step.pass.target(step.example)[0]),
            inputs: SketchSpan::INPUTS,
            bounds: paper.bounds(),
        })
    }

    fn plotted(&self, graph: &Graph, wiring: &Wiring, network: &Network) -> SketchGraph {
        let (is_map, span) = (self.paper.plots_map(graph), wiring.graph_span(network, graph));
        let across = graph.range.span();
        let curve = graph
            .plots
            .filter(|_| !is_map)
            .map(|id| wiring.curve(network, id, across, GRAPH_SAMPLES));
        let is_learnt = self.paper.learnt_graph().is_some_and(|learnt| learnt.id == graph.id);
        let idle = match graph.plots {
            _ if is_learnt || graph.runs.is_empty() && graph.dots.is_empty() => None,
            None => Some(SketchIdle::NoPlot),
            Some(id) if self.paper.links_into(id).next().is_none() => Some(SketchIdle::NoLink),
            _ if is_map && graph.dots.is_empty() => Some(SketchIdle::NeedsOneInput),
            _ if !is_map && graph.runs.is_empty() => Some(SketchIdle::NeedsTwoInputs),
            _ => Some(SketchIdle::Waiting),
        };
        SketchGraph {
            id: graph.id,
            frame: graph.frame,
            plots: graph.plots,
            inputs: graph.plots.map(|id| self.paper.inputs_of(id)).unwrap_or_default(),
            range: graph.range,
            ranges: graph.ranges(is_map),
            across,
            span,
            upright: if is_map { across } else { span.padded() },
            curve: curve.unwrap_or_default(),
            runs: if is_map { Vec::new() } else { graph.runs.clone() },
            dots: if is_map { graph.dots.clone() } else { Vec::new() },
            is_learnt,
            idle,
        }
    }
}

fn thumbnail(wiring: &Wiring, network: &Network, neuron: u32) -> Vec<f32> {
    let curve = wiring.curve(network, neuron, SketchSpan::INPUTS, THUMBNAIL_SAMPLES);
    let span = SketchSpan::holding(curve.iter().map(|&value| value.into()));
    curve.into_iter().map(|value| span.share(value.into()) as f32).collect()
}
