//! The models, and the one interface through which everything else asks them.

pub mod network;

pub mod neighbours;

pub mod counts;

pub mod writing;

use crate::data::{Dataset, Part};
use crate::map::{Clock, Cut, MapRequest, Picture};
use crate::math::Matrix;
use crate::metrics::{Answers, Score, answer_of};
use crate::slices::Work;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Model {
    Network,
    Neighbours,
    Counts,
}

impl Model {
    /// Its name in documents.
    pub fn key(self) -> &'static str {
        match self {
            Self::Network => "network",
            Self::Neighbours => "neighbours",
            Self::Counts => "counts",
        }
    }
}

/// A model fitted to the examples. Its outputs are laid out like a row of `Dataset::targets`.
pub trait Predictor {
    /// For a row like those of `Dataset::raw_inputs`, unless the model cannot read it.
    fn outputs(&self, raw: &[f64]) -> Option<Vec<f32>>;

    /// Roughly the time that one row takes, counted in a network's multiplications.
    fn cost(&self) -> usize {
        10_000
    }

    /// The outputs as they are put to the user: the class alone, else the value of each output.
    fn answer(&self, data: &Dataset, raw: &[f64]) -> Option<Vec<f64>> {
        Some(answer_of(data, &self.outputs(raw)?, self.threshold()))
    }

    /// For those of `rows` that it has answered so far, in any order.
    fn answers<'d>(&self, data: &'d Dataset, rows: &[u32]) -> Answers<'d>;

    /// The output from which the answer is 1.
    fn threshold(&self) -> f32 {
        0.5
    }

    /// The share of its examples that it has answered. A slow model takes them a slice at a time.
    fn progress(&self) -> f64 {
        1.0
    }

    /// Answers the next slice.
    fn advance(&self) {}

    /// On the examples answered so far, for a model that has an error to lower.
    fn score(&self, _part: Part) -> Option<Score> {
        None
    }

    /// Its answers all over a cut, for a model whose inputs can be laid on a plane.
    fn map<'a>(&'a self, _: &'a Cut, _: MapRequest, _: Clock<'a>) -> Work<'a, Option<Picture>> {
        Box::pin(async { None })
    }

    /// Likewise, a row of outputs for each of `Cut::places_across`.
    fn curve(&self, _cut: &Cut, _spots: usize) -> Option<Matrix> {
        None
    }

    /// Whether its curve goes in steps, which take more spots to look sharp.
    fn jumps(&self) -> bool {
        false
    }
}
