//! What the open board hands to the exports.

use super::{Error, Playground, Result};
use crate::export::{
    Answered, NeighboursSheet, QuerySpace, Script, SheetError, SheetSeries, Trained, Wording,
};
use crate::math::Matrix;
use crate::models::Model;

impl Playground {
    pub fn trained(&self, wording: Wording) -> Trained<'_> {
        let (source, dataset) = (self.board().source(), self.data.as_ref());
        Trained {
            trainer: self.trainer(),
            dataset,
            recipe: source.recipe(dataset),
            source_values: (0..dataset.raw_inputs.rows())
                .flat_map(|at| source.source_values(dataset, at))
                .collect(),
            threshold: self.network_threshold(),
            wording,
        }
    }

    /// The lead model, written out in Python and laid out by `lay_out`.
    pub fn numpy(&self, wording: Wording, lay_out: fn(Script) -> String) -> Result<String> {
        let mut trained = self.trained(wording);
        if let Some(text) = &self.data.text {
            let counted = (self.lead_model() == Model::Counts).then(|| self.counted()).flatten();
            return Ok(lay_out(trained.text_numpy(text, counted.as_ref().map(|it| &it.counts))));
        }
        Ok(lay_out(match self.lead_model() {
            Model::Neighbours => trained.neighbours_numpy(&self.neighbours()?.model),
            Model::Network | Model::Counts => trained.numpy(),
        }))
    }

    /// With the answers of the models on display.
    pub fn examples_csv(&mut self, wording: Wording) -> Result<String> {
        self.check_not_text()?;
        let (shown, mut models) = (self.shown_models(), Vec::new());
        let rows: Vec<u32> = (0..self.data.len() as u32).collect();
        for &model in shown {
            while self.survey(model) {}
            let answers = self.predictor(model)?.answers(&self.data, &rows);
            let mut outputs = Matrix::zeros(rows.len(), answers.outputs.columns());
            answers.each().for_each(|(row, found)| outputs.row_mut(row).copy_from_slice(found));
            let model = (shown != [Model::Network]).then(|| model.key());
            models.push(Answered { model, outputs, threshold: answers.threshold });
        }
        Ok(self.trained(wording).examples_csv(&models))
    }

    pub fn neighbours_sheets(&self, series: SheetSeries) -> Result<Vec<NeighboursSheet>> {
        self.check_not_text()?;
        let source = self.board().source();
        let space = match source.is_continuous() {
            true => QuerySpace::Continuous,
            false => QuerySpace::Columns(&source.recipe(&self.data)),
        };
        let settings = self.choices().neighbours;
        Ok(NeighboursSheet::series(&self.data, settings, self.query(), space, series)?)
    }
}

impl From<SheetError> for Error {
    fn from(error: SheetError) -> Self {
        match error {
            SheetError::Export(error) => error.into(),
            SheetError::Network(error) => error.into(),
            SheetError::Neighbours(error) => error.into(),
        }
    }
}
