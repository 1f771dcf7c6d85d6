//! Where the text comes from.

use crate::boards::BoardError;
use crate::data::text::{Corpus, ReadyText, Unit};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextSource {
    Ready(ReadyText),
    Own(Rc<OwnText>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct OwnText {
    pub text: String,
    /// Of the file that it came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub name: Option<String>,
}

const REMEMBERED: usize = 4;

thread_local! {
    /// Cutting a long text takes a moment, and undo, rewind and lessons keep coming back to the same.
    static CUT: RefCell<Vec<(TextSource, Rc<Corpus>)>> = RefCell::default();
}

impl TextSource {
    pub fn text(&self) -> Result<&str, BoardError> {
        match self {
            Self::Ready(ready) => Ok(ready.text()?),
            Self::Own(own) => Ok(&own.text),
        }
    }

    pub fn ready(&self) -> Option<ReadyText> {
        if let Self::Ready(ready) = self { Some(*ready) } else { None }
    }

    pub fn name(&self) -> Option<&str> {
        if let Self::Own(own) = self { own.name.as_deref() } else { None }
    }

    pub(super) fn corpus(&self, unit: Unit) -> Result<Rc<Corpus>, BoardError> {
        CUT.with_borrow_mut(|cut| {
            let at =
                cut.iter().position(|(source, it)| it.vocabulary.unit() == unit && source == self);
            let corpus = match at {
                Some(at) => cut.remove(at).1,
                None => Rc::new(Corpus::new(self.text()?, unit)?),
            };
            cut.insert(0, (self.clone(), corpus.clone()));
            cut.truncate(REMEMBERED);
            Ok(corpus)
        })
    }
}
