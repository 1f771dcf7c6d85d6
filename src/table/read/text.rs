//! Splitting a text file into cells.
//!
//! The `csv` crate accepts any input, so an unclosed quote would silently swallow rows. Nor does it
//! count CR-only lines, split on runs of spaces, or see a quote after a space.

use super::grid::Grid;
use super::{CellSeparator, Progress, ReadError, ReadReport, separator};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

pub fn grid(
    bytes: &[u8],
    separator: Option<CellSeparator>,
    progress: Progress,
    report: &mut ReadReport,
) -> Result<Grid, ReadError> {
    let text = decode(bytes, report)?;
    let separator = separator.unwrap_or_else(|| separator::guess(&text));
    report.separator = Some(separator);
    let mut grid = Grid::default();
    split(&text, separator, usize::MAX, progress, &mut grid)?;
    if separator == CellSeparator::Tab {
        close_up_aligned_tabs(&mut grid);
    }
    Ok(grid)
}

fn decode<'a>(bytes: &'a [u8], report: &mut ReadReport) -> Result<Cow<'a, str>, ReadError> {
    // The detector reads a few megabytes a second, so it is only shown the start of what matters.
    const EVIDENCE: usize = 1 << 16;
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(ReadError::LockedWorkbook);
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
    let evidence: Vec<u8> =
        lines.filter(|line| !line.is_ascii()).flatten().copied().take(EVIDENCE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&evidence, evidence.len() < EVIDENCE);
    let (text, encoding, broken) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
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

/// Adds up to `most_rows` rows to `grid`.
pub fn split(
    text: &str,
    separator: CellSeparator,
    most_rows: usize,
    progress: Progress,
    grid: &mut Grid,
) -> Result<(), ReadError> {
    let bytes = text.as_bytes();
    let [mark, other_mark] = *match separator {
        CellSeparator::Tab => b"\t\t",
        CellSeparator::Semicolon => b";;",
        CellSeparator::Bar => b"||",
        CellSeparator::Space => b" \t",
        CellSeparator::Comma => b",,",
        CellSeparator::None => b"\n\n",
    };
    let ends_cell = |byte: u8| byte == mark || byte == other_mark || byte == b'\n' || byte == b'\r';
    let is_padding = |byte: u8| byte == b' ' || (byte == b'\t' && mark != b'\t');
    let skip = |from: usize, skipped: &dyn Fn(u8) -> bool| {
        from + bytes[from..].iter().take_while(|&&byte| skipped(byte)).count()
    };
    let (mut at, mut line, mut first_line) = (0, 1, 1);
    while grid.rows.len() < most_rows {
        at = skip(at, &is_padding);
        let mut end = at + bytes[at..].iter().take_while(|&&byte| !ends_cell(byte)).count();
        if bytes.get(at) == Some(&b'"') {
            let close = closing_quote(bytes, at + 1).ok_or(ReadError::UnclosedQuote { line })?;
            let inside = &text[at + 1..close];
            let after = skip(close + 1, &|byte| is_padding(byte) && !ends_cell(byte));
            let lines = line_ends(inside.as_bytes());
            if bytes.get(after).is_none_or(|&byte| ends_cell(byte)) {
                grid.push(&unquoted(inside), false)?;
                (end, line) = (after, line + lines);
            } else if lines == 0 {
                // Such as `"Big" Ben`: the quotes are part of the text.
                grid.push(&text[at..end], false)?;
            } else {
                return Err(ReadError::UnclosedQuote { line });
            }
        } else if end > at || separator != CellSeparator::Space {
            grid.push(&text[at..end], false)?;
        }
        at = end + 1;
        if matches!(bytes.get(end), None | Some(b'\n' | b'\r')) {
            grid.end_row(first_line);
            at += usize::from(bytes[end..].starts_with(b"\r\n"));
            line += 1;
            first_line = line;
            if at >= bytes.len() {
                break;
            }
            if line % 8192 == 0 {
                progress(at as f32 / bytes.len() as f32);
            }
        }
    }
    Ok(())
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
fn close_up_aligned_tabs(grid: &mut Grid) {
    let filled = grid.rows.iter().map(|row| row.filled).max().unwrap_or(0);
    let mut widths = grid.rows.iter().filter(|row| row.filled == filled).map(|row| row.used);
    if widths.next().is_some_and(|first| widths.any(|width| width != first)) {
        grid.close_up(filled);
    }
}
