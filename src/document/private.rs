//! Photos may show pupils. This takes them out of a document, with all else that holds their trace
//! apart from the weights.

use super::{Document, Snapshot, Work};
use crate::boards::Board;
use crate::boards::photos::PhotosBoard;
use crate::data::Retired;

fn with_photos(board: &Board) -> Option<&PhotosBoard> {
    board.get::<PhotosBoard>().filter(|board| board.count() > 0)
}

impl Work {
    /// Says whether it had any.
    pub fn withhold_photos(&mut self) -> bool {
        let has_later = self.runs_ahead().any(|run| with_photos(&run.board).is_some());
        let bare = with_photos(&self.run.board).map(PhotosBoard::without_photos);
        if bare.is_none() && !has_later {
            return false;
        }
        if let Some(bare) = bare {
            self.run.board = Board::Photos(bare).into();
        }
        let learner = &mut self.run.learner;
        // The optimiser remembers the last gradients, from which their pictures can be rebuilt.
        learner.trainer.forget_moments();
        // With nothing to train on again, the first weights would only make a link too long.
        learner.start = None;
        (learner.trainer.progress.chosen, learner.retired) = (None, Retired::default());
        (self.ahead, self.choices.query) = Default::default();
        true
    }

    /// Whether it came without its photos, so that nothing can be measured on them.
    pub fn lacks_photos(&self) -> bool {
        self.run.board.get::<PhotosBoard>().is_some_and(|board| board.withheld() > 0)
    }
}

impl Document {
    /// From its boards, and from each step of its lessons. Says whether it had any.
    pub fn withhold_photos(&mut self) -> bool {
        let mut had_any = false;
        for work in &mut self.works {
            had_any |= work.withhold_photos();
        }
        for snapshot in self.snapshots() {
            if with_photos(snapshot.board()).is_some() {
                let mut work = snapshot.work();
                had_any |= work.withhold_photos();
                *snapshot = Snapshot::of(&work);
            }
        }
        had_any
    }
}
