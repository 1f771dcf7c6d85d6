//! The network as a NumPy script, with each layer's arithmetic on a line of its own.

use super::Trained;
use super::numpy_pictures::{self, kernel_arguments};
use super::numpy_text;
use super::python::{list, mixed_activations, numbers, tall_list};
use super::script::{Cell, Script, spaced};
use super::sentences::{Sentence, Sentences};
use crate::data::{Shape, Task};
use crate::models::network::{Activation, Layer, Link, Loss, Training};

fn sigmoid_function(why: &Sentence) -> String {
    format!("def sigmoid(z):\n    return 1 / (1 + np.exp(-np.maximum(z, -700)))  # {why}\n")
}

fn softmax_function(why: &Sentence) -> String {
    format!("def softmax(z):\n    e = np.exp(z - z.max())  # {why}\n    return e / e.sum()\n")
}

fn output(activation: Activation, z: &str) -> String {
    match activation {
        Activation::Sigmoid => format!("sigmoid({z})"),
        Activation::Tanh => format!("np.tanh({z})"),
        Activation::Relu => format!("np.maximum({z}, 0)"),
        Activation::LeakyRelu => format!("np.maximum({z}, {} * {z})", Activation::LEAK),
        Activation::Identity => z.to_owned(),
        Activation::Step => format!("np.where({z} >= 0, 1.0, 0.0)"),
        Activation::Softmax => format!("softmax({z})"),
    }
}

fn slope(activation: Activation, is_last: bool, z: &str, a: &str) -> String {
    match activation {
        Activation::Sigmoid | Activation::Softmax => format!("{a} * (1 - {a})"),
        Activation::Tanh => format!("(1 - {a} ** 2)"),
        Activation::Relu => format!("({z} > 0)"),
        Activation::LeakyRelu => format!("np.where({z} > 0, 1, {})", Activation::LEAK),
        Activation::Identity => "1".to_owned(),
        // The perceptron rule ignores that a step is flat.
        Activation::Step => u8::from(is_last).to_string(),
    }
}

/// `formula(activation, z, a)` for the whole of layer `n`, or neuron by neuron if they differ.
fn across(layer: &Layer, n: usize, formula: &dyn Fn(Activation, &str, &str) -> String) -> String {
    let Some(activations) = mixed_activations(layer) else {
        return formula(layer.activation(), &format!("z{n}"), &format!("a{n}"));
    };
    let each = |(j, activation)| formula(activation, &format!("z{n}[{j}]"), &format!("a{n}[{j}]"));
    format!("np.array({})", list(activations.into_iter().enumerate().map(each)))
}

/// What layer `n` reads.
fn before(n: usize) -> String {
    if n == 1 { "x".to_owned() } else { format!("a{}", n - 1) }
}

/// The blame that layer `n` gives to each number that it read. `source` is the layer before.
fn passed_back(layer: &Layer, n: usize, source: &Layer) -> String {
    match layer {
        Layer::Dense(_) if source.is_dense() => format!("(W{n}.T @ delta{n})"),
        Layer::Dense(_) => format!("(W{n}.T @ delta{n}).reshape({}.shape)", before(n)),
        Layer::Convolution(it) => {
            format!("spread(delta{n} @ W{n}, {})", kernel_arguments(it.spec()))
        }
        Layer::Pooling(it) => format!("to_winners(delta{n}, {}, {})", before(n), it.spec().window),
        Layer::Attention(it) => {
            format!("attend_back(delta{n}, {}, W{n}, {})[0]", before(n), it.heads().count)
        }
        Layer::Embedding(_) => unreachable!("an embedding is the first layer"),
    }
}

/// 1 for each of a neuron's `inputs` that training may move, else 0.
fn free(layer: &Layer, neuron: usize, inputs: impl Iterator<Item = Option<usize>>) -> Vec<u8> {
    inputs.map(|input| u8::from(layer.link(neuron, input) == Link::Free)).collect()
}

/// Definitions of `FREE_W` and `FREE_B` for layer `n`, if it has frozen or cut links.
fn masks(layer: &Layer, n: usize) -> Option<String> {
    let neurons = || 0..layer.parameters().neurons();
    let weights: Vec<_> =
        neurons().map(|j| free(layer, j, (0..layer.parameters().inputs()).map(Some))).collect();
    let biases: Vec<_> = neurons().flat_map(|j| free(layer, j, [None].into_iter())).collect();
    weights.iter().flatten().chain(&biases).any(|&is_free| is_free == 0).then(|| {
        format!(
            "FREE_W{n} = np.array({})\nFREE_B{n} = np.array({})\n",
            tall_list(weights.iter().map(|row| numbers(row)), ""),
            numbers(&biases)
        )
    })
}

impl Trained<'_> {
    /// The code of the way forward, that of the way back, and the weights.
    pub(super) fn numpy_network(&self) -> [String; 3] {
        let layers = self.network().layers();
        let Sentences { sigmoid, softmax, masks: about_masks, .. } = self.sentences();
        let uses = |activation| {
            let in_layer = |it: &Layer| (0..it.size()).any(|j| it.activation_of(j) == activation);
            layers.iter().any(in_layer)
        };
        let forward = [
            uses(Activation::Sigmoid).then(|| sigmoid_function(sigmoid)),
            uses(Activation::Softmax).then(|| softmax_function(softmax)),
            Some(self.numpy_forward()),
        ];
        let all_masks = (1..).zip(layers).filter_map(|(n, it)| masks(it, n));
        let all_masks: String = all_masks.map(|code| format!("# {about_masks}\n{code}")).collect();
        let [on_pictures, back_on_pictures] = numpy_pictures::functions(layers, self.sentences());
        let [attend, attend_back] = numpy_text::attention(self.network(), self.sentences());
        let forward = on_pictures.into_iter().chain(attend).chain(forward.into_iter().flatten());
        let backward =
            back_on_pictures.into_iter().chain(attend_back).chain([self.numpy_backward()]);
        [spaced(forward), spaced(backward), self.python_weights() + &all_masks]
    }

    pub fn numpy(&self) -> Script<'_> {
        let (cells, [forward, backward, weights]) = (&self.sentences().cells, self.numpy_network());
        let flat = if self.network().last().is_dense() { "" } else { ".ravel()" };
        let cell = |caption, code| Cell { caption, code };
        Script {
            title: self.network_title(),
            needs: self.sentences().needs_numpy.to_string(),
            definitions: vec![
                cell(&cells.names, format!("import numpy as np\n\n{}", self.python_names())),
                cell(&cells.prepare, self.python_prepare()),
                cell(&cells.forward, forward),
                cell(&cells.backward, backward),
                cell(&cells.predict, self.python_predict(&format!("forward(x)[-1]{flat}"))),
                cell(&cells.weights, weights),
            ],
            main: vec![
                cell(&cells.trial, self.python_trial()),
                cell(&cells.learning, self.python_learning("backward(prepare(example), target)")),
            ],
        }
    }

    /// "z1, a1, z2, a2".
    fn layer_values(&self) -> String {
        let layers = 1..=self.network().layers().len();
        layers.map(|n| format!("z{n}, a{n}")).collect::<Vec<_>>().join(", ")
    }

    /// The line that makes a picture of `x`, if the network reads one.
    fn as_picture(&self) -> String {
        let line = |Shape { height, width, channels }| {
            format!("    x = x.reshape({height}, {width}, {channels})\n")
        };
        self.network().picture().map(line).unwrap_or_default()
    }

    /// What the weights of layer `n` are multiplied by.
    fn weighed(&self, n: usize) -> String {
        match &self.network().layers()[..n] {
            [.., Layer::Convolution(it)] => {
                format!("patches({}, {})", before(n), kernel_arguments(it.spec()))
            }
            [.., source, _] if !source.is_dense() => format!("{}.ravel()", before(n)),
            _ => before(n),
        }
    }

    fn numpy_forward(&self) -> String {
        let mut code = format!("def forward(x):\n    \"\"\"{}\"\"\"\n", self.sentences().forward);
        code += &self.as_picture();
        for (n, layer) in (1..).zip(self.network().layers()) {
            let bias = if self.network().has_bias() { format!(" + b{n}") } else { String::new() };
            let outputs = across(layer, n, &|activation, z, _| output(activation, z));
            let sums = match layer {
                Layer::Dense(_) => format!("W{n} @ {}{bias}", self.weighed(n)),
                Layer::Convolution(_) => format!("{} @ W{n}.T{bias}", self.weighed(n)),
                Layer::Pooling(it) => format!("pool({}, {})", before(n), it.spec().window),
                Layer::Embedding(_) => format!("W{n}.T[x]"),
                Layer::Attention(it) => {
                    let bias = if bias.is_empty() { String::new() } else { format!(", b{n}") };
                    format!("attend({}, W{n}, {}{bias})", before(n), it.heads().count)
                }
            };
            code += &format!("    z{n} = {sums}\n    a{n} = {outputs}\n");
        }
        code + &format!("    return {}\n", self.layer_values())
    }

    fn numpy_backward(&self) -> String {
        let layers = self.network().layers();
        let Sentences { backward, delta, descent, .. } = self.sentences();
        let mut code = format!(
            r#"def backward(x, target, rate={:?}):
    """{backward}"""
{}    {} = forward(x)
"#,
            self.trainer.rate(),
            self.as_picture(),
            self.layer_values()
        );
        if !self.network().last().is_dense() {
            code += &format!("    target = target.reshape(a{}.shape)\n", layers.len());
        }
        code += &format!("    # {delta}\n");
        for (at, layer) in layers.iter().enumerate().rev() {
            let (n, is_last) = (at + 1, at + 1 == layers.len());
            let slopes = across(layer, n, &|activation, z, a| slope(activation, is_last, z, a));
            code += &match is_last {
                true => self.output_deltas(n, &slopes),
                false => {
                    let blames = passed_back(&layers[n], n + 1, layer);
                    format!("    delta{n} = {blames} * {slopes}\n")
                }
            };
        }
        code += &format!("    # {descent}\n");
        for (n, layer) in self.layers_with_weights() {
            let is_masked = masks(layer, n).is_some();
            let mask = |of| if is_masked { format!(" * FREE_{of}{n}") } else { String::new() };
            code += &format!("    W{n}[:] -= rate * {}{}\n", self.gradient(layer, n), mask('W'));
            if self.network().has_bias() && layer.has_biases() {
                let total = match layer {
                    Layer::Dense(_) => String::new(),
                    Layer::Attention(it) => format!("[:{}]", it.heads().size),
                    _ => ".sum(axis=(0, 1))".to_owned(),
                };
                code += &format!("    b{n}[:] -= rate * delta{n}{total}{}\n", mask('B'));
            }
        }
        code
    }

    /// The gradient of layer `n`'s weights, with the penalties if there are any.
    fn gradient(&self, layer: &Layer, n: usize) -> String {
        let Training { l1, l2, .. } = self.trainer.training;
        let mut terms = vec![match layer {
            Layer::Dense(_) => format!("np.outer(delta{n}, {})", self.weighed(n)),
            Layer::Embedding(_) => format!("(delta{n}.T @ np.eye(len(TOKENS))[x])"),
            Layer::Attention(it) => {
                format!("attend_back(delta{n}, {}, W{n}, {})[1]", before(n), it.heads().count)
            }
            _ => format!("np.tensordot(delta{n}, {}, axes=[(0, 1), (0, 1)])", self.weighed(n)),
        }];
        terms.extend((l1 > 0.0).then(|| format!("{l1:?} * np.sign(W{n})")));
        terms.extend((l2 > 0.0).then(|| format!("{l2:?} * W{n}")));
        if terms.len() == 1 { terms.concat() } else { format!("({})", terms.join(" + ")) }
    }

    fn output_deltas(&self, n: usize, slopes: &str) -> String {
        let Sentences { cross_entropy, softmax_delta, .. } = self.sentences();
        let is_softmax = self.network().last().activation() == Activation::Softmax;
        let (blame, error) = match self.trainer.training.loss {
            Loss::Squared => (format!("(a{n} - target)"), format!("sum((a{n} - target) ** 2) / 2")),
            Loss::Absolute => {
                (format!("np.sign(a{n} - target)"), format!("sum(abs(a{n} - target))"))
            }
            Loss::CrossEntropy => {
                // Targets that are classes add up to 1; others need not.
                let is_general = is_softmax && self.dataset.task != Task::Classes;
                let total = if is_general { " * target.sum()" } else { "" };
                return format!("    delta{n} = a{n}{total} - target  # {cross_entropy}\n");
            }
        };
        if is_softmax {
            format!(
                "    blame = {blame}  # E = {error}\n    \
                 delta{n} = a{n} * (blame - a{n} @ blame)  # {softmax_delta}\n"
            )
        } else {
            format!("    delta{n} = {blame} * {slopes}  # E = {error}\n")
        }
    }
}
