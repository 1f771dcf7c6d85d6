//! For the page's workers: handing in, and a teacher's look at what comes back.

use super::Playground;
use super::convert::{give, take};
use crate::class::{self, AnswerKeys, Examiner, Glance, HandIn, LessonCopy};
use crate::document::{Document, Signature};
use crate::export;
use crate::playground::{self, Result};
use crate::view::Pixels;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const THUMBNAIL: usize = 96;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PicturedHandIn {
    hand_in: HandIn,
    picture: Option<WorkGlance>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum WorkGlance {
    Picture(Pixels),
    Lines(Vec<String>),
}

impl From<Glance> for WorkGlance {
    fn from(glance: Glance) -> Self {
        match glance {
            Glance::Picture(picture) => Self::Picture(picture.into()),
            Glance::Lines(lines) => Self::Lines(lines),
        }
    }
}

#[wasm_bindgen]
impl Playground {
    /// `sharedDocument`, with the pupil's name.
    #[wasm_bindgen(js_name = handInDocument)]
    pub fn hand_in_document(&self, curves: bool, signature: Ts<Signature>) -> Result<String> {
        Ok(self.core.handed_in(take(&signature)?, curves)?.to_json())
    }

    #[wasm_bindgen(js_name = handInLink)]
    pub fn hand_in_link(&self, signature: Ts<Signature>) -> Result<String> {
        Ok(export::pack_link(&self.hand_in_document(false, signature)?)?)
    }

    /// What follows each `#work=` in a text.
    #[wasm_bindgen(js_name = linksIn)]
    pub fn links_in(&self, text: &str) -> Vec<String> {
        export::links_in(text)
    }

    /// The lesson that a document holds, if any.
    #[wasm_bindgen(js_name = lessonCopyIn)]
    pub fn lesson_copy_in(&self, text: &str) -> Result<Option<Ts<LessonCopy>>> {
        Ok(LessonCopy::of(&Document::from_json(text)?).as_ref().map(give))
    }

    /// From now on, hand-ins are marked against the lesson in this document, or against none.
    #[wasm_bindgen(js_name = markAgainst)]
    pub fn mark_against(&mut self, text: Option<String>) -> Result<Ts<AnswerKeys>> {
        let copy = text.as_deref().map(Document::from_json).transpose()?;
        self.examiner = copy.as_ref().map(Examiner::new).transpose()?.unwrap_or_default();
        Ok(give(&self.examiner.keys()))
    }

    #[wasm_bindgen(js_name = readHandIn)]
    pub fn read_hand_in(&self, text: &str) -> Result<Ts<PicturedHandIn>> {
        let document = Document::from_json(text)?;
        let picture = class::glance(&document, None, THUMBNAIL).map(WorkGlance::from);
        Ok(give(&PicturedHandIn { hand_in: self.examiner.read(&document), picture }))
    }

    #[wasm_bindgen(js_name = handInPicture)]
    pub fn hand_in_picture(
        &self,
        text: &str,
        step: Option<String>,
        side: usize,
    ) -> Result<Option<Ts<WorkGlance>>> {
        let picture = class::glance(&Document::from_json(text)?, step.as_deref(), side);
        Ok(picture.map(|picture| give(&picture.into())))
    }

    /// Shows someone else's document. The user's own work waits whole, with its undo and rewind.
    #[wasm_bindgen(js_name = beginReview)]
    pub fn begin_review(&mut self, text: &str) -> Result<()> {
        let shown = self.swap(playground::Playground::load(text)?);
        self.put_aside.get_or_insert(shown);
        Ok(())
    }

    #[wasm_bindgen(js_name = endReview)]
    pub fn end_review(&mut self) {
        if let Some(own) = self.put_aside.take() {
            self.swap(own);
        }
    }
}

impl Playground {
    fn swap(&mut self, mut next: playground::Playground) -> playground::Playground {
        next.follow(&self.core);
        std::mem::replace(&mut self.core, next)
    }
}
