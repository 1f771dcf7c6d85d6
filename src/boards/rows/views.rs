//! What the panel of a truth table, or of a program's rows, shows.

use super::{MOST_BITS, RowsBoard};
use crate::playground::{AnsweredRow, Playground};
use crate::view::views;
use serde::Serialize;
use tsify::Tsify;

views! {
    RowsView {
        RowsScene() -> Option<RowsScene> = scene;
        RowsPage(first: usize, most: usize) -> Vec<ListedRow> = page;
    }
}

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

fn scene(playground: &Playground) -> Option<RowsScene> {
    let board: &RowsBoard = playground.board().get()?;
    let count = playground.data().len();
    Some(RowsScene { count, bits: board.bits(), most_bits: MOST_BITS })
}

fn page(playground: &Playground, first: usize, most: usize) -> Vec<ListedRow> {
    let data = playground.data();
    let rows: Vec<u32> = (0..data.raw_inputs.rows() as u32).skip(first).take(most).collect();
    let listed = |answered: AnsweredRow| {
        let inputs = data.raw_inputs.row(answered.row as usize).to_vec();
        ListedRow { inputs, answered }
    };
    playground.answered_page(data, &rows, false, 0, most).tiles.into_iter().map(listed).collect()
}
