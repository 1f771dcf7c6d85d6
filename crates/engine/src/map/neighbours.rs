//! What the nearest neighbours answer over a plane.

use super::{Grid, Palette, Picture, Shading, class_regions, value_regions};
use crate::data::class_of;
use crate::models::neighbours::Slice;

/// Exact at the centre of every pixel. If that takes more than `effort` distances, as when
/// thousands of rows tie everywhere, the picture has fewer pixels than `grid`.
pub fn neighbour_regions(
    slice: &Slice,
    grid: &Grid,
    shading: Shading,
    palette: &Palette,
    effort: usize,
) -> Picture {
    let xs: Vec<f64> = (0..grid.width).map(|column| grid.x(column)).collect();
    let ys: Vec<f64> = (0..grid.height).map(|row| grid.y(row)).collect();
    let mut winners = vec![0; grid.pixels()];
    let mut levels = vec![0.0; grid.pixels()];
    let finished = slice.answer(&xs, &ys, effort, &mut |columns, rows, outputs| {
        let (winner, level) = match shading {
            // The threshold is the network's: a vote goes to the majority.
            Shading::Classes { .. } => winner_and_lead(outputs),
            Shading::Values { .. } => (0, outputs[0]),
        };
        for row in rows {
            winners[row * grid.width..][columns.clone()].fill(winner);
            levels[row * grid.width..][columns.clone()].fill(level);
        }
    });
    if !finished && grid.pixels() > 1 {
        let (width, height) = (grid.width.div_ceil(4), grid.height.div_ceil(4));
        return neighbour_regions(
            slice,
            &Grid { width, height, ..*grid },
            shading,
            palette,
            effort,
        );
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
    use crate::map::Extent;
    use crate::models::neighbours::{Model, NeighbourSettings};

    fn draw(k: usize, effort: usize) -> Picture {
        let names = || vec!["a".into(), "b".into()];
        let inputs = RawRows { names: names(), values: vec![0.0, 0.0, 1.0, 1.0] };
        let data = Dataset::classified(inputs, &[0, 1], names(), vec![Part::Train; 2].into());
        let model = Model::fit(&data, NeighbourSettings { k, ..Default::default() }).unwrap();
        let slice = Slice::new(&model, [Some(0), Some(1)], &[0.0, 0.0]).unwrap();
        let extent = Extent { x_min: 0.0, x_max: 1.0, y_min: 0.0, y_max: 1.0 };
        let (grid, shading) =
            (Grid { extent, width: 64, height: 64 }, Shading::Classes { threshold: 0.9 });
        neighbour_regions(&slice, &grid, shading, &Palette::new(false), effort)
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
