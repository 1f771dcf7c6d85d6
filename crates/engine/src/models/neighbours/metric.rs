use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wide::f64x2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Metric {
    #[default]
    Euclidean,
    Manhattan,
    Chebyshev,
}

/// Rows measured at once: four independent sums keep the processor's adders busy.
pub(super) const BLOCK: usize = 8;
/// One column of `BLOCK` rows.
pub(super) type Lanes = [f64x2; BLOCK / 2];

/// A distance is built up column by column as a total. Totals sort as distances do, so a search
/// takes roots only of the few that it keeps.
impl Metric {
    #[inline]
    pub fn add(self, total: f64, difference: f64) -> f64 {
        match self {
            Self::Euclidean => total + difference * difference,
            Self::Manhattan => total + difference.abs(),
            Self::Chebyshev => total.max(difference.abs()),
        }
    }

    #[inline]
    pub fn distance(self, total: f64) -> f64 {
        if self == Self::Euclidean { total.sqrt() } else { total }
    }

    /// `add` over every column, for a block of rows. Lanes run across rows, so each sum is made
    /// left to right and has the same bits as a pupil's loop.
    #[inline]
    pub(super) fn totals(self, block: &[Lanes], query: &[f64]) -> [f64; BLOCK] {
        #[inline(always)]
        fn fold(block: &[Lanes], query: &[f64], add: impl Fn(f64x2, f64x2) -> f64x2) -> Lanes {
            let mut totals = [f64x2::ZERO; BLOCK / 2];
            for (column, &value) in block.iter().zip(query) {
                for lane in 0..BLOCK / 2 {
                    totals[lane] = add(totals[lane], column[lane] - f64x2::splat(value));
                }
            }
            totals
        }
        bytemuck::cast(match self {
            Self::Euclidean => fold(block, query, |total, gap| total + gap * gap),
            Self::Manhattan => fold(block, query, |total, gap| total + gap.abs()),
            Self::Chebyshev => fold(block, query, |total, gap| total.fast_max(gap.abs())),
        })
    }
}
