//! The values of the run that a question can be tied to.

use crate::document::RunValue;
use crate::models::Model;
use crate::playground::Playground;

impl Playground {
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
