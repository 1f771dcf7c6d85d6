//! The order of neighbours, and which rows can be left out of it unseen.

use super::Metric;
use serde::Serialize;
use std::collections::BinaryHeap;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Neighbour {
    /// The row, counted from 0 over all examples.
    pub index: u32,
    pub distance: f64,
}

/// How far apart rounding alone can put two distances from one query.
#[derive(Clone, Copy)]
pub(super) struct Noise {
    floor: f64,
}

impl Noise {
    /// A sum of n terms is off by up to n roundings: this covers thousands of columns.
    const OF_DISTANCE: f64 = 1e-12;
    /// 1000000.1 is stored up to half a rounding off, however near its neighbours are.
    const OF_COORDINATES: f64 = 8.0 * f64::EPSILON;

    /// `size` is the sum of the query's absolute values.
    pub fn around(size: f64) -> Self {
        Self { floor: size * Self::OF_COORDINATES }
    }

    /// The largest distance that still equals `distance`.
    pub fn above(self, distance: f64) -> f64 {
        distance + distance * Self::OF_DISTANCE + self.floor
    }

    /// A total safely past all those that tie with `total`.
    pub fn past(self, metric: Metric, total: f64) -> f64 {
        metric.add(0.0, self.above(self.above(metric.distance(total))))
    }

    /// Keeps the `count` nearest, in order. Equal distances take one value and keep row order.
    pub fn rank(self, found: &mut Vec<Neighbour>, count: usize) {
        // The bits of numbers that are never negative sort as the numbers do.
        let by_distance_then_row = |one: &Neighbour| (one.distance.to_bits(), one.index);
        found.sort_unstable_by_key(by_distance_then_row);
        let (mut shared, mut moved) = (0.0, false);
        for neighbour in found.iter_mut() {
            if neighbour.distance > self.above(shared) {
                shared = neighbour.distance;
            }
            moved |= neighbour.distance != shared;
            neighbour.distance = shared;
        }
        if moved {
            found.sort_unstable_by_key(by_distance_then_row);
        }
        found.truncate(count);
    }
}

/// The smallest totals so far, in a pass over rows **in row order**. A row that is no nearer than
/// `count` earlier ones can never be a neighbour, even through a tie.
#[derive(Default)]
pub(super) struct Cutoff {
    count: usize,
    smallest: BinaryHeap<u64>,
    total: f64,
}

impl Cutoff {
    pub fn restart(&mut self, count: usize) {
        self.count = count;
        self.smallest.clear();
        self.total = f64::INFINITY;
    }

    /// Infinite until `count` rows have been seen.
    pub fn total(&self) -> f64 {
        self.total
    }

    #[inline]
    pub fn admits(&self, total: f64) -> bool {
        total < self.total
    }

    pub fn record(&mut self, total: f64) {
        if self.smallest.len() < self.count {
            self.smallest.push(total.to_bits());
        } else if let Some(mut largest) = self.smallest.peek_mut() {
            *largest = total.to_bits().min(*largest);
        }
        if self.smallest.len() == self.count {
            self.total = self.smallest.peek().map_or(0.0, |&bits| f64::from_bits(bits));
        }
    }
}

/// Picks the nearest of the rows offered to it, which come in row order.
#[derive(Default)]
pub(super) struct Shortlist {
    cutoff: Cutoff,
    /// Holds totals until `finish` turns them into distances.
    kept: Vec<Neighbour>,
}

impl Shortlist {
    pub fn restart(&mut self, count: usize) {
        self.cutoff.restart(count);
        self.kept.clear();
    }

    #[inline]
    pub fn offer(&mut self, index: u32, total: f64) {
        if self.cutoff.admits(total) {
            self.cutoff.record(total);
            self.kept.push(Neighbour { index, distance: total });
        }
    }

    pub fn finish(&mut self, metric: Metric, noise: Noise) -> &mut Vec<Neighbour> {
        let limit = noise.past(metric, self.cutoff.total());
        self.kept.retain(|neighbour| neighbour.distance <= limit);
        for neighbour in &mut self.kept {
            neighbour.distance = metric.distance(neighbour.distance);
        }
        noise.rank(&mut self.kept, self.cutoff.count);
        &mut self.kept
    }
}
