//! The examples and the error history, for a spreadsheet.

use super::{Trained, Wording};
use crate::data::{Part, Scale, Task, class_of};
use crate::math::Matrix;
use crate::metrics::Curve;
use crate::table::CsvWriter;
use serde::Deserialize;
use tsify::Tsify;

/// What one model makes of every example.
pub struct Answered {
    /// The key of its name. A network on its own goes without.
    pub model: Option<&'static str>,
    pub outputs: Matrix,
    pub threshold: f32,
}

impl Trained<'_> {
    /// A line for each example: its values as the user gave them, its target, its part, and what
    /// each model makes of it.
    pub fn examples_csv(&self, models: &[Answered]) -> String {
        let Self { dataset, wording, .. } = self;
        let has_classes = dataset.task == Task::Classes;
        let output_names = self.names(&dataset.raw_targets.names);
        let mut csv = CsvWriter::new(wording.decimal_comma);
        let target_names = if has_classes { &[wording.word("class")][..] } else { &output_names };
        self.source_names().iter().chain(target_names).for_each(|name| csv.text(name));
        csv.text(wording.word("part"));
        for Answered { model, .. } in models {
            let (answer, model) = (wording.word("answer"), model.map(|key| wording.word(key)));
            if has_classes {
                csv.text(&model.map_or(answer.to_owned(), |model| format!("{answer} ({model})")));
            }
            for name in &output_names {
                let output = wording.word("output");
                csv.text(&match model {
                    None => format!("{output} ({name})"),
                    Some(model) if has_classes => format!("{output} ({name}, {model})"),
                    // As in a table's own download, by which the targets are found on reopening.
                    Some(model) => format!("{name} ({model})"),
                });
            }
        }
        csv.end_row();

        let class_name = |class| dataset.class_names.get(class).map_or("", |it| wording.name(it));
        for row in 0..dataset.len() {
            for (source, &value) in self.recipe.sources.iter().zip(self.example(row)) {
                match self.label(source, value) {
                    Some(label) => csv.text(label),
                    None if value.is_nan() => csv.gap(),
                    None => csv.number(value),
                }
            }
            if has_classes {
                csv.text(class_name(dataset.class(row)));
            } else {
                dataset.raw_targets.row(row).iter().for_each(|&target| csv.number(target));
            }
            csv.text(wording.word(dataset.parts.of(row).key()));
            for Answered { outputs, threshold, .. } in models {
                if has_classes {
                    csv.text(class_name(class_of(outputs.row(row), *threshold)));
                }
                for (&output, &scale) in outputs.row(row).iter().zip(&dataset.target_scales) {
                    match scale {
                        Scale::NONE => csv.number(output),
                        _ => csv.number(scale.undo(output.into())),
                    }
                }
            }
            csv.end_row();
        }
        csv.finish()
    }
}

/// A line for each point of the curve, and a column for each part that has examples.
pub fn history_csv(curve: &Curve, wording: &Wording) -> String {
    let is_scored =
        |&part: &Part| curve.points().iter().any(|at| at.errors[part as usize].is_some());
    let parts: Vec<Part> = Part::ALL.into_iter().filter(is_scored).collect();
    let mut csv = CsvWriter::new(wording.decimal_comma);
    csv.text(wording.word("step"));
    csv.text(wording.word("epoch"));
    for &part in &parts {
        csv.text(&format!("{} ({})", wording.word("error"), wording.word(part.key())));
    }
    csv.end_row();
    for point in curve.points() {
        csv.number(point.step);
        csv.number(point.epoch);
        for &part in &parts {
            match point.errors[part as usize] {
                Some(error) => csv.number(error),
                None => csv.gap(),
            }
        }
        csv.end_row();
    }
    csv.finish()
}

#[derive(Deserialize, Tsify)]
#[serde(untagged)]
pub enum CsvCell {
    Number(f64),
    Text(String),
}

/// A table that the page has worded. An empty text is an empty cell.
pub fn cells_csv(rows: &[Vec<CsvCell>], decimal_comma: bool) -> String {
    let mut csv = CsvWriter::new(decimal_comma);
    for row in rows {
        for cell in row {
            match cell {
                CsvCell::Number(number) => csv.number(number),
                CsvCell::Text(text) if text.is_empty() => csv.gap(),
                CsvCell::Text(text) => csv.text(text),
            }
        }
        csv.end_row();
    }
    csv.finish()
}
