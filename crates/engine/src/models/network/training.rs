use super::error::{NetworkError, Result, require};
use super::{Loss, Network, Optimiser, Order};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// What a neuron passes back to the layer before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    /// Its delta times each weight: the true gradient.
    Exact,
    /// Its blame times each weight, leaving out its slope, as many tutorials do.
    Shortcut,
    /// Its blame, shared out in proportion to its weights.
    Proportional,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct Training {
    pub loss: Loss,
    pub rate: f32,
    /// Examples in a step. All the training examples, if there are fewer.
    pub batch: usize,
    pub order: Order,
    pub optimiser: Optimiser,
    /// For the momentum optimiser only.
    pub momentum: f32,
    /// The rate in use is `rate / (1 + decay * epoch)`.
    pub decay: f32,
    /// Adds `l1 * sign(weight)` to each weight's gradient.
    pub l1: f32,
    /// Adds `l2 * weight` to each weight's gradient.
    pub l2: f32,
    pub blame: Blame,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            loss: Loss::Squared,
            rate: 0.1,
            batch: 1,
            order: Order::Shuffled,
            optimiser: Optimiser::Descent,
            momentum: 0.9,
            decay: 0.0,
            l1: 0.0,
            l2: 0.0,
            blame: Blame::Exact,
        }
    }
}

impl Training {
    pub fn check(&self, network: &Network) -> Result {
        let in_range = |value: f32| (0.0..f32::INFINITY).contains(&value);
        require(in_range(self.rate), NetworkError::RateRange)?;
        require(self.batch > 0, NetworkError::BatchRange)?;
        require((0.0..1.0).contains(&self.momentum), NetworkError::MomentumRange)?;
        require(in_range(self.decay), NetworkError::DecayRange)?;
        require(in_range(self.l1) && in_range(self.l2), NetworkError::PenaltyRange)?;
        require(self.suited_to(network).loss == self.loss, NetworkError::LossNeedsProbabilities)
    }

    /// Cross-entropy has no meaning for outputs that are not probabilities, and gives way.
    pub fn suited_to(self, network: &Network) -> Self {
        let last = network.last();
        let probabilities = !last.is_mixed() && last.activation().gives_probabilities();
        match self.loss {
            Loss::CrossEntropy if !probabilities => Self { loss: Loss::Squared, ..self },
            _ => self,
        }
    }
}
