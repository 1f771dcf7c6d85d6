//! The next move when training stalls.

use super::draft::Draft;
use super::problem::Design;
use super::undo::Gesture;
use super::{FreshStart, Playground, PlaygroundError, Restart, Result, Stall};
use crate::document::{Control, Learner};
use crate::models::network::{Activation, Initial, Training};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A layer this wide is rarely what holds training back.
const WIDE: usize = 32;
const FEW_LAYERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    /// The network and settings that learn this set.
    Suggested,
    NewWeights,
    HiddenLayer,
    FewerLayers,
    MoreNeurons,
    Biases,
    HigherRate,
    LowerRate,
}

impl Remedy {
    fn restarts(self) -> bool {
        matches!(self, Self::Suggested | Self::NewWeights | Self::FewerLayers)
    }
}

impl Playground {
    /// The moves for the present stall that change something and that the activity allows.
    pub fn remedies(&self) -> Vec<Remedy> {
        use Remedy::*;
        let moves: &[Remedy] = match self.stall() {
            None => &[],
            Some(Stall::SmallRate) => &[HigherRate],
            Some(Stall::LargeRate) => &[LowerRate],
            Some(Stall::Twins) => &[Suggested, NewWeights],
            Some(Stall::Straight) => &[HiddenLayer],
            Some(Stall::Deep) => &[FewerLayers, Suggested],
            Some(Stall::NoBiases) => &[Biases, Suggested],
            Some(Stall::Sketch) => &[NewWeights],
            Some(Stall::Plateau) => &[Suggested, MoreNeurons, NewWeights],
        };
        let is_offered = |&remedy: &Remedy| {
            let mut draft = Draft::of(self.work(), self.data.clone(), self.locks());
            self.treatment(remedy)(&mut draft).is_ok()
                && draft.locks.judge(self.work(), &draft).is_ok()
                && (remedy == NewWeights
                    || Design::of(&draft.run.learner.trainer) != Design::of(self.trainer()))
        };
        moves.iter().copied().filter(is_offered).collect()
    }

    pub(super) fn apply_remedy(&mut self, gesture: Gesture, remedy: Remedy) -> Result<()> {
        let is_lower = |rate: &f32| *rate < self.trainer().training.rate;
        match self.usual_rate().filter(is_lower).filter(|_| remedy == Remedy::LowerRate) {
            // The weights that the large steps made are too large to learn from.
            Some(rate) => {
                self.resume_from_good(gesture, Training { rate, ..self.trainer().training })
            }
            None => self.edit(gesture, self.treatment(remedy)),
        }
    }

    fn treatment(&self, remedy: Remedy) -> impl FnOnce(&mut Draft) -> Result<()> + use<> {
        let (design, usual_rate) = (Design::of(self.trainer()), self.usual_rate());
        move |draft| {
            if remedy.restarts() && draft.locks.forbids(Control::Restart) {
                return Err(PlaygroundError::Locked.into());
            }
            let rate = usual_rate.unwrap_or(design.training.rate);
            match remedy {
                Remedy::Suggested => draft.use_strongest(),
                Remedy::NewWeights => draft.draw_random_weights(),
                Remedy::HiddenLayer => draft.bend(&design),
                Remedy::FewerLayers => {
                    let mut extra = (FEW_LAYERS..design.hidden.len()).rev();
                    extra.try_for_each(|layer| draft.remove_layer(layer))?;
                    draft.draw_random_weights()
                }
                Remedy::MoreNeurons => {
                    let hidden = &draft.network().layers()[..design.hidden.len()];
                    let sizes: Vec<_> = hidden.iter().map(|it| it.parameters().neurons()).collect();
                    let mut narrow =
                        sizes.into_iter().enumerate().filter(|(_, size)| (1..WIDE).contains(size));
                    narrow.try_for_each(|(layer, size)| draft.resize(layer, (2 * size).max(4)))
                }
                Remedy::Biases => draft.set_bias(true),
                Remedy::HigherRate => {
                    draft.set_training(Training { rate, decay: 0.0, ..design.training })
                }
                Remedy::LowerRate => draft.set_training(Training { rate, ..design.training }),
            }
        }
    }
}

impl Draft {
    fn draw_random_weights(&mut self) -> Result<()> {
        match self.network().initial() {
            Initial::Constant { .. } => self.restart(Restart::Initial(Initial::Glorot)),
            _ => self.restart(Restart::New),
        }
    }

    fn use_strongest(&mut self) -> Result<()> {
        let seed = self.run.learner.trainer.seed;
        let stronger = self.run.board.source().stronger_trainer(&self.data, seed);
        let Some(trainer) = stronger.transpose()? else { return self.use_suggested() };
        self.fresh_start = Some(FreshStart { was_trained: true, offers_network: false });
        self.run.learner = Learner::new(trainer);
        Ok(())
    }

    /// Gives the network a hidden layer that is not straight, and an output that passes blame to it.
    fn bend(&mut self, design: &Design) -> Result<()> {
        if design.hidden.is_empty() {
            self.add_layer()?;
        }
        let last = self.network().layers().len() - 1;
        self.reshape(|network, _| {
            if design.output == Activation::Step {
                network.set_activation(last, Activation::Sigmoid)?;
            }
            network.set_activation(0, Activation::Tanh)
        })
    }
}
