use super::{Part, Shares};
use serde::{Deserialize, Serialize};

/// A number under `Lot::COUNT` that decides an example's part, so that adding or erasing other
/// examples never moves it between training and test. The higher lots train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lot(pub u16);

/// Successive examples of a class step down through the lots by this much. It shares no factor
/// with `Lot::COUNT`, so any share is soon met, and with a fifth held out the first four train.
const STRIDE: usize = 207;

impl Lot {
    pub const COUNT: usize = 1_000;
    /// Trains whatever the shares.
    pub const TRAINING: Self = Self::after(0);

    /// For an example that comes after `earlier` others of its class.
    pub const fn after(earlier: usize) -> Self {
        Self((Self::COUNT - 1 - (earlier * STRIDE + 50) % Self::COUNT) as u16)
    }

    /// For one more example of a class. It fills the first gap that deleting has left among the
    /// lots `taken`, so the class keeps its shares.
    pub fn next(taken: impl Iterator<Item = Self>) -> Self {
        let mut uses = [0_usize; Self::COUNT];
        taken.for_each(|lot| uses[usize::from(lot.0) % Self::COUNT] += 1);
        let lots = (0..Self::COUNT).map(Self::after);
        lots.min_by_key(|lot| uses[usize::from(lot.0)]).unwrap_or(Self::TRAINING)
    }

    pub fn part(self, shares: Shares) -> Part {
        let place = (f64::from(self.0) + 0.5) / Self::COUNT as f64;
        if place < shares.test {
            Part::Test
        } else if place < shares.test + shares.validation {
            Part::Validation
        } else {
            Part::Train
        }
    }
}
