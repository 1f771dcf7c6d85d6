//! The saved form, its limits, and the one gate that loads it.

mod activity;
mod lesson;
mod pieces;
mod private;
mod signature;
mod work;
mod writing;

pub use crate::boards::GoalFact;
pub use activity::Activity;
pub use lesson::*;
pub use pieces::BEFORE_BOARD;
pub use signature::Signature;
pub use work::{Ahead, Choices, Learner, Made, ModelChoice, PinnedRun, Run, StopRules, Work};
pub use writing::Writing;

use crate::boards::{BoardError, Tab};
use crate::json::{JsonError, from_json};
use crate::math::sort_by;
use crate::models::neighbours::NeighboursError;
use crate::models::network::NetworkError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::Tsify;

const FORMAT: &str = "ardoise";
pub const VERSION: u32 = 2;
pub const MOST_BYTES: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    format: String,
    version: u32,
    /// The board that is open.
    pub tab: Tab,
    /// At most one for each tab.
    pub works: Vec<Work>,
    /// The lesson under way. The open board is the work of its present step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Rc<Progress>>,
    /// A lesson that is being written, and binds no one yet.
    #[serde(default, rename = "lessonDraft", skip_serializing_if = "Option::is_none")]
    pub lesson_draft: Option<Rc<Lesson>>,
    /// Set by Hand in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub signature: Option<Signature>,
    /// The earlier forms of those two, which the gate turns into them.
    #[serde(default, skip_serializing)]
    activity: Option<Activity>,
    #[serde(default, skip_serializing)]
    draft: Option<Activity>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum DocumentError {
    #[error("this is not an Ardoise document")]
    NotADocument,
    #[error("the document is cut short")]
    CutDocument,
    #[error("the document has format version {version}, which is newer than this Ardoise")]
    NewerDocument { version: u32 },
    #[error("the document is larger than {megabytes} MB")]
    DocumentTooLarge { megabytes: usize },
    #[error("the document would take over {megabytes} MB of memory")]
    DocumentTooHeavy { megabytes: usize },
    #[error("the document is damaged: {cause}")]
    DamagedDocument { cause: String },
    #[error("the network has {found} outputs, and the examples have {expected} targets")]
    OutputsMismatch { found: usize, expected: usize },
    #[error("the network has {found} inputs, and the examples have {expected}")]
    InputsMismatch { found: usize, expected: usize },
    #[error("a name has from 1 to {characters} characters")]
    PupilName { characters: usize },
    #[error("{setting} must be from {least} to {most}")]
    ChoiceRange { setting: &'static str, least: f64, most: f64 },
    #[error("an activity holds at most {characters} characters and {conditions} conditions")]
    ActivityTooLong { characters: usize, conditions: usize },
}

/// Why some work cannot be accepted, whether it was loaded or edited.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(untagged)]
pub enum WorkError {
    #[error(transparent)]
    Document(#[from] DocumentError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Network(#[from] NetworkError),
    #[error(transparent)]
    Neighbours(#[from] NeighboursError),
}

pub fn damaged(cause: impl ToString) -> DocumentError {
    DocumentError::DamagedDocument { cause: cause.to_string() }
}

impl Document {
    pub fn new(tab: Tab, works: Vec<Work>) -> Self {
        let (format, (lesson, lesson_draft, signature, activity, draft)) =
            (FORMAT.into(), Default::default());
        Self {
            format,
            version: VERSION,
            tab,
            works,
            lesson,
            lesson_draft,
            signature,
            activity,
            draft,
        }
    }

    /// The work on the open board.
    pub fn open_work(&self) -> &Work {
        let open = self.works.iter().find(|work| work.tab() == self.tab);
        open.expect("a checked document has its open board")
    }

    pub fn to_json(&self) -> String {
        self.clone().packed(self.open_work()).json_as_it_is()
    }

    fn json_as_it_is(&self) -> String {
        serde_json::to_string(self).expect("a document has only text keys")
    }

    /// Every document comes in through here, and is valid afterwards.
    pub fn from_json(text: &str) -> Result<Self, WorkError> {
        let mut document: Self = read(text, FORMAT, VERSION)?;
        document.upgrade();
        document.check_works().and_then(|()| document.take_in_lessons()).map_err(|error| {
            match error {
                WorkError::Document(DocumentError::DamagedDocument { .. })
                | WorkError::Board(BoardError::Bulk(_)) => error,
                other => damaged(other).into(),
            }
        })?;
        Ok(document)
    }

    fn upgrade(&mut self) {
        if self.version == 1 {
            // It did not say whose the examples are, and a needless copy is better than a loss.
            self.works.iter_mut().for_each(|work| work.made.examples = true);
        }
        self.version = VERSION;
    }

    fn check_works(&self) -> Result<(), WorkError> {
        let mut tabs: Vec<Tab> = self.works.iter().map(Work::tab).collect();
        sort_by(&mut tabs, Tab::cmp);
        if !tabs.contains(&self.tab) || !tabs.is_sorted_by(|a, b| a < b) {
            return Err(damaged("the open board is missing, or a board is there twice").into());
        }
        self.signature.iter().try_for_each(Signature::check)?;
        self.works.iter().try_for_each(Work::check)
    }

    fn take_in_lessons(&mut self) -> Result<(), WorkError> {
        self.unpack()?;
        if let Some(activity) = self.activity.take() {
            self.lesson = Some(activity.into_progress(self.open_work())?.into());
        }
        if let Some(draft) = self.draft.take() {
            self.lesson_draft = Some(draft.into_lesson(self.open_work())?.into());
        }
        self.lesson.iter().try_for_each(|progress| progress.check())?;
        Ok(self.lesson_draft.iter().try_for_each(|draft| draft.check_written())?)
    }
}

/// The gate for documents and lessons alike. It reads versions 1 to `newest` of `format`.
pub fn read<T: DeserializeOwned>(
    text: &str,
    format: &str,
    newest: u32,
) -> Result<T, DocumentError> {
    if text.len() > MOST_BYTES {
        return Err(DocumentError::DocumentTooLarge { megabytes: MOST_BYTES >> 20 });
    }
    // Finding the header takes a pass over the whole text, unless it stands where we write it.
    let is_usual = text.ends_with('}')
        && (1..=newest).any(|version| {
            text.starts_with(&format!(r#"{{"format":"{format}","version":{version},"#))
        });
    if !is_usual {
        check_header(text, format, newest)?;
    }
    from_json(text).or_else(|error| {
        if is_usual {
            check_header(text, format, newest)?;
        }
        Err(match error {
            JsonError::TooHeavy { megabytes } => DocumentError::DocumentTooHeavy { megabytes },
            JsonError::Wrong(cause) => damaged(cause),
        })
    })
}

/// Its refusal comes first, so that a newer document is not mistaken for a damaged one.
fn check_header(text: &str, format: &str, newest: u32) -> Result<(), DocumentError> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
        version: u32,
    }
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.format != format => Err(DocumentError::NotADocument),
        Ok(Header { version: 0, .. }) => Err(damaged("there is no version 0")),
        Ok(Header { version, .. }) if version <= newest => Ok(()),
        Ok(Header { version, .. }) => Err(DocumentError::NewerDocument { version }),
        Err(_) if !text.contains(&format!("\"{format}\"")) => Err(DocumentError::NotADocument),
        // A cut inside a number reads as a bad number, not as an early end.
        Err(error) if error.is_eof() || !text.trim_end().ends_with('}') => {
            Err(DocumentError::CutDocument)
        }
        Err(error) => Err(damaged(error)),
    }
}
