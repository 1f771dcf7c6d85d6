use super::*;
use crate::data::Shares;
use crate::table::{Column, GAP, SampleTable};
use ColumnRole::{Ignored, Input, Target};
use std::collections::{BTreeMap, BTreeSet};

/// Lines of cells between commas, under a header.
fn table_of(text: &str) -> Table {
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
    let column = |at: usize| {
        let texts = || lines[1..].iter().map(|line| line[at]);
        let labels: BTreeSet<&str> = texts().filter(|text| !text.is_empty()).collect();
        let is_text = labels.iter().any(|label| label.parse::<f64>().is_err());
        let cell = |text: &str| match labels.iter().position(|&label| label == text) {
            None => GAP,
            Some(code) if is_text => code as f64,
            Some(_) => text.parse().unwrap(),
        };
        let labels = is_text.then(|| labels.iter().map(|&label| label.into()).collect());
        Column { name: lines[0][at].into(), labels, cells: texts().map(cell).collect() }
    };
    Table::new((0..lines[0].len()).map(column).collect()).unwrap()
}

/// A header, then `count` rows.
fn generated(header: &str, count: usize, row: impl Fn(usize) -> String) -> Table {
    table_of(&format!("{header}\n{}", (0..count).map(row).collect::<Vec<_>>().join("\n")))
}

fn roles(plan: &TablePlan) -> Vec<ColumnRole> {
    plan.columns.iter().map(|treatment| treatment.role).collect()
}

#[test]
fn preparation_equals_scikit_learn() {
    type Case = (String, ColumnEncoding, GapRule, BTreeMap<usize, Vec<f64>>);
    let cases = include_str!("../../../../../tests/reference/preparation.json");
    let table = SampleTable::Penguins.table();
    for (name, encoding, gaps, expected) in serde_json::from_str::<Vec<Case>>(cases).unwrap() {
        let mut plan = TablePlan::suggested(&table);
        plan.split.in_file_order = true;
        plan.split.shares = Shares { validation: 0.1, test: 0.5 };
        plan.columns.iter_mut().for_each(|treatment| treatment.role = Ignored);
        plan.columns[1] = Treatment::new(Target, ColumnEncoding::OneHot);
        let order = if encoding == ColumnEncoding::Ordered { vec![1, 0] } else { Vec::new() };
        plan.columns[table.position(&name).unwrap()] =
            Treatment { gaps, order, ..Treatment::new(Input, encoding) };
        let prepared = Prepared::new(&table, &plan).unwrap();
        let data = prepared.dataset(&table);
        for (row, expected) in expected {
            let expected: Vec<f32> = expected.iter().map(|&value| value as f32).collect();
            assert_eq!(data.inputs.row(row), expected, "{name} {encoding:?} {gaps:?} row {row}");
            assert_eq!(prepared.scaled(&prepared.raw_input(&table.cells(row))), expected);
        }
    }
}

#[test]
fn only_a_training_row_changes_what_is_fitted() {
    let table = SampleTable::Flats.table();
    for &encoding in ColumnEncoding::choices(table.columns[0].kind()) {
        for &gaps in Treatment::new(Input, encoding).gap_choices() {
            let mut plan = TablePlan::suggested(&table);
            plan.split.shares.validation = 0.1;
            plan.columns[0] = Treatment { gaps, ..Treatment::new(Input, encoding) };
            let before = Prepared::new(&table, &plan).unwrap();
            let after_changing = |changed: &[Part]| {
                let mut table = Table::clone(&table);
                for (&row, part) in before.rows.iter().zip(&before.parts) {
                    for (column, cell) in table.columns.iter_mut().zip([999.0, GAP, 1.0, 6.0, 1.0])
                    {
                        if changed.contains(part) {
                            column.cells[row as usize] = cell;
                        }
                    }
                }
                Prepared::new(&table, &plan).unwrap()
            };
            assert_eq!(after_changing(&[Part::Validation, Part::Test]), before);
            assert_ne!(after_changing(&[Part::Train]), before);
        }
    }
}

#[test]
fn useless_columns_are_ignored_for_a_reason() {
    let table = generated("n,nom,pays,vide,taille,PatientId,genre", 20, |row| {
        format!("{},p{row},France,,{},{},{}", row + 1, row * 7 % 11, row * row, row / 10)
    });
    let reasons = Useless::in_table(&table);
    use Useless::*;
    assert_eq!(
        reasons,
        [Some(Identifier), Some(Names), Some(Constant), Some(Empty), None, Some(Identifier), None]
    );
    let plan = TablePlan::suggested(&table);
    assert_eq!(roles(&plan), [Ignored, Ignored, Ignored, Ignored, Input, Ignored, Target]);
    assert_eq!(Prepared::new(&table, &plan).unwrap().task, Task::Classes);
}

#[test]
fn the_target_is_guessed_and_keeps_its_units() {
    let line = generated("x,y", 10, |row| format!("{row},{}", 3 * row));
    assert_eq!(roles(&TablePlan::suggested(&line)), [Input, Target]);
    let rents =
        generated("Loyer (€),surface", 30, |row| format!("{},{}", 400 + 25 * row, row * 2));
    let plan = TablePlan::suggested(&rents);
    assert_eq!(roles(&plan), [Target, Input]);
    let data = Prepared::new(&rents, &plan).unwrap().dataset(&rents);
    assert_eq!(
        (data.task, data.raw_targets.row(4), data.raw_inputs.row(4)),
        (Task::Values, &[500.0][..], &[8.0][..])
    );
    assert!((data.target_scales[0].undo(data.targets.row(4)[0].into()) - 500.0).abs() < 1e-3);
    assert!(data.targets.row(4)[0].abs() < 2.0);
}

fn target_of(table: &Table) -> (&str, ColumnEncoding) {
    let plan = TablePlan::suggested(table);
    let at = plan.having(Target).next().unwrap();
    (table.columns[at].name.as_str(), plan.columns[at].encoding)
}

#[test]
fn the_first_target_makes_sense_to_predict() {
    use ColumnEncoding::{OneHot, Standard};
    let picture = |row: usize| {
        let ink = (1..12).map(|pixel| ((row * 37 + pixel * pixel) % 256).to_string());
        format!("{},{},{}", row % 3, ink.collect::<Vec<_>>().join(","), usize::from(row == 7) * 9)
    };
    let unnamed = generated("A,B,C,D,E,F,G,H,I,J,K,L,M", 30, picture);
    assert_eq!(target_of(&unnamed), ("A", OneHot));
    let pixels: String = (1..=12).map(|pixel| format!(",px{pixel}")).collect();
    assert_eq!(target_of(&generated(&format!("digit{pixels}"), 30, picture)), ("digit", OneHot));

    let flat = |row: usize| format!("{},{},{}", row % 4 + 1, 20 + row * 7 % 50, row * row);
    assert_eq!(target_of(&generated("rooms,area,worth", 30, flat)), ("worth", Standard));
    let census = |row: usize| format!("{},{},{}", ["N", "S"][row % 2], 1990 + row / 2, row * row);
    assert_eq!(target_of(&generated("region,when,people", 30, census)), ("people", Standard));
    let counts = |row: usize| format!("{},{},{}", ["N", "S"][row % 2], row * row, row * row + 9);
    assert_eq!(target_of(&generated("region,in 2019,in 2020", 30, counts)).0, "in 2020");
    let dated = |row: usize| format!("{},{},{}", row * 7 % 11, row * row, 2000 + row % 3);
    assert_eq!(target_of(&generated("rain,crop,season", 30, dated)), ("crop", Standard));
    assert_eq!(target_of(&generated("laps,age,time", 30, flat)), ("time", Standard));
    let rare = |row: usize| format!("{},{},{}", row % 3, row * row, usize::from(row < 2));
    assert_eq!(target_of(&generated("card,sum,fraud", 40, rare)), ("fraud", OneHot));
}

#[test]
fn a_table_with_one_useful_column_predicts_it() {
    let months = generated("month,sales,state", 5, |row| format!("m{row},{row}.5,final"));
    assert_eq!(roles(&TablePlan::suggested(&months)), [Input, Target, Ignored]);
    let bare = generated("sales,state", 5, |row| format!("{row}.5,final"));
    assert_eq!(roles(&TablePlan::suggested(&bare)), [Target, Input]);
}

#[test]
fn codes_are_classes_and_amounts_are_numbers() {
    let encoding = |name: &str, value: fn(usize) -> usize| {
        target_of(&generated(&format!("size,{name}"), 60, |row| format!("{row}.5,{}", value(row))))
            .1
    };
    assert_eq!(encoding("fare", |row| 100 + row % 8 * 50), ColumnEncoding::Standard);
    assert_eq!(encoding("Prix (€)", |row| 1 + row % 8), ColumnEncoding::Standard);
    assert_eq!(encoding("grade", |row| 1 + row % 8), ColumnEncoding::OneHot);
    assert_eq!(encoding("lit", |row| row % 2 * 255), ColumnEncoding::OneHot);
    assert_eq!(encoding("label", |row| row % 26), ColumnEncoding::OneHot);
}

#[test]
fn years_and_days_are_inputs_but_row_numbers_are_not() {
    let role = |name: &str, first: usize| {
        let row = |row: usize| format!("{},{},{}", first + row, row * 7 % 11, row * row);
        roles(&TablePlan::suggested(&generated(&format!("{name},rain,crop"), 24, row)))[0]
    };
    assert_eq!([role("Année", 2000), role("campaign", 1990), role("Jour", 1)], [Input; 3]);
    assert_eq!([role("n", 1), role("ticket", 5001), role("id", 2000)], [Ignored; 3]);
}

#[test]
fn a_value_on_an_edge_is_in_the_bin_that_it_opens_and_a_bin_answers_with_its_range() {
    for (first, step) in [(0, 1), (-3, 1), (7, 3), (10_001, 7)] {
        let tenths = |row: usize| f64::from(first + step * row as i32) / 10.0;
        let table = generated("x,y", 11, |row| format!("{},{}", row % 2, tenths(row)));
        let mut plan = TablePlan::suggested(&table);
        plan.split.shares = Shares::NONE;
        plan.columns[1] = Treatment { bins: 10, ..Treatment::new(Target, ColumnEncoding::Bins) };
        let data = Prepared::new(&table, &plan).unwrap().dataset(&table);
        assert!((0..11).all(|row| data.class(row) == row.min(9)), "from {first}");
        let [a, b, z] = [1, 2, 9].map(tenths);
        assert_eq!(
            [0, 1, 9].map(|class| data.class_names[class].as_str()),
            [format!("< {a}"), format!("{a} – {b}"), format!("≥ {z}")]
        );
    }
}

#[test]
fn a_declared_value_is_missing_and_rows_without_a_target_go() {
    let table = table_of("glucose,class\n0,a\n100,a\n140,b\n90,\n");
    let mut plan = TablePlan::suggested(&table);
    plan.split.shares = Shares::NONE;
    plan.columns[0].missing_values = vec![0.0];
    let raw =
        |plan: &TablePlan| Prepared::new(&table, plan).unwrap().dataset(&table).raw_inputs.values;
    assert_eq!(raw(&plan), [120.0, 100.0, 140.0]);
    plan.columns[0].gaps = GapRule::DropRow;
    assert_eq!(raw(&plan), [100.0, 140.0]);
}

#[test]
fn a_class_of_one_trains_and_a_class_seen_only_in_test_has_an_output() {
    let table =
        generated("x,class", 21, |row| format!("{},{}", row % 5, ["a", "b", "c"][row / 10]));
    let mut plan = TablePlan::suggested(&table);
    assert_eq!(Prepared::new(&table, &plan).unwrap().parts[20], Part::Train);
    plan.split.in_file_order = true;
    let data = Prepared::new(&table, &plan).unwrap().dataset(&table);
    assert_eq!((data.parts.of(20), data.class(20)), (Part::Test, 2));
}

#[test]
fn limits_are_named() {
    let table = generated("x,y", 3000, |row| format!("{row}.5,{}", row % 65));
    let refusal = |at: usize, encoding| {
        let mut plan = TablePlan::suggested(&table);
        plan.columns[at] = Treatment::new(plan.columns[at].role, encoding);
        Prepared::new(&table, &plan).unwrap_err()
    };
    let one_hot = ColumnEncoding::OneHot;
    assert_eq!(
        refusal(0, one_hot),
        PrepareError::TooManyPreparedInputs { count: 2400, most: 2000 }
    );
    assert_eq!(refusal(1, one_hot), PrepareError::TooManyTargetClasses { count: 65, most: 64 });
    assert_eq!(refusal(0, ColumnEncoding::Ordered), PrepareError::UnsuitablePlan);
    let mut plan = TablePlan::suggested(&table);
    plan.split.shares = Shares { validation: 0.5, test: 0.5 };
    assert_eq!(Prepared::new(&table, &plan), Err(PrepareError::TableShares { most: 0.9 }));
    let huge = table_of("x,y\n1e300,a\n2,a\n3,b\n4,b");
    let refusal = Prepared::new(&huge, &TablePlan::suggested(&huge));
    assert_eq!(refusal, Err(PrepareError::HugeNumbers { column: "x".into() }));
}
