//! Rows that sum up other rows.

use super::profile::{Content, Profile};
use crate::grid::Row;
use crate::number::Spelt;
use std::collections::HashMap;

const TOTALS: [&str; 5] = ["total", "totals", "totaux", "subtotal", "ensemble"];
/// Only believed of the last rows: "Somme" is also a place, and "moyenne" a size.
const CLOSINGS: [&str; 5] = ["somme", "sum", "moyenne", "mean", "average"];
const MOST_CLOSINGS: usize = 3;
/// Where a row's label is looked for, and how many columns are added up.
const LABEL_COLUMNS: usize = 4;
const SUMMED_COLUMNS: usize = 6;
/// In a larger table, a total needs its label.
const SMALL_TABLE: usize = 2000;
/// How far a sum may be from its total, as a share of it.
const ROUNDED: f64 = 1e-3;
const EXACT: f64 = 1e-9;

impl Profile<'_> {
    /// The totals among `rows`, which are positions in the grid.
    pub fn totals(&self, rows: &[usize]) -> Vec<usize> {
        let row = |at: usize| &self.grid.rows[rows[at]];
        let label = |at: usize| self.total_label(row(at), at + MOST_CLOSINGS >= rows.len());
        let labelled: Vec<_> = (0..rows.len()).filter_map(|at| Some((at, label(at)?))).collect();
        let is_small = rows.len() <= SMALL_TABLE;
        if !self.has_numbers() || labelled.len() == rows.len() || (labelled.is_empty() && !is_small)
        {
            return Vec::new();
        }
        let bounds: Vec<usize> = labelled.iter().map(|&(at, _)| at).collect();
        let sums_of = |column| {
            let values = (0..rows.len()).map(|at| value(self.grid.cell(row(at), column).figure()));
            Sums::of(values.collect(), &bounds)
        };
        let columns = (0..self.width).filter(|&column| self.contents[column] == Content::Numbers);
        let plain = (0..rows.len()).filter(|at| bounds.binary_search(at).is_err());
        let search = Search {
            profile: self,
            rows: (0..rows.len()).map(row).collect(),
            plain: plain.take(50).map(row).collect(),
            sums: columns.rev().take(SUMMED_COLUMNS).map(sums_of).collect(),
        };
        let mut totals = search.labelled(&labelled);
        if is_small {
            totals.extend(search.unlabelled(&totals));
        }
        totals.into_iter().map(|at| rows[at]).collect()
    }

    /// A cell such as "Total", "Sous-total Nord", "North Total" or "All ages".
    fn total_label(&self, row: &Row, is_closing: bool) -> Option<&str> {
        let is_among =
            |words: &[&str], word: &str| words.iter().any(|one| one.eq_ignore_ascii_case(word));
        let is_total = |word: &str| is_among(&TOTALS, word);
        let texts = (0..row.used.min(LABEL_COLUMNS)).map(|column| self.grid.cell(row, column).text);
        texts.filter(|text| text.bytes().any(|byte| byte.is_ascii_alphabetic())).find(|text| {
            let mut words = text.split([' ', '\u{a0}', '-', ':']).filter(|word| !word.is_empty());
            words.by_ref().take(2).any(is_total)
                || words.next_back().is_some_and(is_total)
                || text.starts_with("All ")
                || (is_closing && is_among(&CLOSINGS, text))
        })
    }
}

/// A search for totals. Its positions count within `rows`, not within the grid.
struct Search<'a> {
    profile: &'a Profile<'a>,
    rows: Vec<&'a Row>,
    /// The first rows that have no label of a total.
    plain: Vec<&'a Row>,
    sums: Vec<Sums>,
}

impl Search<'_> {
    /// A label is not enough, since "Total" is also a firm: the row must add up, lack a text that
    /// the others have, or stand at the end.
    fn labelled(&self, labelled: &[(usize, &str)]) -> Vec<usize> {
        let mut uses: HashMap<&str, (usize, usize)> = HashMap::new();
        for (rank, &(at, label)) in labelled.iter().enumerate() {
            let near = labelled[rank.saturating_sub(16)..].iter().take(32);
            let mut ends = near.map(|&(at, _)| at).chain([0, self.rows.len()]);
            let adds_up =
                ends.any(|end| self.sums.iter().any(|sums| sums.adds_up(at, end, ROUNDED, 2)));
            let (count, proven) = uses.entry(label).or_default();
            *count += 1;
            *proven += usize::from(adds_up || self.lacks_a_text(at, 0));
        }
        let is_total = |&(rank, &(at, label)): &(usize, &(usize, &str))| {
            let (count, proven) = uses[label];
            let is_last = self.rows.len() - at == labelled.len() - rank;
            let is_at_edge = is_last || (at == 0 && label.eq_ignore_ascii_case("ensemble"));
            let is_bare = || !label.contains(char::is_whitespace) && !self.comes_earlier(at, label);
            // Rows with one label go together, or a category would lose only some of its rows.
            proven * 4 > count * 3 || (count == 1 && is_at_edge && is_bare())
        };
        labelled.iter().enumerate().filter(is_total).map(|(_, &(at, _))| at).collect()
    }

    fn comes_earlier(&self, at: usize, label: &str) -> bool {
        let has_it = |row: &&Row| {
            self.profile.grid.cells(row).take(LABEL_COLUMNS).any(|cell| cell.text == label)
        };
        self.rows[..at].iter().any(has_it)
    }

    /// Under any name, such as "France", the rows that are exactly the sum of others.
    fn unlabelled(&self, known: &[usize]) -> Vec<usize> {
        let sums = &self.sums;
        let is_proven = |at: usize, agrees: &dyn Fn(usize, usize) -> bool| {
            let is_enough = |least_terms| {
                let agreeing =
                    (0..sums.len()).filter(|&column| agrees(column, least_terms)).count();
                agreeing > 1 && agreeing * 2 >= sums.len()
            };
            is_enough(2)
                && self.profile.grid.cells(self.rows[at]).any(|cell| cell.is_word())
                && (is_enough(3) || self.lacks_a_text(at, self.plain.len() / 2))
        };
        let mut totals = Vec::new();
        if is_proven(0, &|column, least| sums[column].adds_up(0, self.rows.len(), EXACT, least)) {
            totals.push(0);
        }
        // For each column: the rows since the last total, and all the rows so far.
        let mut running = vec![[Sum::default(); 2]; sums.len()];
        for at in totals.len()..self.rows.len() {
            let agrees = |column: usize, least| {
                running[column].iter().any(|sum| sum.is(sums[column].values[at], EXACT, least))
            };
            let is_total = known.contains(&at) || is_proven(at, &agrees);
            totals.extend(is_total.then_some(at));
            for ([group, all], sums) in running.iter_mut().zip(sums) {
                (*group, *all) = match is_total {
                    true => (Sum::default(), *all),
                    false => (group.with(sums.values[at]), all.with(sums.values[at])),
                };
            }
        }
        totals
    }

    /// Whether a row says nothing of its own in a column of text that the others fill.
    fn lacks_a_text(&self, at: usize, exceptions: usize) -> bool {
        let Profile { grid, contents, .. } = self.profile;
        let is_blank = |row: &Row, column: usize| {
            let text = grid.cell(row, column).text;
            text.is_empty()
                || (row.has_groups && column > 0 && text == grid.cell(row, column - 1).text)
        };
        (0..contents.len().min(LABEL_COLUMNS)).any(|column| {
            contents[column] != Content::Numbers
                && is_blank(self.rows[at], column)
                && self.plain.iter().filter(|other| is_blank(other, column)).count() <= exceptions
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
    /// How many of the numbers added were not 0.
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
    /// For each row, the sum of the rows before it.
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
