//! What only the neighbours' results have: the score of each `k`, and whether voting pays at all.

use super::Playground;
use crate::metrics::PartResult;
use crate::models::Model;
use crate::models::neighbours::KCurve;
use crate::playground::{ModelResults, Result};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NeighbourScores {
    /// As in `ModelResults`.
    #[tsify(type = "(PartResult | undefined)[]")]
    pub parts: [Option<PartResult>; 3],
    pub progress: f64,
    pub curve: KCurve,
    /// Even on the training examples, a constant answer would be right as often.
    pub outvoted: bool,
}

impl Playground {
    pub fn neighbour_scores(&self) -> Result<NeighbourScores> {
        let ModelResults { parts, progress } = self.results(Model::Neighbours)?;
        let neighbours = self.neighbours()?;
        let is_outvoted = |(own, constant): (PartResult, PartResult)| {
            own.correct.is_some_and(|correct| correct < own.count)
                && own.correct <= constant.correct
        };
        let constant = *neighbours.baseline.get_or_init(|| self.baseline()?.results[0]);
        let outvoted = progress == 1.0 && parts[0].zip(constant).is_some_and(is_outvoted);
        let curve = neighbours.survey().curve(&neighbours.model);
        Ok(NeighbourScores { parts, progress, curve, outvoted })
    }
}
