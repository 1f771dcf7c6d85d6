//! What the page shows of the neighbours.

use super::{Floats, views};
use crate::models::neighbours::NeighboursError;
use crate::playground::{
    DistanceHeadings, NeighbourScores, Playground, QueryReport, RankedWorking, Result,
};
use serde::Serialize;
use tsify::Tsify;

views! {
    NeighboursView {
        /// The query's voters and `beyond` more rows, nearest first.
        QueryReport(beyond: usize) -> QueryOutcome = query_report;
        DistanceWorking(rank: usize) -> RankedWorking = Playground::distance_working;
        RankOf(row: u32) -> Option<usize> = Playground::rank_of;
        /// End to end: the query, then each of the nearest pictures and its difference from it.
        NearestPictures(count: usize) -> Floats = nearest_pictures;
        DistanceTable(headings: DistanceHeadings) -> String = distance_table;
        NeighbourScores() -> NeighbourScores = Playground::neighbour_scores;
    }
}

/// What the neighbours make of the query, or why they cannot answer.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QueryOutcome {
    Report(Box<QueryReport>),
    Refusal(NeighboursError),
}

fn query_report(playground: &Playground, beyond: usize) -> QueryOutcome {
    match playground.query_report(beyond) {
        Ok(report) => QueryOutcome::Report(Box::new(report)),
        Err(refusal) => QueryOutcome::Refusal(refusal),
    }
}

fn nearest_pictures(playground: &Playground, count: usize) -> Result<Floats> {
    Ok(playground.nearest_inputs(count)?[..].into())
}

fn distance_table(playground: &Playground, headings: DistanceHeadings) -> Result<String> {
    Ok(playground.distance_table(&headings)?)
}
