//! The tables that ship with Ardoise. Documents name them, so their cells must never change.

mod generated;

use super::Table;
use crate::data::Bulk;
use crate::json::from_json;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::rc::Rc;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SampleTable {
    /// `sepal_length`, `sepal_width`, `petal_length`, `petal_width` (cm) and `species`.
    Iris,
    Penguins,
    Wine,
    BreastCancer,
    /// Generated: flats and their prices, with gaps.
    Flats,
    /// Generated: a screening test whose training rows are nearly all adults.
    BiasedScreening,
    /// Generated: the same test rows, and as many children as adults to train on.
    FairScreening,
    /// Generated: a blood test, tried on people of whom half are ill.
    Clinic,
    /// Generated: the same training rows, and a town where one in a hundred is ill.
    Town,
}

impl SampleTable {
    /// Read once, and shared. `BreastCancer` needs the `Bulk` to have been supplied.
    pub fn table(self) -> Rc<Table> {
        thread_local! {
            static READ: [OnceCell<Rc<Table>>; SampleTable::Town as usize + 1] =
                Default::default();
        }
        READ.with(|read| read[self as usize].get_or_init(|| Rc::new(self.read())).clone())
    }

    fn read(self) -> Table {
        let saved = match self {
            Self::Iris => include_str!("../../../../../data/tables/iris.table"),
            Self::Penguins => include_str!("../../../../../data/tables/penguins.table"),
            Self::Wine => include_str!("../../../../../data/tables/wine.table"),
            Self::BreastCancer => Bulk::BreastCancer
                .bytes()
                .ok()
                .and_then(|bytes| str::from_utf8(bytes).ok())
                .unwrap_or_default(),
            Self::Flats => return generated::flats(),
            Self::BiasedScreening => return generated::screening(50),
            Self::FairScreening => return generated::screening(2),
            Self::Clinic => return generated::blood_test(500),
            Self::Town => return generated::blood_test(10),
        };
        from_json(saved).expect("a test reads every shipped table")
    }
}

#[cfg(test)]
mod tests {
    use super::SampleTable::*;

    #[test]
    fn shipped_tables_never_change() {
        let summary = |sample: super::SampleTable| {
            let table = sample.table();
            let sum: f64 = table.columns.iter().flat_map(|column| column.present()).sum();
            (table.rows(), table.columns.len(), (sum * 10.0).round() as u64)
        };
        assert_eq!(
            [
                Iris,
                Penguins,
                Wine,
                BreastCancer,
                Flats,
                BiasedScreening,
                FairScreening,
                Clinic,
                Town
            ]
            .map(summary),
            [
                (150, 5, 22287),
                (344, 8, 22180740),
                (178, 14, 1601423),
                (569, 31, 10566865),
                (300, 5, 677820440),
                (500, 4, 499130),
                (500, 4, 501050),
                (2000, 2, 1010000),
                (2000, 2, 814980)
            ]
        );
    }
}
