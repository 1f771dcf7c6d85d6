//! `neighbours()` for programs, and what the page shows of the neighbours.

use super::Playground;
use super::convert::{Floats, Pixels, give, take, take_settings};
use super::pacer::{MapRequest, Pacer};
use super::plane::{plane, shading};
use crate::boards::images::PadEdit;
use crate::boards::plane::PlaneMode;
use crate::map::{Extent, Grid, Palette, Picture, Shading, neighbour_regions};
use crate::models::neighbours::{
    Model, NearestAnswer, NeighbourSettings, NeighboursError, Slice, neighbours,
};
use crate::playground::{
    self, Command, DistanceHeadings, Error, NeighbourScores, PartResult, QueryReport,
    RankedWorking, Result,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The distances that a paced map may take before it gives way to a coarser one.
const MAP_EFFORT: usize = 40_000_000;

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

/// Always giving the commonest training answer, or the mean. Triples are for the three parts.
#[derive(Serialize, Tsify)]
pub struct Baseline {
    /// The class alone; else the value of each output.
    answer: Vec<f64>,
    results: PartResults,
    /// For a regression, by the network's own measure.
    #[tsify(type = "(number | undefined)[]")]
    errors: [Option<f64>; 3],
}

/// The plane through the examples that a map shows.
#[derive(Clone, PartialEq)]
pub(super) struct Cut {
    pub extent: Extent,
    /// The raw columns that vary across and up.
    pub columns: [Option<usize>; 2],
    /// A whole raw row, for the other columns.
    pub held: Vec<f64>,
    pub shading: Shading,
}

/// Everything that a map depends on, but for its haste.
type MapKey = (u32, NeighbourSettings, Cut, [usize; 2], bool);

/// The map does not change while a network trains beside it or the query moves, so it is kept.
#[derive(Default)]
pub(super) struct NeighbourMaps {
    /// Its own, since neighbours cost nothing like a network's products.
    pacer: Pacer,
    /// The order of magnitude of the examples that the pacer has learnt from.
    paced_for: u32,
    last: Option<(MapKey, bool, Picture)>,
}

impl Playground {
    pub(super) fn neighbour_map(&mut self, request: MapRequest, cut: Cut) -> Result<Pixels> {
        self.neighbour_maps.draw(
            &self.core,
            request,
            cut.clone(),
            &|model, grid, palette, effort| {
                let slice = Slice::new(model, cut.columns, &cut.held)?;
                Ok(neighbour_regions(&slice, grid, cut.shading, palette, effort))
            },
        )
    }
}

type DrawMap<'a> =
    &'a dyn Fn(&Model, &Grid, &Palette, usize) -> std::result::Result<Picture, NeighboursError>;

impl NeighbourMaps {
    /// `draw` gets the effort that it may spend, and must draw what `cut` describes.
    pub(super) fn draw(
        &mut self,
        core: &playground::Playground,
        request: MapRequest,
        cut: Cut,
        draw: DrawMap,
    ) -> Result<Pixels> {
        let settings = core.choices().neighbours;
        let MapRequest { width, height, dark, hurry } = request;
        let key = (core.data_revision(), settings, cut.clone(), [width, height], dark);
        let NeighbourMaps { pacer, paced_for, last } = self;
        if let (Some(hurry), Some((last_key, was_hurried, picture))) = (hurry, &*last)
            && *last_key == key
            && (hurry || !was_hurried)
        {
            return Ok(picture.clone().into());
        }
        let neighbours = core.neighbours()?;
        let magnitude = neighbours.model.count().ilog10();
        if std::mem::replace(paced_for, magnitude) != magnitude {
            *pacer = Pacer::default();
        }
        let (cost, effort) = (500 + 100 * settings.k, hurry.map_or(usize::MAX, |_| MAP_EFFORT));
        pacer.draw(request, cut.extent, cost as f64, |grid, palette| {
            let picture = draw(&neighbours.model, grid, palette, effort);
            let picture = picture.unwrap_or_else(|_| Picture::new(1, 1));
            *last = hurry.map(|hurry| (key, hurry, picture.clone()));
            picture
        })
    }
}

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
        self.core.network_answer()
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
        self.core.survey_neighbours()
    }

    /// The network on each part, measured as the neighbours are.
    #[wasm_bindgen(js_name = networkResults)]
    pub fn network_results(&self) -> Ts<PartResults> {
        give(&PartResults(self.core.network_results()))
    }

    /// Undefined without training examples.
    pub fn baseline(&self) -> Option<Ts<Baseline>> {
        Some(give(&Baseline {
            answer: self.core.baseline_answer()?,
            results: PartResults(self.core.baseline_results()),
            errors: self.core.baseline_errors(),
        }))
    }

    /// The neighbours' decision regions on the Plane board.
    #[wasm_bindgen(js_name = planeNeighbourRegions)]
    pub fn plane_neighbour_regions(
        &mut self,
        request: Ts<MapRequest>,
    ) -> Result<Option<Ts<Pixels>>> {
        let Some(board) = plane(&self.core) else { return Ok(None) };
        let inputs = board.mode().inputs();
        let cut = Cut {
            extent: board.extent(),
            columns: [Some(0), (inputs == 2).then_some(1)],
            held: vec![0.0; inputs],
            shading: shading(board, &self.core),
        };
        Ok(Some(give(&self.neighbour_map(take(&request)?, cut)?)))
    }

    /// The neighbours' answer at evenly spaced spots from the left edge to the right.
    #[wasm_bindgen(js_name = planeNeighbourCurve)]
    pub fn plane_neighbour_curve(&self) -> Result<Option<Ts<Floats>>> {
        const SPOTS: usize = 1201;
        let board = plane(&self.core).filter(|board| board.mode() == PlaneMode::Curve);
        let Some(Extent { x_min, x_max, .. }) = board.map(|board| board.extent()) else {
            return Ok(None);
        };
        let spot = |spot| x_min + (x_max - x_min) * spot as f64 / (SPOTS - 1) as f64;
        let (xs, mut answers): (Vec<f64>, _) = ((0..SPOTS).map(spot).collect(), vec![0.0; SPOTS]);
        let neighbours = self.core.neighbours()?;
        let slice = Slice::new(&neighbours.model, [Some(0), None], &[0.0])?;
        slice.answer(&xs, &[0.0], usize::MAX, &mut |spots, _, outputs| {
            answers[spots].fill(outputs[0])
        });
        Ok(Some(give(&Floats(answers))))
    }
}
