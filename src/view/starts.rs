//! How the many starts are doing.

use super::{Floats, now};
use crate::data::Part;
use crate::metrics::{CurvePoint, RunOutcome, Score};
use crate::playground::{Halt, Playground};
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
    halt: Option<Halt>,
    outcome: RunOutcome,
    /// An epoch, then the error there, and so on.
    curve: Floats,
}

pub fn advance(playground: &mut Playground) -> Option<StartsReport> {
    let all = playground.continue_starts(&now)?;
    let judged_on = all.judged_on();
    let report = |run: &Playground| {
        let curve = run.curve_so_far();
        let spot = |at: &CurvePoint| Some([at.epoch, at.errors[judged_on as usize]?]);
        StartReport {
            seed: run.trainer().seed,
            score: all.score(run),
            halt: run.status().halt,
            outcome: all.outcome(run),
            curve: curve.points().iter().filter_map(spot).flatten().collect(),
        }
    };
    let (progress, starts) = (all.progress(), all.runs().iter().map(report).collect());
    Some(StartsReport { progress, epochs: all.epochs(), judged_on, best: all.best(), starts })
}
