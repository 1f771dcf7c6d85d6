//! Scores, the error history and the confusion matrix. Nothing here knows a model.

mod answers;
mod confusion;
mod curve;
mod outcome;
mod roc;

pub use answers::{Answers, PartResult, Score, answer_of, is_right, usual_outputs};
pub use confusion::{CellExamples, Confusion};
pub use curve::{Curve, CurvePoint};
pub use outcome::RunOutcome;
pub use roc::Roc;

#[cfg(test)]
mod tests {
    /// A value that scikit-learn gave.
    pub fn reference<T: serde::de::DeserializeOwned>(name: &str) -> T {
        let all: serde_json::Value =
            serde_json::from_str(include_str!("../../../../tests/reference/metrics.json")).unwrap();
        T::deserialize(&all[name]).unwrap()
    }
}
