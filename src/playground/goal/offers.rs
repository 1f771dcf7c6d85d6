//! The goals that a teacher can set: those that can be measured on a board.

use crate::data::Part;
use crate::document::GoalMeasure::*;
use crate::document::{Condition, RunValue};
use crate::models::Model;
use crate::playground::Playground;

/// The bounds that goals are first offered with.
struct Usual {
    accuracy: f64,
    error: f64,
    epochs: f32,
}

const USUAL: Usual = Usual { accuracy: 0.95, error: 0.05, epochs: 50.0 };
/// Many tokens can follow the same window, so no model comes near a perfect score.
const USUAL_FOR_TEXT: Usual = Usual { accuracy: 0.35, error: 2.0, epochs: 1.0 };
const COOL: f32 = 0.5;

impl Playground {
    /// Never a fact, which has no value to read.
    pub fn can_measure(&mut self, condition: &Condition) -> bool {
        let trains = self.lead_model() == Model::Network && self.check_examples().is_ok();
        match *condition {
            _ if !trains && condition.counts_training() => false,
            Condition::Accuracy { part, .. } => self.has_value(RunValue::Percent(part)),
            Condition::Error { part, .. } => self.has_value(RunValue::Error(part)),
            // They need two classes, which is quicker to tell than to answer every example.
            Condition::Between { measure: Sensitivity | Specificity, .. }
                if self.data.class_counts().len() > 2 =>
            {
                false
            }
            _ => self.read_in_full(condition).value.is_some(),
        }
    }

    /// Each with its usual bound.
    pub fn offered_goals(&mut self) -> Vec<Condition> {
        let is_text = self.data.text.is_some();
        let usual = if is_text { USUAL_FOR_TEXT } else { USUAL };
        let between = |measure, least, most| Condition::Between { measure, least, most };
        let mut all = Vec::new();
        all.extend(Part::ALL.map(|part| Condition::Accuracy { part, least: usual.accuracy }));
        all.extend(Part::ALL.map(|part| Condition::Error { part, most: usual.error }));
        all.push(Condition::HiddenNeurons { most: self.hidden_neurons() });
        all.push(between(Steps, Some(1.0), None));
        all.push(between(Epochs, Some(usual.epochs), None));
        // A text is replaced whole: nobody adds one example to it.
        if !is_text {
            let examples = self.data.parts.rows(Part::Train).len() as f32;
            all.push(between(TrainingExamples, Some(examples + 1.0), None));
        }
        for share in [Sensitivity, Specificity, Agreement] {
            all.push(between(share, Some(USUAL.accuracy as f32), None));
        }
        all.push(between(Temperature, None, Some(COOL)));
        all.retain(|condition| self.can_measure(condition));
        all
    }
}
