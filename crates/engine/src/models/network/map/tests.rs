use super::*;
use crate::map::palette::{Pixel, opaque};
use crate::map::{Extent, Grid, Palette, Picture, Shading};
use crate::models::network::tests::single_layer;
use crate::models::network::{Activation, Network};
use crate::slices::at_once;

const CLASSES: Shading = Shading::Classes { threshold: 0.5 };

fn grid(width: usize, height: usize) -> Grid {
    Grid { extent: Extent { x_min: -1.0, x_max: 1.0, y_min: -1.0, y_max: 1.0 }, width, height }
}

fn plane(x: f32, y: f32, inputs: &mut [f32]) {
    inputs.copy_from_slice(&[x, y]);
}

fn regions(network: &Network, grid: &Grid, shading: Shading) -> Picture {
    at_once(network_regions(network, grid, shading, &Palette::new(false), Some(&plane)))
}

fn pixel(picture: &Picture, column: usize, row: usize) -> Pixel {
    picture.data.as_chunks().0[row * picture.width + column]
}

/// Whether a pixel is a tint of this colour on white paper.
fn is_tint(pixel: Pixel, colour: u32) -> bool {
    let depth = |pixel: Pixel| [0, 1, 2].map(|channel| f32::from(255 - pixel[channel]));
    let (found, full) = (depth(pixel), depth(opaque(colour)));
    let share = found.iter().sum::<f32>() / full.iter().sum::<f32>();
    share > 0.05 && found.iter().zip(full).all(|(found, full)| (found - share * full).abs() < 1.5)
}

#[test]
fn each_pixel_has_its_winners_tint_or_is_on_a_boundary() {
    let network = single_layer(
        &[&[3.0, 0.0], &[-2.0, 2.0], &[-1.0, -3.0], &[0.0, 0.0], &[1.5, 2.5]],
        Activation::Softmax,
    );
    let (grid, palette) = (grid(131, 70), Palette::new(false));
    let picture = regions(&network, &grid, CLASSES);
    let winner = |column, row| {
        let spot = [grid.x(column) as f32, grid.y(row) as f32];
        crate::data::class_of(&network.trace(&spot)[0].outputs, 0.5)
    };
    for row in 0..grid.height {
        for column in 0..grid.width {
            let around = (0..9).map(|at| {
                winner(
                    (column + at % 3).clamp(1, grid.width) - 1,
                    (row + at / 3).clamp(1, grid.height) - 1,
                )
            });
            if around.eq([winner(column, row); 9]) {
                assert!(is_tint(pixel(&picture, column, row), palette.class(winner(column, row))));
            } else if column > 0 && winner(column - 1, row) != winner(column, row) {
                let green = |column| pixel(&picture, column, row)[1];
                assert!(green(column - 1).min(green(column)) < 180, "no line at {column}, {row}");
            }
        }
    }
}

#[test]
fn the_threshold_moves_the_line_by_fractions_of_a_pixel() {
    let network = single_layer(&[&[1.0, 0.0]], Activation::Identity);
    let greens = |threshold| {
        let picture = regions(&network, &grid(20, 4), Shading::Classes { threshold });
        [14, 15].map(|column| pixel(&picture, column, 2)[1])
    };
    let ([left, right], [nearer, further]) = (greens(0.5), greens(0.47));
    assert!(left.abs_diff(right) < 8 && nearer + 25 < left && further > right + 25);
}

#[test]
fn a_regression_goes_from_low_to_high_with_y_upwards() {
    let network = single_layer(&[&[0.0, 1.0]], Activation::Identity);
    let picture = regions(&network, &grid(3, 5), Shading::Values { low: -1.0, high: 1.0 });
    let palette = Palette::new(false);
    assert!(
        is_tint(pixel(&picture, 1, 0), palette.high) && is_tint(pixel(&picture, 1, 4), palette.low)
    );
}

#[test]
fn the_atlas_has_a_tile_for_each_input_and_neuron() {
    let network =
        single_layer(&[&[5.0, 0.0], &[-5.0, 0.0], &[0.0, 5.0], &[0.0, 0.0]], Activation::Softmax);
    let palette = Palette::new(false);
    let atlas = at_once(neuron_maps(&network, &grid(10, 6), CLASSES, &palette, 3, &plane));
    assert_eq!((atlas.width, atlas.height), (20, 18));
    for (column, row, colour) in [
        (0, 3, palette.negative),
        (9, 3, palette.positive),
        (5, 6, palette.positive),
        (5, 11, palette.negative),
        (19, 3, palette.class(0)),
        (10, 9, palette.class(1)),
        (15, 12, palette.class(2)),
    ] {
        assert!(is_tint(pixel(&atlas, column, row), colour), "{column}, {row}");
    }
    assert_eq!(pixel(&atlas, 5, 15), [0; 4]);
}

#[test]
fn empty_grids_and_overflowing_sums_still_give_a_picture() {
    let network =
        single_layer(&[&[f32::MAX, f32::MAX], &[f32::MAX, -f32::MAX]], Activation::Softmax);
    for (width, height) in [(0, 0), (0, 3), (3, 0), (1, 1), (17, 9)] {
        let picture = regions(&network, &grid(width, height), CLASSES);
        assert_eq!(
            picture.data.iter().skip(3).step_by(4).filter(|&&alpha| alpha == 255).count(),
            width * height
        );
        let atlas = at_once(neuron_maps(
            &network,
            &grid(width, height),
            CLASSES,
            &Palette::new(true),
            8,
            &plane,
        ));
        assert_eq!(atlas.data.len(), 4 * 4 * width * height);
    }
}
