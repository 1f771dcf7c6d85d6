//! Edits of a run that keep its network, settings and examples in agreement.

use super::groundwork::Groundwork;
use super::locks::Locks;
use super::{FreshStart, PlaygroundError, Restart, Result};
use crate::boards::{Board, BoardEdit, Effect, Intent, output_activation, usual_loss};
use crate::data::{Dataset, Name, Part, Retired};
use crate::document::{Choices, Learner, Made, Run, Work};
use crate::math::{Purpose, Random};
use crate::models::network::{
    Activation, LayerKind, Link, Network, NetworkError, Parameter, Progress, Training,
};
use std::rc::Rc;

/// Past this, the network refuses a layer anyway. It only stops a huge list being made first.
const ABSURD_SIZE: usize = 1 << 16;

pub struct Draft {
    pub run: Run,
    pub data: Rc<Dataset>,
    pub choices: Choices,
    pub locks: Locks,
    /// What the edits make by hand.
    pub made: Made,
    /// Whether they put something else in the place of all the examples.
    pub replaces_examples: bool,
    pub fresh_start: Option<FreshStart>,
    pub groundwork: Rc<Groundwork>,
}

impl Draft {
    pub fn of(work: &Work, data: Rc<Dataset>, locks: Locks) -> Self {
        let (run, choices, made) = (work.run.clone(), work.choices.clone(), Made::default());
        let groundwork = Rc::default();
        Self {
            run,
            data,
            choices,
            locks,
            made,
            replaces_examples: false,
            fresh_start: None,
            groundwork,
        }
    }

    /// What is the user's own after the edits, given what was before.
    pub fn made_after(&self, before: Made) -> Made {
        Made {
            examples: self.made.examples || before.examples && !self.replaces_examples,
            weights: self.made.weights || before.weights && self.fresh_start.is_none(),
        }
    }

    pub fn network(&mut self) -> &mut Network {
        &mut self.run.learner.trainer.network
    }

    /// Changes the network and its starting weights alike. `change` gets a seed for new weights.
    pub fn reshape(
        &mut self,
        change: impl Fn(&mut Network, u32) -> std::result::Result<(), NetworkError>,
    ) -> Result<()> {
        let Learner { trainer, start, .. } = &mut self.run.learner;
        // Different for each size of network, so that neurons added one by one differ.
        let round = trainer.network.parameter_count() as u32;
        let seed = Random::new(trainer.seed, Purpose::Starts, round).bits();
        change(&mut trainer.network, seed)?;
        if let Some(start) = start {
            change(Rc::make_mut(start), seed)?;
        }
        trainer.training = trainer.training.suited_to(&trainer.network);
        Ok(())
    }

    /// The network, for the user to set its weights.
    pub fn by_hand(&mut self) -> &mut Network {
        self.made.weights = true;
        self.network()
    }

    pub fn set_parameter(&mut self, parameter: Parameter, value: f32) -> Result<()> {
        Ok(self.by_hand().set(parameter, value)?)
    }

    pub fn set_link(&mut self, parameter: Parameter, link: Link) -> Result<()> {
        self.made.weights = true;
        self.reshape(|network, _| network.set_link(parameter, link))
    }

    pub fn set_filter_link(&mut self, layer: usize, filter: usize, link: Link) -> Result<()> {
        self.made.weights = true;
        self.reshape(|network, _| network.set_filter_link(layer, filter, link))
    }

    pub fn edit_board(&mut self, edit: BoardEdit) -> Result<()> {
        let intent = edit.intent();
        self.made.examples |= matches!(intent, Intent::Make | Intent::Bring);
        self.replaces_examples |= matches!(intent, Intent::Replace | Intent::Bring);
        let mut board = Board::clone(&self.run.board);
        match board.edit(edit, &self.run.learner.trainer.network)? {
            Effect::CarryOn | Effect::NewWeights if board == *self.run.board => Ok(()),
            Effect::CarryOn => {
                let old = self.set_board(board)?;
                self.refit(&old)
            }
            Effect::NewWeights => self.prepare_anew(board),
            Effect::Restart => self.start_problem(board),
            Effect::Rewire { network, kept } => {
                self.set_board(board)?;
                self.rewire(&network, &kept)
            }
        }
    }

    /// What remains of the earlier network keeps its starting weights, for Restart.
    fn rewire(&mut self, network: &Network, kept: &[(Parameter, Parameter)]) -> Result<()> {
        let earlier = self.run.learner.clone();
        self.run.learner.trainer.forget_moments();
        self.reshape(|old, _| {
            old.clone_from(network);
            Ok(())
        })?;
        for &(now, was) in kept {
            self.made.weights |= network.get(now) != earlier.trainer.network.get(was);
            if let Some((start, earlier)) =
                self.run.learner.start.as_mut().zip(earlier.start.as_ref())
            {
                Rc::make_mut(start).set(now, earlier.get(was)?)?;
            }
        }
        Ok(())
    }

    /// Returns the examples as they were.
    pub fn set_board(&mut self, board: Board) -> Result<Rc<Dataset>> {
        self.run.board = Rc::new(board);
        self.run.learner.trainer.progress.chosen = None;
        let (board, data) = self.groundwork.examples(&self.run)?;
        self.run.board = board;
        Ok(std::mem::replace(&mut self.data, data))
    }

    /// Gives the network the inputs and outputs of the new examples. Those that remain keep their weights.
    fn refit(&mut self, old: &Dataset) -> Result<()> {
        let new = self.data.clone();
        let last = self.network().layers().len() - 1;
        if self.network().picture().is_some_and(|shape| shape != new.shape()) {
            self.reshape(|network, seed| network.set_input_shape(new.shape(), seed))?;
        } else if let Some(keep) = kept(&old.input_names, &new.input_names) {
            self.reshape(|network, seed| network.resize_inputs(&keep, seed))?;
        }
        let (was, usual) = (output_activation(old), output_activation(&new));
        let current = self.network().layers()[last].activation();
        let activation = if current == was || old.task != new.task { usual } else { current };
        let loss = self.run.learner.trainer.training.loss;
        let keep = kept(&old.raw_targets.names, &new.raw_targets.names);
        if keep.is_some() || activation != current {
            // Softmax needs several outputs, so it is set aside while their number changes.
            self.reshape(|network, seed| {
                network.set_activation(last, Activation::Identity)?;
                keep.iter().try_for_each(|keep| network.resize_layer(last, keep, seed))?;
                network.set_activation(last, activation)
            })?;
        }
        let loss = if old.task == new.task { loss } else { usual_loss(new.task) };
        self.run.learner.trainer.training.loss = loss;
        Ok(())
    }

    /// Its neurons or filters.
    fn hidden_size(&mut self, layer: usize) -> Result<usize> {
        let hidden = self.network().layers().split_last().and_then(|(_, hidden)| hidden.get(layer));
        Ok(hidden.ok_or(PlaygroundError::NotHidden { layer })?.parameters().neurons())
    }

    pub fn resize(&mut self, layer: usize, size: usize) -> Result<()> {
        let old = self.hidden_size(layer)?;
        let keep: Vec<_> = (0..size.min(ABSURD_SIZE)).map(|at| (at < old).then_some(at)).collect();
        self.reshape(|network, seed| network.resize_layer(layer, &keep, seed))
    }

    pub fn remove_neuron(&mut self, layer: usize, neuron: usize) -> Result<()> {
        let keep: Vec<_> =
            (0..self.hidden_size(layer)?).filter(|&at| at != neuron).map(Some).collect();
        self.reshape(|network, seed| network.resize_layer(layer, &keep, seed))
    }

    /// Like the last hidden layer, if there is one and it is dense.
    pub fn add_layer(&mut self) -> Result<()> {
        let layers = self.network().layers();
        let at = layers.len() - 1;
        let like = layers[..at].last().filter(|layer| layer.is_dense());
        let like = like.map(|layer| (layer.size(), layer.activation()));
        let first = if layers[0].kind().reads_text() {
            (64, Activation::Relu)
        } else {
            (4, Activation::Tanh)
        };
        let (size, activation) = like.unwrap_or(first);
        self.reshape(|network, seed| network.insert_layer(at, size, activation, seed))
    }

    pub fn insert_layer(&mut self, at: usize, kind: LayerKind) -> Result<()> {
        let input = self.data.shape();
        self.reshape(|network, seed| network.insert(input, at, kind, seed))
    }

    pub fn set_layer(&mut self, layer: usize, kind: LayerKind) -> Result<()> {
        self.hidden_size(layer)?;
        self.reshape(|network, seed| network.set_kind(layer, kind, seed))
    }

    pub fn remove_layer(&mut self, layer: usize) -> Result<()> {
        self.hidden_size(layer)?;
        self.reshape(|network, seed| network.remove_layer(layer, seed))
    }

    pub fn set_bias(&mut self, on: bool) -> Result<()> {
        self.reshape(|network, _| {
            network.set_bias(on);
            Ok(())
        })
    }

    pub fn set_training(&mut self, training: Training) -> Result<()> {
        self.run.learner.trainer.training = training;
        Ok(())
    }

    pub fn choose(&mut self, row: u32) -> Result<()> {
        if self.data.parts.rows(Part::Train).binary_search(&row).is_err() {
            return Err(PlaygroundError::NotForTraining { row }.into());
        }
        self.run.learner.trainer.progress.chosen = Some(row);
        Ok(())
    }

    pub fn restart(&mut self, how: Restart) -> Result<()> {
        self.run.learner.restart(how)?;
        if self.run.board.source().renews() {
            self.data = Rc::new(self.run.dataset()?);
        }
        Ok(())
    }
}

impl Learner {
    /// Back to step 0.
    pub fn restart(&mut self, how: Restart) -> Result<()> {
        let trainer = &mut self.trainer;
        if let Some(start) = self.start.take() {
            trainer.network = Rc::unwrap_or_clone(start);
        }
        (trainer.progress, self.retired) = (Progress::default(), Retired::default());
        trainer.forget_moments();
        let (initial, seed) = match how {
            Restart::Same => return Ok(()),
            Restart::New => (trainer.network.initial(), trainer.seed.wrapping_add(1)),
            Restart::Seed(seed) => (trainer.network.initial(), seed),
            Restart::Initial(initial) => (initial, trainer.seed),
        };
        trainer.seed = seed;
        Ok(trainer.network.reinitialise(initial, seed)?)
    }
}

/// For each new name, where it was before. `None` if nothing moved, as after a renaming.
fn kept(old: &[Name], new: &[Name]) -> Option<Vec<Option<usize>>> {
    if old == new {
        return None;
    }
    let mut free: Vec<Option<&Name>> = old.iter().map(Some).collect();
    let mut keep: Vec<Option<usize>> = Vec::with_capacity(new.len());
    for name in new {
        let found = free.iter().position(|&old| old == Some(name));
        keep.push(found.inspect(|&at| free[at] = None));
    }
    let in_place = |(at, from): (usize, &Option<usize>)| from.is_none_or(|from| from == at);
    (old.len() != new.len() || !keep.iter().enumerate().all(in_place)).then_some(keep)
}
