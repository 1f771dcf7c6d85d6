//! What the panel of a truth table, or of a program's rows, shows.

use super::Playground;
use super::convert::give;
use crate::boards::Board;
use crate::boards::rows::MOST_BITS;
use crate::playground::AnsweredRow;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RowsScene {
    count: usize,
    /// The numbers of input and output bits, if the rows are a truth table.
    bits: Option<[usize; 2]>,
    most_bits: usize,
}

#[derive(Serialize, Tsify)]
pub struct ListedRow {
    inputs: Vec<f64>,
    answered: AnsweredRow,
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(js_name = rowsScene)]
    pub fn rows_scene(&self) -> Option<Ts<RowsScene>> {
        let Board::Rows(board) = self.core.board() else { return None };
        let count = self.core.data().len();
        Some(give(&RowsScene { count, bits: board.bits(), most_bits: MOST_BITS }))
    }

    #[wasm_bindgen(js_name = rowsPage)]
    pub fn rows_page(&self, first: usize, most: usize) -> Vec<Ts<ListedRow>> {
        let data = self.core.data();
        let rows: Vec<u32> = (0..data.len() as u32).skip(first).take(most).collect();
        let listed = |answered: AnsweredRow| {
            let inputs = data.raw_inputs.row(answered.row as usize).to_vec();
            give(&ListedRow { inputs, answered })
        };
        self.core.answered_rows(data, &rows).into_iter().map(listed).collect()
    }
}
