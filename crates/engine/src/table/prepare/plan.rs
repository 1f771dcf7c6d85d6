//! What the user decides: a treatment for each column, and the split.

use crate::data::Shares;
use crate::table::{Column, ColumnKind};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnRole {
    Input,
    Target,
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnEncoding {
    AsIs,
    /// Divided by the largest absolute value.
    ByMaximum,
    MinMax,
    Standard,
    /// Of equal widths, one input each. For a target, one class each.
    Bins,
    /// For a target, classes.
    OneHot,
    /// The rank in `order`, from 0.
    Ordered,
}

impl ColumnEncoding {
    pub fn makes_categories(self) -> bool {
        matches!(self, Self::Bins | Self::OneHot)
    }

    /// The encodings that suit a kind of column, the default first.
    pub fn choices(kind: ColumnKind) -> &'static [Self] {
        use ColumnEncoding::*;
        match kind {
            ColumnKind::Number => &[Standard, MinMax, ByMaximum, AsIs, Bins, OneHot],
            ColumnKind::Text => &[OneHot, Ordered],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GapRule {
    DropRow,
    Mean,
    Median,
    MostFrequent,
    Constant,
    OwnCategory,
}

/// Values are cells, so a text is the position of its label.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Treatment {
    pub role: ColumnRole,
    pub encoding: ColumnEncoding,
    pub bins: usize,
    /// Every label, lowest first. Empty unless the encoding is `Ordered`.
    pub order: Vec<usize>,
    pub gaps: GapRule,
    pub constant: f64,
    /// Values that stand for a missing one.
    pub missing_values: Vec<f64>,
}

impl Treatment {
    pub const MOST_MISSING_VALUES: usize = 16;

    pub fn new(role: ColumnRole, encoding: ColumnEncoding) -> Self {
        let (order, missing_values) = (Vec::new(), Vec::new());
        let gaps = GapRule::DropRow;
        let mut new = Self { role, encoding, bins: 4, order, gaps, constant: 0.0, missing_values };
        new.gaps = new.gap_choices()[0];
        new
    }

    /// What may be done with gaps, the default first. A target is never filled in: the model
    /// would learn our guess.
    pub fn gap_choices(&self) -> &'static [GapRule] {
        use GapRule::*;
        match (self.role, self.encoding) {
            (ColumnRole::Target, _) => &[DropRow],
            (_, ColumnEncoding::OneHot) => &[MostFrequent, OwnCategory, Constant, DropRow],
            (_, ColumnEncoding::Ordered) => &[MostFrequent, Median, Constant, DropRow],
            (_, ColumnEncoding::Bins) => {
                &[Mean, Median, MostFrequent, OwnCategory, Constant, DropRow]
            }
            _ => &[Mean, Median, MostFrequent, Constant, DropRow],
        }
    }

    pub fn is_gap(&self, cell: f64) -> bool {
        cell.is_nan() || self.missing_values.contains(&cell)
    }

    /// Brings the other settings in line after a change of role or encoding.
    pub fn settle(&mut self, column: &Column) {
        if !self.gap_choices().contains(&self.gaps) {
            self.gaps = self.gap_choices()[0];
        }
        if self.encoding != ColumnEncoding::Ordered {
            self.order.clear();
        } else if self.order.is_empty() {
            self.order = (0..column.labels.as_ref().map_or(0, Vec::len)).collect();
        }
    }

    pub fn suits(&self, column: &Column) -> bool {
        let mut sorted = self.order.clone();
        sorted.sort_unstable();
        let labels = column.labels.as_ref().filter(|_| self.encoding == ColumnEncoding::Ordered);
        ColumnEncoding::choices(column.kind()).contains(&self.encoding)
            && self.gap_choices().contains(&self.gaps)
            && (2..=super::MOST_CLASSES).contains(&self.bins)
            && sorted.into_iter().eq(0..labels.map_or(0, Vec::len))
            && self.constant.is_finite()
            && (self.gaps != GapRule::Constant || column.admits(self.constant))
            && self.missing_values.len() <= Self::MOST_MISSING_VALUES
            && self.missing_values.iter().all(|&value| column.admits(value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct TableSplit {
    pub shares: Shares,
    /// The last rows are held out. Otherwise they are drawn at random, alike from each class.
    pub in_file_order: bool,
    pub seed: u32,
}

impl Default for TableSplit {
    fn default() -> Self {
        Self { shares: Shares::default(), in_file_order: false, seed: 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct TablePlan {
    /// One for each column of the table.
    pub columns: Vec<Treatment>,
    pub split: TableSplit,
}

impl TablePlan {
    pub fn having(&self, role: ColumnRole) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.columns.len()).filter(move |&column| self.columns[column].role == role)
    }
}
