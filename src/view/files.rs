//! What leaves the page: work to store and to list, and worksheets.

use super::{Pixels, views};
use crate::boards::{Subject, Tab};
use crate::export::{CsvCell, NeighboursSheet, NetworkSheet, SheetSeries, cells_csv};
use crate::lesson::standing;
use crate::playground::{Playground, Result, Status};
use serde::Serialize;
use tsify::Tsify;

views! {
    FilesView {
        SavedWork(with_gaps: Option<bool>) -> SavedWork = saved_work;
        /// What goes in its gaps, each ended by U+0000 like the gap itself. Empty at the end.
        MoreOfSavedWork() -> String = Playground::more_of_saved_pieces;
        /// The boards that `would-replace` names, as a document of their own.
        CopyOf(tabs: Vec<Tab>) -> WorkCopy = copy_of;
        CellsCsv(rows: Vec<Vec<CsvCell>>, decimal_comma: bool) -> String =
            |_, rows: Vec<_>, decimal_comma| cells_csv(&rows, decimal_comma);
        NetworkSheets(series: SheetSeries) -> Vec<NetworkSheet> = network_sheets;
        NeighboursSheets(series: SheetSeries) -> Vec<NeighboursSheet> =
            Playground::neighbours_sheets;
    }
}

/// A piece of work, as a list shows it.
#[derive(Serialize, Tsify)]
pub struct About {
    tab: Tab,
    step: u64,
    /// Of the lesson.
    title: Option<String>,
    #[serde(rename = "isDraft")]
    #[tsify(optional)]
    is_draft: bool,
    /// For each step of a lesson under way.
    done: Vec<bool>,
    subject: Subject,
    picture: Pixels,
}

impl From<&Playground> for About {
    fn from(playground: &Playground) -> Self {
        let Status { tab, step, activity, draft, .. } = playground.status();
        let is_draft = draft.is_some();
        let title = draft.or(activity.map(|rules| rules.title));
        Self {
            tab,
            step,
            title,
            is_draft,
            done: standing(playground).map(|standing| standing.done).unwrap_or_default(),
            subject: playground.board().source().subject(),
            picture: playground.portrait().into(),
        }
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

fn saved_work(playground: &mut Playground, with_gaps: Option<bool>) -> SavedWork {
    let pieces = match with_gaps {
        Some(true) => playground.saved_pieces_with_gaps(),
        _ => playground.saved_pieces(),
    };
    let touched = playground.status().touched;
    SavedWork { pieces, about: About::from(&*playground), touched }
}

fn copy_of(playground: &Playground, tabs: Vec<Tab>) -> Result<WorkCopy> {
    let copy = playground.copy_of(&tabs)?;
    Ok(WorkCopy { text: copy.save(), about: (&copy).into() })
}

fn network_sheets(playground: &Playground, series: SheetSeries) -> Result<Vec<NetworkSheet>> {
    playground.check_not_text()?;
    Ok(NetworkSheet::series(playground.trainer(), playground.data(), series)?)
}
