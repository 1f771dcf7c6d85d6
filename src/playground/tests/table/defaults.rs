//! What a table does with no setting touched.

use super::*;

/// Steps in a second of Play.
const SECOND: u64 = 5_000;

/// On the test rows: the accuracy, or half the squared error.
fn score(playground: &Playground, model: Model) -> f64 {
    let answers = playground.answers(model, Part::Test).unwrap();
    let data = answers.data;
    let score = |(at, &row): (usize, &u32)| {
        let (outputs, row) = (answers.outputs.row(at), row as usize);
        match data.task {
            Task::Values => f64::from(outputs[0] - data.targets.row(row)[0]).powi(2) / 2.0,
            _ => f64::from(crate::data::class_of(outputs, 0.5) == data.class(row)),
        }
    };
    answers.rows.iter().enumerate().map(score).sum::<f64>() / answers.rows.len() as f64
}

#[test]
fn both_models_keep_up_with_scikit_learn_after_three_seconds_and_after_ten() {
    let references = include_str!("../../../../tests/reference/tables.json");
    let references: Vec<(SampleTable, f64, f64)> = serde_json::from_str(references).unwrap();
    assert_eq!(references.len(), 7);
    for (sample, network, neighbours) in references {
        let mut playground = opened(TableSource::Sample(sample));
        assert_eq!(playground.choices().neighbours.k, 5);
        let mut means = [0.0; 3];
        for seed in 1..=10 {
            let split = TableSplit { seed, ..ready(&playground).plan.split };
            edit(&mut playground, TableEdit::Split(split));
            playground.apply(Command::Restart(Restart::Seed(seed)), None).unwrap();
            playground.step(3 * SECOND).unwrap();
            means[0] += score(&playground, Model::Network) / 10.0;
            playground.step(7 * SECOND).unwrap();
            means[1] += score(&playground, Model::Network) / 10.0;
            means[2] += score(&playground, Model::Neighbours) / 10.0;
        }
        println!("{sample:?}: {means:.3?}");
        for (mean, reference) in means.into_iter().zip([network, network, neighbours]) {
            let is_regression = playground.data().task == Task::Values;
            let keeps_up =
                if is_regression { mean < 1.5 * reference } else { mean > reference - 0.03 };
            assert!(keeps_up, "{sample:?}: {mean} against {reference}");
        }
    }
}

#[test]
fn neighbours_start_scaled_where_units_differ_and_stored_work_keeps_its_setting() {
    let starts_scaled = |source| opened(source).choices().neighbours.scaled;
    assert!(!starts_scaled(TableSource::Sample(SampleTable::Iris)));
    assert!(starts_scaled(file("age,salary,class\n20,15000,a\n60,90000,b\n30,40000,a\n")));
    let picture = |at: usize| {
        let ink = |pixel: usize| if pixel == 0 { at % 2 * 9 } else { (at + pixel) % 3 * 127 };
        format!(
            "{},{}\n",
            (0..16).map(|pixel| ink(pixel).to_string()).collect::<Vec<_>>().join(","),
            at % 3
        )
    };
    assert!(!starts_scaled(file(&(0..30).map(picture).collect::<String>())));

    let mut playground = opened(TableSource::Sample(SampleTable::Wine));
    assert!(playground.choices().neighbours.scaled);
    playground.apply(Command::SetNeighbours(Default::default()), None).unwrap();
    edit(&mut playground, TableEdit::UseOnly(vec![0, 12]));
    assert!(!Playground::load(&playground.save()).unwrap().choices().neighbours.scaled);
}

#[test]
fn a_target_scaled_otherwise_and_back_is_learnt_as_before() {
    let mut playground = opened(TableSource::Sample(SampleTable::Flats));
    let mut error_with = |encoding| {
        let treatment = Treatment::new(ColumnRole::Target, encoding);
        edit(&mut playground, TableEdit::Treat { column: 4, treatment });
        playground.step(SECOND).unwrap();
        on_test_rows(&playground).value_errors().mean_absolute
    };
    let errors = [ColumnEncoding::Standard, ColumnEncoding::AsIs, ColumnEncoding::Standard];
    let [first, unscaled, again] = errors.map(&mut error_with);
    assert!(first < unscaled);
    assert_eq!(first, again);
}
