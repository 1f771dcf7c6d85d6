//! What the panels read of convolutions and poolings. Numbers are in the order row, column,
//! channel, and `example` is a position in the batch on display.

use super::{Floats, views};
use crate::data::Shape;
use crate::explain::{CellWorking, SharedGradient};
use crate::models::network::{ClassicFilter, Layer, LayerKind, Link, Parameter};
use crate::playground::Playground;
use serde::Serialize;
use tsify::Tsify;

views! {
    FeatureMapsView {
        /// The layers that come before the first dense one.
        PictureLayers() -> Vec<PictureLayer> = picture_layers;
        /// Those of the drawing or query on display or, with none or if `learning`, of the step.
        FeatureMaps(example: usize, learning: bool) -> Option<FeatureMaps> = feature_maps;
        /// The patch or window that a cell reads, in the same example.
        CellWorking(layer: usize, cell: usize, example: usize, learning: bool) -> Option<CellWorking> = cell_working;
        /// For a filter's weight or bias, in the step on display.
        SharedGradient(at: Parameter, example: usize) -> Option<SharedGradient> = shared_gradient;
        ClassicFilters() -> Vec<(ClassicFilter, Vec<f32>)> = classic_filters;
    }
}

#[derive(Serialize, Tsify)]
pub struct PictureLayer {
    spec: LayerKind,
    input: Shape,
    output: Shape,
    filters: Vec<Filter>,
}

#[derive(Serialize, Tsify)]
pub struct Filter {
    weights: Floats,
    bias: Option<f32>,
    /// Whether training moves none of its weights.
    frozen: bool,
}

#[derive(Serialize, Tsify)]
pub struct FeatureMaps {
    /// The example's row. A drawing or a query has none.
    row: Option<u32>,
    input: Floats,
    layers: Vec<LayerMaps>,
}

#[derive(Serialize, Tsify)]
pub struct LayerMaps {
    outputs: Floats,
    /// Only if `learning`.
    deltas: Option<Floats>,
    /// For each cell of a pooling, the input that won it.
    winners: Option<Vec<usize>>,
}

fn reading_pictures(playground: &Playground) -> impl Iterator<Item = &Layer> {
    playground.network().on_pictures().iter()
}

fn picture_layers(playground: &Playground) -> Vec<PictureLayer> {
    let describe = |layer: &Layer| {
        let filter = |(filter, weights): (usize, Vec<f32>)| Filter {
            bias: playground.network().has_bias().then(|| layer.bias(filter)),
            frozen: (0..weights.len()).all(|at| layer.link(filter, Some(at)) != Link::Free),
            weights: Floats(weights),
        };
        PictureLayer {
            spec: layer.kind(),
            input: layer.input_shape(),
            output: layer.output_shape(),
            filters: layer.weights().into_iter().enumerate().map(filter).collect(),
        }
    };
    reading_pictures(playground).map(describe).collect()
}

fn feature_maps(playground: &Playground, example: usize, learning: bool) -> Option<FeatureMaps> {
    playground.network().picture()?;
    playground.inspect(example, learning, |trace, step| {
        let maps = |(at, layer): (usize, &Layer)| LayerMaps {
            outputs: Floats(trace.layers()[at].outputs.clone()),
            deltas: step
                .filter(|_| learning)
                .map(|step| Floats(step.pass.deltas(at, step.example).to_vec())),
            winners: match layer {
                Layer::Pooling(pooling) => Some(
                    (0..layer.size())
                        .map(|cell| pooling.winner(cell, trace.inputs_of(at)))
                        .collect(),
                ),
                _ => None,
            },
        };
        Some(FeatureMaps {
            row: step.map(|step| step.pass.rows()[step.example]),
            input: Floats(trace.inputs_of(0).to_vec()),
            layers: reading_pictures(playground).enumerate().map(maps).collect(),
        })
    })
}

fn cell_working(
    playground: &Playground,
    layer: usize,
    cell: usize,
    example: usize,
    learning: bool,
) -> Option<CellWorking> {
    playground.inspect(example, learning, |trace, _| trace.cell(layer, cell))
}

fn shared_gradient(
    playground: &Playground,
    at: Parameter,
    example: usize,
) -> Option<SharedGradient> {
    playground.inspect(example, true, |_, step| step?.shared_gradient(at))
}

fn classic_filters(_: &Playground) -> Vec<(ClassicFilter, Vec<f32>)> {
    ClassicFilter::ALL.map(|filter| (filter, filter.rows().concat())).to_vec()
}
