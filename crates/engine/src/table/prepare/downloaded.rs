//! Recognises a table that Ardoise wrote, so that its answers never become inputs.

use super::defaults::heading;
use super::{ColumnEncoding, target_encoding};
use crate::table::folded;
use crate::table::{Column, ColumnKind, Table};

// The words of downloads in each of the page's languages, folded.
const ROW: [&str; 2] = ["row", "ligne"];
const PART: [&str; 3] = ["set", "part", "ensemble"];
const PARTS: [&str; 6] = ["train", "entrainement", "validation", "test", "dropped", "ecartee"];
/// Names of the columns that a download has only when it predicts classes.
const VERDICT: [&str; 4] = ["confidence", "confiance", "answer", "reponse"];

pub struct Downloaded {
    /// The columns that Ardoise added.
    pub added: Vec<usize>,
    pub targets: Vec<(usize, ColumnEncoding)>,
}

fn is_named(column: &Column, names: &[&str]) -> bool {
    names.contains(&heading(column).as_str())
}

impl Downloaded {
    pub fn of(table: &Table) -> Option<Self> {
        let columns = &table.columns[..];
        let lists_parts = |column: &Column| {
            let mut labels = column.labels.iter().flatten();
            is_named(column, &PART)
                && column.kind() == ColumnKind::Text
                && labels.all(|label| PARTS.contains(&folded(label.as_str()).as_str()))
        };
        match columns.iter().rposition(lists_parts)? {
            1 if is_named(&columns[0], &ROW) && columns.len() > 3 => Some(Self::prepared(columns)),
            part => Self::answered(columns, part),
        }
    }

    /// The row and its part, the inputs, perhaps a 0 or 1 for each class, and the target.
    fn prepared(columns: &[Column]) -> Self {
        let last = columns.len() - 1;
        let of_target = format!(" · {}", columns[last].name.as_str());
        let classes = (2..last).filter(|&at| columns[at].name.as_str().ends_with(&of_target));
        let added: Vec<usize> = [0, 1].into_iter().chain(classes).collect();
        let encoding =
            if added.len() > 2 { ColumnEncoding::OneHot } else { target_encoding(&columns[last]) };
        Self { added, targets: vec![(last, encoding)] }
    }

    /// The user's columns, the part, then answers such as "price (network)" or "output (price)".
    fn answered(columns: &[Column], part: usize) -> Option<Self> {
        let answers = &columns[part + 1..];
        let first_answer = answers.first()?;
        let is_verdict = |column: &Column| is_named(column, &VERDICT);
        if !answers.iter().all(|column| column.name.as_str().ends_with(')') || is_verdict(column)) {
            return None;
        }
        let has_classes = answers.iter().any(is_verdict);
        let subjects: Vec<&str> = answers
            .iter()
            .filter(|answer| !is_verdict(answer))
            .filter_map(|answer| Some(answer.name.as_str().rsplit_once(" (")?.0))
            .collect();
        let mut targets: Vec<usize> =
            (0..part).filter(|&at| subjects.contains(&columns[at].name.as_str())).collect();
        if targets.is_empty() {
            targets.extend(part.checked_sub(if has_classes { 1 } else { answers.len() })?..part);
        }
        let encoding = |at: usize| match (columns[at].kind(), has_classes, first_answer.kind()) {
            (ColumnKind::Number, false, _) => ColumnEncoding::Standard,
            (ColumnKind::Number, true, ColumnKind::Text) => ColumnEncoding::Bins,
            _ => ColumnEncoding::OneHot,
        };
        let mut targets: Vec<_> = targets.into_iter().map(|at| (at, encoding(at))).collect();
        // A column of classes cannot be predicted together with another column.
        if let Some(&classes) = targets.iter().find(|target| target.1.makes_categories()) {
            targets = vec![classes];
        }
        Some(Self { added: (part..columns.len()).collect(), targets })
    }
}
