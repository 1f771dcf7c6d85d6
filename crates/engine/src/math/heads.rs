//! The loops of attention. A matrix has a row for each token of each example, or one for each example.

use super::{Matrix, lanes, multiply};
use wide::f32x4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heads {
    pub count: usize,
    /// The numbers of a token. Each head has an equal run of them.
    pub size: usize,
    /// The tokens of an example.
    pub context: usize,
}

impl Heads {
    /// What a score's sum is multiplied by, so that longer runs do not give larger scores.
    pub fn scale(&self) -> f32 {
        1.0 / ((self.size / self.count) as f32).sqrt()
    }

    /// The numbers of a token that are this head's.
    pub fn run(&self, head: usize) -> std::ops::Range<usize> {
        let length = self.size / self.count;
        head * length..(head + 1) * length
    }

    pub fn head_of(&self, number: usize) -> usize {
        number / (self.size / self.count)
    }

    /// Each token's row, times its example's, number by number.
    pub fn times_each(&self, examples: usize, tokens: &Matrix, own: &Matrix, result: &mut Matrix) {
        let (width, window) = (tokens.width(), self.context * tokens.width());
        let windows = result
            .vectors_mut()
            .chunks_exact_mut(window)
            .zip(tokens.vectors().chunks_exact(window));
        for ((result, tokens), example) in windows.zip(own.top(examples).chunks_exact(width)) {
            for (result, token) in result.chunks_exact_mut(width).zip(tokens.chunks_exact(width)) {
                (0..width).for_each(|at| result[at] = token[at] * example[at]);
            }
        }
    }

    /// For each example, the sum over its tokens of `left x right`.
    pub fn total_of_products(
        &self,
        examples: usize,
        left: &Matrix,
        right: &Matrix,
        result: &mut Matrix,
    ) {
        let (width, left, right) = (left.width(), left.vectors(), right.vectors());
        for (total, column) in
            result.top_mut(examples).iter_mut().zip(self.columns(examples, width))
        {
            *total = column.fold(f32x4::ZERO, |sum, at| sum + left[at] * right[at]);
        }
    }

    /// For each vector of each example's row, its places in the rows of that example's tokens.
    fn columns(
        &self,
        examples: usize,
        width: usize,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let context = self.context;
        let firsts =
            (0..examples).flat_map(move |at| at * context * width..(at * context + 1) * width);
        firsts.map(move |first| (0..context).map(move |token| first + token * width))
    }

    /// `factor` where a number is in a head's run, and 0 elsewhere.
    fn membership(&self, number: usize, head: usize, factor: f32) -> f32 {
        if self.head_of(number) == head { factor } else { 0.0 }
    }

    pub fn total_by_head(&self, rows: usize, terms: &Matrix, factor: f32, totals: &mut Matrix) {
        let runs =
            Matrix::from_fn(self.size, self.count, |at, head| self.membership(at, head, factor));
        multiply(totals.vectors_mut(), terms.scalars(rows), runs.vectors());
    }

    pub fn spread_out(&self, rows: usize, by_head: &Matrix, factor: f32, spread: &mut Matrix) {
        let runs =
            Matrix::from_fn(self.count, self.size, |head, at| self.membership(at, head, factor));
        multiply(spread.vectors_mut(), by_head.scalars(rows), runs.vectors());
    }

    /// Down each window, for four heads at once.
    pub fn softmax(&self, examples: usize, scores: &Matrix, shares: &mut Matrix) {
        let (exp, columns) = (lanes::exp(), self.columns(examples, scores.width()));
        let (scores, shares) = (scores.vectors(), shares.vectors_mut());
        for column in columns {
            let largest =
                column.clone().map(|at| scores[at]).fold(f32x4::NEG_INFINITY, lanes::at_least);
            column.clone().for_each(|at| shares[at] = exp(scores[at] - largest));
            let total = column.clone().fold(f32x4::ZERO, |sum, at| sum + shares[at]);
            column.for_each(|at| shares[at] /= total);
        }
    }

    /// `score's blame = share x (share's blame - their mean)`, where the shares weigh the mean.
    pub fn softmax_back(
        &self,
        examples: usize,
        shares: &Matrix,
        blames: &Matrix,
        result: &mut Matrix,
    ) {
        let columns = self.columns(examples, shares.width());
        let (shares, blames, result) = (shares.vectors(), blames.vectors(), result.vectors_mut());
        for column in columns {
            let mean = column.clone().fold(f32x4::ZERO, |sum, at| sum + shares[at] * blames[at]);
            column.for_each(|at| result[at] = shares[at] * (blames[at] - mean));
        }
    }
}
