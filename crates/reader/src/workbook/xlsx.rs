//! Excel workbooks since 2007.

use super::{Book, Bytes, Looks, Sheet, attribute, count, damaged, each_tag};
use crate::{OnProgress, ReadError};
use calamine::{DataRef, Reader, Xlsx};
use quick_xml::events::BytesStart;
use std::io::Cursor;
use zip::ZipArchive;

pub struct XlsxBook<'a> {
    book: Xlsx<Bytes<'a>>,
    archive: ZipArchive<Bytes<'a>>,
}

pub fn open<'a>(
    bytes: &'a [u8],
    archive: ZipArchive<Bytes<'a>>,
) -> Result<XlsxBook<'a>, ReadError> {
    Ok(XlsxBook { book: Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, archive })
}

impl Book for XlsxBook<'_> {
    fn sheets(&self) -> &[calamine::Sheet] {
        self.book.sheets_metadata()
    }

    /// Cell by cell, because a range would allocate the whole rectangle around a stray far cell.
    fn cells(&mut self, name: &str, progress: OnProgress) -> Result<Sheet, ReadError> {
        let mut cells = self.book.worksheet_cells_reader(name).map_err(damaged)?;
        let last_row = cells.dimensions().end.0.max(1);
        let mut sheet = Sheet::default();
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let (row, _) = cell.pos;
            if row != sheet.row && row % 2048 == 0 {
                progress((row as f32 / last_row as f32).min(1.0));
            }
            if cell.value != DataRef::Empty {
                sheet.put(cell.pos, &cell.value.into())?;
            } else if cell.formula.is_some() {
                sheet.uncomputed.push(cell.pos);
            }
        }
        Ok(sheet.finish())
    }

    fn looks(&mut self, name: &str) -> Result<Looks, ReadError> {
        let workbook =
            self.linked("_rels/.rels", "Type", &|kind| kind.ends_with("/officeDocument"))?;
        let (folder, file) = workbook.rsplit_once('/').unwrap_or(("", &workbook));
        let id = self.find(&workbook, "name", &|found| found == name, "id")?;
        let path =
            self.linked(&format!("{folder}/_rels/{file}.rels"), "Id", &|found| found == id)?;
        let path = if path.starts_with('/') { path } else { format!("{folder}/{path}") };

        let is_hidden = |tag: &BytesStart, size| {
            matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
                || attribute(tag, size).is_some_and(|size| size.parse() == Ok(0.0))
        };
        let (mut looks, mut line, mut has_merged) = (Looks::default(), 0_u32, false);
        self.visit(&path, &mut |tag| match tag.local_name().as_ref() {
            "row" => {
                line = count(tag, "r").unwrap_or(line.saturating_add(1));
                looks
                    .hidden_rows
                    .extend(is_hidden(tag, "ht").then_some(line.saturating_sub(1)..line));
            }
            "col" if is_hidden(tag, "width") => {
                let [first, last] = ["min", "max"].map(|end| count(tag, end).unwrap_or(0));
                looks.hidden_columns.push(first.saturating_sub(1)..last.max(first));
            }
            "mergeCell" => has_merged = true,
            _ => (),
        })?;
        // This unzips the sheet once more.
        if has_merged {
            looks.merged = self.book.merge_cells_by_sheet_name(name).map_err(damaged)?;
        }
        Ok(looks)
    }
}

impl XlsxBook<'_> {
    /// Programs differ in the case and slashes of a part's path.
    fn visit(&mut self, path: &str, visit: &mut dyn FnMut(&BytesStart)) -> Result<(), ReadError> {
        let plain =
            |path: &str| path.replace('\\', "/").trim_start_matches('/').to_ascii_lowercase();
        let is_it = |index: &usize| {
            self.archive
                .name_for_index(*index)
                .is_some_and(|name| name.is_ok_and(|name| plain(&name) == plain(path)))
        };
        let index =
            (0..self.archive.len()).find(is_it).ok_or_else(|| damaged(format!("no {path}")))?;
        each_tag(self.archive.by_index(index).map_err(damaged)?, visit)
    }

    /// The attribute `wanted` of the first tag of a part whose `key` passes `test`.
    fn find(
        &mut self,
        path: &str,
        key: &str,
        test: &dyn Fn(&str) -> bool,
        wanted: &str,
    ) -> Result<String, ReadError> {
        let mut found = None;
        self.visit(path, &mut |tag| {
            if found.is_none() && attribute(tag, key).is_some_and(|value| test(&value)) {
                found = attribute(tag, wanted);
            }
        })?;
        found.ok_or_else(|| damaged(format!("{path} lacks a link")))
    }

    fn linked(
        &mut self,
        path: &str,
        key: &str,
        test: &dyn Fn(&str) -> bool,
    ) -> Result<String, ReadError> {
        self.find(path, key, test, "Target")
    }
}
