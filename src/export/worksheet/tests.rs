use super::*;
use crate::data::{Dataset, Name, Part, Parts, RawRows, Task};
use crate::neighbours::NeighbourSettings;
use crate::network::{Activation, Initial, LayerSpec, Network, Trainer, Training};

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
fn too_large_a_network_or_series_is_refused() {
    let data = one_example(&[1.0], &[1.0]);
    let output = LayerSpec::new(1, Activation::Identity);
    let wide = trainer(1, &[LayerSpec::new(7, Activation::Tanh), output.clone()], true);
    let refusal = NetworkSheet::series(&wide, &data, series(1));
    assert!(matches!(refusal, Err(SheetError::Export(ExportError::SheetNetworkSize { .. }))));
    let refusal = NetworkSheet::series(&trainer(1, &[output], true), &data, series(41));
    assert_eq!(refusal, Err(ExportError::SheetCount { most: 40 }.into()));
}

#[test]
fn the_first_neighbours_sheet_is_the_problem_on_screen_and_the_others_have_no_tie() {
    let points = rows("x", 1, &[1.0, 4.0, 5.5, 7.0, 10.0, 12.0, 19.0]);
    let names = vec!["red".into(), "blue".into()];
    let parts = Parts::from(vec![Part::Train; 7]);
    let data = Dataset::classified(points, &[1, 0, 0, 1, 1, 0, 1], names, parts);
    let settings = NeighbourSettings { k: 5, ..NeighbourSettings::default() };
    let sheets = NeighboursSheet::series(&data, settings, Some(&[9.0]), series(8)).unwrap();
    let key: Vec<_> = sheets[0].examples.iter().map(|it| (it.distance, it.rank)).collect();
    assert_eq!(key, [(8.0, 6), (5.0, 5), (3.5, 4), (2.0, 2), (1.0, 1), (3.0, 3), (10.0, 7)]);
    assert_eq!((&sheets[0].verdict.sums, &sheets[0].verdict.answer), (&vec![3.0, 2.0], &vec![0.0]));
    for sheet in &sheets[1..] {
        assert_ne!(sheet.query, [9.0]);
        assert_eq!(sheet.query[0].fract(), 0.0);
        assert_eq!(sheet.verdict.distance_tie, None);
    }
}
