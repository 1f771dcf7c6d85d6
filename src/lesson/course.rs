//! The lessons of lessons/, in their order. None is read before one is asked for.

use super::format::{Lesson, PictureStroke};
use super::names::LessonTheme;
use crate::document::{DocumentError, damaged};
use crate::playground::{Error, Result};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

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
        Err(damaged(format!("lessons/{folder}: {cause}")).into())
    };
    let mut lessons = FILES.iter().map(read).collect::<Result<Vec<_>>>()?;
    lessons.sort_by_key(|lesson| (lesson.theme, lesson.order));
    Ok(lessons.into())
}

pub fn course() -> Result<Course> {
    COURSE.with(Clone::clone)
}

pub fn find(id: &str) -> Result<Rc<Lesson>> {
    let found = course()?.iter().find(|lesson| lesson.id == id).cloned();
    found.ok_or_else(|| Error::bad_argument(format!("there is no lesson {id}")))
}

/// A lesson in the menu.
#[derive(Serialize, Tsify)]
pub struct LessonCard {
    id: String,
    theme: LessonTheme,
    minutes: usize,
    picture: Vec<PictureStroke>,
}

pub fn cards() -> Result<Vec<LessonCard>> {
    let card = |lesson: &Rc<Lesson>| LessonCard {
        id: lesson.id.clone(),
        theme: lesson.theme,
        minutes: lesson.minutes,
        picture: lesson.picture.clone(),
    };
    Ok(course()?.iter().map(card).collect())
}
