use super::Scalars;
use wide::f32x4;

pub const LANES: usize = 4;

/// Rows of `f32`, each padded to whole SIMD vectors.
#[derive(Clone, Debug, Default)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    width: usize,
    vectors: Vec<f32x4>,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(LANES);
        Self { rows, columns, width, vectors: vec![f32x4::ZERO; rows * width] }
    }

    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut value: impl FnMut(usize, usize) -> f32,
    ) -> Self {
        let mut matrix = Self::zeros(rows, columns);
        for row in 0..rows {
            for (column, cell) in matrix.row_mut(row).iter_mut().enumerate() {
                *cell = value(row, column);
            }
        }
        matrix
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn row(&self, row: usize) -> &[f32] {
        let start = row * self.width * LANES;
        &bytemuck::cast_slice(&self.vectors)[start..start + self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let start = row * self.width * LANES;
        &mut bytemuck::cast_slice_mut(&mut self.vectors)[start..start + self.columns]
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let columns = self.columns;
        let rows = self.vectors.chunks_exact_mut(self.width.max(1));
        rows.map(move |row| &mut bytemuck::cast_slice_mut(row)[..columns])
    }

    /// The number of vectors in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Row after row, padding included.
    pub fn vectors(&self) -> &[f32x4] {
        &self.vectors
    }

    pub fn vectors_mut(&mut self) -> &mut [f32x4] {
        &mut self.vectors
    }

    /// The vectors of the first `rows` rows.
    pub fn top(&self, rows: usize) -> &[f32x4] {
        &self.vectors[..rows * self.width()]
    }

    pub fn top_mut(&mut self, rows: usize) -> &mut [f32x4] {
        let end = rows * self.width();
        &mut self.vectors[..end]
    }

    /// The first `rows` rows, as the left side of a product.
    pub fn scalars(&self, rows: usize) -> Scalars<'_> {
        Scalars::new(self, rows, self.width)
    }

    /// Overwrites the first rows with the given rows of a matrix that has the same columns.
    #[inline(always)]
    pub fn gather(&mut self, from: &Self, rows: &[u32]) {
        let width = self.width();
        if width == 1 {
            // Spares the plane's two inputs a call to memcpy.
            for (to, &row) in self.vectors.iter_mut().zip(rows) {
                *to = from.vectors[row as usize];
            }
        } else {
            for (at, &row) in rows.iter().enumerate() {
                let source = &from.vectors[row as usize * width..][..width];
                self.vectors[at * width..][..width].copy_from_slice(source);
            }
        }
    }

    /// Becomes the transpose of the first `self.columns()` rows of `from`.
    /// It must have a row for each of the columns of `from`, padding included.
    /// The two widths are asked for because a caller may know them as constants.
    #[inline(always)]
    pub fn transpose_from(&mut self, from: &Self, from_width: usize, width: usize) {
        let source = &from.vectors[..self.columns * from_width];
        let vectors = &mut self.vectors[..from_width * LANES * width];
        // Sixteen rows at a time, so that a wide matrix is read and written in whole cache lines.
        for first in (0..width).step_by(4) {
            for across in 0..from_width {
                for down in first..width.min(first + 4) {
                    let block = std::array::from_fn(|row| {
                        let at = (down * LANES + row) * from_width + across;
                        source.get(at).copied().unwrap_or_default()
                    });
                    for (row, vector) in f32x4::transpose(block).into_iter().enumerate() {
                        // SAFETY: `vectors` was cut to `from_width * LANES` rows of `width`.
                        *unsafe {
                            vectors.get_unchecked_mut((across * LANES + row) * width + down)
                        } = vector;
                    }
                }
            }
        }
    }

    pub fn is_finite(&self) -> bool {
        // Zero times anything finite is zero, and times anything else is NaN.
        let zeros = self.vectors.iter().fold(f32x4::ZERO, |all, &next| all | (next * 0.0).abs());
        zeros.to_array() == [0.0; LANES]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.vectors())
    }

    pub fn to_rows(&self) -> Vec<Vec<f32>> {
        (0..self.rows).map(|row| self.row(row).to_vec()).collect()
    }
}

impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.columns) == (other.rows, other.columns)
            && (0..self.rows).all(|row| self.row(row) == other.row(row))
    }
}
