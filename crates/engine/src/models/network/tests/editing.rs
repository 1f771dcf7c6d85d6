use super::Activation::*;
use super::*;
use NetworkError::*;
use serde_json::json;

fn edited() -> Network {
    let mut network = build(2, &[(3, Tanh), (2, Softmax)], true, Initial::Glorot, 1);
    network.set(Parameter { layer: 0, neuron: 2, input: None }, 0.25).unwrap();
    network.set_link(weight(0, 2, 1), Link::Frozen).unwrap();
    network.set_link(weight(1, 0, 0), Link::Cut).unwrap();
    network.set_neuron_activation(0, 2, Relu).unwrap();
    network
}

#[test]
fn kept_neurons_keep_their_weights_links_and_activations() {
    let (old, mut new) = (edited(), edited());
    new.resize_layer(0, &[Some(2), None, Some(0)], 1).unwrap();
    let ([before, before_next], [after, after_next]) = (old.layers(), new.layers()) else {
        panic!()
    };
    assert_eq!(
        [&after.weights()[0], &after.weights()[2]],
        [&before.weights()[2], &before.weights()[0]]
    );
    assert!(!before.weights().contains(&after.weights()[1]), "the fresh neuron is nobody's twin");
    assert_eq!(after.biases(), [0.25, 0.0, 0.0]);
    assert_eq!([0, 1, 2].map(|neuron| after.activation_of(neuron)), [Relu, Tanh, Tanh]);
    assert_eq!((after.link(0, Some(1)), after_next.link(0, Some(2))), (Link::Frozen, Link::Cut));
    assert_eq!(after_next.weight(1, 0), before_next.weight(1, 2));
}

#[test]
fn adding_then_removing_gives_the_network_back() {
    let mut network = edited();
    network.resize_inputs(&[None, Some(0), Some(1)], 1).unwrap();
    network.resize_layer(1, &[Some(0), Some(1), None], 1).unwrap();
    network.insert_layer(1, 6, Relu, 1).unwrap();
    assert_eq!(
        (network.inputs(), network.outputs(), network.parameter_count()),
        (3, 3, 12 + 24 + 21)
    );
    network.remove_layer(1, 1).unwrap();
    network.resize_layer(1, &[Some(0), Some(1)], 1).unwrap();
    network.resize_inputs(&[Some(1), Some(2)], 1).unwrap();
    assert_eq!(network, edited());
}

#[test]
fn new_weights_spare_frozen_and_cut_links() {
    let mut network = edited();
    network.reinitialise(Initial::He, 8).unwrap();
    let fresh = build(2, &[(3, Tanh), (2, Softmax)], true, Initial::He, 8);
    for at in parameters(&network) {
        let source = if network.link(at) == Ok(Link::Free) { &fresh } else { &edited() };
        assert_eq!(network.get(at), source.get(at));
    }
}

#[test]
fn initial_weights_have_the_textbook_variance() {
    for (initial, variance) in [(Initial::Glorot, 2.0 / 300.0), (Initial::He, 2.0 / 200.0)] {
        let weights = build(200, &[(100, Relu)], true, initial, 1).last().weights().concat();
        let found =
            weights.iter().map(|weight| weight * weight).sum::<f32>() / weights.len() as f32;
        assert_close(&[found / variance], &[1.0], 0.03);
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut network = edited();
    let refusals = [
        (network.set(weight(0, 0, 2), 1.0), NotInNetwork),
        (network.set(weight(0, 0, 0), f32::NAN), WeightNotFinite),
        (network.set(weight(1, 0, 0), 1.0), LinkCut),
        (network.set_link(weight(2, 0, 0), Link::Cut), NotInNetwork),
        (network.set_activation(0, Softmax), SoftmaxPlace),
        (network.set_neuron_activation(1, 0, Tanh), SoftmaxPlace),
        (network.resize_layer(0, &[], 1), LayerSize { most: 1_024 }),
        (network.resize_layer(0, &[Some(3)], 1), NotInNetwork),
        (network.resize_inputs(&[None; 16_385], 1), InputCount { most: 16_384 }),
        (network.insert_layer(0, usize::MAX, Tanh, 1), LayerSize { most: 1_024 }),
        (network.insert_layer(2, 2, Tanh, 1), OutputLayer),
        (network.remove_layer(1, 1), OutputLayer),
        (network.reinitialise(Initial::Uniform { low: 1.0, high: 0.0 }, 1), InitialRange),
    ];
    for (found, error) in refusals {
        assert_eq!(found, Err(error));
    }
    assert_eq!(network, edited());
}

#[test]
fn a_saved_network_loads_as_it_was_and_a_damaged_one_does_not() {
    let saved = serde_json::to_value(edited()).unwrap();
    assert_eq!(serde_json::from_value::<Network>(saved.clone()).unwrap(), edited());
    let wide = json!({ "size": 1024, "activation": "relu", "weights": [], "biases": [] });
    for (path, value, message) in [
        ("/inputs", json!(4_000_000_000_u32), "16384 inputs"),
        ("/layers", json!([]), "32 layers"),
        ("/layers", json!([wide, wide, wide]), "2000000 weights"),
        ("/layers/0", json!({ "size": 3, "activation": "relu" }), "missing field `weights`"),
        ("/layers/0/weights/1", json!([1]), "3 rows of 2"),
        ("/layers/0/weights/1/0", json!(1e39), "finite"),
        ("/layers/1/biases", json!([1]), "2 biases"),
        ("/bias", json!(false), "no biases"),
        ("/cut/0/neuron", json!(2), "no such"),
        ("/mixed/0", json!(["relu"]), "no such"),
        ("/mixed/0/0", json!("softmax"), "softmax"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<Network>(damaged).unwrap_err().to_string();
        assert!(error.contains(message), "{path}: {error}");
    }
}
