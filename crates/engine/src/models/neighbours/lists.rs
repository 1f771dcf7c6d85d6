//! The nearest rows of each example, kept so that another `k` needs no new search.

use super::Neighbour;

const MOST_BYTES: usize = 64 << 20;
const MOST_NEIGHBOURS: usize = MOST_BYTES / (size_of::<u32>() + size_of::<f64>());

/// Lists of one length, end to end.
pub(super) struct Lists {
    length: usize,
    rows: Vec<u32>,
    distances: Vec<f64>,
}

impl Lists {
    /// The length at which this many lists can all be kept.
    pub fn longest(count: usize) -> usize {
        MOST_NEIGHBOURS / count
    }

    pub fn new(length: usize, count: usize) -> Self {
        let room = length.saturating_mul(count).min(MOST_NEIGHBOURS);
        Self { length, rows: Vec::with_capacity(room), distances: Vec::with_capacity(room) }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn count(&self) -> usize {
        self.rows.len() / self.length
    }

    /// Once the room is full, later lists are let go.
    pub fn push(&mut self, list: &[Neighbour]) {
        if self.rows.len() + list.len() <= MOST_NEIGHBOURS {
            self.rows.extend(list.iter().map(|neighbour| neighbour.index));
            self.distances.extend(list.iter().map(|neighbour| neighbour.distance));
        }
    }

    pub fn get(&self, at: usize) -> impl Iterator<Item = Neighbour> {
        let (start, length) = (at * self.length, self.length);
        let pairs = self.rows[start..][..length].iter().zip(&self.distances[start..]);
        pairs.map(|(&index, &distance)| Neighbour { index, distance })
    }
}
