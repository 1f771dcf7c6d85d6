//! The plan that a new table starts with.

use super::{
    ColumnEncoding, ColumnRole, MOST_CLASSES, TablePlan, TableSplit, Treatment, statistics,
};
use crate::table::read::folded;
use crate::table::{Column, ColumnKind, Table};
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
}

const IDENTIFIERS: [&str; 9] =
    ["id", "identifiant", "identifier", "index", "numero", "n°", "code", "matricule", "unnamed"];
/// Usual names of a target, the most telling first.
const TARGETS: [&str; 18] = [
    "target",
    "cible",
    "label",
    "class",
    "classe",
    "outcome",
    "survived",
    "species",
    "espece",
    "variety",
    "variete",
    "diagnosis",
    "diagnostic",
    "price",
    "prix",
    "loyer",
    "rent",
    "y",
];

impl Useless {
    pub fn of(column: &Column) -> Option<Self> {
        let values: Vec<f64> = column.present().collect();
        let count = values.len();
        let Some((low, high)) = statistics::range(&values) else { return Some(Self::Empty) };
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
        let counts_rows = count >= 8 && high - low + 1.0 == count as f64;
        let needed = if named { count * 9 / 10 } else { count };
        let is_identifier = (named || counts_rows)
            && values.iter().all(|value| value.fract() == 0.0)
            && statistics::tally(&values).len() >= needed;
        is_identifier.then_some(Self::Identifier)
    }
}

/// Texts are classes. So are a few whole numbers that each occur several times.
pub fn target_encoding(column: &Column) -> ColumnEncoding {
    const MOST_NUMBERED_CLASSES: usize = 10;
    let values: Vec<f64> = column.present().collect();
    let is_few = |different| different <= MOST_NUMBERED_CLASSES && different * 2 <= values.len();
    let numbered = || {
        values.iter().all(|value| value.fract() == 0.0) && is_few(statistics::tally(&values).len())
    };
    if column.kind() == ColumnKind::Text || numbered() {
        ColumnEncoding::OneHot
    } else {
        ColumnEncoding::Standard
    }
}

impl TablePlan {
    pub fn suggested(table: &Table) -> Self {
        let useless: Vec<_> = table.columns.iter().map(Useless::of).collect();
        let mut used: Vec<usize> = (0..useless.len()).filter(|&at| useless[at].is_none()).collect();
        // In a table as bare as "x, y", x may well count the rows. Anything beats nothing.
        let leniency =
            [Useless::Identifier, Useless::Constant, Useless::Names, Useless::ManyCategories];
        for excuse in leniency {
            let excused = (0..useless.len()).rev().filter(|&at| useless[at] == Some(excuse));
            used.extend(excused.take(2_usize.saturating_sub(used.len())));
        }
        used.sort_unstable();
        let target = likely_target(table, &used);
        let treatment = |(at, column): (usize, &Column)| {
            let encoding = ColumnEncoding::choices(column.kind())[0];
            match used.binary_search(&at) {
                _ if target == Some(at) => {
                    Treatment::new(ColumnRole::Target, target_encoding(column))
                }
                Ok(_) => Treatment::new(ColumnRole::Input, encoding),
                Err(_) => Treatment::new(ColumnRole::Ignored, encoding),
            }
        };
        let columns = table.columns.iter().enumerate().map(treatment).collect();
        Self { columns, split: TableSplit::default() }
    }
}

/// By its name; else the last column, unless only the first is text.
fn likely_target(table: &Table, used: &[usize]) -> Option<usize> {
    let labels = |at: usize| table.columns[at].labels.as_ref().map_or(0, Vec::len);
    let possible: Vec<usize> =
        used.iter().copied().filter(|&at| labels(at) <= MOST_CLASSES).collect();
    let (&first, &last) = (possible.first()?, possible.last()?);
    let names: Vec<_> =
        possible.iter().map(|&at| folded(table.columns[at].name.as_str())).collect();
    let named = TARGETS.iter().find_map(|&word| {
        let is_named = |name: &String| name.split(['(', '[']).next().map(str::trim) == Some(word);
        // In "x, y, colour", y is a coordinate.
        names
            .iter()
            .position(is_named)
            .filter(|_| word != "y" || !names.iter().any(|name| name == "x"))
    });
    let only_first_is_text = labels(first) > 0
        && possible[1..].iter().all(|&at| labels(at) == 0)
        && possible.len() > 2
        && target_encoding(&table.columns[last]) != ColumnEncoding::OneHot;
    Some(named.map_or(if only_first_is_text { first } else { last }, |at| possible[at]))
}
