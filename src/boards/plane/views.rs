//! What the Plane board draws. Each view has no answer while another board is open.

use super::{Extra, PlaneBoard, PlaneMode, Ready, Sampling};
use crate::data::Name;
use crate::map::{Extent, MapRequest, zone_marks};
use crate::models::Model;
use crate::playground::{Playground, Result};
use crate::view::{Floats, Pixels, now, views};
use serde::Serialize;
use tsify::Tsify;

views! {
    PlaneView {
        PlaneScene() -> Option<PlaneScene> = scene;
        /// Three numbers for each dot of a ready problem's picture: x and y from 0 to 1, and a colour.
        PlaneThumbnail(ready: Ready) -> Floats = thumbnail;
        PlaneMap(model: Model, request: MapRequest) -> Option<Pixels> = regions;
        /// The answer at evenly spaced spots from the left edge to the right.
        PlaneCurve(model: Model) -> Option<Floats> = curve;
        /// A tile for each neuron: a column for the inputs, then one for each layer.
        PlaneNeurons(tile: MapRequest) -> Option<Pixels> = neurons;
        /// The paint, as hatching to lay over the regions.
        PlaneZones(request: MapRequest) -> Option<Pixels> = zones;
        /// The decision regions of one of the starts.
        StartRegions(index: usize, request: MapRequest) -> Option<Pixels> = start_regions;
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlaneScene {
    ready: Ready,
    mode: PlaneMode,
    extent: Extent,
    sampling: Sampling,
    /// Whether examples are drawn at random, from the shape or from the paint.
    sampled: bool,
    /// Noise acts on the shape alone.
    takes_noise: bool,
    classes: Vec<Name>,
    extras: Vec<ExtraInput>,
    /// Four numbers for each row: x, y, its class or height, and its part (0 trains).
    spots: Floats,
    /// The first rows are points, which can be moved. The rest come from the paint.
    point_count: usize,
}

#[derive(Serialize, Tsify)]
pub struct ExtraInput {
    extra: Extra,
    symbol: &'static str,
    on: bool,
}

fn plane(playground: &Playground) -> Option<&PlaneBoard> {
    playground.board().get()
}

fn scene(playground: &Playground) -> Option<PlaneScene> {
    let board = plane(playground)?;
    let spots = board.spots(playground.trainer().progress.epoch).into_iter().flat_map(|spot| {
        let part = spot.part(board.sampling.shares) as u8;
        [spot.x as f32, spot.y as f32, spot.value as f32, part.into()]
    });
    let offer = |&extra: &Extra| ExtraInput {
        extra,
        symbol: extra.symbol(),
        on: board.extras.contains(&extra),
    };
    Some(PlaneScene {
        ready: board.ready,
        mode: board.mode(),
        extent: board.extent(),
        sampling: board.sampling,
        sampled: board.follows_shape() || !board.zones.is_empty(),
        takes_noise: board.follows_shape(),
        classes: board.classes.clone(),
        extras: board.possible_extras().iter().map(offer).collect(),
        spots: spots.collect(),
        point_count: board.points.len(),
    })
}

fn thumbnail(_: &Playground, ready: Ready) -> Floats {
    PlaneBoard::thumbnail(ready).as_flattened().into()
}

pub fn regions(
    playground: &Playground,
    model: Model,
    request: MapRequest,
) -> Result<Option<Pixels>> {
    if plane(playground).is_some() {
        playground.predictor(model)?;
    }
    Ok(Pixels::in_slices(playground, async move |it| {
        it.map(model, &plane(it)?.cut(), request, &now).await
    }))
}

fn curve(playground: &Playground, model: Model) -> Result<Option<Floats>> {
    let Some(board) = plane(playground) else { return Ok(None) };
    Ok(board.curve(&*playground.predictor(model)?).map(Floats))
}

fn neurons(playground: &Playground, tile: MapRequest) -> Option<Pixels> {
    Pixels::in_slices(playground, async move |it| {
        Some(it.neuron_maps(&plane(it)?.cut(), tile, &now).await)
    })
}

fn zones(playground: &Playground, request: MapRequest) -> Option<Pixels> {
    let board = plane(playground).filter(|board| !board.zones.is_empty())?;
    Some(zone_marks(&board.zones.cells(), &request.grid(board.extent()), &request.palette()).into())
}

fn start_regions(
    playground: &Playground,
    index: usize,
    request: MapRequest,
) -> Result<Option<Pixels>> {
    regions(&playground.start(index)?.run, Model::Network, request)
}
