//! What the Sketch board draws. Each view is undefined while another board is open.

use super::Playground;
use super::convert::{Floats, Pixels, give, take};
use super::pacer::now;
use crate::boards::Board;
use crate::boards::sketch::{SketchBoard, SketchScene, SketchStep};
use crate::map::MapRequest;
use crate::map::value_regions;
use crate::models::network::map::pixel_cost;
use crate::playground::{self, Result};
use crate::sketch::{INPUT_PLANE, PaperBox, Spot};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct SketchStroke {
    id: u32,
    /// x then y, for each point.
    path: Floats,
    bounds: PaperBox,
}

#[derive(Serialize, Tsify)]
pub struct SketchInk(Vec<SketchStroke>);

/// For the inputs and then each layer, the name of the sketched neuron whose value is in each place.
#[derive(Serialize, Tsify)]
pub struct SketchNames(Vec<Vec<String>>);

fn sketch(core: &playground::Playground) -> Option<&SketchBoard> {
    if let Board::Sketch(board) = core.board() { Some(board) } else { None }
}

#[wasm_bindgen]
impl Playground {
    /// `example` is a position in the batch on display.
    #[wasm_bindgen(js_name = sketchScene)]
    pub fn sketch_scene(&self, example: usize) -> Option<Ts<SketchScene>> {
        let board = sketch(&self.core)?;
        let record = self.core.step_in_progress();
        let step = record.as_deref().map(|record| SketchStep {
            pass: &record.pass,
            example: example.min(record.pass.rows().len() - 1),
            before: &record.before.network,
            after: record.after.as_ref().map(|trainer| &trainer.network),
        });
        Some(give(&board.scene(self.core.network(), step).ok()?))
    }

    #[wasm_bindgen(js_name = sketchInk)]
    pub fn sketch_ink(&self) -> Option<Ts<SketchInk>> {
        let strokes = sketch(&self.core)?.paper.ink.iter().filter_map(|ink| {
            let path = ink.path.iter().flat_map(|&Spot(x, y)| [x as f32, y as f32]).collect();
            let bounds = PaperBox::around(ink.path.iter().copied())?;
            Some(SketchStroke { id: ink.id, path, bounds })
        });
        Some(give(&SketchInk(strokes.collect())))
    }

    #[wasm_bindgen(js_name = sketchNames)]
    pub fn sketch_names(&self) -> Option<Ts<SketchNames>> {
        Some(give(&SketchNames(sketch(&self.core)?.wiring().ok()?.names())))
    }

    /// The heat map of a graph or of a neuron.
    #[wasm_bindgen(js_name = sketchMap)]
    pub fn sketch_map(&mut self, id: u32, request: Ts<MapRequest>) -> Result<Option<Ts<Pixels>>> {
        let Some(board) = sketch(&self.core) else { return Ok(None) };
        let (Ok(wiring), network) = (board.wiring(), self.core.network()) else { return Ok(None) };
        let (neuron, span) = match board.paper.graphs.iter().find(|graph| graph.id == id) {
            Some(graph) => (graph.plots.unwrap_or(id), wiring.graph_span(network, graph)),
            None => (id, wiring.span(network, id, &[])),
        };
        // The frame's time is shared between the graphs.
        let cost = pixel_cost(network) * board.paper.graphs.len().max(1) as f64;
        let pixels =
            self.core.pacer().draw(take(&request)?, INPUT_PLANE, cost, &now, &|grid, palette| {
                let values = wiring.surface(network, neuron, grid);
                value_regions(grid, &values, span.low as f32, span.high as f32, palette)
            });
        Ok(Some(give(&pixels.into())))
    }
}
