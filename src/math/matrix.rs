use wide::f32x4;

pub const LANES: usize = 4;

/// Rows of `f32`, each padded to whole SIMD vectors.
#[derive(Clone, Debug, Default)]
pub struct Matrix {
    rows: usize,
    columns: usize,
    vectors: Vec<f32x4>,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, vectors: vec![f32x4::ZERO; rows * columns.div_ceil(LANES)] }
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
        let start = row * self.columns.next_multiple_of(LANES);
        &bytemuck::cast_slice(&self.vectors)[start..start + self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [f32] {
        let start = row * self.columns.next_multiple_of(LANES);
        &mut bytemuck::cast_slice_mut(&mut self.vectors)[start..start + self.columns]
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
