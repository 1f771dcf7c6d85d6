use super::text::Windows;
use super::{Name, Part, Parts, Shape};
use crate::math::Matrix;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What the targets mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// One class an example: a single 0/1 output for two classes, else one output a class.
    #[default]
    Classes,
    /// Several independent 0/1 outputs. An answer is right when all of them are.
    Bits,
    /// Regression.
    Values,
}

/// `value = offset + factor * scaled`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Scale {
    pub offset: f64,
    pub factor: f64,
}

impl Scale {
    pub const NONE: Self = Self { offset: 0.0, factor: 1.0 };

    pub fn apply(self, value: f64) -> f64 {
        (value - self.offset) / self.factor
    }

    pub fn undo(self, scaled: f64) -> f64 {
        self.offset + self.factor * scaled
    }
}

/// Numbers as the user gave them, in `f64` like a pupil's Python.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RawRows {
    pub names: Vec<Name>,
    /// Row after row, one value for each name.
    pub values: Vec<f64>,
}

impl RawRows {
    pub fn columns(&self) -> usize {
        self.names.len()
    }

    pub fn row(&self, row: usize) -> &[f64] {
        &self.values[row * self.columns()..][..self.columns()]
    }

    pub fn rows(&self) -> usize {
        self.values.len().checked_div(self.columns()).unwrap_or(0)
    }
}

/// The examples of a board, ready for either model. It may have no rows.
#[derive(Clone, Debug, Default)]
pub struct Dataset {
    pub task: Task,
    /// What the network reads, one row an example.
    pub inputs: Matrix,
    /// How the inputs are laid out, if they are the pixels of a picture.
    pub picture: Option<Shape>,
    /// Whether each step trains on new warped copies of its pictures, in their place.
    pub is_varied: bool,
    /// All different: weights follow their input's name when inputs come and go.
    pub input_names: Vec<Name>,
    /// What the network should answer.
    pub targets: Matrix,
    /// What neighbours measure distances on: unscaled, with no extra inputs.
    pub raw_inputs: RawRows,
    /// The targets in their own units. The names are those of the network's outputs.
    pub raw_targets: RawRows,
    /// From each output back to its own units.
    pub target_scales: Vec<Scale>,
    /// Empty unless the task is `Classes`.
    pub class_names: Vec<Name>,
    pub parts: Parts,
    /// For a text. The inputs and targets above then have their columns but no rows, and the methods
    /// below write out the rows that are asked for.
    pub text: Option<Windows>,
}

impl Dataset {
    /// Examples that the network reads unscaled.
    pub fn unscaled(task: Task, inputs: RawRows, targets: RawRows, parts: Parts) -> Self {
        let narrow = |raw: &RawRows| narrowed(&raw.values, raw.columns());
        Self {
            task,
            inputs: narrow(&inputs),
            picture: None,
            is_varied: false,
            input_names: inputs.names.clone(),
            targets: narrow(&targets),
            target_scales: vec![Scale::NONE; targets.columns()],
            raw_inputs: inputs,
            raw_targets: targets,
            class_names: Vec::new(),
            parts,
            text: None,
        }
    }

    /// Unscaled examples with one class each.
    pub fn classified(inputs: RawRows, classes: &[usize], names: Vec<Name>, parts: Parts) -> Self {
        let outputs = outputs_for(names.len());
        let mut values = vec![0.0; classes.len() * outputs];
        for (target, &class) in values.chunks_mut(outputs).zip(classes) {
            write_class(class, target);
        }
        // A single output says how likely the last class is.
        let targets = RawRows { names: names[names.len() - outputs..].to_vec(), values };
        Self { class_names: names, ..Self::unscaled(Task::Classes, inputs, targets, parts) }
    }

    pub fn shape(&self) -> Shape {
        self.picture.unwrap_or(Shape::flat(self.inputs.columns()))
    }

    pub fn len(&self) -> usize {
        if self.text.is_some() { self.parts.counts().iter().sum() } else { self.inputs.rows() }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn class(&self, row: usize) -> usize {
        match &self.text {
            Some(text) => text.answer(row).into(),
            None => class_of(self.targets.row(row), 0.5),
        }
    }

    /// Overwrites the first rows of `inputs`.
    #[inline(always)]
    pub fn gather_inputs(&self, rows: &[u32], inputs: &mut Matrix) {
        match &self.text {
            Some(text) => text.write_inputs(rows, inputs),
            None => inputs.gather(&self.inputs, rows),
        }
    }

    #[inline(always)]
    pub fn gather_targets(&self, rows: &[u32], targets: &mut Matrix) {
        match &self.text {
            Some(text) => text.write_targets(rows, targets),
            None => targets.gather(&self.targets, rows),
        }
    }

    pub fn input(&self, row: usize) -> Vec<f32> {
        let mut inputs = Matrix::zeros(1, self.inputs.columns());
        self.gather_inputs(&[row as u32], &mut inputs);
        inputs.row(0).to_vec()
    }

    pub fn target(&self, row: usize) -> Vec<f32> {
        let mut targets = Matrix::zeros(1, self.targets.columns());
        self.gather_targets(&[row as u32], &mut targets);
        targets.row(0).to_vec()
    }

    pub fn raw_input(&self, row: usize) -> Vec<f64> {
        match &self.text {
            Some(text) => text.window(row).into_iter().map(f64::from).collect(),
            None => self.raw_inputs.row(row).to_vec(),
        }
    }

    pub fn raw_target(&self, row: usize) -> Vec<f64> {
        match self.text {
            Some(_) => self.target(row).into_iter().map(f64::from).collect(),
            None => self.raw_targets.row(row).to_vec(),
        }
    }

    /// The training examples of each class.
    pub fn class_counts(&self) -> Vec<usize> {
        if let Some(text) = &self.text {
            return text.answers[Part::Train as usize].clone();
        }
        let mut counts = vec![0; self.class_names.len()];
        if self.task == Task::Classes {
            for &row in self.parts.rows(Part::Train) {
                counts[self.class(row as usize)] += 1;
            }
        }
        counts
    }
}

/// Rows of `columns` values, as a network reads them.
#[inline(never)]
pub fn narrowed(values: &[f64], columns: usize) -> Matrix {
    let mut matrix = Matrix::zeros(values.len().checked_div(columns).unwrap_or(0), columns);
    for (row, values) in matrix.rows_mut().zip(values.chunks(columns.max(1))) {
        row.iter_mut().zip(values).for_each(|(cell, &value)| *cell = value as f32);
    }
    matrix
}

pub fn outputs_for(classes: usize) -> usize {
    if classes <= 2 { 1 } else { classes }
}

pub fn write_class(class: usize, target: &mut [f64]) {
    match target {
        [single] => *single = class as f64,
        _ => target[class] = 1.0,
    }
}

/// The position of the first largest value; for a single value, whether it reaches `threshold`.
pub fn class_of(values: &[f32], threshold: f32) -> usize {
    match values {
        [single] => usize::from(*single >= threshold),
        _ => {
            (1..values.len()).fold(0, |best, at| if values[at] > values[best] { at } else { best })
        }
    }
}
