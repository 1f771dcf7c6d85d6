//! Where the models are registered, and what is asked of any of them.

use super::chores::Wait;
use super::network::OpenNetwork;
use super::{Playground, PlaygroundError, Result};
use crate::data::text::Windows;
use crate::data::{Part, Task};
use crate::document::ModelChoice;
use crate::map::{Clock, Cut, MapRequest, Picture};
use crate::metrics::{Answers, PartResult, Score, answer_of, usual_outputs};
use crate::models::{Model, Predictor};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ModelResults {
    /// For training, validation and test: the examples answered so far, if any.
    #[tsify(type = "(PartResult | undefined)[]")]
    pub parts: [Option<PartResult>; 3],
    /// The share of all examples that have been answered.
    pub progress: f64,
}

/// Always giving the commonest training answer, or the mean. Triples are for the three parts.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Baseline {
    /// The class alone; else the value of each output.
    pub answer: Vec<f64>,
    #[tsify(type = "(PartResult | undefined)[]")]
    pub results: [Option<PartResult>; 3],
    /// For a regression, by the network's own measure.
    #[tsify(type = "(number | undefined)[]")]
    pub errors: [Option<f64>; 3],
}

impl Baseline {
    fn of_text(Windows { answers, .. }: &Windows) -> Option<Self> {
        let learnt = answers[Part::Train as usize].iter().enumerate();
        let (commonest, _) = learnt.rev().max_by_key(|&(_, count)| count)?;
        let result = |answers: &Vec<usize>| {
            let (count, correct) = (answers.iter().sum(), Some(answers[commonest]));
            (count > 0).then_some(PartResult { count, correct, mean_error: None })
        };
        let results = answers.each_ref().map(result);
        Some(Self { answer: vec![commonest as f64], results, errors: [None; 3] })
    }
}

impl Playground {
    /// Fails if the model cannot be fitted to these examples.
    pub fn predictor(&self, model: Model) -> Result<Rc<dyn Predictor + '_>> {
        Ok(match model {
            Model::Network => Rc::new(OpenNetwork(self)),
            Model::Neighbours => self.neighbours()?,
            Model::Counts => self.counted().ok_or(PlaygroundError::OnlyForText)?,
        })
    }

    pub async fn map(
        &self,
        model: Model,
        cut: &Cut<'_>,
        request: MapRequest,
        now: Clock<'_>,
    ) -> Option<Picture> {
        self.predictor(model).ok()?.map(cut, request, &|| self.working_time(now)).await
    }

    /// Never empty: a board that does not offer the chosen model shows its first.
    pub fn shown_models(&self) -> &'static [Model] {
        let offered = self.board().source().models();
        let chosen = match self.choices().model {
            ModelChoice::Network => Model::Network,
            ModelChoice::Neighbours => Model::Neighbours,
            ModelChoice::Counts => Model::Counts,
            ModelChoice::Both => return offered,
        };
        let at = offered.iter().position(|&model| model == chosen).unwrap_or(0);
        &offered[at..=at]
    }

    /// Each with its predictor, unless it cannot be fitted.
    pub fn shown_predictors(&self) -> Vec<(Model, Option<Rc<dyn Predictor + '_>>)> {
        self.shown_models().iter().map(|&model| (model, self.predictor(model).ok())).collect()
    }

    /// The one that answers where there is room for only one, and that goals are about.
    pub fn lead_model(&self) -> Model {
        self.shown_models()[0]
    }

    pub fn answers(&self, model: Model, part: Part) -> Result<Answers<'_>> {
        self.check_not_text()?;
        Ok(self.predictor(model)?.answers(&self.data, self.data.parts.rows(part)))
    }

    /// On the examples answered so far, if any.
    pub fn result(&self, model: Model, part: Part) -> Option<PartResult> {
        let counted =
            |Score { count, correct, .. }| PartResult { count, correct, mean_error: None };
        match self.predictor(model).ok()?.score(part) {
            Some(score) if self.data.task != Task::Values => Some(counted(score)),
            _ => self.answers(model, part).ok()?.result(),
        }
    }

    pub fn results(&self, model: Model) -> Result<ModelResults> {
        let progress = self.predictor(model)?.progress();
        Ok(ModelResults { parts: Part::ALL.map(|part| self.result(model, part)), progress })
    }

    /// The share of the examples that every model on display has answered.
    pub fn answered_share(&self) -> f64 {
        let predictors = self.shown_models().iter().flat_map(|&model| self.predictor(model));
        predictors.map(|predictor| predictor.progress()).fold(1.0, f64::min)
    }

    /// Has a slow model answer some more examples, and returns whether any are left.
    pub fn survey(&mut self, model: Model) -> bool {
        if model == Model::Network && self.scoring_after(Wait::OneSlice).is_none() {
            return true;
        }
        let is_behind = |predictor: &Rc<dyn Predictor + '_>| predictor.progress() < 1.0;
        let advanced = self.predictor(model).ok().filter(is_behind).map(|predictor| {
            predictor.advance();
            is_behind(&predictor)
        });
        if model == Model::Neighbours && advanced == Some(true) {
            self.survey_between_frames();
        }
        if advanced.is_some() {
            self.shown_anew();
        }
        advanced == Some(true)
    }

    /// What a model makes of the query: the class alone, else the value of each output.
    pub fn query_answer(&self, model: Model) -> Option<Vec<f64>> {
        let query = Some(self.neighbour_query()).filter(|query| !query.is_empty())?;
        self.predictor(model).ok()?.answer(&self.data, &query)
    }

    /// `None` without training examples.
    pub fn baseline(&self) -> Option<Baseline> {
        if let Some(text) = &self.data.text {
            return Baseline::of_text(text);
        }
        let outputs = usual_outputs(&self.data)?;
        let answers = Part::ALL.map(|part| Answers::constant(&self.data, part, &outputs));
        Some(Baseline {
            answer: answer_of(&self.data, &outputs, 0.5),
            results: answers.each_ref().map(Answers::result),
            errors: answers.each_ref().map(|answers| self.error_as_network(answers)),
        })
    }
}
