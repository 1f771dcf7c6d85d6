//! The values of the run that a question can be tied to.

use crate::data::Part;
use crate::document::RunValue;
use crate::models::Model;
use crate::playground::Playground;

impl Playground {
    /// Whether `value_of` would give it. A network need not answer every example to tell.
    pub fn has_value(&mut self, value: RunValue) -> bool {
        let sampled = |part: Part| self.sampled_scores()[part as usize];
        match value {
            _ if self.lead_model() != Model::Network => self.value_of(value).is_some(),
            RunValue::Error(part) => sampled(part).is_some(),
            RunValue::Correct(part) | RunValue::Percent(part) => {
                sampled(part).is_some_and(|score| score.correct.is_some())
            }
            _ => self.value_of(value).is_some(),
        }
    }

    /// Nothing, if this run has no such value.
    pub fn value_of(&mut self, value: RunValue) -> Option<f64> {
        if let RunValue::Error(_) | RunValue::Correct(_) | RunValue::Percent(_) = value {
            self.finish_survey();
        }
        let progress = &self.trainer().progress;
        let found = match value {
            RunValue::Error(part) => self.error(part)?,
            RunValue::Correct(part) => self.result(self.judged_model()?, part)?.correct? as f64,
            RunValue::Percent(part) => 100.0 * self.accuracy(part)?,
            _ if self.lead_model() != Model::Network => return None,
            RunValue::Weight(at) if at.input.is_none() && !self.network().has_bias() => {
                return None;
            }
            RunValue::Weight(at) => self.network().get(at).ok()?.into(),
            RunValue::Output { layer, neuron } => {
                self.network().layers().get(layer)?;
                (*self.coming_step()?.pass.outputs(layer, 0).get(neuron)?).into()
            }
            RunValue::Steps => progress.step as f64,
            RunValue::Epochs => progress.epoch.into(),
        };
        Some(found).filter(|found| found.is_finite())
    }
}
