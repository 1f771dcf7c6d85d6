//! Takes in a table that the reader module has read.

use super::super::Playground;
use crate::boards::table::{TableBoard, TableEdit, TableSource};
use crate::boards::{BoardEdit, BoardError, BoardKind};
use crate::data::Name;
use crate::json::from_json;
use crate::playground::{Command, Error, Result};
use crate::table::{Column, Table};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Playground {
    /// Puts a table from `previewTable` on the Table board, as one undo entry.
    #[wasm_bindgen(js_name = openTable)]
    pub fn open_table(
        &mut self,
        name: String,
        heads: &str,
        cells: &[f64],
        gesture: u32,
    ) -> Result<()> {
        let heads: Vec<(Name, Option<Vec<Name>>)> =
            from_json(heads).map_err(Error::bad_argument)?;
        let rows = cells.len().checked_div(heads.len()).unwrap_or(0).max(1);
        let columns = heads.into_iter().zip(cells.chunks(rows));
        let columns =
            columns.map(|((name, labels), cells)| Column { name, labels, cells: cells.to_vec() });
        let table = Rc::new(Table::new(columns.collect()).map_err(Error::bad_argument)?);
        let source = TableSource::File { name, table };
        if self.core.board().kind() != BoardKind::Table {
            // A table that will be refused must not move the user off their board.
            TableBoard::new(source.clone()).ready().map_err(BoardError::from)?;
            self.core.apply(Command::NewBoard(BoardKind::Table), Some(gesture))?;
        }
        self.core.apply(Command::Board(BoardEdit::Table(TableEdit::Open(source))), Some(gesture))
    }
}
