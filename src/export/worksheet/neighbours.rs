//! The distances to a few examples, their ranks and the vote, by hand.

use super::space::{ColumnValues, QuerySpace};
use super::{
    Draw, ExportError, FEW_EXAMPLES, Fitness, SheetError, SheetSeries, rounding, with_decimals,
};
use crate::data::{Dataset, Name, Part, Parts, RawRows, Task};
use crate::math::{Purpose, Random};
use crate::models::neighbours::{NearestNeighbours, NeighbourSettings, Verdict};
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NeighboursSheet {
    pub task: Task,
    pub input_names: Vec<Name>,
    /// The classes; for other tasks, the outputs.
    pub answer_names: Vec<Name>,
    /// With `scaled`, the values on the sheet are scaled already.
    pub settings: NeighbourSettings,
    pub query: Vec<f64>,
    pub examples: Vec<SheetExample>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SheetExample {
    pub values: Vec<f64>,
    /// Its class alone; for other tasks, the value of each output.
    pub target: Vec<f64>,
    pub distance: f64,
    /// 1 for the nearest.
    pub rank: usize,
}

const MOST_COLUMNS: usize = 6;
const MOST_K: usize = 9;

struct Problem<'a> {
    dataset: &'a Dataset,
    settings: NeighbourSettings,
    units: &'a [f64],
    /// For each column, enough to tell its values apart.
    decimals: Vec<i32>,
    kinds: Vec<ColumnValues>,
}

impl NeighboursSheet {
    /// `query` is the one on screen, if there is one.
    pub fn series(
        dataset: &Dataset,
        settings: NeighbourSettings,
        query: Option<&[f64]>,
        space: QuerySpace,
        series: SheetSeries,
    ) -> Result<Vec<Self>, SheetError> {
        let columns = dataset.raw_inputs.columns();
        let outputs = if dataset.task == Task::Classes { 1 } else { dataset.raw_targets.columns() };
        if columns.max(outputs) > MOST_COLUMNS || settings.k > MOST_K {
            return Err(
                ExportError::SheetNeighboursSize { columns: MOST_COLUMNS, k: MOST_K }.into()
            );
        }
        let model = NearestNeighbours::fit(dataset, settings)?;
        let (rows, units) = (dataset.parts.rows(Part::Train), model.units());
        let decimals = (0..columns).map(|column| {
            decimals(
                rows.iter()
                    .map(|&row| dataset.raw_inputs.row(row as usize)[column] / units[column]),
            )
        });
        let kinds = (0..columns).map(|column| space.kind(&dataset.raw_inputs, column)).collect();
        let problem = Problem { dataset, settings, units, decimals: decimals.collect(), kinds };
        let on_screen = query.filter(|query| model.nearest(query, 1).is_ok());

        series.sheets(|draw| {
            let query = on_screen.filter(|_| draw.is_none());
            let mut first = Random::new(series.seed, Purpose::Worksheet, 0);
            let draw = draw.unwrap_or(Draw { random: &mut first, extra_decimals: 0 });
            let sample = sample(dataset, draw.random);
            let query = match query {
                Some(query) => problem.rounded(query),
                None => problem.draw_query(&sample, draw),
            };
            let sheet = problem.solve(&sample, query)?;
            let is_clear = sheet.verdict.tied.is_empty()
                && sheet.verdict.distance_tie.is_none()
                && sheet.examples.iter().all(|example| example.distance > 0.0);
            Ok((sheet, if is_clear { Fitness::Good } else { Fitness::Dull }))
        })
    }
}

/// Two figures of the values' range, and never less than whole numbers.
fn decimals(values: impl Iterator<Item = f64> + Clone) -> i32 {
    let range = values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min);
    if range > 0.0 { (1.0 - libm::log10(range).floor()).clamp(0.0, 12.0) as i32 } else { 1 }
}

/// All the training rows if they are few, else some of them, with the classes about even.
fn sample(dataset: &Dataset, random: &mut Random) -> Vec<usize> {
    const CANDIDATES: usize = 8;
    let rows = dataset.parts.rows(Part::Train);
    if rows.len() <= FEW_EXAMPLES {
        return rows.iter().map(|&row| row as usize).collect();
    }
    let class = |row: usize| (dataset.task == Task::Classes).then(|| dataset.class(row));
    let mut chosen = Vec::new();
    while chosen.len() < FEW_EXAMPLES {
        let candidates = (0..CANDIDATES).map(|_| rows[random.below(rows.len())] as usize);
        let alike =
            |&row: &usize| chosen.iter().filter(|&&other| class(other) == class(row)).count();
        let rarest = candidates.filter(|row| !chosen.contains(row)).min_by_key(alike);
        chosen.extend(rarest);
    }
    chosen
}

impl Problem<'_> {
    fn rounded(&self, values: &[f64]) -> Vec<f64> {
        let columns = values.iter().zip(self.units).zip(&self.decimals);
        columns
            .map(|((value, unit), &decimals)| rounding(self.dataset)(value / unit, decimals))
            .collect()
    }

    /// Somewhere between two examples in each column.
    fn draw_query(&self, sample: &[usize], Draw { random, extra_decimals }: Draw) -> Vec<f64> {
        let ends = [(); 2].map(|()| sample[random.below(sample.len())]);
        let ends = ends.map(|row| self.rounded(self.dataset.raw_inputs.row(row)));
        let mut chosen_ends = BTreeMap::new();
        let value = |at: usize| {
            let decimals = match self.kinds[at] {
                ColumnValues::Choice { source } => {
                    return ends[*chosen_ends.entry(source).or_insert_with(|| random.below(2))][at];
                }
                ColumnValues::Whole if self.units[at] == 1.0 => 0,
                ColumnValues::Whole | ColumnValues::Measure => self.decimals[at] + extra_decimals,
            };
            with_decimals(random.between(ends[0][at], ends[1][at]), decimals)
        };
        (0..self.kinds.len()).map(value).collect()
    }

    fn solve(&self, sample: &[usize], query: Vec<f64>) -> Result<NeighboursSheet, SheetError> {
        let Dataset { task, raw_inputs, raw_targets, class_names, .. } = self.dataset;
        let target_decimals = decimals(raw_targets.values.iter().copied());
        let example = |&row: &usize| SheetExample {
            values: self.rounded(raw_inputs.row(row)),
            target: match task {
                Task::Classes => vec![self.dataset.class(row) as f64],
                _ => raw_targets
                    .row(row)
                    .iter()
                    .map(|&it| rounding(self.dataset)(it, target_decimals))
                    .collect(),
            },
            distance: 0.0,
            rank: 0,
        };
        let mut examples: Vec<_> = sample.iter().map(example).collect();

        let values = examples.iter().flat_map(|example| example.values.clone()).collect();
        let inputs = RawRows { names: raw_inputs.names.clone(), values };
        let targets: Vec<f64> =
            examples.iter().flat_map(|example| example.target.clone()).collect();
        let parts = Parts::from(vec![Part::Train; sample.len()]);
        let answer_names = if *task == Task::Classes { class_names } else { &raw_targets.names };
        let printed = if *task == Task::Classes {
            let classes: Vec<usize> = targets.iter().map(|&class| class as usize).collect();
            Dataset::classified(inputs, &classes, answer_names.clone(), parts)
        } else {
            let targets = RawRows { names: answer_names.clone(), values: targets };
            Dataset::unscaled(*task, inputs, targets, parts)
        };
        let model =
            NearestNeighbours::fit(&printed, NeighbourSettings { scaled: false, ..self.settings })?;
        let (ranked, verdict) = model.explain(&query)?;
        for (rank, neighbour) in (1..).zip(ranked) {
            let example = &mut examples[neighbour.index as usize];
            (example.distance, example.rank) = (neighbour.distance, rank);
        }
        Ok(NeighboursSheet {
            task: *task,
            input_names: printed.input_names,
            answer_names: answer_names.clone(),
            settings: self.settings,
            query,
            examples,
            verdict,
        })
    }
}
