//! The table as the page lays it out: raw and prepared values side by side, a window at a time.

use super::ReadyTable;
use crate::data::{Feature, Name, Part, Scale};
use crate::table::prepare::{
    ColumnEncoding, ColumnRole, FittedColumn, GapRule, Treatment, Useless, statistics,
};
use crate::table::{CellValue, Column, ColumnKind};
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;

/// Of the numbers that one column becomes.
const MOST_SHOWN: usize = 12;
/// Of the labels offered in a list.
const MOST_LISTED: usize = 200;
const BARS: usize = 16;

/// What is cheap enough to tell of every column.
#[derive(Serialize, Tsify)]
pub struct ColumnOutline {
    pub name: Name,
    pub kind: ColumnKind,
    pub role: ColumnRole,
    pub useless: Option<Useless>,
    /// How many numbers it becomes, and how many of them the sheet shows.
    pub features: usize,
    pub shown: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ColumnDetail {
    pub column: usize,
    pub treatment: Treatment,
    pub encodings: Vec<ColumnEncoding>,
    pub gap_rules: Vec<GapRule>,
    /// The first ones, if there are many.
    pub labels: Vec<Name>,
    /// Missing cells, declared ones included.
    pub gaps: usize,
    /// The histogram of all rows: over `range` for numbers, else a bar for each of the first labels.
    pub bars: Vec<usize>,
    pub range: Option<(f64, f64)>,
    /// What was fitted on the training rows.
    pub fill: Option<CellValue>,
    pub scale: Option<Scale>,
    pub edges: Vec<f64>,
    /// The category of each prepared value that is shown, if there are categories.
    pub categories: Vec<Name>,
    /// Held-out rows whose category is in no training row.
    pub unseen: usize,
}

#[derive(Serialize, Tsify)]
pub struct SheetRow {
    pub row: usize,
    /// None for a dropped row.
    pub part: Option<Part>,
    pub cells: Vec<SheetCell>,
}

#[derive(Serialize, Tsify)]
pub struct SheetCell {
    pub raw: Option<CellValue>,
    /// Missing, or declared to be.
    pub gap: bool,
    pub prepared: Vec<f64>,
}

pub fn listed_labels(column: &Column) -> Vec<Name> {
    column.labels.iter().flatten().take(MOST_LISTED).cloned().collect()
}

impl ReadyTable {
    pub fn outline(&self) -> Vec<ColumnOutline> {
        let outline = |(at, column): (usize, &Column)| {
            let features = self.prepared.fitted(at).map_or(0, |fitted| fitted.features.len());
            let (name, role) = (column.name.clone(), self.plan.columns[at].role);
            ColumnOutline {
                name,
                kind: column.kind(),
                role,
                useless: self.useless()[at],
                features,
                shown: features.min(MOST_SHOWN),
            }
        };
        self.table.columns.iter().enumerate().map(outline).collect()
    }

    /// How a model scales each value that a column becomes. `units` are as for `window`.
    fn scales(&self, fitted: &FittedColumn, units: Option<&[f64]>) -> Vec<Scale> {
        let first = self.prepared.input(fitted.column).map(|(_, first)| first);
        let scale = |feature| match (units, first) {
            (None, _) => fitted.scale,
            (Some(units), Some(first)) => Scale { offset: 0.0, factor: units[first + feature] },
            (Some(_), None) => Scale::NONE,
        };
        (0..fitted.features.len().min(MOST_SHOWN)).map(scale).collect()
    }

    pub fn detail(&self, at: usize, units: Option<&[f64]>) -> Option<ColumnDetail> {
        let (column, treatment) = (self.table.columns.get(at)?, &self.plan.columns[at]);
        let values: Vec<f64> = column.present().filter(|&cell| !treatment.is_gap(cell)).collect();
        let range = statistics::range(values.iter().copied()).filter(|_| column.labels.is_none());
        let fitted = self.prepared.fitted(at);
        let features = fitted.map_or(&[][..], |fitted| &fitted.features);
        let categories = fitted.filter(|_| treatment.encoding.makes_categories());
        let names = |fitted: &FittedColumn| {
            (0..features.len().min(MOST_SHOWN)).map(|at| fitted.category_name(column, at)).collect()
        };
        let unseen = |fitted: &FittedColumn| {
            let cells = self.prepared.rows.iter().map(|&row| column.cells[row as usize]);
            cells.filter(|&cell| fitted.category(cell).is_none()).count()
        };
        let edge = |feature: &Feature| match *feature {
            Feature::Within(low, _) if low.is_finite() => Some(low),
            _ => None,
        };
        Some(ColumnDetail {
            column: at,
            treatment: treatment.clone(),
            encodings: ColumnEncoding::choices(column.kind()).to_vec(),
            gap_rules: treatment.gap_choices().to_vec(),
            labels: listed_labels(column),
            gaps: column.cells.len() - values.len(),
            bars: histogram(column, &values, range),
            range,
            fill: fitted.and_then(|fitted| column.value(fitted.fill_cell()?)),
            scale: fitted
                .and_then(|fitted| self.scales(fitted, units).pop())
                .filter(|&scale| scale != Scale::NONE),
            edges: features.iter().filter_map(edge).collect(),
            categories: categories.map(names).unwrap_or_default(),
            unseen: categories.map_or(0, unseen),
        })
    }

    pub fn part_of(&self, row: usize) -> Option<Part> {
        self.prepared.example_of(row).map(|example| self.prepared.parts[example])
    }

    /// The prepared values are the network's or, given what they divide each input by, the neighbours'.
    pub fn window(
        &self,
        rows: Range<usize>,
        columns: Range<usize>,
        units: Option<&[f64]>,
    ) -> Vec<SheetRow> {
        let row = |row| {
            let part = self.part_of(row);
            let cell = |at: usize| {
                let cell = self.table.columns[at].cells[row];
                let fitted = self.prepared.fitted(at).filter(|_| part.is_some());
                let prepared = fitted
                    .into_iter()
                    .flat_map(|fitted| fitted.unscaled(cell).zip(self.scales(fitted, units)));
                SheetCell {
                    raw: self.table.columns[at].value(cell),
                    gap: self.plan.columns[at].is_gap(cell),
                    prepared: prepared.map(|(value, scale)| scale.apply(value)).collect(),
                }
            };
            let columns = columns.start..columns.end.min(self.table.columns.len());
            SheetRow { row, part, cells: columns.map(cell).collect() }
        };
        (rows.start..rows.end.min(self.table.rows())).map(row).collect()
    }
}

fn histogram(column: &Column, values: &[f64], range: Option<(f64, f64)>) -> Vec<usize> {
    let (low, high) = range.unwrap_or_default();
    let few_wholes = high - low < BARS as f64 && values.iter().all(|value| value.fract() == 0.0);
    let (count, width) = match &column.labels {
        Some(labels) => (labels.len().min(2 * BARS), 1.0),
        None if few_wholes => ((high - low) as usize + 1, 1.0),
        None => (BARS, (high - low) / BARS as f64),
    };
    let mut bars = vec![0; count];
    for value in values {
        let at = ((value - low) / width) as usize;
        // The highest number belongs to the last bar; a late label has no bar.
        if let Some(bar) = bars.get_mut(if range.is_some() { at.min(count - 1) } else { at }) {
            *bar += 1;
        }
    }
    bars
}
