//! Sketches to start from, each with a target that Play can fit.

use super::geometry::{PaperBox, Spot};
use super::graph::SketchTarget;
use super::paper::{Id, Neuron, Paper, RADII, USUAL_RADIUS};
use crate::models::network::Activation;
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ReadySketch {
    Blank,
    /// One steep sigmoid.
    Step,
    /// One step minus a later one.
    Bump,
    /// Five steps in a row, whose heights are left to find.
    Curve,
    /// Two bumps that cross, on a heat map.
    Tower,
}

/// A neuron's weights from the column before it, where 0 is no link, then its bias.
type NeuronWeights = (&'static [f32], f32);

impl ReadySketch {
    pub fn paper(self) -> Paper {
        use Activation::{Identity, Sigmoid};
        let (inputs, hidden, output, activation, target): (
            _,
            &[NeuronWeights],
            NeuronWeights,
            _,
            _,
        ) = match self {
            Self::Blank => return Paper::default(),
            Self::Step => (1, &[], (&[3.0], -3.0), Sigmoid, SketchTarget::Step),
            Self::Bump => {
                let hidden: &[NeuronWeights] = &[(&[2.0], 5.0), (&[2.0], -5.0)];
                (1, hidden, (&[1.0, -1.0], 0.0), Identity, SketchTarget::Bump)
            }
            Self::Curve => {
                let hidden: &[NeuronWeights] =
                    &[(&[2.0], 8.0), (&[2.0], 4.0), (&[2.0], 0.0), (&[2.0], -4.0), (&[2.0], -8.0)];
                (1, hidden, (&[0.2; 5], 0.0), Identity, SketchTarget::Wave)
            }
            Self::Tower => {
                const X: &[f32] = &[3.0, 0.0];
                const Y: &[f32] = &[0.0, 3.0];
                let hidden: &[NeuronWeights] = &[(X, 4.5), (X, -4.5), (Y, 4.5), (Y, -4.5)];
                (2, hidden, (&[6.0, -6.0, 6.0, -6.0], -9.0), Sigmoid, SketchTarget::Bump)
            }
        };
        let mut paper = Paper::default();
        let input: NeuronWeights = (&[], 0.0);
        let mut column = paper.add_column(0.0, &[], &[input; 2][..inputs], Sigmoid);
        let mut left = 230.0;
        if !hidden.is_empty() {
            column = paper.add_column(left, &column, hidden, Sigmoid);
            left *= 2.0;
        }
        let plots = paper.add_column(left, &column, &[output], activation).pop();
        let size = Spot(if inputs == 1 { 360.0 } else { 290.0 }, 290.0);
        paper.add_graph(PaperBox::centred(Spot(left + 130.0 + size.0 / 2.0, 0.0), size));
        paper.graphs[0].plots = plots;
        paper.graphs[0].set_target(target, inputs > 1);
        paper
    }

    pub fn tall_paper(self) -> Paper {
        let mut paper = self.paper();
        // Height is what is short, so the columns spread over a phone's width, for their numbers.
        let widest = paper.neurons.iter().map(|neuron| neuron.centre.0).fold(1.0, f64::max);
        let lowest = paper.neurons.iter().map(|neuron| neuron.centre.1).fold(0.0, f64::max);
        for neuron in &mut paper.neurons {
            neuron.centre.0 = (neuron.centre.0 * (270.0 + 1.9 * lowest) / widest).round();
        }
        let neurons = paper.neurons.iter().map(Neuron::bounds).reduce(PaperBox::union);
        if let (Some(above), [graph]) = (neurons, &mut paper.graphs[..]) {
            let size = graph.frame.size();
            let centre = Spot(above.centre().0, above.max.1 + 90.0 + size.1 / 2.0);
            graph.frame = PaperBox::centred(centre, size);
        }
        paper
    }
}

impl Paper {
    fn add_column(
        &mut self,
        left: f64,
        before: &[Id],
        rows: &[NeuronWeights],
        kind: Activation,
    ) -> Vec<Id> {
        let count = rows.len() as f64;
        let radius = if rows.len() > 3 { *RADII.start() } else { USUAL_RADIUS };
        let spacing = (400.0 / count).min(170.0);
        let add = |(index, &(weights, bias)): (usize, &NeuronWeights)| {
            let top = (index as f64 - (count - 1.0) / 2.0) * spacing;
            let id = self.add_neuron(Spot(left, top), radius, kind);
            self.neurons.last_mut().into_iter().for_each(|neuron| neuron.bias = bias);
            for (&from, &weight) in before.iter().zip(weights).filter(|pair| *pair.1 != 0.0) {
                self.add_link(from, id, Some(weight));
            }
            id
        };
        rows.iter().enumerate().map(add).collect()
    }
}
