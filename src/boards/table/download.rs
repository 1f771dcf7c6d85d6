//! The prepared table and the predictions, as CSV.

use super::ReadyTable;
use super::answers::RowPrediction;
use crate::data::{Dataset, Part};
use crate::table::CsvWriter;
use crate::table::prepare::GapRule;

/// A model's name, and its answer for a table row and that row's `raw_input`.
pub type Predictor<'a> = (&'a str, &'a dyn Fn(usize, &[f64]) -> Option<RowPrediction>);

impl ReadyTable {
    /// Exactly what the network reads, and should answer.
    pub fn prepared_csv(&self, data: &Dataset, mut csv: CsvWriter) -> String {
        csv.text("row");
        csv.text("set");
        data.input_names.iter().for_each(|name| csv.text(name.as_str()));
        match &self.prepared.targets[..] {
            [target] if !data.class_names.is_empty() => {
                let column = self.table.columns[target.column].name.as_str();
                let names = data.raw_targets.names.iter();
                names.for_each(|class| csv.text(&format!("{} · {column}", class.as_str())));
            }
            _ => data.raw_targets.names.iter().for_each(|name| csv.text(name.as_str())),
        }
        csv.end_row();
        for (example, row) in self.prepared.rows.iter().enumerate() {
            csv.number(row + 1);
            csv.text(data.parts.of(example).key());
            let values = data.inputs.row(example).iter().chain(data.targets.row(example));
            values.for_each(|value| csv.number(value));
            csv.end_row();
        }
        csv.finish()
    }

    /// The table as it came, then each model's answer. Rows that only lack a target get one too.
    pub fn predictions_csv(
        &self,
        data: &Dataset,
        models: &[Predictor],
        mut csv: CsvWriter,
    ) -> String {
        self.table.columns.iter().for_each(|column| csv.text(column.name.as_str()));
        csv.text("set");
        let targets = self.prepared.targets.iter();
        let mut answers: Vec<_> =
            targets.map(|at| self.table.columns[at.column].name.as_str()).collect();
        answers.extend((!data.class_names.is_empty()).then_some("confidence"));
        for (model, _) in models {
            answers.iter().for_each(|answer| csv.text(&format!("{answer} ({model})")));
        }
        csv.end_row();
        for row in 0..self.table.rows() {
            let cells = self.table.cells(row);
            self.table.values(row).iter().for_each(|value| csv.value(value.as_ref()));
            csv.text(self.part_of(row).map_or("dropped", Part::key));
            let incomplete = self.prepared.inputs.iter().any(|input| {
                let treatment = &self.plan.columns[input.column];
                treatment.gaps == GapRule::DropRow && treatment.is_gap(cells[input.column])
            });
            let raw = self.prepared.raw_input(&cells);
            for (_, predict) in models {
                let Some(prediction) = (!incomplete).then(|| predict(row, &raw)).flatten() else {
                    answers.iter().for_each(|_| csv.gap());
                    continue;
                };
                if let Some(class) = prediction.class {
                    let target = &self.prepared.targets[0];
                    let column = &self.table.columns[target.column];
                    csv.value(Some(&target.category_value(column, class)));
                }
                prediction.values.iter().for_each(|&value| csv.number(value as f32));
            }
            csv.end_row();
        }
        csv.finish()
    }
}
