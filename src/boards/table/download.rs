//! The prepared table and the predictions, as CSV. `Downloaded` recognises both when they reopen.

use super::ReadyTable;
use super::answers::RowPrediction;
use crate::data::{Dataset, Name, Part};
use crate::metrics::Answers;
use crate::models::{Model, Predictor};
use crate::table::prepare::{ColumnRole, GapRule, Useless};
use crate::table::{CellValue, CsvWriter};
use std::rc::Rc;

/// A file being written, in the reader's language.
pub struct Download<'a> {
    pub csv: CsvWriter,
    pub translate: &'a dyn Fn(&Name) -> String,
}

impl Download<'_> {
    fn worded(&self, key: &str) -> String {
        (self.translate)(&Name::word(key))
    }

    fn word(&mut self, key: &str) {
        self.name(&Name::word(key));
    }

    fn name(&mut self, name: &Name) {
        self.csv.text(&(self.translate)(name));
    }

    fn value(&mut self, value: Option<CellValue>) {
        match value {
            Some(CellValue::Text(name)) => self.name(&name),
            number => self.csv.value(number.as_ref()),
        }
    }
}

impl ReadyTable {
    /// Exactly what a model reads, and should answer. `units` are as for `window`.
    pub fn prepared_csv(&self, data: &Dataset, units: Option<&[f64]>, mut out: Download) -> String {
        let target = &self.table.columns[self.prepared.targets[0].column].name;
        // Several columns of 0 and 1 would not reopen as one target, so the class follows them.
        let names_class = data.class_names.len() > 2;
        out.word("row");
        out.word("set");
        data.input_names.iter().for_each(|name| out.name(name));
        for output in &data.raw_targets.names {
            let [output, target] = [output, target].map(out.translate);
            let is_class = !data.class_names.is_empty();
            out.csv.text(&if is_class { format!("{output} · {target}") } else { output });
        }
        if names_class {
            out.name(target);
        }
        out.csv.end_row();
        for (example, row) in self.prepared.rows.iter().enumerate() {
            out.csv.number(row + 1);
            out.word(data.parts.of(example).key());
            if let Some(units) = units {
                let inputs = data.raw_inputs.row(example).iter().zip(units);
                inputs.for_each(|(value, unit)| out.csv.number(value / unit));
                data.raw_targets.row(example).iter().for_each(|value| out.csv.number(value));
            } else {
                let values = data.inputs.row(example).iter().chain(data.targets.row(example));
                values.for_each(|value| out.csv.number(value));
            }
            if names_class {
                out.name(&data.class_names[data.class(example)]);
            }
            out.csv.end_row();
        }
        out.csv.finish()
    }

    /// The table as it came, then each model's answer. Rows that only lack a target get one too.
    /// A model that could not be fitted leaves its columns empty.
    pub fn predictions_csv(
        &self,
        data: &Dataset,
        models: &[(Model, Option<Rc<dyn Predictor + '_>>)],
        mut out: Download,
    ) -> String {
        let columns = &self.table.columns;
        let is_former_answer = |at: usize| {
            self.useless()[at] == Some(Useless::Added)
                && self.plan.columns[at].role == ColumnRole::Ignored
        };
        let kept: Vec<usize> = (0..columns.len()).filter(|&at| !is_former_answer(at)).collect();
        kept.iter().for_each(|&at| out.name(&columns[at].name));
        out.word("set");
        let targets = self.prepared.targets.iter();
        let mut answers: Vec<_> =
            targets.map(|target| (out.translate)(&columns[target.column].name)).collect();
        answers.extend((!data.class_names.is_empty()).then(|| out.worded("confidence")));
        for (model, _) in models {
            let model = out.worded(model.key());
            answers.iter().for_each(|answer| out.csv.text(&format!("{answer} ({model})")));
        }
        out.csv.end_row();
        let examples: Vec<u32> = (0..data.len() as u32).collect();
        let answered: Vec<_> = models
            .iter()
            .map(|(_, model)| Some(model.as_ref()?.answers(data, &examples)))
            .collect();
        let known: Vec<_> = answered.iter().map(|all| all.as_ref().map(Answers::by_row)).collect();
        for row in 0..self.table.rows() {
            let cells = self.table.cells(row);
            kept.iter().for_each(|&at| out.value(columns[at].value(cells[at])));
            out.word(self.part_of(row).map_or("dropped", Part::key));
            let incomplete = self.prepared.inputs.iter().any(|input| {
                let treatment = &self.plan.columns[input.column];
                treatment.gaps == GapRule::DropRow && treatment.is_gap(cells[input.column])
            });
            let raw = self.prepared.raw_input(&cells);
            let predict = |model: &dyn Predictor, known: &[Option<&[f32]>]| {
                let known = self.prepared.example_of(row).and_then(|example| known[example]);
                let outputs = known.map(<[f32]>::to_vec).or_else(|| model.outputs(&raw))?;
                Some(RowPrediction::new(data, &outputs, model.threshold()))
            };
            for ((_, model), known) in models.iter().zip(&known) {
                let model = model.as_deref().zip(known.as_deref()).filter(|_| !incomplete);
                let Some(prediction) = model.and_then(|(model, known)| predict(model, known))
                else {
                    answers.iter().for_each(|_| out.csv.gap());
                    continue;
                };
                if let Some(class) = prediction.class {
                    let target = &self.prepared.targets[0];
                    out.value(Some(target.class_value(&columns[target.column], class)));
                }
                prediction.values.iter().for_each(|&value| out.csv.number(value as f32));
            }
            out.csv.end_row();
        }
        out.csv.finish()
    }
}
