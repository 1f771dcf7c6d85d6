//! The goals that a teacher can set: those that can be measured on a board.

use crate::data::Part;
use crate::document::{Condition, GoalMeasure};
use crate::models::Model;
use crate::playground::Playground;

const USUAL_ACCURACY: f64 = 0.95;
const USUAL_ERROR: f64 = 0.05;
const USUAL_EPOCHS: f32 = 50.0;

impl Playground {
    /// Never a fact, which has no value to read.
    pub fn can_measure(&mut self, condition: &Condition) -> bool {
        let trains = self.lead_model() == Model::Network && self.check_examples().is_ok();
        (trains || !condition.counts_training()) && self.read_in_full(condition).value.is_some()
    }

    /// Each with its usual bound.
    pub fn offered_goals(&mut self) -> Vec<Condition> {
        use GoalMeasure::*;
        let accuracies = Part::ALL.map(|part| Condition::Accuracy { part, least: USUAL_ACCURACY });
        let errors = Part::ALL.map(|part| Condition::Error { part, most: USUAL_ERROR });
        let size = Condition::HiddenNeurons { most: self.hidden_neurons() };
        let examples = self.data.parts.rows(Part::Train).len() as f32;
        let at_least = [
            (Steps, 1.0),
            (Epochs, USUAL_EPOCHS),
            (TrainingExamples, examples + 1.0),
            (Sensitivity, USUAL_ACCURACY as f32),
            (Specificity, USUAL_ACCURACY as f32),
        ]
        .map(|(measure, least)| Condition::Between {
            measure,
            least: Some(least),
            most: None,
        });
        let all = accuracies.into_iter().chain(errors).chain([size]).chain(at_least);
        all.filter(|condition| self.can_measure(condition)).collect()
    }
}
