//! Whether the goal of a lesson's step is reached.

mod offers;
mod set_up;
mod values;

use super::{Halt, Phase, PhaseName, Playground};
use crate::data::Part;
use crate::document::{Condition, GoalFact, GoalMeasure};
use crate::metrics::Confusion;
use crate::models::Model;
use crate::models::neighbours::{NeighbourSettings, neighbours};
use crate::models::network::{Initial, Layer};
use serde::Serialize;
use tsify::Tsify;

/// Where one condition of a goal stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct GoalReading {
    pub met: bool,
    /// What the condition bounds, if it bounds something that can be measured now.
    pub value: Option<f64>,
    pub snag: Option<GoalSnag>,
}

/// Why more training will not meet a condition.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GoalSnag {
    /// The set-up that the goal asks for is still to come.
    NotCounted,
    TooFar,
}

impl Playground {
    /// One reading for each condition of the step's goal.
    pub fn goal(&self) -> Vec<GoalReading> {
        let (awaits, has_trained) = (self.awaits_set_up(), self.work().run.step() > 0);
        let reading = |condition: &Condition| {
            let reading = self.read(condition);
            if awaits && condition.counts_training() {
                let snag = has_trained.then_some(GoalSnag::NotCounted);
                return GoalReading { met: false, value: reading.value.and(Some(0.0)), snag };
            }
            let is_past = match *condition {
                Condition::Between {
                    measure: GoalMeasure::Steps | GoalMeasure::Epochs,
                    most,
                    ..
                } => reading.value.zip(most).is_some_and(|(value, most)| value as f32 > most),
                Condition::Is(GoalFact::FirstStep(_)) => has_trained && !reading.met,
                _ => false,
            };
            GoalReading { snag: is_past.then_some(GoalSnag::TooFar), ..reading }
        };
        self.conditions().iter().map(reading).collect()
    }

    /// Waits for every example to be answered.
    pub fn meets(&mut self, condition: &Condition) -> bool {
        self.read_in_full(condition).met
    }

    fn read_in_full(&mut self, condition: &Condition) -> GoalReading {
        use GoalMeasure::{Sensitivity, Specificity};
        if let Condition::Accuracy { .. }
        | Condition::Error { .. }
        | Condition::Between { measure: Sensitivity | Specificity, .. } = condition
        {
            self.finish_survey();
        }
        self.read(condition)
    }

    fn finish_survey(&mut self) {
        while self.survey(self.lead_model()) {}
    }

    fn conditions(&self) -> &[Condition] {
        self.rules().map_or(&[], |rules| &rules.goal)
    }

    fn read(&self, condition: &Condition) -> GoalReading {
        if self.way_home().is_some() {
            return GoalReading { met: false, value: None, snag: None };
        }
        // In 32 bits, like the rates and errors that are bounded: a rate of 0.1 is at most 0.1.
        let between = |value: Option<f64>, least: f32, most: f32| GoalReading {
            met: value.is_some_and(|value| (least..=most).contains(&(value as f32))),
            value,
            snag: None,
        };
        match *condition {
            Condition::Accuracy { part, least } => between(self.accuracy(part), least as f32, 1.0),
            Condition::Error { part, most } => between(self.error(part), 0.0, most as f32),
            Condition::HiddenNeurons { most } => {
                between(self.measure(GoalMeasure::HiddenNeurons), 0.0, most as f32)
            }
            Condition::Between { measure, least, most } => {
                between(self.measure(measure), least.unwrap_or(0.0), most.unwrap_or(f32::MAX))
            }
            Condition::Is(ref fact) => {
                let met = self.is_true(fact) || condition.is_fleeting() && self.is_as_reached();
                GoalReading { met, value: None, snag: None }
            }
        }
    }

    /// An embedding and an attention have no neurons to count.
    fn hidden_layers(&self) -> &[Layer] {
        let layers = &self.network().layers()[self.network().on_text().len()..];
        layers.split_last().map_or(&[], |(_, hidden)| hidden)
    }

    fn hidden_neurons(&self) -> usize {
        let in_layers = || self.hidden_layers().iter().map(Layer::size).sum();
        self.board().source().hidden_neurons().unwrap_or_else(in_layers)
    }

    /// The lead model, once it has answered every example: the first few are no verdict.
    fn judged_model(&self) -> Option<Model> {
        let model = self.lead_model();
        (self.predictor(model).ok()?.progress() == 1.0).then_some(model)
    }

    fn accuracy(&self, part: Part) -> Option<f64> {
        let result = self.result(self.judged_model()?, part)?;
        Some(result.correct? as f64 / result.count as f64)
    }

    fn error(&self, part: Part) -> Option<f64> {
        Some(self.predictor(self.judged_model()?).ok()?.score(part)?.error.into())
    }

    /// The share of right answers on the test examples of one of two classes.
    fn recall(&self, class: usize) -> Option<f64> {
        let confusion = Confusion::of(&self.answers(self.judged_model()?, Part::Test).ok()?)?;
        let found = confusion.classes.get(class)?.recall;
        (confusion.classes.len() == 2 && found.whole > 0)
            .then(|| found.part as f64 / found.whole as f64)
    }

    fn measure(&self, measure: GoalMeasure) -> Option<f64> {
        use GoalMeasure::*;
        let (progress, training) = (&self.trainer().progress, &self.trainer().training);
        let class_counts = || self.data.class_counts().into_iter();
        Some(match measure {
            // Otherwise "with at most 4 neurons" could be met by switching to the neighbours.
            HiddenLayers | HiddenNeurons if self.lead_model() != Model::Network => return None,
            HiddenLayers => self.hidden_layers().len() as f64,
            HiddenNeurons => self.hidden_neurons() as f64,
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
            Sensitivity => self.recall(1)?,
            Specificity => self.recall(0)?,
            Temperature => self.data.text.as_ref().map(|_| self.writing().temperature)?,
            Counted => self.counted_length()? as f64,
            Context => self.data.text.as_ref()?.context as f64,
            Agreement => {
                self.agreement(self.lead_model()).map(|it| it.right as f64 / it.count as f64)?
            }
            Invented => self.invented_share()?,
        })
    }

    fn is_true(&self, fact: &GoalFact) -> bool {
        use GoalFact::*;
        match fact {
            Endless => self.board().source().renews(),
            Query(raw) => self.query() == Some(raw),
            Propagated => self.phase() == PhaseName::Propagated,
            Drawn => !self.pad().drawing.is_blank() && self.pad().source.is_none(),
            Varied => self.data.is_varied,
            &Filter(classic) => self.network().has_classic_filter(0, classic),
            Mistake => self.asked_row().is_some_and(|row| {
                let page = self.answered_page(&self.data, &[row as u32], false, 0, 1);
                page.tiles[0].right == Some(false)
            }),
            &FirstStep(row) => {
                let is_shown =
                    matches!(&self.phase, Phase::Learned(step) if step.pass.rows() == [row]);
                is_shown && self.work().run.step() == 1
            }
            TargetsOtherThan(targets) => self.data.raw_targets.values != *targets,
            Blame(blame) => self.trainer().training.blame == *blame,
            Activation(activation) => {
                let hidden = self.hidden_layers();
                !hidden.is_empty() && hidden.iter().all(|layer| layer.activation() == *activation)
            }
            Biases => self.network().has_bias(),
            RandomStart => !matches!(self.network().initial(), Initial::Constant { .. }),
            StopsAtBest => self.choices().stop.patience.is_some(),
            StoppedAtBest => matches!(self.player.halt, Some(Halt::BestValidation { .. })),
            Attention => self.network().attention().is_some(),
            Model(model) => self.lead_model() == *model,
            Written(texts) => {
                let line = self.writing().line.to_lowercase();
                texts.iter().any(|text| line.contains(&text.to_lowercase()))
            }
            LineEnded => self.writing().ended,
            TokenDrawn => self.writing().drawn,
            _ => self.board().source().holds(fact),
        }
    }
}

#[cfg(test)]
mod tests;
