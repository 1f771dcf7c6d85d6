//! Exercises to work out by hand, with their answers. The answers come from the models that the
//! page runs, applied to the rounded numbers that the sheet prints.

mod filter;
mod formulas;
mod neighbours;
mod network;
mod space;
#[cfg(test)]
mod tests;

pub use neighbours::NeighboursSheet;
pub use network::NetworkSheet;
pub use space::QuerySpace;

use super::{ExportError, SheetError};
use crate::data::{Dataset, Part};
use crate::math::{Purpose, Random, with_decimals};
use serde::Deserialize;
use tsify::Tsify;

/// Numbered variants of one exercise. The first has the numbers on screen, rounded.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SheetSeries {
    pub count: usize,
    pub seed: u32,
}

/// How well a set of numbers suits a pupil, from worst to best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fitness {
    /// Rounding noise decides something, so a right calculation by hand could differ from the key.
    Ambiguous,
    Repeated,
    /// There is little to calculate, or a tie to break.
    Dull,
    Good,
}

struct Draw<'a> {
    random: &'a mut Random,
    extra_decimals: i32,
}

impl SheetSeries {
    pub const MOST_SHEETS: usize = 40;
    const DRAWS_A_SHEET: i32 = 60;
    /// Decimals that a drawn number may gain once the round ones have all been used.
    const MOST_EXTRA_DECIMALS: i32 = 2;

    /// `make(None)` is the sheet on screen, and `make(Some(draw))` draws another. A variant does
    /// not depend on those after it, so a longer series starts with the same sheets. The series
    /// ends early if the problem has no more variants.
    fn sheets<Sheet: PartialEq>(
        self,
        make: impl Fn(Option<Draw>) -> Result<(Sheet, Fitness), SheetError>,
    ) -> Result<Vec<Sheet>, SheetError> {
        if !(1..=Self::MOST_SHEETS).contains(&self.count) {
            return Err(ExportError::SheetCount { most: Self::MOST_SHEETS }.into());
        }
        let (first, fitness) = make(None)?;
        let mut sheets = if fitness == Fitness::Ambiguous { vec![] } else { vec![first] };
        while sheets.len() < self.count {
            let mut random = Random::new(self.seed, Purpose::Worksheet, sheets.len() as u32);
            let mut draw = |extra_decimals| {
                make(Some(Draw { random: &mut random, extra_decimals })).map(|(sheet, fitness)| {
                    let is_repeated = fitness > Fitness::Repeated && sheets.contains(&sheet);
                    (sheet, if is_repeated { Fitness::Repeated } else { fitness })
                })
            };
            let mut best = draw(0)?;
            for attempt in 1..Self::DRAWS_A_SHEET * (1 + Self::MOST_EXTRA_DECIMALS) {
                let is_round_over = attempt % Self::DRAWS_A_SHEET == 0;
                if best.1 == Fitness::Good || best.1 == Fitness::Dull && is_round_over {
                    break;
                }
                let other = draw(attempt / Self::DRAWS_A_SHEET)?;
                if other.1 > best.1 {
                    best = other;
                }
            }
            if best.1 <= Fitness::Repeated && !sheets.is_empty() {
                break;
            }
            sheets.push(best.0);
        }
        Ok(sheets)
    }
}

/// Rounds to `decimals`, but leaves alone a number that has just one more, such as a typed 0.25.
fn tidy(value: f64, decimals: i32) -> f64 {
    let finer = with_decimals(value, decimals + 1);
    if finer as f32 == value as f32 { finer } else { with_decimals(value, decimals) }
}

/// A problem with no more examples than this was made for the blackboard: it is printed whole.
const FEW_EXAMPLES: usize = 12;

/// How to round the values of these examples.
fn rounding(dataset: &Dataset) -> fn(f64, i32) -> f64 {
    if dataset.parts.rows(Part::Train).len() <= FEW_EXAMPLES { tidy } else { with_decimals }
}
