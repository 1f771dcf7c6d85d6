//! The goals that a teacher can set: those that can be measured on the open board.

use crate::data::Part;
use crate::document::{Activity, Condition};
use crate::playground::Playground;
use std::mem::discriminant;

const USUAL_ACCURACY: f64 = 0.95;
const USUAL_ERROR: f64 = 0.05;

fn part_of(condition: &Condition) -> Option<Part> {
    match *condition {
        Condition::Accuracy { part, .. } | Condition::Error { part, .. } => Some(part),
        _ => None,
    }
}

impl Playground {
    pub fn offered_goals(&self) -> Vec<Condition> {
        let accuracies = Part::ALL.map(|part| Condition::Accuracy { part, least: USUAL_ACCURACY });
        let errors = Part::ALL.map(|part| Condition::Error { part, most: USUAL_ERROR });
        let size = Condition::HiddenNeurons { most: self.hidden_neurons() };
        let all = accuracies.into_iter().chain(errors).chain([size]);
        all.filter(|condition| self.read(condition).value.is_some()).collect()
    }

    /// The saved draft, or else the activity under way, with at most one offered goal of each kind.
    pub fn draft_activity(&self) -> Activity {
        let under_way = self.activity.as_ref().filter(|activity| activity.lesson.is_none());
        let mut draft = self.draft.as_ref().or(under_way).cloned().unwrap_or_default();
        let mut offers = self.offered_goals();
        draft.goal.retain(|goal| {
            let is_of_kind = |offer: &Condition| discriminant(offer) == discriminant(goal);
            let is_offered =
                offers.iter().any(|offer| is_of_kind(offer) && part_of(offer) == part_of(goal));
            offers.retain(|offer| !(is_offered && is_of_kind(offer)));
            is_offered
        });
        draft
    }
}
