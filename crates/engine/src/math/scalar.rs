//! Rounding and distances, on single numbers.

/// Rounds to this many decimals, which may be negative.
pub fn with_decimals(value: f64, decimals: i32) -> f64 {
    let power = libm::exp10(decimals.into());
    // Adding 0 turns -0 into 0.
    (value * power).round() / power + 0.0
}

/// The square of the distance from a spot to the nearest point between two others.
#[inline]
pub fn squared_distance_to_segment([x, y]: [f64; 2], [[x0, y0], [x1, y1]]: [[f64; 2]; 2]) -> f64 {
    let (dx, dy) = (x1 - x0, y1 - y0);
    let along = (((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy).max(1e-12)).clamp(0.0, 1.0);
    let (gap_x, gap_y) = (x - x0 - along * dx, y - y0 - along * dy);
    gap_x * gap_x + gap_y * gap_y
}

pub fn distance_to_segment(spot: [f64; 2], from: [f64; 2], to: [f64; 2]) -> f64 {
    squared_distance_to_segment(spot, [from, to]).sqrt()
}
