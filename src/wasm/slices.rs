//! For the page's worker, which must never be held up for long.

use super::convert::take;
use super::{Playground, view_named};
use crate::playground::{Command, Result};
use crate::view::{Question, now};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Playground {
    /// Like `apply`, except that long training is only begun: `advance` does the rest.
    pub fn begin(&mut self, command: Ts<Command>, gesture: Option<u32>) -> Result<()> {
        self.core.begin(take(&command)?, gesture)
    }

    /// Works for about `milliseconds` towards a command that was refused as `not-ready`, and answers
    /// for it: with the same refusal, until it has been carried out.
    #[wasm_bindgen(js_name = carryOn)]
    pub fn carry_on(&mut self, milliseconds: f64) -> Result<()> {
        self.core.carry_on(&now, milliseconds)
    }

    /// Forgets that command.
    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) {
        self.core.give_up();
    }

    /// Plays or rewinds for about `milliseconds`. Returns how long to wait before calling again,
    /// or nothing when there is no more to do.
    pub fn advance(&mut self, milliseconds: f64) -> Option<f64> {
        self.core.advance(&now, milliseconds)
    }

    /// A view's answer, and whether it went without something that `doChores` has yet to work out.
    /// `question` tells this view and its arguments from any other.
    #[wasm_bindgen(unchecked_return_type = "[unknown, boolean]")]
    pub fn glance(
        &mut self,
        question: &str,
        name: &str,
        args: Vec<JsValue>,
    ) -> Result<Vec<JsValue>> {
        let view = view_named(name, args)?;
        let (answer, is_early) = self.core.glance(question, now, |core| view.answer(core));
        Ok(vec![answer?, is_early.into()])
    }

    /// Works for about `milliseconds`, and says whether more remains.
    #[wasm_bindgen(js_name = doChores)]
    pub fn do_chores(&mut self, milliseconds: f64) -> bool {
        self.core.do_chores(&now, milliseconds)
    }
}
