//! What the reader has to say. Lines count from 1, as in an editor or a spreadsheet.

use super::{CellSeparator, DecimalMark};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ReadError {
    #[error("the file is larger than {megabytes} MB")]
    FileTooLarge { megabytes: usize },
    #[error("the workbook is larger than {megabytes} MB once unzipped")]
    UnzippedTooLarge { megabytes: usize },
    #[error("the table has more than {most} cells")]
    TooManyCells { most: usize },
    #[error("the table has more than {most} columns")]
    TooManyColumns { most: usize },
    #[error("the file has no rows of data")]
    EmptyTable,
    #[error("line {line} is not text: this is not a CSV, TSV, xlsx or ods file")]
    NotATable { line: u32 },
    #[error("this is an old (.xls) or password-protected workbook: save it as plain xlsx or CSV")]
    LockedWorkbook,
    #[error("this is not a readable xlsx or ods file: {cause}")]
    DamagedWorkbook { cause: String },
    #[error("the workbook has no sheet {sheet}, counting from 0")]
    NoSuchSheet { sheet: usize },
    #[error("line {line} is not valid {encoding}: save the file again as UTF-8")]
    BrokenEncoding { line: u32, encoding: String },
    #[error("a quote opens on line {line} and is not closed")]
    UnclosedQuote { line: u32 },
    #[error(
        "line {line} has {found} cells where {expected} are expected: mend it, or set `uneven` to \"pad\" or \"skip\""
    )]
    UnevenLine { line: u32, found: usize, expected: usize },
    #[error(
        "on line {line}, \"{value}\" may be a decimal or thousands: set `decimal` to \"point\" or \"comma\""
    )]
    AmbiguousNumber { line: u32, value: String },
}

/// Something that was read, but that the user should check.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ReadNote {
    /// Titles, units, totals, footnotes. `line` and `text` are those of the first.
    LinesLeftOut { count: usize, line: u32, text: String },
    /// A column mostly of numbers holds `count` texts. `line` and `text` are those of the first.
    TextAmongNumbers { column: usize, count: usize, line: u32, text: String },
    /// `text` is probably another spelling of `usual`.
    OtherSpelling { column: usize, line: u32, text: String, usual: String },
}

/// How a file was read.
#[derive(Debug, Clone, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadReport {
    /// For a text file.
    pub encoding: Option<String>,
    pub separator: Option<CellSeparator>,
    /// Empty for a text file.
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// None if no cell had to be read with one.
    pub decimal: Option<DecimalMark>,
    pub header: bool,
    pub notes: Vec<ReadNote>,
}

/// The start of a text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}
