//! What the open board hands to the exports.

use super::{Error, Playground};
use crate::export::{SheetError, Trained, Wording};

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
