//! Replays the cases that a script of tests/reference worked out.

use super::gradients::mean_error;
use super::*;
use crate::data::Shape;
use serde::Deserialize;

#[derive(Deserialize)]
struct Reference {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    shape: Shape,
    layers: Vec<LayerSpec>,
    training: Training,
    steps: u64,
    inputs: Vec<Vec<f64>>,
    targets: Vec<Vec<f64>>,
    start: Vec<f32>,
    error: f32,
    gradients: Vec<f32>,
    trained: Vec<f32>,
}

pub(super) fn assert_matches_pytorch(text: &str, count: usize) {
    let Reference { cases } = serde_json::from_str(text).unwrap();
    assert_eq!(cases.len(), count);
    for case in cases {
        println!("{:?} {:?}", case.shape, case.layers);
        let data = examples(Task::Classes, &case.inputs, &case.targets);
        let mut network = Network::new(case.shape, &case.layers, true, Initial::Glorot, 0).unwrap();
        let all = parameters(&network);
        all.iter().zip(&case.start).for_each(|(&at, &value)| network.set(at, value).unwrap());

        assert_close(&[mean_error(&network, case.training, &data)], &[case.error], 2e-6);
        let pass = first_pass(&network, case.training, &data);
        let gradients: Vec<_> = all.iter().map(|&at| pass.gradient(at)).collect();
        assert_close(&gradients, &case.gradients, 2e-6);
        let network = trained(network, case.training, &data, case.steps, 0);
        let values: Vec<_> = all.iter().map(|&at| network.get(at).unwrap()).collect();
        assert_close(&values, &case.trained, 2e-5);
    }
}
