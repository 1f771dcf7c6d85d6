//! What lessons and activities need.

use super::views;
use crate::document::{Activity, Condition};
use crate::lesson::{self, LessonCard, Standing};
use crate::playground::{GoalReading, Playground, Result};

views! {
    LessonView {
        /// Where each condition of the activity's goal stands.
        Goal() -> Vec<GoalReading> = Playground::goal;
        /// Each goal that a teacher can set on the open board, with its usual bound.
        OfferedGoals() -> Vec<Condition> = Playground::offered_goals;
        /// The activity for a teacher to work on, with only the goals that are offered.
        DraftActivity() -> Activity = Playground::draft_activity;
        /// The positions that brute force looks at in Connect Four, with 7 columns at each move.
        ConnectFourPositions(moves: u32) -> Option<u128> =
            |_, moves| 7_u64.checked_pow(moves).map(u128::from);
        /// The menu of lessons, in the order of the course.
        Lessons() -> Vec<LessonCard> = |_| lesson::cards();
        /// The document that a lesson starts from.
        LessonOpening(id: String, title: String) -> String = opening;
        LessonStanding() -> Option<Standing> = lesson::standing;
        WithoutLesson() -> String = lesson::without_lesson;
    }
}

fn opening(_: &Playground, id: String, title: String) -> Result<String> {
    lesson::find(&id)?.opening(title)
}
