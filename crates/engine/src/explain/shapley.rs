//! Shapley values: how much each part of an input moves a model's outputs away from their mean.
//!
//! Starting from a training example, the parts of the input take their places one at a time. A
//! part's value is the change that it makes, averaged over the orders and over the examples. Only
//! the model's answers are needed, so it holds where slopes say nothing.

use crate::data::{Dataset, Part, Shape, Task};
use crate::math::{Matrix, Purpose, Random, sort_by_key};

/// Training examples to start from.
const MOST_EXAMPLES: usize = 256;
/// Enough for every subset of eight parts, from each of those examples.
const MOST_EXACT_ANSWERS: usize = MOST_EXAMPLES << 8;
/// Orders to draw. Each is also taken backwards, which cancels much of the noise.
const MOST_ORDERS: usize = 512;
/// With fewer, an estimate would be mostly noise.
const FEWEST_ORDERS: usize = 8;
/// A larger picture is cut into this many squares each way.
const MOST_SQUARES: usize = 8;

/// What is asked of a model.
pub struct Game<'a> {
    /// Its outputs for rows like `input`, laid end to end, unless it cannot read them.
    pub model: &'a dyn Fn(&[f64]) -> Option<Matrix>,
    pub data: &'a Dataset,
    pub input: &'a [f64],
    /// The positions in `input` that change together.
    pub parts: &'a [Vec<usize>],
}

/// Worked out a round at a time, so that a slow model holds nothing up. A round is one order of the
/// parts or, if they are few, all of them.
pub struct Shapley {
    sums: Sums,
    examples: Vec<usize>,
    tries_all: bool,
    exact: bool,
    rounds: usize,
    done: usize,
    order: Vec<usize>,
    random: Random,
}

/// Over the rounds, for each output.
struct Sums {
    usual: Vec<f64>,
    effects: Vec<Vec<f64>>,
}

impl Shapley {
    /// Plans to ask the model for about `budget` answers. `None` without training examples.
    pub fn new(data: &Dataset, parts: usize, budget: usize) -> Option<Self> {
        let training = data.parts.rows(Part::Train).len();
        let listed = training.min(MOST_EXAMPLES);
        // No round may take more than a small share of the budget.
        let tries_all = parts <= 12 && listed.max(16) << parts <= budget.min(MOST_EXACT_ANSWERS);
        let orders = (budget / (2 * parts + 2)).clamp(2 * FEWEST_ORDERS, MOST_ORDERS);
        let examples = spread_examples(data, if tries_all { listed } else { orders });
        let turns = orders.checked_div(examples.len())?;
        let outputs = data.targets.columns();
        Some(Self {
            sums: Sums { usual: vec![0.0; outputs], effects: vec![vec![0.0; parts]; outputs] },
            rounds: examples.len() * if tries_all { 1 } else { 2 * turns },
            examples,
            tries_all,
            exact: tries_all && listed == training,
            done: 0,
            order: Vec::new(),
            random: Random::new(0, Purpose::Explanation, 0),
        })
    }

    /// Plays rounds until the model has given this many answers. How the work is cut up does not
    /// change the result. `None` if the model cannot read the input.
    pub fn advance(&mut self, game: &Game, answers: usize) -> Option<()> {
        let mut given = 0;
        while !self.is_finished() && given < answers.max(1) {
            let turn = if self.tries_all { self.done } else { self.done / 2 };
            let start = game.data.raw_inputs.row(self.examples[turn % self.examples.len()]);
            if self.tries_all {
                given += game.add_subsets(start, &game.differences(start), &mut self.sums)?;
            } else {
                if self.done == 2 * turn {
                    self.order = game.differences(start);
                    self.random.shuffle(&mut self.order);
                } else {
                    self.order.reverse();
                }
                given += game.add_order(start, &self.order, &mut self.sums)?;
            }
            self.done += 1;
        }
        Some(())
    }

    pub fn is_finished(&self) -> bool {
        self.done == self.rounds
    }

    pub fn is_worth_showing(&self) -> bool {
        self.is_finished() || self.done >= 2 * FEWEST_ORDERS
    }

    /// Whether every order has been tried, from every training example.
    pub fn is_exact(&self) -> bool {
        self.exact && self.is_finished()
    }

    /// The mean of an output over the examples.
    pub fn usual(&self, output: usize) -> f64 {
        self.sums.usual[output] / self.done as f64
    }

    /// A value for each part. They lead from `usual` to the input's output.
    pub fn effects(&self, output: usize) -> Vec<f64> {
        self.sums.effects[output].iter().map(|sum| sum / self.done as f64).collect()
    }
}

impl Game<'_> {
    /// A part that the example already has changes nothing.
    fn differences(&self, start: &[f64]) -> Vec<usize> {
        let differs = |&part: &usize| {
            self.parts[part].iter().any(|&position| start[position] != self.input[position])
        };
        (0..self.parts.len()).filter(differs).collect()
    }

    /// Appends a copy of the row `from`, with one more part of the input in place.
    fn put(&self, rows: &mut Vec<f64>, from: usize, part: usize) {
        let (width, end) = (self.input.len(), rows.len());
        rows.extend_from_within(from * width..(from + 1) * width);
        for &position in &self.parts[part] {
            rows[end + position] = self.input[position];
        }
    }

    /// Returns the number of answers that it took, as does `add_subsets`.
    fn add_order(&self, start: &[f64], order: &[usize], to: &mut Sums) -> Option<usize> {
        let mut rows = start.to_vec();
        for (done, &part) in order.iter().enumerate() {
            self.put(&mut rows, done, part);
        }
        let answers = (self.model)(&rows)?;
        for (output, effects) in to.effects.iter_mut().enumerate() {
            let answer = |row: usize| f64::from(answers.row(row)[output]);
            to.usual[output] += answer(0);
            for (done, &part) in order.iter().enumerate() {
                effects[part] += answer(done + 1) - answer(done);
            }
        }
        Some(answers.rows())
    }

    /// Every order at once. The bits of a row's number say which of `parts` are in place.
    fn add_subsets(&self, start: &[f64], parts: &[usize], to: &mut Sums) -> Option<usize> {
        let mut rows = start.to_vec();
        for (bit, &part) in parts.iter().enumerate() {
            (0..1 << bit).for_each(|subset| self.put(&mut rows, subset, part));
        }
        let answers = (self.model)(&rows)?;
        // The share of the orders in which a part comes just after a given subset of each size.
        let mut chances = vec![1.0 / parts.len() as f64];
        for size in 1..parts.len() {
            chances.push(chances[size - 1] * size as f64 / (parts.len() - size) as f64);
        }
        for (output, effects) in to.effects.iter_mut().enumerate() {
            let answer = |row: usize| f64::from(answers.row(row)[output]);
            to.usual[output] += answer(0);
            for (bit, &part) in parts.iter().enumerate() {
                for subset in (0..answers.rows()).filter(|subset| subset & 1 << bit == 0) {
                    let change = answer(subset | 1 << bit) - answer(subset);
                    effects[part] += chances[subset.count_ones() as usize] * change;
                }
            }
        }
        Some(answers.rows())
    }
}

/// At most `count` training rows, with each class or range of values in its own proportion, and
/// nearly so among the first few.
fn spread_examples(data: &Dataset, count: usize) -> Vec<usize> {
    let rank = |row: usize| match data.task {
        Task::Classes => data.class(row) as f32,
        Task::Bits | Task::Values => data.targets.row(row)[0],
    };
    let mut rows: Vec<_> =
        data.parts.rows(Part::Train).iter().map(|&row| (rank(row as usize), row)).collect();
    rows.sort_by(|a, b| a.0.total_cmp(&b.0));
    let count = count.min(rows.len());
    let mut places: Vec<usize> = (0..count).collect();
    sort_by_key(&mut places, |at| at.reverse_bits());
    places.iter().map(|at| rows[(2 * at + 1) * rows.len() / (2 * count)].1 as usize).collect()
}

/// The side of the squares that a picture is cut into, and the positions in each, row by row.
pub fn squares(Shape { height, width, channels }: Shape) -> (usize, Vec<Vec<usize>>) {
    let side = height.max(width).div_ceil(MOST_SQUARES);
    let across = width.div_ceil(side);
    let mut squares = vec![Vec::new(); across * height.div_ceil(side)];
    for position in 0..height * width * channels {
        let (row, column) = (position / channels / width, position / channels % width);
        squares[row / side * across + column / side].push(position);
    }
    (side, squares)
}

#[cfg(test)]
mod tests;
