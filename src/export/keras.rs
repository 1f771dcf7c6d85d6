//! The network as a Keras 3 script, compiled so that `model.fit` goes on training it.

use super::Trained;
use super::python::{list, mixed_activations, tall_list};
use crate::network::{Activation, Layer, Loss, Optimiser, Training};

fn output(activation: Activation, z: &str) -> String {
    match activation {
        Activation::Sigmoid => format!("ops.sigmoid({z})"),
        Activation::Tanh => format!("ops.tanh({z})"),
        Activation::Relu => format!("ops.relu({z})"),
        Activation::LeakyRelu => format!("ops.leaky_relu({z}, {})", Activation::LEAK),
        Activation::Identity => z.to_owned(),
        Activation::Step => format!("ops.cast({z} >= 0, \"float32\")"),
        Activation::Softmax => format!("ops.softmax({z})"),
    }
}

fn activation(layer: &Layer) -> String {
    if let Some(activations) = mixed_activations(layer) {
        let each = |(neuron, activation)| output(activation, &format!("z[:, {neuron}]"));
        return format!(
            "lambda z: ops.stack({}, 1)",
            list(activations.into_iter().enumerate().map(each))
        );
    }
    let name = match layer.activation() {
        Activation::Sigmoid => "sigmoid",
        Activation::Tanh => "tanh",
        Activation::Relu => "relu",
        Activation::Identity => "linear",
        Activation::Softmax => "softmax",
        // Keras has no step, and its "leaky_relu" leaks at another slope.
        other => return format!("lambda z: {}", output(other, "z")),
    };
    format!("\"{name}\"")
}

impl Trained<'_> {
    pub fn keras(&self) -> String {
        [
            format!(
                "\"\"\"A {} neural network from Ardoise, for Keras 3 on any backend.\"\"\"\n\n\
                 import keras\nimport numpy as np\nfrom keras import ops\n\n{}",
                self.shape(),
                self.python_names()
            ),
            self.python_prepare(),
            self.keras_error(),
            self.python_predict("ops.convert_to_numpy(model(x[np.newaxis]))[0]"),
            self.python_weights(),
            self.keras_model(),
            self.python_main("    model.fit(np.array([prepare(example)]), np.array([target]))"),
        ]
        .join("\n\n")
    }

    fn keras_error(&self) -> String {
        let error = match (self.trainer.training.loss, self.network().last().activation()) {
            (Loss::Squared, _) => "ops.sum((outputs - target) ** 2, axis=-1) / 2",
            (Loss::Absolute, _) => "ops.sum(ops.abs(outputs - target), axis=-1)",
            (_, Activation::Softmax) => "ops.categorical_crossentropy(target, outputs)",
            _ => "ops.sum(ops.binary_crossentropy(target, outputs), axis=-1)",
        };
        format!(
            r#"def error(target, outputs):
    """Summed over the outputs as in Ardoise, where Keras's own losses would take a mean."""
    return {error}
"#
        )
    }

    fn keras_model(&self) -> String {
        let (network, rate) = (self.network(), self.trainer.rate());
        let Training { optimiser, momentum, l1, l2, .. } = self.trainer.training;
        let mut options = if network.has_bias() { "" } else { ", use_bias=False" }.to_owned();
        if l1 + l2 > 0.0 {
            // Keras adds l2 * w² to the error, whose slope is twice our l2 * w.
            let half = l2 / 2.0;
            options += &format!(", kernel_regularizer=keras.regularizers.L1L2({l1:?}, {half:?})");
        }
        let dense = |layer: &Layer| {
            format!(
                "keras.layers.Dense({}, activation={}{options})",
                layer.size(),
                activation(layer)
            )
        };
        let input = format!("keras.Input(shape=({},))", network.inputs());
        let layers = tall_list([input].into_iter().chain(network.layers().iter().map(dense)), "");
        let weights = (1..=network.layers().len())
            .map(|n| if network.has_bias() { format!("W{n}.T, b{n}") } else { format!("W{n}.T") });
        let optimiser = match optimiser {
            Optimiser::Descent => format!("SGD({rate:?})"),
            Optimiser::Momentum => format!("SGD({rate:?}, momentum={momentum:?})"),
            Optimiser::Adam => format!("Adam({rate:?}, epsilon={:?})", Optimiser::ADAM_EPSILON),
        };
        format!(
            "model = keras.Sequential({layers})\n\
             model.set_weights({})  # Keras keeps a row for each input.\n\
             model.compile(optimizer=keras.optimizers.{optimiser}, loss=error)\n",
            list(weights)
        )
    }
}
