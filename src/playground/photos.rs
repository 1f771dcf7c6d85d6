//! What a camera sees is put to the models and never kept. Photos that are kept leave with shared
//! work only if their owner says so.

use super::{Phase, Playground, Result};
use crate::boards::{BoardError, BoardKind, BoardKindError, Photo};

impl Playground {
    pub(super) fn look(&mut self, frame: Option<Photo>) -> Result<()> {
        if frame.is_some() && self.board().kind() != BoardKind::Photos {
            return Err(BoardError::from(BoardKindError::OtherBoard).into());
        }
        // Propagate and Learn stay on display while the camera runs.
        if frame.is_some() && (self.live.is_none() || matches!(self.phase, Phase::Ready)) {
            self.phase = Phase::Probing;
        }
        self.live = frame.map(|photo| photo.values());
        // Views must look again, but what is known of the network still holds.
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    /// The example that the user has put to the models.
    pub fn asked_row(&self) -> Option<usize> {
        let query = self.choices().query.as_deref()?;
        (0..self.data.len()).find(|&row| self.data.raw_inputs.row(row) == query)
    }

    /// A deleted photo must not live on as the query.
    pub(super) fn forget_lost_photo(&mut self) {
        if self.board().kind() == BoardKind::Photos && self.asked_row().is_none() {
            self.state.open.work.choices.query = None;
        }
    }

    pub fn holds_photos(&self) -> bool {
        self.document_of(self.work().tab(), vec![self.state.open.saved()]).withhold_photos()
    }

    /// What to export in the place of this playground, if it has photos that must stay.
    pub fn stand_in_for_export(&self) -> Result<Option<Self>> {
        let mut work = self.state.open.saved();
        let is_private = !self.shares_photos && work.withhold_photos();
        is_private.then(|| Self::with_work(work)).transpose()
    }
}

#[cfg(test)]
mod tests;
