//! Matrices, SIMD kernels and seeded random numbers.

mod matrix;
mod random;

pub use matrix::Matrix;
pub use random::{Purpose, Random};
