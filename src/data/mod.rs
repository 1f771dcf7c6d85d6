//! Examples, splits, generators, points, zones and pixel grids.

mod dataset;
mod name;
pub mod pixels;
mod recipe;
mod split;

pub use dataset::{Dataset, RawRows, Scale, Task, class_of, outputs_for, write_class};
pub use name::Name;
pub use recipe::{Feature, InputRecipe, Recipe, Source};
pub use split::{Part, Parts, Shares};
