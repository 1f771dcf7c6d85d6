//! The one door to everything: commands, undo, rewind, and training in slices.

mod calculation;
mod chores;
mod command;
mod curve;
mod diagram;
mod divergence;
mod draft;
mod editing;
mod error;
mod export;
mod feature_maps;
mod gallery;
mod goal;
mod groundwork;
mod held_out;
mod keeping;
mod landscape;
mod locks;
mod models;
mod neighbours;
mod network;
mod options;
mod pad;
mod photos;
mod player;
mod problem;
mod remedy;
mod row;
mod stall;
mod starts;
mod status;
mod taking;
mod telling;
pub mod text;
mod timeline;
mod training;
mod trip;
mod tuning;
mod undo;
mod why;
mod workspace;

pub use calculation::{Calculation, CalculationRequest};
pub use command::{Command, Restart};
pub use diagram::{Diagram, DiagramWeight, Flow, WIDEST_DRAWN};
pub use error::{Error, PlaygroundError};
pub use gallery::{AnsweredRow, GalleryPage};
pub use goal::GoalReading;
pub use locks::Locks;
pub use models::{Baseline, ModelResults};
pub use neighbours::{
    DistanceHeadings, NeighbourScores, Neighbourhood, QueryReport, RankedWorking,
};
pub use options::Options;
pub use player::Halt;
pub use problem::FreshStart;
pub use remedy::Remedy;
pub use stall::Stall;
pub use starts::{Start, Starts};
pub use status::{DataSummary, PhaseName, Scores, Status};
pub use taking::{Arrival, StepRules};
pub use telling::Telling;
pub use training::StepRecord;
pub use tuning::Tuned;
pub use why::{Unlike, Why, WhyRequest};

use crate::boards::{Board, Canvas, Tab};
use crate::data::Dataset;
use crate::document::{Choices, Document, Lesson, Run, Signature, Work};
use crate::map::Pacer;
use crate::map::Picture;
use crate::math::sort_by_key;
use crate::metrics::Curve;
use crate::models::network::{Network, Pass, Trainer};
use chores::Chores;
use groundwork::Groundwork;
use keeping::Keeper;
use player::Player;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use taking::Taking;
use undo::History;
use workspace::{State, Workspace};

pub type Result<T> = std::result::Result<T, Error>;

pub struct Playground {
    state: State,
    taking: Option<Taking>,
    draft: Option<Rc<Lesson>>,
    /// As it was before its last change, which can be taken back.
    earlier_draft: Option<Rc<Lesson>>,
    /// Of the hand-in that this work was opened from. It is never handed on.
    signature: Option<Signature>,
    history: History,
    keeper: Keeper,
    /// Until the next edit.
    fresh_start: Option<FreshStart>,
    /// The examples of the open board.
    data: Rc<Dataset>,
    /// For each tab, the last that were put away, so that Undo or a return need not prepare them again.
    earlier_data: [Option<(Weak<Board>, Rc<Dataset>)>; Tab::ALL.len()],
    pass: Pass,
    phase: Phase,
    player: Player,
    chores: Chores,
    groundwork: Rc<Groundwork>,
    /// Shared with the copy that does the chores.
    neighbourhood: Rc<RefCell<Option<Rc<Neighbourhood>>>>,
    inquiries: why::Inquiries,
    text: text::TextMemory,
    /// For the network's maps.
    pacer: Pacer,
    /// Those being compared, apart from the work.
    starts: Option<Starts>,
    /// What a camera sees. It stands in for the query, and is never saved.
    live: Option<Vec<f64>>,
    /// Whether the user has agreed to send their photos with this piece of work.
    shares_photos: bool,
    revision: u32,
    data_revision: u32,
    edit_revision: u32,
}

/// What the diagram and the calculation are showing.
#[derive(Clone)]
enum Phase {
    Ready,
    Propagated,
    Learned(Rc<StepRecord>),
    Probing,
}

impl Playground {
    /// What a new user finds.
    pub fn first() -> Result<Self> {
        Self::alone(Workspace::start(Tab::ALL[0].first_kind())?)
    }

    pub fn load(text: &str) -> Result<Self> {
        Self::of(Document::from_json(text)?)
    }

    /// One board, with no lesson.
    pub fn with_work(work: Work) -> Result<Self> {
        Self::alone(work.into())
    }

    fn of(
        Document { works, tab, lesson, lesson_draft: draft, signature, .. }: Document,
    ) -> Result<Self> {
        let taking = lesson.map(Taking::of);
        Ok(Self { taking, draft, signature, ..Self::with_state(State::of(works, tab))? })
    }

    pub fn save(&self) -> String {
        self.document().to_json()
    }

    pub fn document(&self) -> Document {
        let mut works: Vec<Work> = self.state.all().map(Workspace::saved).collect();
        sort_by_key(&mut works, Work::tab);
        self.document_of(self.work().tab(), works)
    }

    fn document_of(&self, tab: Tab, works: Vec<Work>) -> Document {
        let mut document = Document::new(tab, works);
        (document.lesson, document.lesson_draft) = (self.progress().cloned(), self.draft.clone());
        document.signature.clone_from(&self.signature);
        document
    }

    fn alone(open: Workspace) -> Result<Self> {
        Self::with_state(State { open, others: Vec::new() })
    }

    fn with_state(state: State) -> Result<Self> {
        let data = state.open.work.run.dataset()?;
        state.open.work.run.check(&data)?;
        let mut playground = Self::with_data(state, Rc::new(data));
        playground.show_drawing();
        Ok(playground)
    }

    fn with_data(state: State, data: Rc<Dataset>) -> Self {
        Self {
            state,
            taking: None,
            draft: None,
            earlier_draft: None,
            signature: None,
            history: History::default(),
            keeper: Keeper::default(),
            fresh_start: None,
            data,
            earlier_data: Default::default(),
            pass: Pass::default(),
            phase: Phase::Ready,
            player: Player::default(),
            chores: Chores::default(),
            groundwork: Rc::default(),
            neighbourhood: Rc::default(),
            inquiries: why::Inquiries::default(),
            text: text::TextMemory::default(),
            pacer: Pacer::default(),
            starts: None,
            live: None,
            shares_photos: false,
            revision: 0,
            data_revision: 0,
            edit_revision: 0,
        }
    }

    pub fn work(&self) -> &Work {
        &self.state.open.work
    }

    pub fn board(&self) -> &Board {
        &self.work().run.board
    }

    pub fn data(&self) -> &Rc<Dataset> {
        &self.data
    }

    pub fn trainer(&self) -> &Trainer {
        &self.work().run.learner.trainer
    }

    pub fn network(&self) -> &Network {
        &self.trainer().network
    }

    pub fn pacer(&self) -> &Pacer {
        &self.pacer
    }

    pub fn choices(&self) -> &Choices {
        &self.work().choices
    }

    /// Changes whenever anything does.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Changes whenever the board or its examples do.
    pub fn data_revision(&self) -> u32 {
        self.data_revision
    }

    /// The query, if it has the shape of the current examples.
    pub fn query(&self) -> Option<&[f64]> {
        let query = self.choices().query.as_deref().or(self.live.as_deref());
        query.filter(|raw| raw.len() == self.data.raw_inputs.columns())
    }

    /// The open board, for a list of work.
    pub fn portrait(&self) -> Picture {
        let mut canvas = Canvas::default();
        self.board().source().portrait(&self.data, &mut canvas);
        canvas.picture
    }

    /// Starts keeping the error curve of the open board.
    pub fn watch(&mut self) {
        self.state.open.work.curve.get_or_insert_with(Curve::default);
    }

    fn show(&mut self, tab: Tab) -> Result<()> {
        if tab == self.work().tab() {
            return Ok(());
        }
        let mut state = self.state.clone();
        let next = match state.others.iter().position(|other| other.work.tab() == tab) {
            Some(at) => Rc::unwrap_or_clone(state.others.remove(at)),
            None => Workspace::start(tab.first_kind())?,
        };
        state.others.push(Rc::new(std::mem::replace(&mut state.open, next)));
        self.history.close_gesture();
        self.restore(state).map(drop)
    }

    /// Swaps in another state, paused, and returns the old one.
    fn restore(&mut self, state: State) -> Result<State> {
        self.fetch_data(&state.open.work.run)?;
        (self.phase, self.player) = (Phase::Ready, Player::default());
        self.edited();
        let old = std::mem::replace(&mut self.state, state);
        self.show_drawing();
        Ok(old)
    }

    /// Gets the examples of `run`, which is about to be the open one, unless they are here already.
    fn fetch_data(&mut self, run: &Run) -> Result<()> {
        let renews = run.board.source().renews();
        if !Rc::ptr_eq(&run.board, &self.work().run.board) || renews {
            let is_its =
                |it: &mut (Weak<Board>, _)| !renews && it.0.as_ptr() == Rc::as_ptr(&run.board);
            let data = match self.earlier_data[run.board.kind().tab() as usize].take_if(is_its) {
                Some((_, data)) => data,
                None => self.groundwork.examples(run)?.1,
            };
            self.put_data_away();
            self.set_data(data);
        }
        Ok(())
    }

    /// To be called just before the open board gives way to another.
    fn put_data_away(&mut self) {
        if self.keeper.is_present {
            let (tab, board) = (self.work().tab(), Rc::downgrade(&self.work().run.board));
            self.earlier_data[tab as usize] = Some((board, self.data.clone()));
        }
    }

    fn set_data(&mut self, data: Rc<Dataset>) {
        if !Rc::ptr_eq(&data, &self.data) {
            (self.data, self.pass) = (data, Pass::default());
            (self.inquiries, self.text) = Default::default();
            self.chores.clear();
            self.data_revision = self.data_revision.wrapping_add(1);
        }
    }

    fn edited(&mut self) {
        self.chores.forget();
        self.edited_lesson();
    }

    /// There is something to save, but the network's scores still hold.
    fn edited_lesson(&mut self) {
        self.fresh_start = None;
        self.edit_revision = self.edit_revision.wrapping_add(1);
        self.chores.forget_views();
        self.shown_anew();
    }

    /// The network has trained on.
    fn changed(&mut self) {
        self.chores.outdate();
        self.shown_anew();
    }

    /// Views must look again, but what is known of the network still holds.
    fn shown_anew(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

#[cfg(test)]
mod tests;
