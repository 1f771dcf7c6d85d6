//! Made-up tables for the lessons on preparation, bias and base rates.

use crate::data::Name;
use crate::math::{Purpose, Random};
use crate::table::{Column, GAP, Table};

/// 300 flats. The price grows with the surface, and depends on the district and the energy grade.
pub fn flats() -> Table {
    const PRICE_OF_A_SQUARE_METRE: [f64; 3] = [5200.0, 2400.0, 3600.0];
    let mut random = Random::new(1, Purpose::Examples, 0);
    let rows = (0..300).map(|_| {
        let surface = (58.0 * libm::exp(0.4 * random.normal())).clamp(14.0, 160.0).round();
        let rooms = (surface / 22.0 + 0.5 * random.normal()).round().max(1.0);
        let district = random.below(3);
        let grade = (3.0 + 1.6 * random.normal()).round().clamp(0.0, 6.0).abs();
        let price = surface * PRICE_OF_A_SQUARE_METRE[district] * (1.18 - 0.06 * grade);
        let price = (price * (1.0 + 0.05 * random.normal()) / 1000.0).round() * 1000.0;
        let mut or_gap = |cell, one_in| if random.below(one_in) == 0 { GAP } else { cell };
        [or_gap(surface, 25), rooms, district as f64, or_gap(grade, 12), price]
    });
    let districts = ["city_centre", "countryside", "suburb"].map(Name::word).to_vec();
    let grades = ["A", "B", "C", "D", "E", "F", "G"].map(Name::from).to_vec();
    let heads = [
        ("surface", None),
        ("rooms", None),
        ("district", Some(districts)),
        ("energy_grade", Some(grades)),
        ("price", None),
    ];
    table_of(heads, rows.collect())
}

/// 500 patients. An illness raises marker A in adults, but marker B in children. One in
/// `one_child_in` of the first 400 rows is a child; so is every other one of the last 100.
pub fn screening(one_child_in: usize) -> Table {
    let mut random = Random::new(2, Purpose::Examples, 0);
    let rows = (0..500).map(|row| {
        let child = row % if row < 400 { one_child_in } else { 2 } == 1;
        let ill = random.below(2) as f64;
        let telling = (35.0 + 30.0 * ill + 8.0 * random.normal()).round();
        let idle = random.between(15.0, 85.0).round();
        let (a, b) = if child { (idle, telling) } else { (telling, idle) };
        [f64::from(child), a, b, ill]
    });
    let words = |words: [&str; 2]| Some(words.map(Name::word).to_vec());
    let heads = [
        ("age_group", words(["adult", "child"])),
        ("marker_a", None),
        ("marker_b", None),
        ("diagnosis", words(["healthy", "ill"])),
    ];
    table_of(heads, rows.collect())
}

/// A trial of 1,000 patients, half of them ill, then 1,000 people of whom `ill` are. Every ten ill
/// or healthy people have the same ten markers, so `ill` changes no sensitivity or specificity.
pub fn blood_test(ill: usize) -> Table {
    const HEALTHY: [f64; 10] = [12.0, 16.0, 20.0, 24.0, 28.0, 30.0, 32.0, 40.0, 42.0, 62.0];
    let person = |number: usize, is_ill: bool, shift: f64| {
        let healthy = HEALTHY[number * 3 % 10] + shift;
        [if is_ill { 100.0 - healthy } else { healthy }, f64::from(is_ill)]
    };
    // The trial's markers are odd: a test row that is the same as a training row would train too.
    let trial = (0..1000).map(|row| person(row / 2, row % 2 == 1, [-1.0, 1.0][row / 20 % 2]));
    let one_in = 1000 / ill;
    let tested = (0..1000).map(|row| match row % one_in {
        0 => person(row / one_in, true, 0.0),
        _ => person(row - row / one_in, false, 0.0),
    });
    let diagnoses = ["healthy", "ill"].map(Name::word).to_vec();
    table_of([("marker", None), ("diagnosis", Some(diagnoses))], trial.chain(tested).collect())
}

fn table_of<const N: usize>(heads: [(&str, Option<Vec<Name>>); N], rows: Vec<[f64; N]>) -> Table {
    let column = |(at, (name, labels))| Column {
        name: Name::word(name),
        labels,
        cells: rows.iter().map(|row: &[f64; N]| row[at]).collect(),
    };
    Table { columns: heads.into_iter().enumerate().map(column).collect() }
}
