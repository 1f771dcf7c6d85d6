//! What the panels read of convolutions and poolings. Numbers are in the order row, column, channel.

use super::{Floats, views};
use crate::explain::{TakenStep, Trace};
use crate::models::network::{
    Activation, ClassicFilter, ConvolutionSpec, Layer, LayerKind, Link, Padding, Patch, PoolingSpec,
};
use crate::playground::{PhaseName, Playground};
use serde::Serialize;
use tsify::Tsify;

views! {
    FeatureMapsView {
        /// `example` is a position in the batch on display.
        FeatureMaps(example: usize) -> FeatureMaps = feature_maps;
        PatchesBehind(layer: usize, cell: usize) -> Option<Vec<Patch>> = patches_behind;
        /// The layers that would suit the end of the convolutions and poolings.
        OfferedLayers() -> Vec<LayerKind> = offered_layers;
        ClassicFilters() -> Vec<(ClassicFilter, Vec<f32>)> = classic_filters;
    }
}

/// With no example to show, it has only the filters.
#[derive(Serialize, Tsify)]
pub struct FeatureMaps {
    input: Option<Floats>,
    layers: Vec<LayerMaps>,
}

#[derive(Serialize, Tsify)]
pub struct LayerMaps {
    filters: Vec<Filter>,
    outputs: Option<Floats>,
    /// Only while a step is on display.
    deltas: Option<Floats>,
    /// Likewise, for each cell of a pooling, the input that won it.
    winners: Option<Vec<usize>>,
}

#[derive(Serialize, Tsify)]
pub struct Filter {
    weights: Floats,
    /// Whether training moves none of its weights.
    frozen: bool,
}

fn filters_of(layer: &Layer) -> Vec<Filter> {
    let filter = |(filter, weights): (usize, Vec<f32>)| Filter {
        frozen: (0..weights.len()).all(|at| layer.link(filter, Some(at)) != Link::Free),
        weights: Floats(weights),
    };
    layer.weights().into_iter().enumerate().map(filter).collect()
}

fn feature_maps(playground: &Playground, example: usize) -> FeatureMaps {
    let is_in_step = matches!(playground.phase(), PhaseName::Propagated | PhaseName::Learned);
    let maps = |trace: Option<&Trace>, step: Option<TakenStep>| {
        let step = step.filter(|_| is_in_step);
        let of_layer = |(at, layer): (usize, &Layer)| LayerMaps {
            filters: filters_of(layer),
            outputs: trace.map(|trace| Floats(trace.layers()[at].outputs.clone())),
            deltas: step.map(|step| Floats(step.pass.deltas(at, step.example).to_vec())),
            winners: match (layer, step.and(trace)) {
                (Layer::Pooling(pooling), Some(trace)) => {
                    let winner = |cell| pooling.winner(cell, trace.inputs_of(at));
                    Some((0..layer.size()).map(winner).collect())
                }
                _ => None,
            },
        };
        FeatureMaps {
            input: trace.map(|trace| Floats(trace.inputs_of(0).to_vec())),
            layers: playground.network().on_pictures().iter().enumerate().map(of_layer).collect(),
        }
    };
    let shown = playground.inspect(example, |trace, step| maps(Some(trace), step));
    shown.unwrap_or_else(|| maps(None, None))
}

fn patches_behind(playground: &Playground, layer: usize, cell: usize) -> Option<Vec<Patch>> {
    playground.network().patches_behind(layer, cell)
}

fn offered_layers(playground: &Playground) -> Vec<LayerKind> {
    let last = playground.network().on_pictures().last();
    let shape = last.map_or(playground.data().shape(), Layer::output_shape);
    let side = shape.height.min(shape.width);
    let convolution = LayerKind::Convolution(ConvolutionSpec {
        filters: (2 * shape.channels).clamp(4, 16),
        kernel: ClassicFilter::SIDE,
        activation: Activation::Relu,
        padding: Padding::Valid,
    });
    let pooling = LayerKind::Pooling(PoolingSpec { window: 2 });
    let fitting = [(ClassicFilter::SIDE, convolution), (2, pooling)].into_iter();
    // Four pixels are read one by one.
    let is_worth_it = last.is_some() || side > 2;
    fitting.filter(|&(least, _)| is_worth_it && side >= least).map(|(_, kind)| kind).collect()
}

fn classic_filters(_: &Playground) -> Vec<(ClassicFilter, Vec<f32>)> {
    ClassicFilter::ALL.map(|filter| (filter, filter.rows().concat())).to_vec()
}
