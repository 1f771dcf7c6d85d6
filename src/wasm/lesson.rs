//! What lessons and activities need.

use super::Playground;
use super::convert::{give, take};
use crate::boards::Tab;
use crate::playground::{self, Command, GoalReading, Result};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Playground {
    /// Where each condition of the activity's goal stands.
    pub fn goal(&self) -> Vec<Ts<GoalReading>> {
        self.core.goal().iter().map(give).collect()
    }

    /// The positions that brute force looks at in Connect Four, with 7 columns at each move.
    #[wasm_bindgen(js_name = connectFourPositions)]
    pub fn connect_four_positions(&self, moves: u32) -> Option<u64> {
        7_u64.checked_pow(moves)
    }

    /// The document that these commands make of a new playground. This one is left as it is.
    pub fn compose(&self, commands: Vec<Ts<Command>>) -> Result<String> {
        let mut fresh = playground::Playground::first()?;
        commands.iter().try_for_each(|command| fresh.apply(take(command)?, None))?;
        // No one has made anything of a starting point yet.
        fresh.note_kept(&Tab::ALL);
        Ok(fresh.save())
    }
}
