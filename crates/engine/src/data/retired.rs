use super::{Dataset, RawRows, Task};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Rows mixed at once, since each mix waits for the one before it in its row.
const ABREAST: usize = 4;

/// For each row, a number that is the same for two examples that a model cannot tell apart.
/// Documents store it.
pub fn fingerprints(data: &Dataset) -> Vec<u32> {
    let mut hashes = vec![[1; ABREAST]; data.len().div_ceil(ABREAST)];
    mix_in(&mut hashes, &data.raw_inputs);
    if data.task == Task::Values {
        mix_in(&mut hashes, &data.raw_targets);
    }
    hashes.as_flattened()[..data.len()].iter().map(|&hash| hash as u32).collect()
}

#[inline(never)]
fn mix_in(hashes: &mut [[u64; ABREAST]], raw: &RawRows) {
    for (group, hashes) in hashes.iter_mut().enumerate() {
        let rows: [_; ABREAST] =
            std::array::from_fn(|at| raw.row((group * ABREAST + at).min(raw.rows() - 1)));
        let mut mixed = *hashes;
        for column in 0..raw.columns() {
            for (hash, row) in mixed.iter_mut().zip(rows) {
                // Adding 0 gives the two zeros the same bits.
                *hash = (*hash ^ (row[column] + 0.0).to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                *hash ^= *hash >> 32;
            }
        }
        *hashes = mixed;
    }
}

/// Fingerprints of examples that were learnt from and then taken away, from the oldest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Retired(Rc<[u32]>);

impl Retired {
    /// Twice the points that a plane can hold. Without a limit, dragging a point for minutes would
    /// swell the document.
    const MOST: usize = 10_000;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, print: &u32) -> bool {
        self.0.contains(print)
    }

    pub fn extend(&mut self, prints: impl Iterator<Item = u32>) {
        let new: Vec<u32> = prints.filter(|print| !self.contains(print)).collect();
        if !new.is_empty() {
            let all = [&self.0[..], &new].concat();
            self.0 = all[all.len().saturating_sub(Self::MOST)..].into();
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}
