//! What the open board hands to the exports.

use super::{Error, Playground, Result};
use crate::boards::{Board, Tab};
use crate::document::Model;
use crate::export::{
    Answered, NeighboursSheet, QuerySpace, SheetError, SheetSeries, Trained, Wording,
};

impl Playground {
    pub fn trained(&self, wording: Wording) -> Trained<'_> {
        let (source, dataset) = (self.board().source(), self.data.as_ref());
        Trained {
            trainer: self.trainer(),
            dataset,
            recipe: source.recipe(dataset),
            source_values: source.source_values(dataset),
            threshold: self.network_threshold(),
            wording,
        }
    }

    /// A sketch is always a network.
    fn model_on_display(&self) -> Model {
        if self.work().tab() == Tab::Sketch { Model::Network } else { self.choices().model }
    }

    /// The neighbours if they are shown alone, else the network.
    pub fn numpy_script(&self, wording: Wording) -> Result<String> {
        Ok(match self.model_on_display() {
            Model::Neighbours => self.trained(wording).neighbours_numpy(&self.neighbours()?.model),
            Model::Network | Model::Both => self.trained(wording).numpy(),
        })
    }

    /// With the answers of the models on display.
    pub fn examples_csv(&mut self, wording: Wording) -> Result<String> {
        let (shown, mut models) = (self.model_on_display(), Vec::new());
        if shown != Model::Neighbours {
            models.push(Answered {
                model: (shown == Model::Both).then_some("network"),
                outputs: self.network().predict(&self.data.inputs),
                threshold: self.network_threshold(),
            });
        }
        if shown != Model::Network {
            while self.survey_neighbours() {}
            let outputs = self.neighbours()?.survey().outputs().clone();
            models.push(Answered { model: Some("neighbours"), outputs, threshold: 0.5 });
        }
        Ok(self.trained(wording).examples_csv(&models))
    }

    pub fn neighbours_sheets(&self, series: SheetSeries) -> Result<Vec<NeighboursSheet>> {
        let space = match self.board() {
            Board::Plane(_) => QuerySpace::Continuous,
            board => QuerySpace::Columns(&board.source().recipe(&self.data)),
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
