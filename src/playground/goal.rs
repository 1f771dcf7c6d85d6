//! Whether the goal of an activity or a lesson is reached.

use super::{Halt, PhaseName, Playground};
use crate::boards::Board;
use crate::data::Part;
use crate::document::{Condition, GoalFact, GoalMeasure, Model};
use crate::neighbours::{NeighbourSettings, neighbours};
use crate::network::{Initial, Layer};
use serde::Serialize;
use tsify::Tsify;

/// Where one condition of a goal stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct GoalReading {
    pub met: bool,
    /// What the condition bounds, if it bounds something that can be measured now.
    pub value: Option<f64>,
}

impl Playground {
    /// One reading for each condition of the activity's goal.
    pub fn goal(&self) -> Vec<GoalReading> {
        let conditions = self.state.activity.iter().flat_map(|activity| &activity.goal);
        conditions.map(|condition| self.read(condition)).collect()
    }

    /// Whether a condition of a goal is true now.
    pub fn holds(&self, condition: &Condition) -> bool {
        self.read(condition).met
    }

    fn read(&self, condition: &Condition) -> GoalReading {
        // In 32 bits, like the rates and errors that are bounded: a rate of 0.1 is at most 0.1.
        let between = |value: Option<f64>, least: f32, most: f32| GoalReading {
            met: value.is_some_and(|value| (least..=most).contains(&(value as f32))),
            value,
        };
        match *condition {
            Condition::Accuracy { part, least } => between(self.accuracy(part), least as f32, 1.0),
            Condition::Error { part, most } => {
                let score = self.scores()[part as usize].filter(|_| self.uses_network());
                between(score.map(|score| score.error.into()), 0.0, most as f32)
            }
            Condition::HiddenNeurons { most } => {
                between(self.measure(GoalMeasure::HiddenNeurons), 0.0, most as f32)
            }
            Condition::Between { measure, least, most } => {
                between(self.measure(measure), least.unwrap_or(0.0), most.unwrap_or(f32::MAX))
            }
            Condition::Is(ref fact) => GoalReading { met: self.is_true(fact), value: None },
        }
    }

    /// With both models on display, a goal is about the network.
    fn uses_network(&self) -> bool {
        self.choices().model != Model::Neighbours
    }

    fn hidden_layers(&self) -> &[Layer] {
        self.network().layers().split_last().map_or(&[], |(_, hidden)| hidden)
    }

    fn accuracy(&self, part: Part) -> Option<f64> {
        let score = self.scores()[part as usize]?;
        Some(score.correct? as f64 / score.count as f64)
    }

    fn measure(&self, measure: GoalMeasure) -> Option<f64> {
        use GoalMeasure::*;
        let (progress, training) = (&self.trainer().progress, &self.trainer().training);
        let class_counts = || self.data_summary().class_counts.into_iter();
        Some(match measure {
            // Otherwise "with at most 4 neurons" could be met by switching to the neighbours.
            HiddenLayers | HiddenNeurons if !self.uses_network() => return None,
            HiddenLayers => self.hidden_layers().len() as f64,
            HiddenNeurons => self.hidden_layers().iter().map(Layer::size).sum::<usize>() as f64,
            Steps => progress.step as f64,
            Epochs => progress.epoch.into(),
            Rate => training.rate.into(),
            Decay => training.decay.into(),
            Penalty => (training.l1 + training.l2).into(),
            TrainingExamples => self.data.parts.rows(Part::Train).len() as f64,
            TestExamples => self.data.parts.rows(Part::Test).len() as f64,
            Classes => class_counts().filter(|&count| count > 0).count() as f64,
            SmallestClass => class_counts().min()? as f64,
            K => self.choices().neighbours.k as f64,
            Distance => {
                let settings = NeighbourSettings { k: 1, ..self.choices().neighbours };
                neighbours(&self.data, self.query()?, settings).ok()?.neighbours.first()?.distance
            }
            Sensitivity | Specificity => return None,
        })
    }

    fn is_true(&self, fact: &GoalFact) -> bool {
        use GoalFact::*;
        match (fact, self.board()) {
            (Plane(ready), Board::Plane(plane)) => plane.ready == *ready,
            (Painted, Board::Plane(plane)) => !plane.zones.is_empty(),
            (Endless, board) => board.source().renews(),
            (Plotted, Board::Sketch(sketch)) => {
                let mut plotted = sketch.paper.graphs.iter().filter_map(|graph| graph.plots);
                plotted.any(|neuron| sketch.paper.links_into(neuron).next().is_some())
            }
            (Query(raw), _) => self.query() == Some(raw),
            (Propagated, _) => self.phase() == PhaseName::Propagated,
            (Blame(blame), _) => self.trainer().training.blame == *blame,
            (Activation(activation), _) => {
                let hidden = self.hidden_layers();
                !hidden.is_empty() && hidden.iter().all(|layer| layer.activation() == *activation)
            }
            (Biases, _) => self.network().has_bias(),
            (RandomStart, _) => !matches!(self.network().initial(), Initial::Constant { .. }),
            (StoppedAtBest, _) => matches!(self.player.halt, Some(Halt::BestValidation { .. })),
            _ => false,
        }
    }
}
