//! CSV that a spreadsheet opens as meant.

use super::CellValue;
use std::fmt::{Display, Write};

/// Writes cells one by one. Text stays text: it never becomes a formula.
pub struct CsvWriter {
    text: String,
    separator: char,
    decimal_comma: bool,
    in_row: bool,
}

impl CsvWriter {
    /// With `decimal_comma`, cells are separated by semicolons, as French spreadsheets expect.
    pub fn new(decimal_comma: bool) -> Self {
        let separator = if decimal_comma { ';' } else { ',' };
        // Excel only reads UTF-8 after a byte-order mark.
        Self { text: "\u{feff}".to_owned(), separator, decimal_comma, in_row: false }
    }

    /// Pasted text is split into cells at tabs.
    pub fn for_clipboard(decimal_comma: bool) -> Self {
        Self { text: String::new(), separator: '\t', decimal_comma, in_row: false }
    }

    /// An empty cell.
    pub fn gap(&mut self) {
        if std::mem::replace(&mut self.in_row, true) {
            self.text.push(self.separator);
        }
    }

    /// An integer, an `f32` or an `f64`, with the fewest digits that read back the same.
    pub fn number(&mut self, number: impl Display) {
        self.gap();
        let start = self.text.len();
        let _ = write!(self.text, "{number}");
        if let Some(point) = self.text[start..].find('.').filter(|_| self.decimal_comma) {
            self.text.replace_range(start + point..=start + point, ",");
        }
    }

    pub fn text(&mut self, text: &str) {
        self.gap();
        let guard = if needs_guard(text) { "'" } else { "" };
        let _ = write!(self.text, "\"{guard}{}\"", text.replace('"', "\"\""));
    }

    pub fn value(&mut self, value: Option<&CellValue>) {
        match value {
            Some(CellValue::Number(number)) => self.number(number),
            Some(CellValue::Text(name)) => self.text(name.as_str()),
            None => self.gap(),
        }
    }

    pub fn end_row(&mut self) {
        self.text.push_str("\r\n");
        self.in_row = false;
    }

    pub fn finish(self) -> String {
        self.text
    }
}

/// Whether a spreadsheet could run `text`. A text that looks guarded already is guarded again, so
/// that reading always takes one apostrophe off.
fn needs_guard(text: &str) -> bool {
    could_run(text.trim_start_matches('\'')) && !is_negative_number(text)
}

fn could_run(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r', '\n'])
}

fn is_negative_number(text: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    text.strip_prefix('-').is_some_and(|size| size.splitn(2, ['.', ',']).all(is_digits))
}

/// The text that [`CsvWriter::text`] was given.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| could_run(text.trim_start_matches('\''))).unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_become_text_and_numbers_stay_numbers() {
        let mut csv = CsvWriter::new(true);
        csv.text("=1+1");
        csv.text("a;\"b\"");
        csv.gap();
        csv.number(-0.1_f32);
        csv.end_row();
        assert_eq!(csv.finish(), "\u{feff}\"'=1+1\";\"a;\"\"b\"\"\";;-0,1\r\n");
    }
}
