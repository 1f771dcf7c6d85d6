//! The state in which a step finds the playground.

use crate::boards::BoardError;
use crate::document::{Lesson, Made, StartNetwork, StepStart, Work, WorkError, damaged};
use crate::json::from_json;
use crate::models::network::{Activation, Initial, Parameter};
use crate::playground::{Command, Error, Playground, Restart, Result};
use serde_json::Value;
use std::fmt::Display;

const STEPS_A_SECOND: f64 = 5000.0;

impl Lesson {
    /// The work that step `at` starts from, or that the steps it carries on from started from.
    pub fn start_of(&self, at: usize) -> Result<Work> {
        if let Some(saved) = self.saved_start(at) {
            return Ok(saved.work());
        }
        let (base, mut playground) = (self.base_of(at), Playground::first()?);
        if let Some(start) = &self.steps[base].start {
            if let Some(name) = &start.from {
                self.starts[name].apply(&mut playground, &format!("starts.{name}"))?;
            }
            start.apply(&mut playground, &format!("steps[{base}].start"))?;
        }
        playground.finish_rewind()?;
        // No one has made anything of a starting point yet.
        Ok(Work { made: Made::default(), ..playground.work().clone() })
    }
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

fn run_all(playground: &mut Playground, commands: &[Value], path: &str) -> Result<()> {
    commands.iter().enumerate().try_for_each(|(at, command)| {
        let path = format!("{path}[{at}]");
        let command = from_json(&command.to_string());
        run(playground, command.map_err(|error| damaged(format!("{path}: {error}")))?, path)
    })
}

impl StepStart {
    /// `path` leads to this start in its lesson.
    fn apply(&self, playground: &mut Playground, path: &str) -> Result<()> {
        run_all(playground, &self.first, &format!("{path}.first"))?;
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
        run_all(playground, &self.then, &format!("{path}.then"))
    }
}
