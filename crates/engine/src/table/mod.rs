//! Tables in memory, and how their columns are prepared.

mod columns;
pub mod prepare;
mod samples;
mod spelling;
mod write;

pub use columns::{CellValue, Column, ColumnKind, GAP, Table};
pub use samples::SampleTable;
pub use spelling::{composed, folded};
pub use write::{CsvWriter, unguarded};

pub const MOST_CELLS: usize = 10_000_000;
pub const MOST_COLUMNS: usize = 10_000;
