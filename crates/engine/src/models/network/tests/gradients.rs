use super::Activation::*;
use super::*;
use serde::Deserialize;

/// Between our 32-bit numbers and PyTorch's 64-bit ones.
const ROUNDING: f32 = 2e-6;
/// The same, after a dozen steps.
const DRIFT: f32 = 2e-5;
/// A difference of 32-bit errors keeps few digits.
const FINITE_DIFFERENCE: f32 = 2e-3;

pub(super) fn mean_error(network: &Network, training: Training, data: &Dataset) -> f32 {
    let pass = first_pass(network, training, data);
    let count = pass.rows().len();
    (0..count).map(|example| pass.error(example)).sum::<f32>() / count as f32
}

pub(super) fn assert_matches_finite_differences(network: &Network, loss: Loss) {
    let data = noise(3, network.inputs(), network.outputs());
    assert_matches_finite_differences_on(network, loss, &data);
}

pub(super) fn assert_matches_finite_differences_on(network: &Network, loss: Loss, data: &Dataset) {
    const NUDGE: f32 = 1e-3;
    let training = Training { loss, batch: 3, ..Training::default() };
    let pass = first_pass(network, training, data);
    let exists = |at: &Parameter| at.input.is_some() || network.layers()[at.layer].has_biases();
    for at in parameters(network).into_iter().filter(exists) {
        let error = |nudge| {
            let mut nudged = network.clone();
            nudged.set(at, network.get(at).unwrap() + nudge).unwrap();
            mean_error(&nudged, training, data)
        };
        let slope = (error(NUDGE) - error(-NUDGE)) / (2.0 * NUDGE);
        let gradient = pass.gradient(at);
        assert!(
            (slope - gradient).abs() < FINITE_DIFFERENCE,
            "{loss:?} {at:?}: {gradient}, not {slope}\n{network:?}"
        );
    }
}

#[test]
fn gradients_match_finite_differences_for_every_valid_pair() {
    let mut pairs = 0;
    for hidden in [Sigmoid, Tanh, Relu, LeakyRelu, Identity, Step] {
        for last in [Sigmoid, Tanh, Relu, LeakyRelu, Identity, Softmax] {
            for loss in [Loss::Squared, Loss::Absolute, Loss::CrossEntropy] {
                let network =
                    build(3, &[(9, Tanh), (6, hidden), (5, last)], true, Initial::Glorot, 3);
                if (Training { loss, ..Training::default() }).check(&network).is_ok() {
                    assert_matches_finite_differences(&network, loss);
                    pairs += 1;
                }
            }
        }
    }
    assert_eq!(pairs, 6 * (6 * 2 + 2));
}

#[test]
fn mixed_layers_match_finite_differences() {
    let mut network = build(2, &[(5, Tanh), (2, Sigmoid)], true, Initial::Glorot, 3);
    for (layer, neuron, activation) in [(0, 1, Identity), (0, 4, Sigmoid), (1, 0, Tanh)] {
        network.set_neuron_activation(layer, neuron, activation).unwrap();
    }
    let hidden = &network.trace(&[0.3, -0.8])[0];
    assert_eq!(
        (hidden.outputs[1], hidden.outputs[4]),
        (hidden.sums[1], Sigmoid.apply(hidden.sums[4]))
    );
    assert_matches_finite_differences(&network, Loss::Squared);
}

#[derive(Deserialize)]
struct Reference {
    sizes: Vec<usize>,
    steps: u64,
    inputs: Vec<Vec<f64>>,
    targets: Vec<Vec<f64>>,
    start: Vec<f32>,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    activations: Vec<Activation>,
    training: Training,
    error: f32,
    gradients: Vec<f32>,
    trained: Vec<f32>,
}

#[test]
fn errors_gradients_optimisers_and_penalties_match_pytorch() {
    let reference: Reference =
        serde_json::from_str(include_str!("../../../../../../tests/reference/network.json"))
            .unwrap();
    let data = examples(Task::Classes, &reference.inputs, &reference.targets);
    assert_eq!(reference.cases.len(), 23);
    for case in reference.cases {
        println!("{:?} {:?}", case.activations, case.training);
        let layers: Vec<_> = reference.sizes[1..].iter().copied().zip(case.activations).collect();
        let mut network = build(reference.sizes[0], &layers, true, Initial::Glorot, 0);
        let all = parameters(&network);
        all.iter().zip(&reference.start).for_each(|(&at, &value)| network.set(at, value).unwrap());

        assert_close(&[mean_error(&network, case.training, &data)], &[case.error], ROUNDING);
        let pass = first_pass(&network, case.training, &data);
        let gradients: Vec<_> = all.iter().map(|&at| pass.gradient(at)).collect();
        assert_close(&gradients, &case.gradients, ROUNDING);
        let network = trained(network, case.training, &data, reference.steps, 0);
        let values: Vec<_> = all.iter().map(|&at| network.get(at).unwrap()).collect();
        assert_close(&values, &case.trained, DRIFT);
    }
}

#[test]
fn cross_entropy_stays_exact_when_an_output_rounds_to_zero() {
    let training = Training { loss: Loss::CrossEntropy, ..Training::default() };
    let data = examples(Task::Classes, &[[1.0]], &[[1.0, 0.0]]);
    for activation in [Softmax, Sigmoid] {
        let pass = first_pass(&single_layer(&[&[-500.0], &[300.0]], activation), training, &data);
        assert_eq!((pass.error(0), pass.deltas(0, 0)), (800.0, &[-1.0, 1.0][..]));
    }
}
