use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// Rows of numbers as a program or a document gives them, end to end: a list for each row would
/// take longer to allocate than to read. They are saved as an array of arrays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NumberRows {
    count: usize,
    /// That of the first row.
    width: usize,
    values: Vec<f64>,
    /// The first row of another length, and that length. It and later rows are only counted.
    uneven: Option<(usize, usize)>,
}

/// Why a model cannot read a row.
#[derive(Debug, PartialEq)]
pub enum RowFault {
    Length(usize),
    /// NaN, infinite, or too large for 32 bits.
    Value,
}

impl NumberRows {
    /// Cuts `values` into rows. The last is short if they do not go evenly.
    pub fn flat(mut values: Vec<f64>, width: usize) -> Self {
        let (whole, rest) = (values.len() / width, values.len() % width);
        values.truncate(whole * width);
        let uneven = (rest > 0).then_some((whole, rest));
        Self { count: whole + usize::from(rest > 0), width, values, uneven }
    }

    pub fn push(&mut self, row: &[f64]) {
        if self.count == 0 {
            self.width = row.len();
        }
        if self.uneven.is_none() && row.len() == self.width {
            self.values.extend_from_slice(row);
        } else {
            self.uneven.get_or_insert((self.count, row.len()));
        }
        self.count += 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn values(&self) -> &[f64] {
        &self.values
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, f64> {
        self.values.chunks(self.width.max(1))
    }

    pub fn cell_mut(&mut self, row: usize, column: usize) -> Option<&mut f64> {
        self.values.chunks_mut(self.width.max(1)).nth(row)?.get_mut(column)
    }

    /// The first row that is not `width` usable numbers.
    #[inline(never)]
    pub fn fault(&self, width: usize) -> Option<(usize, RowFault)> {
        if self.count > 0 && self.width != width {
            return Some((0, RowFault::Length(self.width)));
        }
        match self.values.iter().position(|&value| !(value as f32).is_finite()) {
            Some(at) => Some((at / width, RowFault::Value)),
            None => self.uneven.map(|(row, length)| (row, RowFault::Length(length))),
        }
    }
}

impl FromIterator<Vec<f64>> for NumberRows {
    fn from_iter<I: IntoIterator<Item = Vec<f64>>>(rows: I) -> Self {
        let mut all = Self::default();
        rows.into_iter().for_each(|row| all.push(&row));
        all
    }
}

impl Serialize for NumberRows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de> Deserialize<'de> for NumberRows {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for NumberRows {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element::<Vec<f64>>()? {
            self.push(&row);
        }
        self.values.shrink_to_fit();
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::from_str;

    #[test]
    fn the_first_unusable_row_is_the_one_named() {
        let fault = |text, width| from_str::<NumberRows>(text).unwrap().fault(width);
        assert_eq!(fault("[]", 2), None);
        assert_eq!(fault("[[1, 2], [3, 4]]", 2), None);
        assert_eq!(fault("[[1, 2], [3, 4]]", 3), Some((0, RowFault::Length(2))));
        assert_eq!(fault("[[1, 2], [3, 1e39], [5]]", 2), Some((1, RowFault::Value)));
        assert_eq!(fault("[[1, 2], [], [3, 1e39], [5]]", 2), Some((1, RowFault::Length(0))));
        let cut = NumberRows::flat(vec![0.0; 7], 3);
        assert_eq!((cut.count(), cut.fault(3)), (3, Some((2, RowFault::Length(1)))));
    }

    #[test]
    fn it_is_saved_as_an_array_of_arrays() {
        let text = "[[0.1,-2.0],[3.0,4.5]]";
        assert_eq!(serde_json::to_string(&from_str::<NumberRows>(text).unwrap()).unwrap(), text);
        assert!(from_str::<NumberRows>("[[1], [2, null]]").is_err());
    }
}
