//! Scores, the error history and the confusion matrix.

mod score;

pub use score::{Score, is_right, outputs, score};
