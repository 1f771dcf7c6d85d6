//! Changes to the layers that read pictures or text. A weight stays as long as it reads the same
//! thing: a filter's outlive a change in the size of its picture, and a dense layer's do not.

use super::edit::first;
use super::error::{NetworkError, Result, require};
use super::{AttentionSpec, Layer, LayerKind, Network};
use crate::data::Shape;

/// A layer of the network to be.
pub(super) struct Planned {
    kind: LayerKind,
    /// The present layer that it goes on from.
    from: Option<usize>,
    /// For each of its filters or neurons, which of that layer's it is.
    keep: Vec<Option<usize>>,
}

impl Network {
    /// Adds a hidden layer of any kind before layer `at`. `input` is the shape of the examples.
    pub fn insert(&mut self, input: Shape, at: usize, kind: LayerKind, seed: u32) -> Result {
        if let LayerKind::Dense(dense) = kind {
            return self.insert_layer(at, dense.size, dense.activation, seed);
        }
        require(at != self.layers.len(), NetworkError::OutputLayer)?;
        self.layer(at)?;
        self.rearrange(input, seed, |plan| {
            plan.insert(at, Planned { kind, from: None, keep: Vec::new() });
        })
    }

    /// Gives a layer other settings of its own kind.
    pub fn set_kind(&mut self, at: usize, kind: LayerKind, seed: u32) -> Result {
        let old = self.layer(at)?;
        let present = old.parameters().neurons();
        let count = match (old, kind) {
            (Layer::Dense(_), LayerKind::Dense(dense)) => {
                let keep = first(dense.size.min(Self::MOST_NEURONS + 1), present);
                return self.all_or_nothing(|network| {
                    network.resize_layer(at, &keep, seed)?;
                    network.set_activation(at, dense.activation)
                });
            }
            (Layer::Convolution(_), LayerKind::Convolution(new)) => new.filters,
            (Layer::Embedding(_), LayerKind::Embedding(new)) => {
                let keep = first(new.size.min(Self::LONGEST_EMBEDDING + 1), present);
                return self.resize_layer(at, &keep, seed);
            }
            (Layer::Pooling(_), LayerKind::Pooling(_))
            | (Layer::Attention(_), LayerKind::Attention(_)) => 0,
            _ => return Err(NetworkError::OtherKindOfLayer),
        };
        self.replace(at, kind, first(count.min(Self::MOST_FILTERS), present), seed)
    }

    /// For pictures of another size, with the same channels first.
    pub fn set_input_shape(&mut self, input: Shape, seed: u32) -> Result {
        self.rearrange(input, seed, |_| {})
    }

    pub(super) fn replace(
        &mut self,
        at: usize,
        kind: LayerKind,
        keep: Vec<Option<usize>>,
        seed: u32,
    ) -> Result {
        self.rearrange(self.input_shape(), seed, |plan| {
            plan[at] = Planned { kind, from: Some(at), keep };
            // The heads share out the embedding's numbers equally, so they may have to be fewer.
            if let (LayerKind::Embedding(embedding), Some(next)) = (kind, plan.get_mut(at + 1))
                && let LayerKind::Attention(AttentionSpec { heads }) = &mut next.kind
            {
                *heads =
                    (1..=*heads).rfind(|&fewer| embedding.size.is_multiple_of(fewer)).unwrap_or(1);
            }
        })
    }

    pub(super) fn rearrange(
        &mut self,
        input: Shape,
        seed: u32,
        edit: impl FnOnce(&mut Vec<Planned>),
    ) -> Result {
        let unchanged = |(at, layer): (usize, &Layer)| {
            let count = layer.parameters().neurons();
            Planned { kind: layer.kind(), from: Some(at), keep: first(count, count) }
        };
        let mut plan: Vec<Planned> = self.layers.iter().enumerate().map(unchanged).collect();
        edit(&mut plan);
        Self::check_limits(input, &plan.iter().map(|one| one.kind).collect::<Vec<_>>())?;

        let mut layers: Vec<Layer> = Vec::new();
        // The last layer so far with weights, whose filters are the channels that the next one reads.
        let mut source: Option<Planned> = None;
        for (at, mut planned) in plan.into_iter().enumerate() {
            let shape = layers.last().map_or(input, Layer::output_shape);
            let random = self.fresh_draws(seed.wrapping_add(at as u32));
            let mut layer = planned.kind.build(shape, self.initial, random);
            if let Some(from) = planned.from {
                let before = &self.layers[..from];
                let was = match (before.last(), &self.layers[from]) {
                    (None, Layer::Dense(_)) => input,
                    (None, old) => old.input_shape(),
                    (Some(before), _) => before.output_shape(),
                };
                let channels = match (&source, before.iter().rposition(Layer::has_weights)) {
                    (None, None) => first(shape.channels, was.channels),
                    (Some(source), Some(old)) if source.from == Some(old) => source.keep.clone(),
                    _ => vec![None; shape.channels],
                };
                carry_over(&self.layers[from], &mut layer, [was, shape], &channels, &planned.keep);
                if let Layer::Attention(_) = layer {
                    // Its outputs are two runs of the embedding's numbers.
                    planned.keep = runs(&channels, was.channels, 2).collect();
                }
            }
            source = if layer.has_weights() { Some(planned) } else { source };
            layers.push(layer);
        }
        self.layers = layers;
        Ok(())
    }
}

/// `count` runs of the kept `channels`, where each run was `length` long.
fn runs(
    channels: &[Option<usize>],
    length: usize,
    count: usize,
) -> impl Iterator<Item = Option<usize>> {
    (0..count).flat_map(move |run| channels.iter().map(move |&kept| Some(run * length + kept?)))
}

/// `old` read a picture of shape `was`, and `new` reads `now`, whose channel `c` was `channels[c]`.
fn carry_over(
    old: &Layer,
    new: &mut Layer,
    [was, now]: [Shape; 2],
    channels: &[Option<usize>],
    keep: &[Option<usize>],
) {
    let input =
        |square: usize, at: usize| Some(square * was.channels + channels[at % now.channels]?);
    let inputs = 0..new.parameters().inputs();
    match (old, &mut *new) {
        (Layer::Dense(before), Layer::Dense(after)) => {
            after.set_activations(before.mixed().to_vec());
            let is_in_place = (was.height, was.width) == (now.height, now.width);
            let kept = |at: usize| input(at / now.channels, at).filter(|_| is_in_place);
            new.parameters_mut().take_from(
                old.parameters(),
                &inputs.map(kept).collect::<Vec<_>>(),
                keep,
            );
        }
        (Layer::Convolution(before), Layer::Convolution(after)) => {
            // Kernels grow and shrink around their middles.
            let [from, to] = [before.spec().kernel, after.spec().kernel];
            let moved = |at: usize| (at + (from - 1) / 2).checked_sub((to - 1) / 2);
            let inside = |at: usize| moved(at).filter(|&at| at < from);
            let square = |at: usize| {
                Some(inside(at / now.channels / to)? * from + inside(at / now.channels % to)?)
            };
            let kept: Vec<_> = inputs.clone().map(|at| input(square(at)?, at)).collect();
            let parameters = new.parameters_mut();
            parameters.take_from(old.parameters(), &kept, keep);
            // With a rim of zeros, a filter finds what it found before.
            for at in inputs.filter(|&at| square(at).is_none() && input(0, at).is_some()) {
                for filter in (0..keep.len()).filter(|&filter| keep[filter].is_some()) {
                    parameters.set(filter, Some(at), 0.0);
                }
            }
        }
        (Layer::Embedding(_), Layer::Embedding(_)) => {
            let tokens = first(inputs.len(), old.parameters().inputs());
            new.parameters_mut().take_from(old.parameters(), &tokens, keep);
        }
        (Layer::Attention(_), Layer::Attention(_)) => {
            let positions = (0..now.width).map(|at| Some(3 * was.channels + at));
            let kept: Vec<_> = runs(channels, was.channels, 3).chain(positions).collect();
            new.parameters_mut().take_from(old.parameters(), &kept, channels);
        }
        _ => {}
    }
}
