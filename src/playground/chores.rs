//! Work that may be long: scores, maps, one step of a huge batch. A program waits for it. The page
//! only glances, and what is not done by then goes on in slices, on a copy, between its requests.

use super::{Playground, State, Workspace};
use crate::document::Work;
use crate::models::network::Parameter;
use crate::slices::{self, at_once, next_slice};
use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// A glance waits for this many slices, then for more while these milliseconds last.
const GLANCE: (u32, f64) = (3, 14.0);
/// More than the page ever shows together. The ones that it no longer asks for are dropped.
const MOST_CHORES: usize = 16;

type Outcome = Rc<dyn Any>;
type Job<'a> = slices::Work<'a, Outcome>;
type Task = Box<dyn for<'a> FnOnce(&'a Playground) -> Job<'a>>;

#[derive(Clone, PartialEq)]
pub(super) enum Topic {
    Scoring,
    NextStep,
    CurvePoint,
    StuckNeurons,
    Familiar,
    /// The longer part of `Familiar`.
    Spread,
    /// The neighbours' answers to the examples.
    Survey,
    /// The error as a weight varies, and whether in the step just learnt.
    Slope(Parameter, bool),
    /// The page's question, with its arguments.
    View(Rc<str>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wait {
    ToTheEnd,
    OneSlice,
    /// Where there is a page, which is told when it is done. Otherwise, to the end.
    NotAtAll,
    /// As long as the caller would: to the end, unless this is a glance.
    AsAsked,
}

struct Chore {
    topic: Topic,
    /// Each with the version of the run that it is about.
    done: Option<(u32, Outcome)>,
    under_way: Option<(u32, UnderWay)>,
    /// It was too long for a glance, so the next does not wait for it at all.
    is_long: bool,
    last_turn: u64,
}

struct UnderWay {
    job: Job<'static>,
    copy: Rc<Playground>,
    slices: u32,
    /// Milliseconds of its own.
    spent: f64,
}

struct Glance {
    question: Rc<str>,
    clock: fn() -> f64,
}

#[derive(Default)]
pub(super) struct Chores {
    /// The last to be asked for is last.
    all: RefCell<Vec<Chore>>,
    version: u32,
    turns: u64,
    copy: OnceCell<Rc<Playground>>,
    glance: Option<Glance>,
    /// Whether the present glance has gone without something.
    has_missed: Cell<bool>,
    /// In a copy: how far the clock is ahead of the time spent on the present job.
    idle: Cell<f64>,
}

impl Chore {
    fn advance(&mut self, clock: &dyn Fn() -> f64) {
        let Some((version, it)) = &mut self.under_way else { return };
        let idle = clock() - it.spent;
        it.copy.chores.idle.set(idle);
        let outcome = next_slice(it.job.as_mut());
        (it.slices, it.spent) = (it.slices + 1, clock() - idle);
        self.is_long |= it.is_past_a_glance();
        if let Some(outcome) = outcome {
            self.is_long = it.is_past_a_glance();
            (self.done, self.under_way) = (Some((*version, outcome)), None);
        }
    }
}

impl UnderWay {
    fn is_past_a_glance(&self) -> bool {
        self.slices >= GLANCE.0 && self.spent >= GLANCE.1
    }
}

impl Chores {
    /// What was worked out is now about earlier weights.
    pub fn outdate(&mut self) {
        self.version = self.version.wrapping_add(1);
        self.copy.take();
    }

    /// What was worked out is about another network, or other examples.
    pub fn forget(&mut self) {
        self.outdate();
        self.all.get_mut().iter_mut().for_each(|it| (it.done, it.under_way) = (None, None));
    }

    /// The same, for a change that the network does not see.
    pub fn forget_views(&mut self) {
        self.copy.take();
        let views = self.all.get_mut().iter_mut().filter(|it| matches!(it.topic, Topic::View(_)));
        views.for_each(|it| (it.done, it.under_way) = (None, None));
    }

    /// Not even what was long holds any more.
    pub fn clear(&mut self) {
        self.outdate();
        self.all.get_mut().clear();
    }
}

impl Playground {
    /// Answers `question` without waiting long, and says whether that left anything out.
    pub fn glance<T>(
        &mut self,
        question: &str,
        clock: fn() -> f64,
        answer: impl FnOnce(&mut Self) -> T,
    ) -> (T, bool) {
        self.chores.glance = Some(Glance { question: question.into(), clock });
        let answer = answer(self);
        self.chores.glance = None;
        (answer, self.chores.has_missed.take())
    }

    /// Works for about `slice` milliseconds on what glances have left, and says whether more remains.
    pub fn do_chores(&mut self, clock: &dyn Fn() -> f64, slice: f64) -> bool {
        let deadline = clock() + slice;
        loop {
            // They take turns, so that neither the short nor the long are kept waiting.
            let Chores { all, turns, .. } = &mut self.chores;
            let under_way = all.get_mut().iter_mut().filter(|it| it.under_way.is_some());
            let next = under_way.min_by_key(|it| it.last_turn);
            let Some(chore) = next else { return false };
            if clock() >= deadline {
                return true;
            }
            *turns += 1;
            chore.last_turn = *turns;
            chore.advance(clock);
            // Views go without these, rather than wait for them.
            if matches!(chore.topic, Topic::NextStep | Topic::Survey) && chore.under_way.is_none() {
                self.shown_anew();
            }
        }
    }

    /// The long part of a view. While the network trains, a glance may get the one of a moment ago.
    pub fn in_slices<T: 'static>(
        &self,
        task: impl AsyncFnOnce(&Self) -> T + 'static,
    ) -> Option<Rc<T>> {
        let question = self.chores.glance.as_ref().map(|glance| glance.question.clone());
        self.chore(Topic::View(question.unwrap_or_default()), Wait::AsAsked, task)
    }

    /// `clock`, stopped between the slices of a task.
    pub(super) fn working_time(&self, clock: &dyn Fn() -> f64) -> f64 {
        clock() - self.chores.idle.get()
    }

    /// What `task` gives, worked out once for each version of the run.
    pub(super) fn chore<T: 'static>(
        &self,
        topic: Topic,
        wait: Wait,
        task: impl AsyncFnOnce(&Self) -> T + 'static,
    ) -> Option<Rc<T>> {
        let task: Task =
            Box::new(|playground| Box::pin(async { Rc::new(task(playground).await) as Outcome }));
        self.outcome(topic, wait, task)?.downcast().ok()
    }

    /// Only if it is done, and about the present.
    pub(super) fn done<T: 'static>(&self, topic: &Topic) -> Option<Rc<T>> {
        let all = self.chores.all.borrow();
        let (version, outcome) = all.iter().find(|it| it.topic == *topic)?.done.clone()?;
        outcome.downcast().ok().filter(|_| version == self.chores.version)
    }

    fn outcome(&self, topic: Topic, wait: Wait, task: Task) -> Option<Outcome> {
        let Chores { all, version, glance, has_missed, .. } = &self.chores;
        if glance.is_none() && matches!(topic, Topic::View(_)) {
            return Some(at_once(task(self)));
        }
        let at = all.borrow().iter().position(|it| it.topic == topic);
        let mut chore = match at {
            Some(at) => all.borrow_mut().remove(at),
            None => Chore { topic, done: None, under_way: None, is_long: false, last_turn: 0 },
        };
        let is_patient = match wait {
            Wait::AsAsked => glance.is_none(),
            Wait::NotAtAll => !self.keeper.is_present,
            _ => wait == Wait::ToTheEnd,
        };
        let glance = glance.as_ref().filter(|_| wait == Wait::AsAsked);
        let may_lag = glance.is_some() && self.player.is_training();
        let holds = |about: u32| about == *version || may_lag;
        if chore.done.as_ref().is_none_or(|done| done.0 != *version) {
            chore.under_way.take_if(|it| !holds(it.0));
            if is_patient {
                let job = chore.under_way.take().map(|(_, it)| it.job);
                chore.done = Some((*version, at_once(job.unwrap_or_else(|| task(self)))));
            } else {
                chore.under_way.get_or_insert_with(|| (*version, self.set_going(task)));
            }
            if wait == Wait::OneSlice {
                chore.advance(&|| 0.0);
            }
            while let Some(glance) = glance.filter(|_| chore.under_way.is_some() && !chore.is_long)
            {
                chore.advance(&glance.clock);
            }
        }
        let outcome = chore.done.clone().filter(|done| holds(done.0)).map(|done| done.1);
        has_missed.set(has_missed.get() || glance.is_some() && outcome.is_none());
        let mut all = all.borrow_mut();
        if all.len() == MOST_CHORES {
            all.remove(0);
        }
        all.push(chore);
        outcome
    }

    fn set_going(&self, task: Task) -> UnderWay {
        let copy = || Rc::new(Self { neighbourhood: self.neighbourhood.clone(), ..self.replay() });
        let copy = self.chores.copy.get_or_init(copy).clone();
        let its_own = copy.clone();
        let job = Box::pin(async move { task(&its_own).await });
        UnderWay { job, copy, slices: 0, spent: 0.0 }
    }

    /// A copy of the open board, without its curves, to work or to rewind in.
    pub(super) fn replay(&self) -> Self {
        let Workspace { work, timeline } = &self.state.open;
        let work = Work { choices: work.choices.clone(), ..Work::new(work.run.clone()) };
        let open = Workspace { work, timeline: timeline.clone() };
        let copy = Self::with_data(State { open, others: Vec::new() }, self.data.clone());
        Self { pacer: self.pacer.clone(), ..copy }
    }
}

#[cfg(test)]
mod tests;
