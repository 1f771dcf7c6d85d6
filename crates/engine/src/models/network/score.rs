//! The network's answers to the examples. Where they would take long, they come a slice at a time.

use super::tally::{Tally, strided_slice};
use super::{Loss, Network};
use crate::data::{Dataset, Part, class_of};
use crate::math::Matrix;
use crate::metrics::{Score, is_right};
use crate::slices::{SLICE, at_once, spend};

/// Multiplications for one slice of one part: a few milliseconds.
const SLICE_WORK: usize = 160_000_000;
const SLICE_ROWS: (usize, usize) = (200, 20_000);
/// Right answers are counted as they come for this one. Another takes a look at every example.
const USUAL_THRESHOLD: f32 = 0.5;

#[derive(Clone, Debug)]
pub struct Scoring {
    /// A row for each example, like `errors`.
    outputs: Matrix,
    /// `None` until the example is answered.
    errors: Vec<Option<f32>>,
    /// Each part's totals after the first slice, then so far. A text keeps nothing else.
    tallies: [[Tally; 3]; 2],
    slices_begun: usize,
    /// For each part, the rows of the last of them that are not answered yet.
    waiting: [Vec<u32>; 3],
    answered: usize,
    examples: usize,
}

impl Network {
    /// The examples that one slice answers.
    pub fn slice_size(&self) -> usize {
        // A text's softmax is wide, and slower than its multiplications tell.
        let work = if self.embedding().is_some() { SLICE_WORK / 2 } else { SLICE_WORK };
        (work / self.multiplications().max(1)).clamp(SLICE_ROWS.0, SLICE_ROWS.1)
    }

    /// The time that judging one example takes, counted in multiplications.
    pub fn example_cost(&self) -> usize {
        self.multiplications() + 800
    }

    /// One slice of `rows`, spread all over them. The first is the whole, if they are few.
    pub fn slice_of(&self, rows: &[u32], slice: usize) -> Vec<u32> {
        self.sized_slice(rows, self.slice_size(), slice)
    }

    fn sized_slice(&self, rows: &[u32], size: usize, slice: usize) -> Vec<u32> {
        if self.embedding().is_some() {
            return strided_slice(rows, size, slice);
        }
        let slices = rows.len().div_ceil(size) as u64;
        // By the golden ratio, so that no regular order of the classes falls in step with it.
        let slice_at = |at: u32| (u64::from(at.wrapping_mul(0x9e37_79b9)) * slices) >> 32;
        let chosen = (0..).zip(rows).filter(|&(at, _)| slice_at(at) == slice as u64);
        chosen.map(|(_, &row)| row).collect()
    }

    /// The examples to judge between two chances to stop: enough to share the reading of the weights.
    pub fn handful(&self) -> usize {
        (SLICE / self.example_cost()).max(4)
    }

    /// Shows `read` the error on each of `rows`.
    pub async fn errors(
        &self,
        data: &Dataset,
        rows: &[u32],
        loss: Loss,
        read: &mut dyn FnMut(f32),
    ) {
        for rows in rows.chunks(self.handful()) {
            self.each_error(data, rows, loss, read);
            // However few they are, all the weights are read.
            spend(rows.len().max(4) * self.example_cost()).await;
        }
    }

    #[inline(never)]
    fn each_error(&self, data: &Dataset, rows: &[u32], loss: Loss, read: &mut dyn FnMut(f32)) {
        self.judge(data, rows, loss, |_, _, error| read(error));
    }

    /// The mean error on up to `most` examples of a part, all from its first slice, if it is finite.
    pub async fn rough_error(
        &self,
        data: &Dataset,
        part: Part,
        most: usize,
        loss: Loss,
    ) -> Option<f32> {
        let rows = self.sized_slice(data.parts.rows(part), most.min(self.slice_size()), 0);
        let mut total = 0.0;
        self.errors(data, &rows, loss, &mut |error| total += f64::from(error)).await;
        Some((total / rows.len() as f64) as f32).filter(|error| error.is_finite())
    }
}

impl Scoring {
    /// With its first slice done. The network must have the shape of the examples.
    pub fn new(network: &Network, data: &Dataset, loss: Loss) -> Self {
        at_once(Self::sampled(network, data, loss))
    }

    pub async fn sampled(network: &Network, data: &Dataset, loss: Loss) -> Self {
        let kept = data.inputs.rows();
        let mut scoring = Self {
            outputs: Matrix::zeros(kept, network.outputs()),
            errors: vec![None; kept],
            tallies: Default::default(),
            slices_begun: 0,
            waiting: Default::default(),
            answered: 0,
            examples: data.len(),
        };
        while scoring.slices_begun == 0 || !scoring.is_between_slices() {
            let before = scoring.answered;
            scoring.answer(network, data, loss, network.handful());
            spend((scoring.answered - before) * network.example_cost()).await;
        }
        scoring.tallies[0] = scoring.tallies[1];
        scoring
    }

    /// Answers some more of each part.
    pub fn advance(&mut self, network: &Network, data: &Dataset, loss: Loss) {
        self.answer(network, data, loss, SLICE_WORK / 2 / network.example_cost());
    }

    fn is_between_slices(&self) -> bool {
        self.waiting.iter().all(Vec::is_empty)
    }

    /// Up to `most` examples of each part, and at least one.
    pub fn answer(&mut self, network: &Network, data: &Dataset, loss: Loss, most: usize) {
        if self.is_between_slices() {
            let slice = |part| network.slice_of(data.parts.rows(part), self.slices_begun);
            self.waiting = Part::ALL.map(slice);
            self.slices_begun += 1;
        }
        for (part, waiting) in self.waiting.iter_mut().enumerate() {
            let rows: Vec<u32> = waiting.drain(..most.max(1).min(waiting.len())).collect();
            network.judge(data, &rows, loss, |row, outputs, error| {
                let row = row as usize;
                let is_right = if data.text.is_some() {
                    class_of(outputs, USUAL_THRESHOLD) == data.class(row)
                } else {
                    self.outputs.row_mut(row).copy_from_slice(outputs);
                    self.errors[row] = Some(error);
                    is_right(data.task, outputs, data.targets.row(row), USUAL_THRESHOLD)
                };
                self.tallies[1][part].add(error, is_right);
            });
            self.answered += rows.len();
        }
    }

    /// The share of the examples that are answered.
    pub fn progress(&self) -> f64 {
        if self.examples == 0 { 1.0 } else { self.answered as f64 / self.examples as f64 }
    }

    /// Those of `rows` that are answered, with their outputs. A text's are not kept.
    pub fn outputs_of(&self, rows: &[u32]) -> (Vec<u32>, Matrix) {
        let is_answered = |row: &u32| self.errors.get(*row as usize).is_some_and(Option::is_some);
        let rows: Vec<u32> = rows.iter().copied().filter(is_answered).collect();
        let mut outputs = Matrix::zeros(rows.len(), self.outputs.columns());
        outputs.gather(&self.outputs, &rows);
        (rows, outputs)
    }

    /// On the examples of a part that are answered, if any.
    pub fn so_far(&self, data: &Dataset, part: Part, threshold: f32) -> Option<Score> {
        if threshold == USUAL_THRESHOLD || data.text.is_some() {
            return self.tallies[1][part as usize].score(data.task);
        }
        self.score(data, data.parts.rows(part), threshold)
    }

    /// On its first slice alone.
    pub fn sample(
        &self,
        network: &Network,
        data: &Dataset,
        part: Part,
        threshold: f32,
    ) -> Option<Score> {
        if threshold == USUAL_THRESHOLD || data.text.is_some() {
            return self.tallies[0][part as usize].score(data.task);
        }
        self.score(data, &network.slice_of(data.parts.rows(part), 0), threshold)
    }

    /// On those of `rows` that are answered, if any. A text needs `so_far`.
    pub fn score(&self, data: &Dataset, rows: &[u32], threshold: f32) -> Option<Score> {
        let mut tally = Tally::default();
        for row in rows.iter().map(|&row| row as usize) {
            let Some(error) = self.errors[row] else { continue };
            tally.add(
                error,
                is_right(data.task, self.outputs.row(row), data.targets.row(row), threshold),
            );
        }
        tally.score(data.task)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Task;
    use crate::models::network::Activation;
    use crate::models::network::tests::{examples, single_layer};

    #[test]
    fn each_task_has_its_own_idea_of_right() {
        let copy = single_layer(&[&[1.0, 0.0], &[0.0, 1.0]], Activation::Identity);
        let answers = [[0.75, 0.5], [0.75, 0.25], [0.0, 0.25]];
        let found = |task, threshold| {
            let data = examples(task, &answers, &[[1.0, 0.0]; 3]);
            let scoring = Scoring::new(&copy, &data, Loss::Absolute);
            assert_eq!(scoring.score(&data, &[], threshold), None);
            scoring.score(&data, &[0, 1, 2], threshold).unwrap()
        };
        assert_eq!(found(Task::Values, 0.5), Score { count: 3, error: 2.5 / 3.0, correct: None });
        assert_eq!(found(Task::Classes, 0.5).correct, Some(2));
        assert_eq!(found(Task::Bits, 0.5).correct, Some(1));
        assert_eq!(found(Task::Bits, 0.6).correct, Some(2));
    }

    #[test]
    fn the_error_is_infinite_when_sums_overflow() {
        let huge = single_layer(&[&[f32::MAX, f32::MAX]], Activation::Identity);
        let data = examples(Task::Values, &[[2.0, -2.0]], &[[0.0]]);
        let score = Scoring::new(&huge, &data, Loss::Squared).score(&data, &[0], 0.5);
        assert_eq!(score.unwrap().error, f32::INFINITY);
    }

    #[test]
    fn each_slice_is_a_fair_sample_and_together_they_are_the_whole() {
        // One example in three is wrong, and there are three slices.
        let copy = single_layer(&[&[1.0]], Activation::Identity);
        let inputs: Vec<[f64; 1]> = (0..60_000).map(|at| [f64::from(at % 3 > 0)]).collect();
        let data = examples(Task::Classes, &inputs, &vec![[1.0]; 60_000]);
        let (rows, loss) = (data.parts.rows(Part::Train), Loss::Absolute);
        let mut scoring = Scoring::new(&copy, &data, loss);
        let first = scoring.score(&data, rows, 0.5).unwrap();
        assert!(first.count.abs_diff(20_000) < 10 && (first.error - 1.0 / 3.0).abs() < 0.001);
        assert_eq!(scoring.outputs_of(rows).0.len(), first.count);
        (0..2).for_each(|_| scoring.advance(&copy, &data, loss));
        assert_eq!(scoring.progress(), 1.0);
        let whole = Score { count: 60_000, error: 1.0 / 3.0, correct: Some(40_000) };
        assert_eq!(scoring.score(&data, rows, 0.5), Some(whole));
    }
}
