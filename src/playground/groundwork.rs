//! Some commands need long work first, such as preparing a large table. The page's command is then
//! refused as `not-ready`, with nothing changed. `carry_on` does the work in slices, and tries again.

use super::{Playground, PlaygroundError, Result};
use crate::boards::Board;
use crate::data::Dataset;
use crate::document::Run;
use crate::slices::{Work, at_once, next_slice};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Work that takes no more is simply done.
const FREE_SLICES: usize = 8;

type Outcome = Rc<dyn Any>;
type Attempt = Rc<dyn Fn(&mut Playground) -> Result<()>>;

#[derive(PartialEq)]
pub(super) enum Need {
    Examples(Rc<Board>),
    GoodWeights,
}

/// It holds for one command, since any other could change what the work is about.
#[derive(Default)]
pub struct Groundwork {
    may_refuse: Cell<bool>,
    done: RefCell<Vec<(Need, Outcome)>>,
    under_way: RefCell<Option<(Need, Work<'static, Outcome>)>>,
    refused: RefCell<Option<Attempt>>,
}

impl Groundwork {
    pub(super) fn get<T: 'static>(
        &self,
        need: Need,
        work: impl Future<Output = T> + 'static,
    ) -> Result<Rc<T>> {
        let work = Box::pin(async { Rc::new(work.await) as Outcome });
        Ok(self.outcome(need, work)?.downcast().expect("each need has one type"))
    }

    fn outcome(&self, need: Need, mut work: Work<'static, Outcome>) -> Result<Outcome> {
        if !self.may_refuse.get() {
            return Ok(at_once(work));
        }
        if let Some((_, outcome)) = self.done.borrow().iter().find(|done| done.0 == need) {
            return Ok(outcome.clone());
        }
        if let Some(outcome) = (0..FREE_SLICES).find_map(|_| next_slice(work.as_mut())) {
            self.done.borrow_mut().push((need, outcome.clone()));
            return Ok(outcome);
        }
        self.under_way.replace(Some((need, work)));
        Err(PlaygroundError::NotReady.into())
    }

    /// The examples of `run`, and its board or an equal one that is already prepared.
    pub(super) fn examples(&self, run: &Run) -> Result<(Rc<Board>, Rc<Dataset>)> {
        let board = run.board.clone();
        if board.source().long_dataset().is_none() {
            return Ok((board, Rc::new(run.dataset()?)));
        }
        let work = async move {
            let data = board.source().long_dataset().expect("it was just asked").await?;
            Ok((board, Rc::new(data)))
        };
        Rc::unwrap_or_clone(self.get(Need::Examples(run.board.clone()), work)?)
    }
}

impl Playground {
    /// Tries a command. Only a page is ever told that it is not ready.
    pub fn when_ready(
        &mut self,
        command: impl Fn(&mut Self) -> Result<()> + 'static,
    ) -> Result<()> {
        self.give_up();
        self.attempt(Rc::new(command))
    }

    /// Works for about `slice` milliseconds towards the refused command, and answers for it.
    pub fn carry_on(&mut self, clock: &dyn Fn() -> f64, slice: f64) -> Result<()> {
        let (groundwork, deadline) = (self.groundwork.clone(), clock() + slice);
        let Some((need, mut work)) = groundwork.under_way.take() else {
            return groundwork.refused.take().map_or(Ok(()), |command| self.attempt(command));
        };
        let mut outcome = next_slice(work.as_mut());
        while outcome.is_none() && clock() < deadline {
            outcome = next_slice(work.as_mut());
        }
        match outcome {
            Some(outcome) => groundwork.done.borrow_mut().push((need, outcome)),
            None => drop(groundwork.under_way.replace(Some((need, work)))),
        }
        Err(PlaygroundError::NotReady.into())
    }

    pub fn give_up(&mut self) {
        self.groundwork = Rc::default();
    }

    fn attempt(&mut self, command: Attempt) -> Result<()> {
        self.groundwork.may_refuse.set(self.keeper.is_present);
        let outcome = command(self);
        self.groundwork.may_refuse.set(false);
        if outcome == Err(PlaygroundError::NotReady.into()) {
            self.groundwork.refused.replace(Some(command));
        } else {
            self.give_up();
        }
        outcome
    }
}

#[cfg(test)]
mod tests;
