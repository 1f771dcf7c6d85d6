//! What a network answers over the plane.

use super::sampling::{AnswerField, RUNS, RunAnswers, sample};
use crate::map::palette::fraction;
use crate::map::{Grid, Palette, Picture, Shading, WriteInputs, class_regions, value_regions};
use crate::math::{LANES, Matrix, lanes};
use crate::models::network::{Network, Values};
use crate::slices::Work;
use wide::{f32x4, u32x4};

/// The work for one pixel, counted in multiplications.
pub fn pixel_cost(network: &Network) -> f64 {
    let neurons: usize = network.layers().iter().map(|layer| layer.size()).sum();
    (network.multiplications() + 10 * neurons + 50) as f64
}

/// `inputs` is as in `Cut`.
pub fn network_regions<'a>(
    network: &'a Network,
    grid: &'a Grid,
    shading: Shading,
    palette: &'a Palette,
    inputs: Option<&'a WriteInputs>,
) -> Work<'a, Picture> {
    Box::pin(regions(network, grid, shading, palette, inputs))
}

async fn regions(
    network: &Network,
    grid: &Grid,
    shading: Shading,
    palette: &Palette,
    inputs: Option<&WriteInputs<'_>>,
) -> Picture {
    let cost = pixel_cost(network) as usize;
    let mut values = Values::new(network, RUNS * LANES);
    let AnswerField { winners, levels, .. } = sample(grid, cost, &mut |runs, answers| {
        let mut rows = values.inputs.rows_mut();
        for run in runs {
            let spots = run.xs.iter().zip(&mut rows);
            match inputs {
                Some(inputs) => spots.for_each(|(&x, row)| inputs(x, run.y, row)),
                None => spots.for_each(|(&x, row)| row.copy_from_slice(&[x, run.y])),
            }
        }
        drop(rows);
        values.propagate(network, runs.len() * LANES);
        read_answers(values.answers(), shading, answers);
    })
    .await;
    match shading {
        Shading::Classes { .. } => class_regions(grid, &winners, &levels, palette),
        Shading::Values { .. } => value_regions(grid, &levels, 0.0, 1.0, palette),
    }
}

/// `class_of` for four rows at a time. A winner's level is its lead: 0 on a boundary, 1 when sure.
fn read_answers(outputs: &Matrix, shading: Shading, answers: &mut [RunAnswers]) {
    let (classes, width) = (outputs.columns(), outputs.width());
    for (answers, rows) in answers.iter_mut().zip(outputs.vectors().chunks_exact(LANES * width)) {
        let columns = |at| f32x4::transpose(std::array::from_fn(|row| rows[row * width + at]));
        let first = columns(0);
        let (winners, levels) = match shading {
            Shading::Values { low, high } => {
                let (scale, offset) = fraction(low, high);
                (u32x4::ZERO, first[0] * scale + offset)
            }
            Shading::Classes { threshold } if classes == 1 => {
                let second = first[0].simd_ge(f32x4::splat(threshold));
                (
                    second.to_bits() >> 31,
                    (first[0] - threshold) / ((second & f32x4::ONE) - threshold),
                )
            }
            Shading::Classes { .. } => {
                let mut race = Race::START;
                for at in 0..width {
                    let outputs = if at == 0 { first } else { columns(at) };
                    for lane in (0..LANES).filter(|lane| at * LANES + lane < classes) {
                        race.enter(at * LANES + lane, outputs[lane]);
                    }
                }
                (race.winner, race.best - race.second)
            }
        };
        *answers = (winners.to_array().map(|winner| winner as u8), levels.to_array());
    }
}

/// The two largest outputs so far, at four spots.
struct Race {
    winner: u32x4,
    best: f32x4,
    second: f32x4,
}

impl Race {
    const START: Self =
        Self { winner: u32x4::ZERO, best: f32x4::NEG_INFINITY, second: f32x4::NEG_INFINITY };

    #[inline(always)]
    fn enter(&mut self, class: usize, output: f32x4) {
        self.winner =
            output.simd_gt(self.best).to_bits().select(u32x4::splat(class as u32), self.winner);
        self.second = lanes::at_least(self.second, lanes::at_most(output, self.best));
        self.best = lanes::at_least(self.best, output);
    }
}
