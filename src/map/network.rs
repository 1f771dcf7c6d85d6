//! What a network, and each of its neurons, answers over the plane.

use super::palette::Ramp;
use super::regions::fraction;
use super::{Grid, Palette, Picture, class_regions, value_regions};
use crate::data::class_of;
use crate::math::Matrix;
use crate::network::{Activation, Network, Values};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How to read the outputs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Shading {
    /// A single output picks the second class from `threshold` up.
    Classes { threshold: f32 },
    /// The first output, coloured from `low` to `high`.
    Values { low: f32, high: f32 },
}

/// The strongest share of a colour in a neuron's map.
const NEURON_TINT: f32 = 0.8;

/// Runs every pixel through the network. `read` gets the first pixel of each block, the number of
/// pixels in it, and their values.
fn sweep(
    network: &Network,
    grid: &Grid,
    mut inputs: impl FnMut(f32, f32, &mut [f32]),
    read: &mut dyn FnMut(usize, usize, &Values),
) {
    let xs: Vec<f32> = (0..grid.width).map(|column| grid.x(column) as f32).collect();
    let mut values = Values::new(network, Values::BLOCK);
    for row in 0..grid.height {
        let y = grid.y(row) as f32;
        for (block, xs) in xs.chunks(Values::BLOCK).enumerate() {
            for (spot, &x) in xs.iter().enumerate() {
                inputs(x, y, values.inputs.row_mut(spot));
            }
            values.propagate(network, xs.len());
            read(row * grid.width + block * Values::BLOCK, xs.len(), &values);
        }
    }
}

/// `inputs(x, y, row)` writes what the network reads at one spot.
pub fn network_regions(
    network: &Network,
    grid: &Grid,
    shading: Shading,
    palette: &Palette,
    inputs: impl FnMut(f32, f32, &mut [f32]),
) -> Picture {
    let mut winners = vec![0; grid.pixels()];
    let mut levels = vec![0.0; grid.pixels()];
    sweep(network, grid, inputs, &mut |first, count, values| {
        for spot in 0..count {
            let answer = values.answers().row(spot);
            (winners[first + spot], levels[first + spot]) = match shading {
                Shading::Classes { threshold } => verdict(answer, threshold),
                Shading::Values { .. } => (0, answer[0]),
            };
        }
    });
    match shading {
        Shading::Classes { .. } => class_regions(grid, &winners, &levels, palette),
        Shading::Values { low, high } => value_regions(grid, &levels, low, high, palette),
    }
}

/// The winning class, and its lead: 0 on a boundary, 1 when the network is sure.
fn verdict(answer: &[f32], threshold: f32) -> (u8, f32) {
    let winner = class_of(answer, threshold);
    let lead = match *answer {
        [single] => (single - threshold) / (winner as f32 - threshold),
        _ => {
            let rivals = answer[..winner].iter().chain(&answer[winner + 1..]);
            answer[winner] - rivals.fold(f32::MIN, |best, &rival| best.max(rival))
        }
    };
    (winner as u8, lead)
}

/// An atlas of `grid`-sized tiles: a column for the inputs then one for each layer, and a row for
/// each of the first `most_per_layer` neurons. Places without a neuron are transparent.
pub fn neuron_maps(
    network: &Network,
    grid: &Grid,
    shading: Shading,
    palette: &Palette,
    most_per_layer: usize,
    inputs: impl FnMut(f32, f32, &mut [f32]),
) -> Picture {
    let sizes =
        [network.inputs()].into_iter().chain(network.layers().iter().map(|layer| layer.size()));
    // For each column of the atlas, a row of values for each neuron.
    let mut columns: Vec<Matrix> =
        sizes.map(|size| Matrix::zeros(size.min(most_per_layer), grid.pixels())).collect();
    sweep(network, grid, inputs, &mut |first, count, values| {
        for (column, tiles) in columns.iter_mut().enumerate() {
            let source = if column == 0 { &values.inputs } else { values.outputs(column - 1) };
            for neuron in 0..tiles.rows() {
                for (spot, value) in tiles.row_mut(neuron)[first..][..count].iter_mut().enumerate()
                {
                    *value = source.row(spot)[neuron];
                }
            }
        }
    });

    let rows = columns.iter().map(Matrix::rows).max().unwrap_or(0);
    let mut atlas = Picture::new(columns.len() * grid.width, rows * grid.height);
    let signs = Ramp::diverging(palette, palette.negative, palette.positive, NEURON_TINT);
    for (column, tiles) in columns.iter().enumerate() {
        for neuron in 0..tiles.rows() {
            let values = tiles.row(neuron);
            let mut paint = |ramp: &Ramp, low, high| {
                let corner = neuron * grid.height * atlas.width + column * grid.width;
                for (row, values) in values.chunks(grid.width.max(1)).enumerate() {
                    let start = corner + row * atlas.width;
                    for (pixel, &value) in atlas.pixels_mut()[start..].iter_mut().zip(values) {
                        *pixel = ramp.at(fraction(value, low, high));
                    }
                }
            };
            match shading {
                _ if column + 1 < columns.len() => {
                    let layer = column.checked_sub(1).map(|layer| &network.layers()[layer]);
                    let reach = reach(layer.map(|layer| layer.activation_of(neuron)), values);
                    paint(&signs, -reach, reach);
                }
                Shading::Values { low, high } => {
                    paint(
                        &Ramp::diverging(palette, palette.low, palette.high, NEURON_TINT),
                        low,
                        high,
                    );
                }
                Shading::Classes { .. } if network.outputs() == 1 => {
                    paint(
                        &Ramp::diverging(palette, palette.class(0), palette.class(1), NEURON_TINT),
                        0.0,
                        1.0,
                    );
                }
                Shading::Classes { .. } => {
                    paint(
                        &Ramp::tint(palette, palette.class(neuron), [0.0, NEURON_TINT]),
                        0.0,
                        1.0,
                    );
                }
            }
        }
    }
    atlas
}

/// The value that gets the full colour: 1, or more for an input or neuron that has no bound.
fn reach(activation: Option<Activation>, values: &[f32]) -> f32 {
    match activation {
        Some(Activation::Sigmoid | Activation::Tanh | Activation::Step) => 1.0,
        _ => values.iter().fold(1.0, |most, value| value.abs().max(most)),
    }
}
