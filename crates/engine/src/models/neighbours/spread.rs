//! How much each column varies, which is how much it counts in a distance.

use crate::data::{Dataset, Part, RawRows};
use crate::math::sort_numbers;
use serde::Serialize;
use tsify::Tsify;

/// A column that decides the distances almost alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct SwampingColumn {
    pub column: usize,
    /// Its standard deviation over the median of the others'.
    pub times: f64,
}

/// The standard deviation of each column over `rows`: exactly 0 for a constant one.
pub fn deviations(inputs: &RawRows, rows: &[u32]) -> Vec<f64> {
    let Some(&first) = rows.first() else { return vec![0.0; inputs.columns()] };
    let origin = inputs.row(first as usize);
    let examples = || rows.iter().map(|&row| inputs.row(row as usize).iter().zip(origin));
    let (mut means, mut squares) = (vec![0.0; origin.len()], vec![0.0; origin.len()]);
    for example in examples() {
        example.zip(&mut means).for_each(|((value, origin), sum)| *sum += value - origin);
    }
    means.iter_mut().for_each(|sum| *sum /= rows.len() as f64);
    for example in examples() {
        for (((value, origin), mean), sum) in example.zip(&means).zip(&mut squares) {
            let gap = value - origin - mean;
            *sum += gap * gap;
        }
    }
    squares.into_iter().map(|sum| (sum / rows.len() as f64).sqrt()).collect()
}

/// What each column is divided by. Subtracting the mean as well would change no distance.
pub(super) fn units_of(deviations: &[f64], scaled: bool) -> Vec<f64> {
    deviations.iter().map(|&each| if scaled && each > 0.0 { each } else { 1.0 }).collect()
}

/// The same as `NearestNeighbours::units`, whatever `k` is.
pub fn units(data: &Dataset, scaled: bool) -> Vec<f64> {
    units_of(&deviations(&data.raw_inputs, data.parts.rows(Part::Train)), scaled)
}

/// The widest column, if it is ten times the typical one and makes half of the squared distances.
pub(super) fn swamping(deviations: &[f64]) -> Option<SwampingColumn> {
    let mut varying: Vec<f64> = deviations.iter().copied().filter(|&each| each > 0.0).collect();
    sort_numbers(&mut varying);
    let widest = varying.pop()?;
    let times = widest / varying.get(varying.len() / 2)?;
    let others: f64 = varying.iter().map(|each| each * each).sum();
    let column = deviations.iter().position(|&each| each == widest)?;
    (times >= 10.0 && widest * widest >= others).then_some(SwampingColumn { column, times })
}
