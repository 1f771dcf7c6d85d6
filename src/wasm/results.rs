//! The confusion matrix, and the comparison of many starts.

use super::Playground;
use super::convert::{Pixels, give, take};
use super::pacer::now;
use super::plane::regions;
use crate::data::Part;
use crate::map::MapRequest;
use crate::metrics::{Answers, CellExamples, Confusion, Roc};
use crate::models::Model;
use crate::playground::{self, Error, Result, StartsReport};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Milliseconds of training between two reports on the starts.
const STARTS_SLICE: f64 = 40.0;

/// Whose answers, on which examples.
#[derive(Deserialize, Tsify)]
pub struct Judged {
    part: Part,
    /// The network unless this is set.
    #[serde(default)]
    neighbours: bool,
}

pub(super) fn model(neighbours: bool) -> Model {
    if neighbours { Model::Neighbours } else { Model::Network }
}

impl Playground {
    fn answers(&self, judged: &Ts<Judged>) -> Result<Answers<'_>> {
        let Judged { part, neighbours } = take(judged)?;
        self.core.answers(model(neighbours), part)
    }
}

fn start(starts: &Option<playground::Starts>, index: usize) -> Result<&playground::Playground> {
    let start = starts.as_ref().and_then(|starts| starts.runs().get(index));
    start.ok_or_else(|| Error::bad_argument("there is no such start"))
}

#[wasm_bindgen]
impl Playground {
    pub fn confusion(&self, judged: Ts<Judged>) -> Result<Option<Ts<Confusion>>> {
        Ok(Confusion::of(&self.answers(&judged)?).as_ref().map(give))
    }

    /// The positive class is the second, unless it is given.
    pub fn roc(&self, judged: Ts<Judged>, positive: Option<usize>) -> Result<Option<Ts<Roc>>> {
        Ok(Roc::of(&self.answers(&judged)?, positive.unwrap_or(1)).as_ref().map(give))
    }

    #[wasm_bindgen(js_name = cellExamples)]
    pub fn cell_examples(
        &self,
        judged: Ts<Judged>,
        truth: usize,
        predicted: usize,
    ) -> Result<Ts<CellExamples>> {
        Ok(give(&self.answers(&judged)?.cell(truth, predicted)))
    }

    /// An example's values as they were given.
    #[wasm_bindgen(js_name = rawRow)]
    pub fn raw_row(&self, row: usize) -> Option<Vec<f64>> {
        let data = self.core.data();
        (row < data.len()).then(|| data.raw_inputs.row(row).to_vec())
    }

    #[wasm_bindgen(js_name = usualEpochs)]
    pub fn usual_epochs(&self) -> u32 {
        self.core.usual_epochs()
    }

    /// Sets up 20 starts of `epochs` epochs. With no number, forgets the last ones.
    /// If `patient`, they are given longer for as long as that may still help one of them.
    #[wasm_bindgen(js_name = beginStarts)]
    pub fn begin_starts(&mut self, epochs: Option<u32>, patient: Option<bool>) -> Result<()> {
        self.starts = None;
        let most =
            |epochs| if patient == Some(true) { self.core.most_epochs(epochs) } else { epochs };
        self.starts = epochs.map(|epochs| self.core.starts(epochs, most(epochs))).transpose()?;
        Ok(())
    }

    /// Trains the starts a little more.
    #[wasm_bindgen(js_name = continueStarts)]
    pub fn continue_starts(&mut self) -> Option<Ts<StartsReport>> {
        let starts = self.starts.as_mut()?;
        starts.advance(&now, STARTS_SLICE);
        Some(give(&starts.report()))
    }

    /// The decision regions of one start, on the plane.
    #[wasm_bindgen(js_name = startRegions)]
    pub fn start_regions(
        &mut self,
        index: usize,
        request: Ts<MapRequest>,
    ) -> Result<Option<Ts<Pixels>>> {
        regions(start(&self.starts, index)?, Model::Network, take(&request)?)
    }

    #[wasm_bindgen(js_name = adoptStart)]
    pub fn adopt_start(&mut self, index: usize) -> Result<()> {
        self.core.adopt(start(&self.starts, index)?)
    }
}
