//! The table of what followed each context.

use crate::data::text::{END, Token};
use crate::math::sort_by_key;
use crate::playground::Playground;
use crate::playground::text::TextToken;
use serde::Serialize;
use std::cmp::Reverse;
use tsify::Tsify;

const MOST_ROWS: usize = 200;

#[derive(Serialize, Tsify)]
pub struct CountedToken {
    token: TextToken,
    count: u32,
}

#[derive(Serialize, Tsify)]
pub struct CountsTable {
    /// How many tokens a context has.
    length: usize,
    /// The rows of the whole table.
    contexts: usize,
    /// For the window on display.
    current: CountsRow,
    /// The commonest first.
    rows: Vec<CountsRow>,
}

#[derive(Serialize, Tsify)]
pub struct CountsRow {
    context: Vec<TextToken>,
    total: u32,
    /// The commonest first.
    followers: Vec<CountedToken>,
}

pub fn table(
    playground: &Playground,
    first: usize,
    rows: usize,
    followers: usize,
) -> Option<CountsTable> {
    let (vocabulary, counted) = (playground.vocabulary()?, playground.counted()?);
    let (counts, window) = (&counted.counts, playground.window_on_display(0)?);
    let row = |context: &[Token]| {
        let mut after: Vec<_> =
            (END..).zip(counts.after(context)).filter(|&(_, count)| count > 0).collect();
        sort_by_key(&mut after, |&(_, count)| Reverse(count));
        let follower =
            |&(token, count)| CountedToken { token: TextToken::new(vocabulary, token), count };
        CountsRow {
            context: TextToken::all(vocabulary, context),
            total: after.iter().map(|(_, count)| count).sum(),
            followers: after.iter().take(followers).map(follower).collect(),
        }
    };
    let ranks = (first..counts.contexts()).take(rows.min(MOST_ROWS));
    Some(CountsTable {
        length: counts.length(),
        contexts: counts.contexts(),
        current: row(&window[window.len() - counts.length()..]),
        rows: ranks.map(|rank| row(&counts.context(rank))).collect(),
    })
}
