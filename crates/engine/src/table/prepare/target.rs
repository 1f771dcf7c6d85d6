//! Which column of a new table to predict, and whether it holds classes.

use super::defaults::{heading, holds_years, is_year};
use super::{ColumnEncoding, MOST_CLASSES, statistics};
use crate::table::{Column, ColumnKind, Table};

/// Usual names of a target, the most telling first.
const TARGETS: [&[&str]; 4] = [&["target", "cible"], &CLASSES, &AMOUNTS, &["y"]];
const CLASSES: [&str; 12] = [
    "label",
    "etiquette",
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
];
const AMOUNTS: [&str; 4] = ["price", "prix", "loyer", "rent"];
const MOST_NUMBERED_CLASSES: usize = 10;

/// Texts are classes, and so are whole numbers that read as codes.
pub fn target_encoding(column: &Column) -> ColumnEncoding {
    if column.kind() == ColumnKind::Text || holds_codes(column) {
        ColumnEncoding::OneHot
    } else {
        ColumnEncoding::Standard
    }
}

/// A few repeated whole numbers, such as 1, 2, 3. Amounts may be as few, but are larger.
fn holds_codes(column: &Column) -> bool {
    let values: Vec<f64> = column.present().collect();
    let name = heading(column);
    if AMOUNTS.contains(&name.as_str()) || values.iter().any(|value| value.fract() != 0.0) {
        return false;
    }
    let different = statistics::tally(&values).len();
    let are_small = values.iter().all(|value| value.abs() <= MOST_NUMBERED_CLASSES as f64);
    let most = match () {
        () if CLASSES.contains(&name.as_str()) => MOST_CLASSES,
        () if are_small => MOST_NUMBERED_CLASSES,
        () => 2,
    };
    different <= most && different * 2 <= values.len()
}

/// Among the `used` columns: by its name; else the last, unless the first makes more sense.
pub fn likely_target(table: &Table, used: &[usize]) -> Option<usize> {
    let column = |at: &usize| &table.columns[*at];
    let mut possible = used.to_vec();
    possible.retain(|at| column(at).labels.as_ref().map_or(0, Vec::len) <= MOST_CLASSES);
    let names: Vec<String> = possible.iter().map(|at| heading(column(at))).collect();
    // In "x, y, colour", y is a coordinate.
    let has_x = names.iter().any(|name| name == "x");
    let mut usual = TARGETS.into_iter().flatten().filter(|&&word| word != "y" || !has_x);
    if let Some(named) = usual.find_map(|word| names.iter().position(|name| name == word)) {
        return Some(possible[named]);
    }
    let columns: Vec<&Column> = possible.iter().map(column).collect();
    if is_labelled_first(&columns) {
        return Some(possible[0]);
    }
    let is_outcome =
        |column: &Column| !holds_years(column) && 2 * column.present().count() > column.cells.len();
    possible.iter().rfind(|at| is_outcome(column(at))).or(possible.last()).copied()
}

/// Whether the first column holds classes, and the others only measurements.
fn is_labelled_first(columns: &[&Column]) -> bool {
    /// With fewer columns, a first one of small numbers is as likely to be a count of rooms.
    const FEWEST_AFTER_A_CODE: usize = 8;
    let [first, others @ ..] = columns else { return false };
    let [.., before_last, last] = others else { return false };
    let mut in_last_name = last.name.as_str().split(|letter: char| !letter.is_ascii_digit());
    let ends_in_a_year = in_last_name.any(|number| number.parse().is_ok_and(is_year));
    // In "region, year, people" or "region, 2019, 2020", the first column says what is measured.
    let is_measure = |other: &&Column| other.kind() == ColumnKind::Number && !holds_years(other);
    if !has_rival_classes(first) || !others.iter().all(is_measure) || ends_in_a_year {
        return false;
    }
    let series = |column: &Column| heading(column).replace(|c: char| c.is_ascii_digit(), "");
    let are_many = others.len() >= FEWEST_AFTER_A_CODE;
    // As in "digit, pixel1, pixel2".
    if are_many && series(last) == series(before_last) && series(last) != series(first) {
        return true;
    }
    let are_unnamed = columns.iter().all(|column| column.name.as_str().len() <= 3);
    (first.kind() == ColumnKind::Text || (are_many && are_unnamed)) && !has_rival_classes(last)
}

/// Classes of which none has nearly every row, as the background has in a corner pixel.
fn has_rival_classes(column: &Column) -> bool {
    let values: Vec<f64> = column.present().collect();
    let is_rivalled = |&(_, count): &(f64, usize)| 10 * count <= 9 * values.len();
    target_encoding(column) == ColumnEncoding::OneHot
        && statistics::tally(&values).iter().all(is_rivalled)
}
