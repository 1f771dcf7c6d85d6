//! From a token to its numbers, and through attention.

use super::forward::LARGEST_PLAIN_SUM;
use super::line::{Detail, Line, LineTitle as Title, Piece, number, write};
use super::{Site, Trace};
use crate::data::class_of;
use crate::models::network::{Attended, Attention, Parameter, Role};

/// Attention's work on one position of one example.
struct Look<'a> {
    trace: &'a Trace<'a>,
    attention: &'a Attention,
    found: &'a Attended,
    position: usize,
    /// One of the embedding's numbers, which also tells the head.
    neuron: usize,
    selected: Option<Site>,
    detail: Detail,
}

impl Trace<'_> {
    /// `None` unless the site is in an embedding or an attention.
    pub(super) fn text_lines(&self, site: Site, detail: Detail) -> Option<Vec<Line>> {
        let (layer, neuron) = site.neuron().filter(|at| at.0 < self.network().on_text().len())?;
        if layer == 0 {
            return Some(vec![self.lookup(site, neuron)]);
        }
        let (attention, found) = self.network().attention().zip(self.attended())?;
        let heads = attention.heads();
        if let Some(own) = neuron.checked_sub(heads.size) {
            let read = self.cell_of(0, (heads.context - 1) * heads.size + own, "x");
            return Some(vec![Line::new(
                Title::Carried,
                &self.cell_of(layer, neuron, "y"),
                "x",
                &[&read],
            )]);
        }
        let shares: Vec<f32> = found.shares.iter().map(|all| all[heads.head_of(neuron)]).collect();
        let position = class_of(&shares, f32::INFINITY);
        let look =
            Look { trace: self, attention, found, position, neuron, selected: Some(site), detail };
        let input = if let Site::Parameter(at) = site { at.input } else { None };
        Some(match input.map(|input| attention.role_of(input)) {
            Some((Role::Position, position)) => vec![Look { position, ..look }.placed()],
            Some((Role::Value, _)) | None => vec![look.projected(Role::Value), look.mix()],
            Some((role, _)) => [vec![look.projected(role), look.score()], look.softmax()].concat(),
        })
    }

    /// How a head comes to give one position its share. Of a list, the head's first number is shown.
    pub fn attention_lines(
        &self,
        head: usize,
        position: usize,
        detail: Detail,
    ) -> Option<Vec<Line>> {
        let (attention, found) = self.network().attention().zip(self.attended())?;
        let heads =
            Some(attention.heads()).filter(|it| head < it.count && position < it.context)?;
        let neuron = heads.run(head).start;
        let look = Look { trace: self, attention, found, position, neuron, selected: None, detail };
        let compared = vec![look.projected(Role::Query), look.projected(Role::Key), look.score()];
        Some(detail.finish([compared, look.softmax(), vec![look.mix()]].concat()))
    }

    fn cell_of(&self, layer: usize, cell: usize, symbol: &str) -> Piece {
        number(symbol, self.layers()[layer].outputs[cell]).at(Site::Neuron(layer, cell))
    }

    fn lookup(&self, site: Site, neuron: usize) -> Line {
        let embedding = &self.network().layers()[0];
        let (size, tokens) = (embedding.parameters().neurons(), embedding.parameters().inputs());
        let token_at = |position: usize| (self.inputs_of(0)[position] as usize).min(tokens - 1);
        let (token, cell) = match site {
            Site::Parameter(Parameter { input: Some(token), .. }) => {
                let position = (0..embedding.inputs()).rfind(|&at| token_at(at) == token);
                (token, position.map(|at| at * size + neuron))
            }
            _ => (token_at(neuron / size), Some(neuron)),
        };
        let weight = number("w", embedding.weight(neuron % size, token));
        let weight = weight.at(Site::weight(0, neuron % size, Some(token)));
        match cell {
            Some(cell) => Line::new(Title::Lookup, &self.cell_of(0, cell, "x"), "w", &[&weight]),
            // The token is not in this window.
            None => Line::new(Title::Lookup, &weight, "", &[]),
        }
    }
}

impl Look<'_> {
    fn head(&self) -> usize {
        self.attention.heads().head_of(self.neuron)
    }

    fn parameter(&self, symbol: &str, input: Option<usize>) -> Piece {
        let weights = self.trace.network().layers()[Attention::LAYER].parameters();
        let site = Site::weight(Attention::LAYER, self.neuron, input);
        number(symbol, weights.get(self.neuron, input)).at(site)
    }

    fn placed(&self) -> Line {
        let Self { position, neuron, .. } = *self;
        let input = self.attention.inputs_of(Role::Position).start + position;
        let read = self.trace.cell_of(0, position * self.attention.heads().size + neuron, "x");
        let token = number("u", self.found.tokens[position][neuron]);
        Line::new(Title::Placed, &token, "x + w", &[&read, &self.parameter("w", Some(input))])
    }

    /// One number of the query, or of this position's key or value.
    fn projected(&self, role: Role) -> Line {
        let Self { found, position, neuron, .. } = *self;
        let (title, result, position) = match role {
            Role::Query => (Title::Query, number("q", found.query[neuron]), found.tokens.len() - 1),
            Role::Key => (Title::Key, number("k", found.keys[position][neuron]), position),
            _ => (Title::Value, number("v", found.values[position][neuron]), position),
        };
        let term = |(input, &token): (usize, &f32)| {
            write("w × u", &[&self.parameter("w", Some(input)), &number("u", token)])
        };
        let terms = self.attention.inputs_of(role).zip(&found.tokens[position]).map(term).collect();
        let wanted = |piece: &Piece| piece.site.is_some() && piece.site == self.selected;
        Line::sum(title, &result, "Σ w × u", terms, self.detail.most(4), &wanted)
    }

    fn score_at(&self, position: usize) -> Piece {
        number("s", self.found.scores[position][self.head()])
    }

    fn share_at(&self, position: usize) -> Piece {
        number("a", self.found.shares[position][self.head()])
    }

    fn score(&self) -> Line {
        let (run, key) = (self.attention.heads().run(self.head()), &self.found.keys[self.position]);
        let length = number("n", run.len() as f64);
        let term = |at: usize| {
            write("q × k", &[&number("q", self.found.query[at]), &number("k", key[at])])
        };
        let (score, terms) = (self.score_at(self.position), run.map(term).collect());
        Line::sum(Title::Score, &score, "( Σ q × k ) / √ n", terms, self.detail.most(4), &|_| false)
            .over("√ n", &length)
    }

    fn softmax(&self) -> Vec<Line> {
        let scores = || (0..self.found.scores.len()).map(|position| self.score_at(position));
        let largest = number("max", scores().map(|score| score.exact).fold(f64::MIN, f64::max));
        let is_plain = largest.exact.abs() <= LARGEST_PLAIN_SUM.into();
        let power = if is_plain { "exp ( s )" } else { "exp ( s − max )" };
        let terms = scores().map(|score| write(power, &[&score, &largest])).collect();
        let (mut lines, formula, most) = (Vec::new(), format!("Σ {power}"), self.detail.most(4));
        let total =
            Line::sum(Title::Exponentials, &number("S", 0), &formula, terms, most, &|_| false)
                .worked_into(&mut lines);
        let known = [&self.score_at(self.position), &largest, &total];
        lines.push(Line::new(
            Title::Share,
            &self.share_at(self.position),
            &format!("{power} / S"),
            &known,
        ));
        lines
    }

    fn mix(&self) -> Line {
        let term = |(position, value): (usize, &Vec<f32>)| {
            write("a × v", &[&self.share_at(position), &number("v", value[self.neuron])])
        };
        let mut terms: Vec<_> = self.found.values.iter().enumerate().map(term).collect();
        let has_bias = self.trace.network().has_bias();
        terms.extend(has_bias.then(|| vec![self.parameter("b", None)]));
        let formula = if has_bias { "Σ a × v + b" } else { "Σ a × v" };
        let mix = self.trace.cell_of(Attention::LAYER, self.neuron, "y");
        Line::sum(Title::Mix, &mix, formula, terms, self.detail.most(5), &|piece| piece.text == "b")
    }
}
