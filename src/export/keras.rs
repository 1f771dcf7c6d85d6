//! The network as a Keras 3 script, compiled so that `model.fit` goes on training it.

use super::Trained;
use super::python::{list, mixed_activations, tall_list};
use super::script::{python, spaced};
use super::sentences::{Sentence, Sentences};
use crate::data::{Part, Shape};
use crate::models::network::{
    Activation, ConvolutionSpec, DenseSpec, Layer, LayerKind, Loss, Optimiser, Order, Padding,
    Training,
};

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

fn adam_class(why: &Sentence) -> String {
    format!(
        r#"class Adam(keras.optimizers.Adam):
    """{why}"""

    def update_step(self, gradient, variable, learning_rate):
        epsilon, step = self.epsilon, ops.cast(self.iterations + 1, "float32")
        self.epsilon = epsilon * ops.sqrt(1 - self.beta_2**step)
        super().update_step(gradient, variable, learning_rate)
        self.epsilon = epsilon
"#
    )
}

impl Trained<'_> {
    pub fn keras(&self) -> String {
        let outputs = match self.left_out_activation() {
            Some(activation) => output(activation, "model(x[np.newaxis])"),
            None => "model(x[np.newaxis])".to_owned(),
        };
        let Sentences { needs_keras, keras_adam, .. } = self.sentences();
        let blocks = [
            Some(format!(
                "from functools import partial\n\n\
                 import keras\nimport numpy as np\nfrom keras import ops\n\n{}",
                self.python_names()
            )),
            Some(self.python_prepare()),
            Some(self.keras_error()),
            (self.trainer.training.optimiser == Optimiser::Adam).then(|| adam_class(keras_adam)),
            Some(self.python_predict(&format!("ops.convert_to_numpy({outputs})[0]"))),
            Some(self.python_weights()),
            Some(self.keras_model() + &self.keras_training()),
        ];
        let fit = "model.fit(np.array([prepare(example)]), np.array([target]))";
        python(
            &format!("{}. {needs_keras}", self.network_title()),
            &spaced(blocks.into_iter().flatten()),
            &(self.python_trial() + &self.python_learning(fit)),
        )
    }

    /// Cross-entropy reads the last sums: Keras clips outputs, and a clipped one no longer learns.
    fn left_out_activation(&self) -> Option<Activation> {
        let is_cross_entropy = self.trainer.training.loss == Loss::CrossEntropy;
        is_cross_entropy.then(|| self.network().last().activation())
    }

    fn keras_error(&self) -> String {
        let (read, error) = match (self.trainer.training.loss, self.left_out_activation()) {
            (Loss::Squared, _) => ("outputs", "ops.sum((outputs - target) ** 2, axis=-1) / 2"),
            (Loss::Absolute, _) => ("outputs", "ops.sum(ops.abs(outputs - target), axis=-1)"),
            (_, Some(Activation::Softmax)) => {
                ("sums", "ops.categorical_crossentropy(target, sums, from_logits=True)")
            }
            _ => (
                "sums",
                "ops.sum(ops.binary_crossentropy(target, sums, from_logits=True), axis=-1)",
            ),
        };
        format!(
            r#"def error(target, {read}):
    """{}"""
    return {error}
"#,
            self.sentences().keras_error
        )
    }

    fn keras_model(&self) -> String {
        let (network, Training { l1, l2, .. }) = (self.network(), self.trainer.training);
        let mut options = if network.has_bias() { "" } else { ", use_bias=False" }.to_owned();
        if l1 + l2 > 0.0 {
            // Keras adds l2 * w² to the error, whose slope is twice our l2 * w.
            let half = l2 / 2.0;
            options += &format!(", kernel_regularizer=keras.regularizers.L1L2({l1:?}, {half:?})");
        }
        let mut activations: Vec<String> = network.layers().iter().map(activation).collect();
        let Sentences { keras_logits, keras_rows, .. } = self.sentences();
        let mut note = String::new();
        if self.left_out_activation().is_some() {
            activations[network.layers().len() - 1] = "None".to_owned();
            note = format!("# {keras_logits}\n");
        }
        let written = |(layer, activation): (&Layer, String)| match layer.kind() {
            LayerKind::Dense(DenseSpec { size, .. }) => {
                format!("keras.layers.Dense({size}, activation={activation}{options})")
            }
            LayerKind::Convolution(ConvolutionSpec { filters, kernel, padding, .. }) => {
                let padding = if padding == Padding::Same { ", padding=\"same\"" } else { "" };
                format!(
                    "keras.layers.Conv2D({filters}, {kernel}{padding}, activation={activation}{options})"
                )
            }
            LayerKind::Pooling(spec) => format!("keras.layers.MaxPooling2D({})", spec.window),
            LayerKind::Embedding(_) | LayerKind::Attention(_) => {
                unreachable!("a text is not exported to Keras")
            }
        };
        let mut layers: Vec<_> = network.layers().iter().zip(activations).map(written).collect();
        if let Some(Shape { height, width, channels }) = network.picture() {
            layers.insert(network.on_pictures().len(), "keras.layers.Flatten()".to_owned());
            layers.insert(0, format!("keras.layers.Reshape(({height}, {width}, {channels}))"));
        }
        layers.insert(0, format!("keras.Input(shape=({},))", network.inputs()));
        let weights = self.layers_with_weights().map(|(n, layer)| {
            let shaped = match layer.kind() {
                LayerKind::Convolution(ConvolutionSpec { filters, kernel, .. }) => {
                    format!(".reshape({kernel}, {kernel}, -1, {filters})")
                }
                _ => String::new(),
            };
            let biases = if network.has_bias() { format!(", b{n}") } else { String::new() };
            format!("W{n}.T{shaped}{biases}")
        });
        format!(
            "{note}model = keras.Sequential({})\n\
             model.set_weights({})  # {keras_rows}\n",
            tall_list(layers, ""),
            list(weights)
        )
    }

    fn keras_training(&self) -> String {
        let Training { optimiser, momentum, batch, order, decay, .. } = self.trainer.training;
        let mut rate = format!("{:?}", self.trainer.rate());
        if decay > 0.0 {
            // Keras counts its epochs from here, where the rate has already decayed.
            let decay = decay / (1.0 + decay * self.trainer.progress.epoch as f32);
            let steps = self.dataset.parts.rows(Part::Train).len().div_ceil(batch).max(1);
            rate = format!(
                "keras.optimizers.schedules.InverseTimeDecay({rate}, {steps}, {decay:?}, staircase=True)"
            );
        }
        let optimiser = match optimiser {
            Optimiser::Descent => "keras.optimizers.SGD(rate)".to_owned(),
            Optimiser::Momentum => format!("keras.optimizers.SGD(rate, momentum={momentum:?})"),
            Optimiser::Adam => format!("Adam(rate, epsilon={:?})", Optimiser::ADAM_EPSILON),
        };
        let shuffle = if order == Order::Sequential { "False" } else { "True" };
        format!(
            "rate = {rate}\n\
             model.compile(optimizer={optimiser}, loss=error)\n\
             # {}\n\
             model.fit = partial(model.fit, batch_size={batch}, shuffle={shuffle})\n",
            self.sentences().keras_batches
        )
    }
}
