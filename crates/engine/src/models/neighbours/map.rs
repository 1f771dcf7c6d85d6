//! What the nearest neighbours answer over a cut.
//!
//! A `Slice` needs one raw input an axis. A one-hot or binned column is several, so its axis is
//! divided into bands, in each of which they are all held.

use super::{NearestNeighbours, NeighboursError, Slice};
use crate::data::class_of;
use crate::map::{
    Axis, Cut, Extent, Grid, Palette, Picture, Shading, class_regions, value_regions,
};
use crate::math::Matrix;
use crate::slices::{Work, at_once};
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

fn bands(axis: &Axis, places: &[f64]) -> Vec<Band> {
    let Axis::Coded { column, values } = axis else {
        return vec![Band {
            pixels: 0..places.len(),
            varies: axis.column(),
            held: (0, Vec::new()),
        }];
    };
    let mut bands: Vec<Band> = Vec::new();
    for (pixel, &place) in places.iter().enumerate() {
        let held = (*column, values(place));
        match bands.last_mut() {
            Some(band) if band.held == held => band.pixels.end += 1,
            _ => bands.push(Band { pixels: pixel..pixel + 1, varies: None, held }),
        }
    }
    bands
}

/// The raw input at a place. It counts only where one varies.
fn value_at(axis: &Axis, place: f64) -> f64 {
    if let Axis::Number { scale, .. } = axis { scale.undo(place) } else { place }
}

impl NearestNeighbours {
    async fn slice(&self, cut: &Cut<'_>, bands: [&Band; 2]) -> Result<Slice<'_>, NeighboursError> {
        let mut row = cut.held.clone();
        for (first, values) in bands.map(|band| &band.held) {
            row[*first..][..values.len()].copy_from_slice(values);
        }
        Slice::new(self, bands.map(|band| band.varies), &row).await
    }

    fn can_read(&self, slices: usize) -> bool {
        slices.saturating_mul(self.count() * self.units().len()) <= MOST_READ
    }

    /// Exact at the centre of every pixel. If that takes more than `effort` distances, as when
    /// thousands of rows tie everywhere, the picture is coarser than `grid`.
    pub fn regions<'a>(
        &'a self,
        cut: &'a Cut,
        grid: &'a Grid,
        palette: &'a Palette,
        effort: usize,
    ) -> Work<'a, Result<Picture, NeighboursError>> {
        Box::pin(self.draw(cut, grid, palette, effort))
    }

    async fn draw(
        &self,
        cut: &Cut<'_>,
        grid: &Grid,
        palette: &Palette,
        effort: usize,
    ) -> Result<Picture, NeighboursError> {
        let [x, y] = &cut.axes;
        let across = bands(x, &(0..grid.width).map(|at| grid.x(at)).collect::<Vec<_>>());
        let down = bands(y, &(0..grid.height).map(|at| grid.y(at)).collect::<Vec<_>>());
        let [x_min, x_max] = [cut.extent.x_min, cut.extent.x_max].map(|end| value_at(x, end));
        let [y_min, y_max] = [cut.extent.y_min, cut.extent.y_max].map(|end| value_at(y, end));
        let (extent, tiles) = (Extent { x_min, x_max, y_min, y_max }, across.len() * down.len());
        let tile = async |columns: &Band, rows: &Band| {
            let part = Grid { extent, width: columns.pixels.len(), height: rows.pixels.len() };
            let slice = self.slice(cut, [columns, rows]).await?;
            Ok(slice_regions(&slice, &part, cut.shading(0.5), palette, effort / tiles).await)
        };
        if let ([columns], [rows]) = (&across[..], &down[..]) {
            return tile(columns, rows).await;
        }
        let mut picture = Picture::new(grid.width, grid.height);
        if self.can_read(tiles) {
            for (columns, rows) in across.iter().flat_map(|x| down.iter().map(move |y| (x, y))) {
                stretch(tile(columns, rows).await?, &mut picture, &columns.pixels, &rows.pixels);
            }
        }
        Ok(picture)
    }

    /// A row of outputs for each of `Cut::places_across`.
    pub fn curve(&self, cut: &Cut, spots: usize) -> Option<Matrix> {
        let ([x, y], places) = (&cut.axes, cut.places_across(spots));
        let (across, flat) = (bands(x, &places), bands(y, &[0.0]));
        let mut curve = Matrix::from_fn(spots, self.answers.scales.len(), |_, _| f32::NAN);
        for band @ Band { pixels, .. } in self.can_read(across.len()).then_some(&across)? {
            let values: Vec<f64> = pixels.clone().map(|at| value_at(x, places[at])).collect();
            let slice = at_once(self.slice(cut, [band, &flat[0]])).ok()?;
            at_once(slice.answer(&values, &[0.0], MOST_READ, &mut |spots, _, outputs| {
                spots.for_each(|spot| curve.row_mut(pixels.start + spot).copy_from_slice(outputs));
            }));
        }
        Some(curve)
    }
}

/// A tile that was too much work is smaller than its place.
fn stretch(mut tile: Picture, onto: &mut Picture, columns: &Range<usize>, rows: &Range<usize>) {
    let (width, tile_width) = (onto.width, tile.width);
    for (row, line) in rows.clone().enumerate() {
        let from = row * tile.height / rows.len() * tile_width;
        let line = &mut onto.pixels_mut()[line * width..][columns.clone()];
        for (column, pixel) in line.iter_mut().enumerate() {
            *pixel = tile.pixels_mut()[from + column * tile_width / columns.len()];
        }
    }
}

async fn slice_regions(
    slice: &Slice<'_>,
    grid: &Grid,
    shading: Shading,
    palette: &Palette,
    effort: usize,
) -> Picture {
    let xs: Vec<f64> = (0..grid.width).map(|column| grid.x(column)).collect();
    let ys: Vec<f64> = (0..grid.height).map(|row| grid.y(row)).collect();
    let mut winners = vec![0; grid.pixels()];
    let mut levels = vec![0.0; grid.pixels()];
    let mut fill = |columns: Range<usize>, rows, outputs: &[f32]| {
        let (winner, level) = match shading {
            // The threshold is the network's: a vote goes to the majority.
            Shading::Classes { .. } => winner_and_lead(outputs),
            Shading::Values { .. } => (0, outputs[0]),
        };
        for row in rows {
            winners[row * grid.width..][columns.clone()].fill(winner);
            levels[row * grid.width..][columns.clone()].fill(level);
        }
    };
    if !slice.answer(&xs, &ys, effort, &mut fill).await && grid.pixels() > 1 {
        let (width, height) = (grid.width.div_ceil(4), grid.height.div_ceil(4));
        let coarser = Grid { width, height, ..*grid };
        return Box::pin(slice_regions(slice, &coarser, shading, palette, effort)).await;
    }
    match shading {
        Shading::Classes { .. } => class_regions(grid, &winners, &levels, palette),
        Shading::Values { low, high } => value_regions(grid, &levels, low, high, palette),
    }
}

/// The lead is a share of the votes: 0 for a tie, 1 when all agree.
fn winner_and_lead(shares: &[f32]) -> (u8, f32) {
    let winner = class_of(shares, 0.5);
    let lead = match *shares {
        [second] => (2.0 * second - 1.0).abs(),
        _ => {
            let rivals = shares[..winner].iter().chain(&shares[winner + 1..]);
            shares[winner] - rivals.copied().fold(0.0, f32::max)
        }
    };
    (winner as u8, lead)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Dataset, Part, RawRows};
    use crate::models::neighbours::NeighbourSettings;

    fn draw(k: usize, effort: usize) -> Picture {
        let names = || vec!["a".into(), "b".into()];
        let inputs = RawRows { names: names(), values: vec![0.0, 0.0, 1.0, 1.0] };
        let data = Dataset::classified(inputs, &[0, 1], names(), vec![Part::Train; 2].into());
        let model =
            NearestNeighbours::fit(&data, NeighbourSettings { k, ..Default::default() }).unwrap();
        let slice = at_once(Slice::new(&model, [Some(0), Some(1)], &[0.0, 0.0])).unwrap();
        let extent = Extent { x_min: 0.0, x_max: 1.0, y_min: 0.0, y_max: 1.0 };
        let (grid, shading) =
            (Grid { extent, width: 64, height: 64 }, Shading::Classes { threshold: 0.9 });
        at_once(slice_regions(&slice, &grid, shading, &Palette::new(false), effort))
    }

    #[test]
    fn each_corner_takes_the_colour_of_its_point_even_when_the_vote_is_tied() {
        for k in [1, 2] {
            let mut picture = draw(k, usize::MAX);
            let pixels = picture.pixels_mut();
            let is_blue = |[red, _, blue, _]: [u8; 4]| blue > red;
            assert!(is_blue(pixels[63 * 64]) && !is_blue(pixels[63]));
        }
    }

    #[test]
    fn a_map_that_is_too_much_work_comes_out_coarser() {
        assert_eq!([usize::MAX, 2_000, 0].map(|effort| draw(2, effort).width), [64, 16, 1]);
    }
}
