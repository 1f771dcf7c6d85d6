//! Scores, the error history and the confusion matrix.

mod confusion;
mod curve;
mod outcome;
mod roc;
mod score;

pub use confusion::{Answers, Confusion};
pub use curve::{Curve, CurvePoint};
pub use outcome::RunOutcome;
pub use roc::Roc;
pub use score::{Score, is_right, score};

#[cfg(test)]
mod tests {
    /// A value that scikit-learn gave.
    pub fn reference<T: serde::de::DeserializeOwned>(name: &str) -> T {
        let all: serde_json::Value =
            serde_json::from_str(include_str!("../../../../tests/reference/metrics.json")).unwrap();
        T::deserialize(&all[name]).unwrap()
    }
}
