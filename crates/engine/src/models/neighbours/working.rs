//! One distance, step by step.

use super::NearestNeighbours;
use serde::Serialize;
use tsify::Tsify;

/// Past this many columns, only those that count most are written out.
const MOST_TERMS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct DistanceTerm {
    pub column: usize,
    pub query: f64,
    pub example: f64,
    /// The column's standard deviation when scaling is on, else 1.
    pub unit: f64,
    /// `(query - example) / unit`.
    pub difference: f64,
    /// Its square, or its absolute value.
    pub term: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DistanceWorking {
    pub terms: Vec<DistanceTerm>,
    /// The number of columns that are not written out, and what they come to together.
    pub others: usize,
    pub others_total: f64,
    /// The sum of all terms, or the largest.
    pub total: f64,
    pub distance: f64,
}

impl NearestNeighbours {
    /// Both rows have the model's columns.
    pub fn working(&self, query: &[f64], example: &[f64]) -> DistanceWorking {
        let metric = self.settings.metric;
        let term = |(column, (&query, &example)): (usize, (&f64, &f64))| {
            let difference = self.scale_value(column, query) - self.scale_value(column, example);
            let (unit, term) = (self.units()[column], metric.add(0.0, difference));
            DistanceTerm { column, query, example, unit, difference, term }
        };
        let total = |terms: &[DistanceTerm]| {
            terms.iter().fold(0.0, |total, each| metric.add(total, each.difference))
        };
        let mut terms: Vec<_> = query.iter().zip(example).enumerate().map(term).collect();
        let (whole, mut others) = (total(&terms), Vec::new());
        if terms.len() > MOST_TERMS {
            others = std::mem::take(&mut terms);
            while terms.len() < MOST_TERMS {
                let larger = |best: usize, at: usize| {
                    if others[at].term > others[best].term { at } else { best }
                };
                let largest = (1..others.len()).fold(0, larger);
                if others[largest].term == 0.0 && !terms.is_empty() {
                    break;
                }
                terms.push(others.remove(largest));
            }
        }
        DistanceWorking {
            terms,
            others: others.len(),
            others_total: total(&others),
            total: whole,
            distance: metric.distance(whole),
        }
    }
}
