//! The smallest network with a convolution and a pooling.

use crate::boards::Starter;
use crate::data::Dataset;
use crate::models::network::{
    Activation, ConvolutionSpec, Initial, LayerKind, Padding, PoolingSpec,
};

pub(super) fn starter(data: &Dataset) -> Starter {
    let (activation, padding) = (Activation::Relu, Padding::Valid);
    let filter = ConvolutionSpec { filters: 1, kernel: 2, activation, padding };
    // On 2 x 2, the filter leaves a single cell.
    let pooling = PoolingSpec { window: (data.shape().width - 1).min(2) };
    // With negative weights, a lone ReLU is often dead from the start.
    let initial = Initial::Uniform { low: 0.0, high: 0.5 };
    let mut starter = Starter { initial, ..Starter::usual(data, &[]) };
    let hidden = [LayerKind::Convolution(filter), LayerKind::Pooling(pooling)];
    starter.layers.splice(..0, hidden.map(Into::into));
    starter.training.rate = 0.05;
    starter
}
