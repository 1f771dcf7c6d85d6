mod against_brute_force;
mod against_scikit_learn;
mod worked_examples;

use super::*;
use crate::data::{Dataset, Name, Part, RawRows, Task};

fn raw(columns: usize, values: &[f64]) -> RawRows {
    let names = (0..columns).map(|column| Name::numbered("x", column)).collect();
    RawRows { names, values: values.to_vec() }
}

fn split(columns: usize, inputs: &[f64], classes: &[usize], parts: Vec<Part>) -> Dataset {
    let count = classes.iter().max().map_or(2, |last| (last + 1).max(2));
    let names = (0..count).map(|class| Name::numbered("c", class)).collect();
    Dataset::classified(raw(columns, inputs), classes, names, parts.into())
}

fn classified(columns: usize, inputs: &[f64], classes: &[usize]) -> Dataset {
    split(columns, inputs, classes, vec![Part::Train; classes.len()])
}

fn on_a_line(task: Task, inputs: &[f64], targets: &[f64]) -> Dataset {
    let parts = vec![Part::Train; inputs.len()].into();
    Dataset::unscaled(task, raw(1, inputs), raw(targets.len() / inputs.len(), targets), parts)
}

fn with_k(k: usize) -> NeighbourSettings {
    NeighbourSettings { k, ..NeighbourSettings::default() }
}

fn rows_of(neighbours: &[Neighbour]) -> Vec<u32> {
    neighbours.iter().map(|neighbour| neighbour.index).collect()
}

fn surveyed(model: &NearestNeighbours, dataset: &Dataset) -> Survey {
    let mut survey = Survey::new(model, dataset);
    survey.advance(model, dataset, usize::MAX);
    survey
}
