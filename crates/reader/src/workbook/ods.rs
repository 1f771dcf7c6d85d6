//! OpenDocument spreadsheets.

use super::{Book, Bytes, Looks, Sheet, attribute, count, damaged, each_tag};
use crate::grid::{MOST_GRID_CELLS, MOST_UNZIPPED_BYTES, TOO_MANY_CELLS, UNZIPPED_TOO_LARGE};
use crate::{OnProgress, ReadError};
use calamine::{Data, Dimensions, Ods, OdsError, Reader};
use quick_xml::events::{BytesStart, Event};
use std::io::{BufReader, Cursor, Read};
use zip::ZipArchive;

pub const CONTENT: &str = "content.xml";

pub struct OdsBook<'a> {
    book: Ods<Bytes<'a>>,
    archive: ZipArchive<Bytes<'a>>,
}

pub fn open<'a>(
    bytes: &'a [u8],
    mut archive: ZipArchive<Bytes<'a>>,
) -> Result<OdsBook<'a>, ReadError> {
    check_repeats(archive.by_name(CONTENT).map_err(damaged)?)?;
    match Ods::new(Cursor::new(bytes)) {
        Ok(book) => Ok(OdsBook { book, archive }),
        Err(OdsError::Password) => Err(ReadError::LockedWorkbook),
        Err(other) => Err(damaged(other)),
    }
}

impl Book for OdsBook<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.book.sheets_metadata()
    }

    fn cells(&mut self, name: &str, _: OnProgress) -> Result<Sheet, ReadError> {
        let values = self.book.worksheet_range(name).map_err(damaged)?;
        let formulas = self.book.worksheet_formula(name).map_err(damaged)?;
        Sheet::of_range(&values, &formulas, |value| *value == Data::Empty)
    }

    fn looks(&mut self, name: &str) -> Result<Looks, ReadError> {
        let mut looks = Looks::default();
        let (mut is_wanted, mut rows, mut columns, mut cells) = (false, 0_u32, 0_u32, 0_u32);
        // Moves `next` past what the tag repeats, and gives the positions passed.
        let advance = |next: &mut u32, tag: &BytesStart, repeats| {
            let first = *next;
            *next = first.saturating_add(count(tag, repeats).unwrap_or(1));
            first..*next
        };
        let is_hidden =
            |tag: &BytesStart| attribute(tag, "visibility").is_some_and(|how| how != "visible");
        let content = self.archive.by_name(CONTENT).map_err(damaged)?;
        each_tag(content, &mut |tag| match tag.name().as_ref() {
            "table:table" => is_wanted = attribute(tag, "name").as_deref() == Some(name),
            "table:table-column" if is_wanted => {
                let passed = advance(&mut columns, tag, "number-columns-repeated");
                looks.hidden_columns.extend(is_hidden(tag).then_some(passed));
            }
            "table:table-row" if is_wanted => {
                let passed = advance(&mut rows, tag, "number-rows-repeated");
                looks.hidden_rows.extend(is_hidden(tag).then_some(passed));
                cells = 0;
            }
            "table:table-cell" | "table:covered-table-cell" if is_wanted => {
                let start = (
                    rows.saturating_sub(1),
                    advance(&mut cells, tag, "number-columns-repeated").start,
                );
                let last = |first: u32, span| {
                    first.saturating_add(count(tag, span).unwrap_or(1).max(1) - 1)
                };
                let end =
                    (last(start.0, "number-rows-spanned"), last(start.1, "number-columns-spanned"));
                looks.merged.extend((end != start).then_some(Dimensions { start, end }));
            }
            _ => (),
        })?;
        Ok(looks)
    }
}

/// A few bytes of ods can repeat a cell millions of times, and calamine expands every sheet at
/// once. So the rectangles that it would fill, and their text, are measured first.
fn check_repeats(content: impl Read) -> Result<(), ReadError> {
    let repeats = |tag: &BytesStart, name| {
        let count = tag.try_get_attribute(name).ok().flatten();
        count.map_or(1.0, |count| count.value.parse::<f64>().unwrap_or(f64::INFINITY).max(1.0))
    };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    // Counts are `f64` so that they cannot overflow.
    let [mut earlier_cells, mut text, mut height, mut width] = [0.0_f64; 4];
    let [mut row, mut column, mut row_repeats, mut cell_repeats] = [0.0; 4];
    loop {
        buffer.clear();
        let copies = row_repeats * cell_repeats;
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    earlier_cells += height * width;
                    [height, width, row] = [0.0; 3];
                }
                "table:table-row" => {
                    row_repeats = repeats(&tag, "table:number-rows-repeated");
                    (row, column) = (row + row_repeats, 0.0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = repeats(&tag, "table:number-columns-repeated");
                    column += cell_repeats;
                    let values = tag.attributes().flatten().filter(|attribute| {
                        let key: &str = attribute.key.as_ref();
                        key.starts_with("office:") || key == "table:formula"
                    });
                    for attribute in values {
                        (height, width) = (row, width.max(column));
                        text += row_repeats * cell_repeats * attribute.value.len() as f64;
                    }
                }
                "text:s" => text += copies * repeats(&tag, "text:c"),
                _ => (),
            },
            Event::Text(words) => text += copies * words.trim().len() as f64,
            Event::Eof => return Ok(()),
            _ => (),
        }
        if earlier_cells + height * width > MOST_GRID_CELLS as f64 {
            return Err(TOO_MANY_CELLS);
        }
        if text > MOST_UNZIPPED_BYTES as f64 {
            return Err(UNZIPPED_TOO_LARGE);
        }
    }
}
