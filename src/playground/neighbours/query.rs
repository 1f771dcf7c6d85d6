//! The query's neighbours, as the page lists them.

use super::{Neighbourhood, Playground};
use crate::data::{Name, Part, Task};
use crate::models::neighbours::{
    DistanceWorking, Neighbour, NeighboursError, SwampingColumn, Verdict,
};
use crate::table::CsvWriter;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

/// The inputs of wider examples are left out of the table of distances.
const MOST_LISTED_COLUMNS: usize = 16;

type Result<T> = std::result::Result<T, NeighboursError>;

pub(super) struct Ranking {
    query: Vec<f64>,
    rows: Vec<Neighbour>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NeighbourRow {
    pub row: u32,
    /// What the board calls the row, counting from 1.
    pub number: u32,
    pub name: Option<Name>,
    /// Empty for wide examples.
    pub inputs: Vec<f64>,
    /// The class alone; else the value of each output.
    pub answer: Vec<f64>,
    pub distance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QueryReport {
    /// The columns and the query's value in each. Empty for wide examples.
    pub names: Vec<Name>,
    pub query: Vec<f64>,
    /// The held-out example that the query is, if any.
    pub held_out: Option<NeighbourRow>,
    /// Nearest first: the `k` voters, then some more.
    pub rows: Vec<NeighbourRow>,
    pub count: usize,
    pub verdict: Verdict,
    pub swamping: Option<(Name, SwampingColumn)>,
    /// In each column, how far from the query the farthest voter's distance reaches.
    pub reach: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RankedWorking {
    /// From 1.
    pub rank: usize,
    pub example: NeighbourRow,
    /// One for each term.
    pub names: Vec<Name>,
    pub working: DistanceWorking,
}

/// The words of a copied table, in the reader's language.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DistanceHeadings {
    /// Rank, example, the listed inputs, the class or each output, and distance.
    pub columns: Vec<String>,
    pub classes: Vec<String>,
    pub decimal_comma: bool,
}

fn listed<T: Clone>(columns: &[T]) -> Vec<T> {
    if columns.len() <= MOST_LISTED_COLUMNS { columns.to_vec() } else { Vec::new() }
}

impl Neighbourhood {
    pub(super) fn rank(&self, query: Vec<f64>) -> Result<Rc<Ranking>> {
        let mut last = self.last_query.borrow_mut();
        if let Some(last) = last.as_ref().filter(|last| last.query == query) {
            return Ok(last.clone());
        }
        let (rows, verdict) = self.model.explain(&query)?;
        Ok(last.insert(Rc::new(Ranking { query, rows, verdict })).clone())
    }
}

impl Playground {
    /// The user's query or, until there is one, a spot or an example worth looking at.
    pub fn neighbour_query(&self) -> Vec<f64> {
        if let Some(query) = self.query() {
            return query.to_vec();
        }
        if let Some(query) = self.board().source().first_query() {
            return query;
        }
        let first = self.held_out_rows().next().or((!self.data.is_empty()).then_some(0));
        first.map_or_else(Vec::new, |row| self.data.raw_inputs.row(row as usize).to_vec())
    }

    fn held_out_rows(&self) -> impl Iterator<Item = u32> {
        [Part::Test, Part::Validation]
            .into_iter()
            .flat_map(|part| self.data.parts.rows(part))
            .copied()
    }

    fn held_out_row(&self, query: &[f64]) -> Option<u32> {
        self.held_out_rows().find(|&row| self.data.raw_inputs.row(row as usize) == query)
    }

    /// The held-out example after the one that the query is, going round.
    pub fn next_held_out(&self) -> Option<u32> {
        let current = self.held_out_row(&self.neighbour_query());
        let mut later = self.held_out_rows().skip_while(|&row| Some(row) != current).skip(1);
        // A copy of an earlier example would lead back to it.
        let is_new =
            |&row: &u32| self.held_out_row(self.data.raw_inputs.row(row as usize)) == Some(row);
        later.find(is_new).or(self.held_out_rows().next())
    }

    fn ranking(&self) -> Result<(Rc<Neighbourhood>, Rc<Ranking>)> {
        let neighbours = self.neighbours()?;
        let ranking = neighbours.rank(self.neighbour_query())?;
        Ok((neighbours, ranking))
    }

    fn neighbour_row(&self, &Neighbour { index, distance }: &Neighbour) -> NeighbourRow {
        let (data, row) = (&self.data, index as usize);
        let board = self.board().source().with_cells();
        let in_source = board.map_or(row, |board| board.row_of(index));
        let name = board.and_then(|board| board.name_of(in_source));
        let answer = match data.task {
            Task::Classes => vec![data.class(row) as f64],
            Task::Bits | Task::Values => data.raw_targets.row(row).to_vec(),
        };
        let inputs = listed(data.raw_inputs.row(row));
        NeighbourRow { row: index, number: in_source as u32 + 1, name, inputs, answer, distance }
    }

    /// Lists `beyond` rows after the `k` voters.
    pub fn query_report(&self, beyond: usize) -> Result<QueryReport> {
        let (neighbours, ranking) = self.ranking()?;
        let (model, names) = (&neighbours.model, &self.data.raw_inputs.names);
        let k = model.settings().k;
        let rows = ranking.rows.iter().take(k.saturating_add(beyond));
        let held_out =
            self.held_out_row(&ranking.query).map(|index| Neighbour { index, distance: 0.0 });
        let reach = |unit: &f64| unit * ranking.rows[k - 1].distance;
        Ok(QueryReport {
            names: listed(names),
            query: listed(&ranking.query),
            held_out: held_out.map(|example| self.neighbour_row(&example)),
            rows: rows.map(|neighbour| self.neighbour_row(neighbour)).collect(),
            count: model.count(),
            verdict: ranking.verdict.clone(),
            swamping: model.swamping().map(|swamping| (names[swamping.column].clone(), swamping)),
            reach: listed(model.units()).iter().map(reach).collect(),
        })
    }

    /// From 1. A held-out row has none.
    pub fn rank_of(&self, row: u32) -> Result<Option<usize>> {
        Ok(self.ranking()?.1.rows.iter().position(|each| each.index == row).map(|place| place + 1))
    }

    /// The distance to the row of this rank, counting from 1, or to the farthest.
    pub fn distance_working(&self, rank: usize) -> Result<RankedWorking> {
        let (neighbours, ranking) = self.ranking()?;
        let (rank, inputs) = (rank.clamp(1, ranking.rows.len()), &self.data.raw_inputs);
        let example = self.neighbour_row(&ranking.rows[rank - 1]);
        let working = neighbours.model.working(&ranking.query, inputs.row(example.row as usize));
        let names = working.terms.iter().map(|term| inputs.names[term.column].clone()).collect();
        Ok(RankedWorking { rank, example, names, working })
    }

    /// End to end: the query, then for each of the `count` nearest rows its inputs and their
    /// differences from the query.
    pub fn nearest_inputs(&self, count: usize) -> Result<Vec<f64>> {
        let (_, ranking) = self.ranking()?;
        let mut values = ranking.query.clone();
        for neighbour in ranking.rows.iter().take(count) {
            let inputs = self.data.raw_inputs.row(neighbour.index as usize);
            values.extend(inputs);
            values.extend(ranking.query.iter().zip(inputs).map(|(query, input)| query - input));
        }
        Ok(values)
    }

    /// Every training row, nearest first, as text that pastes into a spreadsheet.
    pub fn distance_table(&self, headings: &DistanceHeadings) -> Result<String> {
        let mut table = CsvWriter::for_clipboard(headings.decimal_comma);
        headings.columns.iter().for_each(|heading| table.text(heading));
        table.end_row();
        for (place, neighbour) in self.ranking()?.1.rows.iter().enumerate() {
            let NeighbourRow { number, inputs, answer, distance, .. } =
                self.neighbour_row(neighbour);
            table.number(place + 1);
            table.number(number);
            inputs.iter().for_each(|input| table.number(input));
            for value in answer {
                match headings.classes.get(value as usize) {
                    Some(class) if self.data.task == Task::Classes => table.text(class),
                    _ => table.number(value),
                }
            }
            table.number(distance);
            table.end_row();
        }
        Ok(table.finish())
    }
}
