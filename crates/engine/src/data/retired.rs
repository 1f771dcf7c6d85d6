use serde::{Deserialize, Serialize};
use std::rc::Rc;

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
