//! Chooses how fine a map can be in the time there is.

use super::convert::Pixels;
use crate::map::{Extent, Grid, Palette, Picture};
use crate::models::network::Network;
use crate::playground::{Error, Result};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

const LONGEST_SIDE: usize = 4_096;
const SHORTEST_COARSE_SIDE: f64 = 16.0;
/// Milliseconds for a map while it moves, and once it rests.
const HURRIED: f64 = 9.0;
const AT_REST: f64 = 300.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

pub fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct MapRequest {
    pub width: usize,
    pub height: usize,
    #[serde(default)]
    pub dark: bool,
    /// Whether the map may be coarser to keep up with the frames.
    /// If this is not given, the map has the full size however long it takes.
    #[tsify(optional)]
    pub hurry: Option<bool>,
}

impl MapRequest {
    pub fn grid(self, extent: Extent) -> Result<Grid> {
        let Self { width, height, .. } = self;
        if ![width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
            return Err(Error::bad_argument(format!(
                "a map has 1 to {LONGEST_SIDE} pixels a side"
            )));
        }
        Ok(Grid { extent, width, height })
    }

    pub fn palette(self) -> Palette {
        Palette::new(self.dark)
    }
}

/// Learns how fast this machine is from the maps that it has drawn.
pub struct Pacer {
    milliseconds_per_product: f64,
}

impl Default for Pacer {
    fn default() -> Self {
        Self { milliseconds_per_product: 1e-7 }
    }
}

/// The work for one pixel, counted in multiplications.
pub fn pixel_cost(network: &Network) -> f64 {
    let neurons: usize = network.layers().iter().map(|layer| layer.size()).sum();
    (network.parameter_count() + 10 * neurons + 50) as f64
}

impl Pacer {
    pub fn draw(
        &mut self,
        request: MapRequest,
        extent: Extent,
        pixel_cost: f64,
        draw: impl FnOnce(&Grid, &Palette) -> Picture,
    ) -> Result<Pixels> {
        let mut grid = request.grid(extent)?;
        let cost = |grid: &Grid| (grid.width * grid.height) as f64 * pixel_cost;
        let budget =
            request.hurry.map_or(f64::INFINITY, |hurry| if hurry { HURRIED } else { AT_REST });
        let share = (budget / (cost(&grid) * self.milliseconds_per_product)).sqrt();
        if share < 1.0 {
            // Whole half-octaves, so that the size does not flicker from frame to frame.
            let scale = ((2.0 * share.log2()).floor() / 2.0).exp2();
            let coarse =
                |side: usize| ((side as f64 * scale).max(SHORTEST_COARSE_SIDE) as usize).min(side);
            (grid.width, grid.height) = (coarse(grid.width), coarse(grid.height));
        }
        let start = now();
        let picture = draw(&grid, &request.palette());
        let measured = (now() - start) / cost(&grid);
        self.milliseconds_per_product += 0.2 * (measured - self.milliseconds_per_product);
        Ok(picture.into())
    }
}
