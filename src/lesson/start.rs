//! The state in which a step finds the playground.

use super::format::{Checked, within};
use crate::boards::BoardError;
use crate::document::{WorkError, damaged};
use crate::models::network::{Activation, Initial, Parameter, Training};
use crate::playground::{Command, Error, Playground, Restart, Result};
use serde::Deserialize;
use std::fmt::Display;

const MOST_COMMANDS: usize = 256;
/// The pupil waits for these.
const MOST_TRAINING_STEPS: usize = 100_000;
const STEPS_A_SECOND: f64 = 5000.0;

/// Applied to a new playground, in the order of these fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StepStart {
    /// One of the lesson's `starts`.
    pub from: Option<String>,
    /// The commands that make the examples, or an `open` of saved work.
    #[serde(default)]
    first: Vec<Command>,
    network: Option<StartNetwork>,
    /// For each layer, one row for each neuron: its weights, then its bias.
    #[serde(default)]
    weights: Vec<Vec<Vec<f32>>>,
    #[serde(default)]
    then: Vec<Command>,
}

/// Spelt out, because a lesson's words must not depend on the network that a board suggests.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StartNetwork {
    hidden: Vec<usize>,
    /// Of the hidden layers. Tanh, unless given.
    activation: Option<Activation>,
    /// The one that suits the examples, unless given.
    output: Option<Activation>,
    training: Training,
    bias: Option<bool>,
    initial: Option<Initial>,
    seed: Option<u32>,
}

impl StartNetwork {
    fn commands(&self, hidden_now: usize) -> Vec<Command> {
        let activate = |layer, activation| Command::SetActivation { layer, activation };
        let mut commands = vec![Command::RemoveLayer(0); hidden_now];
        for (layer, &size) in self.hidden.iter().enumerate() {
            commands.extend([Command::AddLayer, Command::ResizeLayer { layer, size }]);
            commands.push(activate(layer, self.activation.unwrap_or(Activation::Tanh)));
        }
        commands.extend([
            Command::SetBias(self.bias.unwrap_or(true)),
            Command::SetTraining(self.training),
            Command::Restart(Restart::Initial(self.initial.unwrap_or(Initial::Glorot))),
            Command::Restart(Restart::Seed(self.seed.unwrap_or(1))),
            Command::SetSpeed(Some(STEPS_A_SECOND)),
        ]);
        commands.extend(self.output.map(|output| activate(self.hidden.len(), output)));
        commands
    }
}

fn run(playground: &mut Playground, command: Command, path: impl Display) -> Result<()> {
    playground.apply(command, None).map_err(|error| match error {
        // The page fetches the data set, and asks again.
        Error::Work(WorkError::Board(BoardError::Bulk(_))) => error,
        _ => damaged(format!("{path}: {error}")).into(),
    })
}

impl StepStart {
    pub fn check(&self) -> Checked {
        for (field, commands) in [("first", &self.first), ("then", &self.then)] {
            within(&format!("{field}.length"), commands.len(), 0..=MOST_COMMANDS)?;
            let mut steps = 0_usize;
            for (at, command) in commands.iter().enumerate() {
                let &Command::Step(count) = command else { continue };
                steps = steps.saturating_add(count as usize);
                within(&format!("{field}[{at}].step"), steps, 0..=MOST_TRAINING_STEPS)?;
            }
        }
        Ok(())
    }

    /// `path` leads to this start in its lesson.
    pub fn apply(&self, playground: &mut Playground, path: &str) -> Result<()> {
        for (at, command) in self.first.iter().enumerate() {
            run(playground, command.clone(), format_args!("{path}.first[{at}]"))?;
        }
        let hidden_now = playground.network().layers().len() - 1;
        for command in self.network.iter().flat_map(|network| network.commands(hidden_now)) {
            run(playground, command, format_args!("{path}.network"))?;
        }
        for (layer, rows) in self.weights.iter().enumerate() {
            for (neuron, row) in rows.iter().enumerate() {
                for (at, &value) in row.iter().enumerate() {
                    let input = (at + 1 < row.len()).then_some(at);
                    let parameter = Parameter { layer, neuron, input };
                    let path = format!("{path}.weights[{layer}][{neuron}][{at}]");
                    run(playground, Command::SetParameter { parameter, value }, path)?;
                }
            }
        }
        for (at, command) in self.then.iter().enumerate() {
            run(playground, command.clone(), format_args!("{path}.then[{at}]"))?;
        }
        Ok(())
    }
}
