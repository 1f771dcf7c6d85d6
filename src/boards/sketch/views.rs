//! What the Sketch board draws. Each view has no answer while another board is open.

use super::{INPUT_PLANE, PaperBox, SketchBoard, SketchScene, SketchStep, Spot};
use crate::map::{MapRequest, value_regions};
use crate::models::network::map::pixel_cost;
use crate::playground::Playground;
use crate::view::{Floats, Pixels, now, views};
use serde::Serialize;
use tsify::Tsify;

views! {
    SketchView {
        /// `example` is a position in the batch on display.
        SketchScene(example: usize) -> Option<SketchScene> = scene;
        SketchInk() -> Option<Vec<SketchStroke>> = ink;
        /// For the inputs and then each layer, the name of the drawn neuron in each place.
        SketchNames() -> Option<Vec<Vec<String>>> = names;
        /// The heat map of a graph or of a neuron.
        SketchMap(id: u32, request: MapRequest) -> Option<Pixels> = map;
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

fn map(playground: &Playground, id: u32, request: MapRequest) -> Option<Pixels> {
    let board = sketch(playground)?;
    let (wiring, network) = (board.wiring().ok()?, playground.network());
    let (neuron, span) = match board.paper.graphs.iter().find(|graph| graph.id == id) {
        Some(graph) => (graph.plots.unwrap_or(id), wiring.graph_span(network, graph)),
        None => (id, wiring.span(network, id, &[])),
    };
    // The frame's time is shared between the graphs.
    let cost = pixel_cost(network) * board.paper.graphs.len().max(1) as f64;
    let pixels = playground.pacer().draw(request, INPUT_PLANE, cost, &now, &|grid, palette| {
        let values = wiring.surface(network, neuron, grid);
        value_regions(grid, &values, span.low as f32, span.high as f32, palette)
    });
    Some(pixels.into())
}
