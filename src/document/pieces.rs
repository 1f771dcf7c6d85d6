//! A document's text in pieces, so that saving again writes only those that have changed.

use super::{Document, Run, Work};
use crate::boards::Board;
use std::rc::Rc;

/// What a work's text starts with, up to its board.
pub const BEFORE_BOARD: &str = r#"{"run":{"board":"#;

impl Board {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a board has only text keys")
    }
}

impl Work {
    /// The text that follows the board, which is the bulk and seldom changes.
    pub fn json_after_board(self) -> String {
        let stand_in = Board::stand_in();
        let skipped = BEFORE_BOARD.len() + stand_in.to_json().len();
        let work = Self { run: Run { board: Rc::new(stand_in), ..self.run }, ..self };
        serde_json::to_string(&work).expect("a work has only text keys").split_off(skipped)
    }
}

impl Document {
    /// The text before the first work, and after the last, of a document that is `packed`.
    pub fn json_around_works(self) -> [String; 2] {
        let mut before = Self { works: Vec::new(), ..self }.json_as_it_is();
        let after = before.split_off(before.find(']').expect("the works are the first list"));
        [before, after]
    }
}
