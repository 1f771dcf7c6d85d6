//! Back through attention and the embedding, whose weights serve at several positions.

use super::line::{Detail, Line, LineTitle as Title, Piece, number, write};
use super::{Site, TakenStep};
use crate::models::network::{Attended, Attention, Parameter, Role};

impl TakenStep<'_> {
    /// The attention, with one example's numbers inside it, then their blames.
    fn attending(&self, example: usize) -> Option<(&Attention, Attended, Attended)> {
        let attention = self.before.network.attention()?;
        let notes = self.pass.notes(Attention::LAYER);
        Some((attention, notes.forward.as_ref()?.of(example), notes.backward.as_ref()?.of(example)))
    }

    /// The cells of the embedding that hold this parameter of it, for one example.
    pub(super) fn cells_holding(
        &self,
        at: Parameter,
        example: usize,
    ) -> impl Iterator<Item = usize> {
        let size = self.before.network.layers()[0].parameters().neurons();
        let window = self.pass.input(example).iter().enumerate();
        let places = window.filter(move |&(_, &token)| Some(token as usize) == at.input);
        places.map(move |(position, _)| position * size + at.neuron)
    }

    /// For a weight that serves at several positions: the formula of one example's part in its
    /// gradient, and a term for each position.
    pub(super) fn text_uses(
        &self,
        at: Parameter,
        example: usize,
    ) -> Option<(&'static str, Vec<Vec<Piece>>)> {
        let Parameter { layer, neuron, input } = at;
        self.before.network.on_text().get(layer)?;
        if layer == 0 {
            let delta = |cell| {
                vec![number("δ", self.pass.deltas(0, example)[cell]).at(Site::Neuron(0, cell))]
            };
            return Some(("Σ δ", self.cells_holding(at, example).map(delta).collect()));
        }
        let Some(input) = input else {
            let delta = number("δ", self.pass.deltas(layer, example)[neuron]);
            return Some(("δ", vec![vec![delta.at(Site::Neuron(layer, neuron))]]));
        };
        let (attention, found, blamed) = self.attending(example)?;
        let (role, place) = attention.role_of(input);
        let (formula, symbol, blames) = match role {
            Role::Position => {
                return Some(("δu", vec![vec![number("δu", blamed.tokens[place][neuron])]]));
            }
            Role::Query => ("δq × u", "δq", vec![blamed.query]),
            Role::Key => ("Σ δk × u", "δk", blamed.keys),
            Role::Value => ("Σ δv × u", "δv", blamed.values),
        };
        // Only the last token has a query.
        let tokens = &found.tokens[found.tokens.len() - blames.len()..];
        let term = |(blame, token): (&Vec<f32>, &Vec<f32>)| {
            let known = [&number(symbol, blame[neuron]), &number("u", token[place])];
            write(formula.trim_start_matches("Σ "), &known)
        };
        Some((formula, blames.iter().zip(tokens).map(term).collect()))
    }

    /// `None` unless attention reads this cell. Its key, its value and any query each send blame back.
    pub(super) fn blame_from_attention(
        &self,
        layer: usize,
        cell: usize,
        detail: Detail,
    ) -> Option<Line> {
        let (attention, _, blamed) = self.attending(self.example).filter(|_| layer == 0)?;
        let (size, last) = (attention.heads().size, attention.heads().context - 1);
        let (position, place) = (cell / size, cell % size);
        let mut senders =
            vec![(Role::Key, &blamed.keys[position]), (Role::Value, &blamed.values[position])];
        senders.extend((position == last).then_some((Role::Query, &blamed.query)));
        let mut terms = Vec::new();
        for (role, blames) in senders {
            for (neuron, &blame) in blames.iter().enumerate() {
                let weight =
                    self.weight(Attention::LAYER, neuron, attention.inputs_of(role).start + place);
                terms.push(write("δ × w", &[&number("δ", blame), &weight]));
            }
        }
        // The last token's numbers also go on as they are.
        terms.extend(
            (position == last).then(|| vec![self.delta(self.pass, Attention::LAYER, size + place)]),
        );
        let formula = if position == last { "Σ δ × w + δ" } else { "Σ δ × w" };
        Some(Line::sum(Title::Blame, &self.blame(0, cell), formula, terms, detail.most(4), &|_| {
            false
        }))
    }
}
