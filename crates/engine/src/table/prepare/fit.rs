//! One column's preparation, with the numbers that it takes from the training rows.

use super::{ColumnEncoding, GapRule, Treatment, statistics};
use crate::data::{Feature, Name, Scale, Source};
use crate::table::{CellValue, Column, GAP};

/// Characters of a column's name that each of its categories repeats. There may be thousands.
const LONGEST_REPEATED_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct FittedColumn {
    /// Its position in the table.
    pub column: usize,
    missing_values: Vec<f64>,
    /// For an ordered column, the rank of each label.
    ranks: Vec<usize>,
    /// What replaces a gap. For an ordered column, a rank.
    pub fill: Option<f64>,
    /// One for each number that the column becomes.
    pub features: Vec<Feature>,
    pub scale: Scale,
}

impl FittedColumn {
    /// Sees no cell outside `rows`.
    pub fn new(at: usize, column: &Column, treatment: &Treatment, rows: &[u32]) -> Self {
        let mut ranks = vec![0; treatment.order.len()];
        for (rank, &label) in treatment.order.iter().enumerate() {
            ranks[label] = rank;
        }
        let mut fitted = Self {
            column: at,
            missing_values: treatment.missing_values.clone(),
            ranks,
            fill: None,
            features: vec![Feature::Value],
            scale: Scale::NONE,
        };
        let cells = rows.iter().map(|&row| column.cells[row as usize]);
        let cells: Vec<f64> = cells.filter(|&cell| !treatment.is_gap(cell)).collect();
        let mut values: Vec<f64> = cells.iter().map(|&cell| fitted.rank(cell)).collect();
        fitted.fill = match treatment.gaps {
            GapRule::DropRow | GapRule::OwnCategory => None,
            GapRule::Mean => statistics::mean(&values).or(Some(0.0)),
            GapRule::Median => statistics::median(&values).or(Some(0.0)),
            GapRule::MostFrequent => {
                Some(fitted.rank(statistics::most_frequent(&cells).unwrap_or(0.0)))
            }
            GapRule::Constant => Some(fitted.rank(treatment.constant)),
        };
        if let Some(fill) = fitted.fill {
            values.resize(rows.len(), fill);
        }
        fitted.encode(treatment, &values);
        fitted
    }

    fn encode(&mut self, treatment: &Treatment, values: &[f64]) {
        let (low, high) = statistics::range(values.iter().copied()).unwrap_or_default();
        // A constant column is left unscaled rather than divided by zero.
        let scale =
            |offset, factor| Scale { offset, factor: if factor > 0.0 { factor } else { 1.0 } };
        match treatment.encoding {
            ColumnEncoding::AsIs | ColumnEncoding::Ordered => (),
            ColumnEncoding::ByMaximum => self.scale = scale(0.0, low.abs().max(high.abs())),
            ColumnEncoding::MinMax => self.scale = scale(low, high - low),
            ColumnEncoding::Standard => {
                let mean = statistics::mean(values).filter(|_| low < high).unwrap_or(low);
                self.scale = scale(mean, statistics::deviation(values, mean));
            }
            ColumnEncoding::Bins => {
                let bins = if low < high { treatment.bins } else { 1 };
                let width = (high - low) / bins as f64;
                let edge = |at: usize| match at {
                    0 => f64::NEG_INFINITY,
                    _ if at == bins => f64::INFINITY,
                    _ => without_noise(low + at as f64 * width, low.abs().max(high.abs()), width),
                };
                self.features =
                    (0..bins).map(|at| Feature::Within(edge(at), edge(at + 1))).collect();
            }
            ColumnEncoding::OneHot => {
                let categories = statistics::tally(values).into_iter();
                self.features = categories.map(|(value, _)| Feature::Is(value)).collect();
            }
        }
        if treatment.gaps == GapRule::OwnCategory {
            self.features.push(Feature::Missing);
        }
    }

    /// The cell itself, unless the column is ordered.
    pub fn rank(&self, cell: f64) -> f64 {
        if self.ranks.is_empty() {
            return cell;
        }
        self.ranks.get(cell as usize).filter(|_| cell >= 0.0).map_or(GAP, |&rank| rank as f64)
    }

    /// A cell as `source` describes it: a number, a label's position or rank, or a gap.
    pub fn source_value(&self, cell: f64) -> f64 {
        if cell.is_nan() || self.missing_values.contains(&cell) { GAP } else { self.rank(cell) }
    }

    /// The numbers that a cell becomes, before scaling. An unseen category gives zeros.
    pub fn unscaled(&self, cell: f64) -> impl Iterator<Item = f64> + '_ {
        let value = self.source_value(cell);
        let value = if value.is_nan() { self.fill.unwrap_or(GAP) } else { value };
        self.features.iter().map(move |feature| match *feature {
            Feature::Is(category) => f64::from(value == category),
            Feature::Within(low, high) => f64::from(low <= value && value < high),
            Feature::Missing => f64::from(value.is_nan()),
            _ => value,
        })
    }

    pub fn scaled(&self, cell: f64) -> impl Iterator<Item = f64> + '_ {
        self.unscaled(cell).map(|value| self.scale.apply(value))
    }

    /// A cell that `unscaled` turns into `values`, or a gap if there is none.
    pub fn cell_of(&self, values: &[f64]) -> f64 {
        let hot = self.features.iter().zip(values).find(|(_, value)| **value == 1.0);
        match (hot, values) {
            (Some((&Feature::Is(category), _)), _) => category,
            (Some((&Feature::Within(low, high), _)), _) => [low, high.floor() - 1.0, 0.0]
                .into_iter()
                .find(|edge| edge.is_finite())
                .unwrap_or(GAP),
            (_, &[value]) if self.features == [Feature::Value] => {
                let label = self.ranks.iter().position(|&rank| rank as f64 == value.round());
                if self.ranks.is_empty() { value } else { label.map_or(GAP, |label| label as f64) }
            }
            _ => GAP,
        }
    }

    /// What replaces a gap, as a cell of the column.
    pub fn fill_cell(&self) -> Option<f64> {
        self.fill.map(|fill| if self.ranks.is_empty() { fill } else { self.cell_of(&[fill]) })
    }

    /// The position of the category or bin of a cell.
    pub fn category(&self, cell: f64) -> Option<usize> {
        self.unscaled(cell).position(|value| value == 1.0)
    }

    /// What tells a feature from its siblings: a label, or a bin's number.
    fn category_value(&self, column: &Column, at: usize) -> CellValue {
        let known = match self.features.get(at) {
            Some(&Feature::Is(cell)) => column.value(cell),
            Some(Feature::Within(..)) => Some(CellValue::Text(Name::Text(format!("#{}", at + 1)))),
            _ => None,
        };
        known.unwrap_or_else(|| CellValue::Text("?".into()))
    }

    /// A target's category as an answer, where a bin is its range.
    pub fn class_value(&self, column: &Column, at: usize) -> CellValue {
        let range = match self.features.get(at) {
            Some(&Feature::Within(low, high)) => match [low, high].map(|edge| self.edge_text(edge))
            {
                [None, Some(high)] => format!("< {high}"),
                [Some(low), Some(high)] => format!("{low} – {high}"),
                [Some(low), None] => format!("≥ {low}"),
                [None, None] => return self.category_value(column, at),
            },
            _ => return self.category_value(column, at),
        };
        // Marked as a word, so that the page writes it with the language's decimal mark.
        CellValue::Text(Name::word(&range))
    }

    /// To about a thousandth of a bin. The outer bins have no outer edge.
    fn edge_text(&self, edge: f64) -> Option<String> {
        let size = match self.features.get(1) {
            Some(&Feature::Within(low, high)) if high.is_finite() => high - low,
            _ => edge.abs() / 100.0,
        };
        edge.is_finite().then(|| rounded(edge, size, 4).to_string())
    }

    pub fn category_name(&self, column: &Column, at: usize) -> Name {
        self.category_value(column, at).into_name()
    }

    /// One for each feature.
    pub fn names(&self, column: &Column) -> Vec<Name> {
        if self.features == [Feature::Value] {
            return vec![column.name.clone()];
        }
        let heading: String = column.name.as_str().chars().take(LONGEST_REPEATED_NAME).collect();
        let name = |at| {
            let category = self.category_name(column, at);
            // The category comes first, since the diagram cuts long names short.
            let text = format!("{} · {heading}", category.as_str());
            if matches!(column.name, Name::Word { .. }) {
                Name::word(&text)
            } else {
                Name::Text(text)
            }
        };
        (0..self.features.len()).map(name).collect()
    }

    pub fn source(&self, column: &Column) -> Source {
        let mut labels = column.labels.clone();
        if let (Some(ranked), Some(unranked)) = (&mut labels, &column.labels) {
            for (label, &rank) in unranked.iter().zip(&self.ranks) {
                ranked[rank] = label.clone();
            }
        }
        let missing = self.missing_values.iter().map(|&cell| self.rank(cell)).collect();
        Source { name: column.name.clone(), labels, missing, fill: self.fill }
    }
}

/// Keeps the decimals that a number of this `size` has when it is written with so many `digits`.
fn rounded(value: f64, size: f64, digits: i32) -> f64 {
    let decimals = (f64::from(digits - 1) - libm::log10(size).floor()).clamp(0.0, 300.0) as usize;
    // Adding 0 turns -0 into 0.
    format!("{value:.decimals$}").parse().unwrap_or(value) + 0.0
}

/// 3 × 0.1 is a little over 0.3, which would put a cell of 0.3 in the bin below its edge.
fn without_noise(edge: f64, largest: f64, width: f64) -> f64 {
    let clean = rounded(edge, largest, 14);
    if (clean - edge).abs() < width / 1e6 { clean } else { edge }
}
