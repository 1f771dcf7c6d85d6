//! The counts of the open text, as a `Predictor`.

use super::as_tokens;
use crate::data::{Dataset, Part};
use crate::metrics::{Answers, Score};
use crate::models::Predictor;
use crate::models::counts::Counts;
use crate::playground::Playground;
use std::rc::Rc;

const USUAL_LENGTH: usize = 3;

pub struct Counted {
    pub counts: Counts,
    scores: [Option<Score>; 3],
    tokens: usize,
}

impl Predictor for Counted {
    fn outputs(&self, raw: &[f64]) -> Option<Vec<f32>> {
        Some(self.counts.chances(&as_tokens(raw.iter().copied(), self.tokens)))
    }

    /// None are kept for a text.
    fn answers<'d>(&self, data: &'d Dataset, _: &[u32]) -> Answers<'d> {
        Answers::none(data)
    }

    fn score(&self, part: Part) -> Option<Score> {
        self.scores[part as usize]
    }
}

impl Playground {
    /// How many tokens the counts look back. They never see more than the network does.
    pub fn counted_length(&self) -> Option<usize> {
        Some(self.choices().counted.unwrap_or(USUAL_LENGTH).min(self.data.text.as_ref()?.context))
    }

    pub fn counted(&self) -> Option<Rc<Counted>> {
        let (corpus, length) = (&self.data.text.as_ref()?.corpus, self.counted_length()?);
        let mut kept = self.text.counted.borrow_mut();
        kept.take_if(|kept| kept.counts.length() != length);
        let count = || {
            let counts = Counts::new(corpus, &self.data.parts, length);
            Rc::new(Counted { scores: counts.scores(), counts, tokens: corpus.vocabulary.size() })
        };
        Some(kept.get_or_insert_with(count).clone())
    }
}
