//! The confusion matrix, and the comparison of many starts.

use super::Playground;
use super::convert::{Floats, Pixels, give, take};
use super::pacer::{MapRequest, now};
use super::plane::regions;
use crate::data::Part;
use crate::metrics::{Answers, Confusion, Roc, RunOutcome, Score};
use crate::playground::{self, Error, Halt, Result};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MOST_LISTED: usize = 500;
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

/// The examples in one cell of the confusion matrix.
#[derive(Serialize, Tsify)]
pub struct CellExamples {
    count: usize,
    /// The first of them.
    rows: Vec<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StartsReport {
    progress: f64,
    /// What the starts are being trained to.
    epochs: u32,
    judged_on: Part,
    best: Option<usize>,
    starts: Vec<StartReport>,
}

#[derive(Serialize, Tsify)]
pub struct StartReport {
    seed: u32,
    score: Option<Score>,
    halt: Option<Halt>,
    outcome: RunOutcome,
    /// An epoch, then the error there, and so on.
    curve: Floats,
}

impl Playground {
    fn answers(&self, judged: &Ts<Judged>) -> Result<Answers<'_>> {
        let Judged { part, neighbours } = take(judged)?;
        Ok(self.core.answers(part, neighbours)?)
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
        let answers = self.answers(&judged)?;
        let in_cell = answers
            .verdicts()
            .zip(&answers.rows)
            .filter(|(verdict, _)| *verdict == [truth, predicted]);
        let mut rows: Vec<u32> = in_cell.map(|(_, &row)| row).collect();
        let count = rows.len();
        rows.sort_unstable();
        rows.truncate(MOST_LISTED);
        Ok(give(&CellExamples { count, rows }))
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
        let judged_on = starts.judged_on();
        let report = |run: &playground::Playground| {
            let curve = run.curve_so_far();
            let points = curve
                .points()
                .iter()
                .filter_map(|at| Some([at.epoch, at.errors[judged_on as usize]?]));
            StartReport {
                seed: run.trainer().seed,
                score: starts.score(run),
                halt: run.status().halt,
                outcome: starts.outcome(run),
                curve: points.flatten().collect(),
            }
        };
        Some(give(&StartsReport {
            progress: starts.progress(),
            epochs: starts.epochs(),
            judged_on,
            best: starts.best(),
            starts: starts.runs().iter().map(report).collect(),
        }))
    }

    /// The decision regions of one start, on the plane.
    #[wasm_bindgen(js_name = startRegions)]
    pub fn start_regions(
        &mut self,
        index: usize,
        request: Ts<MapRequest>,
    ) -> Result<Option<Ts<Pixels>>> {
        regions(start(&self.starts, index)?, &mut self.pacer, take(&request)?)
    }

    #[wasm_bindgen(js_name = adoptStart)]
    pub fn adopt_start(&mut self, index: usize) -> Result<()> {
        self.core.adopt(start(&self.starts, index)?)
    }
}
