//! The product for a left side with many zeros, such as blank pixels or ReLUs that are off.
//! A zero adds nothing, so the results are those of `product`, whichever is chosen.

use super::{Addend, LANES, Matrix, lanes};
use wide::{f32x4, u32x4};

/// The vectors of a row that stay in registers while all its terms are added.
const WIDEST_STRIP: usize = 12;

/// Whether `sparse_product` is the quicker for `rows` rows of `left`, and rows of `width` vectors.
#[inline(always)]
pub fn is_sparse(left: &Matrix, rows: usize, width: usize) -> bool {
    width >= 4 && left.columns() * width >= 512 && is_worth_listing(left, rows, width)
}

/// Compares the cycles that each way takes for one number of `left`, judging by its first rows.
#[inline(never)]
fn is_worth_listing(left: &Matrix, rows: usize, width: usize) -> bool {
    let sample = left.top(rows.min(4));
    let in_use = |vector: &f32x4| vector.simd_ne(f32x4::ZERO) & f32x4::ONE;
    let counts = sample.iter().map(in_use).fold(f32x4::ZERO, |sum, next| sum + next);
    let density = lanes::total(counts).to_array()[0] / (sample.len() * LANES) as f32;
    // Under four rows, `product` cannot fill its tiles.
    let dense = if rows < 4 { 1.2 } else { 0.5 } * width as f32;
    1.0 + density * (2.0 + 0.75 * width as f32) < dense
}

/// `result = start + left x right`, for the first `rows` rows of `left`. `width` is at least 4.
#[inline(never)]
pub fn sparse_product(
    result: &mut [f32x4],
    start: Addend,
    left: &Matrix,
    rows: usize,
    right: &[f32x4],
    width: usize,
) {
    let right = &right[..left.columns() * width];
    let mut room = vec![0; (left.width() + 1) * LANES];
    let strip = width.div_ceil(width.div_ceil(WIDEST_STRIP));
    let lefts = left.top(rows).chunks_exact(left.width());
    for (factors, result) in lefts.zip(result.chunks_exact_mut(width)) {
        let places = places_in_use(factors, left.columns(), &mut room);
        let terms = Terms { places, factors: bytemuck::cast_slice(factors), right, start };
        match strip {
            ..=4 => terms.add::<4>(result),
            5 => terms.add::<5>(result),
            6 => terms.add::<6>(result),
            7 => terms.add::<7>(result),
            8 => terms.add::<8>(result),
            9 => terms.add::<9>(result),
            10 => terms.add::<10>(result),
            11 => terms.add::<11>(result),
            _ => terms.add::<WIDEST_STRIP>(result),
        }
    }
}

/// For each set of lanes, written as bits, its members.
static MEMBERS: [[u32; LANES]; 16] = {
    let (mut all, mut set) = ([[0; LANES]; 16], 0);
    while set < all.len() {
        let (mut rest, mut at) = (set as u32, 0);
        while rest != 0 {
            all[set][at] = rest.trailing_zeros();
            (rest, at) = (rest & (rest - 1), at + 1);
        }
        set += 1;
    }
    all
};

/// Where the numbers that are not 0 lie. It takes no branch on them, as none could be foreseen.
#[inline(always)]
fn places_in_use<'a>(row: &[f32x4], columns: usize, room: &'a mut [u32]) -> &'a [u32] {
    let mut count = 0;
    for (at, vector) in row.iter().enumerate() {
        let set = vector.simd_ne(f32x4::ZERO).to_bitmask() as usize % MEMBERS.len();
        let places = u32x4::from_array(MEMBERS[set]) + u32x4::splat((at * LANES) as u32);
        room[count..count + LANES].copy_from_slice(&places.to_array());
        count += set.count_ones() as usize;
    }
    let padding = room[..count].iter().rev().take_while(|&&place| place as usize >= columns);
    &room[..count - padding.count()]
}

/// What one row of the result adds up. `factors` and `right` have a number and a row for each place.
struct Terms<'a> {
    places: &'a [u32],
    factors: &'a [f32],
    right: &'a [f32x4],
    start: Addend<'a>,
}

impl Terms<'_> {
    /// The last strip ends with the row, and may do a few vectors again.
    #[inline(always)]
    fn add<const STRIP: usize>(&self, result: &mut [f32x4]) {
        let width = result.len();
        for column in (0..width).step_by(STRIP).map(|column| column.min(width - STRIP)) {
            let result = &mut result[column..column + STRIP];
            let mut sums = [f32x4::ZERO; STRIP];
            if let Addend::Row(start) = self.start {
                sums.copy_from_slice(&start[column..column + STRIP]);
            }
            let right = self.right[column..].as_ptr();
            for &place in self.places {
                // SAFETY: each place is one of the left side's columns, and the strip fits in a row.
                let (factor, right) = unsafe {
                    let strip = right.add(place as usize * width).cast::<[f32x4; STRIP]>();
                    (f32x4::splat(*self.factors.get_unchecked(place as usize)), &*strip)
                };
                sums.iter_mut().zip(right).for_each(|(sum, &right)| *sum += factor * right);
            }
            result.copy_from_slice(&sums);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Purpose, Random, product};

    #[test]
    fn skipping_zeros_gives_the_bits_of_the_full_product() {
        let mut random = Random::new(1, Purpose::Weights, 0);
        let mut draw = |rows, columns, least: f32| {
            let number =
                |_, _| Some(random.normal() as f32).filter(|&it| it > least).unwrap_or(0.0);
            Matrix::from_fn(rows, columns, number)
        };
        for columns in 13..=110 {
            let terms = 1 + columns % 37;
            let mut left = draw(5, terms, [-9.0, 0.0, 1.5][columns % 3]);
            if terms % LANES > 0 {
                // As a sigmoid leaves it.
                *bytemuck::cast_slice_mut(left.vectors_mut()).last_mut().unwrap() = 0.5_f32;
            }
            let (right, biases) = (draw(terms, columns, -9.0), draw(1, columns, -9.0));
            let (right, width) = (right.vectors(), right.width());
            for start in [Addend::Zero, Addend::Row(biases.vectors())] {
                let [mut full, mut skipped] = [(); 2].map(|()| draw(5, columns, -9.0));
                product(full.vectors_mut(), start, left.scalars(5), right, width);
                sparse_product(skipped.vectors_mut(), start, &left, 5, right, width);
                assert_eq!(skipped, full);
            }
        }
    }
}
