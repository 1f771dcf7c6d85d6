//! Matrices, SIMD kernels and seeded random numbers.

pub mod lanes;
mod matrix;
mod product;
mod random;

pub use matrix::{LANES, Matrix};
pub use product::{Scalars, Start, product};
pub use random::{Purpose, Random};
