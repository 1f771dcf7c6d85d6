//! The cells of an xlsx or ods workbook.

use super::grid::{Grid, MOST_GRID_CELLS, MOST_UNZIPPED_BYTES, TOO_MANY_CELLS, UNZIPPED_TOO_LARGE};
use super::outcome::excerpt;
use super::{Progress, ReadError, ReadReport};
use calamine::{
    Data, DataRef, ExcelDateTime, Ods, OdsError, Reader, SheetType, SheetVisible, Xlsx,
};
use quick_xml::events::{BytesStart, Event};
use std::io::{self, BufReader, Cursor, Read};
use zip::ZipArchive;

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn grid(
    bytes: &[u8],
    wanted: Option<usize>,
    progress: Progress,
    report: &mut ReadReport,
) -> Result<Grid, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unzipped_size(&mut archive)?;
    if let Ok(content) = archive.by_name("content.xml") {
        check_repeats(content)?;
        let mut book = Ods::new(Cursor::new(bytes)).map_err(|error| match error {
            OdsError::Password => ReadError::LockedWorkbook,
            other => damaged(other),
        })?;
        report.sheets = visible_sheets(book.sheets_metadata());
        choose_sheet(wanted, report, &mut |name| ods_sheet(&mut book, name))
    } else {
        let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        report.sheets = visible_sheets(book.sheets_metadata());
        choose_sheet(wanted, report, &mut |name| xlsx_sheet(&mut book, name, progress))
    }
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::DamagedWorkbook { cause: excerpt(&cause.to_string()) }
}

fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = |sheet: &&calamine::Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(shown).map(|sheet| sheet.name.clone()).collect()
}

/// By default the first sheet, unless a much larger one follows: then it only held notes.
fn choose_sheet(
    wanted: Option<usize>,
    report: &mut ReadReport,
    read: &mut dyn FnMut(&str) -> Result<Grid, ReadError>,
) -> Result<Grid, ReadError> {
    const MOST_NOTES_CELLS: usize = 1000;
    const SHEETS_TRIED: usize = 8;
    let sheet = wanted.unwrap_or(0);
    report.sheet = sheet;
    let mut best = read(report.sheets.get(sheet).ok_or(ReadError::NoSuchSheet { sheet })?)?;
    for (sheet, name) in report.sheets.iter().enumerate().take(SHEETS_TRIED).skip(1) {
        if wanted.is_some() || best.len() > MOST_NOTES_CELLS {
            break;
        }
        if let Some(grid) = read(name).ok().filter(|grid| grid.len() > 4 * best.len()) {
            (best, report.sheet) = (grid, sheet);
        }
    }
    Ok(best)
}

/// The declared sizes give a quick refusal; unzipping then checks that they are true.
fn check_unzipped_size(archive: &mut ZipArchive<Bytes>) -> Result<(), ReadError> {
    let mut left = MOST_UNZIPPED_BYTES as u64;
    if archive.decompressed_size().is_some_and(|size| size > u128::from(left)) {
        return Err(UNZIPPED_TOO_LARGE);
    }
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(left + 1), &mut io::sink()).map_err(damaged)?;
        left = left.checked_sub(size).ok_or(UNZIPPED_TOO_LARGE)?;
    }
    Ok(())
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

fn ods_sheet(book: &mut Ods<Bytes>, name: &str) -> Result<Grid, ReadError> {
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, _) = range.start().unwrap_or_default();
    let mut sheet = Sheet::default();
    for (row, column, cell) in range.used_cells() {
        sheet.put((top + row as u32, column as u32), cell)?;
    }
    Ok(sheet.finish())
}

/// Cell by cell, because a range would allocate the whole rectangle around a stray far cell.
fn xlsx_sheet(book: &mut Xlsx<Bytes>, name: &str, progress: Progress) -> Result<Grid, ReadError> {
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    let last_row = cells.dimensions().end.0.max(1);
    let mut sheet = Sheet::default();
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, _) = cell.get_position();
        if row != sheet.row && row % 2048 == 0 {
            progress((row as f32 / last_row as f32).min(1.0));
        }
        if *cell.get_value() != DataRef::Empty {
            sheet.put(cell.get_position(), &cell.get_value().clone().into())?;
        }
    }
    Ok(sheet.finish())
}

/// Fills a grid from cells that come in reading order.
#[derive(Default)]
struct Sheet {
    grid: Grid,
    row: u32,
}

impl Sheet {
    fn put(&mut self, (row, column): (u32, u32), cell: &Data) -> Result<(), ReadError> {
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
        match cell {
            Data::Float(number) if number.is_finite() => {
                self.grid.push(&(number + 0.0).to_string(), true)
            }
            Data::Int(number) => self.grid.push(&number.to_string(), true),
            Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
                self.grid.push(text, false)
            }
            Data::Bool(truth) => self.grid.push(if *truth { "TRUE" } else { "FALSE" }, false),
            Data::DateTime(moment) => self.grid.push(&iso_text(moment), false),
            // A formula's error is a missing value, but its row is still a row.
            Data::Float(_) | Data::Error(_) => self.grid.push("#N/A", false),
            Data::Empty => self.grid.push("", false),
        }
    }

    fn finish(mut self) -> Grid {
        self.grid.end_row(self.row.saturating_add(1));
        self.grid
    }
}

fn iso_text(moment: &ExcelDateTime) -> String {
    const YEAR_10000: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if moment.is_duration() || !(1.0..YEAR_10000).contains(&days) {
        let seconds = (days.abs() * 86_400.0).round() as u64;
        let sign = if days < 0.0 { "-" } else { "" };
        return format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    if days.fract() == 0.0 { date } else { format!("{date}T{hour:02}:{minute:02}:{second:02}") }
}
