//! From a neuron's inputs to its output, and to the error.

use super::line::{Detail, Line, LineTitle as Title, Piece, number, write};
use super::{Site, TakenStep};
use crate::data::Scale;
use crate::models::network::{
    Activation, Attended, Attention, Layer, LayerValues, Link, Loss, Network,
};
use serde::Serialize;
use tsify::Tsify;

/// The exponential of a larger sum has too many digits for a line of working.
pub(super) const LARGEST_PLAIN_SUM: f32 = 12.0;
const CURVE_POINTS: usize = 49;

/// One example on its way through the network.
pub struct Trace<'a> {
    network: &'a Network,
    input: Vec<f32>,
    layers: Vec<LayerValues>,
    attended: Option<Attended>,
    /// The loss, the target and the error. A probe has none.
    judged: Option<(Loss, &'a [f32], f32)>,
}

/// A neuron's output for sums from `-reach` to `reach`, and where the neuron is on it.
#[derive(Serialize, Tsify)]
pub struct ActivationCurve {
    reach: f32,
    outputs: Vec<f32>,
    sum: f32,
    output: f32,
}

impl<'a> Trace<'a> {
    pub fn of_probe(network: &'a Network, input: Vec<f32>) -> Self {
        let values = network.values_for(&input);
        let notes =
            network.attention().and_then(|_| values.notes(Attention::LAYER).forward.as_ref());
        let attended = notes.map(|notes| notes.of(0));
        Self { network, layers: values.trace(0), attended, input, judged: None }
    }

    pub fn of_step(TakenStep { before, pass, example, .. }: TakenStep<'a>) -> Self {
        let notes =
            before.network.attention().and_then(|_| pass.notes(Attention::LAYER).forward.as_ref());
        Self {
            attended: notes.map(|notes| notes.of(example)),
            network: &before.network,
            input: pass.input(example).to_vec(),
            layers: pass.trace(example),
            judged: Some((before.training.loss, pass.target(example), pass.error(example))),
        }
    }

    pub fn network(&self) -> &'a Network {
        self.network
    }

    pub fn layers(&self) -> &[LayerValues] {
        &self.layers
    }

    /// The numbers inside the attention, if there is one.
    pub fn attended(&self) -> Option<&Attended> {
        self.attended.as_ref()
    }

    /// What `layer` read.
    pub fn inputs_of(&self, layer: usize) -> &[f32] {
        layer.checked_sub(1).map_or(&self.input, |before| &self.layers[before].outputs)
    }

    pub fn answers(&self) -> &[f32] {
        &self.layers[self.layers.len() - 1].outputs
    }

    /// `site` must be in the network. `scale` joins an input or an output to its own units.
    pub fn lines(&self, site: Site, scale: Scale, detail: Detail) -> Vec<Line> {
        let [offset, factor] = [number("m", scale.offset), number("s", scale.factor)];
        let mut lines = Vec::new();
        if let Site::Input(at) = site {
            let input = number("x", self.input.get(at).copied().unwrap_or(0.0)).at(site);
            let known = [&number("v", scale.undo(input.exact)), &offset, &factor];
            lines.push(match scale {
                Scale::NONE => Line::new(Title::Input, &input, "", &[]),
                _ => Line::new(Title::ScaledInput, &input, "( v − m ) / s", &known),
            });
        } else if let Some(of_text) = self.text_lines(site, detail) {
            lines = of_text;
        } else if let Some((layer, neuron)) = site.neuron() {
            if let Layer::Pooling(pooling) = &self.network.layers()[layer] {
                lines.push(self.pooled(layer, pooling, neuron, detail));
            } else {
                lines.push(self.weighted_sum(layer, neuron, site, detail));
                self.activate(layer, neuron, detail, &mut lines);
            }
            if layer + 1 == self.layers.len() {
                if scale != Scale::NONE {
                    let known = [&self.values(layer, neuron)[1], &offset, &factor];
                    Line::new(Title::OwnUnits, &number("v", 0), "m + s × y", &known)
                        .worked_into(&mut lines);
                }
                lines.extend(self.error(detail));
            }
        }
        detail.finish(lines)
    }

    /// A neuron's sum and output.
    fn values(&self, layer: usize, neuron: usize) -> [Piece; 2] {
        let LayerValues { sums, outputs } = &self.layers[layer];
        [number("z", sums[neuron]), number("y", outputs[neuron])]
            .map(|piece| piece.at(Site::Neuron(layer, neuron)))
    }

    fn weighted_sum(&self, at: usize, output: usize, selected: Site, detail: Detail) -> Line {
        let layer = &self.network.layers()[at];
        let (inputs, neuron) = (self.inputs_of(at), layer.owner(output));
        let is_linked = |input| layer.link(neuron, input) != Link::Cut;
        let term = |input: usize| {
            let weight = number("w", layer.weight(neuron, input));
            let weight = weight.at(Site::weight(at, neuron, Some(input)));
            let read = |input: usize| number("x", inputs[input]).at(Site::before(at, input));
            write(
                "w × x",
                &[&weight, &layer.input_under(output, input).map_or(number("x", 0), read)],
            )
        };
        let linked = (0..layer.parameters().inputs()).filter(|&input| is_linked(Some(input)));
        let mut terms: Vec<_> = linked.map(term).collect();
        let mut formula = "Σ w × x";
        if self.network.has_bias() && is_linked(None) {
            terms.push(vec![number("b", layer.bias(neuron)).at(Site::weight(at, neuron, None))]);
            formula = "Σ w × x + b";
        }
        let wanted = |piece: &Piece| piece.text == "b" || piece.site == Some(selected);
        let title = if layer.is_dense() { Title::Sum } else { Title::PatchSum };
        Line::sum(title, &self.values(at, output)[0], formula, terms, detail.most(6), &wanted)
    }

    fn activate(&self, layer: usize, neuron: usize, detail: Detail, lines: &mut Vec<Line>) {
        let [sum, output] = self.values(layer, neuron);
        let leak = number("α", Activation::LEAK);
        let line = |formula| Line::new(Title::Activation, &output, formula, &[&sum, &leak]);
        let line = match self.network.layers()[layer].activation_of(neuron) {
            Activation::Sigmoid => line("1 / ( 1 + exp ( − z ) )"),
            Activation::Tanh => line("tanh ( z )"),
            Activation::Identity => line("z"),
            Activation::Relu | Activation::LeakyRelu if sum.exact > 0.0 => {
                line("z").when("z > 0", &sum)
            }
            Activation::Relu => line("0").when("z ≤ 0", &sum),
            Activation::LeakyRelu => line("α × z").when("z ≤ 0", &sum),
            Activation::Step if sum.exact >= 0.0 => line("1").when("z ≥ 0", &sum),
            Activation::Step => line("0").when("z < 0", &sum),
            Activation::Softmax => {
                let (power, largest) = self.softmax_power();
                let total = self.exponentials(neuron, detail).worked_into(lines);
                let formula = format!("exp ( {power} ) / S");
                Line::new(Title::Probability, &output, &formula, &[&sum, &largest, &total])
            }
        };
        lines.push(line);
    }

    /// Taking the largest sum from all of them changes no probability.
    fn softmax_power(&self) -> (&'static str, Piece) {
        let sums = &self.layers[self.layers.len() - 1].sums;
        let largest = sums.iter().copied().fold(f32::MIN, f32::max);
        (if largest.abs() > LARGEST_PLAIN_SUM { "z − max" } else { "z" }, number("max", largest))
    }

    fn exponentials(&self, neuron: usize, detail: Detail) -> Line {
        let (last, (power, largest)) = (self.layers.len() - 1, self.softmax_power());
        let term = format!("exp ( {power} )");
        let terms = (0..self.network.outputs())
            .map(|other| write(&term, &[&self.values(last, other)[0], &largest]))
            .collect();
        let wanted = |piece: &Piece| piece.site == Some(Site::Neuron(last, neuron));
        let formula = format!("Σ {term}");
        Line::sum(Title::Exponentials, &number("S", 0), &formula, terms, detail.most(4), &wanted)
    }

    fn error(&self, detail: Detail) -> Option<Line> {
        let (loss, target, error) = self.judged?;
        let last = self.layers.len() - 1;
        let is_softmax = self.network.last().activation() == Activation::Softmax;
        // An output that has all but reached the wrong end has too few digits left for a logarithm.
        let is_extreme = self.answers().iter().zip(target).any(|(&output, &target)| {
            (target != 0.0 && output < 1e-30) || (!is_softmax && target != 1.0 && output > 0.9999)
        });
        let (power, largest) = self.softmax_power();
        let by_sums = format!("t × ( ln ( S ) − ( {power} ) )");
        let total = if is_softmax && is_extreme {
            self.exponentials(0, detail).worked_into(&mut Vec::new())
        } else {
            Piece::default()
        };
        let general = match loss {
            Loss::Squared => "( y − t ) ² / 2",
            Loss::Absolute => "| y − t |",
            Loss::CrossEntropy if is_softmax && is_extreme => &by_sums,
            Loss::CrossEntropy if is_softmax => "− t × ln ( y )",
            Loss::CrossEntropy if is_extreme => {
                "( ln ( 1 + exp ( − | z | ) ) + ( | z | + z ) / 2 − t × z )"
            }
            Loss::CrossEntropy => "− ( t × ln ( y ) + ( 1 − t ) × ln ( 1 − y ) )",
        };
        // A target of 0 or 1 leaves one half of the binary form.
        let is_binary = loss == Loss::CrossEntropy && !is_softmax && !is_extreme;
        let formula_for = |target: f32| match target {
            1.0 if is_binary => "− ln ( y )",
            0.0 if is_binary => "− ln ( 1 − y )",
            _ => general,
        };
        let term = |(neuron, &target): (usize, &f32)| {
            let [sum, output] = self.values(last, neuron);
            let wanted = number("t", target).at(Site::Neuron(last, neuron));
            write(formula_for(target), &[&sum, &output, &wanted, &largest, &total])
        };
        let counts = |&(_, &target): &(usize, &f32)| {
            target != 0.0 || !is_softmax || loss != Loss::CrossEntropy
        };
        let terms = target.iter().enumerate().filter(counts).map(term).collect();
        let formula = match (target, general.strip_prefix("− ")) {
            (&[only], _) => formula_for(only).to_owned(),
            (_, Some(rest)) => format!("− Σ {rest}"),
            (_, None) => format!("Σ {general}"),
        };
        let line =
            Line::sum(Title::Error, &number("E", error), &formula, terms, detail.most(4), &|_| {
                false
            });
        Some(match target {
            [0.0] if is_binary => line.when("t = 0", &number("t", 0)),
            [1.0] if is_binary => line.when("t = 1", &number("t", 1)),
            _ => line,
        })
    }

    /// For softmax, the other sums are held still.
    pub fn curve(&self, layer: usize, neuron: usize) -> Option<ActivationCurve> {
        let LayerValues { sums, outputs } = &self.layers[layer];
        let (sum, output) = (sums[neuron], outputs[neuron]);
        let activation = self.network.layers()[layer].activation_of(neuron);
        let rivals = || sums.iter().enumerate().filter(|&(other, _)| other != neuron);
        let output_at = |sum: f32| match activation {
            Activation::Softmax => {
                1.0 / (1.0 + rivals().map(|(_, rival)| activation.apply(rival - sum)).sum::<f32>())
            }
            _ => activation.apply(sum),
        };
        let seen = if activation == Activation::Softmax { &sums[..] } else { &[sum] };
        let reach = seen.iter().fold(4.0, |reach: f32, sum| reach.max(1.25 * sum.abs()));
        let sum_at = |point: usize| reach * (2.0 * point as f32 / (CURVE_POINTS - 1) as f32 - 1.0);
        let outputs: Vec<f32> = (0..CURVE_POINTS).map(sum_at).map(output_at).collect();
        let is_finite =
            outputs.iter().chain([&reach, &sum, &output]).all(|value| value.is_finite());
        is_finite.then_some(ActivationCurve { reach, outputs, sum, output })
    }
}
