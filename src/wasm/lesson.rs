//! What lessons and activities need.

use super::Playground;
use super::convert::{give, take_settings};
use crate::boards::Tab;
use crate::document::{Activity, Condition};
use crate::playground::{self, Command, GoalReading, Result};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const START_COMMAND: &str = r#"export type StartCommand = Command | "removeHiddenLayers";"#;

#[wasm_bindgen]
impl Playground {
    /// Where each condition of the activity's goal stands.
    pub fn goal(&self) -> Vec<Ts<GoalReading>> {
        self.core.goal().iter().map(give).collect()
    }

    /// Each goal that a teacher can set on the open board, with its usual bound.
    #[wasm_bindgen(js_name = offeredGoals)]
    pub fn offered_goals(&self) -> Vec<Ts<Condition>> {
        self.core.offered_goals().iter().map(give).collect()
    }

    /// The activity for a teacher to work on, with only the goals that are offered.
    #[wasm_bindgen(js_name = draftActivity)]
    pub fn draft_activity(&self) -> Ts<Activity> {
        give(&self.core.draft_activity())
    }

    /// The positions that brute force looks at in Connect Four, with 7 columns at each move.
    #[wasm_bindgen(js_name = connectFourPositions)]
    pub fn connect_four_positions(&self, moves: u32) -> Option<u64> {
        7_u64.checked_pow(moves)
    }

    /// The document that these commands make of a new playground. This one is left as it is.
    pub fn compose(
        &self,
        #[wasm_bindgen(unchecked_param_type = "StartCommand[]")] commands: Vec<JsValue>,
    ) -> Result<String> {
        let mut fresh = playground::Playground::first()?;
        for command in &commands {
            if command == "removeHiddenLayers" {
                let mut hidden = 1..fresh.network().layers().len();
                hidden.try_for_each(|_| fresh.apply(Command::RemoveLayer(0), None))?;
            } else {
                fresh.apply(take_settings(command)?, None)?;
            }
        }
        // No one has made anything of a starting point yet.
        fresh.note_kept(&Tab::ALL);
        Ok(fresh.save())
    }
}
