//! The plan that a new table starts with.

use super::downloaded::Downloaded;
use super::target::likely_target;
use super::{
    ColumnEncoding, ColumnRole, MOST_CLASSES, TablePlan, TableSplit, Treatment, statistics,
    target_encoding,
};
use crate::table::folded;
use crate::table::{Column, Table};
use serde::Serialize;
use tsify::Tsify;

/// Why a column has nothing to teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Useless {
    Empty,
    Constant,
    /// It numbers the rows. In a sorted file, that gives the class away.
    Identifier,
    /// Most of its texts occur once.
    Names,
    ManyCategories,
    /// Ardoise added it to a download.
    Added,
}

const IDENTIFIERS: [&str; 9] =
    ["id", "identifiant", "identifier", "index", "numero", "n°", "code", "matricule", "unnamed"];
/// Names of columns that measure time. Going up by one in each row does not make them identifiers.
const TIMES: [&str; 15] = [
    "year", "annee", "an", "month", "mois", "week", "semaine", "day", "jour", "hour", "heure",
    "time", "temps", "t", "age",
];

/// A column's name, folded, and without the unit that may follow it.
pub(super) fn heading(column: &Column) -> String {
    folded(column.name.as_str().split(['(', '[']).next().unwrap_or_default().trim())
}

pub(super) fn is_year(value: f64) -> bool {
    value.fract() == 0.0 && (1700.0..=2100.0).contains(&value)
}

pub(super) fn holds_years(column: &Column) -> bool {
    column.present().all(is_year)
}

impl Useless {
    /// One for each column.
    pub fn in_table(table: &Table) -> Vec<Option<Self>> {
        let mut useless: Vec<_> = table.columns.iter().map(Self::of).collect();
        for at in Downloaded::of(table).into_iter().flat_map(|downloaded| downloaded.added) {
            useless[at] = Some(Self::Added);
        }
        useless
    }

    fn of(column: &Column) -> Option<Self> {
        let count = column.present().count();
        let Some((low, high)) = statistics::range(column.present()) else {
            return Some(Self::Empty);
        };
        if low == high {
            return Some(Self::Constant);
        }
        let name = column.name.as_str();
        let words = folded(name);
        let mut words = words.split([' ', '_', '.', '-', ':']);
        let named = words.any(|word| IDENTIFIERS.contains(&word))
            || name.ends_with("Id")
            || name.strip_suffix("ID").is_some_and(|start| start.ends_with(char::is_lowercase));
        if let Some(labels) = &column.labels {
            return match labels.len() {
                different if different * 2 > count && (different > 10 || different == count) => {
                    Some(if named { Self::Identifier } else { Self::Names })
                }
                different => (different > MOST_CLASSES).then_some(Self::ManyCategories),
            };
        }
        let is_time = || TIMES.contains(&heading(column).as_str()) || holds_years(column);
        let counts_rows = count >= 8 && high - low + 1.0 == count as f64 && !is_time();
        let needed = if named { count * 9 / 10 } else { count };
        let is_identifier = (named || counts_rows)
            && column.present().all(|value| value.fract() == 0.0)
            && statistics::tally(&Vec::from_iter(column.present())).len() >= needed;
        is_identifier.then_some(Self::Identifier)
    }
}

impl TablePlan {
    pub fn suggested(table: &Table) -> Self {
        let useless = Useless::in_table(table);
        let mut used: Vec<usize> = (0..useless.len()).filter(|&at| useless[at].is_none()).collect();
        // In a table as bare as "x, y", x may look like a row number. If too few columns are left,
        // useless ones are taken back, in this order.
        let leniency =
            [Useless::Identifier, Useless::Names, Useless::ManyCategories, Useless::Constant];
        for excuse in leniency {
            let excused = (0..useless.len()).rev().filter(|&at| useless[at] == Some(excuse));
            used.extend(excused.take(2_usize.saturating_sub(used.len())));
        }
        used.sort_unstable();
        let mut varying = used.clone();
        varying.retain(|&at| useless[at] != Some(Useless::Constant));
        let encoded = |at: usize| (at, target_encoding(&table.columns[at]));
        let targets = match Downloaded::of(table) {
            Some(downloaded) => downloaded.targets,
            None => likely_target(table, &varying).map(encoded).into_iter().collect(),
        };
        let treatment = |(at, column): (usize, &Column)| {
            let is_used = used.binary_search(&at).is_ok();
            let role = if is_used { ColumnRole::Input } else { ColumnRole::Ignored };
            Treatment::new(role, ColumnEncoding::choices(column.kind())[0])
        };
        let mut columns: Vec<_> = table.columns.iter().enumerate().map(treatment).collect();
        for (at, encoding) in targets {
            columns[at] = Treatment::new(ColumnRole::Target, encoding);
        }
        Self { columns, split: TableSplit::default() }
    }
}
