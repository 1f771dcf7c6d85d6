use super::*;
use crate::data::Shares;
use crate::table::{GAP, ReadOptions, SampleTable, read};
use ColumnRole::{Ignored, Input, Target};
use std::collections::BTreeMap;

fn table_of(text: &str) -> Table {
    read(text.as_bytes(), &ReadOptions::default(), &|_| ()).table.unwrap()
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
    let cases = include_str!("../../../tests/reference/preparation.json");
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
    let reasons: Vec<_> = table.columns.iter().map(Useless::of).collect();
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
    let huge = table_of("x,y\n1e300,a\n2,a\n3,b\n4,b");
    let refusal = Prepared::new(&huge, &TablePlan::suggested(&huge));
    assert_eq!(refusal, Err(PrepareError::HugeNumbers { column: "x".into() }));
}
