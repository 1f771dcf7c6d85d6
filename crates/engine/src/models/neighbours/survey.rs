//! Answers for every example, and the score of each `k`, worked out a slice at a time.

use super::ranking::Shortlist;
use super::vote::{Vote, weight};
use super::{NearestNeighbours, Neighbour};
use crate::data::{Dataset, Part, Task};
use crate::math::{Matrix, Purpose, Random};
use serde::Serialize;
use tsify::Tsify;

/// The curve reaches the next multiple of this, so that choosing a `k` on it leaves it unchanged.
const CURVE_STEP: usize = 25;

/// How good each `k` is. Test rows play no part, so they can still judge the choice.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KCurve {
    /// On the validation rows; else each training row is judged by all the others.
    pub validation: bool,
    /// The rows judged so far.
    pub rows: usize,
    /// From k = 1: the share of right answers, or for values the mean absolute error.
    pub scores: Vec<f64>,
    /// The smallest `k` with the best score.
    pub best: Option<usize>,
}

pub struct Survey {
    /// Shuffled, so that the rows done so far are a fair sample.
    order: Vec<u32>,
    done: usize,
    outputs: Matrix,
    curve_part: Part,
    curve_rows: usize,
    curve_sums: Vec<f64>,
}

impl Survey {
    /// `model` was fitted on `dataset`; `advance` must be given the same two.
    pub fn new(model: &NearestNeighbours, dataset: &Dataset) -> Self {
        let mut order: Vec<u32> = (0..dataset.len() as u32).collect();
        Random::new(0, Purpose::Order, 0).shuffle(&mut order);
        let leave_one_out = dataset.parts.rows(Part::Validation).is_empty();
        let largest_k = model.settings.k.next_multiple_of(CURVE_STEP);
        let left_out = if leave_one_out { 1 + dataset.parts.copies() } else { 0 };
        Self {
            order,
            done: 0,
            outputs: Matrix::zeros(dataset.len(), model.answers.scales.len()),
            curve_part: if leave_one_out { Part::Train } else { Part::Validation },
            curve_rows: 0,
            curve_sums: vec![0.0; largest_k.min(model.count() - left_out)],
        }
    }

    /// Answers rows until all are done or about `effort` values have been compared.
    pub fn advance(&mut self, model: &NearestNeighbours, dataset: &Dataset, effort: usize) {
        // Choosing among distances costs about as much as this many more columns.
        let each_row =
            model.count().saturating_mul(model.units().len() + 4) + 400 * self.curve_sums.len();
        let end = self.done.saturating_add((effort / each_row).max(1)).min(self.order.len());
        let (mut shortlist, mut vote) = (Shortlist::default(), Vote::new(&model.answers));
        let (k, parts) = (model.settings.k, &dataset.parts);
        for place in self.done..end {
            let row = self.order[place];
            let on_curve = parts.of(row as usize) == self.curve_part;
            let count =
                if on_curve { k.max(self.curve_sums.len() + 1 + parts.copies()) } else { k };
            let ranked = model.search(dataset.raw_inputs.row(row as usize), count, &mut shortlist);
            let voters = &ranked[..k.min(ranked.len())];
            vote.hold(voters, model.settings.weighted);
            vote.write_outputs(voters, self.outputs.row_mut(row as usize));
            if on_curve {
                // A copy of the row left out would give its answer away.
                ranked.retain(|neighbour| parts.original(neighbour.index) != parts.original(row));
                self.judge_each_k(model, row, ranked, &mut vote);
            }
        }
        self.done = end;
    }

    fn judge_each_k(
        &mut self,
        model: &NearestNeighbours,
        row: u32,
        ranked: &[Neighbour],
        vote: &mut Vote,
    ) {
        let answers = &model.answers;
        vote.clear();
        self.curve_rows += 1;
        for (sum, voter) in self.curve_sums.iter_mut().zip(ranked) {
            vote.add(
                voter.index,
                weight(model.settings.weighted, voter.distance, ranked[0].distance),
            );
            let error = || -> f64 {
                let targets = answers.targets(row).iter().enumerate();
                targets.map(|(output, target)| (vote.value(output, ranked) - target).abs()).sum()
            };
            *sum += match answers.task {
                Task::Classes => f64::from(vote.winner(ranked) == answers.class(row)),
                Task::Bits => f64::from(error() < 0.5),
                Task::Values => error() / answers.width as f64,
            };
        }
    }

    pub fn is_finished(&self) -> bool {
        self.done == self.order.len()
    }

    /// The rows answered so far, in no order.
    pub fn answered(&self) -> &[u32] {
        &self.order[..self.done]
    }

    /// For each answered row, outputs like a network's. A training row is its own first neighbour.
    pub fn outputs(&self) -> &Matrix {
        &self.outputs
    }

    pub fn curve(&self, model: &NearestNeighbours) -> KCurve {
        let sums = if self.curve_rows == 0 { &[] } else { &self.curve_sums[..] };
        let sign = if model.answers.task == Task::Values { -1.0 } else { 1.0 };
        let better = |best, at| if sign * sums[at] > sign * sums[best] { at } else { best };
        KCurve {
            validation: self.curve_part == Part::Validation,
            rows: self.curve_rows,
            scores: sums.iter().map(|sum| sum / self.curve_rows as f64).collect(),
            best: (0..sums.len()).reduce(better).map(|at| at + 1),
        }
    }
}
