//! From neighbours to an answer.

use super::Neighbour;
use crate::data::{Dataset, Scale, Task, class_of};

/// Weighted votes this close, as a share of the whole, are tied.
const VOTE_NOISE: f64 = 1e-9;

/// The right answer of every row.
#[derive(Clone)]
pub(super) struct Targets {
    pub task: Task,
    /// The number of classes, else of outputs.
    pub width: usize,
    /// One for each of the network's outputs.
    pub scales: Vec<Scale>,
    classes: Vec<usize>,
    targets: Vec<f64>,
}

impl Targets {
    pub fn new(task: Task, dataset: &Dataset) -> Self {
        let (width, scales) = (dataset.raw_targets.columns(), dataset.target_scales.clone());
        if task == Task::Classes {
            let classes = (0..dataset.len()).map(|row| dataset.class(row)).collect();
            Self { task, width: width.max(2), scales, classes, targets: Vec::new() }
        } else {
            let targets = dataset.raw_targets.values.clone();
            Self { task, width, scales, classes: Vec::new(), targets }
        }
    }

    pub fn class(&self, row: u32) -> usize {
        self.classes[row as usize]
    }

    pub fn targets(&self, row: u32) -> &[f64] {
        &self.targets[row as usize * self.width..][..self.width]
    }

    pub fn agree(&self, one: u32, other: u32) -> bool {
        match self.task {
            Task::Classes => self.class(one) == self.class(other),
            Task::Bits | Task::Values => self.targets(one) == self.targets(other),
        }
    }
}

/// What a neighbour counts for. Since 1 / 0 is infinite, examples that the query falls exactly on
/// share the whole of a weighted vote.
pub(super) fn weight(weighted: bool, distance: f64, nearest: f64) -> f64 {
    if !weighted || distance == 0.0 {
        1.0
    } else if nearest == 0.0 {
        0.0
    } else {
        1.0 / distance
    }
}

/// A running count. Methods that take `ranked`, the voters nearest first, read it only on a tie.
pub(super) struct Vote<'a> {
    answers: &'a Targets,
    /// For each class its votes; else for each output the weighted sum of targets.
    pub sums: Vec<f64>,
    pub total: f64,
}

impl<'a> Vote<'a> {
    pub fn new(answers: &'a Targets) -> Self {
        Self { answers, sums: vec![0.0; answers.width], total: 0.0 }
    }

    pub fn clear(&mut self) {
        self.sums.fill(0.0);
        self.total = 0.0;
    }

    pub fn copy(&mut self, other: &Self) {
        self.sums.copy_from_slice(&other.sums);
        self.total = other.total;
    }

    #[inline]
    pub fn add(&mut self, row: u32, weight: f64) {
        self.total += weight;
        if self.answers.task == Task::Classes {
            self.sums[self.answers.class(row)] += weight;
        } else {
            for (sum, target) in self.sums.iter_mut().zip(self.answers.targets(row)) {
                *sum += weight * target;
            }
        }
    }

    /// Starts again with these voters.
    pub fn hold(&mut self, voters: &[Neighbour], weighted: bool) {
        self.clear();
        let nearest = voters.iter().fold(f64::INFINITY, |least, each| least.min(each.distance));
        for voter in voters {
            self.add(voter.index, weight(weighted, voter.distance, nearest));
        }
    }

    /// The classes with the most votes, or the bits with as many votes for as against.
    pub fn tied(&self) -> Vec<usize> {
        let is_level = |&at: &usize| match self.answers.task {
            Task::Classes => self.sums[at] >= self.lead(),
            Task::Bits | Task::Values => self.is_split(at),
        };
        (0..self.sums.len()).filter(|at| self.is_tied() && is_level(at)).collect()
    }

    pub fn is_tied(&self) -> bool {
        match self.answers.task {
            Task::Classes => {
                let lead = self.lead();
                self.sums.iter().filter(|&&votes| votes >= lead).count() > 1
            }
            Task::Bits => (0..self.sums.len()).any(|bit| self.is_split(bit)),
            Task::Values => false,
        }
    }

    /// The votes it takes to be among the first.
    fn lead(&self) -> f64 {
        self.sums.iter().copied().fold(0.0, f64::max) - VOTE_NOISE * self.total
    }

    fn is_split(&self, bit: usize) -> bool {
        (2.0 * self.sums[bit] - self.total).abs() <= VOTE_NOISE * self.total
    }

    pub fn winner(&self, ranked: &[Neighbour]) -> usize {
        let lead = self.lead();
        let leads = |&class: &usize| self.sums[class] >= lead;
        let nearest_leader =
            || ranked.iter().map(|each| self.answers.class(each.index)).find(leads);
        let mut leaders = (0..self.sums.len()).filter(leads);
        let first = leaders.next();
        if leaders.next().is_some() { nearest_leader() } else { first }.unwrap_or(0)
    }

    pub fn share(&self, at: usize) -> f64 {
        self.sums[at] / self.total
    }

    /// The mean of an output; for a bit, the majority.
    pub fn value(&self, output: usize, ranked: &[Neighbour]) -> f64 {
        match self.answers.task {
            Task::Bits if self.is_split(output) => self.answers.targets(ranked[0].index)[output],
            Task::Bits => self.share(output).round(),
            Task::Classes | Task::Values => self.share(output),
        }
    }

    /// Answers as a network would, so that maps and scores treat both models alike. Shares that
    /// tie are moved by one rounding, towards the answer that the tie rule gives.
    pub fn write_outputs(&self, ranked: &[Neighbour], outputs: &mut [f32]) {
        let side = |share: f64, on: bool| {
            if on { (share as f32).max(0.5) } else { (share as f32).min(0.5f32.next_down()) }
        };
        match (self.answers.task, outputs) {
            (Task::Classes, [single]) => *single = side(self.share(1), self.winner(ranked) == 1),
            (Task::Classes, outputs) => {
                for (class, output) in outputs.iter_mut().enumerate() {
                    *output = self.share(class) as f32;
                }
                let (winner, largest) = (self.winner(ranked), class_of(outputs, 0.5));
                if self.is_tied() || largest != winner {
                    outputs[winner] = outputs[largest].next_up();
                }
            }
            (Task::Bits, outputs) => {
                for (bit, output) in outputs.iter_mut().enumerate() {
                    *output = side(self.share(bit), self.value(bit, ranked) >= 0.5);
                }
            }
            (Task::Values, outputs) => {
                for (at, output) in outputs.iter_mut().enumerate() {
                    *output = self.answers.scales[at].apply(self.share(at)) as f32;
                }
            }
        }
    }
}
