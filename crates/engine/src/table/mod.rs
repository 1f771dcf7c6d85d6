//! Reading a table file and preparing its columns.

mod columns;
pub mod prepare;
mod read;
mod samples;
mod write;

pub use columns::{CellValue, Column, ColumnKind, GAP, Table};
pub use read::{LineRole, ReadError, ReadNote, ReadOptions, ReadReport, Reading, ShownLine, read};
pub use samples::SampleTable;
pub use write::CsvWriter;

pub const MOST_BYTES: usize = 64 << 20;
pub const MOST_CELLS: usize = 10_000_000;
pub const MOST_COLUMNS: usize = 10_000;
