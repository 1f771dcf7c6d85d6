//! From the bytes of a file to a table: a grid of texts, then its layout, then typed columns.

mod annotated;
mod archive;
mod cells;
mod grid;
mod layout;
mod number;
mod numeric;
mod outcome;
mod preview;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

pub use archive::{ZipFault, unzip};
pub use outcome::{LineRole, ReadError, ReadNote, ReadReport};
pub use preview::ShownLine;
pub use text::plain_text;

use ardoise_engine::table::{ColumnKind, Table};
use grid::CellGrid;
use layout::Layout;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum CellSeparator {
    Tab,
    Semicolon,
    Bar,
    /// Any run of spaces and tabs.
    Space,
    Comma,
    /// A tab, or two spaces or more.
    Aligned,
    /// One cell a line.
    None,
}

impl CellSeparator {
    fn is_spaces(self) -> bool {
        matches!(self, Self::Space | Self::Aligned)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DecimalMark {
    Point,
    Comma,
}

/// What to do with lines that have too few or too many cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum UnevenLines {
    /// Add empty cells at the end of the short ones.
    Pad,
    Skip,
}

/// Overrides. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct ReadOptions {
    /// A label of the Encoding Standard, such as "macintosh".
    pub encoding: Option<String>,
    pub separator: Option<CellSeparator>,
    /// Settles numbers such as 1,234, which can be read in two ways.
    pub decimal: Option<DecimalMark>,
    pub header: Option<bool>,
    /// The lines that hold the names. It overrides `header`.
    pub header_lines: Option<Vec<u32>>,
    /// Lines that are data, whatever they look like.
    pub keep: Vec<u32>,
    pub leave_out: Vec<u32>,
    /// Whether to read the rows and columns that a workbook hides.
    pub hidden: bool,
    /// Counted from 0.
    pub sheet: Option<usize>,
    /// By column. In a column forced to numbers, texts become missing cells.
    #[tsify(type = "(ColumnKind | null)[]")]
    pub kinds: Vec<Option<ColumnKind>>,
    pub uneven: Option<UnevenLines>,
    /// Texts that differ only by case, accents or a final full stop take the commonest spelling.
    pub merge_spellings: bool,
}

/// The report tells how far reading got even when it failed, so that the user can override it.
pub struct Reading {
    pub table: Result<Table, ReadError>,
    pub report: ReadReport,
    grid: CellGrid,
    layout: Layout,
}

/// Told the share of the work that is done, from 0 to 1.
pub type OnProgress<'a> = &'a dyn Fn(f32);

pub fn read(bytes: &[u8], options: &ReadOptions, progress: OnProgress) -> Reading {
    let (mut report, mut grid, mut layout) = Default::default();
    let mut steps = || {
        grid = grid_of(bytes, options, &|done| progress(done / 2.0), &mut report)?;
        layout = layout::find(&mut grid, options, &mut report);
        layout.check(&grid, options)?;
        cells::table(&grid, &layout, options, &|done| progress(0.5 + done / 2.0), &mut report)
    };
    Reading { table: steps(), report, grid, layout }
}

fn grid_of(
    bytes: &[u8],
    options: &ReadOptions,
    progress: OnProgress,
    report: &mut ReadReport,
) -> Result<CellGrid, ReadError> {
    if bytes.len() > MOST_BYTES {
        return Err(ReadError::FileTooLarge { megabytes: MOST_BYTES >> 20 });
    }
    if workbook::is_one(bytes) {
        workbook::grid(bytes, options, progress, report)
    } else {
        text::grid(bytes, options, progress, report)
    }
}
