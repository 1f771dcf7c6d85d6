//! A lesson as it is written, and its checks. Its words are the page's business.

use super::names::{ControlId, LessonFigure, LessonTheme, LessonView, LessonWidget, PicturePen};
use super::start::StepStart;
use crate::document::{self, Activity, Condition, Control, DocumentError, damaged};
use crate::playground::Command;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use tsify::Tsify;

const FORMAT: &str = "ardoise-lesson";
const VERSION: u32 = 1;
/// As many as an activity has room for in its progress.
const MOST_STEPS: usize = 16;
const MOST_CHOICES: usize = 8;
const MOST_ID_BYTES: usize = 64;
const MOST_MINUTES: usize = 600;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    /// Saved in documents, so it never changes.
    pub id: String,
    pub theme: LessonTheme,
    /// Within a theme, the lowest comes first.
    pub order: u32,
    pub minutes: usize,
    #[serde(default)]
    pub view: LessonView,
    #[serde(default)]
    pub picture: Vec<PictureStroke>,
    /// Every other control is hidden.
    #[serde(default)]
    pub shows: Vec<Control>,
    /// What the starts of several steps have in common.
    #[serde(default)]
    pub starts: BTreeMap<String, StepStart>,
    pub steps: Vec<LessonStep>,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PictureStroke {
    pens: Vec<PicturePen>,
    /// An SVG path on a 64 × 32 grid.
    path: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    /// The key of its words.
    pub id: String,
    /// Without one, the step carries on with the pupil's work.
    pub start: Option<StepStart>,
    /// What Reset does to the work that is carried on. Without it, Reset goes back to the start.
    pub reset: Option<Command>,
    /// Controls on top of the lesson's.
    #[serde(default)]
    pub shows: Vec<Control>,
    pub selects: Option<SelectedPlace>,
    #[serde(default)]
    pub goal: Vec<Condition>,
    #[serde(default)]
    pub points: Vec<ControlId>,
    pub widget: Option<LessonWidget>,
    /// How many predictions the words offer.
    pub choices: usize,
    /// The right one, counted from 1.
    pub answer: usize,
    #[serde(default)]
    pub figures: Vec<LessonFigure>,
}

/// What the calculation explains as a step starts: a neuron, or one of its weights.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SelectedPlace {
    layer: usize,
    neuron: usize,
    #[tsify(optional)]
    input: Option<usize>,
}

/// What is wrong, after the path of its field.
pub type Checked = Result<(), String>;

pub fn require(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

pub fn within(field: &str, count: usize, range: RangeInclusive<usize>) -> Checked {
    let (least, most) = (range.start(), range.end());
    require(range.contains(&count), &format!("{field}: {count} is not from {least} to {most}"))
}

fn check_id(id: &str) -> Checked {
    let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    require(is_plain, "id: only a to z, digits and hyphens are allowed")?;
    within("id.length", id.len(), 1..=MOST_ID_BYTES)
}

impl Lesson {
    /// Every lesson comes in through here. Its commands are only run when their step starts.
    pub fn from_json(text: &str) -> Result<Self, DocumentError> {
        let lesson: Self = document::read(text, FORMAT, VERSION)?;
        lesson.check().map_err(damaged)?;
        Ok(lesson)
    }

    fn check(&self) -> Checked {
        check_id(&self.id)?;
        within("minutes", self.minutes, 1..=MOST_MINUTES)?;
        within("steps.length", self.steps.len(), 1..=MOST_STEPS)?;
        for (name, start) in &self.starts {
            require(start.from.is_none(), "from: only a step's start builds on another")
                .and_then(|()| start.check())
                .map_err(|fault| format!("starts.{name}.{fault}"))?;
        }
        (0..self.steps.len())
            .try_for_each(|at| self.check_step(at).map_err(|fault| format!("steps[{at}].{fault}")))
    }

    fn check_step(&self, at: usize) -> Checked {
        let step = &self.steps[at];
        check_id(&step.id)?;
        require(self.steps[..at].iter().all(|other| other.id != step.id), "id: it is taken")?;
        within("choices", step.choices, 2..=MOST_CHOICES)?;
        within("answer", step.answer, 1..=step.choices)?;
        let has_end = !step.goal.is_empty() || step.widget == Some(LessonWidget::ConnectFour);
        require(has_end, "goal: the step could never be reached")?;
        let goal = Activity { goal: step.goal.clone(), ..Activity::default() };
        goal.check().map_err(|error| format!("goal: {error}"))?;
        let Some(start) = &step.start else {
            return require(at > 0, "start: the first step has nothing to carry on from");
        };
        require(step.reset.is_none(), "reset: a step with a start goes back to it")?;
        let is_known = start.from.as_ref().is_none_or(|name| self.starts.contains_key(name));
        require(is_known, "start.from: there is no such start")?;
        start.check().map_err(|fault| format!("start.{fault}"))
    }
}
