//! Tests of the engine as a whole, and what they share.

mod editing;
mod gradients;
mod lessons;
mod pictures;
mod pytorch;
mod stepping;
mod text;

use super::*;
use crate::data::{Dataset, Name, Part, RawRows, Task};
use crate::math::{Purpose, Random};

pub(crate) fn examples<Row: AsRef<[f64]>, Target: AsRef<[f64]>>(
    task: Task,
    inputs: &[Row],
    targets: &[Target],
) -> Dataset {
    fn raw(rows: &[impl AsRef<[f64]>]) -> RawRows {
        RawRows {
            names: (0..rows[0].as_ref().len()).map(|at| Name::numbered("x", at)).collect(),
            values: rows.iter().flat_map(|row| row.as_ref().to_vec()).collect(),
        }
    }
    Dataset::unscaled(task, raw(inputs), raw(targets), vec![Part::Train; inputs.len()].into())
}

fn noise(rows: usize, inputs: usize, outputs: usize) -> Dataset {
    let mut random = Random::new(5, Purpose::Examples, 0);
    let mut draw = |columns: usize, low| -> Vec<Vec<f64>> {
        (0..rows).map(|_| (0..columns).map(|_| random.between(low, 1.0)).collect()).collect()
    };
    examples(Task::Values, &draw(inputs, -1.0), &draw(outputs, 0.0))
}

fn build(
    inputs: usize,
    layers: &[(usize, Activation)],
    bias: bool,
    initial: Initial,
    seed: u32,
) -> Network {
    let specs: Vec<_> =
        layers.iter().map(|&(size, activation)| LayerSpec::new(size, activation)).collect();
    Network::new(inputs, &specs, bias, initial, seed).unwrap()
}

/// One layer with these weights, and no biases.
pub(crate) fn single_layer(weights: &[&[f32]], activation: Activation) -> Network {
    let rows = Some(weights.iter().map(|row| row.to_vec()).collect());
    let spec = LayerSpec { weights: rows, ..LayerSpec::new(weights.len(), activation) };
    Network::new(weights[0].len(), &[spec], false, Initial::Glorot, 0).unwrap()
}

fn weight(layer: usize, neuron: usize, input: usize) -> Parameter {
    Parameter { layer, neuron, input: Some(input) }
}

fn parameters(network: &Network) -> Vec<Parameter> {
    network.parameters().collect()
}

fn trained(network: Network, training: Training, data: &Dataset, steps: u64, seed: u32) -> Network {
    let mut trainer = Trainer::new(network, training, seed);
    trainer.step(data, &mut Pass::default(), steps).unwrap();
    trainer.network
}

/// The numbers of the first step.
fn first_pass(network: &Network, training: Training, data: &Dataset) -> Pass {
    let mut pass = Pass::default();
    Trainer::new(network.clone(), training, 0).step(data, &mut pass, 1).unwrap();
    pass
}

/// By every rule, over an epoch whose last batch is short, and for pieces of several sizes.
fn assert_same_bits_in_pieces(network: &Network, data: &Dataset) {
    let numbers = |trainer: &Trainer, pass: &Pass| {
        let gradients: Vec<f32> = network.parameters().map(|at| pass.gradient(at)).collect();
        let last = pass.rows().len() - 1;
        format!("{trainer:?} {gradients:?} {:?} {:?}", pass.trace(last), pass.deltas(0, last))
    };
    for blame in [Blame::Exact, Blame::Shortcut, Blame::Proportional] {
        for piece in [1, network.multiplications()] {
            let (batch, optimiser) = (data.len() * 2 / 3, Optimiser::Adam);
            let training = Training { blame, batch, optimiser, l2: 0.01, ..Training::default() };
            let mut whole = Trainer::new(network.clone(), training, 1);
            let (mut cut, [mut pass, mut its_pass]) = (whole.clone(), <[Pass; 2]>::default());
            for _ in 0..3 {
                whole.step(data, &mut pass, 1).unwrap();
                crate::slices::at_once(cut.step_in_pieces(data, &mut its_pass, piece)).unwrap();
                assert!(numbers(&cut, &its_pass) == numbers(&whole, &pass), "{blame:?} {piece}");
            }
        }
    }
}

#[track_caller]
pub(crate) fn assert_close(found: &[f32], expected: &[f32], tolerance: f32) {
    let close = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(close && found.len() == expected.len(), "{found:?}\nis not\n{expected:?}");
}
