//! The scatter plot of two columns, and what the models answer across it.

use crate::boards::table::plot::{Plot, PlotAxis, PlotOverlay};
use crate::map::MapRequest;
use crate::models::Model;
use crate::playground::{Playground, Result};
use crate::view::{Floats, Pixels, now};
use serde::Serialize;
use tsify::Tsify;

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

fn plot(playground: &Playground, across: usize, up: usize) -> Option<Plot<'_>> {
    Plot::new(playground.ready_table()?, playground.data(), [across, up], playground.query_cells()?)
}

pub fn scatter(playground: &Playground, across: usize, up: usize) -> Option<TablePlot> {
    let plot = plot(playground, across, up)?;
    let (marks, overlay, colours) = (Floats(plot.marks()), plot.overlay(), plot.colour_range());
    Some(TablePlot { axes: plot.axes, overlay, colours, marks })
}

fn with_regions(playground: &Playground, across: usize, up: usize) -> Option<Plot<'_>> {
    plot(playground, across, up).filter(|plot| plot.overlay() == PlotOverlay::Regions)
}

pub fn regions(
    playground: &Playground,
    across: usize,
    up: usize,
    model: Model,
    request: MapRequest,
) -> Result<Option<Pixels>> {
    if playground.ready_table().is_some() {
        playground.predictor(model)?;
    }
    Ok(Pixels::in_slices(playground, async move |it| {
        it.map(model, &with_regions(it, across, up)?.cut(), request, &now).await
    }))
}

pub fn neurons(
    playground: &Playground,
    across: usize,
    up: usize,
    tile: MapRequest,
) -> Option<Pixels> {
    Pixels::in_slices(playground, async move |it| {
        Some(it.neuron_maps(&plot(it, across, up)?.cut(), tile, &now).await)
    })
}

pub fn curve(playground: &Playground, across: usize, up: usize, model: Model) -> Option<Floats> {
    let plot = plot(playground, across, up)?;
    Some(Floats(plot.curve(&*playground.predictor(model).ok()?)?))
}

pub fn places(
    playground: &Playground,
    across: usize,
    up: usize,
    examples: Vec<u32>,
) -> Option<Floats> {
    let plot = plot(playground, across, up)?;
    let examples = examples.iter().filter(|&&example| (example as usize) < playground.data().len());
    let places = examples.map(|&example| plot.spot(example as usize));
    // Neighbours always have a row to explain, even before the user asks.
    let has_query =
        playground.query().is_some() || playground.shown_models().contains(&Model::Neighbours);
    let query = if has_query { plot.held_place() } else { [f64::NAN; 2] };
    Some([query].into_iter().chain(places).flatten().map(|place| place as f32).collect())
}
