//! What the Text board's panels read. On another board, each has nothing to say.

mod counts;
mod tokens;

use crate::data::Part;
use crate::metrics::Score;
use crate::models::Model;
use crate::playground::Playground;
use crate::playground::text::{
    Agreement, AttentionRequest, AttentionWorking, EmbeddingMap, NextTokens, Sample, TextDiagram,
    WritingState,
};
use crate::view::{now, views};
use counts::CountsTable;
use tokens::{PagedToken, TextExample, TextScene};

views! {
    TextView {
        TextScene() -> Option<TextScene> = tokens::scene;
        TextSource() -> String = tokens::source;
        /// The answers of `count` examples in a row.
        TextPage(first: usize, count: usize) -> Vec<PagedToken> = tokens::page;
        TextExample(row: usize) -> Option<TextExample> = tokens::example;
        CountsTable(first: usize, rows: usize, followers: usize) -> Option<CountsTable> = counts::table;
        /// Of the commonest tokens.
        EmbeddingMap(most: usize) -> Option<EmbeddingMap> = Playground::embedding_map;
        /// `example` is a position in the batch on display.
        TextDiagram(example: usize) -> Option<TextDiagram> = Playground::text_diagram;
        AttentionWorking(request: AttentionRequest) -> Option<AttentionWorking> = Playground::attention_working;
        Writing() -> Option<WritingState> = Playground::writing_state;
        /// After the line being written, at its temperature.
        NextBars(model: Model, most: usize) -> Option<NextTokens> = Playground::next_bars;
        /// Always with the same luck. During Play they are renewed a few times a second.
        TextSamples(model: Model, count: usize) -> Vec<Sample> = samples;
        Agreement(model: Model) -> Option<Agreement> = Playground::agreement;
        TextError(model: Model, part: Part) -> Option<Score> = score;
    }
}

fn samples(playground: &Playground, model: Model, count: usize) -> Vec<Sample> {
    playground.paced_samples(model, count, &now)
}

fn score(playground: &Playground, model: Model, part: Part) -> Option<Score> {
    playground.predictor(model).ok()?.score(part)
}
