//! Answers for every example, and the score of each `k`, worked out a slice at a time.

use super::lists::Lists;
use super::ranking::Shortlist;
use super::vote::{Vote, weight};
use super::{NearestNeighbours, Neighbour};
use crate::data::{Dataset, Part, Task};
use crate::math::{Matrix, Purpose, Random};
use serde::Serialize;
use tsify::Tsify;

/// The curve reaches the next multiple of this, so that choosing a `k` on it leaves it unchanged.
const CURVE_STEP: usize = 25;
/// Where a search is slow, it keeps enough neighbours for any `k` up to this.
const FORESEEN_K: usize = 100;
/// Finding one more neighbour takes as long as comparing this many values.
const NEIGHBOUR_EFFORT: usize = 400;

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
    /// Each part in turn, and shuffled, so that the rows done so far are a fair sample of each.
    order: Vec<u32>,
    /// For the first rows of `order`.
    lists: Lists,
    done: usize,
    outputs: Matrix,
    curve_part: Part,
    curve_rows: usize,
    curve_sums: Vec<f64>,
}

/// The values compared in a search. Choosing among distances costs about four more columns.
fn search_effort(model: &NearestNeighbours) -> usize {
    model.count().saturating_mul(model.units().len() + 4)
}

/// The neighbours that a row needs for a curve up to `k`, with itself and its copies left out.
fn list_length(model: &NearestNeighbours, dataset: &Dataset, k: usize) -> usize {
    (k.next_multiple_of(CURVE_STEP) + 1 + dataset.parts.copies()).min(model.count())
}

fn fair_order(dataset: &Dataset) -> Vec<u32> {
    let mut rows: Vec<u32> = (0..dataset.len() as u32).collect();
    Random::new(0, Purpose::Order, 0).shuffle(&mut rows);
    let mut parts = [Vec::new(), Vec::new(), Vec::new()];
    rows.drain(..).for_each(|row| parts[dataset.parts.of(row as usize) as usize].push(row));
    for turn in 0..dataset.len() {
        rows.extend(parts.iter().filter_map(|part| part.get(turn)));
    }
    rows
}

impl Survey {
    /// `model` was fitted on `dataset`; `advance` must be given the same two.
    pub fn new(model: &NearestNeighbours, dataset: &Dataset) -> Self {
        let cheap = search_effort(model) / (8 * NEIGHBOUR_EFFORT);
        let room = Lists::longest(dataset.len()).saturating_sub(1 + dataset.parts.copies());
        let foreseen = cheap.min(room).min(FORESEEN_K) / CURVE_STEP * CURVE_STEP;
        let length = list_length(model, dataset, model.settings.k.max(foreseen));
        Self::with(model, dataset, fair_order(dataset), Lists::new(length, dataset.len()))
    }

    /// Starts again for a model that came from `voting`, with the neighbours found so far, unless
    /// they are too few.
    pub fn again(self, model: &NearestNeighbours, dataset: &Dataset) -> Option<Self> {
        (list_length(model, dataset, model.settings.k) <= self.lists.length())
            .then(|| Self::with(model, dataset, self.order, self.lists))
    }

    fn with(model: &NearestNeighbours, dataset: &Dataset, order: Vec<u32>, lists: Lists) -> Self {
        let leave_one_out = dataset.parts.rows(Part::Validation).is_empty();
        let largest_k = model.settings.k.next_multiple_of(CURVE_STEP);
        let left_out = if leave_one_out { 1 + dataset.parts.copies() } else { 0 };
        Self {
            order,
            lists,
            done: 0,
            outputs: Matrix::zeros(dataset.len(), model.answers.scales.len()),
            curve_part: if leave_one_out { Part::Train } else { Part::Validation },
            curve_rows: 0,
            curve_sums: vec![0.0; largest_k.min(model.count() - left_out)],
        }
    }

    /// Answers rows until all are done or about `effort` values have been compared.
    pub fn advance(&mut self, model: &NearestNeighbours, dataset: &Dataset, effort: usize) {
        let mut effort = effort.max(1);
        let (mut shortlist, mut vote) = (Shortlist::default(), Vote::new(&model.answers));
        let (k, parts, mut ranked) = (model.settings.k, &dataset.parts, Vec::new());
        let (needed, length) = (list_length(model, dataset, k), self.lists.length());
        while effort > 0 && !self.is_finished() {
            let row = self.order[self.done];
            ranked.clear();
            if self.done < self.lists.count() {
                ranked.extend(self.lists.get(self.done).take(needed));
                effort = effort.saturating_sub(needed * (40 + 8 * model.answers.width));
            } else {
                let found =
                    model.search(dataset.raw_inputs.row(row as usize), length, &mut shortlist);
                self.lists.push(found);
                ranked.extend_from_slice(&found[..needed]);
                effort = effort.saturating_sub(search_effort(model) + NEIGHBOUR_EFFORT * length);
            }
            vote.hold(&ranked[..k], model.settings.weighted);
            vote.write_outputs(&ranked[..k], self.outputs.row_mut(row as usize));
            if parts.of(row as usize) == self.curve_part {
                // A copy of the row left out would give its answer away.
                let original = parts.original(row);
                ranked.retain(|neighbour| parts.original(neighbour.index) != original);
                self.judge_each_k(model, row, &ranked, &mut vote);
            }
            self.done += 1;
        }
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
