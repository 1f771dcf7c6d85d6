use super::*;
use crate::data::pixels::ready::bars;
use crate::data::{Dataset, Feature, Name, Part, Parts, RawRows, Recipe, Scale, Task};
use crate::models::neighbours::NeighbourSettings;
use crate::models::network::{Activation, Initial, LayerSpec, Loss, Network, Trainer, Training};

fn rows(symbol: &str, columns: usize, values: &[f64]) -> RawRows {
    let names = (0..columns).map(|at| Name::numbered(symbol, at)).collect();
    RawRows { names, values: values.to_vec() }
}

fn one_example(input: &[f64], target: &[f64]) -> Dataset {
    let (inputs, targets) = (rows("x", input.len(), input), rows("y", target.len(), target));
    Dataset::unscaled(Task::Values, inputs, targets, Parts::from(vec![Part::Train]))
}

fn trainer(inputs: usize, layers: &[LayerSpec], bias: bool) -> Trainer {
    let network = Network::new(inputs, layers, bias, Initial::default(), 1).unwrap();
    Trainer::new(network, Training { rate: 0.5, ..Training::default() }, 1)
}

fn series(count: usize) -> SheetSeries {
    SheetSeries { count, seed: 7 }
}

fn assert_near(found: f32, expected: f64) {
    assert!((f64::from(found) - expected).abs() < 1e-6, "{found} is not {expected}");
}

#[test]
fn forty_different_variants_have_round_numbers_and_keys_that_a_pupil_would_find() {
    let layers = [LayerSpec::new(2, Activation::Tanh), LayerSpec::new(1, Activation::Sigmoid)];
    let (trainer, data) = (trainer(2, &layers, true), one_example(&[0.4321, -1.25], &[1.0]));
    let sheets = NetworkSheet::series(&trainer, &data, series(40)).unwrap();
    assert_eq!(sheets[..3], NetworkSheet::series(&trainer, &data, series(3)).unwrap());
    for (number, sheet) in sheets.iter().enumerate() {
        assert!(!sheets[..number].contains(sheet));
        assert_eq!(sheet.input, [0.4, -1.25]);
        // The numbers as printed.
        let given = |layer: usize, neuron: usize| -> Vec<f64> {
            let parameters = sheet.layers[layer][neuron].parameters.iter();
            parameters.map(|it| format!("{:.1}", it.before).parse().unwrap()).collect()
        };
        let hidden = [0, 1].map(|j| given(0, j)).map(|w| (w[0] * 0.4 - w[1] * 1.25 + w[2]).tanh());
        let v = given(1, 0);
        let y = 1.0 / (1.0 + (-(v[0] * hidden[0] + v[1] * hidden[1] + v[2])).exp());
        let delta = (y - 1.0) * y * (1.0 - y);
        let first_delta = delta * v[0] * (1.0 - hidden[0] * hidden[0]);
        assert_near(sheet.error, (y - 1.0).powi(2) / 2.0);
        assert_near(sheet.layers[1][0].parameters[1].after, v[1] - 0.5 * delta * hidden[1]);
        assert_near(sheet.layers[0][0].parameters[1].gradient, first_delta * -1.25);
        assert_near(sheet.layers[0][0].parameters[2].after, given(0, 0)[2] - 0.5 * first_delta);
    }
}

#[test]
fn the_key_to_a_filter_is_what_a_pupil_finds_in_whole_tenths() {
    let pixels: Vec<f64> = bars().flat_map(|(it, _)| it.values().collect::<Vec<_>>()).collect();
    let labels: Vec<f64> = bars().map(|(_, label)| label.into()).collect();
    let parts = Parts::from(vec![Part::Train; labels.len()]);
    let data =
        Dataset::unscaled(Task::Values, rows("x", 25, &pixels), rows("y", 1, &labels), parts);
    let layers = r#"[
        { "kind": "convolution", "filters": 1, "kernel": 2, "activation": "relu" },
        { "kind": "pooling", "window": 2 },
        { "size": 1, "activation": "sigmoid" }
    ]"#;
    let layers: Vec<LayerSpec> = serde_json::from_str(layers).unwrap();
    let network = Network::new([5, 5, 1], &layers, true, Initial::default(), 1).unwrap();
    let training = Training { loss: Loss::CrossEntropy, ..Training::default() };
    let sheets =
        NetworkSheet::series(&Trainer::new(network, training, 1), &data, series(40)).unwrap();
    assert_eq!(sheets.len(), 40);
    for sheet in &sheets[1..] {
        let [filter, output] = [0, 2].map(|at| &sheet.layers[at][0].parameters);
        let [w, v] = [filter, output].map(|all| -> Vec<i32> {
            all.iter().map(|it| (it.before * 10.0).round() as i32).collect()
        });
        let pixel = |cell: usize, at: usize| {
            sheet.input[cell / 4 * 5 + cell % 4 + at / 2 * 5 + at % 2] as i32
        };
        let a = |cell| (w[4] + (0..4).map(|at| w[at] * pixel(cell, at)).sum::<i32>()).max(0);
        // Of equals, `max_by_key` takes the last.
        let winner =
            |first: usize| [5, 4, 1, 0].map(|at| first + at).into_iter().max_by_key(|&it| a(it));
        let winners = [0, 2, 8, 10].map(|first| winner(first).unwrap());
        assert_eq!(sheet.filter.as_ref().unwrap().winners, winners);
        let z = 10 * v[4] + (0..4).map(|at| v[at] * a(winners[at])).sum::<i32>();
        let delta = 1.0 / (1.0 + (-f64::from(z) / 100.0).exp()) - f64::from(sheet.target[0]);
        for (weight, found) in filter[..4].iter().enumerate() {
            let alive = (0..4).filter(|&at| a(winners[at]) > 0);
            let tenths: i32 = alive.map(|at| v[at] * pixel(winners[at], weight)).sum();
            assert_near(found.gradient, delta * f64::from(tenths) / 10.0);
        }
    }
}

#[test]
fn no_key_depends_on_which_side_of_zero_rounding_noise_falls() {
    // 0.1 + 0.6 - 0.7 is 0 on paper, but not in f32.
    let weights = Some(vec![vec![0.1, 0.6, -0.7]]);
    let layer = LayerSpec { weights, ..LayerSpec::new(1, Activation::Relu) };
    let (trainer, data) = (trainer(3, &[layer], false), one_example(&[1.0; 3], &[2.0]));
    assert_ne!(trainer.network.trace(&[1.0; 3])[0].sums[0], 0.0);
    let sheets = NetworkSheet::series(&trainer, &data, series(40)).unwrap();
    assert!(sheets.iter().all(|sheet| sheet.layers[0][0].sum > 0.05));
}

#[test]
fn the_printed_blame_of_a_softmax_gives_the_key_whatever_the_targets_add_up_to() {
    let mut trainer = trainer(1, &[LayerSpec::new(2, Activation::Softmax)], true);
    trainer.training.loss = Loss::CrossEntropy;
    for (second, formula) in [(0.0, "e = y − t"), (1.0, "e = y Σ t − t")] {
        let data = one_example(&[1.0], &[1.0, second]);
        let sheet = &NetworkSheet::series(&trainer, &data, series(1)).unwrap()[0];
        assert_eq!(sheet.formulas.outputs, [formula, "δ = e"]);
        let first = &sheet.layers[0][0];
        assert_near(first.blame, f64::from(first.output) * (1.0 + second) - 1.0);
    }
}

#[test]
fn too_large_a_network_or_series_is_refused() {
    let data = one_example(&[1.0], &[1.0]);
    let output = LayerSpec::new(1, Activation::Identity);
    let wide = trainer(1, &[LayerSpec::new(7, Activation::Tanh), output.clone()], true);
    let refusal = NetworkSheet::series(&wide, &data, series(1));
    assert!(matches!(refusal, Err(SheetError::Export(ExportError::SheetNetworkSize { .. }))));
    let refusal = NetworkSheet::series(&trainer(1, &[output], true), &data, series(41));
    assert_eq!(refusal, Err(ExportError::SheetCount { most: 40 }.into()));
}

fn two_classes(points: RawRows, classes: &[usize]) -> Dataset {
    let parts = Parts::from(vec![Part::Train; classes.len()]);
    Dataset::classified(points, classes, vec!["red".into(), "blue".into()], parts)
}

fn number_line() -> Dataset {
    two_classes(rows("x", 1, &[1.0, 4.0, 5.5, 7.0, 10.0, 12.0, 19.0]), &[1, 0, 0, 1, 1, 0, 1])
}

/// The queries of as long a series as there can be, which must all differ.
fn queries(data: &Dataset, space: QuerySpace) -> Vec<Vec<f64>> {
    let sheets = NeighboursSheet::series(data, Default::default(), None, space, series(40));
    let queries: Vec<_> = sheets.unwrap().into_iter().map(|sheet| sheet.query).collect();
    assert!((1..queries.len()).all(|at| !queries[..at].contains(&queries[at])), "{queries:?}");
    queries
}

#[test]
fn a_short_number_line_has_forty_variants_and_a_truth_table_only_its_own_rows() {
    assert_eq!(queries(&number_line(), QuerySpace::Continuous).len(), 40);
    let bits = two_classes(rows("x", 2, &[0., 0., 0., 1., 1., 0., 1., 1.]), &[0, 1, 1, 0]);
    let recipe = Recipe::scaled(&bits.input_names, Scale::NONE);
    assert_eq!(queries(&bits, QuerySpace::Columns(&recipe)).len(), 4);
}

#[test]
fn a_query_has_one_category_and_a_whole_count() {
    let row = |at: usize| {
        let is = |category| f64::from(at % 3 == category);
        [is(0), is(1), is(2), (at % 5) as f64, 1.7 * at as f64]
    };
    let values: Vec<f64> = (0..9).flat_map(row).collect();
    let data = two_classes(rows("x", 5, &values), &[0, 1, 0, 1, 0, 1, 0, 1, 0]);
    let mut recipe = Recipe::scaled(&data.input_names, Scale::NONE);
    for (category, input) in recipe.inputs[..3].iter_mut().enumerate() {
        (input.source, input.feature) = (0, Feature::Is(category as f64));
    }
    let queries = queries(&data, QuerySpace::Columns(&recipe));
    assert_eq!(queries.len(), 40);
    for query in queries {
        assert!(query[..4].iter().all(|value| value.fract() == 0.0), "{query:?}");
        assert_eq!(query[..3].iter().sum::<f64>(), 1.0, "{query:?}");
    }
}

#[test]
fn a_network_with_one_weight_does_not_repeat_its_few_variants() {
    let trainer = trainer(1, &[LayerSpec::new(1, Activation::Identity)], false);
    let sheets = NetworkSheet::series(&trainer, &one_example(&[1.0], &[2.0]), series(40)).unwrap();
    assert!((18..=19).contains(&sheets.len()), "±0.1 to ±0.9, and the weight on screen");
}

#[test]
fn the_first_neighbours_sheet_is_the_problem_on_screen_and_the_others_have_no_tie() {
    let (data, space) = (number_line(), QuerySpace::Continuous);
    let settings = NeighbourSettings { k: 5, ..NeighbourSettings::default() };
    let sheets = NeighboursSheet::series(&data, settings, Some(&[9.0]), space, series(8)).unwrap();
    let key: Vec<_> = sheets[0].examples.iter().map(|it| (it.distance, it.rank)).collect();
    assert_eq!(key, [(8.0, 6), (5.0, 5), (3.5, 4), (2.0, 2), (1.0, 1), (3.0, 3), (10.0, 7)]);
    assert_eq!((&sheets[0].verdict.sums, &sheets[0].verdict.answer), (&vec![3.0, 2.0], &vec![0.0]));
    for sheet in &sheets[1..] {
        assert_ne!(sheet.query, [9.0]);
        assert_eq!(sheet.query[0].fract(), 0.0);
        assert_eq!(sheet.verdict.distance_tie, None);
    }
}
