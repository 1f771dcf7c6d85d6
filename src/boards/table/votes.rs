//! What the nearest neighbours answer across a plot.
//!
//! Their fast map needs one raw input an axis. A one-hot or binned column is several, so its axis
//! is cut into bands, in each of which they are all held.

use super::plot::{CURVE_SPOTS, Plot};
use crate::data::Feature;
use crate::map::{Extent, Grid, Palette, Picture, neighbour_regions};
use crate::models::neighbours::{Model, NeighboursError, Slice};
use std::ops::Range;

/// Each pair of bands reads the whole training set. Past this many values, nothing is drawn.
const MOST_READ: usize = 400_000_000;

struct Band {
    pixels: Range<usize>,
    /// The raw input that varies along it, if one does.
    varies: Option<usize>,
    /// Else where the column's raw inputs start, and their values.
    held: (usize, Vec<f64>),
}

impl Plot<'_> {
    fn bands(&self, axis: usize, places: &[f64]) -> Vec<Band> {
        let whole = |varies| vec![Band { pixels: 0..places.len(), varies, held: (0, Vec::new()) }];
        let Some((fitted, first)) = self.inputs[axis] else { return whole(None) };
        if !self.axes[axis].text && fitted.features == [Feature::Value] {
            return whole(Some(first));
        }
        let mut bands: Vec<Band> = Vec::new();
        for (pixel, &place) in places.iter().enumerate() {
            let held = (first, fitted.unscaled(self.axes[axis].cell_at(place)).collect());
            match bands.last_mut() {
                Some(band) if band.held == held => band.pixels.end += 1,
                _ => bands.push(Band { pixels: pixel..pixel + 1, varies: None, held }),
            }
        }
        bands
    }

    fn slice<'m>(&self, model: &'m Model, bands: [&Band; 2]) -> Result<Slice<'m>, NeighboursError> {
        let mut row = self.held_query();
        for (first, values) in bands.map(|band| &band.held) {
            row[*first..][..values.len()].copy_from_slice(values);
        }
        Slice::new(model, bands.map(|band| band.varies), &row)
    }

    /// `grid` covers the unit square. `effort` is as for `neighbour_regions`.
    pub fn neighbour_regions(
        &self,
        model: &Model,
        grid: &Grid,
        palette: &Palette,
        effort: usize,
    ) -> Result<Picture, NeighboursError> {
        let across = self.bands(0, &(0..grid.width).map(|at| grid.x(at)).collect::<Vec<_>>());
        let down = self.bands(1, &(0..grid.height).map(|at| grid.y(at)).collect::<Vec<_>>());
        let (mut picture, tiles) =
            (Picture::new(grid.width, grid.height), across.len() * down.len());
        if tiles.saturating_mul(model.count() * model.units().len()) > MOST_READ {
            return Ok(picture);
        }
        let [x, y] = &self.axes;
        let extent = Extent { x_min: x.low, x_max: x.high, y_min: y.low, y_max: y.high };
        for (columns, rows) in
            across.iter().flat_map(|band| down.iter().map(move |other| (band, other)))
        {
            let (width, height) = (columns.pixels.len(), rows.pixels.len());
            let (slice, part) =
                (self.slice(model, [columns, rows])?, Grid { extent, width, height });
            let mut tile =
                neighbour_regions(&slice, &part, self.shading(0.5), palette, effort / tiles);
            // A tile that was too much work comes back smaller.
            for (row, line) in rows.pixels.clone().enumerate() {
                let (from, tile_width) = (row * tile.height / height * tile.width, tile.width);
                let line = &mut picture.pixels_mut()[line * grid.width..][columns.pixels.clone()];
                for (column, pixel) in line.iter_mut().enumerate() {
                    *pixel = tile.pixels_mut()[from + column * tile_width / width];
                }
            }
        }
        Ok(picture)
    }

    pub fn neighbour_curve(&self, model: &Model) -> Option<Vec<f32>> {
        let places: Vec<f64> = self.curve_places()?.collect();
        let (bands, flat) = (self.bands(0, &places), self.bands(1, &[0.0]));
        if bands.len().saturating_mul(model.count() * model.units().len()) > MOST_READ {
            return None;
        }
        let mut heights = vec![f32::NAN; CURVE_SPOTS];
        for band in &bands {
            let cell = |&place: &f64| self.axes[0].cell_at(place);
            let cells: Vec<f64> = places[band.pixels.clone()].iter().map(cell).collect();
            let cells = if band.varies.is_some() { cells } else { vec![0.0; cells.len()] };
            self.slice(model, [band, &flat[0]]).ok()?.answer(
                &cells,
                &[0.0],
                MOST_READ,
                &mut |spots, _, outputs| {
                    heights[band.pixels.clone()][spots].fill(self.height(outputs));
                },
            );
        }
        Some(heights)
    }
}
