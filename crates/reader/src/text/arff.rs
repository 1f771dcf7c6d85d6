//! Weka's format: a line for each attribute, then `@data` and the rows.

use crate::grid::{CellGrid, Form, Origin};
use crate::{OnProgress, ReadError, number};
use ardoise_engine::table::MOST_COLUMNS;

struct Attribute {
    /// What a sparse row means by leaving it out.
    first_value: String,
    is_text: bool,
}

pub fn is_one(text: &str) -> bool {
    after_keyword(text.trim_start(), "@relation").is_some()
}

pub fn grid(text: &str, progress: OnProgress) -> Result<CellGrid, ReadError> {
    let breaks = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = (1..).zip(text.split(breaks).map(str::trim));
    let mut grid = CellGrid::default();
    grid.origin = Origin::Typed;
    let attributes = header(&mut lines, &mut grid)?;
    for (line, row) in lines {
        let sparse =
            row.strip_prefix('{').map(|row| row.rsplit_once('}').map_or(row, |(all, _)| all));
        let mut cells = values(sparse.unwrap_or(row), line)?;
        if sparse.is_some() {
            cells = spread(cells, &attributes, line)?;
        }
        for (at, cell) in cells.iter().enumerate() {
            let is_text = attributes.get(at).is_some_and(|attribute| attribute.is_text);
            grid.push(cell, if is_text && cell != "?" { Form::Text } else { Form::Unknown })?;
        }
        grid.end_row(line);
        if line % 8192 == 0 {
            progress((row.as_ptr().addr() - text.as_ptr().addr()) as f32 / text.len() as f32);
        }
    }
    Ok(grid)
}

/// Reads up to `@data`, whose line becomes the row of names.
fn header(
    lines: &mut dyn Iterator<Item = (u32, &str)>,
    grid: &mut CellGrid,
) -> Result<Vec<Attribute>, ReadError> {
    let (mut attributes, mut is_nested) = (Vec::<Attribute>::new(), false);
    for (line, text) in lines {
        if after_keyword(text, "@data").is_some() {
            grid.end_row(line);
            break;
        }
        is_nested &= after_keyword(text, "@end").is_none();
        let Some(declaration) = after_keyword(text, "@attribute").filter(|_| !is_nested) else {
            continue;
        };
        let (name, kind) = word(declaration, &[' ', '\t', '{'], line)?;
        let kind = kind.trim_start();
        is_nested = after_keyword(kind, "relational").is_some();
        let listed = kind.strip_prefix('{').and_then(|list| list.rsplit_once('}'));
        let listed = values(listed.map_or("", |(list, _)| list), line)?;
        grid.push(&name, Form::Text)?;
        attributes.push(Attribute {
            is_text: listed.iter().any(|value| number::parse(value).is_none())
                || after_keyword(kind, "string").is_some(),
            first_value: listed.into_iter().next().unwrap_or_else(|| "0".to_owned()),
        });
    }
    Ok(attributes)
}

fn after_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    (start.eq_ignore_ascii_case(keyword) && !rest.starts_with(char::is_alphanumeric))
        .then(|| rest.trim_start())
}

/// Commas part the values, or else blanks do. `%` starts a comment.
fn values(mut text: &str, line: u32) -> Result<Vec<String>, ReadError> {
    let mut values = Vec::new();
    loop {
        text = text.trim_start();
        // A number in braces is the row's weight.
        if text.is_empty() || text.starts_with(['%', '{']) {
            return Ok(values);
        }
        let (value, rest) = word(text, &[',', ' ', '\t', '%'], line)?;
        values.push(value);
        let rest = rest.trim_start();
        text = rest.strip_prefix(',').unwrap_or(rest);
    }
}

/// The first word, which may be in quotes with backslash escapes, and what follows it.
fn word<'a>(text: &'a str, ends: &[char], line: u32) -> Result<(String, &'a str), ReadError> {
    let mut letters = text.chars();
    let Some(quote @ ('\'' | '"')) = letters.next() else {
        let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        return Ok((word.to_owned(), rest));
    };
    let mut word = String::new();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => word.extend(letters.next().map(|escaped| match escaped {
                'n' | 'r' => '\n',
                't' => '\t',
                other => other,
            })),
            _ if letter == quote => return Ok((word, letters.as_str())),
            _ => word.push(letter),
        }
    }
    Err(ReadError::UnclosedQuote { line })
}

/// A sparse row gives a position, then a value, for each cell that is not the first value.
fn spread(
    pairs: Vec<String>,
    attributes: &[Attribute],
    line: u32,
) -> Result<Vec<String>, ReadError> {
    let mut cells: Vec<_> = attributes.iter().map(|one| one.first_value.clone()).collect();
    for pair in pairs.chunks(2) {
        let at = pair[0].parse::<usize>().unwrap_or(usize::MAX);
        let (Some(cell), Some(value)) = (cells.get_mut(at), pair.get(1)) else {
            let (found, expected) = (at.saturating_add(1).min(MOST_COLUMNS), attributes.len());
            return Err(ReadError::UnevenLine { line, found, expected });
        };
        cell.clone_from(value);
    }
    Ok(cells)
}
