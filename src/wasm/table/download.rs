//! The files that the Table board gives.

use super::super::Playground;
use super::super::convert::take;
use super::ReadBy;
use crate::boards::table::answers::RowPrediction;
use crate::boards::table::download::{Download, Predictor};
use crate::document::Model;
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
        let neighbours =
            (self.core.choices().model != Model::Network).then(|| self.core.neighbours());
        let Some(Ok(neighbours)) = neighbours else { return 1.0 };
        neighbours.survey().answered().len() as f64 / self.core.data().len() as f64
    }

    /// The answers of the models on display, once `tableAnswered` is 1.
    #[wasm_bindgen(js_name = tablePredictionsCsv)]
    pub fn table_predictions_csv(&self, wording: Ts<Wording>) -> Result<Option<String>> {
        let (Some(ready), data) = (self.core.ready_table(), self.core.data()) else {
            return Ok(None);
        };
        let network = |_, raw: &[f64]| {
            Some(RowPrediction::new(
                data,
                &self.core.network_outputs(raw),
                self.core.network_threshold(),
            ))
        };
        let neighbours = |row, raw: &[f64]| {
            let neighbours = self.core.neighbours().ok()?;
            let survey = neighbours.survey();
            let outputs = match ready.prepared.example_of(row).filter(|_| survey.is_finished()) {
                Some(example) => survey.outputs().row(example).to_vec(),
                None => neighbours.model.outputs(raw).ok()?,
            };
            Some(RowPrediction::new(data, &outputs, 0.5))
        };
        let both: [Predictor; 2] = [("network", &network), ("neighbours", &neighbours)];
        let models = match self.core.choices().model {
            Model::Network => &both[..1],
            Model::Neighbours => &both[1..],
            Model::Both => &both,
        };
        written(&wording, &|out| ready.predictions_csv(data, models, out))
    }
}
