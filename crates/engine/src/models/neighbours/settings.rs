use super::{Metric, NeighboursError};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct NeighbourSettings {
    pub k: usize,
    pub metric: Metric,
    /// Each neighbour counts for 1 / distance instead of 1.
    pub weighted: bool,
    /// Each column is divided by its standard deviation over the training rows.
    pub scaled: bool,
}

impl Default for NeighbourSettings {
    fn default() -> Self {
        Self { k: 3, metric: Metric::Euclidean, weighted: false, scaled: false }
    }
}

impl NeighbourSettings {
    pub const LARGEST_K: usize = 1000;

    /// A `k` above the number of examples passes: examples come and go under the same settings.
    pub fn check(&self) -> Result<(), NeighboursError> {
        if (1..=Self::LARGEST_K).contains(&self.k) {
            Ok(())
        } else {
            Err(NeighboursError::KOutOfRange { k: self.k, most: Self::LARGEST_K })
        }
    }
}
