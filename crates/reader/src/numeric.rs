//! Whether a column holds numbers, and which.

use super::annotated::{self, Annotated};
use super::cells::ColumnCells;
use super::grid::{Form, Origin};
use super::number::{self, Spelt};
use super::outcome::excerpt;
use super::{CellSeparator, DecimalMark, ReadError, ReadNote, ReadReport};
use ardoise_engine::table::{ColumnKind, GAP};
use std::collections::BTreeMap;

/// Stands for a number such as 1,234 until `settle` knows the decimal mark. No cell is read as
/// infinity.
const WAITING: f64 = f64::INFINITY;

/// The decimal marks seen so far, a bit each.
#[derive(Clone, Copy, Default)]
pub struct Marks(pub u8);

impl Marks {
    pub fn only(self) -> Option<DecimalMark> {
        [DecimalMark::Point, DecimalMark::Comma].into_iter().find(|&mark| self.0 == 1 << mark as u8)
    }
}

#[derive(Default)]
pub struct Numbers {
    pub cells: Vec<f64>,
    pub marks: Marks,
    /// Whether some cells wait for `settle`.
    pub has_either: bool,
    found: usize,
}

impl Numbers {
    fn count(&mut self, number: Spelt) -> f64 {
        self.found += 1;
        match number {
            Spelt::Plain(value) => value,
            Spelt::With(mark, value) => {
                self.marks.0 |= 1 << mark as u8;
                value
            }
            Spelt::Either { .. } => {
                self.has_either = true;
                WAITING
            }
        }
    }

    /// Whether all the numbers are whole and not negative, as codes and categories are.
    fn are_whole(&self) -> bool {
        let is_count = |cell: &f64| cell.is_nan() || (*cell >= 0.0 && cell.fract() == 0.0);
        self.marks.0 == 0 && !self.has_either && self.cells.iter().all(is_count)
    }

    /// Whether a handful of values come again and again.
    fn are_few(&self) -> bool {
        let mut seen = Vec::new();
        let all_fit = self.cells.iter().filter(|cell| !cell.is_nan()).all(|cell| {
            if !seen.contains(cell) {
                seen.push(*cell);
            }
            seen.len() <= 10
        });
        all_fit && self.found >= 3 * seen.len()
    }
}

/// A cell that is neither a plain number nor missing.
struct Odd<'a> {
    row: usize,
    line: u32,
    text: &'a str,
    reading: Option<Annotated<'a>>,
}

impl ColumnCells<'_> {
    /// None for a column of text.
    pub fn numbers(&self, kind: Option<ColumnKind>, notes: &mut Vec<ReadNote>) -> Option<Numbers> {
        if kind == Some(ColumnKind::Text) {
            return None;
        }
        let (rows, forced) = (self.layout.rows.len(), kind.is_some());
        let mut numbers = Numbers { cells: Vec::with_capacity(rows), ..Numbers::default() };
        let (mut odd, mut words, mut dashes) = (Vec::new(), 0, false);
        for (row, (line, cell)) in self.cells().enumerate() {
            if cell.form == Form::Text && !forced {
                return None;
            }
            let value = cell.number().map(|number| numbers.count(number));
            numbers.cells.push(value.unwrap_or(GAP));
            if value.is_some() {
                continue;
            }
            if number::is_no_number(cell.text) {
                dashes |= !number::is_missing(cell.text);
                continue;
            }
            let reading = annotated::parse(cell.text);
            words += usize::from(reading.is_none());
            if words * 2 > rows && !forced {
                return None;
            }
            odd.push(Odd { row, line, text: cell.text, reading });
        }
        if odd.is_empty() {
            return (forced || numbers.found > 0 || !dashes).then_some(numbers);
        }
        self.with_odd_cells(numbers, &odd, forced, notes)
    }

    fn with_odd_cells(
        &self,
        mut numbers: Numbers,
        odd: &[Odd],
        forced: bool,
        notes: &mut Vec<ReadNote>,
    ) -> Option<Numbers> {
        let column = self.index;
        let (unit, has_other_units) = usual_unit(odd, numbers.found, forced);
        let in_seconds = forced || self.holds_durations(odd);
        let (mut texts, mut flagged, mut has_codes, mut has_times) = (vec![], vec![], false, false);
        let bare = numbers.found;
        for cell in odd {
            let number = match cell.reading {
                Some(Annotated::Code(value)) => {
                    has_codes = true;
                    Spelt::Plain(value)
                }
                Some(Annotated::Flagged(number)) if unit.is_none() => {
                    flagged.push(cell);
                    number
                }
                Some(Annotated::Measure(number, own))
                    if unit.map(singular) == Some(singular(own)) =>
                {
                    number
                }
                Some(Annotated::Time(seconds)) if in_seconds => {
                    has_times = true;
                    Spelt::Plain(seconds)
                }
                _ => {
                    texts.push(cell);
                    continue;
                }
            };
            numbers.cells[cell.row] = numbers.count(number);
        }

        let whole = numbers.are_whole();
        // Such as the school classes "6 b" and "5 c".
        let are_names = bare == 0 && !flagged.is_empty() && !numbers.cells.iter().any(|&n| n > 9.0);
        if !forced
            && (numbers.found < texts.len()
                || (whole && unit.is_none() && (has_codes || are_names)))
        {
            return None;
        }
        notes.extend(texts_note(column, &texts));
        let are_labels = whole
            && (texts.iter().filter(|cell| is_code(cell.text)).count() > 1
                || (texts.len() * 4 >= numbers.found && numbers.are_few()));
        if !forced && (numbers.found == texts.len() || are_labels || has_other_units) {
            return None;
        }
        notes.extend(unit.map(|unit| ReadNote::UnitDropped { column, unit: excerpt(unit) }));
        notes.extend(has_times.then_some(ReadNote::TimesInSeconds { column }));
        note_flags(&flagged, notes);
        Some(numbers)
    }

    /// Times of day stay text. A text file only shows the difference by fractions of a second.
    fn holds_durations(&self, odd: &[Odd]) -> bool {
        let mut times = odd.iter().filter_map(|cell| match cell.reading {
            Some(Annotated::Time(seconds)) => Some((seconds, cell.text)),
            _ => None,
        });
        if self.grid.origin != Origin::Workbook {
            return times.any(|(_, text)| text.contains(['.', ',']));
        }
        let longest = times.clone().fold(0.0, |longest, (seconds, _)| seconds.max(longest));
        !(3600.0..86_400.0).contains(&longest) || times.any(|(seconds, _)| seconds % 60.0 != 0.0)
    }

    /// Fills in numbers such as 1,234, now that the rest of the file has been seen.
    pub fn settle(
        &self,
        known: Option<DecimalMark>,
        report: &mut ReadReport,
        cells: &mut [f64],
    ) -> Result<(), ReadError> {
        // Only a table that could have had decimal commas may group thousands with points.
        let point_is_decimal = report.separator.is_some_and(|separator| {
            separator.is_spaces() || matches!(separator, CellSeparator::Comma | CellSeparator::None)
        });
        let never_groups = self.grid.origin == Origin::Typed;
        for ((line, cell), value) in self.cells().zip(cells).filter(|(_, value)| **value == WAITING)
        {
            let number = cell.number().or_else(|| match annotated::parse(cell.text)? {
                Annotated::Flagged(number) | Annotated::Measure(number, _) => Some(number),
                _ => None,
            });
            if let Some(Spelt::Either { mark, decimal, whole }) = number {
                let is_decimal = never_groups || (mark == DecimalMark::Point && point_is_decimal);
                let ambiguous = || ReadError::AmbiguousNumber { line, value: excerpt(cell.text) };
                let decimal_mark = known.or(is_decimal.then_some(mark)).ok_or_else(ambiguous)?;
                report.decimal.get_or_insert(decimal_mark);
                *value = if decimal_mark == mark { decimal } else { whole };
            }
        }
        Ok(())
    }
}

/// The unit of most numbers, and whether some have another, so that they cannot be compared.
fn usual_unit<'a>(odd: &[Odd<'a>], bare: usize, forced: bool) -> (Option<&'a str>, bool) {
    let mut counts = BTreeMap::new();
    let mut flagged = 0;
    for cell in odd {
        match cell.reading {
            Some(Annotated::Measure(_, unit)) => {
                counts.entry(singular(unit)).or_insert((0, unit)).0 += 1
            }
            Some(Annotated::Flagged(_)) => flagged += 1,
            _ => (),
        }
    }
    let usual = counts.values().max().filter(|(count, _)| forced || *count >= bare + flagged);
    // Among units, the "s" of "30 s" is no flag.
    (usual.map(|(_, unit)| *unit), usual.is_some() && (counts.len() > 1 || flagged > 0))
}

fn singular(unit: &str) -> &str {
    unit.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(unit)
}

/// Such as 2A, 3+, 1-5 days or PC 17599: one of the column's values, not a failure to give one.
fn is_code(text: &str) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let first = text.split(' ').next().unwrap_or(text);
    let in_capitals = has_digit(text) && !text.contains(char::is_lowercase);
    text.starts_with(char::is_alphanumeric)
        && (in_capitals || (has_digit(first) && number::parse(first).is_none()))
}

fn texts_note(column: usize, texts: &[&Odd]) -> Option<ReadNote> {
    const MOST_OTHERS: usize = 4;
    let (first, mut others) = (texts.first()?, Vec::new());
    for cell in texts.iter().filter(|cell| cell.text != first.text) {
        if others.len() < MOST_OTHERS && !others.contains(&cell.text) {
            others.push(cell.text);
        }
    }
    let (count, others) = (texts.len(), others.into_iter().map(excerpt).collect());
    let (line, text) = (first.line, excerpt(first.text));
    Some(ReadNote::TextAmongNumbers { column, count, line, text, others })
}

/// One note serves the whole table, since flags come in every column.
fn note_flags(flagged: &[&Odd], notes: &mut Vec<ReadNote>) {
    let Some(first) = flagged.first() else { return };
    for note in notes.iter_mut() {
        if let ReadNote::FlagsDropped { count, .. } = note {
            return *count += flagged.len();
        }
    }
    let (count, text) = (flagged.len(), excerpt(first.text));
    notes.push(ReadNote::FlagsDropped { count, line: first.line, text });
}
