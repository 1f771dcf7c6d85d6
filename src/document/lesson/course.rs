//! The lessons of lessons/, in their order. None is read before one is asked for.

use super::format::Lesson;
use crate::document::{DocumentError, damaged};
use crate::math::sort_by_key;
use std::rc::Rc;

type Result<T> = std::result::Result<T, DocumentError>;

/// The name of each folder, and its lesson.json.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

type Course = Rc<[Rc<Lesson>]>;

thread_local! {
    static COURSE: Result<Course> = read_course();
}

fn read_course() -> Result<Course> {
    let read = |&(folder, text): &(&str, &str)| {
        let cause = match Lesson::from_json(text) {
            Ok(lesson) if lesson.id == folder => return Ok(Rc::new(lesson)),
            Ok(_) => "id: it is not the folder's name".to_owned(),
            Err(DocumentError::DamagedDocument { cause }) => cause,
            Err(error) => error.to_string(),
        };
        Err(damaged(format!("lessons/{folder}: {cause}")))
    };
    let mut lessons = FILES.iter().map(read).collect::<Result<Vec<_>>>()?;
    sort_by_key(&mut lessons, |lesson| (lesson.theme, lesson.order));
    Ok(lessons.into())
}

pub fn course() -> Result<Course> {
    COURSE.with(Clone::clone)
}

pub fn built_in(id: &str) -> Option<Rc<Lesson>> {
    course().ok()?.iter().find(|lesson| lesson.id == id).cloned()
}
