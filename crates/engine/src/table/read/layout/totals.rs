//! Rows that sum up other rows.

use super::shape::{Content, Shape};
use crate::table::read::grid::Row;
use crate::table::read::number::Spelt;
use std::collections::HashMap;

const SUMS: [&str; 8] =
    ["total", "totals", "totaux", "subtotal", "ensemble", "somme", "sum", "all"];
const MEANS: [&str; 3] = ["moyenne", "mean", "average"];
/// Where a row's label is looked for, and how many columns are added up.
const LABEL_COLUMNS: usize = 4;
const SUMMED_COLUMNS: usize = 6;
/// A larger table is only added up if a label asks for it.
const SMALL_TABLE: usize = 2000;
/// How far a sum may be from its total, as a share of it.
const ROUNDED: f64 = 1e-3;
const EXACT: f64 = 1e-9;

impl Shape<'_> {
    /// The totals among `rows`, which are positions in the grid. A label is not enough, since
    /// "Total" is also a firm and "moyenne" a size: the row must add up, lack a text that the others
    /// have, or stand at the end.
    pub fn totals(&self, rows: &[usize]) -> Vec<usize> {
        let row = |at: usize| &self.grid.rows[rows[at]];
        let labelled: Vec<(usize, &str)> =
            (0..rows.len()).filter_map(|at| Some((at, self.total_label(row(at))?))).collect();
        if !self.has_numbers()
            || rows.len() < 2
            || (labelled.is_empty() && rows.len() > SMALL_TABLE)
        {
            return Vec::new();
        }
        let bounds: Vec<usize> = labelled.iter().map(|&(at, _)| at).collect();
        let is_plain = |at: &usize| bounds.binary_search(at).is_err();
        let plain: Vec<&Row> = (0..rows.len()).filter(is_plain).take(50).map(row).collect();
        let columns = (0..self.width).filter(|&column| self.contents[column] == Content::Numbers);
        let sums: Vec<Sums> = (columns.rev().take(SUMMED_COLUMNS))
            .map(|column| {
                let values =
                    (0..rows.len()).map(|at| value(self.grid.cell(row(at), column).figure()));
                Sums::of(values.collect(), &bounds)
            })
            .collect();

        let mut uses: HashMap<&str, (usize, usize)> = HashMap::new();
        for (rank, &(at, label)) in labelled.iter().enumerate() {
            let near = &bounds[rank.saturating_sub(16)..bounds.len().min(rank + 16)];
            let mut ends = near.iter().copied().chain([0, rows.len()]);
            let adds_up = ends.any(|end| sums.iter().any(|sums| sums.adds_up(at, end, ROUNDED, 2)));
            let count = uses.entry(label).or_default();
            *count =
                (count.0 + 1, count.1 + usize::from(adds_up || self.lacks_a_text(row(at), &plain)));
        }
        let is_total = |&(rank, &(at, label)): &(usize, &(usize, &str))| {
            let (count, proven) = uses[label];
            let is_last = rows.len() - at == labelled.len() - rank;
            let is_bare =
                !label.contains(char::is_whitespace) && !label.eq_ignore_ascii_case("all");
            let is_at_edge = is_last || (at == 0 && label.eq_ignore_ascii_case("ensemble"));
            // Rows with one label go together, or a category would lose only some of its rows.
            !plain.is_empty() && (proven * 4 > count * 3 || (count == 1 && is_bare && is_at_edge))
        };
        let mut totals: Vec<usize> =
            labelled.iter().enumerate().filter(is_total).map(|(_, &(at, _))| at).collect();

        // Under any name, such as "France", a row that is exactly the sum of others.
        let is_proven = |at: usize, agrees: &dyn Fn(usize, usize) -> bool| {
            let is_enough = |least| {
                let agreeing = (0..sums.len()).filter(|&column| agrees(column, least)).count();
                agreeing > 1 && agreeing * 2 >= sums.len()
            };
            is_enough(2)
                && self.grid.cells(row(at)).any(|cell| cell.is_word())
                && (is_enough(3) || self.lacks_a_text(row(at), &plain))
        };
        if is_proven(0, &|column, least| sums[column].adds_up(0, rows.len(), EXACT, least)) {
            totals.push(0);
        }
        // For each column: the rows since the last total, and all the rows so far.
        let mut running = vec![[Sum::default(); 2]; sums.len()];
        for at in 0..rows.len() {
            let agrees = |column: usize, least| {
                running[column].iter().any(|sum| sum.is(sums[column].values[at], EXACT, least))
            };
            let is_sum = is_proven(at, &agrees);
            totals.extend(is_sum.then_some(at));
            for ([group, all], sums) in running.iter_mut().zip(&sums) {
                (*group, *all) = match is_sum || !is_plain(&at) {
                    true => (Sum::default(), *all),
                    false => (group.with(sums.values[at]), all.with(sums.values[at])),
                };
            }
        }
        totals.into_iter().map(|at| rows[at]).collect()
    }

    /// A cell such as "Total", "Sous-total Nord" or "North Total".
    fn total_label(&self, row: &Row) -> Option<&str> {
        let is_total =
            |word: &str| SUMS.iter().chain(&MEANS).any(|one| one.eq_ignore_ascii_case(word));
        let texts = (0..row.used.min(LABEL_COLUMNS)).map(|column| self.grid.cell(row, column).text);
        texts.filter(|text| text.bytes().any(|byte| byte.is_ascii_alphabetic())).find(|text| {
            let mut words = text.split([' ', '\u{a0}', '-', ':']).filter(|word| !word.is_empty());
            words.by_ref().take(2).any(is_total) || words.next_back().is_some_and(is_total)
        })
    }

    /// Whether `row` says nothing of its own in a column of text that most of `others` fill.
    fn lacks_a_text(&self, row: &Row, others: &[&Row]) -> bool {
        let is_blank = |row: &Row, column: usize| {
            let text = self.grid.cell(row, column).text;
            text.is_empty()
                || (row.has_groups && column > 0 && text == self.grid.cell(row, column - 1).text)
        };
        (0..self.width.min(LABEL_COLUMNS)).any(|column| {
            self.contents[column] != Content::Numbers
                && is_blank(row, column)
                && others.iter().filter(|other| is_blank(other, column)).count() * 2 < others.len()
        })
    }
}

/// The decimal mark is not known yet, so 1,234 is taken for thousands: they add up either way.
fn value(number: Option<Spelt>) -> f64 {
    match number {
        Some(Spelt::Plain(value) | Spelt::With(_, value) | Spelt::Either { whole: value, .. }) => {
            value
        }
        None => 0.0,
    }
}

#[derive(Clone, Copy, Default)]
struct Sum {
    total: f64,
    /// Zeros are not counted.
    terms: usize,
}

impl Sum {
    fn with(self, value: f64) -> Self {
        Self { total: self.total + value, terms: self.terms + usize::from(value != 0.0) }
    }

    fn is(self, value: f64, tolerance: f64, least_terms: usize) -> bool {
        self.terms >= least_terms && (self.total - value).abs() < tolerance * value.abs()
    }
}

/// One column, ready to be added up between any two rows.
struct Sums {
    values: Vec<f64>,
    /// Of the rows before each.
    before: Vec<Sum>,
}

impl Sums {
    fn of(values: Vec<f64>, skipped: &[usize]) -> Self {
        let mut before = vec![Sum::default()];
        for (at, &value) in values.iter().enumerate() {
            before.push(before[at].with(if skipped.binary_search(&at).is_ok() {
                0.0
            } else {
                value
            }));
        }
        Self { values, before }
    }

    /// Whether row `at` is the sum of the rows between it and `end`, on either side.
    fn adds_up(&self, at: usize, end: usize, tolerance: f64, least_terms: usize) -> bool {
        let (from, to) = if end <= at { (end, at) } else { (at + 1, end) };
        let (low, high) = (self.before[from], self.before[to]);
        let between = Sum { total: high.total - low.total, terms: high.terms - low.terms };
        between.is(self.values[at], tolerance, least_terms)
    }
}
