//! Layers, activations, losses and optimisers. Start reading at backpropagation.rs.

mod activation;
mod backpropagation;
mod edit;
mod error;
mod filters;
mod initial;
mod layers;
mod loss;
pub mod map;
mod model;
mod optimiser;
mod order;
mod parameters;
mod pass;
mod patch;
mod rearrange;
mod saved;
mod score;
mod tally;
mod trainer;
mod training;
mod values;

pub use activation::Activation;
pub use error::NetworkError;
pub use filters::ClassicFilter;
pub use initial::Initial;
pub use layers::{
    Attended, Attention, AttentionSpec, Convolution, ConvolutionSpec, Dense, DenseSpec, Embedding,
    EmbeddingSpec, Layer, LayerKind, Notes, Padding, Pooling, PoolingSpec, Role,
};
pub use loss::Loss;
pub use model::{LayerSpec, LayerValues, Network, Parameter};
pub use optimiser::{Moment, Optimiser};
pub use order::{Order, Progress};
pub use parameters::{Link, Parameters};
pub use pass::Pass;
pub use patch::Patch;
pub use score::Scoring;
pub use tally::Tally;
pub use trainer::Trainer;
pub use training::{Blame, Training};
pub use values::Values;

#[cfg(test)]
pub(crate) mod tests;
