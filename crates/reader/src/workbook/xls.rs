//! Excel workbooks up to 2003. Record numbers and offsets are those of [MS-XLS].

use super::{Book, Bytes, Looks, Sheet, damaged};
use crate::grid::{MOST_GRID_CELLS, TOO_MANY_CELLS};
use crate::{OnProgress, ReadError};
use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;
use std::io::{Cursor, Read};

const END: u16 = 0x000a;
const COLUMN_INFO: u16 = 0x007d;
const SHEET_OFFSET: u16 = 0x0085;
const ROW: u16 = 0x0208;

pub struct XlsBook<'a> {
    book: Xls<Bytes<'a>>,
    stream: Vec<u8>,
}

pub fn open(bytes: &[u8]) -> Result<XlsBook<'_>, ReadError> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // An xlsx with a password comes in the same container.
    if file.exists("EncryptedPackage") {
        return Err(ReadError::LockedWorkbook);
    }
    let mut stream = Vec::new();
    let found = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    found.map_err(damaged)?.take(bytes.len() as u64).read_to_end(&mut stream).map_err(damaged)?;
    let mut options = XlsOptions::default();
    options.max_cells = MOST_GRID_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(book) => Ok(XlsBook { book, stream }),
        Err(XlsError::Password) => Err(ReadError::LockedWorkbook),
        Err(XlsError::CellLimitExceeded { .. }) => Err(TOO_MANY_CELLS),
        Err(other) => Err(damaged(other)),
    }
}

impl Book for XlsBook<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.book.sheets_metadata()
    }

    fn cells(&mut self, name: &str, _: OnProgress) -> Result<Sheet, ReadError> {
        let values = self.book.worksheet_range(name).map_err(damaged)?;
        let formulas = self.book.worksheet_formula(name).map_err(damaged)?;
        // The format always stores a result. Programs that compute none store an empty text.
        let mut sheet = Sheet::of_range(&values, &formulas, |value| value.to_string().is_empty())?;
        if sheet.uncomputed.len() < formulas.used_cells().count() {
            sheet.uncomputed.clear();
        }
        Ok(sheet)
    }

    fn looks(&mut self, name: &str) -> Result<Looks, ReadError> {
        let merged = self.book.merge_cells_by_sheet_name(name).map_err(damaged)?;
        let mut looks = Looks { merged, ..Looks::default() };
        let position = self.sheets().iter().position(|sheet| sheet.name == name).unwrap_or(0);
        let offset = records(&self.stream).filter(|&(kind, _)| kind == SHEET_OFFSET).nth(position);
        let offset = offset.map(|(_, data)| word(data, 0) | word(data, 2) << 16);
        let sheet = offset.and_then(|offset| self.stream.get(offset as usize..));
        for (kind, data) in records(sheet.ok_or_else(|| damaged("a sheet is missing"))?) {
            let first = word(data, 0);
            match kind {
                ROW if word(data, 12) & 0x20 != 0 => looks.hidden_rows.push(first..first + 1),
                COLUMN_INFO if word(data, 8) & 1 != 0 || word(data, 4) == 0 => {
                    looks.hidden_columns.push(first..word(data, 2) + 1);
                }
                _ => (),
            }
        }
        Ok(looks)
    }
}

/// The kind and data of each record, up to the first `END`.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0) as u16, word(stream, 2) as usize);
        let data;
        (data, stream) = stream.get(4..)?.split_at_checked(length)?;
        (kind != END).then_some((kind, data))
    })
}

fn word(data: &[u8], at: usize) -> u32 {
    data.get(at..at + 2).map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]).into())
}
