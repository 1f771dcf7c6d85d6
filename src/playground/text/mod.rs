//! What the playground adds for a text: the counts, writing, and the network seen token by token.

mod agreement;
mod counts;
mod network;
mod samples;
mod writing;

pub use agreement::Agreement;
pub use network::{AttentionRequest, AttentionWorking, EmbeddingMap, TextDiagram};
pub use samples::{Origin, Sample};
pub use writing::{NextToken, NextTokens, WritingEdit, WritingState};

use super::{Playground, PlaygroundError, Result};
use crate::data::text::{Token, Vocabulary, Windows};
use crate::explain::TokenMap;
use crate::models::Model;
use crate::models::writing::Writer;
use serde::Serialize;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use tsify::Tsify;

/// Number 0, "\n", is the end of a line and the blanks before it starts. Rare ones share "<rare>".
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TextToken {
    pub id: Token,
    pub text: String,
}

impl TextToken {
    pub fn new(vocabulary: &Vocabulary, id: Token) -> Self {
        Self { id, text: vocabulary.name(id).to_owned() }
    }

    pub fn all(vocabulary: &Vocabulary, ids: &[Token]) -> Vec<Self> {
        ids.iter().map(|&id| Self::new(vocabulary, id)).collect()
    }
}

/// Kept for as long as the examples stay the same.
#[derive(Default)]
pub(super) struct TextMemory {
    counted: RefCell<Option<Rc<counts::Counted>>>,
    verbs: OnceCell<Vec<agreement::Verb>>,
    map: RefCell<TokenMap>,
    samples: RefCell<Vec<samples::Kept>>,
    last_draw: Option<writing::KeptDraw>,
}

impl Playground {
    pub fn vocabulary(&self) -> Option<&Vocabulary> {
        Some(&self.data.text.as_ref()?.corpus.vocabulary)
    }

    fn windows(&self) -> Result<&Windows> {
        Ok(self.data.text.as_ref().ok_or(PlaygroundError::OnlyForText)?)
    }

    /// Refuses what needs a row of numbers for each example.
    pub fn check_not_text(&self) -> Result<()> {
        if self.data.text.is_some() { Err(PlaygroundError::NotForText.into()) } else { Ok(()) }
    }

    /// Lends `write` a writer for this model.
    fn with_writer<T>(
        &self,
        model: Model,
        temperature: f64,
        write: impl FnOnce(&Writer) -> T,
    ) -> Result<T> {
        let (text, predictor) = (self.windows()?, self.predictor(model)?);
        let chances = &|window: &[Token]| predictor.outputs(&as_query(window)).unwrap_or_default();
        let (vocabulary, context) = (&text.corpus.vocabulary, text.context);
        Ok(write(&Writer { vocabulary, context, chances, temperature }))
    }
}

fn as_query(window: &[Token]) -> Vec<f64> {
    window.iter().copied().map(f64::from).collect()
}

/// A number that is no token's counts as the nearest one, as it does for an embedding.
fn as_tokens(query: impl Iterator<Item = f64>, size: usize) -> Vec<Token> {
    query.map(|number| (number as Token).min(size as Token - 1)).collect()
}

#[cfg(test)]
mod tests;
