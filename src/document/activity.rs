use super::DocumentError;
use crate::data::Part;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

const MOST_CHARACTERS: usize = 5_000;
const MOST_CONDITIONS: usize = 16;

/// A teacher's frame around a document.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub title: String,
    pub instructions: String,
    /// Reached when all of these hold.
    pub goal: Vec<Condition>,
    pub hidden: Vec<Control>,
    pub locked: Vec<Control>,
}

/// A group of controls that an activity can hide or lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Boards,
    Model,
    Data,
    Layers,
    Weights,
    /// Propagate and Learn.
    Learn,
    /// Step, Epoch, Play and the speed.
    Play,
    Rewind,
    Rate,
    Restart,
    Settings,
    Calculation,
}

/// Something that is true or not of the open board, with its current model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Condition {
    /// At least this fraction of the part's examples get the right answer.
    Accuracy {
        part: Part,
        least: f64,
    },
    Error {
        part: Part,
        most: f64,
    },
    HiddenNeurons {
        most: usize,
    },
}

impl Activity {
    pub fn check(&self) -> Result<(), DocumentError> {
        let characters = self.title.chars().chain(self.instructions.chars()).count();
        let longest_list = self.goal.len().max(self.hidden.len()).max(self.locked.len());
        if characters > MOST_CHARACTERS || longest_list > MOST_CONDITIONS {
            let (characters, conditions) = (MOST_CHARACTERS, MOST_CONDITIONS);
            return Err(DocumentError::ActivityTooLong { characters, conditions });
        }
        Ok(())
    }

    pub fn forbids(&self, control: Control) -> bool {
        self.hidden.contains(&control) || self.locked.contains(&control)
    }
}
