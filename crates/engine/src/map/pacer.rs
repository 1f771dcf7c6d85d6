//! Chooses how fine a map can be in the time there is.

use super::{Extent, Grid, Palette, Picture};
use serde::{Deserialize, Deserializer, de};
use std::cell::Cell;
use std::rc::Rc;
use tsify::Tsify;

const LONGEST_SIDE: usize = 4_096;
const SHORTEST_COARSE_SIDE: f64 = 16.0;
/// Milliseconds for a map while it moves, and once it rests.
const HURRIED: f64 = 9.0;
const AT_REST: f64 = 300.0;

/// Tells the time in milliseconds.
pub type Clock<'a> = &'a dyn Fn() -> f64;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct MapRequest {
    #[serde(deserialize_with = "side")]
    pub width: usize,
    #[serde(deserialize_with = "side")]
    pub height: usize,
    #[serde(default)]
    pub dark: bool,
    /// Whether the map may be coarser to keep up with the frames.
    /// If this is not given, the map has the full size however long it takes.
    #[tsify(optional)]
    pub hurry: Option<bool>,
}

fn side<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    let side = Some(usize::deserialize(from)?).filter(|side| (1..=LONGEST_SIDE).contains(side));
    side.ok_or_else(|| de::Error::custom(format!("a map has 1 to {LONGEST_SIDE} pixels a side")))
}

impl MapRequest {
    pub fn grid(self, extent: Extent) -> Grid {
        Grid { extent, width: self.width, height: self.height }
    }

    pub fn palette(self) -> Palette {
        Palette::new(self.dark)
    }
}

/// Learns how fast this machine is from the maps that it has drawn. Its copies learn with it.
#[derive(Clone)]
pub struct Pacer {
    milliseconds_per_product: Rc<Cell<f64>>,
}

impl Default for Pacer {
    fn default() -> Self {
        Self { milliseconds_per_product: Rc::new(Cell::new(1e-7)) }
    }
}

impl Pacer {
    /// `pixel_cost` is the work for one pixel, counted in multiplications.
    pub fn draw(
        &self,
        request: MapRequest,
        extent: Extent,
        pixel_cost: f64,
        now: Clock,
        draw: &dyn Fn(&Grid, &Palette) -> Picture,
    ) -> Picture {
        let (grid, start) = (self.grid(request, extent, pixel_cost), now());
        let picture = draw(&grid, &request.palette());
        self.note(&grid, pixel_cost, now() - start);
        picture
    }

    pub fn grid(&self, request: MapRequest, extent: Extent, pixel_cost: f64) -> Grid {
        let (mut grid, pace) = (request.grid(extent), self.milliseconds_per_product.get());
        let cost = |grid: &Grid| grid.pixels() as f64 * pixel_cost;
        let budget =
            request.hurry.map_or(f64::INFINITY, |hurry| if hurry { HURRIED } else { AT_REST });
        let share = (budget / (cost(&grid) * pace)).sqrt();
        if share < 1.0 {
            // Whole half-octaves, so that the size does not flicker from frame to frame.
            let scale = ((2.0 * share.log2()).floor() / 2.0).exp2();
            let coarse =
                |side: usize| ((side as f64 * scale).max(SHORTEST_COARSE_SIDE) as usize).min(side);
            (grid.width, grid.height) = (coarse(grid.width), coarse(grid.height));
        }
        grid
    }

    pub fn note(&self, grid: &Grid, pixel_cost: f64, milliseconds: f64) {
        let pace = self.milliseconds_per_product.get();
        let measured = milliseconds / (grid.pixels() as f64 * pixel_cost);
        self.milliseconds_per_product.set(pace + 0.2 * (measured - pace));
    }
}
