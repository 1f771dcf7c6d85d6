use super::error::{NetworkError, Result, require};
use crate::math::Random;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How new weights are drawn. Biases start at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Initial {
    Constant {
        value: f32,
    },
    Uniform {
        low: f32,
        high: f32,
    },
    /// Uniform within ±√(6 / (inputs + neurons)).
    #[default]
    Glorot,
    /// Normal, with variance 2 / inputs.
    He,
}

impl Initial {
    pub(super) fn check(self) -> Result {
        let valid = match self {
            Self::Constant { value } => value.is_finite(),
            Self::Uniform { low, high } => low.is_finite() && high.is_finite() && low <= high,
            Self::Glorot | Self::He => true,
        };
        require(valid, NetworkError::InitialRange)
    }

    pub(super) fn draw(self, inputs: usize, neurons: usize, random: &mut Random) -> f32 {
        match self {
            Self::Constant { value } => value,
            Self::Uniform { low, high } => random.between(low.into(), high.into()) as f32,
            Self::Glorot => {
                let limit = (6.0 / (inputs + neurons) as f64).sqrt();
                random.between(-limit, limit) as f32
            }
            Self::He => (random.normal() * (2.0 / inputs as f64).sqrt()) as f32,
        }
    }
}
