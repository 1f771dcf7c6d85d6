use super::health::Stuck;
use super::line::LineTitle;
use super::*;
use crate::data::{Scale, Task};
use crate::math::{Purpose, Random};
use crate::models::network::Activation::{self, Identity, LeakyRelu, Relu, Sigmoid, Softmax, Tanh};
use crate::models::network::tests::{examples, single_layer};
use crate::models::network::{
    ConvolutionSpec, Initial, LayerKind, LayerSpec, Link, Loss, Optimiser, Order, Padding,
    PoolingSpec, Training,
};
use crate::slices::at_once;

const FOLDED: Detail = Detail { digits: 3, unfolded: false };

struct Taken {
    data: Dataset,
    before: Trainer,
    pass: Pass,
    after: Trainer,
}

impl Taken {
    fn new(network: Network, training: Training, data: Dataset, earlier_steps: u64) -> Self {
        let (mut before, mut pass) = (Trainer::new(network, training, 1), Pass::default());
        before.step(&data, &mut pass, earlier_steps).unwrap();
        let mut after = before.clone();
        after.step(&data, &mut pass, 1).unwrap();
        Self { data, before, pass, after }
    }

    fn step(&self) -> TakenStep<'_> {
        let Self { data, before, pass, after } = self;
        TakenStep { data, before, pass, after: Some(after), example: pass.rows().len() - 1 }
    }
}

fn noise(inputs: usize, outputs: usize, seed: u32) -> Dataset {
    let mut random = Random::new(seed, Purpose::Examples, 0);
    let mut row = |_| (0..inputs).map(|_| random.between(-2.0, 2.0)).collect::<Vec<_>>();
    let target = |row: usize| {
        (0..outputs).map(|at| f64::from(at == row % outputs.max(2))).collect::<Vec<_>>()
    };
    let targets: Vec<_> = (0..12).map(target).collect();
    examples(Task::Values, &(0..12).map(&mut row).collect::<Vec<_>>(), &targets)
}

fn build(inputs: usize, layers: &[(usize, Activation)], seed: u32) -> Network {
    let specs: Vec<_> = layers.iter().map(|&(size, kind)| LayerSpec::new(size, kind)).collect();
    Network::new(inputs, &specs, true, Initial::Glorot, seed).unwrap()
}

fn weight(layer: usize, neuron: usize, input: usize) -> Parameter {
    Parameter { layer, neuron, input: Some(input) }
}

fn shown(lines: &[Line], title: LineTitle) -> Vec<f64> {
    lines.iter().filter(|line| line.title == title).map(|line| line.result.value.unwrap()).collect()
}

/// The line holds as written, and its result is the engine's, with a digit or two lost at most.
#[track_caller]
fn assert_holds(line: &Line) {
    let (result, exact) = (line.result.value.unwrap(), line.result.exact);
    let half_unit = 0.5 * 10f64.powi(-line.result.decimals);
    let redone = line.as_printed().unwrap_or(result);
    assert!((redone - result).abs() < half_unit, "{redone} {line:#?}");
    assert!((result - exact).abs() <= 1e-6 + 0.005 * exact.abs(), "{line:#?}");
}

#[test]
fn every_line_holds_as_written_whatever_the_settings() {
    let hidden = [Sigmoid, Tanh, Relu, LeakyRelu, Identity, Activation::Step];
    let outputs = [
        (3, Softmax, Loss::CrossEntropy),
        (1, Sigmoid, Loss::CrossEntropy),
        (5, Sigmoid, Loss::CrossEntropy),
        (6, Softmax, Loss::Squared),
        (2, Tanh, Loss::Absolute),
        (1, Identity, Loss::Squared),
        (1, Activation::Step, Loss::Squared),
    ];
    for seed in 0..252 {
        let pick = |count: usize, stride: usize| seed / stride % count;
        let (size, last, loss) = outputs[pick(7, 1)];
        let layers = [(4, hidden[pick(6, 1)]), (3, hidden[pick(5, 1)]), (size, last)];
        let training = Training {
            loss,
            rate: 0.02,
            batch: [1, 3, 12][pick(3, 2)],
            optimiser: [Optimiser::Descent, Optimiser::Momentum, Optimiser::Adam][pick(3, 6)],
            blame: [Blame::Exact, Blame::Shortcut, Blame::Proportional][pick(3, 18)],
            l1: [0.0, 0.01][pick(2, 5)],
            l2: [0.0, 0.003][pick(2, 11)],
            decay: [0.0, 0.1][pick(2, 13)],
            ..Training::default()
        };
        let mut network = build(8, &layers, seed as u32);
        network.set_link(weight(1, 0, 1), Link::Frozen).unwrap();
        network.set_link(weight(1, 0, 2), Link::Cut).unwrap();
        let taken = Taken::new(network, training, noise(8, size, seed as u32), seed as u64 % 20);
        let detail = Detail { digits: [3, 6][pick(2, 17)], unfolded: pick(4, 3) == 0 };
        for layer in 0..3 {
            let parameters =
                [None, Some(0), Some(1), Some(2)].map(|input| Site::weight(layer, 0, input));
            for site in parameters.into_iter().chain([Site::Neuron(layer, 0)]) {
                let backward = taken.step().lines(site, detail);
                let forward = Trace::of_step(taken.step()).lines(site, Scale::NONE, detail);
                backward.iter().chain(&forward).for_each(assert_holds);
                assert_eq!(shown(&forward, LineTitle::Error).len(), usize::from(layer == 2));
                if let Site::Parameter(at) = site {
                    let new = taken.after.network.get(at).unwrap();
                    assert_eq!(backward.last().unwrap().result.exact, f64::from(new));
                }
            }
        }
    }
}

#[test]
fn the_lines_of_cells_and_shared_weights_hold_and_are_those_of_the_step() {
    let layers = |padding| {
        let filters = |filters, kernel, activation| {
            LayerKind::Convolution(ConvolutionSpec { filters, kernel, activation, padding }).into()
        };
        let pooling = |window| LayerKind::Pooling(PoolingSpec { window }).into();
        let last = LayerSpec::new(2, Sigmoid);
        [pooling(1), filters(2, 2, Tanh), filters(3, 3, Relu), pooling(4), last]
    };
    let rules = [Blame::Exact, Blame::Shortcut, Blame::Proportional];
    for (seed, blame) in (0..6).zip(rules.into_iter().cycle()) {
        let layers = layers([Padding::Valid, Padding::Same][seed as usize % 2]);
        let network = Network::new([7, 9, 2], &layers, true, Initial::Glorot, seed).unwrap();
        let training = Training { blame, batch: 1 + seed as usize / 3, ..Training::default() };
        let taken = Taken::new(network.clone(), training, noise(126, 2, seed), 1);
        let (step, detail) = (taken.step(), Detail { digits: 3, unfolded: seed % 4 == 1 });
        let trace = Trace::of_step(step);
        let sizes = network.layers().iter().map(|layer| layer.size()).enumerate();
        let cells = sizes.flat_map(|(at, size)| (0..size).step_by(5).map(move |cell| (at, cell)));
        for (layer, cell) in cells {
            let site = Site::Neuron(layer, cell);
            let (forward, backward) =
                (trace.lines(site, Scale::NONE, detail), step.lines(site, detail));
            forward.iter().chain(&backward).for_each(assert_holds);
            assert_eq!(
                backward[0].result.exact,
                f64::from(step.pass.blames(layer, step.example)[cell])
            );
        }
        for at in network.parameters().step_by(3) {
            let lines = step.lines(Site::Parameter(at), detail);
            lines.iter().for_each(assert_holds);
            assert_eq!(lines[0].title == LineTitle::OverPositions, at.layer < 4);
            let new = taken.after.network.get(at).unwrap();
            assert_eq!(lines.last().unwrap().result.exact, f64::from(new));
        }
    }
}

#[test]
fn a_confident_mistake_still_has_an_error_to_check() {
    for (weights, activation, target) in [
        (&[&[90.0][..], &[-90.0]][..], Softmax, &[0.0, 1.0][..]),
        (&[&[30.0]], Sigmoid, &[0.0]),
        (&[&[-900.0]], Sigmoid, &[1.0]),
    ] {
        let training = Training { loss: Loss::CrossEntropy, ..Training::default() };
        let data = examples(Task::Bits, &[[1.0]], &[target]);
        let taken = Taken::new(single_layer(weights, activation), training, data, 0);
        let lines = Trace::of_step(taken.step()).lines(Site::Neuron(0, 0), Scale::NONE, FOLDED);
        lines.iter().for_each(assert_holds);
        assert_eq!(shown(&lines, LineTitle::Error), [f64::from(taken.pass.error(0))]);
    }
}

#[test]
fn proportional_blame_is_shown_beside_the_exact_rule() {
    let spec = |weights: Vec<Vec<f32>>| LayerSpec {
        weights: Some(weights.clone()),
        ..LayerSpec::new(weights.len(), Identity)
    };
    let layers = [spec(vec![vec![0.5], vec![0.4]]), spec(vec![vec![0.3, 0.1]])];
    let network = Network::new(1, &layers, false, Initial::Glorot, 0).unwrap();
    let training = Training { blame: Blame::Proportional, ..Training::default() };
    let taken = Taken::new(network, training, examples(Task::Values, &[[1.0]], &[[1.0]]), 0);
    let lines = taken.step().lines(Site::Neuron(1, 0), FOLDED);
    assert_eq!(shown(&lines, LineTitle::Miss), [-0.81]);
    assert_eq!(shown(&lines, LineTitle::PassedBack), [-0.6075, -0.2025]);
    assert_eq!(shown(&lines, LineTitle::ExactPassedBack), [-0.243, -0.081]);
    let lines = taken.step().lines(Site::Parameter(weight(0, 0, 0)), FOLDED);
    assert_eq!(shown(&lines, LineTitle::ProportionalBlame), [-0.6075]);
    assert_eq!(shown(&lines, LineTitle::ExactGradient), [-0.243]);
}

#[test]
fn a_long_sum_folds_around_the_selected_weight() {
    let taken = Taken::new(build(784, &[(2, Tanh)], 1), Training::default(), noise(784, 2, 1), 0);
    let site = Site::Parameter(weight(0, 1, 400));
    let sum = |detail| Trace::of_step(taken.step()).lines(site, Scale::NONE, detail).remove(0);
    let (folded, whole) = (sum(FOLDED), sum(Detail { unfolded: true, ..FOLDED }));
    assert_eq!((folded.terms.len(), whole.terms.len()), (6, 785));
    assert!(folded.terms.iter().flatten().any(|piece| piece.site == Some(site)));
    assert_eq!(folded.terms[5][1].folded, Some(780));
    [folded, whole].iter().for_each(assert_holds);
}

#[test]
fn the_tangent_has_the_slope_of_the_curve_under_any_rule() {
    for blame in [Blame::Exact, Blame::Shortcut] {
        let training = Training { batch: 4, l2: 0.1, blame, ..Training::default() };
        let taken =
            Taken::new(build(2, &[(3, Tanh), (1, Sigmoid)], 2), training, noise(2, 1, 2), 3);
        let slice = at_once(ErrorSlice::new(taken.step(), weight(0, 1, 0))).unwrap();
        let middle = slice.errors.len() / 2;
        let run = 2.0 * (slice.range[1] - slice.range[0]) / (slice.errors.len() - 1) as f32;
        let measured = (slice.errors[middle + 1] - slice.errors[middle - 1]) / run;
        assert!(
            (measured / slice.slope.unwrap() - 1.0).abs() < 0.02,
            "{measured} {:?}",
            slice.slope
        );
    }
}

#[test]
fn the_map_of_a_linear_neuron_is_its_bowl() {
    let data = examples(Task::Values, &[[1.0, 0.0], [0.0, 2.0]], &[[1.0], [-1.0]]);
    let trainer = Trainer::new(single_layer(&[&[0.0, 0.0]], Identity), Training::default(), 0);
    let axes = [weight(0, 0, 0), weight(0, 0, 1)];
    let map = at_once(ErrorMap::new(&trainer, &data, axes, vec![[0.0, 0.0]], false)).unwrap();
    assert_eq!(map.ranges, [[-1.0, 1.0]; 2]);
    let bowl = |a: f32, b: f32| ((a - 1.0).powi(2) + (2.0 * b + 1.0).powi(2)) / 4.0;
    assert_eq!([map.errors[0][0], map.errors[32][16]], [bowl(-1.0, -1.0), bowl(0.0, 1.0)]);
    assert_eq!(at_once(gradient_sizes(&trainer, &data)), Some(vec![0.75]));
}

#[test]
fn gradients_vanish_through_sigmoids() {
    let training = Training { order: Order::Random, ..Training::default() };
    let trainer = Trainer::new(build(2, &[(4, Sigmoid); 6], 1), training, 0);
    let sizes = at_once(gradient_sizes(&trainer, &noise(2, 4, 1))).unwrap();
    assert!(sizes[0] > 0.0 && sizes[0] < sizes[5] / 100.0, "{sizes:?}");
}

#[test]
fn stuck_neurons_are_found_on_all_the_training_examples() {
    let mut inputs: Vec<[f64; 1]> = (0..200).map(|row| [1.0 + f64::from(row) / 200.0]).collect();
    let found = |inputs: &[[f64; 1]], activation, weights: [f32; 2]| {
        let weights = Some(weights.map(|weight| vec![weight]).to_vec());
        let layers =
            [LayerSpec { weights, ..LayerSpec::new(2, activation) }, LayerSpec::new(1, Sigmoid)];
        let network = Network::new(1, &layers, false, Initial::Glorot, 0).unwrap();
        let stuck = at_once(stuck_neurons(&network, &examples(Task::Values, inputs, inputs)));
        stuck.iter().map(|stuck| (stuck.neuron, stuck.why)).collect::<Vec<_>>()
    };
    assert_eq!(found(&inputs, Relu, [1.0, -1.0]), [(1, Stuck::Dead)]);
    assert_eq!(found(&inputs, LeakyRelu, [1.0, -1.0]), []);
    assert_eq!(found(&inputs, Activation::Step, [1.0, -1.0]), [(0, Stuck::Step), (1, Stuck::Step)]);
    inputs[199] = [-0.01];
    assert_eq!(found(&inputs, Relu, [1.0, -1.0]), []);
    assert_eq!(found(&inputs, Tanh, [-5.0, 0.5]), [(0, Stuck::Saturated)]);
}
