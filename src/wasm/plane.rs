//! What the Plane board draws. Each view is undefined while another board is open.

use super::Playground;
use super::convert::{Floats, Pixels, give, take};
use super::pacer::now;
use crate::boards::Board;
use crate::boards::plane::{Extra, PlaneBoard, PlaneMode, Ready, Sampling};
use crate::data::Name;
use crate::map::{Extent, MapRequest, zone_marks};
use crate::models::Model;
use crate::playground::{self, Result};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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

pub(super) fn plane(core: &playground::Playground) -> Option<&PlaneBoard> {
    if let Board::Plane(board) = core.board() { Some(board) } else { None }
}

pub(super) fn regions(
    core: &playground::Playground,
    model: Model,
    request: MapRequest,
) -> Result<Option<Ts<Pixels>>> {
    let Some(board) = plane(core) else { return Ok(None) };
    Ok(core.predictor(model)?.map(&board.cut(), request, &now).map(|map| give(&map.into())))
}

pub(super) fn curve(core: &playground::Playground, model: Model) -> Result<Option<Ts<Floats>>> {
    let Some(board) = plane(core) else { return Ok(None) };
    Ok(board.curve(&*core.predictor(model)?).map(|curve| give(&Floats(curve))))
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(js_name = planeScene)]
    pub fn plane_scene(&self) -> Option<Ts<PlaneScene>> {
        let board = plane(&self.core)?;
        let spots = board.spots(self.core.trainer().progress.epoch).into_iter().flat_map(|spot| {
            let part = spot.part(board.sampling.shares) as u8;
            [spot.x as f32, spot.y as f32, spot.value as f32, part.into()]
        });
        let offer = |&extra: &Extra| ExtraInput {
            extra,
            symbol: extra.symbol(),
            on: board.extras.contains(&extra),
        };
        Some(give(&PlaneScene {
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
        }))
    }

    /// Three numbers for each dot of a ready problem's picture: x and y from 0 to 1, and a colour.
    #[wasm_bindgen(js_name = planeThumbnail)]
    pub fn plane_thumbnail(&self, ready: Ts<Ready>) -> Result<Ts<Floats>> {
        let dots = PlaneBoard::thumbnail(take(&ready)?);
        Ok(give(&dots.as_flattened().iter().map(|&value| value as f32).collect()))
    }

    /// The network's decision regions.
    #[wasm_bindgen(js_name = planeRegions)]
    pub fn plane_regions(&mut self, request: Ts<MapRequest>) -> Result<Option<Ts<Pixels>>> {
        regions(&self.core, Model::Network, take(&request)?)
    }

    /// A tile for each neuron: a column for the inputs, then one for each layer.
    #[wasm_bindgen(js_name = planeNeurons)]
    pub fn plane_neurons(&mut self, tile: Ts<MapRequest>) -> Result<Option<Ts<Pixels>>> {
        let Some(board) = plane(&self.core) else { return Ok(None) };
        Ok(Some(give(&self.core.neuron_maps(&board.cut(), take(&tile)?, &now).into())))
    }

    /// The paint, as hatching to lay over the regions.
    #[wasm_bindgen(js_name = planeZones)]
    pub fn plane_zones(&self, request: Ts<MapRequest>) -> Result<Option<Ts<Pixels>>> {
        let Some(board) = plane(&self.core).filter(|board| !board.zones.is_empty()) else {
            return Ok(None);
        };
        let request = take(&request)?;
        let marks =
            zone_marks(&board.zones.cells(), &request.grid(board.extent()), &request.palette());
        Ok(Some(give(&marks.into())))
    }

    /// The network's answer at evenly spaced spots from the left edge to the right.
    #[wasm_bindgen(js_name = planeCurve)]
    pub fn plane_curve(&self) -> Result<Option<Ts<Floats>>> {
        curve(&self.core, Model::Network)
    }
}
