use super::{OwnText, TextBoard, TextSource};
use crate::boards::{BoardError, Editable, Effect, Intent};
use crate::data::Shares;
use crate::data::text::{ReadyText, Unit};
use crate::models::network::Network;
use serde::Deserialize;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum TextEdit {
    /// With its usual unit, context and shares.
    Ready(ReadyText),
    /// With a name it is a file, and without, what the user typed.
    Own {
        text: String,
        #[tsify(optional)]
        name: Option<String>,
        /// The present one, unless given.
        #[tsify(optional)]
        unit: Option<Unit>,
    },
    Unit(Unit),
    Context(usize),
    Shares(Shares),
}

impl Editable for TextBoard {
    type Edit = TextEdit;

    fn edit(&mut self, edit: TextEdit, _: &Network) -> Result<Effect, BoardError> {
        let before = self.clone();
        match edit {
            TextEdit::Ready(text) => {
                *self = Self::ready(text);
                return Ok(Effect::Restart);
            }
            TextEdit::Own { text, name, unit } => {
                self.source = TextSource::Own(Rc::new(OwnText { text, name }));
                self.unit = unit.unwrap_or(self.unit);
            }
            TextEdit::Unit(unit) => self.unit = unit,
            TextEdit::Context(context) => self.context = context,
            TextEdit::Shares(shares) => self.shares = shares,
        }
        let has_same_tokens = self.source == before.source && self.unit == before.unit;
        Ok(if has_same_tokens { Effect::NewWeights } else { Effect::Restart })
    }

    fn intent(edit: &TextEdit) -> Intent {
        match edit {
            TextEdit::Ready(_) => Intent::Replace,
            TextEdit::Own { name: Some(_), .. } => Intent::Bring,
            TextEdit::Own { .. } => Intent::Make,
            TextEdit::Unit(_) | TextEdit::Context(_) | TextEdit::Shares(_) => Intent::Set,
        }
    }
}
