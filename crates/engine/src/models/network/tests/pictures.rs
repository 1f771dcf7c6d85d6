//! Networks with convolutions and poolings.

use super::Activation::*;
use super::gradients::assert_matches_finite_differences;
use super::pytorch::assert_matches_pytorch;
use super::*;
use Padding::{Same, Valid};

fn convolution(
    filters: usize,
    kernel: usize,
    activation: Activation,
    padding: Padding,
) -> LayerKind {
    LayerKind::Convolution(ConvolutionSpec { filters, kernel, activation, padding })
}

fn pooling(window: usize) -> LayerKind {
    LayerKind::Pooling(PoolingSpec { window })
}

fn dense(size: usize) -> LayerKind {
    LayerKind::Dense(DenseSpec { size, activation: Sigmoid })
}

fn network(shape: [usize; 3], kinds: &[LayerKind]) -> Result<Network, NetworkError> {
    let specs: Vec<LayerSpec> = kinds.iter().map(|&kind| kind.into()).collect();
    Network::new(shape, &specs, true, Initial::Glorot, 3)
}

fn stack() -> Network {
    let kinds =
        [convolution(3, 3, Tanh, Same), pooling(2), convolution(5, 2, Tanh, Valid), dense(2)];
    network([7, 8, 2], &kinds).unwrap()
}

fn examples_for(network: &Network) -> Dataset {
    noise(7, network.inputs(), network.outputs())
}

#[test]
fn errors_gradients_and_training_match_pytorch() {
    assert_matches_pytorch(include_str!("../../../../../../tests/reference/pictures.json"), 10);
}

#[test]
fn gradients_match_finite_differences() {
    for padding in [Valid, Same] {
        for (shape, kernel, filters) in [([5, 7, 1], 2, 5), ([6, 5, 3], 3, 2), ([7, 9, 2], 4, 3)] {
            let both = [
                convolution(filters, kernel, Tanh, padding),
                convolution(2, kernel, Sigmoid, padding),
            ];
            for kinds in
                [&[both[0], both[1], dense(2)][..], &[both[0], pooling(2), dense(2)], &both]
            {
                assert_matches_finite_differences(&network(shape, kinds).unwrap(), Loss::Squared);
            }
        }
    }
}

#[test]
fn an_even_kernel_is_padded_below_and_to_the_right() {
    let mut network = network([2, 2, 1], &[convolution(1, 2, Identity, Same)]).unwrap();
    network.set_filter(0, 0, &[1.0, 10.0, 100.0, 1000.0]).unwrap();
    assert_eq!(network.trace(&[1.0, 2.0, 3.0, 4.0])[0].outputs, [4321.0, 402.0, 43.0, 4.0]);
}

#[test]
fn a_kernel_that_covers_its_picture_learns_as_a_dense_layer_by_every_rule() {
    let first = convolution(2, 2, Tanh, Valid);
    let shared = network([4, 4, 1], &[first, convolution(3, 3, Sigmoid, Valid)]).unwrap();
    let mut plain = network([4, 4, 1], &[first, dense(3)]).unwrap();
    parameters(&shared).into_iter().for_each(|at| plain.set(at, shared.get(at).unwrap()).unwrap());
    for blame in [Blame::Exact, Blame::Shortcut, Blame::Proportional] {
        let training = Training { blame, batch: 3, ..Training::default() };
        let [shared, plain] =
            [&shared, &plain].map(|it| trained(it.clone(), training, &examples_for(it), 5, 1));
        assert_eq!(shared.layers()[0], plain.layers()[0]);
    }
}

#[test]
fn neither_slices_nor_saving_nor_a_used_pass_change_a_bit() {
    let (mut start, mut pass) = (stack(), Pass::default());
    start.set_filter_link(0, 1, Link::Frozen).unwrap();
    let data = examples_for(&start);
    for optimiser in [Optimiser::Descent, Optimiser::Momentum, Optimiser::Adam] {
        let training = Training { optimiser, batch: 3, l2: 0.01, ..Training::default() };
        // The same sizes, with other weights.
        let mut other = Trainer::new(start.clone(), training, 1);
        other.network.set_kind(0, convolution(3, 5, Tanh, Same), 1).unwrap();
        let mut sliced = Trainer::new(start.clone(), training, 1);
        for steps in [1, 4, 2] {
            other.step(&data, &mut pass, 1).unwrap();
            sliced.step(&data, &mut pass, steps).unwrap();
            sliced = serde_json::from_str(&serde_json::to_string(&sliced).unwrap()).unwrap();
        }
        assert_eq!(sliced.network, trained(start.clone(), training, &data, 7, 1));
        let [before, after] = [&start, &sliced.network].map(|it| it.layers()[0].weights());
        assert!(before[1] == after[1] && before[0] != after[0]);
    }
}

#[test]
fn impossible_and_oversized_networks_are_refused() {
    use NetworkError::*;
    let filters = |count, kernel, padding| convolution(count, kernel, Relu, padding);
    for (shape, kinds, refusal) in [
        ([1, 1, 9], vec![filters(1, 1, Same)], NeedsPicture),
        ([3, 3, 1], vec![dense(9), pooling(1)], NeedsPicture),
        ([3, 0, 1], vec![pooling(1)], InputCount { most: 16_384 }),
        ([usize::MAX; 3], vec![pooling(1)], InputCount { most: 16_384 }),
        ([3, 5, 1], vec![filters(1, 4, Valid)], PictureTooSmall { side: 4, height: 3, width: 5 }),
        ([5, 3, 1], vec![pooling(2), pooling(2)], PictureTooSmall { side: 2, height: 2, width: 1 }),
        ([3, 3, 1], vec![pooling(0)], EmptyWindow),
        ([3, 3, 1], vec![filters(0, 1, Same)], FilterCount { most: 256 }),
        ([3, 3, 1], vec![filters(1, 0, Same)], KernelSize { most: 32 }),
        ([3, 3, 1], vec![filters(1, usize::MAX, Same)], KernelSize { most: 32 }),
        ([3, 3, 1], vec![convolution(2, 1, Softmax, Same)], SoftmaxPlace),
        ([128, 128, 1], vec![filters(32, 1, Same)], TooManyOutputs { most: 400_000 }),
        ([128, 128, 1], vec![filters(8, 32, Same)], TooManyMultiplications { most: 50_000_000 }),
    ] {
        assert_eq!(network(shape, &kinds), Err(refusal));
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    use NetworkError::*;
    let mut network = stack();
    let input = network.input_shape();
    for (found, refusal) in [
        (network.insert(input, 1, dense(2), 1), NeedsPicture),
        (network.insert(input, 4, pooling(1), 1), OutputLayer),
        (network.set_kind(1, pooling(4), 1), PictureTooSmall { side: 2, height: 1, width: 2 }),
        (network.set_kind(0, pooling(2), 1), OtherKindOfLayer),
        (network.set_kind(0, convolution(usize::MAX, 3, Relu, Same), 1), FilterCount { most: 256 }),
        (network.resize_layer(1, &[None], 1), OtherKindOfLayer),
        (network.resize_layer(0, &[Some(3)], 1), NotInNetwork),
        (network.set_activation(1, Relu), OtherKindOfLayer),
        (network.set_neuron_activation(0, 0, Relu), OtherKindOfLayer),
        (network.set_filter(0, 0, &[1.0; 9]), FilterWeights { count: 18 }),
        (network.set_filter(0, 3, &[1.0; 18]), NotInNetwork),
        (network.set_filter(0, 0, &[f32::NAN; 18]), WeightNotFinite),
        (network.set_classic_filter(2, 0, ClassicFilter::Blur), KernelTooSmall { least: 3 }),
    ] {
        assert_eq!(found, Err(refusal));
    }
    assert_eq!(network, stack());
}

#[test]
fn edits_keep_the_weights_that_still_read_the_same_thing() {
    let (start, data) = (stack(), examples_for(&stack()));
    let (input, answers) = (start.input_shape(), start.predict(&data.inputs));
    let mut network = start.clone();
    for kernel in [4, 7, 3] {
        network.set_kind(0, convolution(3, kernel, Tanh, Same), 1).unwrap();
        assert_eq!(network.predict(&data.inputs), answers);
    }
    // Filters come, change places and go, each with the weights that read it.
    network.resize_layer(0, &[None, Some(2), Some(0), Some(1)], 1).unwrap();
    network.resize_layer(2, &[Some(4), None, Some(0), Some(1), Some(2), Some(3)], 1).unwrap();
    network.resize_layer(0, &[Some(2), Some(3), Some(1)], 1).unwrap();
    network.resize_layer(2, &[Some(2), Some(3), Some(4), Some(5), Some(0)], 1).unwrap();
    network.insert(input, 0, pooling(1), 1).unwrap();
    network.remove_layer(0, 1).unwrap();
    assert_eq!(network, start);

    network.remove_layer(1, 1).unwrap();
    network.insert(input, 2, convolution(4, 3, Relu, Valid), 1).unwrap();
    assert_eq!(network.layers()[0], start.layers()[0]);
    assert_eq!(network.layers()[1].weights(), start.layers()[2].weights());
    (0..3).for_each(|_| network.remove_layer(0, 1).unwrap());
    assert_eq!((network.picture(), network.inputs()), (None, input.count()));
    network.insert(input, 0, pooling(2), 1).unwrap();
    assert_eq!(network.sizes().collect::<Vec<_>>(), [112, 24, 2]);
}

#[test]
fn a_classic_filter_is_the_same_in_any_kernel_and_on_any_channels() {
    for (kernel, channels) in [(3, 1), (4, 2), (5, 4)] {
        let mut network =
            network([3, 4, channels], &[convolution(1, kernel, Identity, Same)]).unwrap();
        network.set(Parameter { layer: 0, neuron: 0, input: None }, 5.0).unwrap();
        network.set_classic_filter(0, 0, ClassicFilter::VerticalEdges).unwrap();
        let right_half: Vec<_> =
            (0..12 * channels).map(|at| f32::from(at / channels % 4 > 1)).collect();
        assert_eq!(network.trace(&right_half)[0].outputs[4..8], [0.0, 4.0, 4.0, -4.0]);
    }
}

#[test]
fn a_cell_depends_on_the_pixels_of_its_patch_and_on_no_other() {
    let kinds = [convolution(2, 4, Identity, Same), pooling(2), convolution(3, 2, Identity, Valid)];
    let mut network = network([9, 11, 1], &kinds).unwrap();
    parameters(&network).into_iter().for_each(|at| network.set(at, 1.0).unwrap());
    let blank = network.trace(&[0.0; 99]);
    for pixel in 0..99 {
        let marked = network.trace(&(0..99).map(|at| f32::from(at == pixel)).collect::<Vec<_>>());
        for (layer, values) in marked.iter().enumerate() {
            for (cell, output) in values.outputs.iter().enumerate() {
                let Patch { row, column, side, .. } =
                    network.patches_behind(layer, cell).unwrap()[0];
                let within =
                    [pixel / 11 - row, pixel % 11 - column].map(|at| (0..side).contains(&at));
                assert_eq!(*output != blank[layer].outputs[cell], within == [true; 2]);
            }
        }
    }
    assert_eq!((network.patches_behind(3, 0), network.patches_behind(2, 36)), (None, None));
}

#[test]
fn a_step_in_pieces_leaves_the_same_bits() {
    let network = stack();
    assert_same_bits_in_pieces(&network, &noise(8, network.inputs(), network.outputs()));
}
