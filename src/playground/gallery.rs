//! Examples listed with the model's answers: the gallery of images, and plain rows.

use super::Playground;
use crate::boards::images::ImagesBoard;
use crate::data::{Dataset, Part, Task, class_of};
use crate::document::Model;
use crate::metrics::is_right;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GalleryFilter {
    All,
    Part(Part),
    Copies,
    Class(usize),
}

/// A row of the examples, with what the model makes of it.
#[derive(Debug, Serialize, Tsify)]
pub struct AnsweredRow {
    pub row: u32,
    pub part: Part,
    pub copy: bool,
    pub targets: Vec<f64>,
    /// Empty while the model has no answer.
    pub outputs: Vec<f32>,
    /// The true class, for a task with classes.
    pub class: Option<usize>,
    pub answer: Option<usize>,
    /// Absent for regression.
    pub right: Option<bool>,
}

impl Playground {
    /// The examples of the gallery, which is shown even while the pad's image trains alone.
    pub fn gallery(&self) -> Rc<Dataset> {
        let apart = self.images().filter(|board| board.alone.is_some());
        apart.map_or_else(|| self.data.clone(), |board| Rc::new(board.gallery()))
    }

    /// What the model on display answers: the network, unless only neighbours are shown.
    pub fn outputs_for(&self, raw: &[f64]) -> Option<Vec<f32>> {
        match self.choices().model {
            Model::Neighbours => self.neighbour_outputs(raw),
            Model::Network | Model::Both => Some(self.network_outputs(raw)),
        }
    }

    /// Like `outputs_for`, on many examples. A row is empty where the model has no answer yet.
    pub fn outputs_of(&self, data: &Rc<Dataset>, rows: &[u32]) -> Vec<Vec<f32>> {
        if self.choices().model != Model::Neighbours {
            return self.network().predict_rows(&data.inputs, rows).to_rows();
        }
        let mut outputs = vec![Vec::new(); data.len()];
        if !Rc::ptr_eq(data, &self.data) {
            for (row, outputs) in outputs.iter_mut().enumerate() {
                *outputs = self.outputs_for(data.raw_inputs.row(row)).unwrap_or_default();
            }
        } else if let Ok(neighbours) = self.neighbours() {
            let survey = neighbours.survey();
            for &row in survey.answered() {
                outputs[row as usize] = survey.outputs().row(row as usize).to_vec();
            }
        }
        rows.iter().map(|&row| std::mem::take(&mut outputs[row as usize])).collect()
    }

    /// The output from which the model on display says 1.
    pub fn threshold(&self) -> f32 {
        if self.choices().model == Model::Neighbours { 0.5 } else { self.network_threshold() }
    }

    /// `outputs` is empty if the model has no answer.
    pub fn answered(&self, data: &Dataset, row: u32, outputs: &[f32]) -> AnsweredRow {
        let (at, threshold) = (row as usize, self.threshold());
        let has_classes = data.task == Task::Classes;
        AnsweredRow {
            row,
            part: data.parts.of(at),
            copy: data.parts.original(row) != row,
            targets: data.raw_targets.row(at).to_vec(),
            outputs: outputs.to_vec(),
            class: has_classes.then(|| data.class(at)),
            answer: (has_classes && !outputs.is_empty()).then(|| class_of(outputs, threshold)),
            right: self.judge(data, row, outputs),
        }
    }

    pub fn judge(&self, data: &Dataset, row: u32, outputs: &[f32]) -> Option<bool> {
        let target = data.targets.row(row as usize);
        let can_tell = data.task != Task::Values && !outputs.is_empty();
        can_tell.then(|| is_right(data.task, outputs, target, self.threshold()))
    }
}

impl GalleryFilter {
    /// The user's drawings from the newest, then the ready pictures, each followed by its copies.
    pub fn rows(self, board: &ImagesBoard, gallery: &Dataset) -> Vec<u32> {
        let entries = board.entries();
        let (parts, originals) = (&gallery.parts, entries.len() as u32);
        let ready = entries.partition_point(|entry| !entry.is_drawn()) as u32;
        let mut rows = Vec::with_capacity(gallery.len());
        for row in (ready..originals).rev().chain(0..ready) {
            rows.push(row);
            if let Ok(place) = parts.rows(Part::Train).binary_search(&row) {
                let first = originals + (place * parts.copies()) as u32;
                rows.extend(first..first + parts.copies() as u32);
            }
        }
        rows.retain(|&row| match self {
            Self::All => true,
            Self::Part(part) => parts.of(row as usize) == part,
            Self::Copies => row >= originals,
            Self::Class(class) => gallery.class(row as usize) == class,
        });
        rows
    }
}
