//! The nearest neighbours as a NumPy script, which holds the training examples.

use super::Trained;
use super::python::{numbers, tall_list};
use crate::data::{Part, Scale, Task};
use crate::models::neighbours::{Metric, NearestNeighbours, NeighbourSettings};

const CLASSES: &str = r#"def predict(example):
    """Each class's share of the vote."""
    rows, shares = voters(example)
    return np.bincount(TARGETS[rows], shares, len(CLASSES))


def answer(example):
    """Among classes that tie, the one with the nearest example wins."""
    rows, votes = voters(example)[0], predict(example)
    return next(CLASSES[c] for c in TARGETS[rows] if votes[c] >= votes.max() - 1e-9)
"#;

const MEAN: &str = r#"def predict(example):
    """The mean of the neighbours' targets."""
    rows, shares = voters(example)
    return shares @ TARGETS[rows]


def answer(example):
"#;

const VALUES: &str = "    return dict(zip(OUTPUTS, predict(example).tolist()))\n";

const BITS: &str = r#"    """The nearest example settles a bit on which the vote is split."""
    nearest, means = TARGETS[voters(example)[0][0]], predict(example)
    return np.where(abs(2 * means - 1) <= 1e-9, nearest, means > 0.5).astype(int).tolist()
"#;

const WEIGHTED: &str = "\
    # Examples that the query falls exactly on share the whole vote.
    weights = 1 / distances[rows] if distances[rows[0]] > 0 else 1.0 * (distances[rows] == 0)";

fn voters(NeighbourSettings { metric, weighted, .. }: NeighbourSettings) -> String {
    let distances = match metric {
        Metric::Euclidean => "np.sqrt((gaps**2).sum(axis=1))",
        Metric::Manhattan => "gaps.sum(axis=1)",
        Metric::Chebyshev => "gaps.max(axis=1)",
    };
    let weights = if weighted { WEIGHTED } else { "weights = np.ones(K)" };
    format!(
        r#"def voters(example):
    """The rows of the K nearest examples, nearest first, and the share of each in the vote."""
    x = prepare(example) / UNITS
    gaps = np.abs(EXAMPLES / UNITS - x)
    distances = {distances}
    # Distances that differ only by rounding are equal, and then the earlier row comes first.
    order = np.argsort(distances)
    rising = distances[order]
    is_further = np.diff(rising, prepend=0) > 1e-12 * rising + 2e-15 * np.abs(x).sum()
    distances[order] = np.maximum.accumulate(rising * is_further)
    rows = np.argsort(distances, kind="stable")[:K]
    {weights}
    return rows, weights / weights.sum()
"#
    )
}

impl Trained<'_> {
    pub fn neighbours_numpy(mut self, model: &NearestNeighbours) -> String {
        // Neighbours read neither the extra inputs nor the network's scaling.
        self.recipe.inputs.truncate(self.dataset.raw_inputs.columns());
        self.recipe.inputs.iter_mut().for_each(|input| input.scale = Scale::NONE);
        let (dataset, settings) = (self.dataset, model.settings());
        let rows = || dataset.parts.rows(Part::Train).iter().map(|&row| row as usize);
        let targets = match dataset.task {
            Task::Classes => numbers(&rows().map(|row| dataset.class(row)).collect::<Vec<_>>()),
            _ => tall_list(rows().map(|row| numbers(dataset.raw_targets.row(row))), ""),
        };
        [
            format!(
                "\"\"\"Nearest neighbours from Ardoise. It needs only NumPy.\"\"\"\n\n\
                 import numpy as np\n\n{}K = {}\n",
                self.python_names(),
                settings.k
            ),
            self.python_prepare(),
            voters(settings),
            match dataset.task {
                Task::Classes => CLASSES.to_owned(),
                Task::Bits => [MEAN, BITS].concat(),
                Task::Values => [MEAN, VALUES].concat(),
            },
            format!(
                "UNITS = np.array({})  # What each input is divided by.\n\
                 # The training examples, already prepared.\n\
                 EXAMPLES = np.array({})\nTARGETS = np.array({targets})\n",
                numbers(model.units()),
                tall_list(rows().map(|row| numbers(dataset.raw_inputs.row(row))), ""),
            ),
            self.python_main(),
        ]
        .join("\n\n")
    }
}
