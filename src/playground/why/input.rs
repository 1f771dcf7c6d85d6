//! The input that a question is about, in the user's terms.

use crate::data::{Feature, Name};
use crate::explain::Field;
use crate::playground::Playground;
use crate::table::CellValue;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct FieldValue {
    pub name: Name,
    /// Absent for a gap.
    pub value: Option<CellValue>,
}

/// An input as the models read it, and the value of each field as the user gave it.
pub(super) struct Input {
    pub raw: Vec<f64>,
    pub values: Vec<f64>,
}

impl Playground {
    pub(super) fn input(&self, example: Option<usize>) -> Option<Input> {
        self.check_not_text().ok()?;
        let source = self.board().source();
        let example = example.filter(|&row| row < self.data.len());
        let raw = match (example, source.with_pad()) {
            (Some(row), _) => self.data.raw_inputs.row(row).to_vec(),
            (None, Some(board)) => board.query_of(&self.pad())?,
            (None, None) => Some(self.neighbour_query()).filter(|raw| !raw.is_empty())?,
        };
        let values = match (source.with_cells(), example) {
            (Some(board), Some(row)) => board.source_values(&board.cells_of_example(row)),
            (Some(board), None) => board.source_values(&self.query_cells()?),
            (None, _) if self.data.picture.is_some() => Vec::new(),
            (None, _) => raw.clone(),
        };
        Some(Input { raw, values })
    }

    /// None for a picture.
    pub(super) fn fields(&self) -> Vec<Field> {
        let (data, board) = (&self.data, self.board().source());
        let field = |name, positions| Field { name, positions, is_category: false };
        if board.with_cells().is_none() {
            let names = data.raw_inputs.names.iter().filter(|_| data.picture.is_none());
            return names.enumerate().map(|(at, name)| field(name.clone(), vec![at])).collect();
        }
        let recipe = board.recipe(data);
        let mut fields: Vec<_> =
            recipe.sources.iter().map(|source| field(source.name.clone(), Vec::new())).collect();
        for (position, input) in recipe.inputs.iter().enumerate() {
            let has_labels = recipe.sources[input.source].labels.is_some();
            fields[input.source].positions.push(position);
            fields[input.source].is_category |=
                has_labels || matches!(input.feature, Feature::Is(_));
        }
        fields
    }

    pub(super) fn named(&self, values: &[f64]) -> Vec<FieldValue> {
        let sources = self.board().source().recipe(&self.data).sources;
        let named = |(at, (field, &value)): (usize, (Field, &f64))| {
            let labels = sources.get(at).and_then(|source| source.labels.as_ref());
            let label = labels.and_then(|labels| labels.get(value as usize)).cloned();
            let shown = label.map_or(CellValue::Number(value), CellValue::Text);
            FieldValue { name: field.name, value: (!value.is_nan()).then_some(shown) }
        };
        self.fields().into_iter().zip(values).enumerate().map(named).collect()
    }
}
