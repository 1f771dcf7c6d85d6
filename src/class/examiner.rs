//! Reads hand-ins one by one. It takes nothing on trust but the pupil's answers and work.

use crate::document::{Document, Progress, PupilAnswer, Signature};
use crate::lesson::{self, Marker, Marking};
use crate::playground::{Error, Result};
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};
use tsify::Tsify;

/// Without the teacher's copy it marks nothing.
#[derive(Default)]
pub struct Examiner {
    marker: Option<Marker>,
}

/// The right answer of each step, where there is one.
#[derive(Serialize, Tsify)]
#[tsify(type = "(PupilAnswer | undefined)[]")]
pub struct AnswerKeys(Vec<Option<PupilAnswer>>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HandIn {
    pub signature: Option<Signature>,
    /// The same for the same work under the same name, whenever and however it was handed in.
    pub fingerprint: String,
    pub lesson: Option<TakenLesson>,
    /// A draft, or a handout that no one has worked on or signed.
    pub is_blank: bool,
    /// Only for the teacher's lesson.
    pub marking: Option<Marking>,
}

/// In the hand-in's own words.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TakenLesson {
    id: String,
    title: String,
    is_built_in: bool,
}

impl Examiner {
    pub fn new(copy: &Document) -> Result<Self> {
        let own = lesson::of(copy).filter(|_| copy.signature.is_none());
        let lesson = own.ok_or(Error::bad_argument("this is not a teacher's copy of a lesson"))?;
        Ok(Self { marker: Some(Marker::new(lesson)?) })
    }

    pub fn keys(&self) -> AnswerKeys {
        let keys = |marker: &Marker| {
            (0..marker.lesson().steps.len()).map(|step| marker.key(step)).collect()
        };
        AnswerKeys(self.marker.as_ref().map(keys).unwrap_or_default())
    }

    pub fn read(&self, document: &Document) -> HandIn {
        let progress = document.lesson.as_deref();
        let is_taken = |marker: &&Marker| progress.is_some_and(|it| it.id == marker.lesson().id);
        HandIn {
            signature: document.signature.clone(),
            fingerprint: fingerprint(document.clone()),
            lesson: progress.map(|progress| TakenLesson {
                id: progress.id.clone(),
                title: progress.title.clone(),
                is_built_in: progress.written.is_none(),
            }),
            is_blank: document.signature.is_none() && is_blank(document),
            marking: self.marker.as_ref().filter(is_taken).map(|marker| marker.mark(document)),
        }
    }
}

fn is_blank(document: &Document) -> bool {
    let is_at_start = |progress: &Progress| {
        let start = progress.written.as_ref().and_then(|lesson| lesson.saved_start(0));
        progress.steps.is_empty() && start.is_some_and(|start| start.shows(document.open_work()))
    };
    document.lesson_draft.is_some() || document.lesson.as_deref().is_some_and(is_at_start)
}

fn fingerprint(mut document: Document) -> String {
    let mut hasher = DefaultHasher::new();
    document.signature.take().map(|signature| signature.name.to_lowercase()).hash(&mut hasher);
    // A link goes without these.
    for work in &mut document.works {
        (work.curve, work.pinned) = (None, Vec::new());
    }
    document.lesson = document.lesson.map(|progress| progress.shared(false).into());
    document.to_json().hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
