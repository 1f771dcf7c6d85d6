//! What the open board hands to the exports.

use super::{Error, Playground, Result};
use crate::document::{Activity, Document};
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

    /// The open board alone, for someone else: the other boards may hold private data.
    /// Without its curves, it goes on to the same numbers and is much smaller.
    pub fn shared(&self, activity: Option<Activity>, with_curves: bool) -> Result<Document> {
        activity.iter().try_for_each(Activity::check)?;
        let mut work = self.state.open.saved();
        if !with_curves {
            (work.curve, work.pinned) = (None, Vec::new());
        }
        Ok(Document::new(work.tab(), vec![work], activity))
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
