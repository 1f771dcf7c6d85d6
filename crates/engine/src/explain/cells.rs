//! What a cell of a feature map adds to a neuron's lines: weights that many cells share, and
//! windows that have a winner. A cell is the `Site::Neuron` of a convolution or a pooling.

use super::line::{Detail, Line, LineTitle as Title, Piece, largest, number, write};
use super::{Site, TakenStep, Trace};
use crate::math::sort_by;
use crate::models::network::{Parameter, Pooling};

impl Trace<'_> {
    /// Of a filter's cells, or of all the layer's, the one with the largest output.
    pub fn strongest_cell(&self, layer: usize, filter: Option<usize>) -> Site {
        let maps = self.network().layers()[layer].output_shape().channels;
        let size = |(cell, output): (usize, &f32)| match filter {
            Some(filter) if filter != cell % maps => -1.0,
            _ => f64::from(output.abs()),
        };
        let sizes = self.layers()[layer].outputs.iter().enumerate().map(size);
        Site::Neuron(layer, largest(sizes.collect(), 1)[0])
    }

    /// In a wide window, one number stands for the smaller ones.
    pub(super) fn pooled(&self, at: usize, pooling: &Pooling, cell: usize, detail: Detail) -> Line {
        let read = |input| number("x", self.inputs_of(at)[input]).at(Site::before(at, input));
        let mut window: Vec<Piece> = pooling.window(cell).map(read).collect();
        let most = detail.most(9);
        if window.len() > most {
            sort_by(&mut window, |one, other| other.exact.total_cmp(&one.exact));
            let folded = Some(window.len() - most + 1);
            window.truncate(most);
            window[most - 1] = Piece { folded, ..number("", window[most - 1].exact) };
        }
        let last = window.len() - 1;
        let term = |(place, piece): (usize, Piece)| {
            let start = write(if place == 0 { "max (" } else { "" }, &[]);
            [start, vec![piece], write(if place == last { ")" } else { ";" }, &[])].concat()
        };
        let output = number("y", self.layers()[at].outputs[cell]).at(Site::Neuron(at, cell));
        let terms = window.into_iter().enumerate().map(term).collect();
        Line { terms, ..Line::new(Title::Largest, &output, "max ( x )", &[]) }
    }
}

impl TakenStep<'_> {
    /// The blame of a cell that `pooling`, the next layer, reads.
    pub(super) fn blame_from_pooling(&self, layer: usize, cell: usize, pooling: &Pooling) -> Line {
        let outputs = self.pass.outputs(layer, self.example);
        let won = pooling.cell_over(cell).filter(|&over| pooling.winner(over, outputs) == cell);
        let blame = self.blame(layer, cell);
        match won {
            Some(over) => {
                let theirs = Piece { text: "e′".to_owned(), ..self.blame(layer + 1, over) };
                Line::new(Title::Won, &blame, "e′", &[&theirs])
            }
            None => Line::new(Title::Lost, &blame, "0", &[]),
        }
    }

    pub(super) fn blame_winner(&self, layer: usize, cell: usize, pooling: &Pooling) -> Line {
        let winner = pooling.winner(cell, self.inputs(layer, self.example));
        let blame = self.blame(layer, cell);
        let share = number("", blame.exact).at(Site::before(layer, winner));
        Line { among: Some(1), ..Line::new(Title::ToWinner, &share, "e", &[&blame]) }
    }

    /// Each use of a weight in one example: one in a dense layer, and one for each position of a filter.
    pub(super) fn uses(&self, at: Parameter, example: usize) -> impl Iterator<Item = Use> {
        let layer = &self.before.network.layers()[at.layer];
        let (inputs, deltas) =
            (self.inputs(at.layer, example), self.pass.deltas(at.layer, example));
        (at.neuron..layer.size()).step_by(layer.parameters().neurons()).map(move |cell| {
            let input = at.input.and_then(|weight| layer.input_under(cell, weight));
            // A bias reads 1, and the padding is 0.
            let value = input.map_or(f32::from(at.input.is_none()), |input| inputs[input]);
            Use { cell, delta: deltas[cell], input, value }
        })
    }

    pub(super) fn over_positions(&self, at: Parameter, result: &Piece, detail: Detail) -> Line {
        let formula = if at.input.is_some() { "δ × x" } else { "δ × 1" };
        let term = |Use { cell, input, value, .. }| {
            let site = input.map(|input| Site::before(at.layer, input));
            let read = Piece { site, ..number("x", value) };
            write(formula, &[&self.delta(self.pass, at.layer, cell), &read])
        };
        // If few cells have a delta, those are the terms to keep, even where the input is 0.
        let terms = self.uses(at, self.example).map(term).collect();
        let matters = |piece: &Piece| piece.text == "δ" && piece.exact != 0.0;
        let blamed = self.uses(at, self.example).filter(|it| it.delta != 0.0).count();
        let (formula, most) = (format!("Σ {formula}"), detail.most(blamed.clamp(1, FEW_USES) + 1));
        let wanted = |piece: &Piece| blamed <= FEW_USES && matters(piece);
        Line::sum(Title::OverPositions, result, &formula, terms, most, &wanted)
    }
}

const FEW_USES: usize = 4;

pub(super) struct Use {
    cell: usize,
    pub delta: f32,
    input: Option<usize>,
    pub value: f32,
}
