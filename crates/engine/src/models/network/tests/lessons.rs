//! Classroom examples. The values and rates come from independent 64-bit NumPy runs.

use super::Activation::*;
use super::*;

fn truth_table(answers: [f64; 4]) -> Dataset {
    examples(
        Task::Bits,
        &[[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]],
        &answers.map(|answer| [answer]),
    )
}

const XOR: [f64; 4] = [0.0, 1.0, 1.0, 0.0];

/// How many examples have every output within `margin` of its target.
fn right(network: &Network, data: &Dataset, margin: f32) -> usize {
    let answers = network.predict(&data.inputs);
    let near = |row: &usize| {
        answers.row(*row).iter().zip(data.targets.row(*row)).all(|(a, t)| (a - t).abs() < margin)
    };
    (0..data.len()).filter(near).count()
}

fn share_of_starts(starts: u32, succeeds: impl Fn(u32) -> bool) -> f32 {
    (0..starts).filter(|&seed| succeeds(seed)).count() as f32 / starts as f32
}

#[test]
fn a_perceptron_learns_and_and_or_but_not_xor() {
    for (answers, solvable) in
        [([0.0, 0.0, 0.0, 1.0], true), ([0.0, 1.0, 1.0, 1.0], true), (XOR, false)]
    {
        let data = truth_table(answers);
        let start = build(2, &[(1, Step)], true, Initial::Glorot, 1);
        let network = trained(start, Training::default(), &data, 400, 1);
        assert_eq!(right(&network, &data, 0.5) == 4, solvable);
    }
    let data = examples(Task::Bits, &[[2.0, -1.0]], &[[1.0]]);
    let training = Training { rate: 0.25, ..Training::default() };
    let network = trained(single_layer(&[&[-1.0, 1.0]], Step), training, &data, 1, 0);
    assert_eq!(network.last().weights(), [[-0.5, 0.75]]);
}

#[test]
fn xor_without_biases_nearly_always_converges() {
    let data = truth_table(XOR);
    let training =
        Training { rate: 0.4, batch: 4, order: Order::Sequential, ..Training::default() };
    let share = share_of_starts(40, |seed| {
        let start = build(
            2,
            &[(2, Sigmoid), (1, Identity)],
            false,
            Initial::Uniform { low: 0.0, high: 1.0 },
            seed,
        );
        right(&trained(start, training, &data, 20_000, seed), &data, 0.1) == 4
    });
    assert!(share >= 0.92, "{share}, not 0.99");
}

#[test]
fn xor_often_sticks_with_two_hidden_neurons_and_seldom_with_four() {
    let data = truth_table(XOR);
    let training = Training { loss: Loss::CrossEntropy, ..Training::default() };
    let share = |hidden| {
        share_of_starts(200, |seed| {
            let start = build(2, &[(hidden, Tanh), (1, Sigmoid)], true, Initial::Glorot, seed);
            right(&trained(start, training, &data, 2_000, seed), &data, 0.5) == 4
        })
    };
    assert_close(&[share(2)], &[0.54], 0.1);
    assert_close(&[share(4)], &[0.99], 0.03);
}

#[test]
fn blame_flows_back_in_proportion_to_the_weights() {
    let passed_back = |weights: &[&[f32]], misses: &[f32], blame| {
        let last = LayerSpec {
            weights: Some(weights.iter().map(|row| row.to_vec()).collect()),
            ..LayerSpec::new(weights.len(), Sigmoid)
        };
        let network =
            Network::new(1, &[LayerSpec::new(2, Sigmoid), last], false, Initial::Glorot, 0)
                .unwrap();
        let outputs = &network.trace(&[1.0])[1].outputs;
        let target: Vec<f64> =
            outputs.iter().zip(misses).map(|(output, miss)| (output - miss).into()).collect();
        let data = examples(Task::Values, &[[1.0]], &[target]);
        first_pass(&network, Training { blame, ..Training::default() }, &data).blames(0, 0).to_vec()
    };
    assert_close(
        &passed_back(&[&[0.3, 0.1]], &[-0.81], Blame::Proportional),
        &[-0.6075, -0.2025],
        1e-6,
    );
    assert_close(&passed_back(&[&[0.3, -0.3]], &[0.5], Blame::Proportional), &[0.25, -0.25], 1e-6);
    assert_close(&passed_back(&[&[0.0, 0.0]], &[0.5], Blame::Proportional), &[0.0, 0.0], 0.0);
    assert_close(
        &passed_back(&[&[0.3, 0.2], &[0.9, 0.9]], &[0.1, -0.2], Blame::Shortcut),
        &[-0.15, -0.16],
        1e-6,
    );
}

fn equal_weights() -> Network {
    build(4, &[(4, Sigmoid), (2, Sigmoid)], false, Initial::Constant { value: 0.5 }, 0)
}

#[test]
fn one_small_image_gives_the_handout_values() {
    let data = examples(Task::Bits, &[[0.0, 1.0, 0.0, 1.0]], &[[1.0, 0.0]]);
    assert_close(&equal_weights().trace(data.inputs.row(0))[0].outputs, &[0.731059; 4], 1e-6);
    for (blame, steps, expected) in [
        (Blame::Exact, 0, [0.811856, 0.811856]),
        (Blame::Exact, 1, [0.815938, 0.790213]),
        (Blame::Exact, 10, [0.845455, 0.496708]),
        (Blame::Shortcut, 1, [0.812734, 0.787067]),
        (Blame::Shortcut, 10, [0.835964, 0.509086]),
    ] {
        let training = Training { rate: 0.5, blame, ..Training::default() };
        let network = trained(equal_weights(), training, &data, steps, 0);
        assert_close(network.predict(&data.inputs).row(0), &expected, 1e-6);
    }
}

#[test]
fn sixteen_images_need_unequal_weights_and_more_neurons() {
    let bits = |number: u32, places: &[u32]| -> Vec<f64> {
        places.iter().map(|place| (number >> place & 1).into()).collect()
    };
    let images: Vec<_> = (0..16).map(|image| bits(image, &[0, 1, 2, 3])).collect();
    let counts: Vec<_> = (0..16_u32).map(|image| bits(image.count_ones(), &[1, 0])).collect();
    let data = examples(Task::Bits, &images, &counts);
    let training = Training { rate: 0.5, ..Training::default() };

    let twins = trained(equal_weights(), training, &data, 48_000, 0);
    assert!(twins.layers()[0].weights().windows(2).all(|pair| pair[0] == pair[1]));
    assert_eq!(right(&twins, &data, 0.5), 4);

    let training = Training { loss: Loss::CrossEntropy, ..training };
    let share = share_of_starts(20, |seed| {
        let start = build(
            4,
            &[(8, Sigmoid), (2, Sigmoid)],
            true,
            Initial::Uniform { low: -1.0, high: 1.0 },
            seed,
        );
        right(&trained(start, training, &data, 48_000, seed), &data, 0.5) == 16
    });
    assert!(share >= 0.9, "{share}, not 0.99");
}

#[test]
fn three_digits_are_learnt_at_the_expected_pace() {
    let grey = |mark| match mark {
        '#' => Some(255.0),
        '.' => Some(0.0),
        'a' => Some(200.0),
        'b' => Some(240.0),
        'c' => Some(180.0),
        'd' => Some(190.0),
        _ => None,
    };
    let images = [
        ".###. #...# #...# #...# .###.",
        "..#.. .a#.. ..#.. ..b.. .c#d.",
        "##### ....# ...#. ..#.. .#...",
    ]
    .map(|image| image.chars().filter_map(grey).map(|grey| grey / 255.0).collect::<Vec<f64>>());
    let targets =
        [0, 1, 7].map(|digit| std::array::from_fn::<f64, 10, _>(|at| (at == digit).into()));
    let data = examples(Task::Classes, &images, &targets);
    let training =
        Training { loss: Loss::CrossEntropy, order: Order::Random, ..Training::default() };
    let median = |steps| {
        let probability = |seed| {
            let start = build(
                25,
                &[(8, Sigmoid), (10, Softmax)],
                true,
                Initial::Uniform { low: -0.5, high: 0.5 },
                seed,
            );
            trained(start, training, &data, steps, seed).predict(&data.inputs).row(0)[0]
        };
        let mut found: Vec<f32> = (0..201).map(probability).collect();
        found.sort_by(f32::total_cmp);
        found[100]
    };
    assert_close(&[median(300), median(600)], &[0.930, 0.974], 0.005);
}
