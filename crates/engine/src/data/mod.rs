//! Examples, splits, generators, points, zones and pixel grids.

mod bulk;
mod dataset;
mod lot;
mod name;
mod number_rows;
mod patterns;
pub mod pixels;
mod recipe;
mod retired;
mod shape;
mod split;
pub mod text;
mod zones;

pub use bulk::{Bulk, BulkError};
pub use dataset::{Dataset, RawRows, Scale, Task, class_of, narrowed, outputs_for, write_class};
pub use lot::Lot;
pub use name::Name;
pub use number_rows::{NumberRows, RowFault};
pub use patterns::{Pattern, REACH};
pub use recipe::{Feature, InputRecipe, Recipe, Source};
pub use retired::{Retired, fingerprints};
pub use shape::Shape;
pub use split::{Part, Parts, Shares};
pub use zones::{Cells, Zones};
