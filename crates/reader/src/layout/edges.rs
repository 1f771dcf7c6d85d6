//! Rows at the top and bottom of the data that do not fit their columns.

use super::profile::{Content, Profile, Tally, is_note};
use crate::grid::Row;

const MOST_DESCRIPTIONS: usize = 30;
const MOST_FOOTNOTES: usize = 200;

impl Profile<'_> {
    /// Where the data starts, past any units, types and references from `start` on.
    pub fn first_example(&self, start: usize) -> usize {
        let rows = &self.grid.rows;
        let (mut first, mut evidence) = (start, 0);
        let start = start + self.declarations(start);
        for at in (start..rows.len()).take(MOST_DESCRIPTIONS) {
            let row = &rows[at];
            let Tally { fitting, misfits } = self.tally(row);
            if self.is_example(row) || (misfits > 0 && self.is_unmeasured(at)) {
                break;
            }
            let dashes = self.grid.cells(row).filter(|cell| cell.text == "-").count();
            let bracketed = self.grid.cells(row).all(|cell| cell.text.starts_with(['(', '[']));
            // One stray word is more likely a mistake in a row of data.
            evidence += misfits;
            let is_blank_units = self.full > 1 && dashes == row.filled && at == start;
            let is_sure = evidence + dashes > 1 || bracketed || self.is_remark(row);
            if is_blank_units || (misfits > fitting && is_sure) {
                first = at + 1;
            }
        }
        first.max(start)
    }

    /// How many rows from `at` on declare each column's type, then its role, as Orange's do.
    fn declarations(&self, at: usize) -> usize {
        const TYPES: [&str; 10] =
            ["c", "d", "s", "t", "continuous", "discrete", "string", "time", "text", "numeric"];
        const ROLES: [&str; 8] = ["class", "meta", "ignore", "weight", "c", "m", "i", "w"];
        let says = |at: usize, is_known: &dyn Fn(&str) -> bool| {
            self.grid.rows.get(at).is_some_and(|row| {
                self.grid.cells(row).all(|cell| is_known(cell.text))
                    && self.recurring(at) * 2 < row.filled
            })
        };
        let is_role = |word: &str| ROLES.contains(&word) || word.contains('=');
        let has_roles = |at| says(at, &|text| text.split(' ').any(is_role));
        // Orange also accepts a column's values, between spaces, in place of its type.
        let has_types = says(at, &|text| TYPES.contains(&text) || text.contains(' '));
        let names_a_type = |row: &Row| self.grid.cells(row).any(|cell| TYPES.contains(&cell.text));
        match has_types {
            true if has_roles(at + 1) => 2,
            true => usize::from(self.width > 1 && names_a_type(&self.grid.rows[at])),
            false => 0,
        }
    }

    /// Where the data ends, before any footnotes.
    pub fn bottom(&self, start: usize) -> usize {
        let rows = &self.grid.rows;
        let only_words = self.contents.iter().all(|&content| content == Content::Words);
        let is_sure = |row: &Row| match only_words {
            true => self.fits(row) && !self.is_remark(row),
            false => self.is_example(row),
        };
        let last = (start + 1..rows.len()).rev().take(MOST_FOOTNOTES);
        let doubtful = last.take_while(|&at| !is_sure(&rows[at]));
        let Some(end) = doubtful.filter(|&at| self.is_footnote(at)).last() else {
            return rows.len();
        };
        // Notes may open with a lone number, such as the one that stands for a missing value.
        let above = &rows[end - 1];
        end - usize::from(above.filled == 1 && self.width > 3 && !self.fits(above))
    }

    fn is_footnote(&self, at: usize) -> bool {
        let row = &self.grid.rows[at];
        let Tally { fitting, misfits } = self.tally(row);
        let first = self.grid.cells(row).next().unwrap_or_default();
        let reads_as_note = is_note(first.text);
        if self.is_remark(row) {
            let is_sentence = reads_as_note && self.has_numbers();
            return !self.fits(row) || row.after_blank || misfits > 0 || is_sentence;
        }
        if !self.fits(row) {
            let words = self.grid.cells(row).filter(|cell| cell.is_word()).count();
            return words * 2 > row.filled
                && (misfits > fitting || row.after_blank || reads_as_note);
        }
        let stands_apart = row.after_blank || self.grid.cells(row).any(|cell| is_note(cell.text));
        misfits > 0 && (stands_apart || misfits > fitting + 1) && !self.is_unmeasured(at)
    }
}
