use super::Layer;
use super::attention::Attending;
use crate::math::Repeats;

/// What a layer keeps from its forward pass for its backward one. Most keep nothing.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// The numbers inside an attention, and their blames.
    pub forward: Option<Box<Attending>>,
    pub backward: Option<Box<Attending>>,
    /// For a dense layer that reads an embedding.
    pub(super) repeats: Option<Box<Repeats>>,
}

impl Notes {
    pub(in crate::models::network) fn new(
        before: Option<&Layer>,
        layer: &Layer,
        rows: usize,
    ) -> Self {
        let Some(embedding @ Layer::Embedding(_)) = before.filter(|_| layer.is_dense()) else {
            return Self::default();
        };
        let window = embedding.output_shape();
        let repeats = Repeats::new(rows, window.width, window.channels, layer.size());
        Self { repeats: Some(Box::new(repeats)), ..Self::default() }
    }
}
