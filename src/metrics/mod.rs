//! Scores, the error history and the confusion matrix.

mod curve;
mod score;

pub use curve::{Curve, CurvePoint};
pub use score::{Score, is_right, outputs, score};
