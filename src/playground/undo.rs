//! Undo and redo, by whole states that share what they have in common.

use super::{Playground, Result, State, Workspace};
use crate::boards::Shared;
use std::collections::VecDeque;

const MOST_ENTRIES: usize = 500;
const MOST_BYTES: usize = 192 << 20;
/// Kept whatever their size, so that replacing a huge table can always be undone.
const FEWEST_ENTRIES: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gesture {
    #[default]
    Single,
    Named(u32),
    /// Steps that follow each other are undone together. Rewind goes back one at a time.
    Training,
    /// So are moves of Rewind.
    Rewind,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<State>,
    future: Vec<State>,
    gesture: Gesture,
    is_touched: bool,
}

impl History {
    pub fn remember(&mut self, state: &State, gesture: Gesture) {
        self.touch();
        if std::mem::replace(&mut self.gesture, gesture) == gesture && gesture != Gesture::Single {
            return;
        }
        self.future.clear();
        self.past.push_back(state.clone());
        while self.past.len() > MOST_ENTRIES
            || self.past.len() > FEWEST_ENTRIES && self.bytes() > MOST_BYTES
        {
            self.past.pop_front();
        }
    }

    /// Notes a change that is not worth an entry.
    pub fn touch(&mut self) {
        self.is_touched = true;
    }

    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    /// Undo stops here.
    pub fn forget(&mut self) {
        *self = Self { is_touched: self.is_touched, ..Self::default() };
    }

    pub fn close_gesture(&mut self) {
        self.gesture = Gesture::Single;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn bytes(&self) -> usize {
        let of_state = |state: &State| {
            let others = state.others.iter().map(|other| Shared::Split.count(other, other.bytes()));
            others.fold(state.open.bytes(), usize::saturating_add)
        };
        self.past.iter().map(of_state).fold(0, usize::saturating_add)
    }
}

impl Workspace {
    fn bytes(&self) -> usize {
        let curve = self.work.curve.as_ref().map_or(0, |curve| size_of_val(curve.points()));
        self.work.run.bytes() + curve + self.timeline.shared_bytes()
    }
}

impl Playground {
    /// To be called just before the state changes.
    pub(super) fn remember(&mut self, gesture: Gesture) {
        self.history.remember(&self.state, gesture);
        self.edited();
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        if let Some(state) = self.history.past.back() {
            let undone = self.travel(state.clone())?;
            self.history.past.pop_back();
            self.history.future.push(undone);
        }
        Ok(())
    }

    pub(super) fn redo(&mut self) -> Result<()> {
        if let Some(state) = self.history.future.last() {
            let left = self.travel(state.clone())?;
            self.history.future.pop();
            self.history.past.push_back(left);
        }
        Ok(())
    }

    fn travel(&mut self, state: State) -> Result<State> {
        self.history.close_gesture();
        self.restore(state)
    }
}
