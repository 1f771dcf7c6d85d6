//! Writing a line with a model, token by token.

use super::{Origin, TextToken, as_query};
use crate::data::Part;
use crate::data::text::{Corpus, END, Token, Unit};
use crate::document::Writing;
use crate::math::{Purpose, Random};
use crate::models::Model;
use crate::models::writing::{Draw, LONGEST_LINE, ranked, tempered};
use crate::playground::{Command, Error, Phase, Playground, Result};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Of those that a draw was made among.
const KEPT_BARS: usize = 12;

/// After the end of a line, a new token starts a new one.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum WritingEdit {
    /// The whole line so far.
    Start(String),
    Temperature(f64),
    Draw(Model),
    Choose(Token),
    /// Draws until the line ends.
    Finish(Model),
    /// Takes off the last token.
    Back,
    Resample,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NextTokens {
    /// The likeliest first.
    pub bars: Vec<TokenBar>,
    /// The chance of all the others.
    pub rest: f64,
    /// For the counts, how often this context came. At 0, all tokens are alike.
    pub seen: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TokenBar {
    pub token: TextToken,
    pub chance: f64,
    /// At a temperature of 1.
    pub plain: f64,
}

/// For a program. The end of the line is "\n".
#[derive(Debug, Serialize, Tsify)]
pub struct NextToken {
    pub token: String,
    pub probability: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LastDraw {
    pub model: Model,
    pub token: TextToken,
    /// From 0 to 1, along the bars laid end to end.
    pub fell: f64,
    pub bars: NextTokens,
}

pub(super) struct KeptDraw {
    /// The count of draws that it made.
    draws: u32,
    draw: LastDraw,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WritingState {
    pub line: String,
    /// The last of the line's, with their text as it was typed.
    pub tokens: Vec<TextToken>,
    /// What was typed, and the text never has.
    pub unknown: Vec<String>,
    pub window: Vec<TextToken>,
    pub temperature: f64,
    pub ended: bool,
    /// Once it has ended.
    pub origin: Option<Origin>,
    pub last_draw: Option<LastDraw>,
}

/// The last line of what was typed, spelt as texts are.
fn last_line(typed: &str) -> String {
    Corpus::tidy(typed.rsplit(['\n', '\r']).next().unwrap_or_default().trim_start())
}

impl Playground {
    pub fn writing(&self) -> Writing {
        self.choices().writing.clone().unwrap_or_default()
    }

    /// What the models read after the line being written.
    pub(in crate::playground) fn written_window(&self) -> Option<Vec<Token>> {
        Some(self.vocabulary()?.window(&self.writing().line, self.data.text.as_ref()?.context))
    }

    pub(in crate::playground) fn write(&mut self, edit: WritingEdit) -> Result<()> {
        let (text, mut writing, mut draw) = (self.windows()?.clone(), self.writing(), None);
        let vocabulary = &text.corpus.vocabulary;
        let adds =
            matches!(edit, WritingEdit::Draw(_) | WritingEdit::Choose(_) | WritingEdit::Finish(_));
        if adds && writing.ended {
            writing = writing.cleared();
        }
        let moves = !matches!(edit, WritingEdit::Temperature(_) | WritingEdit::Resample);
        match edit {
            WritingEdit::Temperature(temperature) => writing.temperature = temperature,
            WritingEdit::Resample => writing.resamples = writing.resamples.wrapping_add(1),
            WritingEdit::Start(typed) => {
                writing = Writing { line: last_line(&typed), ..writing.cleared() }
            }
            WritingEdit::Back => {
                let last = vocabulary.unit().tokens(&writing.line).pop().filter(|_| !writing.ended);
                let mut line = &writing.line
                    [..last.and_then(|it| writing.line.rfind(it)).unwrap_or(writing.line.len())];
                if vocabulary.unit() == Unit::Word {
                    line = line.trim_end();
                }
                writing = Writing { line: line.to_owned(), ..writing.cleared() };
            }
            WritingEdit::Choose(token) if usize::from(token) >= vocabulary.size() => {
                return Err(Error::bad_argument("there is no such token"));
            }
            WritingEdit::Choose(token) => {
                let mut random = self.next_luck(&mut writing);
                (writing.ended, writing.drawn) = (token == END, false);
                if token != END {
                    vocabulary.append(&mut writing.line, vocabulary.spell(token, &mut random));
                }
            }
            WritingEdit::Draw(model) => {
                let (mut random, bars) =
                    (self.next_luck(&mut writing), self.bars(model, &writing, KEPT_BARS)?);
                let Draw { token, fell } = self.with_writer(model, writing.temperature, |it| {
                    it.draw(&writing.line, &mut random)
                })?;
                (writing.ended, writing.drawn) = (token == END, true);
                if token != END {
                    vocabulary.append(&mut writing.line, vocabulary.spell(token, &mut random));
                }
                draw =
                    Some(LastDraw { model, token: TextToken::new(vocabulary, token), fell, bars });
            }
            WritingEdit::Finish(model) => {
                let mut random = self.next_luck(&mut writing);
                (writing.line, writing.ended) =
                    self.with_writer(model, writing.temperature, |writer| {
                        writer.finish(&writing.line, LONGEST_LINE, &mut random)
                    })?;
                writing.drawn = true;
            }
        }
        let (draws, query) =
            (writing.draws, as_query(&vocabulary.window(&writing.line, text.context)));
        self.adjust_view(|choices| {
            choices.writing = Some(writing);
            if moves {
                choices.query = Some(query);
            }
        })?;
        if moves {
            self.text.last_draw = draw.map(|draw| KeptDraw { draws, draw });
            self.phase = Phase::Probing;
        }
        Ok(())
    }

    fn next_luck(&self, writing: &mut Writing) -> Random {
        writing.draws = writing.draws.wrapping_add(1);
        Random::new(self.trainer().seed, Purpose::Writing, writing.draws)
    }

    /// A training example goes through the network. Any other becomes the line being written.
    pub(in crate::playground) fn take_token(&mut self, row: usize) -> Result<Option<usize>> {
        let text = self.windows()?.clone();
        if row >= self.data.len() {
            return Err(Error::bad_argument("there is no such token"));
        }
        if self.data.parts.of(row) == Part::Train {
            self.check_unlocked(&Command::Propagate)?;
            return Ok(Some(row));
        }
        let (corpus, mut line) = (&text.corpus, String::new());
        let first =
            corpus.examples_of(corpus.line_of(row)).start.max(row.saturating_sub(LONGEST_LINE));
        corpus
            .written(first..row)
            .iter()
            .for_each(|token| corpus.vocabulary.append(&mut line, token));
        self.write(WritingEdit::Start(line)).map(|()| None)
    }

    pub fn writing_state(&self) -> Option<WritingState> {
        let (vocabulary, writing) = (self.vocabulary()?, self.writing());
        let typed = vocabulary.unit().tokens(&writing.line);
        let typed = &typed[typed.len().saturating_sub(LONGEST_LINE)..];
        let mut unknown: Vec<String> = Vec::new();
        for &text in typed {
            if vocabulary.find(text).is_none() && !unknown.iter().any(|known| known == text) {
                unknown.push(text.to_owned());
            }
        }
        let token = |&text: &&str| TextToken { id: vocabulary.read(text), text: text.to_owned() };
        let last_draw =
            self.text.last_draw.as_ref().filter(|it| writing.drawn && it.draws == writing.draws);
        Some(WritingState {
            line: writing.line.clone(),
            tokens: typed.iter().map(token).collect(),
            unknown,
            window: TextToken::all(vocabulary, &self.written_window()?),
            temperature: writing.temperature,
            ended: writing.ended,
            origin: writing.ended.then(|| self.origin(&writing.line, true)),
            last_draw: last_draw.map(|kept| kept.draw.clone()),
        })
    }

    pub fn next_bars(&self, model: Model, most: usize) -> Option<NextTokens> {
        self.bars(model, &self.writing(), most).ok()
    }

    fn bars(&self, model: Model, writing: &Writing, most: usize) -> Result<NextTokens> {
        self.with_writer(model, writing.temperature, |writer| {
            let vocabulary = writer.vocabulary;
            let window = vocabulary.window(&writing.line, writer.context);
            let chances = (writer.chances)(&window);
            let (ranked, plain) = (ranked(&chances, writing.temperature), tempered(&chances, 1.0));
            let (shown, others) = ranked.split_at(most.min(ranked.len()));
            let bar = |&(token, chance): &(Token, f64)| TokenBar {
                token: TextToken::new(vocabulary, token),
                chance,
                plain: plain[usize::from(token)],
            };
            let counted = (model == Model::Counts).then(|| self.counted()).flatten();
            NextTokens {
                bars: shown.iter().map(bar).collect(),
                rest: others.iter().fold(0.0, |total, (_, chance)| total + chance),
                seen: counted.map(|counted| counted.counts.after(&window).iter().sum()),
            }
        })
    }

    /// The network's, after the start of a line.
    pub fn next_tokens(&self, start: &str) -> Result<Vec<NextToken>> {
        self.with_writer(Model::Network, 1.0, |writer| {
            let named = |(token, probability)| NextToken {
                token: writer.vocabulary.name(token).to_owned(),
                probability,
            };
            writer.next_tokens(&last_line(start)).into_iter().map(named).collect()
        })
    }

    /// One line by the network, with its start.
    pub fn generate(&self, start: &str, temperature: f64, seed: u32) -> Result<String> {
        if !(0.0..f64::INFINITY).contains(&temperature) {
            return Err(Error::bad_argument("the temperature must be a finite number, 0 or more"));
        }
        let mut random = Random::new(seed, Purpose::Writing, 0);
        self.with_writer(Model::Network, temperature, |writer| {
            writer.finish(&last_line(start), LONGEST_LINE, &mut random).0
        })
    }
}
