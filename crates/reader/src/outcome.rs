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
    #[error("line {line} is not text: this is not a text table or a workbook")]
    NotATable { line: u32 },
    #[error("this workbook has a password: save it again without one")]
    LockedWorkbook,
    #[error("this is not a readable xlsx, xls or ods file: {cause}")]
    DamagedWorkbook { cause: String },
    #[error("the workbook has no sheet {sheet}, counting from 0")]
    NoSuchSheet { sheet: usize },
    #[error("line {line} is not valid {encoding}: set `encoding`, or save the file again as UTF-8")]
    BrokenEncoding { line: u32, encoding: String },
    #[error("there is no encoding called \"{encoding}\"")]
    UnknownEncoding { encoding: String },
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

/// What a line is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LineRole {
    Names,
    Data,
    Comment,
    /// Dashes drawn across the table.
    Rule,
    /// Above the table.
    Title,
    /// Units, types or references, between the names and the data.
    Description,
    RepeatedNames,
    Total,
    Footnote,
    /// It has too few or too many cells.
    Uneven,
    /// Named in `leaveOut`.
    Unwanted,
}

impl LineRole {
    pub fn is_left_out(self) -> bool {
        !matches!(self, Self::Names | Self::Data)
    }
}

/// Something that was read, but that the user should check. Where there is a `count`, `line` and
/// `text` are those of the first.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ReadNote {
    LinesLeftOut {
        role: LineRole,
        count: usize,
        line: u32,
        text: String,
    },
    /// Rows and columns that a workbook hides. Empty ones are not counted.
    HiddenLeftOut {
        rows: usize,
        columns: usize,
    },
    /// The program that wrote the workbook stored formulas without their results.
    FormulasNotComputed {
        count: usize,
        line: u32,
    },
    /// A column mostly of numbers holds `count` texts. `others` are a few that differ from `text`.
    TextAmongNumbers {
        column: usize,
        count: usize,
        line: u32,
        text: String,
        others: Vec<String>,
    },
    /// Numbers such as `13.0 p`, in any column, were read without their flags.
    FlagsDropped {
        count: usize,
        line: u32,
        text: String,
    },
    UnitDropped {
        column: usize,
        unit: String,
    },
    TimesInSeconds {
        column: usize,
    },
    /// `text` is probably another spelling of `usual`.
    OtherSpelling {
        column: usize,
        line: u32,
        text: String,
        usual: String,
    },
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
    /// The lines that gave the names.
    pub header_lines: Vec<u32>,
    pub notes: Vec<ReadNote>,
}

/// The start of a text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
