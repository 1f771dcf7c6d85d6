//! The one matrix product behind sums, blames and gradients.

use super::{LANES, Matrix};
use std::ops::Range;
use wide::f32x4;

/// The left side of a product. It is read one number at a time, so transposing it is free.
#[derive(Clone, Copy)]
pub struct Scalars<'a> {
    values: &'a [f32],
    rows: usize,
    columns: usize,
    row_stride: usize,
    column_stride: usize,
}

impl<'a> Scalars<'a> {
    /// The first `rows` rows of a matrix that is `width` vectors wide.
    #[inline(always)]
    pub fn new(matrix: &'a Matrix, rows: usize, width: usize) -> Self {
        let values = bytemuck::cast_slice(&matrix.vectors()[..rows * width]);
        let (columns, row_stride) = (matrix.columns(), width * LANES);
        // Where `width` is a constant, this lets the compiler write out the loop over a row.
        assert!(columns > 0 && columns <= row_stride && columns + LANES > row_stride);
        Self { values, rows, columns, row_stride, column_stride: 1 }
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
            row_stride: self.column_stride,
            column_stride: self.row_stride,
            ..self
        }
    }
}

/// What each row of a product is added to.
#[derive(Clone, Copy)]
pub enum Addend<'a> {
    Zero,
    Row(&'a [f32x4]),
}

/// `result = start + left x right`, where rows of `result` and `right` are `width` vectors long.
///
/// Each cell adds its terms in order, rounding each one, so its bits do not depend on the tiling.
#[inline(always)]
pub fn product(result: &mut [f32x4], start: Addend, left: Scalars, right: &[f32x4], width: usize) {
    let mut tiles = Tiles {
        result: &mut result[..left.rows * width],
        start: match start {
            Addend::Zero => start,
            Addend::Row(row) => Addend::Row(&row[..width]),
        },
        left,
        right: &right[..left.columns * width],
        width,
    };
    // A few rows at a time, so that a large result is written while its lines are in the cache.
    const BAND: usize = 16;
    let mut first = 0;
    while first < left.rows {
        let (end, mut column) = (left.rows.min(first + BAND), 0);
        while column + 2 <= width {
            tiles.strip::<2>(first..end, column);
            column += 2;
        }
        if column < width {
            tiles.strip::<1>(first..end, column);
        }
        first = end;
    }
}

/// The same from 0, compiled once. `right` has exactly a row for each column of `left`.
#[inline(never)]
pub fn multiply(result: &mut [f32x4], left: Scalars, right: &[f32x4]) {
    product(result, Addend::Zero, left, right, right.len() / left.columns);
}

/// A product whose slices are known to be long enough.
struct Tiles<'a> {
    result: &'a mut [f32x4],
    start: Addend<'a>,
    left: Scalars<'a>,
    right: &'a [f32x4],
    width: usize,
}

impl Tiles<'_> {
    #[inline(always)]
    fn strip<const WIDTH: usize>(&mut self, rows: Range<usize>, column: usize) {
        let mut row = rows.start;
        while row + 4 <= rows.end {
            self.tile::<4, WIDTH>(row, column);
            row += 4;
        }
        if row + 2 <= rows.end {
            self.tile::<2, WIDTH>(row, column);
            row += 2;
        }
        if row < rows.end {
            self.tile::<1, WIDTH>(row, column);
        }
    }

    /// A block small enough to stay in registers while all its terms are added.
    #[inline(always)]
    fn tile<const ROWS: usize, const WIDTH: usize>(&mut self, row: usize, column: usize) {
        let Scalars { values, row_stride, column_stride, .. } = self.left;
        let start: [f32x4; WIDTH] = match self.start {
            Addend::Zero => [f32x4::ZERO; WIDTH],
            Addend::Row(start) => std::array::from_fn(|at| start[column + at]),
        };
        let mut sums = [start; ROWS];
        // SAFETY: the tile lies within `left.rows` by `width`, to which `product` cut the slices.
        unsafe {
            let mut right = self.right.as_ptr().add(column);
            for term in 0..self.left.columns {
                for (down, sums) in sums.iter_mut().enumerate() {
                    let at = (row + down) * row_stride + term * column_stride;
                    let left = f32x4::splat(*values.get_unchecked(at));
                    for (across, sum) in sums.iter_mut().enumerate() {
                        *sum += left * *right.add(across);
                    }
                }
                right = right.wrapping_add(self.width);
            }
            for (down, sums) in sums.into_iter().enumerate() {
                let result = self.result.as_mut_ptr().add((row + down) * self.width + column);
                result.cast::<[f32x4; WIDTH]>().write(sums);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Purpose, Random};

    #[test]
    fn every_tiling_gives_the_bits_of_the_plain_product() {
        let mut random = Random::new(1, Purpose::Weights, 0);
        let mut draw =
            |rows, columns| Matrix::from_fn(rows, columns, |_, _| random.normal() as f32);
        for rows in 1..14 {
            for terms in [1, 2, 3, 4, 7, 8, 9, 33] {
                for columns in [1, 4, 5, 8, 10, 16, 19, 24, 37] {
                    let (left, right, start) =
                        (draw(rows, terms), draw(terms, columns), draw(1, columns));
                    let plain = |first: &[f32]| {
                        Matrix::from_fn(rows, columns, |row, column| {
                            let terms = left.row(row).iter().enumerate();
                            terms.fold(first[column], |sum, (term, left)| {
                                sum + left * right.row(term)[column]
                            })
                        })
                    };
                    let fast = |start, left| {
                        let mut result = Matrix::zeros(rows, columns);
                        product(result.vectors_mut(), start, left, right.vectors(), right.width());
                        result
                    };
                    assert_eq!(
                        fast(Addend::Row(start.vectors()), left.scalars(rows)),
                        plain(start.row(0))
                    );
                    let flipped = Matrix::from_fn(terms, rows, |term, row| left.row(row)[term]);
                    assert_eq!(
                        fast(Addend::Zero, flipped.scalars(terms).transposed()),
                        plain(&[0.0; 37])
                    );
                }
            }
        }
    }
}
