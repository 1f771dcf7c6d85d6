//! Matrices, SIMD kernels and seeded random numbers.

pub mod lanes;
mod matrix;
mod product;
mod random;

pub use matrix::{LANES, Matrix};
pub use product::{Scalars, Start, product};
pub use random::{Purpose, Random};

/// Rounds to this many decimals, which may be negative.
pub fn with_decimals(value: f64, decimals: i32) -> f64 {
    let power = libm::exp10(decimals.into());
    // Adding 0 turns -0 into 0.
    (value * power).round() / power + 0.0
}
