//! The settings that are no longer as the board suggests, for a view that does not show them.

use super::Playground;
use super::problem::Design;
use crate::document::StopRules;
use crate::models::network::{LayerKind, Training};
use serde::Serialize;
use std::mem::discriminant;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tuned {
    Preparation,
    Activations,
    Biases,
    InitialWeights,
    Rate,
    /// Any other setting of how it learns.
    Training,
    Speed,
    StopRules,
}

impl Playground {
    /// The layers' sizes are not among them, since any diagram shows those.
    pub fn tuned(&self) -> Vec<Tuned> {
        let (source, choices) = (self.board().source(), self.choices());
        let Ok(suggested) = source.trainer(&self.data, self.trainer().seed) else { return vec![] };
        let [mine, usual] = [self.trainer(), &suggested].map(Design::of);
        let is_usual = |mine: &LayerKind| {
            let alike = usual.hidden.iter().find(|it| discriminant(*it) == discriminant(mine));
            alike.is_none_or(|usual| usual.activation() == mine.activation())
        };
        let has_own_activations = mine.output != usual.output || !mine.hidden.iter().all(is_usual);
        let but_rate = Training { rate: usual.training.rate, ..mine.training };
        let differences = [
            (Tuned::Preparation, source.is_prepared_by_hand()),
            (Tuned::Activations, has_own_activations && !source.draws_network()),
            (Tuned::Biases, mine.bias != usual.bias),
            (Tuned::InitialWeights, mine.initial != usual.initial),
            (Tuned::Rate, mine.training.rate != usual.training.rate),
            (Tuned::Training, but_rate != usual.training),
            (Tuned::Speed, choices.speed != source.suggestions(&self.data).speed),
            (Tuned::StopRules, choices.stop != StopRules::default()),
        ];
        differences
            .into_iter()
            .filter_map(|(setting, differs)| differs.then_some(setting))
            .collect()
    }
}
