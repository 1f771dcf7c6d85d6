//! Matrices, SIMD kernels and seeded random numbers.

mod heads;
pub mod lanes;
mod matrix;
mod patches;
mod product;
mod random;
mod repeats;
mod scalar;
mod sorting;
mod sparse;

pub use heads::Heads;
pub use matrix::{LANES, Matrix};
pub use patches::Patches;
pub use product::{Addend, Scalars, multiply, product};
pub use random::{Purpose, Random};
pub use repeats::Repeats;
pub use scalar::{distance_to_segment, squared_distance_to_segment, with_decimals};
pub use sorting::{sort_by, sort_by_key, sort_numbers};
pub use sparse::{is_sparse, sparse_product};
