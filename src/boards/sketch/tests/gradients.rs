//! Random sketches against a direct evaluation of the drawing, in `f64` and with no layers.

use crate::boards::sketch::{Id, Paper, Spot, Wiring};
use crate::math::{Purpose, Random};
use crate::models::network::{Activation, Initial, Pass, Trainer, Training};

const SMOOTH: [Activation; 3] = [Activation::Sigmoid, Activation::Tanh, Activation::Identity];
const KINKED: [Activation; 2] = [Activation::Relu, Activation::LeakyRelu];

/// Tries links between any two neurons, and keeps those that are not refused.
fn random_sketch(seed: u32) -> Paper {
    let mut random = Random::new(seed, Purpose::Examples, 0);
    let mut paper = Paper::default();
    let count = 2 + random.below(8);
    for _ in 0..count {
        let activation = [&SMOOTH[..], &KINKED].concat()[random.below(5)];
        paper.add_neuron(Spot::default(), 30.0, activation);
    }
    paper.connect(2, 1).unwrap();
    for _ in 0..random.below(3 * count) {
        _ = paper.connect(1 + random.below(count) as Id, 1 + random.below(count) as Id);
    }
    for neuron in &mut paper.neurons {
        [neuron.bias, neuron.value] = [0; 2].map(|_| random.between(-1.0, 1.0) as f32);
    }
    for link in &mut paper.links {
        link.weight = random.between(-1.0, 1.0) as f32;
    }
    paper.place_graph(Spot::default());
    let (graph, plotted) = (paper.graphs[0].id, paper.links[random.below(paper.links.len())].to);
    paper.connect(plotted, graph).unwrap();
    let graph = paper.aim_at(graph).unwrap();
    graph.add_curve(&[Spot(0.75, 0.25)]);
    graph.add_dots(&[Spot(0.75, -0.5)], 0.25);
    paper
}

/// `nudge` is added to the link or to the neuron's bias that has its id.
fn evaluate(paper: &Paper, id: Id, nudge: (Id, f64)) -> f64 {
    let neuron = paper.neuron(id).unwrap();
    if paper.links_into(id).count() == 0 {
        return neuron.value.into();
    }
    let nudged = |id, value: f32| f64::from(value) + if id == nudge.0 { nudge.1 } else { 0.0 };
    let terms =
        paper.links_into(id).map(|l| nudged(l.id, l.weight) * evaluate(paper, l.from, nudge));
    let sum = nudged(id, neuron.bias) + terms.sum::<f64>();
    match neuron.activation {
        Activation::Sigmoid => 1.0 / (1.0 + (-sum).exp()),
        Activation::Tanh => sum.tanh(),
        Activation::Relu => sum.max(0.0),
        Activation::LeakyRelu => sum.max(0.01 * sum),
        _ => sum,
    }
}

#[test]
fn gradients_of_random_sketches_agree_with_finite_differences() {
    let (mut moving, mut skipping) = (0, 0);
    for seed in 0..500 {
        let mut paper = random_sketch(seed);
        let answer = paper.graphs[0].plots.unwrap();
        for (input, value) in paper.inputs_of(answer).into_iter().zip([0.75, -0.5]) {
            paper.set_input(input, value).unwrap();
        }
        let wiring = Wiring::new(&paper).unwrap();
        let network = wiring.network(true, Initial::Glorot).unwrap();
        let (mut trainer, mut pass) =
            (Trainer::new(network, Training::default(), 0), Pass::default());
        trainer.step(&wiring.dataset(), &mut pass, 1).unwrap();
        assert!(wiring.fits(&trainer.network), "sketch {seed}: a relay or a cut link moved");

        for neuron in &paper.neurons {
            let Some(at) = wiring.parameter(None, neuron.id) else { continue };
            let output = f64::from(pass.outputs(at.layer, 0)[at.neuron]);
            assert!((output - evaluate(&paper, neuron.id, (0, 0.0))).abs() < 1e-5, "sketch {seed}");
        }
        let weights = paper.links.iter().map(|link| (link.id, Some(link.from), link.to));
        for (id, from, to) in weights.chain(paper.neurons.iter().map(|n| (n.id, None, n.id))) {
            let Some(at) = wiring.parameter(from, to) else { continue };
            let error = |by| (evaluate(&paper, answer, (id, by)) - 0.25).powi(2) / 2.0;
            let (expected, found) = ((error(1e-6) - error(-1e-6)) / 2e-6, pass.gradient(at));
            let tolerance = 1e-5 * (1.0 + expected.abs());
            assert!((f64::from(found) - expected).abs() < tolerance, "sketch {seed}, {at:?}");
            let is_moving = expected.abs() > 1e-3;
            moving += usize::from(is_moving);
            skipping += usize::from(
                is_moving && from.is_some_and(|id| wiring.home(id).unwrap().0 < at.layer),
            );
        }
    }
    println!("{moving} gradients above 0.001, {skipping} of them on links that skip a layer");
    assert!(moving > 1000 && skipping > 100);
}

#[test]
fn a_network_that_is_not_the_sketch_is_told_apart() {
    let paper = random_sketch(1);
    let wiring = Wiring::new(&paper).unwrap();
    let mut network = wiring.network(true, Initial::Glorot).unwrap();
    network.reinitialise(Initial::He, 3).unwrap();
    assert!(wiring.fits(&network));
    network.set_activation(0, Activation::Step).unwrap();
    assert!(!wiring.fits(&network));
}
