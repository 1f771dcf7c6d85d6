//! The Python that the NumPy and Keras scripts share. Users' text only ever appears in string
//! literals, never in a name or a comment.

use super::Trained;
use super::sentences::{Sentence, Sentences};
use super::trained::{is_plain, offsets_and_factors};
use crate::data::{Feature, InputRecipe, Part, Scale, Source, Task};
use crate::models::network::{Activation, Layer};
use std::fmt::Debug;

/// JSON's escapes are all Python's too. Jupyter ends a line at three characters that JSON leaves.
pub(super) fn text(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '\u{85}' | '\u{2028}' | '\u{2029}' => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    serde_json::Value::from(text).to_string().chars().map(escaped).collect()
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

/// `Debug` writes the fewest digits that read back the same.
pub(super) fn numbers<T: Debug>(values: &[T]) -> String {
    format!("{values:?}")
}

pub(super) fn texts<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    list(names.into_iter().map(text))
}

/// A list with an item on each line, inside a block indented by `indent`.
pub(super) fn tall_list(items: impl IntoIterator<Item = String>, indent: &str) -> String {
    let lines: String = items.into_iter().map(|item| format!("{indent}    {item},\n")).collect();
    format!("[\n{lines}{indent}]")
}

/// Each neuron's activation, if they differ.
pub(super) fn mixed_activations(layer: &Layer) -> Option<Vec<Activation>> {
    layer.is_mixed().then(|| (0..layer.size()).map(|neuron| layer.activation_of(neuron)).collect())
}

fn scaled(value: String, Scale { offset, factor }: Scale) -> String {
    let sign = if offset < 0.0 { '+' } else { '-' };
    let moved = if offset == 0.0 { value } else { format!("({value} {sign} {:?})", offset.abs()) };
    if factor == 1.0 { moved } else { format!("{moved} / {factor:?}") }
}

fn input(InputRecipe { source, feature, scale }: &InputRecipe) -> String {
    let value = format!("v[{source}]");
    let unscaled = match *feature {
        Feature::Value => value,
        Feature::Times(other) => format!("{value} * v[{other}]"),
        Feature::Sine => format!("np.sin({value})"),
        Feature::Is(category) => format!("float({value} == {category:?})"),
        Feature::Within(low, high) => format!("float({} <= {value} < {})", edge(low), edge(high)),
        Feature::Missing => format!("float(np.isnan({value}))"),
    };
    scaled(unscaled, *scale)
}

fn edge(value: f64) -> String {
    format!("{value:?}").replace("inf", "np.inf")
}

fn read_function(about: &Sentence) -> String {
    format!(
        r#"def read(value, labels=None, missing=(), fill=np.nan):
    """{about}"""
    if labels is not None:
        value = labels.index(value) if value in labels else None
    return fill if value is None or np.isnan(value) or value in missing else value


"#
    )
}

impl Trained<'_> {
    pub(super) fn python_names(&self) -> String {
        let (kind, names) = match self.dataset.task {
            Task::Classes => ("CLASSES", &self.dataset.class_names),
            _ => ("OUTPUTS", &self.dataset.raw_targets.names),
        };
        format!("COLUMNS = {}\n{kind} = {}\n", texts(self.source_names()), texts(self.names(names)))
    }

    fn read_call(&self, at: usize, Source { labels, missing, fill, .. }: &Source) -> String {
        let options = [
            labels.as_ref().map(|labels| format!(", labels={}", texts(self.names(labels)))),
            (!missing.is_empty()).then(|| format!(", missing={}", numbers(missing))),
            fill.map(|fill| format!(", fill={fill:?}")),
        ];
        format!("read(example[{at}]{})", options.into_iter().flatten().collect::<String>())
    }

    /// `prepare(example)`, from the user's values to the network's inputs.
    pub(super) fn python_prepare(&self) -> String {
        let (sources, inputs) = (&self.recipe.sources, &self.recipe.inputs);
        let Sentences { read, prepare, .. } = self.sentences();
        let (helper, values) = if sources.iter().all(is_plain) {
            (String::new(), "np.array(example, dtype=float)".to_owned())
        } else {
            let calls = sources.iter().enumerate().map(|(at, source)| self.read_call(at, source));
            (read_function(read), format!("np.array({})", tall_list(calls, "    ")))
        };
        let common_scale = inputs.first().map(|first| first.scale).filter(|&scale| {
            self.reads_sources_in_order() && inputs.iter().all(|input| input.scale == scale)
        });
        let result = match common_scale {
            Some(scale) => scaled("v".to_owned(), scale),
            None => format!("np.array({})", tall_list(inputs.iter().map(input), "    ")),
        };
        format!(
            r#"{helper}def prepare(example):
    """{prepare}"""
    v = {values}
    return {result}
"#
        )
    }

    /// `predict(example)` and `answer(example)`. `outputs` is how the script runs its network on `x`.
    pub(super) fn python_predict(&self, outputs: &str) -> String {
        let Sentences { unscale, predict, .. } = self.sentences();
        let in_units = self.output_scales().map_or(String::new(), |scales| {
            let [offsets, factors] =
                offsets_and_factors(scales.iter().copied()).map(|it| numbers(&it));
            format!(" * np.array({factors}) + np.array({offsets})  # {unscale}")
        });
        let answer = match (self.dataset.task, self.network().outputs()) {
            (Task::Classes, 1) => {
                format!("CLASSES[-1] if outputs[0] >= {:?} else CLASSES[0]", self.threshold)
            }
            (Task::Classes, _) => "CLASSES[np.argmax(outputs)]".to_owned(),
            (Task::Bits, _) => {
                format!("[int(output >= {:?}) for output in outputs]", self.threshold)
            }
            (Task::Values, _) => "dict(zip(OUTPUTS, outputs.tolist()))".to_owned(),
        };
        format!(
            r#"def predict(example):
    """{predict}"""
    x = prepare(example)
    return {outputs}{in_units}


def answer(example):
    outputs = predict(example)
    return {answer}
"#
        )
    }

    /// Each with its number, from 1.
    pub(super) fn layers_with_weights(&self) -> impl Iterator<Item = (usize, &Layer)> {
        (1..).zip(self.network().layers()).filter(|(_, layer)| layer.has_weights())
    }

    /// `W1`, `b1`, `W2`...
    pub(super) fn python_weights(&self) -> String {
        let mut code = format!("# {}\n", self.sentences().weights);
        if self.network().picture().is_some() {
            code += &format!("# {}\n", self.sentences().filters);
        }
        if self.network().embedding().is_some() {
            code += &format!("# {}\n", self.sentences().text.embedding);
        }
        for (number, layer) in self.layers_with_weights() {
            let rows = tall_list(layer.weights().iter().map(|row| numbers(row)), "");
            code += &format!("W{number} = np.array({rows})\n");
            if self.network().has_bias() && layer.has_biases() {
                code += &format!("b{number} = np.array({})\n", numbers(&layer.biases()));
            }
        }
        code
    }

    fn first_row(&self) -> Option<usize> {
        self.dataset.parts.rows(Part::Train).first().map(|&row| row as usize)
    }

    /// Tries the first training example.
    pub(super) fn python_trial(&self) -> String {
        let sources = &self.recipe.sources;
        let values =
            self.first_row().map_or(vec![0.0; sources.len()], |row| self.example(row).to_vec());
        let cell = |(source, value): (&Source, f64)| match self.label(source, value) {
            Some(label) => text(label),
            None if value.is_nan() => "None".to_owned(),
            None => format!("{value:?}"),
        };
        let Sentences { outputs, answer, .. } = self.sentences();
        format!(
            r#"example = {}
print("{outputs}", predict(example))
print("{answer}", answer(example))
"#,
            list(sources.iter().zip(values).map(cell)),
        )
    }

    /// Then learns from it, by `call`.
    pub(super) fn python_learning(&self, call: &str) -> String {
        let zeros = vec![0.0; self.network().outputs()];
        let target = self.first_row().map_or(&zeros[..], |row| self.dataset.targets.row(row));
        let Sentences { target: about, outputs_after, .. } = self.sentences();
        format!(
            r#"target = np.array({})  # {about}
{call}
print("{outputs_after}", predict(example))
"#,
            numbers(target),
        )
    }
}
