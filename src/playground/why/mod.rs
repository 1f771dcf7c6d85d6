//! Why a model gives its answer, and whether it has seen anything like the input.

mod input;
#[cfg(test)]
mod tests;
mod unlike;

pub use unlike::Unlike;

use super::Playground;
use crate::data::{Dataset, Part, Scale, Task};
use crate::explain::{Familiar, Game, Shapley, squares};
use crate::math::Matrix;
use crate::models::network::Network;
use crate::models::{Model, Predictor};
use input::{FieldValue, Input};
use serde::{Deserialize, Serialize};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use tsify::Tsify;

/// Multiplications for a whole explanation: a second or two.
const EFFORT: usize = 4_000_000_000;
/// For one slice of it: some 30 ms.
const SLICE: usize = 100_000_000;
/// For one order of the parts, which cannot be cut.
const MOST_FOR_AN_ORDER: usize = 1_500_000_000;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct WhyRequest {
    pub model: Model,
    /// A row of the examples. Without one, the query is explained.
    #[tsify(optional)]
    pub example: Option<usize>,
    /// Without one, all the work is done at once.
    #[tsify(optional)]
    pub pace: Option<WhyPace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum WhyPace {
    /// Each request does a little more.
    Slice,
    /// The same, keeping to the weights of the first slice until there is something to show.
    Playing,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Unexplained {
    NoInput,
    NoExamples,
    /// The model cannot be fitted, or its numbers overflow.
    NoAnswer,
    TooSlow,
    /// More slices are needed.
    Working,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    Explained(Explanation),
    Unexplained(Unexplained),
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Explanation {
    /// The class alone; else the value of each output.
    pub answer: Vec<f64>,
    /// Laid out like `answer`.
    pub reasons: Vec<Reasons>,
    pub parts: ExplainedParts,
    pub exact: bool,
    /// Whether more slices would change nothing.
    pub finished: bool,
}

/// In the target's own units, or else as the model's confidence in its answer, from 0 to 1.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Reasons {
    /// The mean over the training examples.
    pub usual: f64,
    /// For this input: `usual` and all the effects.
    pub here: f64,
    /// One for each part.
    pub effects: Vec<f64>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ExplainedParts {
    Fields(Vec<FieldValue>),
    /// Squares of `side` pixels, row by row.
    Picture {
        pixels: Vec<f32>,
        side: usize,
    },
}

/// Kept for as long as the examples stay the same.
#[derive(Default)]
pub(super) struct Inquiries {
    familiar: Rc<OnceCell<Option<Familiar>>>,
    latest: RefCell<Option<Inquiry>>,
}

/// An explanation under way.
struct Inquiry {
    /// The model, the count of edits, and the input.
    about: (Model, u32, Vec<f64>),
    /// As it was at the first slice, if it is the model.
    network: Option<Network>,
    outputs: Vec<f32>,
    answer: Vec<f64>,
    shapley: Shapley,
}

impl Playground {
    pub fn why(&self, request: WhyRequest) -> Why {
        self.explanation(request).map_or_else(Why::Unexplained, Why::Explained)
    }

    fn explanation(&self, request: WhyRequest) -> Result<Explanation, Unexplained> {
        use Unexplained::*;
        // An image that trains alone could only be compared with itself.
        let data = &*self.gallery();
        let unasked = if data.is_empty() { NoExamples } else { NoInput };
        let input = self.input(request.example).ok_or(unasked)?;
        let (parts, positions) = self.parts_of(&input, data);
        let model = self.predictor(request.model);
        let cost = model.as_ref().map_or(1, |model| model.cost().max(1));
        data.parts.rows(Part::Train).first().ok_or(NoExamples)?;
        let model = model.map_err(|_| NoAnswer)?;
        if positions.len() > MOST_FOR_AN_ORDER / cost {
            return Err(TooSlow);
        }

        let about = (request.model, self.edit_revision, input.raw.clone());
        let is_current = |kept: &Inquiry| kept.network.iter().all(|then| then == self.network());
        let goes_on = |kept: &Inquiry| {
            let may_lag = request.pace == Some(WhyPace::Playing);
            kept.about == about && (is_current(kept) || may_lag && !kept.shapley.is_worth_showing())
        };
        let mut inquiry = match self.inquiries.latest.take().filter(goes_on) {
            Some(kept) => kept,
            None => Inquiry {
                about,
                network: (request.model == Model::Network).then(|| self.network().clone()),
                outputs: model.outputs(&input.raw).ok_or(NoAnswer)?,
                answer: model.answer(data, &input.raw).ok_or(NoAnswer)?,
                shapley: Shapley::new(data, positions.len(), EFFORT / cost).ok_or(NoExamples)?,
            },
        };
        let outputs_of = |rows: &[f64]| match &inquiry.network {
            Some(network) => self.outputs_together(network, rows, input.raw.len()),
            None => outputs_one_by_one(&*model, rows, input.raw.len()),
        };
        let game = Game { model: &outputs_of, data, input: &input.raw, parts: &positions };
        let slice = request.pace.map_or(usize::MAX, |_| SLICE / cost);
        inquiry.shapley.advance(&game, slice).ok_or(NoAnswer)?;

        let explanation = inquiry.shapley.is_worth_showing().then(|| Explanation {
            answer: inquiry.answer.clone(),
            reasons: inquiry.reasons(data),
            parts,
            exact: inquiry.shapley.is_exact(),
            finished: inquiry.shapley.is_finished() && is_current(&inquiry),
        });
        self.inquiries.latest.replace(Some(inquiry));
        let explanation = explanation.ok_or(Working)?;
        explanation.reasons.iter().all(Reasons::is_finite).then_some(explanation).ok_or(NoAnswer)
    }

    /// With the positions of each in the input.
    fn parts_of(&self, input: &Input, data: &Dataset) -> (ExplainedParts, Vec<Vec<usize>>) {
        if let Some((side, positions)) = data.picture.map(squares) {
            let pixels = input.raw.iter().map(|&pixel| pixel as f32).collect();
            return (ExplainedParts::Picture { pixels, side }, positions);
        }
        let positions = self.fields().into_iter().map(|field| field.positions);
        (ExplainedParts::Fields(self.named(&input.values)), positions.collect())
    }

    fn outputs_together(&self, network: &Network, rows: &[f64], width: usize) -> Option<Matrix> {
        let mut inputs = Matrix::zeros(rows.len() / width, network.inputs());
        for (row, raw) in inputs.rows_mut().zip(rows.chunks(width)) {
            row.copy_from_slice(self.board().source().network_inputs(raw).get(..row.len())?);
        }
        Some(network.predict(&inputs))
    }
}

fn outputs_one_by_one(model: &dyn Predictor, rows: &[f64], width: usize) -> Option<Matrix> {
    let rows: Vec<_> = rows.chunks(width).map(|row| model.outputs(row)).collect::<Option<_>>()?;
    Some(Matrix::from_fn(rows.len(), rows.first()?.len(), |row, output| rows[row][output]))
}

impl Inquiry {
    fn reasons(&self, data: &Dataset) -> Vec<Reasons> {
        let of = |output: usize, scale: Scale| Reasons {
            usual: scale.undo(self.shapley.usual(output)),
            here: scale.undo(self.outputs[output].into()),
            effects: self.shapley.effects(output).iter().map(|each| each * scale.factor).collect(),
        };
        // What lowers an output speaks for the answer 0.
        let flipped = Scale { offset: 1.0, factor: -1.0 };
        let of_bit = |at: usize| of(at, if self.answer[at] == 0.0 { flipped } else { Scale::NONE });
        let each = 0..self.outputs.len();
        match data.task {
            Task::Classes if each.len() > 1 => vec![of(self.answer[0] as usize, Scale::NONE)],
            Task::Classes | Task::Bits => each.map(of_bit).collect(),
            Task::Values => each.map(|at| of(at, data.target_scales[at])).collect(),
        }
    }
}

impl Reasons {
    fn is_finite(&self) -> bool {
        self.effects.iter().chain([&self.usual, &self.here]).all(|value| value.is_finite())
    }
}
