//! Summaries of values that have no gaps.

use crate::math::sort_numbers;

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Over n, not n - 1, as scikit-learn standardises.
pub fn deviation(values: &[f64], mean: f64) -> f64 {
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    (squares / values.len().max(1) as f64).sqrt()
}

pub fn range(mut values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    let first = values.next()?;
    // `min` and `max` are calls, since they look out for NaN.
    let widen = |(low, high): (f64, f64), value: f64| {
        (if value < low { value } else { low }, if value > high { value } else { high })
    };
    Some(values.fold((first, first), widen))
}

fn sorted(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sort_numbers(&mut sorted);
    sorted
}

pub fn median(values: &[f64]) -> Option<f64> {
    let (sorted, last) = (sorted(values), values.len().checked_sub(1)?);
    Some(sorted[last / 2].midpoint(sorted[values.len() / 2]))
}

/// Each different value, lowest first, with how often it occurs.
pub fn tally(values: &[f64]) -> Vec<(f64, usize)> {
    sorted(values).chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}

/// The lowest in a tie, as in scikit-learn.
pub fn most_frequent(values: &[f64]) -> Option<f64> {
    tally(values).into_iter().rev().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}
