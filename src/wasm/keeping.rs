//! What the page needs to store work, and to list it.

use super::Playground;
use super::convert::{Pixels, give, take};
use crate::boards::Tab;
use crate::document::Document;
use crate::playground::{self, Result, Subject};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A piece of work, as a list shows it.
#[derive(Serialize, Tsify)]
pub struct About {
    tab: Tab,
    step: u64,
    /// Of the activity or the lesson.
    title: Option<String>,
    subject: Subject,
    picture: Pixels,
}

impl From<&playground::Playground> for About {
    fn from(core: &playground::Playground) -> Self {
        let playground::Status { tab, step, activity, draft, .. } = core.status();
        let title = activity.or(draft).map(|activity| activity.title);
        Self { tab, step, title, subject: core.subject(), picture: core.portrait().into() }
    }
}

#[derive(Serialize, Tsify)]
pub struct SavedWork {
    /// Joined, they are the document. One that is missing is as it was last time.
    pieces: Vec<Option<String>>,
    about: About,
    touched: bool,
}

#[derive(Serialize, Tsify)]
pub struct WorkCopy {
    text: String,
    about: About,
}

fn take_tabs(tabs: &[Ts<Tab>]) -> Result<Vec<Tab>> {
    tabs.iter().map(take).collect()
}

#[wasm_bindgen]
impl Playground {
    /// From now on, what would replace the user's own things is refused as `would-replace`.
    #[wasm_bindgen(js_name = guardWork)]
    pub fn guard_work(&mut self) {
        self.core.guard_work();
    }

    /// The boards that `would-replace` names, as a document of their own.
    #[wasm_bindgen(js_name = copyOf)]
    pub fn copy_of(&self, tabs: Vec<Ts<Tab>>) -> Result<Ts<WorkCopy>> {
        let copy = self.core.copy_of(&take_tabs(&tabs)?)?;
        Ok(give(&WorkCopy { text: copy.save(), about: (&copy).into() }))
    }

    /// Lets these boards be replaced.
    #[wasm_bindgen(js_name = noteKept)]
    pub fn note_kept(&mut self, tabs: Vec<Ts<Tab>>) -> Result<()> {
        self.core.note_kept(&take_tabs(&tabs)?);
        Ok(())
    }

    /// Takes up another piece of work or, with no document, what a new user finds.
    #[wasm_bindgen(js_name = openWork)]
    pub fn open_work(&mut self, text: Option<String>) -> Result<()> {
        self.core.open(match text {
            Some(text) => Document::from_json(&text)?,
            None => playground::Playground::first()?.document(),
        })
    }

    #[wasm_bindgen(js_name = savedWork)]
    pub fn saved_work(&mut self) -> Ts<SavedWork> {
        let (pieces, touched) = (self.core.saved_pieces(), self.core.status().touched);
        give(&SavedWork { pieces, about: (&self.core).into(), touched })
    }

    /// Checks another document, and leaves this one as it is.
    #[wasm_bindgen(js_name = aboutDocument)]
    pub fn about_document(&self, text: &str) -> Result<Ts<About>> {
        Ok(give(&(&playground::Playground::load(text)?).into()))
    }
}
