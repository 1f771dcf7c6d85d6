//! Examples listed with the model's answers: the gallery of images, and plain rows.

use super::Playground;
use crate::boards::images::ImagesBoard;
use crate::data::{Dataset, Part, Task, class_of};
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

#[derive(Serialize, Tsify)]
pub struct GalleryPage {
    /// The images that pass the filter.
    count: usize,
    /// How many of them get a wrong answer. Absent while the model has no answer for some.
    wrong: Option<usize>,
    /// The place in the list of the first tile.
    first: usize,
    tiles: Vec<AnsweredRow>,
}

#[derive(Serialize, Tsify)]
pub struct PadAnswer {
    /// One for each class, or for each bit.
    bars: Vec<f32>,
    winner: Option<usize>,
}

impl AnsweredRow {
    fn new(data: &Dataset, row: u32, outputs: Option<&[f32]>, threshold: f32) -> Self {
        let (at, has_classes) = (row as usize, data.task == Task::Classes);
        let judge = |outputs| is_right(data.task, outputs, data.targets.row(at), threshold);
        Self {
            row,
            part: data.parts.of(at),
            copy: data.parts.original(row) != row,
            targets: data.raw_targets.row(at).to_vec(),
            outputs: outputs.unwrap_or_default().to_vec(),
            class: has_classes.then(|| data.class(at)),
            answer: outputs.filter(|_| has_classes).map(|outputs| class_of(outputs, threshold)),
            right: outputs.filter(|_| data.task != Task::Values).map(judge),
        }
    }
}

impl Playground {
    /// The examples of the gallery, which is shown even while the pad's image trains alone.
    pub fn gallery(&self) -> Rc<Dataset> {
        let apart = self.images().filter(|board| board.alone.is_some());
        apart.map_or_else(|| self.data.clone(), |board| Rc::new(board.gallery()))
    }

    /// These rows in order, with the answers of the lead model.
    pub fn answered_rows(&self, data: &Dataset, rows: &[u32]) -> Vec<AnsweredRow> {
        let answers = self.predictor(self.lead_model()).ok().map(|model| model.answers(data, rows));
        let (known, threshold) = match &answers {
            Some(answers) => (answers.by_row(), answers.threshold),
            None => (vec![None; data.len()], 0.5),
        };
        rows.iter()
            .map(|&row| AnsweredRow::new(data, row, known[row as usize], threshold))
            .collect()
    }

    pub fn gallery_page(
        &self,
        filter: GalleryFilter,
        only_wrong: bool,
        first: usize,
        most: usize,
    ) -> Option<GalleryPage> {
        let (board, gallery) = (self.images()?, self.gallery());
        let mut listed = self.answered_rows(&gallery, &filter.rows(board, &gallery));
        let count = listed.len();
        let wrong: Option<usize> =
            listed.iter().map(|tile| tile.right.map(|right| usize::from(!right))).sum();
        if only_wrong && wrong.is_some() {
            listed.retain(|tile| tile.right == Some(false));
        }
        let tiles = listed.into_iter().skip(first).take(most).collect();
        Some(GalleryPage { count, wrong, first, tiles })
    }

    /// The lead model's answer to the drawing, unless the pad is blank.
    pub fn pad_answer(&self) -> Option<PadAnswer> {
        let (board, drawing) = (self.images()?, self.pad().drawing);
        let pixels = (board.side == 2 || !drawing.is_blank()).then(|| board.read(&drawing))?;
        let model = self.predictor(self.lead_model()).ok()?;
        let outputs = model.outputs(&pixels)?;
        let has_classes = self.data.task == Task::Classes;
        let winner = has_classes.then(|| class_of(&outputs, model.threshold()));
        let bars = if let [second] = outputs[..] { vec![1.0 - second, second] } else { outputs };
        Some(PadAnswer { bars, winner })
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
