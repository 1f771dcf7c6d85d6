//! One query, answered with its reasons.

use super::vote::{Vote, weight};
use super::{NearestNeighbours, Neighbour, NeighbourSettings, NeighboursError};
use crate::data::{Dataset, Task};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NearestAnswer {
    /// Nearest first.
    pub neighbours: Vec<Neighbour>,
    pub winner: usize,
}

/// The `k` nearest training rows and the class that they vote for. Whatever the task, a row's
/// class is the position of its largest target, or 0 or 1 for a single output.
pub fn neighbours(
    dataset: &Dataset,
    query: &[f64],
    settings: NeighbourSettings,
) -> Result<NearestAnswer, NeighboursError> {
    let model = NearestNeighbours::fit_as(Task::Classes, dataset, settings)?;
    let neighbours = model.nearest(query, settings.k)?;
    Ok(NearestAnswer { winner: model.vote(&neighbours).winner(&neighbours), neighbours })
}

/// Rows at one distance, of which only the first made it into the `k`. Ranks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct DistanceTie {
    pub first: usize,
    pub last: usize,
    /// Whether other rows of the tie would have given another answer.
    pub decides: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// What each of the `k` counts for.
    pub weights: Vec<f64>,
    /// The votes of each class; else, for each output, the weighted sum of the targets.
    pub sums: Vec<f64>,
    pub total: f64,
    /// `sums` over `total`.
    pub shares: Vec<f64>,
    /// The winning class alone; else the value of each output.
    pub answer: Vec<f64>,
    /// The classes or bits on which the vote is level.
    pub tied: Vec<usize>,
    pub distance_tie: Option<DistanceTie>,
}

impl NearestNeighbours {
    /// Every training row, nearest first, and what the first `k` decide.
    pub fn explain(&self, query: &[f64]) -> Result<(Vec<Neighbour>, Verdict), NeighboursError> {
        let ranked = self.nearest(query, self.count())?;
        let NeighbourSettings { k, weighted, .. } = self.settings;
        let voters = &ranked[..k];
        let vote = self.vote(voters);
        let weight = |voter: &Neighbour| weight(weighted, voter.distance, voters[0].distance);
        let verdict = Verdict {
            weights: voters.iter().map(weight).collect(),
            shares: (0..vote.sums.len()).map(|at| vote.share(at)).collect(),
            answer: self.answer(voters),
            tied: vote.tied(),
            distance_tie: self.distance_tie(&ranked),
            total: vote.total,
            sums: vote.sums,
        };
        Ok((ranked, verdict))
    }

    /// The vote at `query`, as outputs like a network's.
    pub fn outputs(&self, query: &[f64]) -> Result<Vec<f32>, NeighboursError> {
        let voters = self.nearest(query, self.settings.k)?;
        let mut outputs = vec![0.0; self.answers.scales.len()];
        self.vote(&voters).write_outputs(&voters, &mut outputs);
        Ok(outputs)
    }

    fn vote(&self, voters: &[Neighbour]) -> Vote<'_> {
        let mut vote = Vote::new(&self.answers);
        vote.hold(voters, self.settings.weighted);
        vote
    }

    fn answer(&self, voters: &[Neighbour]) -> Vec<f64> {
        let vote = self.vote(voters);
        match self.answers.task {
            Task::Classes => vec![vote.winner(voters) as f64],
            _ => (0..vote.sums.len()).map(|output| vote.value(output, voters)).collect(),
        }
    }

    fn distance_tie(&self, ranked: &[Neighbour]) -> Option<DistanceTie> {
        let k = self.settings.k;
        let distance = ranked[k - 1].distance;
        let start = ranked.partition_point(|each| each.distance < distance);
        let end = ranked.partition_point(|each| each.distance <= distance);
        (end > k).then(|| DistanceTie {
            first: start + 1,
            last: end,
            decides: self.order_decides(&ranked[..end], start),
        })
    }

    /// Tries the orders of the tied rows, `ranked[start..]`, that pull hardest each way.
    fn order_decides(&self, ranked: &[Neighbour], start: usize) -> bool {
        let (k, answers) = (self.settings.k, &self.answers);
        let answer = self.answer(&ranked[..k]);
        let changes = |priority: &dyn Fn(u32) -> f64| {
            let mut reordered = ranked.to_vec();
            reordered[start..].select_nth_unstable_by(k - start - 1, |one, other| {
                priority(other.index).total_cmp(&priority(one.index))
            });
            // A level vote goes to whichever comes first.
            let favourite = (start..k).fold(start, |best, at| {
                if priority(reordered[at].index) > priority(reordered[best].index) {
                    at
                } else {
                    best
                }
            });
            reordered.swap(start, favourite);
            let differs = |(new, old): (&f64, &f64)| (new - old).abs() > 1e-12 * old.abs();
            self.answer(&reordered[..k]).iter().zip(&answer).any(differs)
        };
        (0..answers.width).any(|at| match answers.task {
            Task::Classes => changes(&|row| match answers.class(row) {
                class if class == answer[0] as usize => -1.0,
                class => f64::from(class == at),
            }),
            _ => [1.0, -1.0].iter().any(|sign| changes(&|row| sign * answers.targets(row)[at])),
        })
    }
}
