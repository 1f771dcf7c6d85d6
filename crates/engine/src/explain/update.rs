//! From a delta to a weight's gradient, and to its new value.

use super::digits::magnitude;
use super::line::{Detail, Line, LineTitle as Title, Piece, exactly, number};
use super::{Site, TakenStep};
use crate::models::network::{Activation, Blame, Link, Optimiser, Parameter, Training};

impl TakenStep<'_> {
    /// With enough decimals to show two digits of the move. `None` if the step diverges.
    pub(super) fn old_and_new(&self, at: Parameter) -> Option<[Piece; 2]> {
        let values = [self.before.network.get(at).ok()?, self.after?.network.get(at).ok()?];
        let decimals = 1 - magnitude(f64::from(values[1]) - f64::from(values[0]));
        let symbol = if at.input.is_some() { "w" } else { "b" };
        Some(
            values.map(|value| Piece { decimals, ..number(symbol, value).at(Site::Parameter(at)) }),
        )
    }

    /// Whether the step follows the slope of the error, which the perceptron rule does not.
    pub(super) fn has_slope(&self) -> bool {
        let last = self.before.network.last();
        (0..last.size()).all(|neuron| last.activation_of(neuron) != Activation::Step)
    }

    pub(super) fn update(&self, at: Parameter, detail: Detail, lines: &mut Vec<Line>) {
        let gradient = self.gradient(at, detail, lines);
        let Some([old, new]) = self.old_and_new(at) else { return };
        let (title, change, known) = match self.before.network.link(at) {
            Ok(Link::Frozen) => (Title::Frozen, String::new(), Default::default()),
            Ok(Link::Cut) => (Title::Cut, String::new(), Default::default()),
            _ => {
                let gradient = self.penalise(at, &old, gradient, lines);
                let direction = self.direction(at, gradient, lines);
                (Title::Update, format!("− η × {}", direction.text), [self.rate(lines), direction])
            }
        };
        let formula = format!("{} {change}", old.text);
        lines.push(Line::new(title, &new, &formula, &[&old, &known[0], &known[1]]));
    }

    fn gradient(&self, at: Parameter, detail: Detail, lines: &mut Vec<Line>) -> Piece {
        let Parameter { layer, neuron, input } = at;
        let site = Site::Parameter(at);
        let is_last = layer + 1 == self.before.network.layers().len();
        let is_exact = is_last || self.before.training.blame == Blame::Exact;
        let derivative = if input.is_some() { "∂E/∂w" } else { "∂E/∂b" };
        let symbol = if is_exact && self.has_slope() { derivative } else { "g" };
        let gradient = number(symbol, self.pass.gradient(at)).at(site);

        let product = |title, result: &Piece, pass| {
            let value = input.map_or(1.0, |input| self.inputs(layer, self.example)[input]);
            let read =
                Piece { site: input.map(|input| Site::before(layer, input)), ..number("x", value) };
            let formula = if input.is_some() { "δ × x" } else { "δ × 1" };
            Line::new(title, result, formula, &[&self.delta(pass, layer, neuron), &read])
        };
        let is_shared = !self.before.network.layers()[layer].is_dense();
        let own = |title, result: &Piece| match self.text_uses(at, self.example) {
            Some((formula, terms)) => {
                Line::sum(Title::Gathered, result, formula, terms, detail.most(4), &|_| false)
            }
            None if is_shared => self.over_positions(at, result, detail),
            None => product(title, result, self.pass),
        };
        let count = self.pass.rows().len();
        if count == 1 {
            lines.push(own(Title::Gradient, &gradient));
        } else {
            let part = |example| {
                let value = match self.text_uses(at, example) {
                    Some((_, terms)) => terms.iter().map(exactly).sum(),
                    None => {
                        f64::from(self.uses(at, example).map(|it| it.delta * it.value).sum::<f32>())
                    }
                };
                Piece { example: Some(example), ..number("p", value) }
            };
            lines.push(own(Title::Part, &part(self.example)));
            let parts = (0..count).map(|example| vec![part(example)]).collect();
            let is_shown = |piece: &Piece| piece.example == Some(self.example);
            let mean =
                Line::sum(Title::Mean, &gradient, "( Σ p ) / n", parts, detail.most(4), &is_shown);
            lines.push(mean.over("n", &number("n", count as f64)));
        }
        if !is_exact && let Some(exact) = self.exact_pass() {
            let result = number(derivative, exact.gradient(at)).at(site);
            lines.push(match count {
                1 if !is_shared => product(Title::ExactGradient, &result, &exact),
                _ => Line::new(Title::ExactGradient, &result, "", &[]),
            });
        }
        gradient
    }

    fn penalise(
        &self,
        at: Parameter,
        old: &Piece,
        gradient: Piece,
        lines: &mut Vec<Line>,
    ) -> Piece {
        let Training { l1, l2, .. } = self.before.training;
        if at.input.is_none() || l1 + l2 == 0.0 {
            return gradient;
        }
        let mut formula = gradient.text.clone();
        for (strength, term) in [(l1, " + λ₁ × sign ( w )"), (l2, " + λ₂ × w")] {
            formula += if strength > 0.0 { term } else { "" };
        }
        let weight = Piece { decimals: 0, ..old.clone() };
        let known = [&gradient, &weight, &number("λ₁", l1), &number("λ₂", l2)];
        Line::new(Title::Penalty, &number("G", 0), &formula, &known).worked_into(lines)
    }

    /// What the optimiser makes of the gradient: the weight moves against it.
    fn direction(&self, at: Parameter, gradient: Piece, lines: &mut Vec<Line>) -> Piece {
        let [was, now] = [Some(self.before), self.after]
            .map(|trainer| trainer.and_then(|trainer| trainer.moment(at).ok()).unwrap_or_default());
        let g = &gradient.text;
        match self.before.training.optimiser {
            Optimiser::Descent => gradient,
            Optimiser::Momentum => {
                let kept = number("μ", self.before.training.momentum);
                let (velocity, known) =
                    (number("v", now.first), [&kept, &number("v", was.first), &gradient]);
                lines.push(Line::new(Title::Velocity, &velocity, &format!("μ × v + {g}"), &known));
                velocity
            }
            Optimiser::Adam => {
                let (mean, square) = (number("m", now.first), number("v", now.second));
                let grouped = if g.len() > 1 { format!("( {g} ) ²") } else { format!("{g} ²") };
                let memories = [
                    (Title::AdamMean, &mean, was.first, format!("β₁ × m + (1−β₁) × {g}")),
                    (
                        Title::AdamSquare,
                        &square,
                        was.second,
                        format!("β₂ × v + (1−β₂) × {grouped}"),
                    ),
                ];
                let [first, second] = Optimiser::ADAM_BETAS;
                let shares = [
                    ("β₁", first),
                    ("(1−β₁)", 1.0 - first),
                    ("β₂", second),
                    ("(1−β₂)", 1.0 - second),
                ]
                .map(|(symbol, share)| number(symbol, share));
                for (title, new, old, formula) in memories {
                    let old = number(&new.text, old);
                    let known: Vec<_> = shares.iter().chain([&old, &gradient]).collect();
                    lines.push(Line::new(title, new, &formula, &known));
                }
                let first = number("(1−β₁ᵗ)", now.corrections[0]);
                let second = number("(1−β₂ᵗ)", now.corrections[1]);
                let known =
                    [&mean, &square, &first, &second, &number("ε", Optimiser::ADAM_EPSILON)];
                let formula = "m / (1−β₁ᵗ) / ( √ ( v / (1−β₂ᵗ) ) + ε )";
                Line::new(Title::AdamDirection, &number("d", 0), formula, &known).worked_into(lines)
            }
        }
    }

    fn rate(&self, lines: &mut Vec<Line>) -> Piece {
        let Training { rate: first, decay, .. } = self.before.training;
        let rate = number("η", self.before.rate());
        if decay > 0.0 {
            let epoch = number("n", self.before.progress.epoch);
            let known = [&number("η₀", first), &number("k", decay), &epoch];
            lines.push(Line::new(Title::Rate, &rate, "η₀ / ( 1 + k × n )", &known));
        }
        rate
    }
}
