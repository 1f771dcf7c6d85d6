//! Splitting a text file into cells.
//!
//! The `csv` crate accepts any input, so an unclosed quote would silently swallow rows. Nor does it
//! count CR-only lines, split on runs of spaces, or see a quote after a space.

mod arff;
mod comments;
mod separator;

use super::grid::{CellGrid, Form, Origin, Row};
use super::outcome::excerpt;
use super::{CellSeparator, OnProgress, ReadError, ReadOptions, ReadReport};
use ardoise_engine::table::unguarded;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use std::borrow::Cow;

pub fn grid(
    bytes: &[u8],
    options: &ReadOptions,
    progress: OnProgress,
    report: &mut ReadReport,
) -> Result<CellGrid, ReadError> {
    let text = decode(bytes, options.encoding.as_deref(), report)?;
    let body = comments::end_of_preamble(&text);
    if options.separator.is_none() && arff::is_one(&text[body..]) {
        return arff::grid(&text, progress);
    }
    let separator = options.separator.unwrap_or_else(|| separator::guess(&text[body..]));
    report.separator = Some(separator);
    let mut grid = CellGrid::default();
    split(&text, body, separator, usize::MAX, progress, &mut grid)?;
    if separator == CellSeparator::Tab {
        close_up_aligned_tabs(&mut grid);
    }
    if bytes.starts_with(b"\xef\xbb\xbf\"") && bytes.ends_with(b"\r\n") {
        believe_quotes(&mut grid);
    }
    Ok(grid)
}

/// A file that is prose, and no table.
pub fn plain_text(bytes: &[u8]) -> Cow<'_, str> {
    detected_encoding(bytes).decode(bytes).0
}

fn detected_encoding(bytes: &[u8]) -> &'static Encoding {
    // The detector reads a few megabytes a second, so it is only shown the start of what matters.
    const EVIDENCE: usize = 1 << 16;
    let doubtful = if bytes.is_ascii() { &[] } else { bytes };
    let lines = doubtful.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let evidence: Vec<u8> =
        lines.filter(|line| !line.is_ascii()).flatten().copied().take(EVIDENCE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&evidence, evidence.len() < EVIDENCE);
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

fn decode<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
    report: &mut ReadReport,
) -> Result<Cow<'a, str>, ReadError> {
    let encoding = match label {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| ReadError::UnknownEncoding { encoding: excerpt(label) })?,
        None => detected_encoding(bytes),
    };
    let (text, encoding, broken) = encoding.decode(bytes);
    report.encoding = Some(encoding.name().to_owned());

    let line_of = |at: usize| 1 + line_ends(&text.as_bytes()[..at]);
    let start = &text.as_bytes()[..text.len().min(4096)];
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=25);
    if start.iter().filter(|byte| is_control(byte)).count() * 25 > start.len() {
        let line = line_of(start.iter().position(is_control).unwrap_or(0));
        return Err(ReadError::NotATable { line });
    }
    if broken {
        let line = line_of(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(ReadError::BrokenEncoding { line, encoding: encoding.name().to_owned() });
    }
    Ok(text)
}

fn line_ends(text: &[u8]) -> u32 {
    let ends_line =
        |&at: &usize| text[at] == b'\n' || (text[at] == b'\r' && text.get(at + 1) != Some(&b'\n'));
    (0..text.len()).filter(ends_line).count() as u32
}

/// Adds up to `most_rows` rows to `grid`. What comes before `body` is all comments.
fn split(
    text: &str,
    body: usize,
    separator: CellSeparator,
    most_rows: usize,
    progress: OnProgress,
    grid: &mut CellGrid,
) -> Result<(), ReadError> {
    let (mut at, mut line) = (0, 1);
    while at < text.len() && grid.rows.len() < most_rows {
        let rest = &text[at..];
        let first_line = line;
        if let Some((role, aside)) = comments::aside(rest, at < body) {
            // A quote in a comment need not be closed.
            match split_row(aside, separator, &mut line, grid) {
                Ok(_) | Err(ReadError::UnclosedQuote { .. }) => at += aside.len(),
                Err(error) => return Err(error),
            }
            grid.end_aside(line, role, comments::is_prose(aside, separator));
        } else {
            at += split_row(rest, separator, &mut line, grid)?;
            grid.end_row(first_line);
        }
        at += 1 + usize::from(text[at..].starts_with("\r\n"));
        line += 1;
        if line % 8192 == 0 {
            progress(at as f32 / text.len() as f32);
        }
    }
    Ok(())
}

/// Adds the cells of the first row of `text`, and returns where that row ends.
fn split_row(
    text: &str,
    separator: CellSeparator,
    line: &mut u32,
    grid: &mut CellGrid,
) -> Result<usize, ReadError> {
    let bytes = text.as_bytes();
    let [mark, other_mark] = *match separator {
        CellSeparator::Tab => b"\t\t",
        CellSeparator::Semicolon => b";;",
        CellSeparator::Bar => b"||",
        CellSeparator::Space | CellSeparator::Aligned => b" \t",
        CellSeparator::Comma => b",,",
        CellSeparator::None => b"\n\n",
    };
    let ends_cell = |byte: u8| byte == mark || byte == other_mark || byte == b'\n' || byte == b'\r';
    let is_padding = |byte: u8| byte == b' ' || (byte == b'\t' && mark != b'\t');
    let cell_end =
        |from: usize| from + bytes[from..].iter().take_while(|&&b| !ends_cell(b)).count();
    let skip = |from: usize, skipped: &dyn Fn(u8) -> bool| {
        from + bytes[from..].iter().take_while(|&&byte| skipped(byte)).count()
    };
    let is_inner_space = |at: usize| {
        separator == CellSeparator::Aligned
            && matches!(bytes[at..], [b' ', next, ..] if !ends_cell(next))
    };
    let mut at = 0;
    loop {
        at = skip(at, &is_padding);
        let mut end = cell_end(at);
        while is_inner_space(end) {
            end = cell_end(end + 1);
        }
        if bytes.get(at) == Some(&b'"') {
            let close = closing_quote(bytes, at + 1);
            let inside = &text[at + 1..close.unwrap_or(at + 1)];
            let lines = line_ends(inside.as_bytes());
            let after =
                close.map(|close| skip(close + 1, &|byte| is_padding(byte) && !ends_cell(byte)));
            let ends_there = |&at: &usize| {
                bytes.get(at).is_none_or(|&byte| ends_cell(byte)) && !is_inner_space(at)
            };
            if let Some(after) = after.filter(ends_there) {
                grid.push(unguarded(&unquoted(inside)), Form::Text)?;
                (end, *line) = (after, *line + lines);
            } else if close.is_some() && (lines == 0 || separator.is_spaces()) {
                // Such as `"Big" Ben`, or a quotation in a preface: the quotes are part of the text.
                grid.push(&text[at..end], Form::Unknown)?;
            } else {
                return Err(ReadError::UnclosedQuote { line: *line });
            }
        } else if end > at || !separator.is_spaces() {
            grid.push(&text[at..end], Form::Unknown)?;
        }
        if matches!(bytes.get(end), None | Some(b'\n' | b'\r')) {
            return Ok(end);
        }
        at = end + 1;
    }
}

fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += bytes[at..].iter().position(|&byte| byte == b'"')?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

fn unquoted(inside: &str) -> Cow<'_, str> {
    if !inside.contains(['"', '\r']) {
        return inside.into();
    }
    inside.replace("\"\"", "\"").replace("\r\n", "\n").replace('\r', "\n").into()
}

/// If rows with nothing missing differ in width, their extra tabs are only there for alignment.
fn close_up_aligned_tabs(grid: &mut CellGrid) {
    let filled = grid.rows.iter().map(|row| row.filled).max().unwrap_or(0);
    let mut widths = grid.rows.iter().filter(|row| row.filled == filled).map(|row| row.used);
    if widths.next().is_some_and(|first| widths.any(|width| width != first)) {
        grid.close_up(filled);
    }
}

/// `CsvWriter` quotes every text and no number. In a file that does so, `"007"` and `"NA"` are texts.
fn believe_quotes(grid: &mut CellGrid) {
    const ROWS_TRIED: usize = 200;
    // Set for the trial: only in a typed grid does a cell say that it was quoted.
    grid.origin = Origin::Typed;
    let is_typed = grid.rows.split_first().is_some_and(|(names, rows)| {
        let filled = |column| {
            let cells = rows.iter().take(ROWS_TRIED).map(|row: &Row| grid.cell(row, column));
            cells.filter(|cell| !cell.text.is_empty()).collect::<Vec<_>>()
        };
        let columns = (0..names.used).map(filled);
        let numbers: Vec<_> =
            columns.filter(|cells| cells.iter().any(|cell| cell.form != Form::Text)).collect();
        grid.cells(names).all(|cell| cell.form == Form::Text)
            && names.filled == names.width
            && rows.iter().all(|row| row.width == names.width)
            && !numbers.is_empty()
            && numbers
                .iter()
                .flatten()
                .all(|cell| cell.form != Form::Text && cell.number().is_some())
    });
    if !is_typed {
        grid.origin = Origin::Text;
    }
}
