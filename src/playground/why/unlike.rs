//! Whether the models have seen anything like an input.

use super::input::{FieldValue, Input};
use crate::explain::{Familiar, Novelty};
use crate::playground::Playground;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Unlike {
    pub novelty: Novelty,
    /// Those that `novelty` names, in order.
    pub fields: Vec<FieldValue>,
}

impl Playground {
    /// How an example, or else the query, is unlike all that trains.
    pub fn unlike(&self, example: Option<usize>) -> Option<Unlike> {
        let (Input { raw, values }, data) = (self.input(example)?, &self.data);
        let familiar = self.inquiries.familiar.get_or_init(|| {
            let fields = self.fields();
            let source = self.board().source();
            let values = if fields.is_empty() { Vec::new() } else { source.source_values(data) };
            Familiar::new(data, fields, &values)
        });
        let pad_board = self.board().source().with_pad().filter(|_| example.is_none());
        let suspect = pad_board.is_some_and(|board| board.hides_tangle(&self.pad()));
        let novelty = familiar.as_ref()?.novelty(&raw, &values, suspect)?;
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
