//! The part of each earlier picture that a cell depends on.

use super::{Layer, Network};
use serde::Serialize;
use tsify::Tsify;

/// It may reach into the padding, outside its picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Patch {
    pub row: i32,
    pub column: i32,
    pub side: i32,
    /// Nothing for every channel.
    pub channel: Option<usize>,
}

impl Network {
    /// A patch in the input, then one in each layer's maps, down to the cell itself.
    pub fn patches_behind(&self, layer: usize, cell: usize) -> Option<Vec<Patch>> {
        let layers = self.on_pictures().get(..=layer)?;
        let shape = Some(layers[layer].output_shape()).filter(|shape| cell < shape.count())?;
        let position = cell / shape.channels;
        let [row, column] = [position / shape.width, position % shape.width].map(|at| at as i32);
        let mut patches =
            vec![Patch { row, column, side: 1, channel: Some(cell % shape.channels) }];
        for layer in layers.iter().rev() {
            let Patch { row, column, side, channel } = patches[0];
            let (step, margin, reach, channel) = match layer {
                Layer::Convolution(it) => (1, it.spec().margins()[0], it.spec().kernel, None),
                Layer::Pooling(it) => (it.spec().window, 0, it.spec().window, channel),
                Layer::Dense(_) | Layer::Embedding(_) | Layer::Attention(_) => return None,
            };
            let [step, margin, reach] = [step, margin, reach].map(|it| it as i32);
            let [row, column] = [row, column].map(|at| at * step - margin);
            patches.insert(0, Patch { row, column, side: (side - 1) * step + reach, channel });
        }
        Some(patches)
    }
}
