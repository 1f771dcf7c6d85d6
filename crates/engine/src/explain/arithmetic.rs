//! A few real steps whose bits are known. Some browsers have compiled SIMD wrongly.

use crate::data::{Dataset, Name, Part, Parts, RawRows};
use crate::models::neighbours::{Metric, NearestNeighbours, NeighbourSettings};
use crate::models::network::{
    Activation, Initial, LayerSpec, Loss, Network, Optimiser, Pass, Trainer, Training,
};

/// What `fingerprint` gives on any processor. A test finds it again without WebAssembly.
const KNOWN: u64 = 12_178_574_957_757_800_826;

const EXAMPLES: usize = 9;
const INPUTS: usize = 5;

pub fn computes_rightly() -> bool {
    fingerprint() == Some(KNOWN)
}

fn examples() -> Dataset {
    let names = |count| (0..count).map(|at| Name::numbered("x", at)).collect();
    let values = (0..EXAMPLES * INPUTS).map(|at| (at * at % 23) as f64 / 7.0 - 1.5).collect();
    let classes: Vec<usize> = (0..EXAMPLES).map(|row| row % 3).collect();
    let parts = Parts::from(vec![Part::Train; EXAMPLES]);
    Dataset::classified(RawRows { names: names(INPUTS), values }, &classes, names(3), parts)
}

/// Goes through each optimiser, loss and metric, and both ways of taking a step.
fn fingerprint() -> Option<u64> {
    use Activation::{LeakyRelu, Relu, Sigmoid, Softmax, Tanh};
    let (data, mut hash) = (examples(), 0_u64);
    let mut add = |value: f64| hash = (hash.rotate_left(7) ^ value.to_bits()).wrapping_mul(31);

    let layers = [(17, Tanh), (9, Relu), (6, LeakyRelu), (4, Sigmoid), (3, Softmax)]
        .map(|(size, activation)| LayerSpec::new(size, activation));
    let network = Network::new(INPUTS, &layers, true, Initial::default(), 1).ok()?;
    let (mut trainer, mut pass) = (Trainer::new(network, Training::default(), 1), Pass::default());
    for (optimiser, loss, batch) in [
        (Optimiser::Descent, Loss::CrossEntropy, 1),
        (Optimiser::Momentum, Loss::Absolute, 5),
        (Optimiser::Adam, Loss::Squared, EXAMPLES),
    ] {
        trainer.training = Training { optimiser, loss, batch, rate: 0.03, ..trainer.training };
        trainer.step(&data, &mut pass, 3).ok()?;
    }
    let outputs = trainer.network.predict(&data.inputs);
    (0..EXAMPLES).flat_map(|row| outputs.row(row)).for_each(|&output| add(output.into()));

    for metric in [Metric::Euclidean, Metric::Manhattan, Metric::Chebyshev] {
        let model =
            NearestNeighbours::fit(&data, NeighbourSettings { metric, ..Default::default() })
                .ok()?;
        let nearest = model.nearest(&[0.3; INPUTS], EXAMPLES).ok()?;
        nearest.iter().for_each(|neighbour| add(neighbour.distance));
    }
    Some(hash)
}

#[cfg(test)]
mod tests {
    #[test]
    fn this_processor_finds_the_known_bits() {
        assert_eq!(super::fingerprint(), Some(super::KNOWN));
    }
}
