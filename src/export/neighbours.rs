//! The nearest neighbours as a NumPy script, which holds the training examples.

use super::Trained;
use super::python::{numbers, tall_list};
use super::script::{Cell, Script};
use super::sentences::Sentences;
use crate::data::{Part, Scale, Task};
use crate::models::neighbours::{Metric, NearestNeighbours, NeighbourSettings};

/// `predict(example)` and `answer(example)`.
fn vote(task: Task, Sentences { vote, tied_classes, mean, tied_bits, .. }: &Sentences) -> String {
    let mean_code = (mean, "shares @ TARGETS[rows]");
    let ((about, outputs), answer) = match task {
        Task::Classes => (
            (vote, "np.bincount(TARGETS[rows], shares, len(CLASSES))"),
            format!(
                r#""""{tied_classes}"""
    rows, votes = voters(example)[0], predict(example)
    return next(CLASSES[c] for c in TARGETS[rows] if votes[c] >= votes.max() - 1e-9)"#
            ),
        ),
        Task::Bits => (
            mean_code,
            format!(
                r#""""{tied_bits}"""
    nearest, means = TARGETS[voters(example)[0][0]], predict(example)
    return np.where(abs(2 * means - 1) <= 1e-9, nearest, means > 0.5).astype(int).tolist()"#
            ),
        ),
        Task::Values => (mean_code, "return dict(zip(OUTPUTS, predict(example).tolist()))".into()),
    };
    format!(
        r#"def predict(example):
    """{about}"""
    rows, shares = voters(example)
    return {outputs}


def answer(example):
    {answer}
"#
    )
}

const WEIGHTED: &str =
    "weights = 1 / distances[rows] if distances[rows[0]] > 0 else 1.0 * (distances[rows] == 0)";

fn voters(
    NeighbourSettings { metric, weighted, .. }: NeighbourSettings,
    Sentences { voters, equal_distances, exact_match, .. }: &Sentences,
) -> String {
    let distances = match metric {
        Metric::Euclidean => "np.sqrt((gaps**2).sum(axis=1))",
        Metric::Manhattan => "gaps.sum(axis=1)",
        Metric::Chebyshev => "gaps.max(axis=1)",
    };
    let weights = match weighted {
        true => format!("# {exact_match}\n    {WEIGHTED}"),
        false => "weights = np.ones(K)".to_owned(),
    };
    format!(
        r#"def voters(example):
    """{voters}"""
    x = prepare(example) / UNITS
    gaps = np.abs(EXAMPLES / UNITS - x)
    distances = {distances}
    # {equal_distances}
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
    pub fn neighbours_numpy(&mut self, model: &NearestNeighbours) -> Script<'_> {
        // Neighbours read neither the extra inputs nor the network's scaling.
        self.recipe.inputs.truncate(self.dataset.raw_inputs.columns());
        self.recipe.inputs.iter_mut().for_each(|input| input.scale = Scale::NONE);
        let (dataset, settings) = (self.dataset, model.settings());
        let rows = || dataset.parts.rows(Part::Train).iter().map(|&row| row as usize);
        let targets = match dataset.task {
            Task::Classes => numbers(&rows().map(|row| dataset.class(row)).collect::<Vec<_>>()),
            _ => tall_list(rows().map(|row| numbers(dataset.raw_targets.row(row))), ""),
        };
        let sentences = self.sentences();
        let Sentences { cells, units, examples, .. } = sentences;
        let names = format!("import numpy as np\n\n{}K = {}\n", self.python_names(), settings.k);
        let examples = format!(
            "UNITS = np.array({})  # {units}\n\
             # {examples}\n\
             EXAMPLES = np.array({})\nTARGETS = np.array({targets})\n",
            numbers(model.units()),
            tall_list(rows().map(|row| numbers(dataset.raw_inputs.row(row))), ""),
        );
        let cell = |caption, code| Cell { caption, code };
        Script {
            title: sentences.neighbours.to_string(),
            needs: sentences.needs_numpy.to_string(),
            definitions: vec![
                cell(&cells.names, names),
                cell(&cells.prepare, self.python_prepare()),
                cell(&cells.voters, voters(settings, sentences)),
                cell(&cells.predict, vote(dataset.task, sentences)),
                cell(&cells.examples, examples),
            ],
            main: vec![cell(&cells.trial, self.python_trial())],
        }
    }
}
