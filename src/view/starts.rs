//! How the many starts are doing.

use super::{Floats, now};
use crate::data::Part;
use crate::metrics::{CurvePoint, RunOutcome, Score};
use crate::playground::{Playground, Start};
use serde::Serialize;
use tsify::Tsify;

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
    outcome: RunOutcome,
    /// An epoch, then the error there, and so on.
    curve: Floats,
}

pub fn advance(playground: &mut Playground, longest: Option<u32>) -> Option<StartsReport> {
    let share = playground.continue_starts(&now, longest.unwrap_or(0))?;
    let judged_on = share.judged_on();
    let report = |start: &Start| {
        let curve = start.curve_so_far();
        let spot = |at: &CurvePoint| Some([at.epoch, at.errors[judged_on as usize]?]);
        StartReport {
            seed: start.run.trainer().seed,
            score: start.score(),
            outcome: start.outcome(judged_on),
            curve: curve.points().iter().filter_map(spot).flatten().collect(),
        }
    };
    let (progress, starts) = (share.progress(), share.all().iter().map(report).collect());
    Some(StartsReport { progress, epochs: share.epochs(), judged_on, best: share.best(), starts })
}
