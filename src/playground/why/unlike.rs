//! Whether the models have seen anything like an input.

use super::input::{FieldValue, Input};
use crate::explain::{Familiar, Novelty};
use crate::playground::Playground;
use crate::playground::chores::{Topic, Wait};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Unlike {
    pub novelty: Novelty,
    /// Those that `novelty` names, in order.
    pub fields: Vec<FieldValue>,
}

impl Playground {
    /// It is kept apart from the chores, since no change to the network outdates it.
    fn familiar(&self) -> Option<&Familiar> {
        if self.inquiries.familiar.get().is_none() {
            let kept = self.inquiries.familiar.clone();
            self.chore(Topic::Familiar, Wait::AsAsked, async move |it: &Self| {
                let values = |example| it.board().source().source_values(&it.data, example);
                let _ = kept.set(Familiar::of(&it.data, it.fields(), &values).await);
            });
        }
        self.inquiries.familiar.get()?.as_ref()
    }

    fn ask_for_spread(&self) {
        let kept = self.inquiries.familiar.clone();
        self.chore(Topic::Spread, Wait::AsAsked, async move |_: &Self| {
            if let Some(Some(familiar)) = kept.get() {
                familiar.measure_spread().await;
            }
        });
    }

    /// How an example, or else the query, is unlike all that trains.
    pub fn unlike(&self, example: Option<usize>) -> Option<Unlike> {
        let Input { raw, values } = self.input(example)?;
        let familiar = self.familiar()?;
        let pad_board = self.board().source().with_pad().filter(|_| example.is_none());
        let suspect = pad_board.is_some_and(|board| board.hides_tangle(&self.pad()));
        let novelty = familiar.novelty(&raw, &values, suspect, &|| self.ask_for_spread())?;
        let named = match novelty {
            Novelty::OutOfRange { field, .. } | Novelty::UnseenCategory { field } => vec![field],
            Novelty::UnseenPair { fields } => fields.to_vec(),
            Novelty::NearlyBlank | Novelty::Far => Vec::new(),
        };
        let fields = self.named(&values).into_iter().enumerate();
        let fields = fields.filter(|(at, _)| named.contains(at)).map(|(_, field)| field);
        Some(Unlike { novelty, fields: fields.collect() })
    }
}
