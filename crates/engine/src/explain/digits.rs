//! Rounds a line so that its arithmetic holds as written: the numbers shown, put through a
//! calculator and rounded like the result, give the result shown.

use super::calculator::work_out;
use super::line::{Line, Piece};
use crate::math::with_decimals;

/// The significant digits of a 32-bit number that mean something, and those that identify it.
const TRUSTED_DIGITS: i32 = 7;
const ALL_DIGITS: i32 = 9;
/// In a longer line, all the numbers gain digits together.
const MOST_TUNED: usize = 16;

/// The power of ten of a number's first digit. What is too small for 32 bits counts as zero.
pub fn magnitude(value: f64) -> i32 {
    if value as f32 == 0.0 { 0 } else { libm::log10(value.abs()).floor() as i32 }
}

impl Piece {
    /// `digits` decimals, or as many significant digits of a small number.
    fn usual_decimals(&self, digits: i32) -> i32 {
        let first = magnitude(self.exact);
        digits.max(digits - 1 - first).max(self.decimals).min(TRUSTED_DIGITS - 1 - first)
    }

    /// The value and its decimals. A number that ends sooner, such as 0.5, gets no zeros added.
    fn rounded(&self, decimals: i32) -> (f64, i32) {
        let first = magnitude(self.exact);
        let is_whole_story =
            |&count: &i32| with_decimals(self.exact, count) as f32 == self.exact as f32;
        let decimals = decimals.min(ALL_DIGITS - 1 - first);
        let decimals = ((-first - 1).clamp(0, decimals.max(0))..decimals)
            .find(is_whole_story)
            .unwrap_or(decimals);
        (with_decimals(self.exact, decimals), decimals)
    }

    fn settle(&mut self, decimals: i32) {
        let (value, decimals) = self.rounded(decimals);
        (self.value, self.decimals) = (Some(value), decimals);
    }
}

impl Line {
    pub(super) fn round(&mut self, digits: i32) {
        let usual = self.result.usual_decimals(digits);
        let operand_decimals = |piece: &Piece, extra: i32, plain: &[f64]| {
            piece.usual_decimals(digits) + if plain.contains(&piece.exact) { 0 } else { extra }
        };
        let holds = |decimals: i32, extra: i32, plain: &[f64]| {
            let read = |piece: &Piece| piece.rounded(operand_decimals(piece, extra, plain)).0;
            let miss =
                work_out(self.terms.iter().flatten(), &read) - self.result.rounded(decimals).0;
            // Just under a half, since people round ties in different ways.
            miss.abs() < 0.499 * libm::exp10((-decimals).into())
        };

        // One more digit in the result settles a tie. Fewer hide the noise of 32-bit arithmetic.
        let short = [(0, 0), (0, 1), (1, 0), (0, 2), (1, 1), (1, 2)];
        let long = [0, 1].into_iter().chain((-usual.max(TRUSTED_DIGITS)..0).rev());
        let long = long.flat_map(|more| (0..=ALL_DIGITS - digits).map(move |extra| (more, extra)));
        let mut tries = short.into_iter().chain(long).map(|(more, extra)| (usual + more, extra));
        let (decimals, extra) = (!self.terms.is_empty())
            .then(|| tries.find(|&(decimals, extra)| holds(decimals, extra, &[])))
            .flatten()
            .unwrap_or((usual, 0));

        // Numbers that can do without the extra digits stay as they are written elsewhere.
        let mut plain = Vec::new();
        let operands = || self.terms.iter().flatten().filter(|piece| piece.value.is_some());
        if extra > 0 && operands().count() <= MOST_TUNED {
            for piece in operands() {
                plain.push(piece.exact);
                if !holds(decimals, extra, &plain) {
                    plain.pop();
                }
            }
        }
        let all =
            self.terms.iter_mut().flatten().chain(&mut self.condition).chain(&mut self.formula);
        for piece in all.filter(|piece| piece.value.is_some()) {
            piece.settle(operand_decimals(piece, extra, &plain));
        }
        self.result.settle(decimals);
    }
}
