use super::{Part, Shares};
use serde::{Deserialize, Serialize};

/// A number under `Lot::COUNT` that decides an example's part, so that adding or erasing other
/// examples never moves it between training and test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lot(pub u16);

/// Successive examples of a class step down through the lots by this much. It shares no factor
/// with `Lot::COUNT`, so any share is soon met, and with a fifth held out the first four train.
const STRIDE: usize = 207;

impl Lot {
    pub const COUNT: usize = 1_000;

    /// For an example that comes after `earlier` others of its class.
    pub fn after(earlier: usize) -> Self {
        Self((Self::COUNT - 1 - (earlier * STRIDE + 50) % Self::COUNT) as u16)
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
