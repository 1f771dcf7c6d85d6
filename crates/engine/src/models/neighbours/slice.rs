//! The answer at every point of a grid, exactly as a query there would give it.
//!
//! The grid is cut in four again and again. Each tile passes on only the rows that may be a
//! neighbour somewhere inside it, and sets aside those that are one everywhere inside it.

use super::ranking::{Cutoff, Noise, Shortlist};
use super::vote::Vote;
use super::{Metric, NearestNeighbours, Neighbour, NeighboursError};
use crate::slices::spend;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// Up to this many points, pruning a tile further costs more than it saves.
const SMALLEST_TILE: usize = 16;
/// A distance takes as long as this many multiplications, and so does reading a held value.
const DISTANCE_WORK: usize = 30;

/// The training rows as seen from a plane on which two columns vary and the others are held.
pub struct Slice<'a> {
    model: &'a NearestNeighbours,
    columns: [Option<usize>; 2],
    /// In row order.
    points: Rc<Vec<ProjectedRow>>,
    /// What the held columns add to the size of a query.
    held_size: f64,
}

#[derive(Clone, Copy)]
struct ProjectedRow {
    row: u32,
    x: f64,
    y: f64,
    /// The total over the held columns.
    held: f64,
}

impl ProjectedRow {
    #[inline]
    fn total(&self, metric: Metric, across: f64, up: f64) -> f64 {
        metric.add(metric.add(self.held, across), up)
    }
}

type Tile = [Range<usize>; 2];

/// Receives the outputs shared by every point in a range of `xs` and a range of `ys`.
type Fill<'a> = &'a mut dyn FnMut(Range<usize>, Range<usize>, &[f32]);

impl<'a> Slice<'a> {
    /// `columns` vary across and up. An axis with no column changes nothing, as on a number line.
    pub async fn new(
        model: &'a NearestNeighbours,
        columns: [Option<usize>; 2],
        held: &[f64],
    ) -> Result<Self, NeighboursError> {
        model.check(held)?;
        let [across, up] = columns.map(|axis| axis.filter(|&column| column < held.len()));
        let columns = [across, up.filter(|_| up != across)];
        let mut held: Vec<(usize, f64)> = model.scale(held).into_iter().enumerate().collect();
        held.retain(|&(column, _)| !columns.contains(&Some(column)));

        let point = |(place, &row): (usize, &u32)| {
            let [x, y] = columns.map(|axis| axis.map_or(0.0, |column| model.value(place, column)));
            let held = held.iter().fold(0.0, |total, &(column, value)| {
                model.settings.metric.add(total, model.value(place, column) - value)
            });
            ProjectedRow { row, x, y, held }
        };
        // No tile could tell copies of a point apart, and only the first `k` can ever vote.
        let mut copies = HashMap::new();
        let mut is_early_copy = |point: &ProjectedRow| {
            let seen = copies.entry([point.x, point.y, point.held].map(f64::to_bits)).or_insert(0);
            *seen += 1;
            *seen <= model.settings.k
        };
        let mut points = Vec::new();
        for point in model.rows.iter().enumerate().map(point) {
            points.extend(is_early_copy(&point).then_some(point));
            spend(DISTANCE_WORK * (held.len() + 20)).await;
        }
        let held_size = held.iter().map(|each| each.1.abs()).sum();
        Ok(Self { model, columns, points: Rc::new(points), held_size })
    }

    /// Gives `fill` the outputs at each `(x, y)`, as a network would give them. Both lists are
    /// sorted, either way. Gives up, returning false, after measuring about `effort` distances.
    pub async fn answer(&self, xs: &[f64], ys: &[f64], effort: usize, fill: Fill<'_>) -> bool {
        let scale = |axis: usize, values: &[f64]| match self.columns[axis] {
            Some(column) => values.iter().map(|&at| self.model.scale_value(column, at)).collect(),
            None => vec![0.0; values.len()],
        };
        let mut sweep = Sweep {
            model: self.model,
            held_size: self.held_size,
            axes: [scale(0, xs), scale(1, ys)],
            fill,
            effort,
            sure: Vec::new(),
            bounds: Vec::new(),
            cutoff: Cutoff::default(),
            shortlist: Shortlist::default(),
            sure_vote: Vote::new(&self.model.answers),
            vote: Vote::new(&self.model.answers),
            outputs: vec![0.0; self.model.answers.scales.len()],
        };
        // Each tile comes with its candidates, and with how many rows are sure in it.
        let mut waiting = vec![([0..xs.len(), 0..ys.len()], self.points.clone(), 0)];
        while let Some((tile, candidates, sure)) = waiting.pop().filter(|_| sweep.effort > 0) {
            let effort = sweep.effort;
            sweep.sure.truncate(sure);
            if let Some(open) = sweep.visit(&tile, &candidates).map(Rc::new) {
                waiting.extend(quarters(&tile).map(|part| (part, open.clone(), sweep.sure.len())));
            }
            spend(DISTANCE_WORK * (effort - sweep.effort)).await;
        }
        sweep.effort > 0
    }
}

fn quarters(tile: &Tile) -> [Tile; 4] {
    let [across, up] = tile.each_ref().map(|range| {
        let middle = range.start.midpoint(range.end);
        [range.start..middle, middle..range.end]
    });
    std::array::from_fn(|at| [across[at % 2].clone(), up[at / 2].clone()])
}

struct Sweep<'a> {
    model: &'a NearestNeighbours,
    held_size: f64,
    axes: [Vec<f64>; 2],
    fill: Fill<'a>,
    effort: usize,
    /// The rows that are neighbours everywhere in the current tile.
    sure: Vec<ProjectedRow>,
    /// Rows with their least and greatest totals over the current tile.
    bounds: Vec<(ProjectedRow, f64, f64)>,
    cutoff: Cutoff,
    shortlist: Shortlist,
    sure_vote: Vote<'a>,
    vote: Vote<'a>,
    outputs: Vec<f32>,
}

impl Sweep<'_> {
    /// Answers a tile, or else returns the candidates for its quarters.
    fn visit(&mut self, tile: &Tile, candidates: &[ProjectedRow]) -> Option<Vec<ProjectedRow>> {
        let [across, up] = tile;
        if across.is_empty() || up.is_empty() {
            return None;
        }
        let open = self.prune(tile, candidates);
        if self.is_uniform(&open) {
            (self.fill)(across.clone(), up.clone(), &self.outputs);
        } else if across.len() * up.len() <= SMALLEST_TILE {
            self.answer_each(tile, &open);
        } else {
            return Some(open);
        }
        None
    }

    fn seats_left(&self) -> usize {
        self.model.settings.k - self.sure.len()
    }

    /// Moves to `sure` the candidates that always have a seat, and returns those that may have one.
    fn prune(&mut self, tile: &Tile, candidates: &[ProjectedRow]) -> Vec<ProjectedRow> {
        let (metric, seats) = (self.model.settings.metric, self.seats_left());
        let [xs, ys] = [0, 1].map(|axis| {
            let [one, other] = [tile[axis].start, tile[axis].end - 1].map(|at| self.axes[axis][at]);
            (one.min(other), one.max(other))
        });
        let least = |at: f64, (low, high): (f64, f64)| (low - at).max(at - high).max(0.0);
        let most = |at: f64, (low, high): (f64, f64)| (at - low).max(high - at);
        let noise = Noise::around(self.held_size + most(0.0, xs) + most(0.0, ys));
        self.effort = self.effort.saturating_sub(2 * candidates.len());

        self.bounds.clear();
        self.cutoff.restart(seats);
        for point in candidates {
            let near = point.total(metric, least(point.x, xs), least(point.y, ys));
            if self.cutoff.admits(near) {
                let far = point.total(metric, most(point.x, xs), most(point.y, ys));
                self.cutoff.record(far);
                self.bounds.push((*point, near, far));
            }
        }
        let limit = noise.past(metric, self.cutoff.total());
        self.bounds.retain(|&(_, near, _)| near <= limit);

        self.cutoff.restart(seats + 1);
        self.bounds.iter().for_each(|&(_, near, _)| self.cutoff.record(near));
        let mut open = Vec::with_capacity(self.bounds.len());
        for &(point, _, far) in &self.bounds {
            let always_seated = noise.past(metric, far) < self.cutoff.total();
            if always_seated { &mut self.sure } else { &mut open }.push(point);
        }
        if self.seats_left() == 0 {
            open.clear();
        }
        open
    }

    /// Whether the whole tile has one answer, which is then in `outputs`.
    fn is_uniform(&mut self, open: &[ProjectedRow]) -> bool {
        // Weights vary from point to point, and then only a unanimous vote stays the same.
        let varying = if self.model.settings.weighted { &self.sure[..] } else { &[] };
        let mut rows = open.iter().chain(varying).map(|point| point.row);
        if let Some(first) = rows.next()
            && !rows.all(|row| self.model.answers.agree(first, row))
        {
            return false;
        }
        self.vote.clear();
        for point in self.sure.iter().chain(open).take(self.model.settings.k) {
            self.vote.add(point.row, 1.0);
        }
        if self.vote.is_tied() {
            return false;
        }
        self.vote.write_outputs(&[], &mut self.outputs);
        true
    }

    fn answer_each(&mut self, [across, up]: &Tile, open: &[ProjectedRow]) {
        let (settings, seats) = (self.model.settings, self.seats_left());
        let metric = settings.metric;
        self.sure_vote.clear();
        self.sure.iter().for_each(|point| self.sure_vote.add(point.row, 1.0));
        for line in up.clone() {
            for column in across.clone() {
                let (x, y) = (self.axes[0][column], self.axes[1][line]);
                let total = |point: &ProjectedRow| point.total(metric, point.x - x, point.y - y);
                let noise = Noise::around(self.held_size + x.abs() + y.abs());
                self.shortlist.restart(seats);
                open.iter().for_each(|point| self.shortlist.offer(point.row, total(point)));
                let voters = self.shortlist.finish(metric, noise);

                self.vote.copy(&self.sure_vote);
                voters.iter().for_each(|voter| self.vote.add(voter.index, 1.0));
                if settings.weighted || self.vote.is_tied() {
                    voters.extend(self.sure.iter().map(|point| Neighbour {
                        index: point.row,
                        distance: metric.distance(total(point)),
                    }));
                    self.vote.hold(voters, settings.weighted);
                    let on_example = voters.iter().any(|each| each.distance <= noise.above(0.0));
                    if on_example || self.vote.is_tied() {
                        noise.rank(voters, settings.k);
                        self.vote.hold(voters, settings.weighted);
                    }
                }
                self.effort = self.effort.saturating_sub(open.len() + voters.len());
                self.vote.write_outputs(voters, &mut self.outputs);
                (self.fill)(column..column + 1, line..line + 1, &self.outputs);
            }
        }
    }
}
