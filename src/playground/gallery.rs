//! Examples listed with the model's answers.

use super::Playground;
use crate::data::{Dataset, Part, Task, class_of};
use crate::metrics::{Answers, is_right};
use serde::Serialize;
use tsify::Tsify;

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
    /// The rows listed, right or wrong.
    count: usize,
    /// How many of them get a wrong answer. Absent while the model has no answer for some.
    wrong: Option<usize>,
    /// The place in the list of the first tile.
    first: usize,
    pub tiles: Vec<AnsweredRow>,
}

impl Playground {
    /// A page of these rows, or of the wrong ones among them, with the lead model's answers.
    pub fn answered_page(
        &self,
        data: &Dataset,
        rows: &[u32],
        only_wrong: bool,
        first: usize,
        most: usize,
    ) -> GalleryPage {
        let rows = if data.text.is_some() { &[] } else { rows };
        let model = self.predictor(self.lead_model()).ok();
        let threshold = model.as_ref().map_or(0.5, |model| model.threshold());
        let answers = model.as_ref().map(|model| model.answers(data, rows));
        let mut known = answers.as_ref().map_or_else(|| vec![None; data.len()], Answers::by_row);
        // A model that has not reached the rows on display may be able to answer so few.
        let page = rows.get(first..).map_or(&[][..], |rest| &rest[..most.min(rest.len())]);
        let is_behind = page.iter().any(|&row| known[row as usize].is_none());
        let of_page = model.filter(|_| is_behind).map(|model| model.answers(data, page));
        for (row, outputs) in of_page.iter().flat_map(Answers::each) {
            known[row] = Some(outputs);
        }
        let judge = |row: u32| {
            let outputs = known[row as usize].filter(|_| data.task != Task::Values)?;
            Some(is_right(data.task, outputs, data.targets.row(row as usize), threshold))
        };
        let tile = |&row: &u32| {
            let (at, has_classes) = (row as usize, data.task == Task::Classes);
            AnsweredRow {
                row,
                part: data.parts.of(at),
                copy: data.parts.original(row) != row,
                targets: data.raw_targets.row(at).to_vec(),
                outputs: known[at].unwrap_or_default().to_vec(),
                class: has_classes.then(|| data.class(at)),
                answer: known[at].filter(|_| has_classes).map(|found| class_of(found, threshold)),
                right: judge(row),
            }
        };
        let wrong: Option<usize> = rows.iter().map(|&row| Some(usize::from(!judge(row)?))).sum();
        let hides_right = only_wrong && wrong.is_some();
        let listed = rows.iter().filter(|&&row| !hides_right || judge(row) == Some(false));
        let tiles = listed.skip(first).take(most).map(tile).collect();
        GalleryPage { count: rows.len(), wrong, first, tiles }
    }
}
