//! What the training examples look like, so as to say when an input is unlike them all.

use crate::data::{Dataset, Name, Part};
use crate::math::{Matrix, sort_by};
use crate::slices::{Work, spend};
use serde::Serialize;
use std::cell::OnceCell;
use tsify::Tsify;
use wide::f32x4;

/// How far past the examples a value may go, as a share of their range.
const MARGIN: f64 = 0.25;
/// Pairs of inputs are looked at up to this many inputs.
const MOST_PAIRED: usize = 40;
/// Values compared to learn how far apart the examples usually are.
const EFFORT: usize = 150_000_000;

/// One of the values that the user gives: a coordinate, or a table's column.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: Name,
    /// The positions that it takes in a row of `Dataset::raw_inputs`.
    pub positions: Vec<usize>,
    pub is_category: bool,
}

/// The numbers in it are positions among the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Novelty {
    OutOfRange { field: usize, low: f64, high: f64 },
    UnseenCategory { field: usize },
    UnseenPair { fields: [usize; 2] },
    NearlyBlank,
    Far,
}

pub struct Familiar {
    fields: Vec<Field>,
    /// For each field, its different values in training, in order. For a number, the two ends alone.
    seen: Vec<Vec<f64>>,
    /// The offset and factor that put each input on the scale of `examples`.
    scales: Vec<(f64, f64)>,
    examples: Matrix,
    /// For pictures, the least ink of any example. A photo has none: it may only be dark.
    least_ink: Option<f64>,
    spread: OnceCell<Spread>,
}

/// How the examples lie among themselves. It is long to work out, and most inputs do without it.
struct Spread {
    pairs: Vec<Pair>,
    /// Somewhat more than the distance from nearly any example to its nearest.
    reach: f32,
}

/// The range, over the examples, of one input plus `sign` times another.
struct Pair {
    fields: [usize; 2],
    positions: [usize; 2],
    sign: f32,
    range: (f64, f64),
}

impl Familiar {
    /// `values` gives an example's value in each field, with NaN for a gap. A picture has no fields.
    /// `None` without training examples.
    pub fn of<'a>(
        data: &'a Dataset,
        fields: Vec<Field>,
        values: &'a dyn Fn(usize) -> Vec<f64>,
    ) -> Work<'a, Option<Self>> {
        Box::pin(async move {
            let rows = data.parts.rows(Part::Train);
            rows.first()?;
            let scales = scales(data, &fields);
            spend(10 * rows.len() * scales.len()).await;
            let mut examples = Matrix::zeros(rows.len(), scales.len());
            let (mut seen, mut least_ink) = (vec![Vec::new(); fields.len()], f64::INFINITY);
            for (&row, example) in rows.iter().zip(examples.rows_mut()) {
                let raw = data.raw_inputs.row(row as usize);
                for (cell, (&value, &scale)) in example.iter_mut().zip(raw.iter().zip(&scales)) {
                    *cell = scaled(value, scale);
                }
                least_ink = least_ink.min(raw.iter().sum());
                if !fields.is_empty() {
                    let found = fields.iter().zip(values(row as usize)).zip(&mut seen);
                    found.for_each(|((field, value), seen)| note(field, value, seen));
                }
                spend(30 * raw.len() + 300 * fields.len()).await;
            }
            Some(Self {
                least_ink: data
                    .picture
                    .map(|shape| if shape.channels == 1 { least_ink } else { 0.0 }),
                seen,
                fields,
                scales,
                examples,
                spread: OnceCell::new(),
            })
        })
    }

    pub fn measure_spread(&self) -> Work<'_, ()> {
        Box::pin(async {
            let spread = Spread { pairs: self.pairs().await, reach: self.reach().await };
            let _ = self.spread.set(spread);
        })
    }

    /// The plainest way in which an input is unlike the examples, given its fields' values. One
    /// that is `suspect` for some other reason must be closer to them. If the answer needs
    /// `measure_spread`, `ask_for_spread` is called, and there is none until that is done.
    pub fn novelty(
        &self,
        input: &[f64],
        values: &[f64],
        suspect: bool,
        ask_for_spread: &dyn Fn(),
    ) -> Option<Novelty> {
        // Few examples say little about where the others stop.
        let margin = MARGIN.max(2.0 / self.examples.rows() as f64);
        let beyond = |margin| (0..self.fields.len()).find_map(|at| self.beyond(at, values, margin));
        if let Some(novelty) = beyond(margin) {
            return Some(novelty);
        }
        if self.least_ink.is_some_and(|least| input.iter().sum::<f64>() < least / 2.0) {
            return Some(Novelty::NearlyBlank);
        }
        let point = Matrix::from_fn(1, input.len(), |_, at| scaled(input[at], self.scales[at]));
        let distance = self.nearest(point.vectors(), None) * if suspect { 1.5 } else { 1.0 };
        if distance <= self.least_reach() {
            return None;
        }
        let is_unseen = |pair: &&Pair| {
            let ((low, high), value) = (pair.range, pair.of(point.row(0)));
            (low - value).max(value - high) > margin * (high - low).max(2.0)
        };
        if self.spread.get().is_none() {
            ask_for_spread();
        }
        let Spread { pairs, reach } = self.spread.get()?;
        let novelty = match pairs.iter().find(is_unseen) {
            Some(pair) => Novelty::UnseenPair { fields: pair.fields },
            None if distance > *reach => Novelty::Far,
            None => return None,
        };
        beyond(0.0).or(Some(novelty))
    }

    fn beyond(&self, field: usize, values: &[f64], margin: f64) -> Option<Novelty> {
        let (seen, value) = (&self.seen[field], Some(values[field]).filter(|one| !one.is_nan())?);
        if self.fields[field].is_category {
            return (!seen.contains(&value)).then_some(Novelty::UnseenCategory { field });
        }
        let (low, high) = (*seen.first()?, *seen.last()?);
        let is_out = (low - value).max(value - high) > margin * (high - low);
        is_out.then_some(Novelty::OutOfRange { field, low, high })
    }

    /// The distance to the nearest example other than `except`.
    fn nearest(&self, point: &[f32x4], except: Option<usize>) -> f32 {
        let others = self.examples.vectors().chunks(point.len().max(1)).enumerate();
        let squares = others.filter(|(at, _)| Some(*at) != except).map(|(_, example)| {
            let differences = example.iter().zip(point).map(|(&a, &b)| a - b);
            let sums = differences.fold(f32x4::ZERO, |sums, each| sums + each * each);
            sums.to_array().iter().sum()
        });
        squares.fold(f32::INFINITY, f32::min).sqrt()
    }

    /// An input this close to an example is like it, however close the examples are to each other.
    fn least_reach(&self) -> f32 {
        if self.least_ink.is_some() { 0.8 } else { 0.5 }
    }

    async fn reach(&self) -> f32 {
        let (rows, width) = (self.examples.rows(), self.examples.width());
        let count = (EFFORT / (rows * self.examples.columns())).clamp(24, 300).min(rows);
        let mut distances = Vec::new();
        for row in (0..count).map(|at| at * rows / count) {
            let example = &self.examples.vectors()[row * width..][..width];
            distances.push(self.nearest(example, Some(row)));
            spend(16 * rows * width).await;
        }
        sort_by(&mut distances, f32::total_cmp);
        // Among many pixels, all distances are much alike.
        let slack = if self.least_ink.is_some() { 1.15 } else { 1.5 };
        if rows == 1 { 0.0 } else { slack * distances[count - 1 - count / 50] }
    }

    async fn pairs(&self) -> Vec<Pair> {
        let mut inputs = Vec::new();
        for (at, field) in self.fields.iter().enumerate() {
            inputs.extend(field.positions.iter().map(|&position| (at, position)));
        }
        let mut pairs = Vec::new();
        for (at, later) in inputs.iter().enumerate().filter(|_| inputs.len() <= MOST_PAIRED) {
            for earlier in inputs[..at].iter().filter(|earlier| earlier.0 != later.0) {
                pairs.extend([-1.0, 1.0].map(|sign| Pair {
                    fields: [earlier.0, later.0],
                    positions: [earlier.1, later.1],
                    sign,
                    range: (f64::INFINITY, f64::NEG_INFINITY),
                }));
            }
        }
        for example in (0..self.examples.rows()).map(|row| self.examples.row(row)) {
            for pair in &mut pairs {
                let value = pair.of(example);
                pair.range = (pair.range.0.min(value), pair.range.1.max(value));
            }
            spend(30 * pairs.len()).await;
        }
        pairs
    }
}

impl Pair {
    fn of(&self, point: &[f32]) -> f64 {
        (point[self.positions[0]] + self.sign * point[self.positions[1]]).into()
    }
}

fn note(field: &Field, value: f64, seen: &mut Vec<f64>) {
    let at = seen.partition_point(|&lower| lower < value);
    if !value.is_nan() && seen.get(at) != Some(&value) {
        seen.insert(at, value);
    }
    if !field.is_category && seen.len() > 2 {
        seen.remove(1);
    }
}

fn scaled(value: f64, (offset, factor): (f64, f64)) -> f32 {
    ((value - offset) * factor) as f32
}

/// A number counts in its own standard deviations, and another category as two of them. Pixels
/// share one unit: the usual distance from a picture to the mean picture.
fn scales(data: &Dataset, fields: &[Field]) -> Vec<(f64, f64)> {
    let rows = data.parts.rows(Part::Train);
    let deviations = crate::models::neighbours::deviations(&data.raw_inputs, rows);
    let whole = deviations.iter().map(|each| each * each).sum::<f64>().sqrt();
    let inverse = |unit: f64| if unit > 0.0 { 1.0 / unit } else { 1.0 };
    let origin = data.raw_inputs.row(rows[0] as usize);
    let mut scales: Vec<_> = origin.iter().map(|&offset| (offset, inverse(whole))).collect();
    for Field { positions, .. } in fields {
        for &at in positions {
            scales[at].1 = if positions.len() > 1 { 2f64.sqrt() } else { inverse(deviations[at]) };
        }
    }
    scales
}
