//! The scatter plot of two columns, and what the models answer across it.

use super::super::Playground;
use super::super::convert::{Floats, Pixels, give, take};
use super::super::pacer::now;
use super::super::results::model;
use crate::boards::table::plot::{Plot, PlotAxis, PlotOverlay};
use crate::map::MapRequest;
use crate::models::Model;
use crate::playground::{self, Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct TablePlot {
    axes: [PlotAxis; 2],
    overlay: PlotOverlay,
    /// What colours stand for in a regression.
    colours: [f64; 2],
    /// Five numbers for each mark: across, up, its class or its place in `colours`, its part (0
    /// trains), and its table row. A mark with a missing cell is at NaN.
    marks: Floats,
}

fn plot(core: &playground::Playground, across: usize, up: usize) -> Option<Plot<'_>> {
    Plot::new(core.ready_table()?, core.data(), [across, up], core.table_row()?)
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(js_name = tablePlot)]
    pub fn table_plot(&self, across: usize, up: usize) -> Option<Ts<TablePlot>> {
        let plot = plot(&self.core, across, up)?;
        let (marks, overlay, colours) = (Floats(plot.marks()), plot.overlay(), plot.colour_range());
        Some(give(&TablePlot { axes: plot.axes, overlay, colours, marks }))
    }

    /// The regions of the network, or of the neighbours.
    #[wasm_bindgen(js_name = tableRegions)]
    pub fn table_regions(
        &mut self,
        across: usize,
        up: usize,
        neighbours: bool,
        request: Ts<MapRequest>,
    ) -> Result<Option<Ts<Pixels>>> {
        let plot = plot(&self.core, across, up);
        let Some(plot) = plot.filter(|plot| plot.overlay() == PlotOverlay::Regions) else {
            return Ok(None);
        };
        let map = self.core.predictor(model(neighbours))?.map(&plot.cut(), take(&request)?, &now);
        Ok(map.map(|map| give(&map.into())))
    }

    /// A tile for each neuron, as for `planeNeurons`.
    #[wasm_bindgen(js_name = tableNeurons)]
    pub fn table_neurons(
        &mut self,
        across: usize,
        up: usize,
        tile: Ts<MapRequest>,
    ) -> Result<Option<Ts<Pixels>>> {
        let Some(plot) = plot(&self.core, across, up) else { return Ok(None) };
        Ok(Some(give(&self.core.neuron_maps(&plot.cut(), take(&tile)?, &now).into())))
    }

    /// The heights of a model's answer, from the left edge to the right.
    #[wasm_bindgen(js_name = tableCurve)]
    pub fn table_curve(&self, across: usize, up: usize, neighbours: bool) -> Option<Ts<Floats>> {
        let plot = plot(&self.core, across, up)?;
        Some(give(&Floats(plot.curve(&*self.core.predictor(model(neighbours)).ok()?)?)))
    }

    /// Where the query is, then where each example on display is: across and up.
    #[wasm_bindgen(js_name = tablePlaces)]
    pub fn table_places(&self, across: usize, up: usize, examples: &[u32]) -> Option<Ts<Floats>> {
        let plot = plot(&self.core, across, up)?;
        let examples =
            examples.iter().filter(|&&example| (example as usize) < self.core.data().len());
        let places = examples.map(|&example| plot.spot(example as usize));
        // Neighbours always have a row to explain, even before the user asks.
        let has_query =
            self.core.query().is_some() || self.core.shown_models().contains(&Model::Neighbours);
        let query = if has_query { plot.held_place() } else { [f64::NAN; 2] };
        Some(give(&[query].into_iter().chain(places).flatten().map(|place| place as f32).collect()))
    }

    /// Puts a place on the plot to the models.
    #[wasm_bindgen(js_name = tableAskAt)]
    pub fn table_ask_at(&mut self, across: usize, up: usize, x: f64, y: f64) -> Result<()> {
        let Some(plot) = plot(&self.core, across, up) else { return Ok(()) };
        let cells = plot.cells_at([x, y]);
        self.core.ask_row(&cells)
    }
}
