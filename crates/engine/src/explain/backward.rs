//! From the error to a neuron's delta, and on to the layer before.

use super::line::{Detail, Line, LineTitle as Title, Piece, largest, number, write};
use super::{Site, TakenStep};
use crate::models::network::{Activation, Blame, Layer, Link, Loss, Parameter, Pass};

/// The rows of a list that fit in the strip.
const ROWS: usize = 3;

impl TakenStep<'_> {
    /// `site` must be in the network. An input learns nothing, and has no lines.
    pub fn lines(&self, site: Site, detail: Detail) -> Vec<Line> {
        let mut lines = Vec::new();
        let Some((layer, neuron)) = site.neuron() else { return lines };
        match (site, self.layer(layer)) {
            (Site::Parameter(at), _) => {
                if let Some(cell) = self.cell_behind(at) {
                    self.find_delta(layer, cell, detail, &mut lines);
                }
                self.update(at, detail, &mut lines);
            }
            (_, Layer::Embedding(_) | Layer::Attention(_)) => {
                self.find_delta(layer, neuron, detail, &mut lines)
            }
            (_, Layer::Pooling(pooling)) => {
                self.find_delta(layer, neuron, detail, &mut lines);
                lines.push(self.blame_winner(layer, neuron, pooling));
            }
            _ => {
                self.find_delta(layer, neuron, detail, &mut lines);
                self.pass_back(layer, neuron, detail, &mut lines);
                self.moves(layer, self.layer(layer).owner(neuron), detail, &mut lines);
            }
        }
        detail.finish(lines)
    }

    fn layer(&self, layer: usize) -> &Layer {
        &self.before.network.layers()[layer]
    }

    /// The output whose delta the working for a parameter starts from, if one stands out.
    fn cell_behind(&self, at: Parameter) -> Option<usize> {
        match self.layer(at.layer) {
            Layer::Dense(_) => Some(at.neuron),
            Layer::Embedding(_) => self.cells_holding(at, self.example).last(),
            Layer::Attention(_) => at.input.is_none().then_some(at.neuron),
            Layer::Convolution(_) | Layer::Pooling(_) => None,
        }
    }

    fn is_last(&self, layer: usize) -> bool {
        layer + 1 == self.before.network.layers().len()
    }

    pub(super) fn delta(&self, pass: &Pass, layer: usize, neuron: usize) -> Piece {
        number("δ", pass.deltas(layer, self.example)[neuron]).at(Site::Neuron(layer, neuron))
    }

    pub(super) fn blame(&self, layer: usize, neuron: usize) -> Piece {
        number("e", self.pass.blames(layer, self.example)[neuron]).at(Site::Neuron(layer, neuron))
    }

    fn output(&self, layer: usize, neuron: usize) -> Piece {
        number("y", self.pass.outputs(layer, self.example)[neuron]).at(Site::Neuron(layer, neuron))
    }

    pub(super) fn weight(&self, layer: usize, neuron: usize, input: usize) -> Piece {
        let neuron = self.layer(layer).owner(neuron);
        let value = self.layer(layer).weight(neuron, input);
        number("w", value).at(Site::weight(layer, neuron, Some(input)))
    }

    fn find_delta(&self, layer: usize, neuron: usize, detail: Detail, lines: &mut Vec<Line>) {
        let activation = self.layer(layer).activation_of(neuron);
        let (blame, delta) = (self.blame(layer, neuron), self.delta(self.pass, layer, neuron));
        let output = self.output(layer, neuron);
        if self.is_last(layer) {
            let loss = self.before.training.loss;
            let targets = self.pass.target(self.example);
            let target = number("t", targets[neuron]).at(Site::Neuron(layer, neuron));
            let total = number("Σt", targets.iter().sum::<f32>());
            let formula = match (loss, activation) {
                (Loss::Absolute, _) => "sign ( y − t )",
                (Loss::CrossEntropy, Activation::Softmax) if total.exact != 1.0 => "y × Σt − t",
                _ => "y − t",
            };
            let is_step = activation == Activation::Step;
            let title = if is_step { Title::Perceptron } else { Title::Miss };
            let is_delta =
                loss == Loss::CrossEntropy || is_step || activation == Activation::Identity;
            // Every rule but the exact one passes back the blame, so their lines name it too.
            let both = Piece { text: "e = δ".to_owned(), ..delta.clone() };
            let result = match self.before.training.blame {
                _ if !is_delta => &blame,
                Blame::Exact => &delta,
                _ => &both,
            };
            lines.push(Line::new(title, result, formula, &[&output, &target, &total]));
            if is_delta {
                return;
            }
        } else {
            let through_attention = self.blame_from_attention(layer, neuron, detail);
            lines.push(
                through_attention.unwrap_or_else(|| self.blame_received(layer, neuron, detail)),
            );
        }

        if activation == Activation::Softmax {
            let term =
                |other| write("y × e", &[&self.output(layer, other), &self.blame(layer, other)]);
            let terms = (0..self.layer(layer).size()).map(term).collect();
            let mean = number("ē", 0);
            let mean =
                Line::sum(Title::MeanBlame, &mean, "Σ y × e", terms, detail.most(4), &|_| false)
                    .worked_into(lines);
            lines.push(Line::new(Title::Delta, &delta, "y × ( e − ē )", &[&output, &blame, &mean]));
        } else if self.layer(layer).has_weights() {
            let slope = self.slope(layer, neuron);
            let line = Line::new(Title::Delta, &delta, "e × f′", &[&blame, &slope.result]);
            lines.extend([slope, line]);
        }
    }

    fn slope(&self, layer: usize, neuron: usize) -> Line {
        let activation = self.layer(layer).activation_of(neuron);
        let (site, output) = (Site::Neuron(layer, neuron), self.output(layer, neuron));
        let sum = number("z", self.pass.sums(layer, self.example)[neuron]).at(site);
        let slope = number("f′", activation.slope(sum.exact as f32, output.exact as f32)).at(site);
        let leak = number("α", Activation::LEAK);
        let line = |formula| Line::new(Title::Slope, &slope, formula, &[&output, &leak]);
        match activation {
            Activation::Sigmoid | Activation::Softmax => line("y × ( 1 − y )"),
            Activation::Tanh => line("1 − y ²"),
            Activation::Identity => line("1"),
            Activation::Step => line("0"),
            Activation::Relu | Activation::LeakyRelu if sum.exact > 0.0 => {
                line("1").when("z > 0", &sum)
            }
            Activation::Relu => line("0").when("z ≤ 0", &sum),
            Activation::LeakyRelu => line("α").when("z ≤ 0", &sum),
        }
    }

    /// The total size of a neuron's weights, which the proportional rule divides by.
    fn total_weight(&self, layer: usize, neuron: usize) -> Piece {
        let weights = self.layer(layer);
        let size = |at| weights.weight(weights.owner(neuron), at).abs();
        let total: f32 = (0..weights.parameters().inputs()).map(size).sum();
        number("W", total).at(Site::Neuron(layer, neuron))
    }

    /// What a neuron sends back through one weight: the formula, and its numbers.
    fn sent(&self, layer: usize, neuron: usize, input: usize, total: &Piece) -> (&str, [Piece; 3]) {
        let (formula, share) = match self.before.training.blame {
            Blame::Exact => ("δ × w", self.delta(self.pass, layer, neuron)),
            Blame::Proportional if total.exact > 0.0 => ("e × w / W", self.blame(layer, neuron)),
            _ => ("e × w", self.blame(layer, neuron)),
        };
        (formula, [share, self.weight(layer, neuron, input), total.clone()])
    }

    fn blame_received(&self, layer: usize, neuron: usize, detail: Detail) -> Line {
        let next = self.layer(layer + 1);
        if let Layer::Pooling(pooling) = next {
            return self.blame_from_pooling(layer, neuron, pooling);
        }
        let term = |(from, by): (usize, usize)| {
            let (formula, known) =
                self.sent(layer + 1, from, by, &self.total_weight(layer + 1, from));
            write(formula, &known.each_ref())
        };
        let linked = next
            .readers(neuron)
            .into_iter()
            .filter(|&(from, by)| next.link(next.owner(from), Some(by)) != Link::Cut);
        let (title, formula) = match self.before.training.blame {
            Blame::Exact => (Title::Blame, "Σ δ × w"),
            Blame::Shortcut => (Title::ShortcutBlame, "Σ e × w"),
            Blame::Proportional => (Title::ProportionalBlame, "Σ e × w / W"),
        };
        let terms = linked.map(term).collect();
        Line::sum(title, &self.blame(layer, neuron), formula, terms, detail.most(4), &|_| false)
    }

    fn linked_inputs(&self, layer: usize, neuron: usize) -> Vec<usize> {
        let layer = self.layer(layer);
        let is_linked = |&at: &usize| layer.link(layer.owner(neuron), Some(at)) != Link::Cut;
        (0..layer.parameters().inputs()).filter(is_linked).collect()
    }

    fn pass_back(&self, layer: usize, neuron: usize, detail: Detail, lines: &mut Vec<Line>) {
        if layer == 0 {
            return;
        }
        let inputs = self.linked_inputs(layer, neuron);
        let weights: Vec<_> = inputs.iter().map(|&at| self.weight(layer, neuron, at)).collect();
        let total = self.total_weight(layer, neuron);
        if self.before.training.blame == Blame::Proportional {
            let terms = weights.iter().map(|weight| write("| w |", &[weight])).collect();
            let most = detail.most(6);
            lines.push(Line::sum(Title::TotalWeight, &total, "Σ | w |", terms, most, &|_| false));
        }
        // The padding takes no blame.
        let under = |at: usize| self.layer(layer).input_under(neuron, inputs[at]);
        let reached: Vec<usize> = (0..inputs.len()).filter(|&at| under(at).is_some()).collect();
        let sizes = reached.iter().map(|&at| weights[at].exact.abs()).collect();
        let shown: Vec<_> =
            largest(sizes, detail.most(ROWS)).iter().map(|&at| reached[at]).collect();
        let mut list = |title, at: usize, formula: &str, known: &[&Piece]| {
            let share =
                Piece { site: under(at).map(|input| Site::before(layer, input)), ..number("", 0) };
            Line { among: Some(reached.len()), ..Line::new(title, &share, formula, known) }
                .worked_into(lines);
        };
        for &at in &shown {
            let (formula, known) = self.sent(layer, neuron, inputs[at], &total);
            list(Title::PassedBack, at, formula, &known.each_ref());
        }
        if let Some(exact) = self.exact_pass() {
            let delta = self.delta(&exact, layer, neuron);
            for &at in &shown {
                list(Title::ExactPassedBack, at, "δ × w", &[&delta, &weights[at]]);
            }
        }
    }

    /// Each of a neuron's weights, before and after.
    fn moves(&self, layer: usize, neuron: usize, detail: Detail, lines: &mut Vec<Line>) {
        let inputs = self.linked_inputs(layer, neuron).into_iter().map(Some);
        let inputs = inputs.chain(self.before.network.has_bias().then_some(None));
        let moves: Vec<_> = inputs
            .filter_map(|input| self.old_and_new(Parameter { layer, neuron, input }))
            .collect();
        let changes: Vec<f64> = moves.iter().map(|[old, new]| new.exact - old.exact).collect();
        for at in largest(changes.iter().map(|change| change.abs()).collect(), detail.most(ROWS)) {
            let [old, new] = &moves[at];
            let sign = if changes[at] < 0.0 { "−" } else { "+" };
            let (formula, change) =
                (format!("{} {sign} Δ", old.text), number("Δ", changes[at].abs()));
            let line = Line::new(Title::Moves, new, &formula, &[old, &change]);
            lines.push(Line { among: Some(moves.len()), ..line });
        }
    }
}
