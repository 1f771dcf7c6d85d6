//! A playground made by a program, from its own rows or text.

use super::{Playground, Result, State};
use crate::boards::{Board, GivenData, GivenText, Starter};
use crate::document::{Learner, Made, Run, Work};
use crate::models::network::{Activation, Initial, LayerKind, LayerSpec, Training};
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct NetworkOptions {
    pub layers: Vec<LayerSpec>,
    /// True unless given.
    #[tsify(optional)]
    pub bias: Option<bool>,
    /// For layers given without weights. Glorot unless given.
    #[tsify(optional)]
    pub initial: Option<Initial>,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
#[tsify(rename = "ModelOptions")]
pub struct Options {
    /// A small network that fits the data, unless given.
    #[tsify(optional)]
    pub network: Option<NetworkOptions>,
    #[tsify(optional)]
    pub training: Option<Training>,
    /// A fresh one, unless given.
    #[tsify(optional)]
    pub seed: Option<u32>,
}

impl Options {
    /// The size of the last layer, if one is given.
    pub fn outputs(&self) -> Option<usize> {
        match self.network.as_ref()?.layers.last()?.kind {
            LayerKind::Dense(dense) => Some(dense.size),
            _ => None,
        }
    }
}

impl Playground {
    pub fn new(given: GivenData, options: Options) -> Result<Self> {
        Self::on(Board::given(given), options)
    }

    pub fn of_text(given: GivenText, options: Options) -> Result<Self> {
        Self::on(Board::given_text(given), options)
    }

    fn on(board: Board, options: Options) -> Result<Self> {
        let data = board.source().dataset(0)?;
        let seed = options.seed.unwrap_or_else(|| getrandom::u32().unwrap_or_default());
        let mut trainer = match options.network {
            Some(NetworkOptions { mut layers, bias, initial }) => {
                let mut training = Training::default();
                if data.text.is_some() {
                    training = board.source().trainer(&data, seed)?.training;
                    // The list that `layers()` gives has it already.
                    if layers.last().and_then(|last| last.kind.activation())
                        != Some(Activation::Softmax)
                    {
                        layers.push(LayerSpec::new(data.targets.columns(), Activation::Softmax));
                    }
                }
                let (bias, initial) = (bias.unwrap_or(true), initial.unwrap_or(Initial::Glorot));
                Starter { layers, bias, initial, training }.trainer(&data, seed)?
            }
            None => board.source().trainer(&data, seed)?,
        };
        if let Some(training) = options.training {
            trainer.training = training;
        }
        let run = Run { board: Rc::new(board), learner: Learner::new(trainer) };
        run.check(&data)?;
        let made = Made { examples: true, weights: false };
        let open = Work { made, ..Work::new(run) }.into();
        Ok(Self::with_data(State { open, others: Vec::new() }, Rc::new(data)))
    }
}
