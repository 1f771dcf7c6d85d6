//! How a step says in what state it finds the playground.

use super::*;
use crate::document::Work;
use crate::models::network::{Activation, Initial, Training};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

const MOST_COMMANDS: usize = 256;
/// The pupil waits for these.
const MOST_TRAINING_STEPS: usize = 100_000;

/// Saved work, or else what to apply to a new playground, in the order of these fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StepStart {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<Snapshot>,
    /// One of the lesson's `starts`.
    #[serde(skip_serializing)]
    pub from: Option<String>,
    /// The commands that make the examples.
    #[serde(skip_serializing)]
    pub first: Vec<Value>,
    #[serde(skip_serializing)]
    pub network: Option<StartNetwork>,
    /// For each layer, one row for each neuron: its weights, then its bias.
    #[serde(skip_serializing)]
    pub weights: Vec<Vec<Vec<f32>>>,
    #[serde(skip_serializing)]
    pub then: Vec<Value>,
}

/// Spelt out, because a lesson's words must not depend on the network that a board suggests.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartNetwork {
    pub hidden: Vec<usize>,
    /// Of the hidden layers. Tanh, unless given.
    pub activation: Option<Activation>,
    /// The one that suits the examples, unless given.
    pub output: Option<Activation>,
    pub training: Training,
    pub bias: Option<bool>,
    pub initial: Option<Initial>,
    pub seed: Option<u32>,
}

/// Written as the commands that they stand for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepReset {
    Restart(ResetWeights),
    Pad(ResetPad),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ResetWeights {
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ResetPad {
    Clear,
}

impl StepStart {
    pub fn at(work: &Work) -> Self {
        Self { work: Some(Snapshot::bare(work)), ..Self::default() }
    }

    pub(super) fn check(&self) -> Checked {
        if let Some(work) = &self.work {
            require(work.is_whole(), "work: it refers to a part that is not there")?;
            let has_commands = self.first.len() + self.weights.len() + self.then.len() > 0;
            let is_alone = !has_commands && self.from.is_none() && self.network.is_none();
            return require(is_alone, "work: saved work is a start by itself");
        }
        for (field, commands) in [("first", &self.first), ("then", &self.then)] {
            within(&format!("{field}.length"), commands.len(), 0..=MOST_COMMANDS)?;
            let mut steps = 0_usize;
            for (at, command) in commands.iter().enumerate() {
                let Some(count) = command["step"].as_u64() else { continue };
                steps = steps.saturating_add(count.try_into().unwrap_or(usize::MAX));
                within(&format!("{field}[{at}].step"), steps, 0..=MOST_TRAINING_STEPS)?;
            }
        }
        Ok(())
    }
}
