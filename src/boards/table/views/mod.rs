//! What the Table board shows. Each view has no answer while another board is open.

mod answers;
mod plot;
mod sheet;

use super::download::Download;
use super::sheet::ColumnDetail;
use super::{ReadyTable, TableBoard};
use crate::export::Wording;
use crate::map::MapRequest;
use crate::models::Model;
use crate::playground::Playground;
use crate::table::CsvWriter;
use crate::view::{Floats, Pixels, views};
use answers::{ErrorsRequest, TableAnswer, TableErrors, TableQuery};
use plot::TablePlot;
use sheet::{ReadBy, SheetWindow, TableScene};

views! {
    TableView {
        TableScene() -> Option<TableScene> = sheet::scene;
        /// From column `first` up to, but without, `end`.
        TableColumns(first: usize, end: usize, by: Option<ReadBy>)
            -> Option<Vec<ColumnDetail>> = sheet::columns;
        TableWindow(top: usize, bottom: usize, left: usize, right: usize, by: Option<ReadBy>)
            -> Option<SheetWindow> = sheet::window;
        TablePreparedCsv(wording: Wording, by: Option<ReadBy>) -> Option<String> = sheet::prepared_csv;

        TablePlot(across: usize, up: usize) -> Option<TablePlot> = plot::scatter;
        TableRegions(across: usize, up: usize, model: Model, request: MapRequest)
            -> Option<Pixels> = plot::regions;
        /// A tile for each neuron: a column for the inputs, then one for each layer.
        TableNeurons(across: usize, up: usize, tile: MapRequest) -> Option<Pixels> = plot::neurons;
        /// The heights of a model's answer, from the left edge to the right.
        TableCurve(across: usize, up: usize, model: Model) -> Option<Floats> = plot::curve;
        /// Where the query is, then where each of these examples is: across and up.
        TablePlaces(across: usize, up: usize, examples: Vec<u32>) -> Option<Floats> = plot::places;

        TableQuery() -> Option<TableQuery> = answers::query;
        /// What the models on display say of that row.
        TableAnswers() -> Option<Vec<TableAnswer>> = answers::to_query;
        TableErrors(request: ErrorsRequest) -> Option<TableErrors> = answers::errors;
        /// The share of the rows that the models on display have answered.
        TableAnswered() -> f64 = Playground::answered_share;
        /// The answers of the models on display, once `tableAnswered` is 1.
        TablePredictionsCsv(wording: Wording) -> Option<String> = answers::predictions_csv;
    }
}

impl Playground {
    pub fn ready_table(&self) -> Option<&ReadyTable> {
        self.board().get::<TableBoard>()?.ready().ok()
    }
}

fn written(wording: &Wording, write: &dyn Fn(Download) -> String) -> String {
    let csv = CsvWriter::new(wording.decimal_comma);
    write(Download { csv, translate: &|name| wording.name(name).to_owned() })
}
