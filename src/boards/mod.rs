//! The boards: ways to make examples. Each is a folder with its saved state, its edits, the data
//! set that it yields and its views, and has a line in `registry.rs`.

mod canvas;
mod dispatch;
mod edit;
pub mod images;
pub mod photos;
pub mod plane;
mod query;
mod registry;
pub mod rows;
pub mod sketch;
mod source;
mod starter;
pub mod table;
pub mod text;

pub use canvas::Canvas;
pub use dispatch::BoardKindError;
pub use edit::{Editable, Effect, Intent};
pub use query::{WithCells, WithPad};
pub use registry::*;
pub use source::{ExampleSource, Shared};
pub use starter::{Starter, Suggestions, output_activation, usual_loss};

pub const MOST_CLASSES: usize = 10;
pub const LONGEST_CLASS_NAME: usize = 40;
