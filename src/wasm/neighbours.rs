//! `neighbours()` for programs, and what the page shows of the neighbours.

use super::Playground;
use super::convert::{Floats, Pixels, give, take, take_settings};
use super::plane::{curve, regions};
use crate::boards::images::PadEdit;
use crate::map::MapRequest;
use crate::metrics::PartResult;
use crate::models::Model;
use crate::models::neighbours::{NearestAnswer, NeighbourSettings, NeighboursError, neighbours};
use crate::playground::{
    Baseline, Command, DistanceHeadings, Error, NeighbourScores, QueryReport, RankedWorking, Result,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the neighbours make of the query, or why they cannot answer.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QueryOutcome {
    Report(Box<QueryReport>),
    Refusal(NeighboursError),
}

#[derive(Serialize, Tsify)]
#[tsify(type = "(PartResult | undefined)[]")]
pub struct PartResults([Option<PartResult>; 3]);

#[wasm_bindgen]
impl Playground {
    /// The `k` training rows nearest to `query`, and the class that they vote for.
    /// Unless given, `k` is 3, the metric is Euclidean, and nothing is weighted or scaled.
    pub fn neighbours(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ArrayLike<number>")] query: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "NeighbourSettings")] settings: JsValue,
    ) -> Result<Ts<NearestAnswer>> {
        let query: Vec<f64> = serde_wasm_bindgen::from_value(query)
            .map_err(|_| Error::bad_argument("the query must be an array of numbers"))?;
        let settings = if settings.is_undefined() {
            NeighbourSettings::default()
        } else {
            take_settings(&settings)?
        };
        Ok(give(&neighbours(self.core.data(), &query, settings)?))
    }

    /// The query's voters and `beyond` more rows, nearest first.
    #[wasm_bindgen(js_name = queryReport)]
    pub fn query_report(&self, beyond: usize) -> Ts<QueryOutcome> {
        give(&match self.core.query_report(beyond) {
            Ok(report) => QueryOutcome::Report(Box::new(report)),
            Err(refusal) => QueryOutcome::Refusal(refusal),
        })
    }

    #[wasm_bindgen(js_name = distanceWorking)]
    pub fn distance_working(&self, rank: usize) -> Result<Ts<RankedWorking>> {
        Ok(give(&self.core.distance_working(rank)?))
    }

    #[wasm_bindgen(js_name = rankOf)]
    pub fn rank_of(&self, row: u32) -> Result<Option<usize>> {
        Ok(self.core.rank_of(row)?)
    }

    /// The network's answer to the neighbours' query.
    #[wasm_bindgen(js_name = networkAnswer)]
    pub fn network_answer(&self) -> Option<Vec<f64>> {
        self.core.query_answer(Model::Network)
    }

    /// End to end: the query, then each of the nearest pictures and its difference from the query.
    #[wasm_bindgen(js_name = nearestPictures)]
    pub fn nearest_pictures(&self, count: usize) -> Result<Ts<Floats>> {
        Ok(give(&self.core.nearest_inputs(count)?.iter().map(|&value| value as f32).collect()))
    }

    #[wasm_bindgen(js_name = distanceTable)]
    pub fn distance_table(&self, headings: Ts<DistanceHeadings>) -> Result<String> {
        Ok(self.core.distance_table(&take(&headings)?)?)
    }

    /// Makes the next held-out example the query.
    #[wasm_bindgen(js_name = queryHeldOut)]
    pub fn query_held_out(&mut self) -> Result<()> {
        let Some(row) = self.core.next_held_out().map(|row| row as usize) else { return Ok(()) };
        if let Some(ready) = self.core.ready_table() {
            let cells = ready.table.cells(ready.prepared.rows[row] as usize);
            return self.core.ask_row(&cells);
        }
        let command = match self.core.images() {
            Some(_) => Command::Pad(PadEdit::Take(row)),
            None => Command::Query(Some(self.core.data().raw_inputs.row(row).to_vec())),
        };
        self.core.apply(command, None)
    }

    #[wasm_bindgen(js_name = holdNothingOut)]
    pub fn hold_nothing_out(&mut self) -> Result<()> {
        self.core.hold_nothing_out()
    }

    /// On a large table these start from a sample, which `surveyNeighbours` extends.
    #[wasm_bindgen(js_name = neighbourScores)]
    pub fn neighbour_scores(&self) -> Result<Ts<NeighbourScores>> {
        Ok(give(&self.core.neighbour_scores()?))
    }

    /// Scores some more examples, and returns whether any are left.
    #[wasm_bindgen(js_name = surveyNeighbours)]
    pub fn survey_neighbours(&mut self) -> bool {
        self.core.survey(Model::Neighbours)
    }

    /// The network on each part, measured as the neighbours are.
    #[wasm_bindgen(js_name = networkResults)]
    pub fn network_results(&self) -> Result<Ts<PartResults>> {
        Ok(give(&PartResults(self.core.results(Model::Network)?.parts)))
    }

    /// Undefined without training examples.
    pub fn baseline(&self) -> Option<Ts<Baseline>> {
        self.core.baseline().as_ref().map(give)
    }

    /// The neighbours' decision regions on the Plane board.
    #[wasm_bindgen(js_name = planeNeighbourRegions)]
    pub fn plane_neighbour_regions(
        &mut self,
        request: Ts<MapRequest>,
    ) -> Result<Option<Ts<Pixels>>> {
        regions(&self.core, Model::Neighbours, take(&request)?)
    }

    /// The neighbours' answer at evenly spaced spots from the left edge to the right.
    #[wasm_bindgen(js_name = planeNeighbourCurve)]
    pub fn plane_neighbour_curve(&self) -> Result<Option<Ts<Floats>>> {
        curve(&self.core, Model::Neighbours)
    }
}
