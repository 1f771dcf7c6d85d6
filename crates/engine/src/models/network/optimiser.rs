use super::{Layer, Network, Parameter, Parameters, Training};
use crate::math::{LANES, Matrix, lanes};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wide::f32x4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Optimiser {
    #[default]
    Descent,
    Momentum,
    Adam,
}

impl Optimiser {
    /// How much of its mean gradient, and of its mean squared gradient, Adam keeps at each step.
    pub const ADAM_BETAS: [f64; 2] = [0.9, 0.999];
    pub const ADAM_EPSILON: f32 = 1e-8;

    /// How many numbers it remembers for each parameter.
    fn memory(self) -> usize {
        match self {
            Self::Descent => 0,
            Self::Momentum => 1,
            Self::Adam => 2,
        }
    }
}

/// What the optimiser remembers of one parameter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// Momentum's velocity, or Adam's running mean of the gradient.
    pub first: f32,
    /// Adam's running mean of the squared gradient.
    pub second: f32,
    /// `1 - β^t` for each: Adam divides by these because its means start from 0.
    pub corrections: [f64; 2],
}

/// What the optimiser remembers of every parameter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Moments {
    /// The number of inputs, then the size of each layer.
    shape: Vec<usize>,
    /// For each layer, none, one or two lists laid out like its parameters, padding included.
    #[serde(serialize_with = "crate::json::later::tables")]
    layers: Vec<Vec<Vec<f32>>>,
    corrections: [f64; 2],
}

impl Moments {
    fn fits(&self, network: &Network, optimiser: Optimiser) -> bool {
        let layer_fits = |(lists, layer): (&Vec<Vec<f32>>, &Layer)| {
            lists.len() == optimiser.memory() && lists.iter().all(|list| list.len() == cells(layer))
        };
        self.shape.iter().copied().eq(network.sizes())
            && self.layers.len() == network.layers.len()
            && self.layers.iter().zip(&network.layers).all(layer_fits)
    }

    /// Starts again from 0 if the network's shape or the optimiser has changed.
    pub fn fit(&mut self, network: &Network, optimiser: Optimiser) {
        if optimiser == Optimiser::Descent {
            *self = Self::default();
        } else if !self.fits(network, optimiser) {
            let zeros = |layer| vec![vec![0.0; cells(layer)]; optimiser.memory()];
            let layers = network.layers.iter().map(zeros).collect();
            *self = Self { shape: network.sizes().collect(), layers, corrections: [0.0; 2] };
        }
    }

    /// `at` must be in the network.
    pub fn of(&self, network: &Network, optimiser: Optimiser, at: Parameter) -> Moment {
        if !self.fits(network, optimiser) {
            return Moment::default();
        }
        let layer = network.layers[at.layer].parameters();
        let cell = layer.row_of(at.input) * layer.matrix.width() * LANES + at.neuron;
        let read = |list: usize| self.layers[at.layer].get(list).map_or(0.0, |list| list[cell]);
        Moment { first: read(0), second: read(1), corrections: self.corrections }
    }

    pub fn lists(&self) -> impl Iterator<Item = &Vec<f32>> {
        self.layers.iter().flatten()
    }

    pub fn lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<f32>> {
        self.layers.iter_mut().flatten()
    }

    pub fn corrections_mut(&mut self) -> &mut [f64; 2] {
        &mut self.corrections
    }

    pub fn is_finite(&self) -> bool {
        self.lists().all(|list| list.iter().fold(true, |all, value| all & value.is_finite()))
    }

    pub fn is_valid(&self) -> bool {
        let mut squares = self.layers.iter().filter_map(|lists| lists.get(1)).flatten();
        self.is_finite()
            && squares.all(|&square| square >= 0.0)
            && self.corrections.iter().all(|correction| (0.0..=1.0).contains(correction))
    }

    #[inline(always)]
    pub fn begin_step(&mut self, optimiser: Optimiser) {
        if optimiser == Optimiser::Adam {
            for (correction, beta) in self.corrections.iter_mut().zip(Optimiser::ADAM_BETAS) {
                *correction = beta * *correction + (1.0 - beta);
            }
        }
    }
}

fn cells(layer: &Layer) -> usize {
    layer.parameters().matrix.vectors().len() * LANES
}

/// The settings of one step's change of weights.
pub(super) struct Update<'a> {
    pub training: &'a Training,
    /// After decay.
    pub rate: f32,
    /// One over the number of examples in the batch.
    pub share: f32,
    pub bias: bool,
}

impl Update<'_> {
    /// Moves layer `at` against its `gradients`, which are sums over the batch.
    #[inline(always)]
    pub fn apply(
        &self,
        at: usize,
        layer: &mut Parameters,
        gradients: &Matrix,
        moments: &mut Moments,
    ) {
        let Training { optimiser, l1, l2, .. } = *self.training;
        let gradients = gradients.top(layer.inputs() + usize::from(self.bias));
        if optimiser == Optimiser::Descent && l1 == 0.0 && l2 == 0.0 && layer.links.is_none() {
            for (weight, &gradient) in
                layer.matrix.vectors_mut()[..gradients.len()].iter_mut().zip(gradients)
            {
                *weight -= self.rate * (gradient * self.share);
            }
        } else {
            self.apply_with_options(at, layer, gradients, moments);
        }
    }

    #[inline(never)]
    fn apply_with_options(
        &self,
        at: usize,
        layer: &mut Parameters,
        gradients: &[f32x4],
        moments: &mut Moments,
    ) {
        let (rate, momentum, remember) = (self.rate, self.training.momentum, remember());
        match moments.layers.get_mut(at).map_or(&mut [][..], Vec::as_mut_slice) {
            [velocities] => {
                let velocities = velocities.as_chunks_mut().0.iter_mut();
                self.descend(layer, gradients, velocities, |velocity, gradient| {
                    rate * remember(velocity, f32x4::splat(momentum), gradient)
                });
            }
            [means, squares] => {
                const BETAS: [f64; 2] = Optimiser::ADAM_BETAS;
                let kept = lanes::load(&[BETAS[0] as f32, BETAS[1] as f32]);
                let added = lanes::load(&[(1.0 - BETAS[0]) as f32, (1.0 - BETAS[1]) as f32]);
                let [epsilon] = lanes::load(&[Optimiser::ADAM_EPSILON]);
                let scales = moments.corrections.map(|correction| (1.0 / correction) as f32);
                let both = means.as_chunks_mut().0.iter_mut().zip(squares.as_chunks_mut().0);
                self.descend(layer, gradients, both, |(mean, square), gradient| {
                    let mean = remember(mean, kept[0], added[0] * gradient);
                    let square = remember(square, kept[1], added[1] * gradient * gradient);
                    rate * scales[0] * mean / ((scales[1] * square).sqrt() + epsilon)
                });
            }
            _ => self.descend(layer, gradients, 0..gradients.len(), |_, gradient| rate * gradient),
        }
    }

    /// Takes `change(memory, gradient)` from each free parameter. Penalties spare the biases.
    #[inline(always)]
    fn descend<Memory>(
        &self,
        layer: &mut Parameters,
        gradients: &[f32x4],
        memories: impl Iterator<Item = Memory>,
        change: impl Fn(Memory, f32x4) -> f32x4,
    ) {
        let Training { l1, l2, .. } = *self.training;
        let penalised = if l1 + l2 > 0.0 { layer.inputs() * layer.matrix.width() } else { 0 };
        let links = layer.links.as_ref().map(Matrix::vectors);
        let all = layer.matrix.vectors_mut().iter_mut().zip(gradients).zip(memories);
        for (at, ((weight, &sum), memory)) in all.enumerate() {
            let mut gradient = sum * self.share;
            if at < penalised {
                gradient += l1 * lanes::sign(*weight) + l2 * *weight;
            }
            *weight -= match links {
                None => change(memory, gradient),
                Some(links) => {
                    let free = links[at].simd_eq(f32x4::ZERO);
                    change(memory, gradient & free) & free
                }
            };
        }
    }
}

/// `memory = kept * memory + added`. Call it once, before the loop.
#[inline(always)]
fn remember() -> impl Fn(&mut [f32; LANES], f32x4, f32x4) -> f32x4 {
    // A dead neuron's moments would fade into subnormal numbers, which many processors are slow at.
    let [negligible] = lanes::load(&[1e-30]);
    move |memory, kept, added| {
        let value = kept * f32x4::from_array(*memory) + added;
        let value = value & !value.abs().simd_lt(negligible);
        *memory = value.to_array();
        value
    }
}
