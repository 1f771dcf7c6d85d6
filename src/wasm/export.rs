//! Links, files and worksheets.

use super::Playground;
use super::convert::{give, take};
use crate::document::Activity;
use crate::export::{self, NeighboursSheet, NetworkSheet, SheetSeries, Wording};
use crate::playground::Result;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    Numpy,
    Keras,
    Onnx,
    Examples,
    History,
}

#[derive(Serialize, Tsify)]
pub struct NetworkSheets(Vec<NetworkSheet>);

#[derive(Serialize, Tsify)]
pub struct NeighboursSheets(Vec<NeighboursSheet>);

#[wasm_bindgen]
impl Playground {
    /// The bytes of a file: a Python script or a CSV table in UTF-8, or an ONNX model.
    #[wasm_bindgen(js_name = exportFile, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn export_file(
        &mut self,
        format: Ts<ExportFormat>,
        wording: Option<Ts<Wording>>,
    ) -> Result<Vec<u8>> {
        let wording = wording.as_ref().map(take).transpose()?.unwrap_or_default();
        Ok(match take(&format)? {
            ExportFormat::Numpy => self.core.numpy_script(wording)?.into(),
            ExportFormat::Keras => self.core.trained(wording).keras().into(),
            ExportFormat::Onnx => self.core.trained(wording).onnx(),
            ExportFormat::Examples => self.core.examples_csv(wording)?.into(),
            ExportFormat::History => {
                export::history_csv(&self.core.curve_so_far(), &wording).into()
            }
        })
    }

    /// Like `save`, for the open board alone, in the frame of this activity or of none.
    #[wasm_bindgen(js_name = sharedDocument)]
    pub fn shared_document(&self, curves: bool, activity: Option<Ts<Activity>>) -> Result<String> {
        let activity = activity.as_ref().map(take).transpose()?;
        Ok(self.core.shared(activity, curves)?.to_json())
    }

    /// `sharedDocument`, packed to follow `#work=` in the page's address.
    pub fn link(&self, curves: bool, activity: Option<Ts<Activity>>) -> Result<String> {
        Ok(export::pack_link(&self.shared_document(curves, activity)?)?)
    }

    /// The document packed by `link`. This changes nothing: `load` or the `open` command reads it.
    #[wasm_bindgen(js_name = linkedDocument)]
    pub fn linked_document(&self, link: &str) -> Result<String> {
        Ok(export::unpack_link(link)?)
    }

    #[wasm_bindgen(js_name = networkSheets)]
    pub fn network_sheets(&self, series: Ts<SheetSeries>) -> Result<Ts<NetworkSheets>> {
        let sheets = NetworkSheet::series(self.core.trainer(), self.core.data(), take(&series)?)?;
        Ok(give(&NetworkSheets(sheets)))
    }

    #[wasm_bindgen(js_name = neighboursSheets)]
    pub fn neighbours_sheets(&self, series: Ts<SheetSeries>) -> Result<Ts<NeighboursSheets>> {
        Ok(give(&NeighboursSheets(self.core.neighbours_sheets(take(&series)?)?)))
    }
}
