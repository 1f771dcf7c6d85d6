//! How well any model answers.

use super::views;
use crate::data::Part;
use crate::metrics::{Answers, CellExamples, Confusion, Roc};
use crate::models::Model;
use crate::playground::{Baseline, ModelResults, Playground, Result, Unlike, Why, WhyRequest};
use serde::Deserialize;
use tsify::Tsify;

views! {
    ResultsView {
        Confusion(judged: Judged) -> Option<Confusion> = confusion;
        /// The positive class is the second, unless it is given.
        Roc(judged: Judged, positive: Option<usize>) -> Option<Roc> = roc;
        CellExamples(judged: Judged, truth: usize, predicted: usize) -> CellExamples = cell_examples;
        /// Nothing without training examples.
        Baseline() -> Option<Baseline> = Playground::baseline;
        /// A slow model starts from a sample of a large table, which `survey` extends.
        Results(model: Model) -> ModelResults = Playground::results;
        /// Has it answer some more examples, and says whether any are left.
        Survey(model: Model) -> bool = Playground::survey;
        /// The class alone; else the value of each output.
        QueryAnswer(model: Model) -> Option<Vec<f64>> = Playground::query_answer;
        /// Which inputs speak for an answer, and which against.
        Why(request: WhyRequest) -> Why = Playground::why;
        /// How an example, or else the query, is unlike all that trains.
        Unlike(example: Option<usize>) -> Option<Unlike> = Playground::unlike;
    }
}

/// Whose answers, on which examples.
#[derive(Deserialize, Tsify)]
pub struct Judged {
    part: Part,
    model: Model,
}

impl Judged {
    fn answers(self, playground: &Playground) -> Result<Answers<'_>> {
        playground.answers(self.model, self.part)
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
