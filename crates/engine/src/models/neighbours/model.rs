use super::metric::{BLOCK, Lanes};
use super::ranking::{Noise, Shortlist};
use super::spread::{deviations, swamping, units_of};
use super::vote::Targets;
use super::{Neighbour, NeighbourSettings, NeighboursError, SwampingColumn};
use crate::data::{Dataset, Part, Task};
use std::rc::Rc;

/// Squares of values up to this can be added without overflow.
const LARGEST_VALUE: f64 = 1e150;

/// The training rows of a data set, laid out for searching.
#[derive(Clone)]
pub struct NearestNeighbours {
    pub(super) settings: NeighbourSettings,
    /// In row order. There are at least `k`.
    pub(super) rows: Vec<u32>,
    pub(super) answers: Targets,
    /// For each block of rows, its columns, already divided by `units`.
    blocks: Rc<Vec<Lanes>>,
    units: Vec<f64>,
    swamping: Option<SwampingColumn>,
}

impl NearestNeighbours {
    pub fn fit(dataset: &Dataset, settings: NeighbourSettings) -> Result<Self, NeighboursError> {
        Self::fit_as(dataset.task, dataset, settings)
    }

    pub(super) fn fit_as(
        task: Task,
        dataset: &Dataset,
        settings: NeighbourSettings,
    ) -> Result<Self, NeighboursError> {
        settings.check()?;
        let (inputs, rows) = (&dataset.raw_inputs, dataset.parts.rows(Part::Train));
        if rows.is_empty() || inputs.rows() == 0 {
            return Err(NeighboursError::NoNeighbours);
        }
        if settings.k > rows.len() {
            return Err(NeighboursError::KAboveCount { k: settings.k, count: rows.len() });
        }
        let deviations = deviations(inputs, rows);
        let units = units_of(&deviations, settings.scaled);

        let mut blocks = vec![Lanes::default(); rows.len().div_ceil(BLOCK) * units.len()];
        let cells: &mut [f64] = bytemuck::cast_slice_mut(&mut blocks);
        for (place, &row) in rows.iter().enumerate() {
            for (column, value) in inputs.row(row as usize).iter().enumerate() {
                cells[cell(place, column, units.len())] = bounded(value / units[column]);
            }
        }
        Ok(Self {
            settings,
            rows: rows.to_vec(),
            answers: Targets::new(task, dataset),
            blocks: Rc::new(blocks),
            units,
            swamping: swamping(&deviations).filter(|_| !settings.scaled),
        })
    }

    /// The same distances under another vote, if `settings` change nothing else and are valid.
    pub fn voting(&self, settings: NeighbourSettings) -> Option<Self> {
        let NeighbourSettings { k, weighted, .. } = settings;
        let is_alike = settings == NeighbourSettings { k, weighted, ..self.settings };
        (is_alike && settings.check().is_ok() && k <= self.count())
            .then(|| Self { settings, ..self.clone() })
    }

    pub fn settings(&self) -> NeighbourSettings {
        self.settings
    }

    /// The number of training rows.
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    /// What each column is divided by: 1 unless scaling is on.
    pub fn units(&self) -> &[f64] {
        &self.units
    }

    /// `None` once scaling is on.
    pub fn swamping(&self) -> Option<SwampingColumn> {
        self.swamping
    }

    /// The `count` training rows nearest to `query`, nearest first.
    pub fn nearest(&self, query: &[f64], count: usize) -> Result<Vec<Neighbour>, NeighboursError> {
        self.check(query)?;
        Ok(std::mem::take(self.search(query, count, &mut Shortlist::default())))
    }

    pub(super) fn check(&self, query: &[f64]) -> Result<(), NeighboursError> {
        let (expected, found) = (self.units.len(), query.len());
        if found != expected {
            return Err(NeighboursError::QueryLength { expected, found });
        }
        match query.iter().position(|value| value.is_nan() || value.abs() > LARGEST_VALUE) {
            Some(index) => Err(NeighboursError::QueryValue { index }),
            None => Ok(()),
        }
    }

    pub(super) fn scale_value(&self, column: usize, value: f64) -> f64 {
        bounded(value / self.units[column])
    }

    pub(super) fn scale(&self, values: &[f64]) -> Vec<f64> {
        values.iter().enumerate().map(|(column, &value)| self.scale_value(column, value)).collect()
    }

    /// A scaled value of the training row at `place` in `rows`.
    pub(super) fn value(&self, place: usize, column: usize) -> f64 {
        bytemuck::cast_slice(&self.blocks[..])[cell(place, column, self.units.len())]
    }

    pub(super) fn search<'a>(
        &self,
        query: &[f64],
        count: usize,
        shortlist: &'a mut Shortlist,
    ) -> &'a mut Vec<Neighbour> {
        let (metric, query) = (self.settings.metric, self.scale(query));
        shortlist.restart(count);
        for (block, rows) in self.blocks.chunks_exact(query.len()).zip(self.rows.chunks(BLOCK)) {
            for (&row, total) in rows.iter().zip(metric.totals(block, &query)) {
                shortlist.offer(row, total);
            }
        }
        shortlist.finish(metric, Noise::around(query.iter().map(|value| value.abs()).sum()))
    }
}

fn cell(place: usize, column: usize, columns: usize) -> usize {
    (place / BLOCK * columns + column) * BLOCK + place % BLOCK
}

/// Every total is then finite, so a search always finds as many rows as it was asked for.
fn bounded(value: f64) -> f64 {
    value.abs().min(LARGEST_VALUE).copysign(value)
}
