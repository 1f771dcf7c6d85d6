//! The examples of a text. A million rows of inputs and targets would not fit in memory, so each is
//! written out when it is needed.

use super::{Corpus, Token};
use crate::data::{Dataset, Name, Part, Parts, RawRows, Scale};
use crate::math::Matrix;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Windows {
    pub corpus: Rc<Corpus>,
    /// How many tokens a window holds.
    pub context: usize,
    /// For each part, how often each token is the answer.
    pub answers: [Vec<usize>; 3],
}

impl Windows {
    /// The oldest token first.
    pub fn window(&self, example: usize) -> Vec<Token> {
        let mut window: Vec<Token> = self.corpus.before(example).take(self.context).collect();
        window.reverse();
        window
    }

    pub fn answer(&self, example: usize) -> Token {
        self.corpus.tokens()[example]
    }

    #[inline(never)]
    pub(in crate::data) fn write_inputs(&self, rows: &[u32], inputs: &mut Matrix) {
        for (input, &row) in inputs.rows_mut().zip(rows) {
            let places = input.iter_mut().rev().zip(self.corpus.before(row as usize));
            places.for_each(|(place, token)| *place = token.into());
        }
    }

    #[inline(never)]
    pub(in crate::data) fn write_targets(&self, rows: &[u32], targets: &mut Matrix) {
        for (target, &row) in targets.rows_mut().zip(rows) {
            target.fill(0.0);
            target[usize::from(self.answer(row as usize))] = 1.0;
        }
    }
}

impl Dataset {
    /// Each token is a class. `parts` has an entry for each token of the corpus, or none at all.
    pub fn of_text(corpus: Rc<Corpus>, context: usize, parts: Parts) -> Self {
        let (vocabulary, size) = (&corpus.vocabulary, corpus.vocabulary.size());
        let tokens: Vec<Name> = (0..size).map(|at| vocabulary.name(at as Token).into()).collect();
        let places: Vec<Name> = (0..context).map(|at| Name::numbered("x", at)).collect();
        let answers = Part::ALL.map(|part| {
            let mut counts = vec![0; size];
            for &row in parts.rows(part) {
                counts[usize::from(corpus.tokens()[row as usize])] += 1;
            }
            counts
        });
        Self {
            inputs: Matrix::zeros(0, context),
            input_names: places.clone(),
            targets: Matrix::zeros(0, size),
            raw_inputs: RawRows { names: places, values: Vec::new() },
            raw_targets: RawRows { names: tokens.clone(), values: Vec::new() },
            target_scales: vec![Scale::NONE; size],
            class_names: tokens,
            parts,
            text: Some(Windows { corpus, context, answers }),
            ..Self::default()
        }
    }
}
