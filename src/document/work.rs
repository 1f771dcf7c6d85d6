//! The saved state of one board.

use super::{DocumentError, WorkError, Writing, damaged};
use crate::boards::{Board, BoardError, Pad, Shared, Suggestions, Tab};
use crate::data::{Dataset, Retired};
use crate::metrics::Curve;
use crate::models::counts::Counts;
use crate::models::neighbours::NeighbourSettings;
use crate::models::network::{Network, NetworkError, Trainer};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub run: Run,
    pub choices: Choices,
    /// Scoring costs time, so only a playground that is being watched keeps a curve.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub curve: Option<Curve>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pinned: Vec<Rc<PinnedRun>>,
    /// Saved while rewound: the later edits that training will meet again, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ahead: Vec<Ahead>,
    /// The drawing pad of the Images board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pad: Option<Rc<Pad>>,
    #[serde(default, skip_serializing_if = "Made::is_nothing")]
    pub made: Made,
}

/// What the user has made by hand, and has no other copy of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Made {
    pub examples: bool,
    /// Until Play trains them away.
    pub weights: bool,
}

impl Made {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

/// Everything that decides what the next steps do. This is what rewinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub board: Rc<Board>,
    pub learner: Learner,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learner {
    pub trainer: Trainer,
    /// The weights before the first step, once it has been taken.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Rc<Network>>,
    #[serde(default, skip_serializing_if = "Retired::is_empty")]
    pub retired: Retired,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ahead {
    /// Absent when the edit left the board as it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<Rc<Board>>,
    pub learner: Learner,
}

/// The settings that do not change what a step does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Choices {
    pub model: ModelChoice,
    pub neighbours: NeighbourSettings,
    /// With two classes, the output from which the answer is the second.
    pub threshold: f32,
    pub stop: StopRules,
    /// Steps a second during Play, or nothing for flat out.
    pub speed: Option<f64>,
    /// An example put to the models, like a row of `Dataset::raw_inputs`.
    pub query: Option<Vec<f64>>,
    /// On the Table board, the row that the query was made from: a cell for each column, none for a gap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub row: Option<Vec<Option<f64>>>,
    /// On the Text board, how many tokens the counts look back, once the user has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub counted: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub writing: Option<Writing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ModelChoice {
    Network,
    Neighbours,
    Counts,
    Both,
}

/// When Play pauses by itself. Each rule is looked at as an epoch ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct StopRules {
    /// The training error is at most this.
    pub error: Option<f32>,
    pub epochs: Option<u32>,
    /// The validation error has not improved for this many epochs. Play goes back to its best.
    pub patience: Option<u32>,
}

/// The curve of an earlier run, kept for comparison.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PinnedRun {
    /// The inputs, then each layer.
    pub sizes: Vec<usize>,
    pub rate: f32,
    pub curve: Curve,
}

impl Ahead {
    pub const MOST: usize = 8_192;
}

impl PinnedRun {
    pub const MOST: usize = 4;
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            model: ModelChoice::Network,
            neighbours: NeighbourSettings::default(),
            threshold: 0.5,
            stop: StopRules::default(),
            speed: Suggestions::default().speed,
            query: None,
            row: None,
            counted: None,
            writing: None,
        }
    }
}

impl Choices {
    /// A changed copy, if it is valid.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Result<Self, WorkError> {
        let mut choices = self.clone();
        change(&mut choices);
        choices.check().map(|()| choices)
    }

    fn check(&self) -> Result<(), WorkError> {
        let within = |setting, value: Option<f64>, least: f64, most: f64| match value {
            Some(value) if !(least..=most).contains(&value) => {
                Err(DocumentError::ChoiceRange { setting, least, most })
            }
            _ => Ok(()),
        };
        within("threshold", Some(self.threshold.into()), 0.0, 1.0)?;
        within("error", self.stop.error.map(f64::from), 0.0, 1e9)?;
        within("speed", self.speed, 1.0, 1e9)?;
        within("epochs", self.stop.epochs.map(f64::from), 1.0, 1e9)?;
        within("patience", self.stop.patience.map(f64::from), 1.0, 1e9)?;
        let (counted, writing) = (self.counted.map(|length| length as f64), self.writing.as_ref());
        within("counted", counted, 1.0, Counts::LONGEST_CONTEXT as f64)?;
        within("temperature", writing.map(|it| it.temperature), 0.0, Writing::HOTTEST)?;
        within("line", writing.map(|it| it.line.len() as f64), 0.0, Writing::MOST_BYTES as f64)?;
        let mut asked = self.query.iter().flatten().chain(self.row.iter().flatten().flatten());
        asked.try_for_each(|&at| within("query", Some(at), -1e30, 1e30))?;
        Ok(self.neighbours.check()?)
    }
}

impl Run {
    pub fn step(&self) -> u64 {
        self.learner.trainer.progress.step
    }

    pub fn dataset(&self) -> Result<Dataset, WorkError> {
        Ok(self.board.source().dataset(self.learner.trainer.progress.epoch)?)
    }

    /// Checks that the network can train on `data`, this run's examples.
    pub fn check(&self, data: &Dataset) -> Result<(), WorkError> {
        let trainer = &self.learner.trainer;
        trainer.check()?;
        for network in [&trainer.network].into_iter().chain(self.learner.start.as_deref()) {
            let (found, expected) = (network.inputs(), data.inputs.columns());
            if found != expected {
                return Err(DocumentError::InputsMismatch { found, expected }.into());
            }
            if network.picture().is_some_and(|shape| shape != data.shape()) {
                return Err(NetworkError::OtherPictures.into());
            }
            let (found, expected) = (network.outputs(), data.targets.columns());
            if found != expected {
                return Err(DocumentError::OutputsMismatch { found, expected }.into());
            }
            network.check_text(data)?;
            self.board.source().check_network(network)?;
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        let board = self.board.source().bytes(Shared::Split);
        self.learner.bytes(Shared::Split) + Shared::Split.count(&self.board, board)
    }
}

impl Learner {
    pub fn new(trainer: Trainer) -> Self {
        Self { trainer, start: None, retired: Retired::default() }
    }

    pub fn bytes(&self, shared: Shared) -> usize {
        let start =
            self.start.as_ref().map(|start| shared.count(start, 4 * start.parameter_count()));
        size_of::<Self>() + self.trainer.bytes() + start.unwrap_or(0) + self.retired.bytes()
    }
}

impl Work {
    pub fn new(run: Run) -> Self {
        let (choices, made) = Default::default();
        Self { run, choices, curve: None, pinned: Vec::new(), ahead: Vec::new(), pad: None, made }
    }

    pub fn tab(&self) -> Tab {
        self.run.board.kind().tab()
    }

    /// The run after each of the edits ahead.
    pub fn runs_ahead(&self) -> impl Iterator<Item = Run> {
        self.ahead.iter().scan(self.run.board.clone(), |board, ahead| {
            *board = ahead.board.clone().unwrap_or_else(|| board.clone());
            Some(Run { board: board.clone(), learner: ahead.learner.clone() })
        })
    }

    pub(super) fn check(&self) -> Result<(), WorkError> {
        self.choices.check()?;
        self.pad.iter().try_for_each(|pad| pad.check()).map_err(BoardError::from)?;
        if self.ahead.len() > Ahead::MOST {
            return Err(damaged(format!("it has more than {} later edits", Ahead::MOST)).into());
        }
        let mut data = self.run.board.source().columns()?;
        self.run.check(&data)?;
        let mut step = self.run.step();
        for (run, ahead) in self.runs_ahead().zip(&self.ahead) {
            if run.step() <= step || run.board.kind().tab() != self.tab() {
                return Err(damaged("a later edit is out of place").into());
            }
            if ahead.board.is_some() {
                data = run.board.source().columns()?;
            }
            run.check(&data)?;
            step = run.step();
        }
        let mut curves = self.curve.iter().chain(self.pinned.iter().map(|pinned| &pinned.curve));
        let has_shape = |run: &Rc<PinnedRun>| run.sizes.len() <= Network::MOST_LAYERS + 1;
        if self.pinned.len() > PinnedRun::MOST
            || !self.pinned.iter().all(has_shape)
            || !curves.all(Curve::is_valid)
        {
            return Err(damaged("an error curve is too long or out of order").into());
        }
        Ok(())
    }
}
