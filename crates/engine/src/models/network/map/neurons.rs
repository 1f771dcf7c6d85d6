//! What each neuron of a network sees of the plane.

use super::pixel_cost;
use crate::map::palette::{Ramp, shades};
use crate::map::{Grid, Palette, Picture, Shading, WriteInputs};
use crate::math::{LANES, Matrix};
use crate::models::network::{Activation, Network, Values};
use crate::slices::{Work, spend};

/// The strongest share of a colour in a neuron's map.
const TINT: f32 = 0.8;

/// An atlas of `grid`-sized tiles: a column for the inputs then one for each layer, and a row for
/// each of the first `most_per_layer` neurons. Places without a neuron are transparent.
pub fn neuron_maps<'a>(
    network: &'a Network,
    grid: &'a Grid,
    shading: Shading,
    palette: &'a Palette,
    most_per_layer: usize,
    inputs: &'a WriteInputs,
) -> Work<'a, Picture> {
    Box::pin(async move {
        atlas(network, grid, shading, palette, &tiles(network, grid, most_per_layer, inputs).await)
    })
}

fn atlas(
    network: &Network,
    grid: &Grid,
    shading: Shading,
    palette: &Palette,
    columns: &[Matrix],
) -> Picture {
    let rows = columns.iter().map(Matrix::rows).max().unwrap_or(0);
    let mut atlas = Picture::new(columns.len() * grid.width, rows * grid.height);
    let signs = Ramp::diverging(palette, palette.negative, palette.positive, TINT);
    for (column, tiles) in columns.iter().enumerate() {
        for neuron in 0..tiles.rows() {
            let values = tiles.row(neuron);
            let (ramp, low, high) = match shading {
                _ if column + 1 < columns.len() => {
                    let layer = column.checked_sub(1).map(|layer| &network.layers()[layer]);
                    let reach = reach(layer.map(|layer| layer.activation_of(neuron)), values);
                    (&signs, -reach, reach)
                }
                Shading::Values { low, high } => {
                    (&Ramp::diverging(palette, palette.low, palette.high, TINT), low, high)
                }
                Shading::Classes { .. } if network.outputs() == 1 => {
                    (&Ramp::diverging(palette, palette.class(0), palette.class(1), TINT), 0.0, 1.0)
                }
                Shading::Classes { .. } => {
                    (&Ramp::tint(palette, palette.class(neuron), [0.0, TINT]), 0.0, 1.0)
                }
            };
            for (row, shades) in shades(values, low, high).chunks(grid.width.max(1)).enumerate() {
                let start = (neuron * grid.height + row) * atlas.width + column * grid.width;
                ramp.paint(&mut atlas.pixels_mut()[start..], shades);
            }
        }
    }
    atlas
}

/// For the inputs and then each layer, a row for each neuron with its value at every pixel.
async fn tiles(
    network: &Network,
    grid: &Grid,
    most: usize,
    inputs: &WriteInputs<'_>,
) -> Vec<Matrix> {
    let mut columns: Vec<_> =
        network.sizes().map(|size| Matrix::zeros(size.min(most), grid.pixels())).collect();
    let mut values = Values::new(network, grid.width);
    for row in 0..grid.height {
        for (column, spot) in values.inputs.rows_mut().enumerate() {
            inputs(grid.x(column) as f32, grid.y(row) as f32, spot);
        }
        values.propagate(network, grid.width);
        for (column, tiles) in columns.iter_mut().enumerate() {
            let source = if column == 0 { &values.inputs } else { values.outputs(column - 1) };
            for (neuron, tile) in tiles.rows_mut().enumerate() {
                let spots = source.vectors().chunks_exact(source.width());
                for (value, spot) in tile[row * grid.width..].iter_mut().zip(spots) {
                    *value = spot[neuron / LANES].as_array()[neuron % LANES];
                }
            }
        }
        spend(grid.width * pixel_cost(network) as usize).await;
    }
    columns
}

/// The value that gets the full colour: 1, or more for an input or neuron that has no bound.
fn reach(activation: Option<Activation>, values: &[f32]) -> f32 {
    match activation {
        Some(Activation::Sigmoid | Activation::Tanh | Activation::Step) => 1.0,
        _ => values
            .iter()
            .fold(1.0, |most, value| if value.abs() > most { value.abs() } else { most }),
    }
}
