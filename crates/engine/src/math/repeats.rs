//! Products whose left side is an embedding's outputs: runs of numbers, one for each token of a
//! window. In a batch of 64, some 20 different tokens stand at a position, so each is weighed once.

use super::{Matrix, multiply};
use wide::f32x4;

#[derive(Clone, Debug)]
pub struct Repeats {
    positions: Vec<Position>,
    /// A row for each different run of the position in hand.
    shared: Matrix,
}

/// The runs that a batch has at one position.
#[derive(Clone, Debug)]
struct Position {
    /// The first `count` rows are the different ones.
    runs: Matrix,
    count: usize,
    /// Which of them each example has.
    of_example: Vec<usize>,
}

impl Repeats {
    /// For `rows` examples of `positions` runs, each `length` long, and as many `neurons`.
    pub fn new(rows: usize, positions: usize, length: usize, neurons: usize) -> Self {
        let position = Position { runs: Matrix::zeros(rows, length), count: 0, of_example: vec![] };
        Self { positions: vec![position; positions], shared: Matrix::zeros(rows, neurons) }
    }

    /// `sum = bias + Σ run x its weights`, over the positions. `parameters` ends with the biases.
    #[inline(never)]
    pub fn weigh(&mut self, rows: usize, inputs: &Matrix, parameters: &Matrix, sums: &mut Matrix) {
        let width = parameters.width();
        let (weights, biases) = parameters.vectors().split_at(inputs.columns() * width);
        sums.top_mut(rows).chunks_exact_mut(width).for_each(|sums| sums.copy_from_slice(biases));
        let weights = weights.chunks_exact(weights.len() / self.positions.len());
        for (at, (position, weights)) in self.positions.iter_mut().zip(weights).enumerate() {
            position.find(rows, inputs, at);
            multiply(self.shared.vectors_mut(), position.runs.scalars(position.count), weights);
            for (sums, &run) in sums.vectors_mut().chunks_exact_mut(width).zip(&position.of_example)
            {
                add(sums, &self.shared.vectors()[run * width..][..width]);
            }
        }
    }

    /// `gradient = Σ run x the total delta of the examples that have it`, for those last weighed.
    #[inline(never)]
    pub fn find_gradients(&mut self, deltas: &[f32x4], gradients: &mut [f32x4]) {
        let width = self.shared.width();
        let gradients = gradients.chunks_exact_mut(gradients.len() / self.positions.len());
        for (position, gradients) in self.positions.iter().zip(gradients) {
            let totals = self.shared.top_mut(position.count);
            totals.fill(f32x4::ZERO);
            for (deltas, &run) in deltas.chunks_exact(width).zip(&position.of_example) {
                add(&mut totals[run * width..][..width], deltas);
            }
            multiply(gradients, position.runs.scalars(position.count).transposed(), totals);
        }
    }
}

impl Position {
    /// Runs are looked up by their first number. One that is missed is only weighed twice.
    fn find(&mut self, rows: usize, inputs: &Matrix, at: usize) {
        let (length, mut latest) = (self.runs.columns(), [u32::MAX; 1024]);
        self.count = 0;
        self.of_example.clear();
        for example in 0..rows {
            let run = &inputs.row(example)[at * length..][..length];
            let seen = &mut latest[(run[0].to_bits().wrapping_mul(0x9e37_79b9) >> 22) as usize];
            if *seen == u32::MAX || !are_equal(self.runs.row(*seen as usize), run) {
                *seen = self.count as u32;
                self.runs.row_mut(self.count).copy_from_slice(run);
                self.count += 1;
            }
            self.of_example.push(*seen as usize);
        }
    }
}

/// With no branch for each number, so that four are compared at once.
fn are_equal(left: &[f32], right: &[f32]) -> bool {
    left.iter().zip(right).fold(0, |all, (left, right)| all | left.to_bits() ^ right.to_bits()) == 0
}

fn add(totals: &mut [f32x4], terms: &[f32x4]) {
    totals.iter_mut().zip(terms).for_each(|(total, &term)| *total += term);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_and_gradients_are_those_of_the_plain_loops() {
        // Small whole numbers add up exactly in any order. All runs start alike, and three recur.
        let (rows, positions, length, neurons) = (11, 3, 5, 6);
        let number = |row: usize, at: usize| (at % length * ((row + at / length) % 3)) as f32;
        let inputs = Matrix::from_fn(rows, positions * length, number);
        let whole = |row: usize, column: usize| ((7 * row + 3 * column) % 11) as f32 - 5.0;
        let parameters = Matrix::from_fn(inputs.columns() + 1, neurons, whole);
        let deltas = Matrix::from_fn(rows, neurons, whole);
        let distinct =
            Matrix::from_fn(rows, inputs.columns(), |row, at| number(row, at) + (row % 3) as f32);
        let mut repeats = Repeats::new(rows, positions, length, neurons);
        for inputs in [inputs, distinct] {
            let (mut sums, mut gradients) =
                (Matrix::zeros(rows, neurons), Matrix::zeros(inputs.columns(), neurons));
            repeats.weigh(rows, &inputs, &parameters, &mut sums);
            repeats.find_gradients(deltas.vectors(), gradients.vectors_mut());
            let sum = |row, neuron| {
                let terms = inputs.row(row).iter().chain([&1.0]).enumerate();
                terms.map(|(at, input)| input * whole(at, neuron)).sum()
            };
            let gradient =
                |at, neuron| (0..rows).map(|row| inputs.row(row)[at] * whole(row, neuron)).sum();
            assert_eq!(sums, Matrix::from_fn(rows, neurons, sum));
            assert_eq!(gradients, Matrix::from_fn(inputs.columns(), neurons, gradient));
        }
        assert!(repeats.positions.iter().all(|position| position.count == 3));
    }
}
