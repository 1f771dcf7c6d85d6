use crate::math::{Purpose, Random};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    #[default]
    Train,
    Validation,
    Test,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Train, Self::Validation, Self::Test];

    /// Its name in documents.
    pub fn key(self) -> &'static str {
        ["train", "validation", "test"][self as usize]
    }
}

/// The fractions of the examples that are held out of training.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Shares {
    pub validation: f64,
    pub test: f64,
}

impl Default for Shares {
    fn default() -> Self {
        Self { validation: 0.0, test: 0.2 }
    }
}

impl Shares {
    pub const NONE: Self = Self { validation: 0.0, test: 0.0 };
    pub const MOST_HELD_OUT: f64 = 0.9;

    pub fn is_valid(self) -> bool {
        self.validation >= 0.0
            && self.test >= 0.0
            && self.validation + self.test <= Self::MOST_HELD_OUT + 1e-9
    }

    /// Training rows first, then validation, then test. At least one row trains.
    pub fn in_order(self, count: usize) -> Vec<Part> {
        let spare = count.saturating_sub(1);
        let test = ((count as f64 * self.test).round() as usize).min(spare);
        let validation = ((count as f64 * self.validation).round() as usize).min(spare - test);
        let mut parts = vec![Part::Train; count - test - validation];
        parts.resize(count - test, Part::Validation);
        parts.resize(count, Part::Test);
        parts
    }

    /// A seeded split in which every group (a class, say) is shared out alike.
    pub fn stratified(self, groups: &[usize], seed: u32) -> Vec<Part> {
        let mut members = vec![Vec::new(); groups.iter().max().map_or(0, |last| last + 1)];
        for (row, &group) in groups.iter().enumerate() {
            members[group].push(row);
        }
        let mut parts = vec![Part::Train; groups.len()];
        for (group, rows) in members.iter_mut().enumerate() {
            Random::new(seed, Purpose::Split, group as u32).shuffle(rows);
            for (&row, part) in rows.iter().zip(self.in_order(rows.len())) {
                parts[row] = part;
            }
        }
        parts
    }
}

/// The part of each row, and the rows of each part.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    of_row: Vec<Part>,
    rows: [Vec<u32>; 3],
    copies: usize,
}

impl Parts {
    pub fn of(&self, row: usize) -> Part {
        self.of_row[row]
    }

    /// Says that the last rows are copies: this many of each other training row in turn.
    pub fn with_copies(self, copies: usize) -> Self {
        Self { copies, ..self }
    }

    pub fn copies(&self) -> usize {
        self.copies
    }

    /// The row that `row` is a copy of, or else `row`.
    pub fn original(&self, row: u32) -> u32 {
        let training = self.rows(Part::Train);
        let copy_count = training.len() / (self.copies + 1) * self.copies;
        let place = (row as usize + copy_count).checked_sub(self.of_row.len());
        place.map_or(row, |place| training[place / self.copies])
    }

    pub fn counts(&self) -> [usize; 3] {
        self.rows.each_ref().map(Vec::len)
    }

    /// In row order.
    pub fn rows(&self, part: Part) -> &[u32] {
        &self.rows[part as usize]
    }
}

impl From<Vec<Part>> for Parts {
    fn from(of_row: Vec<Part>) -> Self {
        let mut rows = [Vec::new(), Vec::new(), Vec::new()];
        for (row, &part) in of_row.iter().enumerate() {
            rows[part as usize].push(row as u32);
        }
        Self { of_row, rows, copies: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_class_is_shared_out_alike_and_a_lone_example_trains() {
        let groups: Vec<usize> = (0..101).map(|row| row / 50).collect();
        let parts = Parts::from(Shares { validation: 0.1, test: 0.2 }.stratified(&groups, 1));
        let in_first_class = |part| parts.rows(part).iter().filter(|&&row| row < 50).count();
        assert_eq!([Part::Train, Part::Validation, Part::Test].map(in_first_class), [35, 5, 10]);
        assert_eq!(parts.of(100), Part::Train);
    }
}
