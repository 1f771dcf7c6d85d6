//! From a table and a plan to examples. Only the training rows are fitted on.

mod defaults;
mod downloaded;
mod fit;
mod plan;
pub mod statistics;
mod target;
#[cfg(test)]
mod tests;

pub use defaults::Useless;
pub use fit::FittedColumn;
pub use plan::{ColumnEncoding, ColumnRole, GapRule, TablePlan, TableSplit, Treatment};
pub use target::target_encoding;

use super::Table;
use crate::data::{Dataset, InputRecipe, Name, Part, Parts, RawRows, Recipe, Scale, Shares, Task};
use crate::math::Matrix;
use crate::slices::{Work, at_once, spend};
use serde::Serialize;
use std::collections::HashSet;
use tsify::Tsify;

pub const MOST_INPUTS: usize = 2000;
pub const MOST_CLASSES: usize = 64;
/// One-hot inputs multiply a table's size, and each value takes 12 bytes.
pub const MOST_PREPARED_VALUES: usize = 25_000_000;
/// A pass over one cell takes as long as this many multiplications.
const CELL_WORK: usize = 60;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum PrepareError {
    #[error("the preparation does not suit the table's columns")]
    UnsuitablePlan,
    #[error("the validation and test shares must be 0 or more, and add up to {most} at most")]
    TableShares { most: f64 },
    #[error("a table needs an input column and a target column")]
    NoInputOrTarget,
    #[error("a target made of classes must be the only target")]
    MixedTargets,
    #[error("the target would have a single class, so there would be nothing to predict")]
    SingleTargetClass,
    #[error("no row is left once those with missing cells are dropped")]
    NoRowsLeft,
    #[error("the columns would make {count} inputs, and the limit is {most}")]
    TooManyPreparedInputs { count: usize, most: usize },
    #[error("the target would have {count} classes or outputs, and the limit is {most}")]
    TooManyTargetClasses { count: usize, most: usize },
    #[error("the prepared table would hold more than {most} values")]
    PreparedTooLarge { most: usize },
    #[error("the numbers of column \"{column}\" are too large for a network")]
    HugeNumbers { column: String },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prepared {
    /// The table row of each example.
    pub rows: Vec<u32>,
    pub parts: Vec<Part>,
    pub inputs: Vec<FittedColumn>,
    pub targets: Vec<FittedColumn>,
    pub task: Task,
}

impl Prepared {
    pub fn new(table: &Table, plan: &TablePlan) -> Result<Self, PrepareError> {
        at_once(Self::in_slices(table, plan))
    }

    pub fn in_slices<'a>(
        table: &'a Table,
        plan: &'a TablePlan,
    ) -> Work<'a, Result<Self, PrepareError>> {
        Box::pin(Self::fit(table, plan))
    }

    async fn fit(table: &Table, plan: &TablePlan) -> Result<Self, PrepareError> {
        let task = check(table, plan)?;
        let rows = kept_rows(table, plan).await;
        if rows.is_empty() {
            return Err(PrepareError::NoRowsLeft);
        }
        let fit = |at: usize, rows: &[u32]| {
            FittedColumn::new(at, &table.columns[at], &plan.columns[at], rows)
        };
        // Classes are listed from every row, or a held-out row could have none. Bins are fitted,
        // so they cannot guide the split that they depend on.
        let mut targets = plan.having(ColumnRole::Target);
        let listed = targets.find(|&at| plan.columns[at].encoding == ColumnEncoding::OneHot);
        let listed = listed.map(|at| fit(at, &rows));
        let mut groups = vec![0; rows.len()];
        if let Some(target) = &listed {
            check_outputs(target.features.len())?;
            groups = classes(table, target, &rows);
        }
        let TableSplit { shares, in_file_order, seed } = plan.split;
        let parts = if in_file_order {
            shares.in_order(rows.len())
        } else {
            shares.stratified(&groups, seed)
        };
        let training = rows.iter().zip(&parts).filter(|(_, part)| **part == Part::Train);
        let training: Vec<u32> = training.map(|(&row, _)| row).collect();
        let fit_all = async |role| {
            let mut fitted = Vec::new();
            for at in plan.having(role) {
                spend(CELL_WORK * training.len()).await;
                fitted.push(fit(at, &training));
            }
            fitted
        };
        let targets = match listed {
            Some(target) => vec![target],
            None => fit_all(ColumnRole::Target).await,
        };
        let inputs = fit_all(ColumnRole::Input).await;
        let prepared = Self { rows, parts, inputs, targets, task };
        prepared.check_size(table).await?;
        Ok(prepared)
    }

    async fn check_size(&self, table: &Table) -> Result<(), PrepareError> {
        let [count, outputs] = [&self.inputs, &self.targets]
            .map(|columns| columns.iter().map(|column| column.features.len()).sum::<usize>());
        check_outputs(outputs)?;
        if self.task == Task::Classes && outputs < 2 {
            return Err(PrepareError::SingleTargetClass);
        }
        if count == 0 {
            return Err(PrepareError::NoInputOrTarget);
        }
        if count > MOST_INPUTS {
            return Err(PrepareError::TooManyPreparedInputs { count, most: MOST_INPUTS });
        }
        if (count + outputs).saturating_mul(self.rows.len()) > MOST_PREPARED_VALUES {
            return Err(PrepareError::PreparedTooLarge { most: MOST_PREPARED_VALUES });
        }
        // Squared errors must stay finite in `f32`.
        const LARGEST: f64 = 1e18;
        for fitted in self.inputs.iter().chain(&self.targets) {
            spend(CELL_WORK * table.rows()).await;
            let column = &table.columns[fitted.column];
            let used = column.present().filter(|&cell| !fitted.source_value(cell).is_nan());
            let (low, high) = statistics::range(used.chain(fitted.fill)).unwrap_or_default();
            let fits =
                |cell| fitted.scaled(cell).all(|value| value.is_nan() || value.abs() < LARGEST);
            if low.abs().max(high.abs()) > 1e100 || !fits(low) || !fits(high) {
                return Err(PrepareError::HugeNumbers { column: column.name.as_str().to_owned() });
            }
        }
        Ok(())
    }

    pub fn dataset(&self, table: &Table) -> Dataset {
        at_once(self.dataset_in_slices(table))
    }

    pub fn dataset_in_slices<'a>(&'a self, table: &'a Table) -> Work<'a, Dataset> {
        Box::pin(self.examples(table))
    }

    async fn examples(&self, table: &Table) -> Dataset {
        let raw_inputs = self.raw_rows(table, &self.inputs).await;
        let inputs = RawRows { names: raw_inputs.names.clone(), values: Vec::new() };
        let parts = Parts::from(self.parts.clone());
        let mut data = if self.task == Task::Classes {
            let target = &self.targets[0];
            let name = |at| target.class_value(&table.columns[target.column], at).into_name();
            let names = (0..target.features.len()).map(name).collect();
            Dataset::classified(inputs, &classes(table, target, &self.rows), names, parts)
        } else {
            let targets = self.raw_rows(table, &self.targets).await;
            let mut data = Dataset::unscaled(Task::Values, inputs, targets, parts);
            data.target_scales = self.targets.iter().map(|target| target.scale).collect();
            data
        };
        data.targets = scaled(&data.raw_targets, &data.target_scales).await;
        data.inputs = scaled(&raw_inputs, &Vec::from_iter(self.scales())).await;
        data.raw_inputs = raw_inputs;
        data
    }

    async fn raw_rows(&self, table: &Table, columns: &[FittedColumn]) -> RawRows {
        let mut names: Vec<Name> =
            columns.iter().flat_map(|fitted| fitted.names(&table.columns[fitted.column])).collect();
        let mut taken = HashSet::new();
        for (at, name) in names.iter_mut().enumerate() {
            while !taken.insert(name.as_str().to_owned()) {
                *name = Name::Text(format!("{} ({})", name.as_str(), at + 1));
            }
        }
        let mut values = Vec::with_capacity(self.rows.len() * names.len());
        for &row in &self.rows {
            for fitted in columns {
                values.extend(fitted.unscaled(table.columns[fitted.column].cells[row as usize]));
            }
            spend(CELL_WORK * names.len()).await;
        }
        RawRows { names, values }
    }

    /// What neighbours read for a row of cells, one for each column of the table. NaN where a gap
    /// is not filled.
    pub fn raw_input(&self, cells: &[f64]) -> Vec<f64> {
        self.inputs.iter().flat_map(|input| input.unscaled(cells[input.column])).collect()
    }

    /// Turns a row of raw inputs into what the network reads.
    pub fn scaled(&self, raw: &[f64]) -> Vec<f32> {
        raw.iter().zip(self.scales()).map(|(&value, scale)| scale.apply(value) as f32).collect()
    }

    /// One for each input of the network.
    fn scales(&self) -> impl Iterator<Item = Scale> {
        self.inputs.iter().flat_map(|input| input.features.iter().map(|_| input.scale))
    }

    /// How an input or target column was fitted.
    pub fn fitted(&self, column: usize) -> Option<&FittedColumn> {
        [&self.inputs, &self.targets].into_iter().find_map(|columns| {
            Some(&columns[columns.binary_search_by_key(&column, |fitted| fitted.column).ok()?])
        })
    }

    /// An input column, and where its values start in a row of inputs.
    pub fn input(&self, column: usize) -> Option<(&FittedColumn, usize)> {
        let at = self.inputs.iter().position(|input| input.column == column)?;
        Some((&self.inputs[at], self.inputs[..at].iter().map(|input| input.features.len()).sum()))
    }

    /// The values of the recipe's sources for that row.
    pub fn source_values(&self, cells: &[f64]) -> Vec<f64> {
        self.inputs.iter().map(|input| input.source_value(cells[input.column])).collect()
    }

    pub fn recipe(&self, table: &Table) -> Recipe {
        let mut recipe = Recipe::default();
        for (source, input) in self.inputs.iter().enumerate() {
            recipe.sources.push(input.source(&table.columns[input.column]));
            for feature in input.features.iter().cloned() {
                recipe.inputs.push(InputRecipe { source, feature, scale: input.scale });
            }
        }
        recipe
    }

    /// The example made from a table row, unless that row was dropped.
    pub fn example_of(&self, row: usize) -> Option<usize> {
        self.rows.binary_search(&u32::try_from(row).ok()?).ok()
    }
}

fn check(table: &Table, plan: &TablePlan) -> Result<Task, PrepareError> {
    let suits = plan.columns.len() == table.columns.len()
        && plan
            .columns
            .iter()
            .zip(&table.columns)
            .all(|(treatment, column)| treatment.suits(column));
    if !suits {
        return Err(PrepareError::UnsuitablePlan);
    }
    if !plan.split.shares.is_valid() {
        return Err(PrepareError::TableShares { most: Shares::MOST_HELD_OUT });
    }
    let mut targets = plan.having(ColumnRole::Target);
    let count = targets.clone().count();
    match (count, targets.any(|at| plan.columns[at].encoding.makes_categories())) {
        (0, _) => Err(PrepareError::NoInputOrTarget),
        (1, true) => Ok(Task::Classes),
        (_, true) => Err(PrepareError::MixedTargets),
        (_, false) => Ok(Task::Values),
    }
}

fn check_outputs(count: usize) -> Result<(), PrepareError> {
    if count > MOST_CLASSES {
        return Err(PrepareError::TooManyTargetClasses { count, most: MOST_CLASSES });
    }
    Ok(())
}

async fn scaled(raw: &RawRows, scales: &[Scale]) -> Matrix {
    let mut matrix = Matrix::zeros(raw.rows(), raw.columns());
    for (row, cells) in matrix.rows_mut().enumerate() {
        for ((cell, &value), scale) in cells.iter_mut().zip(raw.row(row)).zip(scales) {
            *cell = scale.apply(value) as f32;
        }
        spend(CELL_WORK * scales.len()).await;
    }
    matrix
}

async fn kept_rows(table: &Table, plan: &TablePlan) -> Vec<u32> {
    let mut rows: Vec<u32> = (0..table.rows() as u32).collect();
    for (column, treatment) in table.columns.iter().zip(&plan.columns) {
        if treatment.role != ColumnRole::Ignored && treatment.gaps == GapRule::DropRow {
            rows.retain(|&row| !treatment.is_gap(column.cells[row as usize]));
            spend(CELL_WORK * rows.len()).await;
        }
    }
    rows
}

fn classes(table: &Table, target: &FittedColumn, rows: &[u32]) -> Vec<usize> {
    let cells = &table.columns[target.column].cells;
    rows.iter().map(|&row| target.category(cells[row as usize]).unwrap_or(0)).collect()
}
