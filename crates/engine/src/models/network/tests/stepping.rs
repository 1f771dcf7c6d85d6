use super::Activation::*;
use super::*;
use proptest::prelude::*;
use proptest::sample::select;

fn odd_network() -> Network {
    build(2, &[(7, Tanh), (5, Relu), (3, Softmax)], true, Initial::He, 2)
}

/// Rows of the next `steps` batches.
fn batches(trainer: &mut Trainer, data: &Dataset, steps: usize) -> Vec<Vec<u32>> {
    let mut pass = Pass::default();
    let mut next = || {
        trainer.step(data, &mut pass, 1).unwrap();
        pass.rows().to_vec()
    };
    (0..steps).map(|_| next()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn slicing_saving_and_single_steps_give_the_same_bits(
        slices in proptest::collection::vec(0..40_u64, 1..5),
        sizes in proptest::collection::vec(select(&[1_usize, 2, 3, 4, 5, 8, 9, 17][..]), 2..5),
        batch in select(&[1_usize, 1, 2, 10, 13, 99][..]),
        order in select(&[Order::Sequential, Order::Shuffled, Order::Random][..]),
        optimiser in select(&[Optimiser::Descent, Optimiser::Momentum, Optimiser::Adam][..]),
        last in select(&[Tanh, Sigmoid, Softmax][..]),
    ) {
        let mut layers: Vec<_> = sizes[1..].iter().map(|&size| (size, Tanh)).collect();
        layers[sizes.len() - 2].1 = last;
        let network = build(sizes[0], &layers, true, Initial::Glorot, 1);
        let data = noise(29, network.inputs(), network.outputs());
        let training = Training { batch, order, optimiser, decay: 0.1, rate: 0.02, ..Training::default() };
        let [mut whole, mut sliced, mut single] = [0; 3].map(|_| Trainer::new(network.clone(), training, 9));
        let mut pass = Pass::default();

        whole.step(&data, &mut pass, slices.iter().sum()).unwrap();
        for &slice in &slices {
            sliced.step(&data, &mut Pass::default(), slice).unwrap();
            sliced = serde_json::from_str(&serde_json::to_string(&sliced).unwrap()).unwrap();
            sliced.check().unwrap();
            for _ in 0..slice {
                single.propagate(&data, &mut pass).unwrap();
                single.learn(&mut pass).unwrap();
            }
        }
        let text = |trainer| serde_json::to_string(trainer).unwrap();
        prop_assert_eq!(text(&whole), text(&sliced));
        prop_assert_eq!(text(&whole), text(&single));
    }
}

#[test]
fn an_example_gives_the_same_bits_in_training_predict_and_trace() {
    let (network, data) = (odd_network(), noise(150, 2, 3));
    let pass = first_pass(&network, Training { batch: 131, ..Training::default() }, &data);
    let answers = network.predict(&data.inputs);
    for (example, &row) in pass.rows().iter().enumerate() {
        assert_eq!(pass.outputs(2, example), answers.row(row as usize));
        for (layer, values) in network.trace(pass.input(example)).iter().enumerate() {
            assert_eq!(pass.sums(layer, example), values.sums);
            assert_eq!(pass.outputs(layer, example), values.outputs);
        }
    }
}

#[test]
fn epochs_visit_the_training_rows_only() {
    let mut data = noise(6, 2, 3);
    data.parts = (0..6)
        .map(|row| if row == 1 { Part::Test } else { Part::Train })
        .collect::<Vec<_>>()
        .into();
    let training = Training { batch: 2, order: Order::Sequential, ..Training::default() };
    let mut trainer = Trainer::new(odd_network(), training, 1);
    assert_eq!(trainer.steps_left_in_epoch(&data), 3);
    assert_eq!(batches(&mut trainer, &data, 4), [vec![0, 2], vec![3, 4], vec![5], vec![0, 2]]);
    assert_eq!(trainer.progress, Progress { step: 4, epoch: 1, position: 2, chosen: None });

    trainer.progress.chosen = Some(5);
    assert_eq!(batches(&mut trainer, &data, 2), [vec![5, 4], vec![5]]);
    trainer.progress.position = 13;
    assert_eq!(batches(&mut trainer, &data, 1), [[4, 5]]);

    trainer.training = Training { batch: 99, ..Training::default() };
    let mut epochs = batches(&mut trainer, &data, 2);
    assert_ne!(epochs[0], epochs[1]);
    epochs.iter_mut().for_each(|rows| rows.sort());
    assert_eq!(epochs, [[0, 2, 3, 4, 5]; 2]);
}

#[test]
fn divergence_stops_on_the_last_finite_step() {
    let data = noise(5, 2, 1);
    for optimiser in [Optimiser::Descent, Optimiser::Momentum] {
        let training = Training { rate: 9.0, optimiser, ..Training::default() };
        let mut fast =
            Trainer::new(build(2, &[(1, Identity)], true, Initial::Glorot, 1), training, 1);
        let (mut slow, mut pass) = (fast.clone(), Pass::default());
        assert_eq!(fast.step(&data, &mut pass, u64::MAX), Err(NetworkError::Diverged));
        while slow.propagate(&data, &mut pass).and_then(|()| slow.learn(&mut pass)).is_ok() {}
        assert_eq!(fast, slow);
        assert!(fast.progress.step > 10 && fast.check().is_ok());
        assert!(
            parameters(&fast.network).iter().all(|&at| fast.network.get(at).unwrap().is_finite())
        );
    }
}

#[test]
fn frozen_and_cut_links_and_absent_biases_never_move() {
    let data = noise(9, 2, 3);
    for optimiser in [Optimiser::Descent, Optimiser::Momentum, Optimiser::Adam] {
        let mut start = build(2, &[(5, Tanh), (3, Sigmoid)], false, Initial::Glorot, 1);
        start.set_link(weight(0, 4, 1), Link::Frozen).unwrap();
        start.set_link(weight(1, 2, 0), Link::Cut).unwrap();
        let training = Training { optimiser, l1: 0.01, l2: 0.01, ..Training::default() };
        let end = trained(start.clone(), training, &data, 20, 1);
        for at in parameters(&start) {
            let still = at.input.is_none() || start.link(at) != Ok(Link::Free);
            assert_eq!(start.get(at) == end.get(at), still, "{at:?}");
        }
        assert_eq!(end.get(weight(1, 2, 0)), Ok(0.0));
    }
}

#[test]
fn moments_start_again_when_the_shape_or_the_optimiser_changes() {
    let (data, mut pass, at) = (noise(9, 2, 3), Pass::default(), weight(2, 1, 0));
    let training = Training { optimiser: Optimiser::Adam, ..Training::default() };
    let mut trainer =
        Trainer::new(build(2, &[(3, Tanh); 3], true, Initial::Glorot, 1), training, 1);
    trainer.step(&data, &mut pass, 5).unwrap();
    trainer.network.resize_layer(0, &[Some(0), Some(1)], 1).unwrap();
    trainer.step(&data, &mut pass, 1).unwrap();
    assert_close(&[trainer.moment(at).unwrap().first], &[0.1 * pass.gradient(at)], 1e-8);
    trainer.training.optimiser = Optimiser::Momentum;
    trainer.step(&data, &mut pass, 1).unwrap();
    assert_eq!(trainer.moment(at).unwrap().first, pass.gradient(at));
}

#[test]
fn bad_settings_and_examples_are_refused_and_change_nothing() {
    use NetworkError::*;
    let (data, mut pass, good) = (noise(9, 2, 3), Pass::default(), Training::default());
    let network = build(2, &[(3, Tanh)], true, Initial::Glorot, 1);
    for (training, data, error) in [
        (Training { rate: f32::NAN, ..good }, &data, RateRange),
        (Training { batch: 0, ..good }, &data, BatchRange),
        (Training { momentum: 1.0, ..good }, &data, MomentumRange),
        (Training { decay: -1.0, ..good }, &data, DecayRange),
        (Training { l2: f32::INFINITY, ..good }, &data, PenaltyRange),
        (Training { loss: Loss::CrossEntropy, ..good }, &data, LossNeedsProbabilities),
        (good, &Dataset::default(), NoExamples),
        (good, &noise(2, 4, 3), ExamplesMismatch { inputs: 4, outputs: 3 }),
    ] {
        let mut trainer = Trainer::new(network.clone(), training, 1);
        assert_eq!(trainer.step(data, &mut pass, 1), Err(error));
        assert_eq!((&trainer.network, trainer.progress.step), (&network, 0));
    }
    let mut trainer = Trainer::new(network, good, 1);
    assert_eq!(trainer.learn(&mut pass), Err(NotPropagated));
    trainer.propagate(&data, &mut pass).unwrap();
    trainer.network.insert_layer(0, 2, Tanh, 1).unwrap();
    assert_eq!(trainer.learn(&mut pass), Err(NotPropagated));
}

#[test]
fn a_step_in_pieces_leaves_the_same_bits() {
    let layers = [(37, Activation::Relu), (41, Activation::Tanh), (3, Activation::Softmax)];
    for bias in [true, false] {
        assert_same_bits_in_pieces(&build(9, &layers, bias, Initial::Glorot, 1), &noise(70, 9, 3));
    }
}
