//! A text, cut into tokens.

use super::{END, Token, Unit, Vocabulary, accents};
use crate::data::{Part, Parts, Shares};
use crate::math::{Purpose, Random, sort_by_key};
use serde::Serialize;
use std::collections::HashMap;
use std::ops::Range;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum TextError {
    #[error("the text needs at least two different letters or words")]
    TextTooShort,
    #[error("a text may take {most} bytes at most")]
    TextTooLong { most: usize },
    #[error("the window must hold from 1 to {most} tokens")]
    ContextRange { most: usize },
    #[error("at most nine tenths of the lines can be held out")]
    TextShares,
}

/// Each token is one example: it is the answer to the tokens before it in its line.
#[derive(Clone, Debug, PartialEq)]
pub struct Corpus {
    pub vocabulary: Vocabulary,
    lines: Vec<Box<str>>,
    /// Line after line, each with its `END`.
    tokens: Vec<Token>,
    /// Where each line starts in `tokens`, then their number.
    starts: Vec<u32>,
    /// The lines in the order of their tokens, to find one quickly.
    sorted: Vec<u32>,
}

impl Corpus {
    /// Of UTF-8.
    pub const MOST_BYTES: usize = 1_100_000;
    pub const WIDEST_CONTEXT: usize = 16;

    pub fn new(text: &str, unit: Unit) -> Result<Self, TextError> {
        if text.len() > Self::MOST_BYTES {
            return Err(TextError::TextTooLong { most: Self::MOST_BYTES });
        }
        let text = Self::tidy(text);
        let lines: Vec<&str> =
            text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
        let (vocabulary, tokens) = Vocabulary::of(&lines, unit);
        // With the end of a line, that makes three: two would share a single output.
        if vocabulary.size() < 3 {
            return Err(TextError::TextTooShort);
        }
        let ends = (1..).zip(&tokens).filter(|&(_, &token)| token == END).map(|(after, _)| after);
        let starts: Vec<u32> = [0].into_iter().chain(ends).collect();
        let mut sorted: Vec<u32> = (0..lines.len() as u32).collect();
        let start = |line: u32| starts[line as usize] as usize;
        sort_by_key(&mut sorted, |&line| &tokens[start(line)..start(line + 1)]);
        let lines = lines.into_iter().map(Into::into).collect();
        Ok(Self { vocabulary, lines, tokens, starts, sorted })
    }

    /// One spelling for what looks the same: an accent may have been saved apart from its letter.
    pub fn tidy(text: &str) -> String {
        accents::joined(text.trim_start_matches('\u{feff}'))
    }

    pub fn check_context(context: usize) -> Result<(), TextError> {
        let most = Self::WIDEST_CONTEXT;
        if (1..=most).contains(&context) { Ok(()) } else { Err(TextError::ContextRange { most }) }
    }

    pub fn lines(&self) -> &[Box<str>] {
        &self.lines
    }

    /// The answer of each example.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn examples_of(&self, line: usize) -> Range<usize> {
        self.starts[line] as usize..self.starts[line + 1] as usize
    }

    pub fn line_of(&self, example: usize) -> usize {
        self.starts.partition_point(|&start| start as usize <= example) - 1
    }

    /// The tokens before an example's in its line, the nearest first, then blanks without end.
    pub fn before(&self, example: usize) -> impl Iterator<Item = Token> {
        let line = self.tokens[..example].iter().rev().take_while(|&&token| token != END);
        line.copied().chain(std::iter::repeat(END))
    }

    /// The part of each line. Lines that read the same go together, so none that was learnt is
    /// scored as a test.
    pub fn split(&self, shares: Shares, seed: u32) -> Vec<Part> {
        let mut kinds = HashMap::new();
        let mut kind_of = |line| {
            let next = kinds.len();
            *kinds.entry(&self.tokens[self.examples_of(line)]).or_insert(next)
        };
        let of_line: Vec<usize> = (0..self.lines.len()).map(&mut kind_of).collect();
        let mut parts = shares.in_order(kinds.len());
        Random::new(seed, Purpose::Split, 0).shuffle(&mut parts);
        of_line.into_iter().map(|kind| parts[kind]).collect()
    }

    /// From the part of each line, that of each example.
    pub fn parts(&self, of_lines: &[Part]) -> Parts {
        let each = |(line, &part): (usize, &Part)| self.examples_of(line).map(move |_| part);
        of_lines.iter().enumerate().flat_map(each).collect::<Vec<_>>().into()
    }

    /// The lines that start with the same letters or words or, if `whole`, that have no others.
    pub fn lines_like(&self, written: &str, whole: bool) -> impl Iterator<Item = usize> {
        let (unit, vocabulary) = (self.vocabulary.unit(), &self.vocabulary);
        let texts = unit.tokens(written.trim());
        // No line has this token.
        let find = |text: &&str| vocabulary.find(text).unwrap_or(Token::MAX);
        let tokens: Vec<Token> = texts.iter().map(find).chain(whole.then_some(END)).collect();
        let has_rare = vocabulary.rare().is_some_and(|rare| tokens.contains(&rare));
        let tokens_of = |line: usize| &self.tokens[self.examples_of(line)];
        let first = self.sorted.partition_point(|&line| tokens_of(line as usize) < &tokens[..]);
        let lines = self.sorted[first..].iter().map(|&line| line as usize);
        lines
            .take_while(move |&line| tokens_of(line).starts_with(&tokens))
            .filter(move |&line| !has_rare || unit.tokens(&self.lines[line]).starts_with(&texts))
    }

    /// The answers of these examples as the text has them, even those that share a token.
    pub fn written(&self, examples: Range<usize>) -> Vec<&str> {
        let mut cut: Option<(usize, Vec<&str>)> = None;
        let write = |example: usize| {
            let token = self.tokens[example];
            if self.vocabulary.rare() != Some(token) {
                return self.vocabulary.name(token);
            }
            let line = self.line_of(example);
            cut.take_if(|(last, _)| *last != line);
            let fresh = || (line, self.vocabulary.unit().tokens(&self.lines[line]));
            cut.get_or_insert_with(fresh).1[example - self.examples_of(line).start]
        };
        examples.map(write).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_reads_the_same_however_it_was_saved() {
        let clean = Corpus::new("zoé\nléa", Unit::Letter).unwrap();
        for saved in ["\u{feff}zoé\r\n\r\nléa\r\n", " zoé\t\rléa "] {
            assert_eq!(Corpus::new(saved, Unit::Letter).unwrap(), clean);
        }
    }

    #[test]
    fn a_window_never_reaches_into_the_line_before() {
        let corpus = Corpus::new("ab\nbca", Unit::Letter).unwrap();
        let before = |example| corpus.before(example).take(3).collect::<Vec<_>>();
        assert_eq!(corpus.tokens(), [1, 2, END, 2, 3, 1, END]);
        assert_eq!([2, 3, 5, 6].map(before), [[2, 1, END], [END; 3], [3, 2, END], [1, 3, 2]]);
        assert_eq!([0, 2, 3, 6].map(|example| corpus.line_of(example)), [0, 0, 1, 1]);
        assert_eq!(
            ["bca", "bc", "abz"].map(|line| corpus.lines_like(line, true).next()),
            [Some(1), None, None]
        );
        assert_eq!(corpus.lines_like("bc", false).collect::<Vec<_>>(), [1]);
        assert_eq!(corpus.written(1..5), ["b", "\n", "b", "c"]);
    }

    #[test]
    fn copies_of_a_line_are_held_out_together() {
        let lines: Vec<String> = (0..200).map(|at| format!("line {}", at % 50)).collect();
        let parts =
            Corpus::new(&lines.join("\n"), Unit::Letter).unwrap().split(Shares::default(), 1);
        assert_eq!(parts.iter().filter(|&&part| part == Part::Test).count(), 40);
        assert_eq!(parts[..150], parts[50..]);
    }

    #[test]
    fn an_empty_tiny_or_huge_text_is_refused() {
        for text in ["", " \n\n", "aaa\na"] {
            assert_eq!(Corpus::new(text, Unit::Letter), Err(TextError::TextTooShort));
        }
        assert_eq!(Corpus::new("hello", Unit::Word), Err(TextError::TextTooShort));
        let refusal = Corpus::new(&"ab".repeat(600_000), Unit::Letter);
        assert_eq!(refusal, Err(TextError::TextTooLong { most: Corpus::MOST_BYTES }));
    }
}
