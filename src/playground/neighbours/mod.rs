//! The nearest neighbours of the open board. Nothing is worked out until it is asked for, and
//! everything is kept until the examples or the settings change. What was searched outlives a change
//! of the vote alone.

mod predictor;
mod query;
mod scores;
#[cfg(test)]
mod tests;

pub use query::{DistanceHeadings, QueryReport, RankedWorking};
pub use scores::NeighbourScores;

use super::Playground;
use super::chores::{Topic, Wait};
use crate::data::Dataset;
use crate::map::Pacer;
use crate::metrics::PartResult;
use crate::models::neighbours::{NearestNeighbours, NeighboursError, Survey};
use crate::slices::{SLICE, spend};
use std::cell::{OnceCell, Ref, RefCell};
use std::rc::Rc;

/// Values compared for the first answers of the survey: enough for all the 8 x 8 digits.
const FIRST_SLICE: usize = 220_000_000;
const LATER_SLICE: usize = FIRST_SLICE / 4;

pub struct Neighbourhood {
    pub model: NearestNeighbours,
    data: Rc<Dataset>,
    survey: RefCell<Option<Survey>>,
    last_query: RefCell<Option<Rc<query::Ranking>>>,
    /// A constant answer's result on the training examples.
    baseline: OnceCell<Option<PartResult>>,
    /// Its own, since neighbours cost nothing like a network's products.
    pacer: Pacer,
    kept_map: RefCell<Option<predictor::KeptMap>>,
}

impl Neighbourhood {
    /// The answers to the examples. On a large table, `Playground::survey` adds more.
    pub fn survey(&self) -> Ref<'_, Survey> {
        if self.survey.borrow().as_ref().is_none_or(|survey| survey.answered().is_empty()) {
            self.survey_slice();
        }
        Ref::map(self.survey.borrow(), |survey| survey.as_ref().expect("the survey has started"))
    }

    fn survey_slice(&self) {
        let mut survey = self.survey.borrow_mut();
        let survey = survey.get_or_insert_with(|| Survey::new(&self.model, &self.data));
        let effort = if survey.answered().is_empty() { FIRST_SLICE } else { LATER_SLICE };
        survey.advance(&self.model, &self.data, effort);
    }
}

impl Playground {
    /// A page asks for more once a frame. This searches in the time between.
    pub(super) fn survey_between_frames(&self) {
        if self.keeper.is_present {
            self.chore(Topic::Survey, Wait::NotAtAll, async |it| {
                let Ok(neighbours) = it.neighbours() else { return };
                while !neighbours.survey().is_finished() {
                    spend(SLICE).await;
                    neighbours.survey_slice();
                }
            });
        }
    }

    pub fn neighbours(&self) -> Result<Rc<Neighbourhood>, NeighboursError> {
        let settings = self.choices().neighbours;
        let mut kept = self.neighbourhood.borrow_mut();
        let outdated = kept.take_if(|kept| {
            !Rc::ptr_eq(&kept.data, &self.data) || kept.model.settings() != settings
        });
        if let Some(kept) = &*kept {
            return Ok(kept.clone());
        }
        let same = outdated.as_ref().filter(|old| Rc::ptr_eq(&old.data, &self.data));
        let (model, survey) = match same.and_then(|old| Some((old.model.voting(settings)?, old))) {
            Some((model, old)) => {
                let survey = old.survey.take().and_then(|old| old.again(&model, &self.data));
                (model, survey)
            }
            None => (NearestNeighbours::fit(&self.data, settings)?, None),
        };
        let baseline = same.map(|old| old.baseline.clone()).unwrap_or_default();
        // The pace still holds for about as many examples.
        let alike = outdated.filter(|old| old.model.count().ilog10() == model.count().ilog10());
        let fitted = Neighbourhood {
            model,
            data: self.data.clone(),
            survey: survey.into(),
            last_query: RefCell::default(),
            baseline,
            pacer: alike.map(|old| old.pacer.clone()).unwrap_or_default(),
            kept_map: RefCell::default(),
        };
        Ok(kept.insert(Rc::new(fitted)).clone())
    }
}
