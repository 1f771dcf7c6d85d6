//! A lesson as it is written, by us or by a teacher, and its checks.

use super::*;
use crate::boards::Tab;
use crate::document::{self, DocumentError, damaged};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tsify::Tsify;

const FORMAT: &str = "ardoise-lesson";
const VERSION: u32 = 1;
pub const MOST_STEPS: usize = 16;
pub const MOST_CONDITIONS: usize = 16;
/// In one text, not counting the backslashes that keep its signs plain.
pub const MOST_CHARACTERS: usize = 5_000;
const MOST_ID_BYTES: usize = 64;
const MOST_MINUTES: usize = 600;
const USUAL_MINUTES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    format: String,
    version: u32,
    /// Saved in documents, so it never changes.
    pub id: String,
    /// Its group in the course.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<LessonTheme>,
    /// Within a theme, the lowest comes first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: u32,
    pub minutes: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<LessonLevel>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub view: LessonView,
    /// Whether Play stops with advice when training stalls, as it does outside lessons.
    #[serde(default, skip_serializing_if = "is_default")]
    pub advice: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub picture: Vec<PictureStroke>,
    /// In every step.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shows: Vec<Control>,
    /// What the starts of several steps have in common.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(type = "object")]
    pub starts: BTreeMap<String, StepStart>,
    pub steps: Vec<LessonStep>,
    /// A built-in lesson has its words apart, in each language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub words: Option<LessonWords>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PictureStroke {
    pens: Vec<PicturePen>,
    /// An SVG path on a 64 × 32 grid.
    path: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LessonStep {
    /// The key of its words.
    pub id: String,
    /// Without one, the step carries on with the pupil's work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(type = "object")]
    pub start: Option<StepStart>,
    /// What Reset does to the work that is carried on, in place of bringing it back as it came.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reset: Option<StepReset>,
    /// Controls on top of the lesson's. Every other one is hidden.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shows: Vec<Control>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked: Vec<Control>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub selects: Option<SelectedPlace>,
    /// Reached when all of these hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goal: Vec<Condition>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub points: Vec<ControlId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub widget: Option<LessonWidget>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<LessonFigure>,
    /// How many choices the words offer, if the question is of that kind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub choices: usize,
    /// The right one, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<NumberKey>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub free_text: bool,
    /// Otherwise the question is a prediction, which comes before the task and earns no point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asks_after: bool,
}

/// What the calculation explains as a step starts: a neuron, or one of its weights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct SelectedPlace {
    layer: usize,
    neuron: usize,
    #[tsify(optional)]
    input: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct LessonWords {
    pub title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub teaches: String,
    /// By the id of the step.
    #[tsify(type = "Record<string, StepWords>")]
    pub steps: BTreeMap<String, StepWords>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct StepWords {
    /// The question.
    pub predict: String,
    pub choices: Vec<String>,
    pub task: String,
    /// Shown once the step is done.
    pub observe: String,
}

fn check_id(id: &str) -> Checked {
    let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    require(is_plain, "id: only a to z, digits and hyphens are allowed")?;
    within("id.length", id.len(), 1..=MOST_ID_BYTES)
}

pub(super) fn check_length(field: &str, text: &str) -> Checked {
    within(&format!("{field}.length"), text.chars().count(), 0..=2 * MOST_CHARACTERS)
}

impl LessonStep {
    /// Whether the pupil has something to reach, besides any question.
    pub fn has_goal(&self) -> bool {
        !self.goal.is_empty() || self.widget.is_some()
    }
}

impl Lesson {
    /// One that a teacher writes.
    pub fn written(id: String, steps: Vec<LessonStep>, words: LessonWords) -> Self {
        let (theme, order, level, view, picture, shows, starts) = Default::default();
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            id,
            theme,
            order,
            minutes: USUAL_MINUTES,
            level,
            view,
            advice: true,
            picture,
            shows,
            starts,
            steps,
            words: Some(words),
        }
    }

    /// A lesson.json. Its commands are only read when their step starts.
    pub fn from_json(text: &str) -> Result<Self, DocumentError> {
        let lesson: Self = document::read(text, FORMAT, VERSION)?;
        lesson.check().map_err(damaged)?;
        Ok(lesson)
    }

    /// Empty for a built-in lesson.
    pub fn title(&self) -> &str {
        self.words.as_ref().map_or("", |words| &words.title)
    }

    pub fn words_of(&self, at: usize) -> Option<&StepWords> {
        self.words.as_ref()?.steps.get(&self.steps[at].id)
    }

    pub fn position(&self, step_id: &str) -> Option<usize> {
        self.steps.iter().position(|step| step.id == step_id)
    }

    /// The step whose start this one works on.
    pub fn base_of(&self, at: usize) -> usize {
        self.steps[..=at].iter().rposition(|step| step.start.is_some()).unwrap_or(0)
    }

    /// That start, unless commands make it.
    pub fn saved_start(&self, at: usize) -> Option<&Snapshot> {
        self.steps[self.base_of(at)].start.as_ref()?.work.as_ref()
    }

    pub fn hidden_in(&self, at: usize) -> Vec<Control> {
        Control::all_but(&[&self.shows[..], &self.steps[at].shows].concat())
    }

    /// The only tab whose work counts in step `at`, if the examples are held since its start.
    pub fn home_of(&self, at: usize) -> Option<Tab> {
        let holds_data = |at: usize| {
            self.steps[at].locked.contains(&Control::Data)
                || self.hidden_in(at).contains(&Control::Data)
        };
        let start = self.saved_start(at).filter(|_| (self.base_of(at)..=at).all(holds_data))?;
        Some(start.board().kind().tab())
    }

    /// A lesson in a document has its own words, and runs no command on whoever opens it.
    pub fn check_written(&self) -> Result<(), DocumentError> {
        let check = || {
            require(self.format == FORMAT && self.version == VERSION, "version: it is unknown")?;
            self.check()?;
            let mut starts = self.steps.iter().flat_map(|step| &step.start);
            let is_saved = self.starts.is_empty() && starts.all(|start| start.work.is_some());
            require(is_saved, "steps: each start must be saved work")?;
            self.check_words(self.words.as_ref().ok_or("words: they are missing")?)
        };
        check().map_err(|fault| damaged(format!("lesson.{fault}")))
    }

    fn check_words(&self, words: &LessonWords) -> Checked {
        check_length("words.title", &words.title)?;
        check_length("words.teaches", &words.teaches)?;
        require(words.steps.len() == self.steps.len(), "words.steps: each step has one entry")?;
        for LessonStep { id, choices, .. } in &self.steps {
            let field = format!("words.steps.{id}");
            let own = words.steps.get(id).ok_or(format!("{field}: it is missing"))?;
            within(&format!("{field}.choices.length"), own.choices.len(), *choices..=*choices)?;
            let mut texts = [&own.predict, &own.task, &own.observe].into_iter().chain(&own.choices);
            texts.try_for_each(|text| check_length(&field, text))?;
        }
        Ok(())
    }

    fn check(&self) -> Checked {
        check_id(&self.id)?;
        within("minutes", self.minutes, 1..=MOST_MINUTES)?;
        within("shows.length", self.shows.len(), 0..=MOST_CONDITIONS)?;
        within("steps.length", self.steps.len(), 1..=MOST_STEPS)?;
        for (name, start) in &self.starts {
            require(start.from.is_none(), "from: only a step's start builds on another")
                .and_then(|()| require(start.work.is_none(), "work: only a step's start holds it"))
                .and_then(|()| start.check())
                .map_err(|fault| format!("starts.{name}.{fault}"))?;
        }
        (0..self.steps.len())
            .try_for_each(|at| self.check_step(at).map_err(|fault| format!("steps[{at}].{fault}")))
    }

    fn check_step(&self, at: usize) -> Checked {
        let step = &self.steps[at];
        check_id(&step.id)?;
        require(self.position(&step.id) == Some(at), "id: it is taken")?;
        let LessonStep { goal, shows, locked, points, figures, .. } = step;
        let lengths = [goal.len(), shows.len(), locked.len(), points.len(), figures.len()];
        for (list, length) in ["goal", "shows", "locked", "points", "figures"].iter().zip(lengths) {
            within(&format!("{list}.length"), length, 0..=MOST_CONDITIONS)?;
        }
        step.check_question()?;
        let Some(start) = &step.start else {
            return require(at > 0, "start: the first step has nothing to carry on from");
        };
        require(step.reset.is_none(), "reset: a step with a start goes back to it")?;
        let is_known = start.from.as_ref().is_none_or(|name| self.starts.contains_key(name));
        require(is_known, "start.from: there is no such start")?;
        start.check().map_err(|fault| format!("start.{fault}"))
    }
}
