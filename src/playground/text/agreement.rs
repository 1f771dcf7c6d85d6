//! Whether a model makes verbs agree with subjects that are some words back.

use super::as_query;
use crate::data::Part;
use crate::data::text::{Token, Unit};
use crate::models::Model;
use crate::playground::Playground;
use serde::Serialize;
use tsify::Tsify;

/// Of the verbs in held-out sentences, those whose right form is likelier than the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Agreement {
    pub right: usize,
    pub count: usize,
}

pub(super) struct Verb {
    window: Vec<f64>,
    /// The singular, then the plural.
    forms: [Token; 2],
    is_plural: bool,
}

impl Playground {
    /// Only the generated sentences say which of their words are verbs.
    pub fn agreement(&self, model: Model) -> Option<Agreement> {
        let verbs = self.text.verbs.get_or_init(|| self.held_out_verbs().unwrap_or_default());
        let model = self.predictor(model).ok().filter(|_| !verbs.is_empty())?;
        let is_right = |verb: &&Verb| {
            model.outputs(&verb.window).is_some_and(|chances| {
                let [singular, plural] = verb.forms.map(|form| chances[usize::from(form)]);
                (plural > singular) == verb.is_plural
            })
        };
        Some(Agreement { right: verbs.iter().filter(is_right).count(), count: verbs.len() })
    }

    fn held_out_verbs(&self) -> Option<Vec<Verb>> {
        let text = self.data.text.as_ref()?;
        let vocabulary = self.vocabulary().filter(|vocabulary| vocabulary.unit() == Unit::Word)?;
        let find = |[one, many]: &[&str; 2]| Some([vocabulary.find(one)?, vocabulary.find(many)?]);
        let all: Vec<[Token; 2]> =
            self.board().ready_text()?.verbs().iter().filter_map(find).collect();
        let verb = |&row: &u32| {
            let answer = text.answer(row as usize);
            let forms = *all.iter().find(|forms| forms.contains(&answer))?;
            Some(Verb {
                window: as_query(&text.window(row as usize)),
                forms,
                is_plural: answer == forms[1],
            })
        };
        Some(self.data.parts.rows(Part::Test).iter().filter_map(verb).collect())
    }
}
