//! Where to start looking at a table.

use super::ReadyTable;
use super::plot::thinned;
use crate::data::{Dataset, Part, RawRows, Task};
use crate::math::{sort_by, sort_by_key};
use crate::table::prepare::{ColumnEncoding, ColumnRole, Treatment, statistics};

/// Two inputs that are more alike than this would plot as one line.
const TWINS: f64 = 0.95;

impl ReadyTable {
    /// The two inputs of numbers that tell most about the target, else any input against it.
    pub fn suggested_axes(&self, data: &Dataset) -> [usize; 2] {
        let inputs = &self.prepared.inputs;
        let target = self.prepared.targets[0].column;
        let rows = data.parts.rows(Part::Train);
        let sample = |raw: &RawRows, at: usize| -> Vec<f64> {
            thinned(rows.len()).map(|place| raw.row(rows[place] as usize)[at]).collect()
        };
        let outputs: Vec<_> =
            (0..data.raw_targets.columns()).map(|at| sample(&data.raw_targets, at)).collect();
        let (mut first, mut numbers) = (0, Vec::new());
        for input in inputs {
            if self.table.columns[input.column].labels.is_none() {
                let values = sample(&data.raw_inputs, first);
                let link: f64 = outputs.iter().map(|output| likeness(&values, output)).sum();
                numbers.push((link, input.column, values));
            }
            first += input.features.len();
        }
        sort_by(&mut numbers, |a, b| b.0.total_cmp(&a.0));
        if let Some((best, others)) = numbers.split_first_mut() {
            // The sort is stable, so this only sends the twins of the best input to the back.
            sort_by_key(others, |other| likeness(&best.2, &other.2) > TWINS);
        }
        let mut best =
            numbers.iter().map(|number| number.1).chain(inputs.iter().map(|input| input.column));
        let across = best.next().unwrap_or(target);
        match best.find(|&column| column != across).filter(|_| data.task == Task::Classes) {
            Some(up) => [across.min(up), across.max(up)],
            None => [across, target],
        }
    }

    /// A cell for each column: for an input, its median or commonest text over the training rows,
    /// or over an even sample of them in a large table.
    pub fn typical(&self) -> &[f64] {
        const MOST_ROWS: usize = 20_000;
        let stride = self.prepared.rows.len().div_ceil(MOST_ROWS).max(1);
        let typical = |(at, treatment): (usize, &Treatment)| {
            if treatment.role != ColumnRole::Input {
                return f64::NAN;
            }
            let column = &self.table.columns[at];
            let rows = self.prepared.rows.iter().zip(&self.prepared.parts).step_by(stride);
            let cells = rows
                .filter(|(_, part)| **part == Part::Train)
                .map(|(&row, _)| column.cells[row as usize]);
            let cells: Vec<f64> = cells.filter(|&cell| !treatment.is_gap(cell)).collect();
            let is_category =
                column.labels.is_some() || treatment.encoding == ColumnEncoding::OneHot;
            let middle = if is_category { statistics::most_frequent } else { statistics::median };
            middle(&cells).unwrap_or(f64::NAN)
        };
        self.typical.get_or_init(|| self.plan.columns.iter().enumerate().map(typical).collect())
    }
}

/// The square of the correlation: 0 for unrelated lists, and 1 for proportional ones.
fn likeness(one: &[f64], other: &[f64]) -> f64 {
    let [x, y] = [one, other].map(|values| {
        let mean = statistics::mean(values).unwrap_or(0.0);
        values.iter().map(|value| value - mean).collect::<Vec<_>>()
    });
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&x, &y) * dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).max(f64::MIN_POSITIVE)
}

#[cfg(test)]
mod tests {
    use crate::boards::ExampleSource;
    use crate::boards::table::{TableBoard, TableSource};
    use crate::table::{Column, Table};

    #[test]
    fn the_second_axis_is_not_a_twin_of_the_first() {
        let column = |name: &str, cell: fn(f64) -> f64| Column {
            name: name.into(),
            labels: None,
            cells: (0..40).map(|row| cell(row.into())).collect(),
        };
        let class = column("class", |row| (row / 20.0).floor());
        let columns = vec![
            column("radius", |row| (row / 2.0).floor()),
            column("perimeter", |row| 6.0 * (row / 2.0).floor()),
            column("weight", |row| row / 8.0 + row % 7.0),
            Column { labels: Some(vec!["a".into(), "b".into()]), ..class },
        ];
        let table = Table::new(columns).unwrap().into();
        let board = TableBoard::new(TableSource::File { name: String::new(), table });
        assert_eq!(board.ready().unwrap().suggested_axes(&board.dataset(0).unwrap())[1], 2);
    }
}
