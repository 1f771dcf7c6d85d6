//! What the scripts and the notebook say: the fields of locales/<language>/scripts.json.

use crate::json::from_json;
use serde::Deserialize;
use std::fmt;
use tsify::Tsify;

/// One line that cannot end the comment, docstring or string that it is put in.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Sentence(String);

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let harmless = |letter: char| match letter {
            '"' => '\'',
            '\\' => '/',
            _ if letter.is_whitespace() || letter.is_control() => ' ',
            _ => letter,
        };
        out.write_str(&self.0.chars().map(harmless).collect::<String>())
    }
}

/// What a notebook says above a cell of code, in Markdown.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct Caption {
    pub title: Sentence,
    pub text: Sentence,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Captions {
    pub names: Caption,
    pub prepare: Caption,
    pub forward: Caption,
    pub backward: Caption,
    pub voters: Caption,
    pub predict: Caption,
    pub weights: Caption,
    pub examples: Caption,
    pub trial: Caption,
    pub learning: Caption,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Sentences {
    pub network: Sentence,
    pub neighbours: Sentence,
    pub needs_numpy: Sentence,
    pub needs_keras: Sentence,
    pub read: Sentence,
    pub prepare: Sentence,
    pub predict: Sentence,
    pub unscale: Sentence,
    pub weights: Sentence,
    pub outputs: Sentence,
    pub answer: Sentence,
    pub target: Sentence,
    pub outputs_after: Sentence,
    pub sigmoid: Sentence,
    pub softmax: Sentence,
    pub filters: Sentence,
    pub patches: Sentence,
    pub spread: Sentence,
    pub pool: Sentence,
    pub winners: Sentence,
    pub masks: Sentence,
    pub forward: Sentence,
    pub backward: Sentence,
    pub delta: Sentence,
    pub descent: Sentence,
    pub cross_entropy: Sentence,
    pub softmax_delta: Sentence,
    pub keras_adam: Sentence,
    pub keras_error: Sentence,
    pub keras_logits: Sentence,
    pub keras_rows: Sentence,
    pub keras_batches: Sentence,
    pub voters: Sentence,
    pub equal_distances: Sentence,
    pub exact_match: Sentence,
    pub vote: Sentence,
    pub tied_classes: Sentence,
    pub mean: Sentence,
    pub tied_bits: Sentence,
    pub units: Sentence,
    pub examples: Sentence,
    pub cells: Captions,
    pub text: TextSentences,
}

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct TextSentences {
    pub counts: Sentence,
    pub tokens: Sentence,
    pub rare: Sentence,
    pub joined: Sentence,
    pub cut: Sentence,
    pub window: Sentence,
    pub next_tokens: Sentence,
    pub write: Sentence,
    pub embedding: Sentence,
    pub look: Sentence,
    pub attend: Sentence,
    pub attend_back: Sentence,
    pub table: Sentence,
    pub counts_cell: Caption,
    pub write_cell: Caption,
    pub trial_cell: Caption,
}

/// English, for a program that gives no wording.
impl Default for Sentences {
    fn default() -> Self {
        from_json(include_str!("../../locales/en/scripts.json"))
            .expect("the English catalogue has every sentence")
    }
}
