//! The layers, from a table of inputs to a table of outputs.

use super::messages::{AttributeProto, BOOL, FLOAT, GraphProto};
use crate::models::network::{Activation, ConvolutionSpec, Layer, Network};

pub fn add(graph: &mut GraphProto, network: &Network, mut values: String) -> String {
    let layers = network.layers();
    // ONNX wants channels first in its pictures.
    if let Some(shape) = network.picture() {
        values = graph.reshape(&values, &<[usize; 3]>::from(shape));
        values = graph.transpose(&values, &[0, 3, 1, 2]);
    }
    for (number, layer) in (1..).zip(layers) {
        values = match layer {
            Layer::Dense(_) => dense(graph, layer, &values),
            Layer::Convolution(it) => convolution(graph, layer, it.spec(), &values),
            Layer::Pooling(it) => {
                let square = |name| AttributeProto::integers(name, &[it.spec().window; 2]);
                graph.apply_with("MaxPool", &[&values], ["kernel_shape", "strides"].map(square))
            }
            Layer::Embedding(_) | Layer::Attention(_) => {
                unreachable!("a text is not exported to ONNX")
            }
        };
        if number == network.on_pictures().len() {
            values = graph.transpose(&values, &[0, 2, 3, 1]);
            values = graph.reshape(&values, &[layer.size()]);
        }
    }
    values
}

fn convolution(
    graph: &mut GraphProto,
    layer: &Layer,
    spec: ConvolutionSpec,
    inputs: &str,
) -> String {
    let dims = [spec.filters, spec.kernel, spec.kernel, layer.input_shape().channels];
    let weights = graph.floats(&dims, &layer.weights().concat());
    let weights = graph.transpose(&weights, &[0, 3, 1, 2]);
    let biases = graph.floats(&[spec.filters], &layer.biases());
    let [before, after] = spec.margins();
    let pads = AttributeProto::integers("pads", &[before, before, after, after]);
    let sums = graph.apply_with("Conv", &[inputs, &weights, &biases], Some(pads));
    activate(graph, spec.activation, &sums)
}

fn dense(graph: &mut GraphProto, layer: &Layer, inputs: &str) -> String {
    let weights = graph.floats(&[layer.size(), layer.inputs()], &layer.weights().concat());
    let biases = graph.floats(&[layer.size()], &layer.biases());
    let transposed = AttributeProto::integer("transB", 1);
    let sums = graph.apply_with("Gemm", &[inputs, &weights, &biases], Some(transposed));

    // In a mixed layer, each further activation replaces the outputs of its own neurons.
    let each: Vec<_> = (0..layer.size()).map(|neuron| layer.activation_of(neuron)).collect();
    let mut outputs = activate(graph, each[0], &sums);
    for (neuron, activation) in each.iter().enumerate().skip(1) {
        if !each[..neuron].contains(activation) {
            let is_own = each.iter().map(|other| u8::from(other == activation)).collect();
            let is_own = graph.constant(BOOL, &[each.len()], is_own);
            let own = activate(graph, *activation, &sums);
            outputs = graph.apply("Where", &[&is_own, &own, &outputs]);
        }
    }
    outputs
}

fn activate(graph: &mut GraphProto, activation: Activation, sums: &str) -> String {
    match activation {
        Activation::Sigmoid => graph.apply("Sigmoid", &[sums]),
        Activation::Tanh => graph.apply("Tanh", &[sums]),
        Activation::Relu => graph.apply("Relu", &[sums]),
        Activation::Softmax => graph.apply("Softmax", &[sums]),
        Activation::Identity => sums.to_owned(),
        Activation::LeakyRelu => {
            let leak = AttributeProto::float("alpha", Activation::LEAK);
            graph.apply_with("LeakyRelu", &[sums], Some(leak))
        }
        Activation::Step => {
            let zero = graph.floats(&[1], &[0.0]);
            let fires = graph.apply("GreaterOrEqual", &[sums, &zero]);
            graph.cast(&fires, FLOAT)
        }
    }
}
