//! What a step asks, and what a pupil answers.

use super::*;
use crate::data::Part;
use crate::models::network::Parameter;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_CHOICES: usize = 8;
const MOST_ANSWER_CHARACTERS: usize = 1_000;
/// Taken each time that an answer is checked.
const MOST_KEY_STEPS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum QuestionKind {
    Choice,
    Number,
    Text,
}

/// The right answer: a fixed `value`, or one `of` the run. With neither, no answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct NumberKey {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<RunValue>,
    /// Steps of training from the step's start. Without it, the pupil's own work as they answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<u32>,
    /// How far from it an answer may be.
    pub within: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum RunValue {
    /// Or a bias.
    Weight(Parameter),
    /// For the example that is learnt next.
    Output {
        layer: usize,
        neuron: usize,
    },
    Error(Part),
    Correct(Part),
    /// Of right answers, from 0 to 100.
    Percent(Part),
    Steps,
    Epochs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PupilAnswer {
    /// Counted from 0.
    Choice(usize),
    Number(f64),
    Text(String),
}

impl NumberKey {
    /// What is read in the pupil's own work, if that is where the answer lies.
    pub fn own_value(&self) -> Option<RunValue> {
        self.of.filter(|_| self.after.is_none())
    }
}

impl PupilAnswer {
    pub(super) fn check(&self) -> Checked {
        let Self::Text(text) = self else { return Ok(()) };
        within("answer.length", text.chars().count(), 0..=MOST_ANSWER_CHARACTERS)
    }
}

impl LessonStep {
    pub fn question(&self) -> Option<QuestionKind> {
        let kinds = [QuestionKind::Choice, QuestionKind::Number, QuestionKind::Text];
        self.kinds_asked().iter().position(|&is_asked| is_asked).map(|at| kinds[at])
    }

    fn kinds_asked(&self) -> [bool; 3] {
        [self.choices > 0, self.number.is_some(), self.free_text]
    }

    /// Whether a right answer earns a point.
    pub fn marks_answer(&self) -> bool {
        let has_key = |key: NumberKey| key.value.is_some() || key.of.is_some();
        self.asks_after && (self.answer.is_some() || self.number.is_some_and(has_key))
    }

    pub fn accepts(&self, answer: &PupilAnswer) -> bool {
        match *answer {
            PupilAnswer::Choice(choice) => choice < self.choices,
            PupilAnswer::Number(_) => self.number.is_some(),
            PupilAnswer::Text(_) => self.free_text,
        }
    }

    /// `expected` is the value that a number's key stands for.
    pub fn key(&self, expected: Option<f64>) -> Option<PupilAnswer> {
        let choice = self.answer.map(|answer| PupilAnswer::Choice(answer - 1));
        choice.or(self.number.and_then(|key| key.value.or(expected)).map(PupilAnswer::Number))
    }

    /// Nothing, without a key.
    pub fn judge(&self, answer: &PupilAnswer, expected: Option<f64>) -> Option<bool> {
        Some(match (self.key(expected)?, answer, self.number) {
            (PupilAnswer::Number(key), PupilAnswer::Number(given), Some(number)) => {
                // Decimals are not exact in binary, and the run's own numbers have only 32 bits.
                let slack = if number.of.is_some() { f32::EPSILON.into() } else { f64::EPSILON };
                (given - key).abs() <= number.within + slack * (key.abs() + number.within)
            }
            (key, ..) => key == *answer,
        })
    }

    pub(super) fn check_question(&self) -> Checked {
        let kinds = self.kinds_asked().into_iter().filter(|&is_asked| is_asked).count();
        require(kinds <= 1, "number: a step asks one question")?;
        if self.choices > 0 {
            within("choices", self.choices, 2..=MOST_CHOICES)?;
        }
        self.answer.map_or(Ok(()), |answer| within("answer", answer, 1..=self.choices))?;
        let Some(key) = &self.number else { return Ok(()) };
        require(key.within >= 0.0, "number.within: it is negative")?;
        require(key.value.is_none() || key.of.is_none(), "number.of: it has a value already")?;
        let is_in_time = self.asks_after || key.own_value().is_none();
        require(
            is_in_time,
            "number.after: a prediction cannot be about work that is still to come",
        )?;
        let Some(after) = key.after else { return Ok(()) };
        require(self.start.is_some(), "number.after: the step has no start to count from")?;
        within("number.after", after as usize, 0..=MOST_KEY_STEPS)
    }
}
