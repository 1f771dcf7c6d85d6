//! The files that the Table board gives.

use super::super::Playground;
use super::super::convert::take;
use super::ReadBy;
use crate::boards::table::download::Download;
use crate::export::Wording;
use crate::playground::Result;
use crate::table::CsvWriter;
use tsify::Ts;
use wasm_bindgen::prelude::*;

fn written(wording: &Ts<Wording>, write: &dyn Fn(Download) -> String) -> Result<Option<String>> {
    let wording = take(wording)?;
    let csv = CsvWriter::new(wording.decimal_comma);
    Ok(Some(write(Download { csv, translate: &|name| wording.name(name).to_owned() })))
}

#[wasm_bindgen]
impl Playground {
    #[wasm_bindgen(js_name = tablePreparedCsv)]
    pub fn table_prepared_csv(
        &self,
        wording: Ts<Wording>,
        by: Option<Ts<ReadBy>>,
    ) -> Result<Option<String>> {
        let (Some(ready), data) = (self.core.ready_table(), self.core.data()) else {
            return Ok(None);
        };
        let units = self.units(by)?;
        written(&wording, &|out| ready.prepared_csv(data, units.as_deref(), out))
    }

    /// The share of the rows that the models on display have answered.
    #[wasm_bindgen(js_name = tableAnswered)]
    pub fn table_answered(&self) -> f64 {
        self.core.answered_share()
    }

    /// The answers of the models on display, once `tableAnswered` is 1.
    #[wasm_bindgen(js_name = tablePredictionsCsv)]
    pub fn table_predictions_csv(&self, wording: Ts<Wording>) -> Result<Option<String>> {
        let (Some(ready), data) = (self.core.ready_table(), self.core.data()) else {
            return Ok(None);
        };
        let models = self.core.shown_predictors();
        written(&wording, &|out| ready.predictions_csv(data, &models, out))
    }
}
