//! What leaves the playground: links, scripts, notebooks, ONNX files, spreadsheets and worksheets.

mod csv;
mod error;
mod keras;
mod link;
mod neighbours;
mod numpy;
mod numpy_pictures;
mod numpy_text;
mod onnx;
mod python;
mod script;
mod sentences;
mod trained;
mod worksheet;

pub use csv::{Answered, CsvCell, cells_csv, history_csv};
pub use error::{ExportError, SheetError};
pub use link::{links_in, pack_link, unpack_link};
pub use script::Script;
pub use trained::{Trained, Wording};
pub use worksheet::{NeighboursSheet, NetworkSheet, QuerySpace, SheetSeries};
