//! The nearest neighbours of the open board. Nothing is worked out until it is asked for, and
//! everything is kept until the examples or the settings change.

mod query;
mod row;
mod scores;
#[cfg(test)]
mod tests;

pub use query::{DistanceHeadings, QueryReport, RankedWorking};
pub use scores::{NeighbourScores, PartResult};

use super::{Command, Playground};
use crate::boards::images::ImagesEdit;
use crate::boards::plane::{PlaneEdit, Sampling};
use crate::boards::table::TableEdit;
use crate::boards::{Board, BoardEdit, BoardError};
use crate::data::{Dataset, Shares};
use crate::models::neighbours::{Model, NeighboursError, Survey};
use crate::table::prepare::TableSplit;
use std::cell::{OnceCell, Ref, RefCell};
use std::rc::Rc;

/// Values compared in one slice of the survey: some 40 ms, and enough for all the 8 x 8 digits.
const SLICE: usize = 220_000_000;

pub struct Neighbourhood {
    pub model: Model,
    data: Rc<Dataset>,
    survey: RefCell<Option<Survey>>,
    last_query: RefCell<Option<Rc<query::Ranking>>>,
    /// A constant answer's result on the training examples.
    baseline: OnceCell<Option<PartResult>>,
}

impl Neighbourhood {
    /// The answers to the examples. On a large table, `Playground::survey_neighbours` adds more.
    pub fn survey(&self) -> Ref<'_, Survey> {
        if self.survey.borrow().is_none() {
            self.advance(SLICE);
        }
        Ref::map(self.survey.borrow(), |survey| survey.as_ref().expect("the survey has started"))
    }

    fn advance(&self, effort: usize) {
        let mut survey = self.survey.borrow_mut();
        let survey = survey.get_or_insert_with(|| Survey::new(&self.model, &self.data));
        survey.advance(&self.model, &self.data, effort);
    }
}

impl Playground {
    pub fn neighbours(&self) -> Result<Rc<Neighbourhood>, NeighboursError> {
        let settings = self.choices().neighbours;
        let mut kept = self.neighbourhood.borrow_mut();
        kept.take_if(|kept| {
            !Rc::ptr_eq(&kept.data, &self.data) || kept.model.settings() != settings
        });
        if let Some(kept) = &*kept {
            return Ok(kept.clone());
        }
        let fitted = Neighbourhood {
            model: Model::fit(&self.data, settings)?,
            data: self.data.clone(),
            survey: RefCell::default(),
            last_query: RefCell::default(),
            baseline: OnceCell::new(),
        };
        Ok(kept.insert(Rc::new(fitted)).clone())
    }

    /// Gives every example to training, as a worksheet on neighbours does.
    pub fn hold_nothing_out(&mut self) -> super::Result<()> {
        let shares = Shares::NONE;
        let edit = match self.board() {
            Board::Plane(board) => {
                BoardEdit::Plane(PlaneEdit::Sampling(Sampling { shares, ..board.sampling }))
            }
            Board::Images(_) => BoardEdit::Images(ImagesEdit::Shares(shares)),
            Board::Table(board) => {
                let split = board.ready().map_err(BoardError::from)?.plan.split;
                BoardEdit::Table(TableEdit::Split(TableSplit { shares, ..split }))
            }
            Board::Rows(_) | Board::Sketch(_) => return Ok(()),
        };
        self.apply(Command::Board(edit), None)
    }

    /// Answers some more examples, and returns whether any are left.
    pub fn survey_neighbours(&mut self) -> bool {
        let Ok(neighbours) = self.neighbours() else { return false };
        if !neighbours.survey().is_finished() {
            neighbours.advance(SLICE);
            // Views must look again, but what is known of the network still holds.
            self.revision = self.revision.wrapping_add(1);
        }
        !neighbours.survey().is_finished()
    }
}
