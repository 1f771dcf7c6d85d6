//! What the editor, and whatever prints a lesson, need to know of it.

use super::editor::{draft_of, position};
use crate::data::Part;
use crate::document::{Condition, Lesson, RunValue, StepStart};
use crate::models::network::Parameter;
use crate::playground::{Playground, Result};
use serde::Serialize;
use tsify::Tsify;

/// The lesson with each start left empty.
pub fn outline(lesson: &Lesson) -> Lesson {
    let mut outline = lesson.clone();
    outline.starts.clear();
    outline.steps.iter_mut().flat_map(|step| &mut step.start).for_each(|start| {
        *start = StepStart::default();
    });
    outline
}

/// What can be asked on the start of a step of the draft.
#[derive(Serialize, Tsify)]
pub struct StepOutlook {
    goals: Vec<Condition>,
    /// For each condition of the step's goal.
    unmeasured: Vec<bool>,
    /// One of each kind.
    values: Vec<RunValue>,
    /// The inputs, then each layer.
    sizes: Vec<usize>,
    bias: bool,
    /// What a tied number is. For one of the pupil's own work, what it is as the step starts.
    expected: Option<f64>,
}

pub fn outlook(playground: &Playground, step_id: String) -> Result<StepOutlook> {
    let draft = draft_of(playground)?;
    let at = position(&draft, &step_id)?;
    let (step, mut start) = (&draft.steps[at], Playground::with_work(draft.start_of(at)?)?);
    let (layer, neuron) = (0, 0);
    let weight = RunValue::Weight(Parameter { layer, neuron, input: Some(0) });
    let output = RunValue::Output { layer: start.network().layers().len() - 1, neuron };
    let scores = [RunValue::Error, RunValue::Correct, RunValue::Percent];
    let mut values = vec![weight, output];
    values.extend(scores.into_iter().flat_map(|score| Part::ALL.map(score)));
    values.extend([RunValue::Steps, RunValue::Epochs]);
    values.retain(|&value| start.has_value(value));
    let own_value = step.number.and_then(|key| key.own_value());
    let is_unmeasured =
        |one: &Condition| !matches!(one, Condition::Is(_)) && !start.can_measure(one);
    Ok(StepOutlook {
        unmeasured: step.goal.iter().map(is_unmeasured).collect(),
        goals: start.offered_goals(),
        values,
        sizes: start.network().sizes().collect(),
        bias: start.network().has_bias(),
        expected: draft.expected(at)?.or_else(|| start.value_of(own_value?)),
    })
}

/// Whether the open board is what this step of the draft starts from.
pub fn board_is_start(playground: &Playground, step_id: String) -> bool {
    let start = playground.draft().and_then(|draft| draft.saved_start(draft.position(&step_id)?));
    start.is_some_and(|start| start.shows(playground.work()))
}
