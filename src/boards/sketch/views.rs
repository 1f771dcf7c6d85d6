//! What the Sketch board draws. Each view has no answer while another board is open.

use super::{PaperBox, SketchBoard, SketchScene, SketchSpan, SketchStep, Spot};
use crate::map::{MapRequest, value_regions};
use crate::math::with_decimals;
use crate::models::network::map::pixel_cost;
use crate::playground::{Flow, Playground};
use crate::view::{Floats, Pixels, now, views};
use serde::Serialize;
use tsify::Tsify;

views! {
    SketchView {
        /// `example` is a position in the batch on display.
        SketchScene(example: usize) -> Option<SketchScene> = scene;
        /// What each link carries in the step on display, in the scene's order.
        SketchFlows(example: usize) -> Option<Vec<Flow>> = flows;
        SketchInk() -> Option<Vec<SketchStroke>> = ink;
        /// For the inputs and then each layer, the name of the drawn neuron in each place.
        SketchNames() -> Option<Vec<Vec<String>>> = names;
        /// The heat map of a graph or of a neuron.
        SketchMap(id: u32, request: MapRequest) -> Option<Pixels> = map;
        /// The inputs at a spot of the paper that is on a graph, then what its neuron answers.
        SketchReadout(graph: u32, spot: Spot) -> Option<Vec<f64>> = readout;
    }
}

#[derive(Serialize, Tsify)]
pub struct SketchStroke {
    id: u32,
    /// x then y, for each point.
    path: Floats,
    bounds: PaperBox,
}

fn sketch(playground: &Playground) -> Option<&SketchBoard> {
    playground.board().get()
}

fn scene(playground: &Playground, example: usize) -> Option<SketchScene> {
    let board = sketch(playground)?;
    let record = playground.step_in_progress();
    let step = record.as_deref().map(|record| SketchStep {
        pass: &record.pass,
        example: example.min(record.pass.rows().len() - 1),
        before: &record.before.network,
        after: record.after.as_ref().map(|trainer| &trainer.network),
    });
    board.scene(playground.network(), step).ok()
}

fn flows(playground: &Playground, example: usize) -> Option<Vec<Flow>> {
    let (board, step) = (sketch(playground)?, playground.step_in_progress()?);
    let (wiring, example) = (board.wiring().ok()?, example.min(step.pass.rows().len() - 1));
    let places = board.paper.links.iter().map(|link| wiring.parameter(Some(link.from), link.to));
    places.map(|at| Flow::new(&step, at?, example)).collect()
}

fn ink(playground: &Playground) -> Option<Vec<SketchStroke>> {
    let strokes = sketch(playground)?.paper.ink.iter().filter_map(|ink| {
        let path = ink.path.iter().flat_map(|&Spot(x, y)| [x as f32, y as f32]).collect();
        let bounds = PaperBox::around(ink.path.iter().copied())?;
        Some(SketchStroke { id: ink.id, path, bounds })
    });
    Some(strokes.collect())
}

fn names(playground: &Playground) -> Option<Vec<Vec<String>>> {
    Some(sketch(playground)?.wiring().ok()?.names())
}

fn readout(playground: &Playground, id: u32, spot: Spot) -> Option<Vec<f64>> {
    let board = sketch(playground)?;
    let graph = board.paper.graphs.iter().find(|g| g.id == id && g.frame.contains(spot))?;
    let Spot(x, y) = graph.read(spot, graph.range.span());
    // Rounded as they are shown, so that the answer is theirs.
    let inputs = [x, y].map(|input| with_decimals(input, 2));
    let answer = board.wiring().ok()?.sweep(playground.network(), graph.plots?, 1, &|_| inputs)[0];
    let shown = &inputs[..if board.paper.plots_map(graph) { 2 } else { 1 }];
    Some([shown, &[answer.into()]].concat())
}

fn map(playground: &Playground, id: u32, request: MapRequest) -> Option<Pixels> {
    let board = sketch(playground)?;
    let (wiring, network) = (board.wiring().ok()?, playground.network());
    let graph = board.paper.graphs.iter().find(|graph| graph.id == id);
    let inputs = graph.map_or(SketchSpan::INPUTS, |graph| graph.range.span());
    let (neuron, span) = match graph {
        Some(graph) => (graph.plots.unwrap_or(id), wiring.graph_span(network, graph)),
        None => (id, wiring.span(network, id, inputs, &[])),
    };
    // The frame's time is shared between the graphs.
    let cost = pixel_cost(network) * board.paper.graphs.len().max(1) as f64;
    let pixels = playground.pacer().draw(request, inputs.plane(), cost, &now, &|grid, palette| {
        let values = wiring.surface(network, neuron, grid);
        value_regions(grid, &values, span.low as f32, span.high as f32, palette)
    });
    Some(pixels.into())
}
