//! What a SCORM 1.2 package tells a learning platform, and how it resumes from that.

mod bookmark;
mod interactions;
mod manifest;

pub use manifest::manifest;

use super::Marker;
use crate::document::Lesson;
use crate::playground::{Error, Playground, Result};
use bookmark::Bookmark;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Tsify;

/// What the platform holds, and where this browser keeps the work.
#[derive(Default, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ScormState {
    /// `cmi.suspend_data`.
    bookmark: String,
    /// `cmi.core.lesson_status`.
    status: String,
    /// `cmi.interactions._count`.
    interactions: usize,
    #[tsify(optional)]
    work: Option<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScormReport {
    /// Elements of the data model with their values, in the order in which to set them.
    values: Vec<(String, String)>,
    bookmark: String,
    is_finished: bool,
    /// Some free text is not whole in the bookmark.
    is_shortened: bool,
}

#[derive(Serialize, Tsify)]
pub struct ScormResume {
    /// For a browser that does not have the whole work.
    document: String,
    work: Option<String>,
}

fn open_lesson(playground: &Playground) -> Result<(Rc<Lesson>, usize)> {
    let open = playground.progress().and_then(|now| Some((now.lesson()?, now.step)));
    open.ok_or(Error::bad_argument("no lesson is open"))
}

/// Kept from one report to the next, since a step's start may have to be trained.
fn marker_of(lesson: &Rc<Lesson>) -> Result<Rc<Marker>> {
    thread_local! {
        static LAST: RefCell<Option<Rc<Marker>>> = RefCell::default();
    }
    let last = LAST.take().filter(|marker| Rc::ptr_eq(marker.lesson(), lesson));
    let marker = last.map_or_else(|| Marker::new(lesson.clone()).map(Rc::new), Ok)?;
    LAST.set(Some(marker.clone()));
    Ok(marker)
}

/// Nothing, if the bookmark is not one of the open lesson.
pub fn resume(playground: &Playground, bookmark: String) -> Result<Option<ScormResume>> {
    let (lesson, _) = open_lesson(playground)?;
    let Some(kept) = Bookmark::read(&bookmark, &lesson) else { return Ok(None) };
    let document = kept.resumed(&lesson, Playground::load(&playground.save())?)?.to_json();
    Ok(Some(ScormResume { document, work: kept.work }))
}

pub fn report(playground: &Playground, state: ScormState) -> Result<ScormReport> {
    let (lesson, at) = open_lesson(playground)?;
    let marking = marker_of(&lesson)?.mark(&playground.document());
    let earlier = Bookmark::read(&state.bookmark, &lesson);
    let now = Bookmark::new(&lesson, at, &marking, earlier.as_ref(), state.work);
    let was_finished = matches!(&*state.status, "completed" | "passed" | "failed");
    let is_finished = was_finished || now.is_finished(&lesson);

    // Opening the lesson neither gives a zero nor wipes out what the platform has.
    let is_kept = now.is_begun() || now.work.is_some() && earlier.is_none();
    let (bookmark, is_shortened) = if is_kept { now.packed() } else { (state.bookmark, false) };
    let mut values = Vec::new();
    let mut set = |element: &str, value: &str| values.push((element.to_owned(), value.to_owned()));
    set("cmi.core.exit", "suspend");
    if is_kept {
        set("cmi.suspend_data", &bookmark);
        set("cmi.core.lesson_location", &(at + 1).to_string());
    }
    if now.is_begun() && marking.possible > 0 {
        let hundredths = (10_000.0 * now.earned() as f64 / marking.possible as f64).round();
        set("cmi.core.score.min", "0");
        set("cmi.core.score.max", "100");
        set("cmi.core.score.raw", &(hundredths / 100.0).to_string());
    }
    if !was_finished {
        set("cmi.core.lesson_status", if is_finished { "completed" } else { "incomplete" });
    }
    if now.is_begun() {
        values.extend(interactions::values(&lesson, &now.steps, state.interactions));
    }
    Ok(ScormReport { values, bookmark, is_finished, is_shortened })
}

#[cfg(test)]
mod tests;
