//! The built-in lessons, as the menu lists them.

use crate::document::{Lesson, LessonLevel, LessonTheme, PictureStroke, built_in, course};
use crate::playground::{Error, Result};
use serde::Serialize;
use std::rc::Rc;
use tsify::Tsify;

pub fn find(id: &str) -> Result<Rc<Lesson>> {
    course()?;
    built_in(id).ok_or_else(|| Error::bad_argument(format!("there is no lesson {id}")))
}

#[derive(Serialize, Tsify)]
pub struct LessonCard {
    id: String,
    theme: LessonTheme,
    minutes: usize,
    level: Option<LessonLevel>,
    picture: Vec<PictureStroke>,
}

pub fn cards() -> Result<Vec<LessonCard>> {
    let course = course()?;
    let card = |lesson: &Rc<Lesson>| {
        Some(LessonCard {
            id: lesson.id.clone(),
            theme: lesson.theme?,
            minutes: lesson.minutes,
            level: lesson.level,
            picture: lesson.picture.clone(),
        })
    };
    Ok(course.iter().filter_map(card).collect())
}
