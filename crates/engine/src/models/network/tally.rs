//! A score as it adds up. A text's examples may be a million, so nothing else is kept of them, and
//! a slice is found without going through them all.

use crate::data::Task;
use crate::metrics::Score;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    count: usize,
    total: f64,
    correct: usize,
}

impl Tally {
    pub fn add(&mut self, error: f32, is_right: bool) {
        self.count += 1;
        self.total += f64::from(error);
        self.correct += usize::from(is_right);
    }

    pub fn score(self, task: Task) -> Option<Score> {
        let Self { count, total, correct } = self;
        let error = ((total / count as f64) as f32).min(f32::INFINITY);
        (count > 0).then_some(Score {
            count,
            error,
            correct: (task != Task::Values).then_some(correct),
        })
    }
}

/// Goes round `rows` in strides of about the golden ratio, which meet each row once.
pub(super) fn strided_slice(rows: &[u32], size: usize, slice: usize) -> Vec<u32> {
    let count = rows.len() as u64;
    let is_coprime = |&stride: &u64| {
        let (mut a, mut b) = (stride, count);
        while b > 0 {
            (a, b) = (b, a % b);
        }
        a == 1
    };
    let stride = (count * 618_034 / 1_000_000..count).find(is_coprime).unwrap_or(1);
    let turns = (slice * size) as u64..count.min(((slice + 1) * size) as u64);
    turns.map(|turn| rows[(turn * stride % count) as usize]).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_slices_together_hold_each_row_once() {
        for count in [0, 1, 2, 6, 210, 1_000] {
            let rows: Vec<u32> = (0..count).collect();
            let slices = (0..20).flat_map(|slice| super::strided_slice(&rows, 64, slice));
            let mut met: Vec<u32> = slices.collect();
            met.sort_unstable();
            assert_eq!(met, rows);
        }
    }
}
