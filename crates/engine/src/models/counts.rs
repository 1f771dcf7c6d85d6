//! The simplest language model: a table of what followed each context in the training lines.

use crate::data::text::{Corpus, Token};
use crate::data::{Part, Parts};
use crate::metrics::Score;
use std::cmp::Reverse;

/// Enough for any token.
const TOKEN_BITS: usize = 10;
const PART_BITS: usize = 2;

#[derive(Clone, Debug)]
pub struct Counts {
    /// How many tokens a context has.
    length: usize,
    tokens: usize,
    /// In order, so that those of one context lie together.
    cells: Vec<Cell>,
    /// Those of the training lines, the commonest first.
    contexts: Vec<u64>,
}

/// How often one token followed one context, in each part.
#[derive(Clone, Copy, Debug)]
struct Cell {
    context: u64,
    token: Token,
    counts: [u32; 3],
}

impl Counts {
    pub const LONGEST_CONTEXT: usize = 5;

    /// `parts` has an entry for each token of the corpus.
    pub fn new(corpus: &Corpus, parts: &Parts, length: usize) -> Self {
        let length = length.min(Self::LONGEST_CONTEXT);
        let packed = |(example, &token): (usize, &Token)| {
            let context = key(corpus.before(example).take(length));
            (context << TOKEN_BITS | u64::from(token)) << PART_BITS | parts.of(example) as u64
        };
        let mut examples: Vec<u64> = corpus.tokens().iter().enumerate().map(packed).collect();
        examples.sort_unstable();
        let cell = |alike: &[u64]| {
            let (pair, mut counts) = (alike[0] >> PART_BITS, [0; 3]);
            alike.iter().for_each(|example| counts[(example % (1 << PART_BITS)) as usize] += 1);
            Cell { context: pair >> TOKEN_BITS, token: (pair % (1 << TOKEN_BITS)) as Token, counts }
        };
        let cells = examples.chunk_by(|a, b| a >> PART_BITS == b >> PART_BITS).map(cell).collect();
        let mut counts = Self { length, tokens: corpus.vocabulary.size(), cells, contexts: vec![] };
        let learnt = |row: &[Cell]| row.iter().map(|cell| cell.counts[0]).sum::<u32>();
        let mut rows: Vec<_> =
            counts.rows().map(|row| (Reverse(learnt(row)), row[0].context)).collect();
        rows.retain(|&(Reverse(total), _)| total > 0);
        rows.sort_unstable();
        counts.contexts = rows.into_iter().map(|(_, context)| context).collect();
        counts
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// For each token, how often it followed the end of `window` in training.
    pub fn after(&self, window: &[Token]) -> Vec<u32> {
        let blanks = std::iter::repeat(0);
        let context = key(window.iter().rev().copied().chain(blanks).take(self.length));
        let first = self.cells.partition_point(|cell| cell.context < context);
        let mut counts = vec![0; self.tokens];
        for cell in self.cells[first..].iter().take_while(|cell| cell.context == context) {
            counts[usize::from(cell.token)] = cell.counts[Part::Train as usize];
        }
        counts
    }

    /// Each token's share of those counts. After a context never seen, all are alike.
    pub fn chances(&self, window: &[Token]) -> Vec<f32> {
        let counts = self.after(window);
        match counts.iter().sum::<u32>() {
            0 => vec![1.0 / self.tokens as f32; self.tokens],
            total => counts.iter().map(|&count| count as f32 / total as f32).collect(),
        }
    }

    /// What the error adds to each count: with none, one token never seen would make it infinite.
    /// Many tokens get less each, or they would drown the counts.
    pub fn allowance(&self) -> f64 {
        (5.0 / self.tokens as f64).min(0.1)
    }

    /// How many different contexts training has.
    pub fn contexts(&self) -> usize {
        self.contexts.len()
    }

    /// The context of this rank among the commonest, its oldest token first.
    pub fn context(&self, rank: usize) -> Vec<Token> {
        let token = |at| (self.contexts[rank] >> (at * TOKEN_BITS)) % (1 << TOKEN_BITS);
        (0..self.length).map(|at| token(at) as Token).collect()
    }

    /// The cross-entropy on each part, and how often the commonest token was the right one.
    pub fn scores(&self) -> [Option<Score>; 3] {
        let (mut counts, mut errors, mut correct) = ([0; 3], [0.0; 3], [0; 3]);
        let learnt = |cell: &Cell| cell.counts[Part::Train as usize];
        for row in self.rows() {
            let total = f64::from(row.iter().map(learnt).sum::<u32>());
            let total = total + self.allowance() * self.tokens as f64;
            // The first of equals, as for a network's outputs.
            let best =
                row.iter().rev().filter(|cell| learnt(cell) > 0).max_by_key(|cell| learnt(cell));
            for cell in row {
                let error = -libm::log((f64::from(learnt(cell)) + self.allowance()) / total);
                let is_best = cell.token == best.map_or(0, |best| best.token);
                for (part, count) in cell.counts.into_iter().enumerate() {
                    counts[part] += count as usize;
                    errors[part] += f64::from(count) * error;
                    correct[part] += if is_best { count as usize } else { 0 };
                }
            }
        }
        [0, 1, 2].map(|part| {
            let (count, correct) = (counts[part], Some(correct[part]));
            (count > 0).then(|| Score {
                count,
                error: (errors[part] / count as f64) as f32,
                correct,
            })
        })
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.context == b.context)
    }
}

fn key(nearest_first: impl Iterator<Item = Token>) -> u64 {
    nearest_first.fold(0, |key, token| key << TOKEN_BITS | u64::from(token))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Shares;
    use crate::data::text::{ReadyText, Unit};

    #[test]
    fn a_tiny_text_gives_what_it_does_by_hand() {
        // The tokens are the end, a and b. The last line is held out.
        let corpus = Corpus::new("aab\nab\nba", Unit::Letter).unwrap();
        let parts = [vec![Part::Train; 7], vec![Part::Test; 3]].concat().into();
        let counts = Counts::new(&corpus, &parts, 1);
        assert_eq!(
            [0, 1, 2].map(|last| counts.after(&[2, last])),
            [[0, 2, 0], [0, 1, 2], [2, 0, 0]]
        );
        assert_eq!(counts.chances(&[1]), [0.0, 1.0 / 3.0, 2.0 / 3.0]);
        let [_, validation, Some(test)] = counts.scores() else { panic!() };
        let by_hand = -(2.0 * (0.1_f32 / 2.3).ln() + (0.1_f32 / 3.3).ln()) / 3.0;
        assert!((test.error - by_hand).abs() < 1e-6 && validation.is_none());
        assert_eq!((test.count, test.correct, counts.contexts()), (3, Some(0), 3));
        assert_eq!(Counts::new(&corpus, &parts, 2).context(1), [0, 1]);
        assert_eq!(Counts::new(&corpus, &parts, 2).chances(&[2, 2]), [1.0 / 3.0; 3]);
    }

    #[test]
    fn longer_contexts_guess_the_communes_better() {
        let corpus = Corpus::new(ReadyText::Communes.text().unwrap(), Unit::Letter).unwrap();
        let parts = corpus.parts(&corpus.split(Shares { validation: 0.0, test: 0.1 }, 1));
        // The same, counted in Python on another held-out tenth.
        for (length, expected) in [(1, 2.42), (2, 2.02), (3, 1.85)] {
            let error = Counts::new(&corpus, &parts, length).scores()[2].unwrap().error;
            assert!((error - expected).abs() < 0.02, "{length}: {error}");
        }
    }
}
