//! The cells of an xlsx, xls or ods workbook.

mod ods;
mod sheet;
mod shown;
mod xls;
mod xlsx;

use super::grid::{CellGrid, MOST_UNZIPPED_BYTES, Origin, UNZIPPED_TOO_LARGE};
use super::outcome::excerpt;
use super::{OnProgress, ReadError, ReadNote, ReadOptions, ReadReport};
use calamine::{SheetType, SheetVisible};
use quick_xml::events::{BytesStart, Event};
use sheet::Sheet;
use shown::Looks;
use std::io::{self, BufReader, Cursor, Read};
use zip::ZipArchive;

type Bytes<'a> = Cursor<&'a [u8]>;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

trait Book {
    fn sheets(&self) -> &[calamine::Sheet];
    fn cells(&mut self, name: &str, progress: OnProgress) -> Result<Sheet, ReadError>;
    fn looks(&mut self, name: &str) -> Result<Looks, ReadError>;
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub fn grid(
    bytes: &[u8],
    options: &ReadOptions,
    progress: OnProgress,
    report: &mut ReadReport,
) -> Result<CellGrid, ReadError> {
    let mut book = open(bytes)?;
    report.sheets = visible_sheets(book.sheets());
    let sheet = choose_sheet(options.sheet, report, &mut |name| book.cells(name, progress))?;
    let mut looks = book.looks(&report.sheets[report.sheet])?;
    if options.hidden {
        looks = Looks { merged: looks.merged, ..Looks::default() };
    }
    let uncomputed = sheet.uncomputed.iter().filter(|&&cell| !looks.hides(cell));
    if let Some((row, _)) = uncomputed.clone().next() {
        let (count, line) = (uncomputed.count(), row.saturating_add(1));
        report.notes.push(ReadNote::FormulasNotComputed { count, line });
    }
    let mut grid = looks.apply(sheet.grid, &mut report.notes)?;
    grid.origin = Origin::Workbook;
    Ok(grid)
}

fn open(bytes: &[u8]) -> Result<Box<dyn Book + '_>, ReadError> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Ok(Box::new(xls::open(bytes)?));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unzipped_size(&mut archive)?;
    Ok(match archive.index_for_name(ods::CONTENT) {
        Some(_) => Box::new(ods::open(bytes, archive)?),
        None => Box::new(xlsx::open(bytes, archive)?),
    })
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
    read: &mut dyn FnMut(&str) -> Result<Sheet, ReadError>,
) -> Result<Sheet, ReadError> {
    const MOST_NOTES_CELLS: usize = 1000;
    const SHEETS_TRIED: usize = 8;
    let sheet = wanted.unwrap_or(0);
    report.sheet = sheet;
    let mut best = read(report.sheets.get(sheet).ok_or(ReadError::NoSuchSheet { sheet })?)?;
    for (sheet, name) in report.sheets.iter().enumerate().take(SHEETS_TRIED).skip(1) {
        if wanted.is_some() || best.grid.len() > MOST_NOTES_CELLS {
            break;
        }
        if let Some(other) = read(name).ok().filter(|other| other.grid.len() > 4 * best.grid.len())
        {
            (best, report.sheet) = (other, sheet);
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

/// Shows `visit` each opening tag, for what calamine does not tell.
fn each_tag(xml: impl Read, visit: &mut dyn FnMut(&BytesStart)) -> Result<(), ReadError> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(xml));
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag),
            Event::Eof => return Ok(()),
            _ => (),
        }
    }
}

/// `name` is without its namespace.
fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|one| one.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into_owned())
}

fn count(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.trim().parse().ok()
}
