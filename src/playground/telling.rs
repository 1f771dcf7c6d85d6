//! The example on display, in the few facts that a plain sentence needs.

use super::{PhaseName, Playground};
use crate::data::{Scale, Task, class_of};
use crate::metrics::is_right;
use crate::models::network::Network;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Telling {
    /// Before Learn.
    pub said: Said,
    /// A probe has no right answer to be compared with.
    pub truth: Option<Truth>,
    /// Once the step is learnt.
    pub after: Option<Said>,
    /// Whether the step took the answer further from the right one, as batches and momentum may.
    pub strayed: bool,
    /// The examples that are learnt together.
    pub batch: usize,
}

/// What a network makes of one example.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Said {
    /// Each output, in the user's units.
    pub values: Vec<f64>,
    pub class: Option<usize>,
    /// The probability of that class, and of the true one, if the outputs are probabilities.
    pub confidence: Option<f32>,
    pub confidence_in_truth: Option<f32>,
    /// Absent for regression.
    pub right: Option<bool>,
}

impl Said {
    /// How far the numbers that are told lie from the right ones.
    fn gap(&self, truth: &Truth) -> f64 {
        let squares = self.values.iter().zip(&truth.values).map(|(a, b)| (a - b) * (a - b));
        self.confidence_in_truth.map_or_else(|| squares.sum(), |chance| 1.0 - f64::from(chance))
    }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Truth {
    pub values: Vec<f64>,
    pub class: Option<usize>,
}

impl Playground {
    /// `example` is a position in the batch on display. `None` while no example is.
    pub fn telling(&self, example: usize) -> Option<Telling> {
        if self.phase() == PhaseName::Probing {
            let input = self.board().source().network_inputs(self.query()?);
            let said = self.said(self.network(), &input, None);
            return Some(Telling { said, truth: None, after: None, strayed: false, batch: 1 });
        }
        let step = self.step_in_progress()?;
        let rows = step.pass.rows();
        let row = rows[example.min(rows.len() - 1)] as usize;
        let input = self.data.input(row);
        let say = |network| self.said(network, &input, Some(row));
        let after = step.after.as_ref().filter(|_| self.phase() == PhaseName::Learned);
        let (said, after) = (say(&step.before.network), after.map(|trainer| say(&trainer.network)));
        let truth = Truth {
            values: self.data.raw_target(row),
            class: (self.data.task == Task::Classes).then(|| self.data.class(row)),
        };
        let strayed = after.as_ref().is_some_and(|after| after.gap(&truth) > said.gap(&truth));
        Some(Telling { said, truth: Some(truth), after, strayed, batch: rows.len() })
    }

    fn said(&self, network: &Network, input: &[f32], row: Option<usize>) -> Said {
        let (data, threshold) = (&self.data, self.network_threshold());
        let outputs = network.trace(input).pop().map(|last| last.outputs).unwrap_or_default();
        let has_classes = data.task == Task::Classes;
        let has_chances = has_classes && network.last().activation().gives_probabilities();
        // A single output stands for the second class.
        let chance = |class: usize| {
            has_chances.then(|| match outputs[..] {
                [second] => [1.0 - second, second][class],
                _ => outputs[class],
            })
        };
        let class = has_classes.then(|| class_of(&outputs, threshold));
        let unscaled = |(&output, scale): (&f32, &Scale)| scale.undo(output.into());
        let judged = row.filter(|_| data.task != Task::Values);
        Said {
            values: outputs.iter().zip(&data.target_scales).map(unscaled).collect(),
            class,
            confidence: class.and_then(chance),
            confidence_in_truth: row.and_then(|row| chance(data.class(row))),
            right: judged.map(|row| is_right(data.task, &outputs, &data.target(row), threshold)),
        }
    }
}
