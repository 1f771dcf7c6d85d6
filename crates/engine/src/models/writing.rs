//! Writing with a language model: draw a token by its chances, add it, and start again.

use crate::data::class_of;
use crate::data::text::{END, Token, Vocabulary};
use crate::math::{Random, sort_by};

/// A model that never ends its line is stopped after this many tokens.
pub const LONGEST_LINE: usize = 200;

pub struct Writer<'a> {
    pub vocabulary: &'a Vocabulary,
    /// How many tokens the model reads.
    pub context: usize,
    /// The model: each token's probability after a window.
    pub chances: &'a dyn Fn(&[Token]) -> Vec<f32>,
    pub temperature: f64,
}

/// One token, drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub token: Token,
    /// Where chance fell, from 0 to 1, along the bars laid end to end with the likeliest first.
    pub fell: f64,
}

impl Writer<'_> {
    /// The tokens that may follow the start of a line, the likeliest first.
    pub fn next_tokens(&self, start: &str) -> Vec<(Token, f64)> {
        self.ranked(&self.vocabulary.window(start, self.context))
    }

    pub fn draw(&self, start: &str, random: &mut Random) -> Draw {
        Draw::among(&self.next_tokens(start), random)
    }

    /// The line with its start, and whether it came to its end within `most` more tokens.
    pub fn finish(&self, start: &str, most: usize, random: &mut Random) -> (String, bool) {
        let (mut line, mut window) =
            (start.to_owned(), self.vocabulary.window(start, self.context));
        for _ in 0..most {
            let Draw { token, .. } = Draw::among(&self.ranked(&window), random);
            if token == END {
                return (line, true);
            }
            self.vocabulary.append(&mut line, self.vocabulary.spell(token, random));
            window.push(token);
            window.remove(0);
        }
        (line, false)
    }

    fn ranked(&self, window: &[Token]) -> Vec<(Token, f64)> {
        ranked(&(self.chances)(window), self.temperature)
    }
}

/// Each token with its tempered chance, the likeliest first.
pub fn ranked(chances: &[f32], temperature: f64) -> Vec<(Token, f64)> {
    let mut ranked: Vec<_> = (0..).zip(tempered(chances, temperature)).collect();
    // Those that a low temperature brings to 0 keep their order.
    let plain = |token: Token| chances[usize::from(token)].max(0.0);
    sort_by(&mut ranked, |a, b| b.1.total_cmp(&a.1).then(plain(b.0).total_cmp(&plain(a.0))));
    ranked
}

impl Draw {
    fn among(ranked: &[(Token, f64)], random: &mut Random) -> Self {
        let (fell, mut reached) = (random.between(0.0, 1.0), 0.0);
        let hit = ranked.iter().find(|(_, chance)| {
            reached += chance;
            fell < reached
        });
        // Rounding may leave the total a hair under 1.
        Self { token: hit.unwrap_or(&ranked[0]).0, fell }
    }
}

/// Raises each chance to the power `1 / temperature`, and shares out again: the same as dividing
/// the sums by the temperature before the softmax. At 0, the likeliest token takes all.
pub fn tempered(chances: &[f32], temperature: f64) -> Vec<f64> {
    // A network whose sums overflow has no opinion.
    if !chances.iter().all(|chance| chance.is_finite()) {
        return vec![1.0 / chances.len() as f64; chances.len()];
    }
    let best = class_of(chances, 0.0);
    let weigh = |(token, &chance): (usize, &f32)| match f64::from(chance) / f64::from(chances[best])
    {
        _ if token == best => 1.0,
        _ if temperature == 0.0 => 0.0,
        ratio if temperature == 1.0 => ratio,
        ratio => libm::pow(ratio, 1.0 / temperature),
    };
    let weights: Vec<f64> = chances.iter().enumerate().map(weigh).collect();
    let total: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / total).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::text::{Corpus, Unit};
    use crate::math::Purpose;

    #[test]
    fn temperature_sharpens_or_flattens_the_chances() {
        let at = |temperature| tempered(&[0.125, 0.5, 0.25, 0.125], temperature);
        assert_eq!(at(1.0), [0.125, 0.5, 0.25, 0.125]);
        assert_eq!(at(0.5), [1.0, 16.0, 4.0, 1.0].map(|share| share / 22.0));
        assert_eq!(at(0.0), [0.0, 1.0, 0.0, 0.0]);
        assert!(at(1e6).iter().all(|chance| (chance - 0.25).abs() < 1e-6));
    }

    #[test]
    fn the_temperature_never_changes_the_order_of_the_tokens() {
        for temperature in [0.0, 0.001, 1.0, 5.0] {
            let order = ranked(&[0.1, 0.5, 0.15, 0.25], temperature).into_iter().map(|it| it.0);
            assert_eq!(Vec::from_iter(order), [1, 3, 2, 0]);
        }
    }

    #[test]
    fn tokens_are_drawn_as_often_as_they_are_likely() {
        let corpus = Corpus::new("ab", Unit::Letter).unwrap();
        let chances = |window: &[Token]| match window {
            [END] => vec![0.0, 0.25, 0.75],
            [1] => vec![0.0, 0.0, 1.0],
            _ => vec![1.0, 0.0, 0.0],
        };
        let vocabulary = &corpus.vocabulary;
        let writer = Writer { vocabulary, context: 1, chances: &chances, temperature: 1.0 };
        let mut random = Random::new(1, Purpose::Writing, 0);
        let lines: Vec<String> = (0..4_000).map(|_| writer.finish("", 9, &mut random).0).collect();
        let count = |line: &str| lines.iter().filter(|one| *one == line).count();
        assert!(count("ab").abs_diff(1_000) < 80 && count("ab") + count("b") == 4_000);
        let Draw { token, fell } = writer.draw("", &mut random);
        assert_eq!(token, if fell < 0.75 { 2 } else { 1 });
        let endless = Writer { chances: &|_| vec![0.0, 1.0, 0.0], ..writer };
        assert_eq!(endless.finish("b", 3, &mut random), ("baaa".to_owned(), false));
    }
}
