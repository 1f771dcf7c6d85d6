//! How well any model answers.

use super::views;
use crate::data::Part;
use crate::metrics::{Answers, CellExamples, Confusion, PartResult, Roc};
use crate::models::Model;
use crate::playground::{Baseline, Playground, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

views! {
    ResultsView {
        Confusion(judged: Judged) -> Option<Confusion> = confusion;
        /// The positive class is the second, unless it is given.
        Roc(judged: Judged, positive: Option<usize>) -> Option<Roc> = roc;
        CellExamples(judged: Judged, truth: usize, predicted: usize) -> CellExamples = cell_examples;
        /// Nothing without training examples.
        Baseline() -> Option<Baseline> = Playground::baseline;
        /// The network on each part, measured as the neighbours are.
        NetworkResults() -> PartResults = network_results;
        /// The network's answer to the neighbours' query.
        NetworkAnswer() -> Option<Vec<f64>> = |playground| Playground::query_answer(playground, Model::Network);
    }
}

/// Whose answers, on which examples.
#[derive(Deserialize, Tsify)]
pub struct Judged {
    part: Part,
    /// The network unless this is set.
    #[serde(default)]
    neighbours: bool,
}

pub fn model(neighbours: bool) -> Model {
    if neighbours { Model::Neighbours } else { Model::Network }
}

#[derive(Serialize, Tsify)]
#[tsify(type = "(PartResult | undefined)[]")]
pub struct PartResults([Option<PartResult>; 3]);

impl Judged {
    fn answers(self, playground: &Playground) -> Result<Answers<'_>> {
        playground.answers(model(self.neighbours), self.part)
    }
}

fn confusion(playground: &Playground, judged: Judged) -> Result<Option<Confusion>> {
    Ok(Confusion::of(&judged.answers(playground)?))
}

fn roc(playground: &Playground, judged: Judged, positive: Option<usize>) -> Result<Option<Roc>> {
    Ok(Roc::of(&judged.answers(playground)?, positive.unwrap_or(1)))
}

fn cell_examples(
    playground: &Playground,
    judged: Judged,
    truth: usize,
    predicted: usize,
) -> Result<CellExamples> {
    Ok(judged.answers(playground)?.cell(truth, predicted))
}

fn network_results(playground: &Playground) -> Result<PartResults> {
    Ok(PartResults(playground.results(Model::Network)?.parts))
}
