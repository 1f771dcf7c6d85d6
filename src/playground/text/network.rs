//! The network for a text, as its panels draw it.

use super::{TextToken, as_tokens};
use crate::data::text::Token;
use crate::explain::{Detail, Line, TokenMap, Trace, largest};
use crate::math::sort_by;
use crate::models::network::{Attention, Layer, Parameter};
use crate::playground::diagram::{DiagramLayer, drawn};
use crate::playground::{DiagramWeight, Playground};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_MAPPED: usize = 200;
/// Of each token's numbers.
const MOST_DRAWN: usize = 32;
/// Of the mix, and as many of the last token's own numbers.
const DRAWN_OF_ATTENTION: usize = 3;

#[derive(Serialize, Tsify)]
pub struct TextDiagram {
    /// The oldest first.
    pub window: Vec<TextToken>,
    /// Of the step's example. The line being written has none, and a batch of 0.
    pub row: Option<u32>,
    pub answer: Option<TextToken>,
    pub error: Option<f32>,
    pub batch: usize,
    /// How many numbers each token has.
    pub size: usize,
    /// The first of them, for each position.
    pub embeddings: Vec<Vec<DiagramWeight>>,
    pub attention: Option<AttentionShares>,
    /// The dense layers.
    pub layers: Vec<TextLayer>,
    /// The tokens of the last layer's `drawn`: the likeliest, with the answer among them.
    pub outputs: Vec<TextToken>,
    pub weights: usize,
}

#[derive(Serialize, Tsify)]
pub struct AttentionShares {
    pub layer: usize,
    /// For each head, the share of each position.
    pub shares: Vec<Vec<f32>>,
    /// Over the heads.
    pub mean: Vec<f32>,
    /// The mix, then the last token's own numbers.
    pub outputs: Vec<f32>,
}

#[derive(Serialize, Tsify)]
pub struct TextLayer {
    pub layer: usize,
    /// The outputs of the layer before that each neuron's weights come from.
    pub from: Vec<usize>,
    /// The neurons that `cells` has.
    pub drawn: Vec<usize>,
    pub cells: DiagramLayer,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct AttentionRequest {
    /// A position in the batch on display.
    pub example: usize,
    pub head: usize,
    pub position: usize,
    #[tsify(type = "CalculationDetail")]
    pub detail: Detail,
}

/// One head's numbers. Lists of lists have one for each position.
#[derive(Serialize, Tsify)]
pub struct AttentionWorking {
    pub window: Vec<TextToken>,
    pub heads: usize,
    pub query: Vec<f32>,
    pub keys: Vec<Vec<f32>>,
    pub values: Vec<Vec<f32>>,
    pub scores: Vec<f32>,
    pub shares: Vec<f32>,
    pub mix: Vec<f32>,
    #[tsify(type = "CalculationLine[]")]
    pub lines: Vec<Line>,
}

#[derive(Serialize, Tsify)]
pub struct EmbeddingMap {
    /// Up to 2, the points are the tokens' own numbers.
    pub size: usize,
    /// The share of the spread that the map shows.
    pub kept: f64,
    pub points: Vec<MappedToken>,
}

#[derive(Serialize, Tsify)]
pub struct MappedToken {
    pub token: TextToken,
    pub x: f64,
    pub y: f64,
    pub count: u32,
    pub vowel: bool,
}

impl Playground {
    /// The step's example once it is propagated, and else the query or the line being written.
    fn with_trace<T>(&self, example: usize, read: impl FnOnce(&Trace) -> Option<T>) -> Option<T> {
        self.data.text.as_ref()?;
        match self.step_in_progress() {
            Some(record) => read(&Trace::of_step(self.step_of(&record, example))),
            None => read(&Trace::of_probe(self.network(), self.inputs_on_display()?)),
        }
    }

    fn window_of(&self, trace: &Trace) -> Vec<Token> {
        as_tokens(trace.inputs_of(0).iter().map(|&token| token.into()), self.network().outputs())
    }

    pub fn window_on_display(&self, example: usize) -> Option<Vec<Token>> {
        self.with_trace(example, |trace| Some(self.window_of(trace)))
    }

    pub fn text_diagram(&self, example: usize) -> Option<TextDiagram> {
        let (vocabulary, network, record) =
            (self.vocabulary()?, self.network(), self.step_in_progress());
        let (record, size) = (record.as_deref(), network.embedding()?.spec().size);
        let rows = record.map_or(&[][..], |record| record.pass.rows());
        let example = example.min(rows.len().saturating_sub(1));
        let answer = rows.get(example).map(|&row| self.data.class(row as usize));
        self.with_trace(example, |trace| {
            let window = self.window_of(trace);
            let list = |&token: &Token| {
                let at = |neuron| Parameter { layer: 0, neuron, input: Some(token.into()) };
                (0..size.min(MOST_DRAWN))
                    .map(|it| DiagramWeight::new(network, at(it), record))
                    .collect()
            };
            let (mut layers, mut from) = (Vec::new(), Vec::new());
            for (layer, whole) in network.layers().iter().enumerate() {
                let drawn: Vec<usize> = match whole {
                    Layer::Embedding(_) => (0..whole.size()).step_by(size).collect(),
                    Layer::Attention(_) => {
                        (0..2 * size).filter(|at| at % size < DRAWN_OF_ATTENTION).collect()
                    }
                    _ if layer + 1 == network.layers().len() => likeliest(trace.answers(), answer),
                    _ => (0..drawn(whole.size())).collect(),
                };
                let from = std::mem::replace(&mut from, drawn.clone());
                if whole.is_dense() {
                    let outputs = Some(&trace.layers()[layer].outputs[..]);
                    let cells = DiagramLayer::new(
                        network,
                        layer,
                        [&from, &drawn],
                        outputs,
                        record,
                        example,
                    );
                    layers.push(TextLayer { layer, from, drawn, cells });
                }
            }
            Some(TextDiagram {
                embeddings: window.iter().map(list).collect(),
                window: TextToken::all(vocabulary, &window),
                row: rows.get(example).copied(),
                answer: answer.map(|answer| TextToken::new(vocabulary, answer as Token)),
                error: record.map(|record| record.pass.error(example)),
                batch: rows.len(),
                size,
                attention: AttentionShares::of(trace),
                layers,
                outputs: from
                    .iter()
                    .map(|&token| TextToken::new(vocabulary, token as Token))
                    .collect(),
                weights: network.parameter_count(),
            })
        })
    }

    pub fn attention_working(&self, request: AttentionRequest) -> Option<AttentionWorking> {
        let AttentionRequest { example, head, position, detail } = request;
        self.with_trace(example, |trace| {
            let lines = trace.attention_lines(head, position, detail)?;
            let (heads, found) = (trace.network().attention()?.heads(), trace.attended()?);
            let own = |list: &Vec<f32>| list[heads.run(head)].to_vec();
            Some(AttentionWorking {
                window: TextToken::all(self.vocabulary()?, &self.window_of(trace)),
                heads: heads.count,
                query: own(&found.query),
                keys: found.keys.iter().map(own).collect(),
                values: found.values.iter().map(own).collect(),
                scores: found.scores.iter().map(|all| all[head]).collect(),
                shares: found.shares.iter().map(|all| all[head]).collect(),
                mix: own(&trace.layers()[Attention::LAYER].outputs),
                lines,
            })
        })
    }

    pub fn embedding_map(&self, most: usize) -> Option<EmbeddingMap> {
        let (vocabulary, embedding) = (self.vocabulary()?, self.network().embedding()?);
        let tokens = 0..vocabulary.size().min(most).min(MOST_MAPPED);
        let lists: Vec<&[f32]> = tokens.map(|token| embedding.list(token)).collect();
        let mut map = self.text.map.borrow_mut();
        *map = TokenMap::new(&lists, &map);
        let point = |(id, &[x, y]): (Token, &[f64; 2])| MappedToken {
            token: TextToken::new(vocabulary, id),
            x,
            y,
            count: vocabulary.count(id),
            vowel: vocabulary.is_vowel(id),
        };
        let points = (0..).zip(&map.points).map(point).collect();
        Some(EmbeddingMap { size: embedding.spec().size, kept: map.kept, points })
    }
}

impl AttentionShares {
    fn of(trace: &Trace) -> Option<Self> {
        let (heads, shares) =
            (trace.network().attention()?.heads().count, &trace.attended()?.shares);
        Some(Self {
            layer: Attention::LAYER,
            shares: (0..heads).map(|head| shares.iter().map(|all| all[head]).collect()).collect(),
            mean: shares.iter().map(|all| all.iter().sum::<f32>() / heads as f32).collect(),
            outputs: trace.layers()[Attention::LAYER].outputs.clone(),
        })
    }
}

/// In order of their chances, with `answer` among them.
fn likeliest(chances: &[f32], answer: Option<usize>) -> Vec<usize> {
    let rank =
        |(token, &chance): (usize, &f32)| if Some(token) == answer { 2.0 } else { chance.into() };
    let mut tokens = largest(chances.iter().enumerate().map(rank).collect(), drawn(chances.len()));
    sort_by(&mut tokens, |&a, &b| chances[b].total_cmp(&chances[a]));
    tokens
}
