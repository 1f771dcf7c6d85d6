//! From the values of a sheet to texts in a grid.

use super::damaged;
use crate::ReadError;
use crate::grid::{CellGrid, Form, MOST_GRID_CELLS};
use calamine::{Data, ExcelDateTime, Range};

/// A row and a column, from 0.
pub type Position = (u32, u32);

/// Fills a grid from cells that come in reading order.
#[derive(Default)]
pub struct Sheet {
    pub grid: CellGrid,
    pub row: u32,
    /// Formulas that have no result.
    pub uncomputed: Vec<Position>,
}

impl Sheet {
    pub fn of_range(
        values: &Range<Data>,
        formulas: &Range<String>,
        is_no_result: fn(&Data) -> bool,
    ) -> Result<Self, ReadError> {
        let position = |start: Option<Position>, row: usize, column: usize| {
            let (top, left) = start.unwrap_or_default();
            (top + row as u32, left + column as u32)
        };
        let mut sheet = Self::default();
        for (row, column, cell) in values.used_cells() {
            sheet.put(position(values.start(), row, column), cell)?;
        }
        let formulas =
            formulas.used_cells().map(|(row, column, _)| position(formulas.start(), row, column));
        sheet.uncomputed =
            formulas.filter(|&at| values.get_value(at).is_none_or(is_no_result)).collect();
        Ok(sheet.finish())
    }

    pub fn put(&mut self, (row, column): Position, cell: &Data) -> Result<(), ReadError> {
        if row > self.row {
            self.grid.end_row(self.row + 1);
            if row - self.row > 1 {
                self.grid.end_row(row);
            }
            self.row = row;
        }
        let skipped = (column as usize).checked_sub(self.grid.width()).filter(|_| row == self.row);
        let disorder = || damaged(format!("cells are out of order on line {}", u64::from(row) + 1));
        self.grid.push_empty(skipped.ok_or_else(disorder)?.min(MOST_GRID_CELLS));
        let text = match cell {
            Data::Float(number) if number.is_finite() => {
                return self.grid.push(&(number + 0.0).to_string(), Form::Number);
            }
            Data::Int(number) => return self.grid.push(&number.to_string(), Form::Number),
            Data::String(text) | Data::DateTimeIso(text) => text,
            Data::DurationIso(text) => &iso_seconds(text).map_or_else(|| text.clone(), clock_text),
            Data::Bool(true) => "TRUE",
            Data::Bool(false) => "FALSE",
            Data::DateTime(moment) => &moment_text(moment),
            // A formula's error is a missing value, but its row is still a row.
            Data::Float(_) | Data::Error(_) => "#N/A",
            Data::Empty => "",
        };
        self.grid.push(text, Form::Unknown)
    }

    pub fn finish(mut self) -> Self {
        self.grid.end_row(self.row.saturating_add(1));
        self
    }
}

fn moment_text(moment: &ExcelDateTime) -> String {
    const YEAR_10000: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if moment.is_duration() || !(1.0..YEAR_10000).contains(&days) {
        return clock_text(days * 86_400.0);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if days.fract() == 0.0 { date } else { format!("{date}T{hour:02}:{minute:02}:{second:02}") }
}

/// To the millisecond, as far as spreadsheets show.
fn clock_text(seconds: f64) -> String {
    let sign = if seconds < 0.0 { "-" } else { "" };
    let millis = (seconds.abs() * 1000.0).round() as u64;
    let (whole, decimals) = (millis / 1000, format!(".{:03}", millis % 1000));
    let decimals = decimals.trim_end_matches('0').trim_end_matches('.');
    format!("{sign}{:02}:{:02}:{:02}{decimals}", whole / 3600, whole / 60 % 60, whole % 60)
}

/// The seconds in a duration such as `PT00H01M01.7S`.
fn iso_seconds(text: &str) -> Option<f64> {
    let (sign, text) = text.strip_prefix('-').map_or((1.0, text), |rest| (-1.0, rest));
    let (days, mut rest) = text.strip_prefix('P')?.split_once('T')?;
    let mut seconds =
        if days.is_empty() { 0.0 } else { days.strip_suffix('D')?.parse::<f64>().ok()? * 86_400.0 };
    for (unit, size) in [('H', 3600.0), ('M', 60.0), ('S', 1.0)] {
        if let Some((count, after)) = rest.split_once(unit) {
            (seconds, rest) = (seconds + size * count.parse::<f64>().ok()?, after);
        }
    }
    Some(sign * seconds)
}
