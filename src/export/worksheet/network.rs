//! One Propagate and one Learn, by hand.

use super::filter::{self, SheetFilter};
use super::formulas::SheetFormulas;
use super::{ExportError, Fitness, SheetError, SheetSeries, rounding, tidy};
use crate::data::{Dataset, Name, Part, Parts, RawRows, Task};
use crate::math::Random;
use crate::models::network::{
    Activation, Blame, Link, Loss, Network, Parameter, Pass, Trainer, Training,
};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NetworkSheet {
    pub input_names: Vec<Name>,
    pub output_names: Vec<Name>,
    pub input: Vec<f32>,
    pub target: Vec<f32>,
    pub loss: Loss,
    pub blame: Blame,
    pub rate: f32,
    pub layers: Vec<Vec<SheetNeuron>>,
    pub filter: Option<SheetFilter>,
    pub error: f32,
    pub formulas: SheetFormulas,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SheetNeuron {
    pub activation: Activation,
    pub sum: f32,
    pub output: f32,
    pub blame: f32,
    pub delta: f32,
    /// Its weights, then its bias. Cut links are left out.
    pub parameters: Vec<SheetParameter>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SheetParameter {
    pub at: Parameter,
    pub frozen: bool,
    pub before: f32,
    pub gradient: f32,
    pub after: f32,
}

/// What fits on one side of A4.
const MOST_LAYERS: usize = 3;
const MOST_IN_A_LAYER: usize = 6;
const MOST_NEURONS: usize = 10;
/// Closer than this to a corner of ReLU, a step or |x|, the side is a matter of rounding.
const NOISE: f32 = 1e-5;

impl NetworkSheet {
    /// Whatever the settings, a sheet learns from one example by plain gradient descent.
    pub fn series(
        trainer: &Trainer,
        dataset: &Dataset,
        series: SheetSeries,
    ) -> Result<Vec<Self>, SheetError> {
        check_size(&trainer.network)?;
        let Training { loss, blame, rate, .. } = trainer.training;
        let training = Training { loss, blame, rate, ..Training::default() };
        let mut next = Pass::default();
        trainer.propagate(dataset, &mut next)?;
        let rows = dataset.parts.rows(Part::Train);

        series.sheets(|draw| {
            let mut random = draw.map(|draw| draw.random);
            let row = random.as_mut().map_or(next.rows()[0], |it| rows[it.below(rows.len())]);
            let mut network = trainer.network.clone();
            for (at, link) in links(&trainer.network) {
                let value = match &mut random {
                    Some(random) if link == Link::Free => draw_weight(random),
                    _ => tidy(network.get(at)?.into(), 1) as f32,
                };
                network.set(at, value)?;
            }
            let sheet = Self::solve(&network, training, dataset, row as usize)?;
            let fitness = sheet.fitness(&network);
            Ok((sheet, fitness))
        })
    }

    fn solve(
        network: &Network,
        training: Training,
        dataset: &Dataset,
        row: usize,
    ) -> Result<Self, SheetError> {
        let round = |names: &[Name], values: &[f32]| RawRows {
            names: names.to_vec(),
            values: values.iter().map(|&value| rounding(dataset)(value.into(), 1)).collect(),
        };
        let example = Dataset::unscaled(
            Task::Values,
            round(&dataset.input_names, dataset.inputs.row(row)),
            round(&dataset.raw_targets.names, dataset.targets.row(row)),
            Parts::from(vec![Part::Train]),
        );
        let (mut trainer, mut pass) = (Trainer::new(network.clone(), training, 0), Pass::default());
        trainer.propagate(&example, &mut pass)?;
        trainer.learn(&mut pass)?;

        let mut layers: Vec<Vec<SheetNeuron>> = Vec::new();
        for (at, layer) in network.layers().iter().enumerate() {
            let neuron = |neuron| SheetNeuron {
                activation: layer.activation_of(neuron),
                sum: pass.sums(at, 0)[neuron],
                output: pass.outputs(at, 0)[neuron],
                blame: pass.blames(at, 0)[neuron],
                delta: pass.deltas(at, 0)[neuron],
                parameters: Vec::new(),
            };
            layers.push((0..layer.size()).map(neuron).collect());
        }
        for (at, link) in links(network) {
            layers[at.layer][at.neuron].parameters.push(SheetParameter {
                at,
                frozen: link == Link::Frozen,
                before: network.get(at)?,
                gradient: pass.gradient(at),
                after: trainer.network.get(at)?,
            });
        }
        Ok(Self {
            input_names: example.input_names,
            output_names: example.raw_targets.names,
            input: pass.input(0).to_vec(),
            target: pass.target(0).to_vec(),
            loss: training.loss,
            blame: training.blame,
            rate: training.rate,
            filter: SheetFilter::of(network, pass.outputs(0, 0)),
            formulas: SheetFormulas::new(network, pass.target(0), &training),
            layers,
            error: pass.error(0),
        })
    }

    fn fitness(&self, network: &Network) -> Fitness {
        let is_noise = |value: f32| value != 0.0 && value.abs() < NOISE;
        let on_corner = |neuron: &SheetNeuron| {
            matches!(neuron.activation, Activation::Relu | Activation::LeakyRelu | Activation::Step)
                && is_noise(neuron.sum)
        };
        let mut outputs = self.layers.last().into_iter().flatten().zip(&self.target);
        let first: Vec<f32> = self.layers[0].iter().map(|neuron| neuron.output).collect();
        if self.layers.iter().flatten().any(on_corner)
            || filter::gaps_to_winners(network, &first).into_iter().any(is_noise)
            || self.loss == Loss::Absolute
                && outputs.any(|(it, target)| is_noise(it.output - target))
        {
            return Fitness::Ambiguous;
        }
        let learns = |layer: &Vec<SheetNeuron>| {
            let mut parameters = layer.iter().flat_map(|neuron| &neuron.parameters);
            parameters.any(|it| it.at.input.is_some() && it.gradient.abs() > 0.005)
        };
        let mut layers = self.layers.iter().zip(network.layers());
        if layers.all(|(own, layer)| !layer.has_weights() || learns(own)) {
            Fitness::Good
        } else {
            Fitness::Dull
        }
    }
}

fn check_size(network: &Network) -> Result<(), ExportError> {
    if network.picture().is_some() {
        return filter::parts_of(network).map(drop);
    }
    let widest = network.sizes().max();
    let fits = network.layers().len() <= MOST_LAYERS
        && widest <= Some(MOST_IN_A_LAYER)
        && network.layers().iter().map(|layer| layer.size()).sum::<usize>() <= MOST_NEURONS;
    fits.then_some(()).ok_or(ExportError::SheetNetworkSize {
        layers: MOST_LAYERS,
        width: MOST_IN_A_LAYER,
        neurons: MOST_NEURONS,
    })
}

/// Every weight and bias that is not cut.
fn links(network: &Network) -> Vec<(Parameter, Link)> {
    let in_use = network.parameters().filter(|at| at.input.is_some() || network.has_bias());
    let links = in_use.filter_map(|at| Some((at, network.link(at).ok()?)));
    links.filter(|&(_, link)| link != Link::Cut).collect()
}

/// From 0.1 to 0.9, of either sign.
fn draw_weight(random: &mut Random) -> f32 {
    let size = (1 + random.below(9)) as f32 / 10.0;
    if random.below(2) == 0 { -size } else { size }
}
