use super::draft::Draft;
use super::text::WritingEdit;
use super::undo::Gesture;
use super::{Arrival, Phase, Playground, Remedy, Result};
use crate::boards::{Board, BoardEdit, BoardKind, PadEdit, Photo, RowEdit, Tab, check_query};
use crate::data::pixels::PadPoint;
use crate::document::{Activity, Document, ModelChoice, PinnedRun, Run, StopRules};
use crate::models::neighbours::NeighbourSettings;
use crate::models::network::{
    Activation, ClassicFilter, Initial, LayerKind, Link, Parameter, Training,
};
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

/// Everything that a user can do.
#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Command {
    Board(BoardEdit),
    /// Shows the tab of this kind of board, with the board as a new user finds it.
    NewBoard(BoardKind),
    /// Gives every example to training.
    HoldNothingOut,
    Pad(PadEdit),

    SetParameter {
        parameter: Parameter,
        value: f32,
    },
    /// Sets a first-layer neuron's weights along a path on the pad, or with no path, all of them.
    /// Cut links stay cut.
    PaintWeights {
        neuron: usize,
        #[tsify(type = "PadPoint[] | null")]
        path: Option<Vec<PadPoint>>,
        value: f32,
    },
    SetLink {
        parameter: Parameter,
        link: Link,
    },
    /// All of a filter's weights, in the order row, column, channel. Cut links stay cut.
    SetFilter {
        layer: usize,
        filter: usize,
        weights: Vec<f32>,
    },
    SetClassicFilter {
        layer: usize,
        filter: usize,
        classic: ClassicFilter,
    },
    /// For all of a filter's weights, and its bias.
    SetFilterLink {
        layer: usize,
        filter: usize,
        link: Link,
    },
    SetActivation {
        layer: usize,
        activation: Activation,
    },
    SetBias(bool),
    /// In a convolution, this and `RemoveNeuron` count filters.
    ResizeLayer {
        layer: usize,
        size: usize,
    },
    RemoveNeuron {
        layer: usize,
        neuron: usize,
    },
    /// A hidden layer, just before the outputs.
    AddLayer,
    /// A hidden layer of any kind, before layer `at`.
    InsertLayer {
        at: usize,
        layer: LayerKind,
    },
    /// Gives a hidden layer other settings of its own kind.
    SetLayer {
        layer: usize,
        to: LayerKind,
    },
    RemoveLayer(usize),
    SetTraining(Training),
    /// The row that the next step starts with.
    Choose(u32),
    Restart(Restart),
    /// Starts again with the network and settings that the board suggests for its examples.
    UseSuggested,
    /// One of the `remedies` for a stall.
    Remedy(Remedy),
    /// Sets up 20 starts to compare. If `patient`, they get longer while that may help one of them.
    TryStarts {
        epochs: u32,
        patient: bool,
    },
    ForgetStarts,
    /// Goes on from one of the starts that are being compared.
    AdoptStart(usize),

    SetModel(ModelChoice),
    SetNeighbours(NeighbourSettings),
    /// How many tokens the counts look back.
    SetCounted(usize),
    SetThreshold(f32),
    SetStop(StopRules),
    /// Keeps the current curve beside later ones.
    Pin,
    Unpin(usize),
    /// Starts a lesson of one step on this work. Undo never takes a pupil out of it.
    SetActivity(#[tsify(type = "Activity | null")] Option<Activity>),
    /// The same lesson, as a draft.
    SetDraft(#[tsify(type = "Activity | null")] Option<Activity>),
    /// Replaces everything with a saved document. Undo stops there.
    Open(String),

    Propagate,
    /// Sends a row of the table, or a token's window, through the network. Learn can follow, if it is a training row.
    PropagateRow(usize),
    Learn,
    Step(u32),
    /// Trains to the end of the current epoch.
    Epoch,
    Play,
    Pause,
    /// Steps a second, or nothing for flat out.
    SetSpeed(#[tsify(type = "number | null")] Option<f64>),
    /// Goes to this step of the run.
    Rewind(u64),
    /// Sets out for this step without waiting to get there: `advance` does the rest.
    Scrub(u64),
    Query(#[tsify(type = "number[] | null")] Option<Vec<f64>>),
    /// Makes the next held-out example the query.
    QueryHeldOut,
    /// A camera's frame, which is answered while there is no query. It is neither saved nor undone.
    Look(#[tsify(type = "Photo | null")] Option<Photo>),
    /// Whether the user's photos go into links, hand-ins and exports. Opening other work says no.
    SharePhotos(bool),
    Row(RowEdit),
    Write(WritingEdit),
    Show(Tab),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Restart {
    Same,
    New,
    Seed(u32),
    Initial(Initial),
}

impl Playground {
    /// Commands that follow each other with the same `gesture` are undone together.
    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command, gesture: Option<u32>) -> Result<()> {
        self.check_unlocked(&command)?;
        if !matches!(command, Command::Scrub(_) | Command::Look(_)) {
            self.finish_rewind()?;
        }
        let gesture = gesture.map_or(Gesture::Single, Gesture::Named);
        match command {
            Command::Board(edit) => self.edit_board(gesture, edit),
            Command::HoldNothingOut => {
                let edit = self.board().source().holding_nothing_out();
                edit.map_or(Ok(()), |edit| self.edit_board(gesture, edit))
            }
            Command::Pad(edit) => self.edit_pad(gesture, edit),
            Command::NewBoard(kind) => {
                let tab = self.work().tab();
                self.show(kind.tab())?;
                if let Err(refusal) = self.edit(gesture, |draft| draft.new_board(kind)) {
                    return self.show(tab).and(Err(refusal));
                }
                self.clear_pad();
                Ok(())
            }
            Command::SetParameter { parameter, value } => {
                self.edit(gesture, |draft| draft.set_parameter(parameter, value))
            }
            Command::PaintWeights { neuron, path, value } => {
                self.paint_weights(gesture, neuron, path.as_deref(), value)
            }
            Command::SetLink { parameter, link } => {
                self.edit(gesture, |draft| draft.set_link(parameter, link))
            }
            Command::SetFilter { layer, filter, weights } => self.edit(gesture, |draft| {
                draft.by_hand().set_filter(layer, filter, &weights).map_err(Into::into)
            }),
            Command::SetClassicFilter { layer, filter, classic } => self.edit(gesture, |draft| {
                draft.by_hand().set_classic_filter(layer, filter, classic).map_err(Into::into)
            }),
            Command::SetFilterLink { layer, filter, link } => {
                self.edit(gesture, |draft| draft.set_filter_link(layer, filter, link))
            }
            Command::SetActivation { layer, activation } => self.edit(gesture, |draft| {
                draft.reshape(|network, _| network.set_activation(layer, activation))
            }),
            Command::SetBias(on) => self.edit(gesture, |draft| draft.set_bias(on)),
            Command::ResizeLayer { layer, size } => {
                self.edit(gesture, |draft| draft.resize(layer, size))
            }
            Command::RemoveNeuron { layer, neuron } => {
                self.edit(gesture, |draft| draft.remove_neuron(layer, neuron))
            }
            Command::AddLayer => self.edit(gesture, Draft::add_layer),
            Command::InsertLayer { at, layer } => {
                self.edit(gesture, |draft| draft.insert_layer(at, layer))
            }
            Command::SetLayer { layer, to } => {
                self.edit(gesture, |draft| draft.set_layer(layer, to))
            }
            Command::RemoveLayer(layer) => self.edit(gesture, |draft| draft.remove_layer(layer)),
            Command::SetTraining(training) => self.set_training(gesture, training),
            Command::Choose(row) => self.edit(gesture, |draft| draft.choose(row)),
            Command::Restart(how) => {
                self.edit(gesture, |draft| draft.restart(how))?;
                self.set_phase(Phase::Ready)
            }
            Command::UseSuggested => self.edit(gesture, Draft::use_suggested),
            Command::Remedy(remedy) => self.apply_remedy(gesture, remedy),
            Command::TryStarts { epochs, patient } => self.try_starts(epochs, patient),
            Command::ForgetStarts => {
                self.starts = None;
                Ok(())
            }
            Command::AdoptStart(index) => self.adopt_start(index),
            Command::SetModel(model) => self.choose(gesture, |choices| choices.model = model),
            Command::SetNeighbours(new) => self.choose(gesture, |choices| choices.neighbours = new),
            Command::SetCounted(new) => self.choose(gesture, |choices| choices.counted = Some(new)),
            Command::SetThreshold(new) => self.choose(gesture, |choices| choices.threshold = new),
            // It may be the set-up that the goal asks for, which starts the run again.
            Command::SetStop(rules) if self.awaits_set_up() => self.edit(gesture, |draft| {
                draft.choices = draft.choices.with(|choices| choices.stop = rules)?;
                Ok(())
            }),
            Command::SetStop(rules) => self.choose(gesture, |choices| choices.stop = rules),
            Command::Pin => self.pin(gesture),
            Command::Unpin(index) => self.unpin(gesture, index),
            Command::SetActivity(activity) => {
                let progress = activity.map(|one| one.into_progress(self.work())).transpose()?;
                let starts_here = progress.as_ref().is_some_and(|it| it.written.is_some());
                self.set_progress(progress, Arrival::Stay)?;
                // Weights that were set by hand are now the lesson's start, and not the pupil's doing.
                self.state.open.work.made.weights &= !starts_here;
                Ok(())
            }
            Command::SetDraft(draft) => {
                self.set_draft(draft.map(|one| one.into_lesson(self.work())).transpose()?)
            }
            Command::Open(text) => {
                let document = Document::from_json(&text)?;
                self.check_kept(self.state.all().filter(|one| !one.work.made.is_nothing()))?;
                self.open(document)?;
                self.history.touch();
                Ok(())
            }
            Command::Propagate => self.propagate().map(drop),
            Command::PropagateRow(row) => self.propagate_row(row, Self::apply),
            Command::Learn => self.learn().map(drop),
            Command::Step(count) => self.step_in_view(count.into()),
            Command::Epoch => self.step_in_view(self.trainer().steps_left_in_epoch(&self.data)),
            Command::Play => {
                self.play()?;
                self.state.open.work.made.weights = false;
                Ok(())
            }
            Command::Pause => self.pause(),
            Command::SetSpeed(speed) => self.adjust(|choices| choices.speed = speed),
            Command::Rewind(step) => self.scrub(step).and_then(|()| self.finish_rewind()),
            Command::Scrub(step) => self.scrub(step),
            Command::Query(Some(raw)) if self.pad_is_query() => self.ask_on_pad(gesture, raw),
            Command::Query(raw) => self.ask(raw),
            Command::QueryHeldOut => self.query_held_out(),
            Command::Look(frame) => self.look(frame),
            Command::SharePhotos(agrees) => {
                self.shares_photos = agrees;
                Ok(())
            }
            Command::Row(edit) => self.edit_row(edit),
            Command::Write(edit) => self.write(edit),
            Command::Show(tab) => self.show(tab),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
        }
    }

    /// Applies an edit to its own kind of board, which it opens if need be.
    pub fn bring(&mut self, edit: BoardEdit, gesture: u32) -> Result<()> {
        if self.board().kind() != edit.kind() {
            // An edit that will be refused must not move the user off their board.
            let mut board = Board::new(edit.kind());
            board.edit(edit.clone(), self.network())?;
            self.groundwork.examples(&Run { board: Rc::new(board), ..self.work().run.clone() })?;
            self.apply(Command::NewBoard(edit.kind()), Some(gesture))?;
        }
        self.apply(Command::Board(edit), Some(gesture))
    }

    pub(super) fn ask(&mut self, raw: Option<Vec<f64>>) -> Result<()> {
        let expected = self.data.raw_inputs.columns();
        raw.iter().try_for_each(|raw| check_query(raw, expected))?;
        if raw.is_some() {
            self.phase = Phase::Probing;
        } else if matches!(self.phase, Phase::Probing) {
            self.phase = Phase::Ready;
        }
        self.adjust(|choices| (choices.query, choices.row) = (raw, None))
    }

    fn pin(&mut self, gesture: Gesture) -> Result<()> {
        let sizes = self.network().sizes().collect();
        let run =
            PinnedRun { sizes, rate: self.trainer().training.rate, curve: self.curve_so_far() };
        self.remember(gesture);
        let pinned = &mut self.state.open.work.pinned;
        pinned.drain(..pinned.len().saturating_sub(PinnedRun::MOST - 1));
        pinned.push(Rc::new(run));
        Ok(())
    }

    fn unpin(&mut self, gesture: Gesture, index: usize) -> Result<()> {
        if index < self.work().pinned.len() {
            self.remember(gesture);
            self.state.open.work.pinned.remove(index);
        }
        Ok(())
    }
}
