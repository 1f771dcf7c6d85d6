//! The reference values come from `tests/reference/neighbours.py`.

use super::*;
use crate::data::class_of;
use serde::Deserialize;

#[derive(Deserialize)]
struct Reference {
    inputs: Vec<Vec<f64>>,
    classes: Vec<usize>,
    values: Vec<f64>,
    training: usize,
    runs: Vec<Run>,
}

/// Lists have one entry for each held-out row.
#[derive(Deserialize)]
struct Run {
    settings: NeighbourSettings,
    neighbours: Vec<Vec<u32>>,
    farthest: Vec<f64>,
    classes: Vec<usize>,
    values: Vec<f64>,
    validation_accuracy: f64,
    leave_one_out_error: f64,
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs(), "{found} is not {expected}");
}

#[test]
fn neighbours_predictions_and_curves_equal_scikit_learns() {
    let Reference { inputs, classes, values, training, runs } =
        serde_json::from_str(include_str!("../../../../../../tests/reference/neighbours.json"))
            .unwrap();
    let parts = |held_out| {
        let mut parts = vec![Part::Train; training];
        parts.resize(inputs.len(), held_out);
        parts
    };
    let (columns, flat) = (inputs[0].len(), inputs.concat());
    let by_class = split(columns, &flat, &classes, parts(Part::Validation));
    let by_value = Dataset::unscaled(
        Task::Values,
        raw(columns, &flat),
        raw(1, &values),
        parts(Part::Test).into(),
    );
    assert_eq!(runs.len(), 24);
    for run in runs {
        let k = run.settings.k;
        let classifier = NearestNeighbours::fit(&by_class, run.settings).unwrap();
        let regressor = NearestNeighbours::fit(&by_value, run.settings).unwrap();
        let survey = surveyed(&classifier, &by_class);
        for (at, query) in inputs[training..].iter().enumerate() {
            let (ranked, verdict) = regressor.explain(query).unwrap();
            assert_eq!(rows_of(&ranked[..k]), run.neighbours[at]);
            assert_close(ranked[k - 1].distance, run.farthest[at]);
            assert_close(verdict.answer[0], run.values[at]);
            assert_eq!(class_of(survey.outputs().row(training + at), 0.5), run.classes[at]);
        }
        assert_close(survey.curve(&classifier).scores[k - 1], run.validation_accuracy);
        let errors = surveyed(&regressor, &by_value).curve(&regressor).scores;
        assert_close(errors[k - 1], run.leave_one_out_error);
    }
}
