//! Two columns against each other. Places on the plot go from 0 to 1 on both axes.

use super::ReadyTable;
use crate::data::{Dataset, Name, Task};
use crate::math::{Purpose, Random};
use crate::table::prepare::{FittedColumn, statistics};
use serde::Serialize;
use tsify::Tsify;

/// More marks than this would only hide the regions.
const MOST_MARKS: usize = 2000;
const MARGIN: f64 = 0.06;
const MOST_NAMED_TICKS: usize = 16;

/// How a model's answers can be shown over two columns.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PlotOverlay {
    Regions,
    /// An input across, and the number to predict upwards.
    Curve,
    None,
}

#[derive(Clone, Serialize, Tsify)]
pub struct PlotAxis {
    pub column: usize,
    /// The values at its two ends. Labels stand at 0, 1, 2 and so on.
    pub low: f64,
    pub high: f64,
    /// Empty for numbers, or if there are too many to show.
    pub labels: Vec<Name>,
    pub text: bool,
    /// For an ordered column, the label at each of those positions.
    #[serde(skip)]
    order: Vec<usize>,
}

impl PlotAxis {
    fn new(ready: &ReadyTable, at: usize) -> Option<Self> {
        let (column, treatment) = (ready.table.columns.get(at)?, &ready.plan.columns[at]);
        let (order, text) = (treatment.order.clone(), column.labels.is_some());
        let Some(labels) = &column.labels else {
            let values = column.present().filter(|&cell| !treatment.is_gap(cell));
            let (low, high) =
                *ready.ends[at].get_or_init(|| with_margin(&values.collect::<Vec<_>>()));
            return Some(Self { column: at, low, high, labels: Vec::new(), text, order });
        };
        let high = labels.len().max(1) as f64 - 0.5;
        let shown = if labels.len() <= MOST_NAMED_TICKS { labels.len() } else { 0 };
        let labels = (0..shown).map(|rank| labels[*order.get(rank).unwrap_or(&rank)].clone());
        Some(Self { column: at, low: -0.5, high, labels: labels.collect(), text, order })
    }

    fn place(&self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }

    fn place_of_cell(&self, cell: f64) -> f64 {
        self.place(
            self.order
                .iter()
                .position(|&label| label as f64 == cell)
                .map_or(cell, |rank| rank as f64),
        )
    }

    pub fn cell_at(&self, place: f64) -> f64 {
        let value = self.low + place * (self.high - self.low);
        if !self.text {
            return value;
        }
        let rank = value.clamp(0.0, self.high - 0.5).round();
        self.order.get(rank as usize).map_or(rank, |&label| label as f64)
    }
}

/// At most `MOST_MARKS` of `count` positions, spread evenly.
pub fn thinned(count: usize) -> impl Iterator<Item = usize> {
    let kept = count.min(MOST_MARKS);
    (0..kept).map(move |at| (at as u64 * count as u64 / kept as u64) as usize)
}

/// The range of `values`, with a margin so that no mark touches an edge.
pub fn with_margin(values: &[f64]) -> (f64, f64) {
    let (low, high) = statistics::range(values.iter().copied().filter(|value| !value.is_nan()))
        .unwrap_or_default();
    let margin = if low < high { MARGIN * (high - low) } else { low.abs().max(1.0) / 2.0 };
    (low - margin, high + margin)
}

pub struct Plot<'a> {
    pub(super) ready: &'a ReadyTable,
    pub(super) data: &'a Dataset,
    pub axes: [PlotAxis; 2],
    /// The one that is upwards, or else the first.
    target: PlotAxis,
    output: usize,
    /// For an axis that is an input: how it was fitted, and where its values start in a row.
    pub(super) inputs: [Option<(&'a FittedColumn, usize)>; 2],
    /// The row of cells that the other inputs are held at.
    pub(super) held: Vec<f64>,
}

impl<'a> Plot<'a> {
    /// None if a column does not exist.
    pub fn new(
        ready: &'a ReadyTable,
        data: &'a Dataset,
        [across, up]: [usize; 2],
        held: Vec<f64>,
    ) -> Option<Self> {
        let (targets, input) = (&ready.prepared.targets, |column| ready.prepared.input(column));
        let output = targets.iter().position(|target| target.column == up).unwrap_or(0);
        Some(Self {
            ready,
            data,
            axes: [PlotAxis::new(ready, across)?, PlotAxis::new(ready, up)?],
            target: PlotAxis::new(ready, targets[output].column)?,
            output,
            inputs: [input(across), input(up).filter(|_| up != across)],
            held,
        })
    }

    pub fn overlay(&self) -> PlotOverlay {
        let target_is_up =
            self.data.task == Task::Values && self.target.column == self.axes[1].column;
        match self.inputs {
            [Some(_), _] if target_is_up => PlotOverlay::Curve,
            [None, None] => PlotOverlay::None,
            _ => PlotOverlay::Regions,
        }
    }

    /// The lowest and highest targets, which get the two ends of a regression's colours.
    pub fn colour_range(&self) -> [f64; 2] {
        let margin = (self.target.high - self.target.low) * MARGIN / (1.0 + 2.0 * MARGIN);
        [self.target.low + margin, self.target.high - margin]
    }

    /// Where an example is drawn. Texts are scattered a little, or they would hide each other.
    pub fn spot(&self, example: usize) -> [f64; 2] {
        let row = self.ready.prepared.rows[example];
        let mut random = Random::new(row, Purpose::Spray, 0);
        self.axes.each_ref().map(|axis| {
            let scatter = random.between(-0.3, 0.3) / (axis.high - axis.low);
            let cell = self.ready.table.columns[axis.column].cells[row as usize];
            if self.ready.plan.columns[axis.column].is_gap(cell) {
                return f64::NAN;
            }
            axis.place_of_cell(cell) + if axis.text { scatter } else { 0.0 }
        })
    }

    pub fn marks(&self) -> Vec<f32> {
        let [low, high] = self.colour_range();
        let mark = |example| {
            let value = match self.data.task {
                Task::Values => {
                    (self.data.raw_targets.row(example)[self.output] - low) / (high - low)
                }
                _ => self.data.class(example) as f64,
            };
            let ([x, y], part) = (self.spot(example), self.data.parts.of(example) as u8);
            [
                x as f32,
                y as f32,
                value as f32,
                part.into(),
                self.ready.prepared.rows[example] as f32,
            ]
        };
        thinned(self.data.len()).flat_map(mark).collect()
    }

    /// Where the held row is. NaN along an axis that is not an input, or where it has a gap.
    pub fn held_place(&self) -> [f64; 2] {
        [0, 1].map(|at| {
            let axis = &self.axes[at];
            self.inputs[at].map_or(f64::NAN, |_| axis.place_of_cell(self.held[axis.column]))
        })
    }

    /// The row at a place, rounded to about what a pointer can tell apart.
    pub fn cells_at(&self, places: [f64; 2]) -> Vec<f64> {
        let mut cells = self.held.clone();
        for (axis, place) in self.axes.iter().zip(places) {
            let decimals = 2.0 - libm::log10(axis.high - axis.low).round();
            let (cell, power) =
                (axis.cell_at(place.clamp(0.0, 1.0)), libm::pow(10.0, decimals.abs()));
            cells[axis.column] = match axis.text || decimals >= 0.0 {
                true => (cell * power).round() / power,
                false => (cell / power).round() * power,
            };
        }
        cells
    }

    /// How far up a model's outputs are drawn.
    pub fn height(&self, outputs: &[f32]) -> f32 {
        self.target.place(self.data.target_scales[self.output].undo(outputs[self.output].into()))
            as f32
    }
}
