//! The reference values come from Captum, in `tests/reference/shapley.py`.

use super::*;
use crate::data::{Name, Parts, RawRows};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    /// The weights of a hidden layer and of the outputs, each neuron's bias last.
    layers: [Vec<Vec<f64>>; 2],
    steps: bool,
    examples: Vec<Vec<f64>>,
    input: Vec<f64>,
    parts: Vec<Vec<usize>>,
    effects: Vec<Vec<f64>>,
}

impl Case {
    fn output(&self, raw: &[f64], output: usize) -> f32 {
        let sum = |weights: &[f64], inputs: &[f64]| -> f64 {
            weights.iter().zip(inputs.iter().chain(&[1.0])).map(|(w, x)| w * x).sum()
        };
        let hide = |sum: f64| if self.steps { f64::from(sum >= 0.0) } else { sum.max(0.0) };
        let hidden: Vec<f64> = self.layers[0].iter().map(|each| hide(sum(each, raw))).collect();
        sum(&self.layers[1][output], &hidden).tanh() as f32
    }

    /// The values for both outputs, worked out in slices of this many answers.
    fn found(&self, budget: usize, slice: usize) -> (Vec<f64>, bool) {
        let width = self.input.len();
        let data = examples(width, self.examples.concat(), 2);
        let model = |rows: &[f64]| {
            let output = |row, output| self.output(&rows[row * width..][..width], output);
            Some(Matrix::from_fn(rows.len() / width, 2, output))
        };
        let game = Game { model: &model, data: &data, input: &self.input, parts: &self.parts };
        let mut found = Shapley::new(&data, self.parts.len(), budget).unwrap();
        while !found.is_finished() {
            found.advance(&game, slice).unwrap();
            let total = found.usual(1) + found.effects(1).iter().sum::<f64>();
            assert!((total - f64::from(self.output(&self.input, 1))).abs() < 1e-9);
        }
        ([found.effects(0), found.effects(1)].concat(), found.is_exact())
    }
}

fn examples(width: usize, values: Vec<f64>, outputs: usize) -> Dataset {
    let rows = |width, values| RawRows { names: vec![Name::from("x"); width], values };
    let count = values.len() / width;
    let (inputs, targets) = (rows(width, values), rows(outputs, vec![0.0; count * outputs]));
    Dataset::unscaled(Task::Values, inputs, targets, Parts::from(vec![Part::Train; count]))
}

/// The largest difference from Captum, and whether the values claim to be exact.
fn compared(case: &Case, budget: usize) -> (f64, bool) {
    let (found, exact) = case.found(budget, usize::MAX);
    assert_eq!(case.found(budget, 1).0, found);
    let pairs = found.into_iter().zip(case.effects.concat());
    (pairs.map(|(found, expected)| (found - expected).abs()).fold(0.0, f64::max), exact)
}

fn cases() -> Vec<Case> {
    serde_json::from_str(include_str!("../../../../../tests/reference/shapley.json")).unwrap()
}

#[test]
fn exact_values_equal_captums() {
    for case in cases() {
        let (difference, exact) = compared(&case, usize::MAX);
        assert!(exact && difference < 1e-6, "{difference}");
    }
}

#[test]
fn drawn_orders_come_close_and_still_add_up() {
    for case in cases() {
        let all_subsets = case.examples.len() << case.parts.len();
        let (difference, exact) = compared(&case, all_subsets - 1);
        assert!(!exact && difference < 0.08, "{difference}");
    }
}

#[test]
fn the_first_estimate_gives_away_a_model_that_reads_the_sky() {
    let (width, sky) = (32 * 32 * 3, 32 * 8 * 3);
    let mut random = Random::new(1, Purpose::Examples, 0);
    let noise = (0..40 * width).map(|_| random.below(256) as f64 / 255.0);
    let (data, (_, parts)) = (examples(width, noise.collect(), 1), squares([32, 32, 3].into()));
    let model = |rows: &[f64]| {
        let blue = |row: usize| rows[row * width..][2..sky].iter().step_by(3).sum::<f64>() / 256.0;
        Some(Matrix::from_fn(rows.len() / width, 1, |row, _| blue(row).tanh() as f32))
    };
    let game = Game { model: &model, data: &data, input: &vec![1.0; width], parts: &parts };
    let mut found = Shapley::new(&data, parts.len(), 100_000).unwrap();
    while !found.is_worth_showing() {
        found.advance(&game, 1).unwrap();
    }
    let effects = found.effects(0);
    assert!(!found.is_finished() && effects[..16].iter().all(|&effect| effect > 0.01));
    assert!(effects[16..].iter().all(|&effect| effect == 0.0));
}

#[test]
fn squares_hold_every_channel_of_their_pixels() {
    let (side, parts) = squares([32, 32, 3].into());
    assert_eq!((side, parts.len(), parts[9].len(), parts[9][0]), (4, 64, 48, (4 * 32 + 4) * 3));
    let (side, parts) = squares([9, 5, 1].into());
    assert_eq!((side, parts.len(), &parts[14][..]), (2, 15, &[44][..]));
}
