//! The text, cut into tokens.

use crate::boards::text::TextBoard;
use crate::data::text::{Corpus, ReadyText, Token, Unit};
use crate::data::{Part, Shares};
use crate::models::counts::Counts;
use crate::playground::text::TextToken;
use crate::playground::{Playground, Result};
use serde::Serialize;
use tsify::Tsify;

const LONGEST_PAGE: usize = 2_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TextScene {
    ready: Option<ReadyText>,
    /// Of the user's file.
    name: Option<String>,
    unit: Unit,
    context: usize,
    shares: Shares,
    /// In training, validation and test.
    lines: [usize; 3],
    examples: usize,
    /// The size of the vocabulary.
    tokens: usize,
    /// The letters or words that share one token.
    rare_ones: usize,
    most_bytes: usize,
    widest_context: usize,
    longest_counted: usize,
}

#[derive(Serialize, Tsify)]
pub struct PagedToken {
    row: usize,
    id: Token,
    /// As it is written, even if it is rare.
    text: String,
    rare: bool,
    line: usize,
    part: Part,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TextExample {
    row: usize,
    line: usize,
    /// The row of the line's first token.
    line_start: usize,
    part: Part,
    window: Vec<TextToken>,
    answer: TextToken,
}

pub fn scene(playground: &Playground) -> Option<TextScene> {
    let TextBoard { source, unit, context, shares } = playground.board().get()?;
    let (text, vocabulary) = (playground.data().text.as_ref()?, playground.vocabulary()?);
    Some(TextScene {
        ready: source.ready(),
        name: source.name().map(str::to_owned),
        unit: *unit,
        context: *context,
        shares: *shares,
        // Each line has one end, which is token 0.
        lines: text.answers.each_ref().map(|answers| answers[0]),
        examples: playground.data().len(),
        tokens: vocabulary.size(),
        rare_ones: vocabulary.rare_ones().count(),
        most_bytes: Corpus::MOST_BYTES,
        widest_context: Corpus::WIDEST_CONTEXT,
        longest_counted: Counts::LONGEST_CONTEXT,
    })
}

pub fn source(playground: &Playground) -> Result<String> {
    let board: Option<&TextBoard> = playground.board().get();
    Ok(board.map_or(Ok(""), |board| board.source.text())?.to_owned())
}

pub fn page(playground: &Playground, first: usize, count: usize) -> Vec<PagedToken> {
    let data = playground.data();
    let Some(corpus) = data.text.as_ref().map(|text| &text.corpus) else { return Vec::new() };
    let rows = first..data.len().min(first.saturating_add(count.min(LONGEST_PAGE)));
    let paged = |(row, text): (usize, &str)| {
        let id = corpus.tokens()[row];
        let (rare, line) = (corpus.vocabulary.rare() == Some(id), corpus.line_of(row));
        PagedToken { row, id, text: text.to_owned(), rare, line, part: data.parts.of(row) }
    };
    rows.clone().zip(corpus.written(rows)).map(paged).collect()
}

pub fn example(playground: &Playground, row: usize) -> Option<TextExample> {
    let data = playground.data();
    let text = data.text.as_ref().filter(|_| row < data.len())?;
    let (vocabulary, line) = (&text.corpus.vocabulary, text.corpus.line_of(row));
    Some(TextExample {
        row,
        line,
        line_start: text.corpus.examples_of(line).start,
        part: data.parts.of(row),
        window: TextToken::all(vocabulary, &text.window(row)),
        answer: TextToken::new(vocabulary, text.answer(row)),
    })
}
