//! A text, ready-made or the user's own. Each token is an example, guessed from those before it.

mod edit;
mod source;
mod views;

pub use edit::TextEdit;
pub use source::{OwnText, TextSource};
pub use views::TextView;

use super::{
    BoardEdit, BoardError, Canvas, ExampleSource, GoalFact, Shared, Starter, Subject, Suggestions,
};
use crate::data::text::{Corpus, ReadyText, TextError, Unit};
use crate::data::{Dataset, Parts, Shares};
use crate::models::Model;
use crate::models::network::{Activation, EmbeddingSpec, LayerKind, Optimiser, Trainer, Training};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

const USUAL_CONTEXT: usize = 8;
/// Under this many tokens an epoch is a few steps, and a rate that decays would soon be nothing.
const SHORT_TEXT: usize = 2_000;
/// Every class holds out the same lines.
const SPLIT_SEED: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TextBoard {
    pub source: TextSource,
    pub unit: Unit,
    /// How many tokens the window holds.
    pub context: usize,
    /// Of the lines.
    pub shares: Shares,
}

/// Each line is a sequence, and all of them train.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct GivenText {
    pub text: String,
    /// Letters, unless given.
    #[tsify(optional)]
    pub unit: Option<Unit>,
    /// 8 tokens, unless given.
    #[tsify(optional)]
    pub context: Option<usize>,
}

impl Default for TextBoard {
    fn default() -> Self {
        Self::ready(ReadyText::Communes)
    }
}

impl From<GivenText> for TextBoard {
    fn from(GivenText { text, unit, context }: GivenText) -> Self {
        Self {
            source: TextSource::Own(Rc::new(OwnText { text, name: None })),
            unit: unit.unwrap_or_default(),
            context: context.unwrap_or(USUAL_CONTEXT),
            shares: Shares::NONE,
        }
    }
}

impl TextBoard {
    fn ready(text: ReadyText) -> Self {
        Self {
            source: TextSource::Ready(text),
            unit: text.usual_unit(),
            context: USUAL_CONTEXT,
            shares: Shares { validation: 0.0, test: 0.1 },
        }
    }

    fn corpus(&self) -> Result<Rc<Corpus>, BoardError> {
        Corpus::check_context(self.context)?;
        if !self.shares.is_valid() {
            return Err(TextError::TextShares.into());
        }
        self.source.corpus(self.unit)
    }
}

impl ExampleSource for TextBoard {
    fn dataset(&self, _epoch: u32) -> Result<Dataset, BoardError> {
        let corpus = self.corpus()?;
        let parts = corpus.parts(&corpus.split(self.shares, SPLIT_SEED));
        Ok(Dataset::of_text(corpus, self.context, parts))
    }

    fn columns(&self) -> Result<Dataset, BoardError> {
        Ok(Dataset::of_text(self.corpus()?, self.context, Parts::default()))
    }

    fn trainer(&self, data: &Dataset, seed: u32) -> Result<Trainer, BoardError> {
        let mut starter = Starter::usual(data, &[(128, Activation::Relu)]);
        starter
            .layers
            .insert(0, LayerKind::Embedding(EmbeddingSpec { size: 16, tokens: 0 }).into());
        starter.training = Training {
            optimiser: Optimiser::Adam,
            rate: 0.003,
            batch: 64,
            decay: if data.len() < SHORT_TEXT { 0.0 } else { 0.5 },
            ..starter.training
        };
        Ok(starter.trainer(data, seed)?)
    }

    fn suggestions(&self, _: &Dataset) -> Suggestions {
        Suggestions { speed: None, ..Suggestions::default() }
    }

    fn models(&self) -> &'static [Model] {
        &[Model::Network, Model::Counts]
    }

    fn subject(&self) -> Subject {
        match &self.source {
            TextSource::Ready(text) => Subject::Text(*text),
            TextSource::Own(own) => own.name.clone().map_or(Subject::OwnText, Subject::File),
        }
    }

    /// The starts of the first lines, with a dot for each token.
    fn portrait(&self, data: &Dataset, canvas: &mut Canvas) {
        let Some(corpus) = data.text.as_ref().map(|text| &text.corpus) else { return };
        for line in 0..corpus.lines().len().min(7) {
            let tokens = &corpus.tokens()[corpus.examples_of(line)];
            for (at, &token) in tokens[..tokens.len() - 1].iter().take(11).enumerate() {
                let spot = [0.1 + 0.08 * at as f64, 0.11 + 0.13 * line as f64];
                canvas.dot(spot, 3.0, usize::from(token) % super::MOST_CLASSES);
            }
        }
    }

    fn bytes(&self, shared: Shared) -> usize {
        match &self.source {
            TextSource::Ready(_) => 0,
            TextSource::Own(own) => shared.count(own, own.text.len()),
        }
    }

    fn holding_nothing_out(&self) -> Option<BoardEdit> {
        Some(BoardEdit::Text(TextEdit::Shares(Shares::NONE)))
    }

    fn holds(&self, fact: &GoalFact) -> bool {
        match (fact, &self.source) {
            (GoalFact::Text(kind), TextSource::Ready(text)) => text.kind() == *kind,
            (GoalFact::OwnText, TextSource::Own(_)) => true,
            (GoalFact::Unit(unit), _) => self.unit == *unit,
            _ => false,
        }
    }

    /// The start of a line.
    fn first_query(&self) -> Option<Vec<f64>> {
        Some(vec![0.0; self.context])
    }
}
