//! What lessons and activities need.

use super::Playground;
use super::convert::{give, take};
use crate::document::{Activity, Condition};
use crate::lesson::{self, LessonCard, LessonMove, Standing};
use crate::playground::{GoalReading, Result};
use tsify::Ts;
use wasm_bindgen::prelude::*;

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

    /// The menu of lessons, in the order of the course.
    pub fn lessons(&self) -> Result<Vec<Ts<LessonCard>>> {
        Ok(lesson::cards()?.iter().map(give).collect())
    }

    #[wasm_bindgen(js_name = lessonOpening)]
    pub fn lesson_opening(&self, id: &str, title: String) -> Result<String> {
        lesson::find(id)?.opening(title)
    }

    #[wasm_bindgen(js_name = lessonStanding)]
    pub fn lesson_standing(&self) -> Option<Ts<Standing>> {
        lesson::standing(&self.core).as_ref().map(give)
    }

    #[wasm_bindgen(js_name = moveInLesson)]
    pub fn move_in_lesson(&mut self, wanted: Ts<LessonMove>) -> Result<()> {
        lesson::make_move(&mut self.core, take(&wanted)?)
    }

    #[wasm_bindgen(js_name = withoutLesson)]
    pub fn without_lesson(&self) -> Result<String> {
        lesson::without_lesson(&self.core)
    }
}
