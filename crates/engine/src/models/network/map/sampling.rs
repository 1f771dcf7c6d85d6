//! Finds a model's answer at every pixel, without asking it where the answer is plain.
//!
//! The model is first asked at the corners of 4 x 4 cells. A cell is interpolated if its corners
//! agree and the answer hardly bends there. All other cells are asked pixel by pixel, as are the
//! cells on the map's edge and any cell that a boundary turns out to run into. So the only thing
//! that can be missed is an island that fits between the corners without bending them.

use crate::map::Grid;
use crate::math::LANES;
use crate::slices::spend;
use wide::f32x4;

const CELL: usize = LANES;
/// The most runs in one question to the model.
pub(super) const RUNS: usize = 16;
/// Interpolation errs by an eighth of the second difference: this keeps it under a shade of colour.
const MOST_BEND: f32 = 0.08;
/// A change of level from one pixel to the next that is followed like a boundary.
const CLIFF: f32 = 0.1;

/// Four spots on one row.
#[derive(Clone, Copy, Default)]
pub(super) struct SpotRun {
    pub xs: [f32; LANES],
    pub y: f32,
}

/// The answers at a run: winning classes, and levels that colour them from 0 to 1.
pub(super) type RunAnswers = ([u8; LANES], [f32; LANES]);

/// Writes the answers at some runs.
pub(super) type Ask<'a> = dyn FnMut(&[SpotRun], &mut [RunAnswers]) + 'a;

/// Answers row after row. Rows are whole runs long.
pub(super) struct AnswerField {
    width: usize,
    pub winners: Vec<u8>,
    pub levels: Vec<f32>,
}

impl AnswerField {
    fn new(width: usize, height: usize) -> Self {
        let width = width.next_multiple_of(LANES);
        Self { width, winners: vec![0; width * height], levels: vec![0.0; width * height] }
    }

    #[inline(always)]
    fn write(&mut self, at: usize, (winners, levels): RunAnswers) {
        self.winners[at..][..LANES].copy_from_slice(&winners);
        self.levels[at..][..LANES].copy_from_slice(&levels);
    }

    fn crop(&mut self, grid: &Grid) {
        if self.width > grid.width {
            for row in 1..grid.height {
                let kept = row * self.width..row * self.width + grid.width;
                self.winners.copy_within(kept.clone(), row * grid.width);
                self.levels.copy_within(kept, row * grid.width);
            }
        }
        self.width = grid.width;
        self.winners.truncate(grid.pixels());
        self.levels.truncate(grid.pixels());
    }
}

/// The answers at the pixels of `grid`, each of which takes `cost` multiplications.
pub(super) async fn sample(grid: &Grid, cost: usize, model: &mut Ask<'_>) -> AnswerField {
    let (across, down) = (grid.width.div_ceil(CELL), grid.height.div_ceil(CELL));
    let corners = ask_corners(grid, across + 1, down + 1, cost, model).await;
    let mut sampler = Sampler {
        across,
        down,
        sheet: AnswerField::new(across * CELL, down * CELL),
        is_rough: vec![false; across * down],
        rough: Vec::new(),
    };
    sampler.interpolate(&corners);
    sampler.ask_rough_cells(grid, cost, model).await;
    sampler.sheet.crop(grid);
    sampler.sheet
}

async fn ask_corners(
    grid: &Grid,
    across: usize,
    down: usize,
    cost: usize,
    model: &mut Ask<'_>,
) -> AnswerField {
    let mut corners = AnswerField::new(across, down);
    let xs: Vec<f32> = (0..corners.width).map(|corner| grid.x(corner * CELL) as f32).collect();
    let mut runs: Vec<SpotRun> =
        xs.as_chunks().0.iter().map(|&xs| SpotRun { xs, y: 0.0 }).collect();
    let mut answers = [RunAnswers::default(); RUNS];
    let mut at = 0;
    for row in 0..down {
        let y = grid.y(row * CELL) as f32;
        runs.iter_mut().for_each(|run| run.y = y);
        for runs in runs.chunks(RUNS) {
            model(runs, &mut answers[..runs.len()]);
            for &answers in &answers[..runs.len()] {
                corners.write(at, answers);
                at += LANES;
            }
            spend(runs.len() * LANES * cost).await;
        }
    }
    corners
}

struct Sampler {
    /// In cells.
    across: usize,
    down: usize,
    sheet: AnswerField,
    is_rough: Vec<bool>,
    /// The column and row of each cell that must be asked pixel by pixel.
    rough: Vec<(usize, usize)>,
}

impl Sampler {
    fn mark_rough(&mut self, column: usize, row: usize) {
        if !std::mem::replace(&mut self.is_rough[row * self.across + column], true) {
            self.rough.push((column, row));
        }
    }

    /// The first pixel of a cell.
    fn origin(&self, column: usize, row: usize) -> usize {
        (row * self.sheet.width + column) * CELL
    }

    /// Fills the plain cells, and marks the others.
    fn interpolate(&mut self, corners: &AnswerField) {
        const STEPS: [f32; CELL] = [0.0, 0.25, 0.5, 0.75];
        let plain = plain_corners(corners);
        for row in 0..self.down {
            for column in 0..self.across {
                let top = row * corners.width + column;
                let four = [top, top + 1, top + corners.width, top + corners.width + 1];
                let inside =
                    row > 0 && column > 0 && row + 1 < self.down && column + 1 < self.across;
                if !(inside && four.iter().all(|&at| plain[at])) {
                    self.mark_rough(column, row);
                    continue;
                }
                let [a, b, c, d] = four.map(|at| f32x4::splat(corners.levels[at]));
                let steps = f32x4::from_array(STEPS);
                let (above, below) = (a + (b - a) * steps, c + (d - c) * steps);
                let (origin, winners) = (self.origin(column, row), [corners.winners[top]; CELL]);
                for (line, step) in STEPS.into_iter().enumerate() {
                    let levels = above + (below - above) * step;
                    self.sheet
                        .write(origin + line * self.sheet.width, (winners, levels.to_array()));
                }
            }
        }
    }

    async fn ask_rough_cells(&mut self, grid: &Grid, cost: usize, model: &mut Ask<'_>) {
        let xs: Vec<f32> = (0..self.across * CELL).map(|column| grid.x(column) as f32).collect();
        let ys: Vec<f32> = (0..self.down * CELL).map(|row| grid.y(row) as f32).collect();
        let (mut runs, mut answers) = ([SpotRun::default(); RUNS], [RunAnswers::default(); RUNS]);
        let mut done = 0;
        while done < self.rough.len() {
            let count = (self.rough.len() - done).min(RUNS / CELL);
            for (runs, &(column, row)) in runs.chunks_exact_mut(CELL).zip(&self.rough[done..]) {
                for (run, &y) in runs.iter_mut().zip(&ys[row * CELL..]) {
                    *run = SpotRun { xs: xs.as_chunks().0[column], y };
                }
            }
            model(&runs[..count * CELL], &mut answers[..count * CELL]);
            for answers in answers.chunks_exact(CELL).take(count) {
                let (column, row) = self.rough[done];
                let origin = self.origin(column, row);
                for (line, &answers) in answers.iter().enumerate() {
                    self.sheet.write(origin + line * self.sheet.width, answers);
                }
                self.follow_boundaries(column, row);
                done += 1;
            }
            spend(count * CELL * LANES * cost).await;
        }
    }

    /// Marks each interpolated neighbour that this cell's pixels contradict.
    fn follow_boundaries(&mut self, column: usize, row: usize) {
        let width = self.sheet.width;
        // Each neighbour, with the steps across the seam and along it.
        let left = column.checked_sub(1).map(|left| (left, row, 1, width));
        let above = row.checked_sub(1).map(|above| (column, above, width, 1));
        let right = (column + 1 < self.across).then_some((column + 1, row, 1, width));
        let below = (row + 1 < self.down).then_some((column, row + 1, width, 1));
        for (next_column, next_row, over, along) in
            [left, above, right, below].into_iter().flatten()
        {
            if self.is_rough[next_row * self.across + next_column] {
                continue;
            }
            let seam = self.origin(column.max(next_column), row.max(next_row));
            let AnswerField { winners, levels, .. } = &self.sheet;
            let breaks = |at: usize| {
                winners[at] != winners[at - over] || (levels[at] - levels[at - over]).abs() > CLIFF
            };
            if (0..CELL).any(|step| breaks(seam + step * along)) {
                self.mark_rough(next_column, next_row);
            }
        }
    }
}

/// Whether each corner has the winner of its four neighbours, and nearly their mean level.
fn plain_corners(AnswerField { width, winners, levels }: &AnswerField) -> Vec<bool> {
    let mut plain = vec![false; winners.len()];
    for at in *width..winners.len().saturating_sub(*width) {
        let bend = |step: usize| (levels[at - step] + levels[at + step] - 2.0 * levels[at]).abs();
        let agree =
            |step: usize| winners[at - step] == winners[at] && winners[at + step] == winners[at];
        plain[at] = agree(1) && agree(*width) && bend(1) + bend(*width) < MOST_BEND;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Extent;
    use crate::slices::at_once;

    /// The change of level that moves a class's tint by 1 in 255.
    const SHADE: f32 = 0.014;

    /// Checks the samples against every pixel, and returns the share of pixels that it asked about.
    fn check(answer: impl Fn(f32, f32) -> (u8, f32)) -> f32 {
        let extent = Extent { x_min: 0.0, x_max: 301.0, y_min: 0.0, y_max: 202.0 };
        let (grid, mut asked) = (Grid { extent, width: 301, height: 202 }, 0);
        let sheet = at_once(sample(&grid, 1, &mut |runs, answers| {
            asked += runs.len() * LANES;
            for (run, answers) in runs.iter().zip(answers) {
                *answers = (run.xs.map(|x| answer(x, run.y).0), run.xs.map(|x| answer(x, run.y).1));
            }
        }));
        for at in 0..grid.pixels() {
            let (x, y) = (grid.x(at % grid.width) as f32, grid.y(at / grid.width) as f32);
            let (winner, level) = answer(x, y);
            assert_eq!(sheet.winners[at], winner, "at {x}, {y}");
            assert!((sheet.levels[at] - level).abs() < SHADE, "at {x}, {y}");
        }
        asked as f32 / grid.pixels() as f32
    }

    #[test]
    fn a_smooth_answer_is_mostly_interpolated() {
        let share = check(|x, y| {
            let lead = (((x - 150.0).hypot(y - 100.0) - 60.0) / 15.0).tanh();
            (u8::from(lead > 0.0), lead.abs())
        });
        assert!(share < 0.4, "{share}");
    }

    #[test]
    fn bands_and_spikes_that_pass_between_the_corners_are_followed() {
        let band = |at: f32| (102.0..103.0).contains(&at);
        check(|x, _| (u8::from(band(x)), 1.0));
        check(|_, y| (0, f32::from(band(y))));
        check(|x, y| {
            (
                u8::from(
                    (x - 50.0).hypot(y - 100.0) < 20.0 || band(y) && (50.0..250.0).contains(&x),
                ),
                1.0,
            )
        });
    }

    #[test]
    fn a_busy_answer_is_asked_everywhere() {
        check(|x, y| {
            let lead = (x / 5.0).sin() * (y / 3.0).cos();
            (u8::from(lead > 0.0), lead.abs())
        });
    }
}
