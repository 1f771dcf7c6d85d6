//! What a network's worksheet adds for a filter and its pooling.

use super::ExportError;
use crate::data::Shape;
use crate::models::network::{Layer, Network, Padding, Pooling};
use serde::Serialize;
use tsify::Tsify;

/// The sheet's first layer is then the filter's cells, with its weights on the first of them, and
/// its second layer is the pooling's.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SheetFilter {
    /// The picture, its feature map, and that once pooled.
    pub shapes: [Shape; 3],
    pub kernel: usize,
    pub window: usize,
    /// For each cell of the pooling.
    pub winners: Vec<usize>,
}

/// What fits on one side of A4.
const WIDEST_PICTURE: usize = 5;
const MOST_POOLED: usize = 4;
const MOST_OUTPUTS: usize = 2;

/// The side of its one filter, and its pooling.
pub(super) fn parts_of(network: &Network) -> Result<(usize, &Pooling), ExportError> {
    let Shape { height, width, channels } = network.input_shape();
    match network.layers() {
        [Layer::Convolution(filter), Layer::Pooling(pooling), last @ Layer::Dense(_)]
            if (channels, filter.spec().filters, filter.spec().padding)
                == (1, 1, Padding::Valid)
                && height.max(width) <= WIDEST_PICTURE
                && last.inputs() <= MOST_POOLED
                && last.size() <= MOST_OUTPUTS =>
        {
            Ok((filter.spec().kernel, pooling))
        }
        _ => Err(ExportError::SheetFilterSize {
            side: WIDEST_PICTURE,
            pooled: MOST_POOLED,
            outputs: MOST_OUTPUTS,
        }),
    }
}

impl SheetFilter {
    /// `map` is the filter's outputs.
    pub(super) fn of(network: &Network, map: &[f32]) -> Option<Self> {
        let (kernel, pooling) = parts_of(network).ok()?;
        let shapes = [0, 1].map(|at| network.layers()[at].output_shape());
        Some(Self {
            shapes: [network.input_shape(), shapes[0], shapes[1]],
            kernel,
            window: pooling.spec().window,
            winners: (0..shapes[1].count()).map(|cell| pooling.winner(cell, map)).collect(),
        })
    }
}

/// How far each cell of `map` is behind the winner of its window.
pub(super) fn gaps_to_winners(network: &Network, map: &[f32]) -> Vec<f32> {
    let Ok((_, pooling)) = parts_of(network) else { return Vec::new() };
    let gap = |cell: usize| Some(map[pooling.winner(pooling.cell_over(cell)?, map)] - map[cell]);
    (0..map.len()).filter_map(gap).collect()
}
