//! Which queries could exist: nobody is 0.4 female, nor from two islands.

use crate::data::{Feature, RawRows, Recipe};

#[derive(Clone, Copy)]
pub enum QuerySpace<'a> {
    /// Any point between the examples.
    Continuous,
    /// Each of the recipe's sources is a category, a bit, a count or a measure.
    Columns(&'a Recipe),
}

#[derive(Clone, Copy)]
pub(super) enum ColumnValues {
    Measure,
    Whole,
    /// It has one of the examples' values, as do the other columns made from this source.
    Choice {
        source: usize,
    },
}

impl QuerySpace<'_> {
    pub(super) fn kind(self, examples: &RawRows, column: usize) -> ColumnValues {
        let Self::Columns(recipe) = self else { return ColumnValues::Measure };
        let (input, rows) = (&recipe.inputs[column], 0..examples.rows());
        let values = || rows.clone().map(|row| examples.row(row)[column]);
        let is_category =
            input.feature != Feature::Value || recipe.sources[input.source].labels.is_some();
        if is_category || values().all(|value| value == 0.0 || value == 1.0) {
            ColumnValues::Choice { source: input.source }
        } else if values().all(|value| value.fract() == 0.0) {
            ColumnValues::Whole
        } else {
            ColumnValues::Measure
        }
    }
}
