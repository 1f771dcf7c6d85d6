//! The network as an ONNX model. As in Ardoise, values are prepared in `f64` and the layers
//! compute in `f32`.

mod graph;
mod layers;
mod messages;

use super::Trained;
use super::trained::{is_plain, offsets_and_factors};
use crate::data::{Feature, InputRecipe, Scale, Source, Task};
use messages::{
    DOUBLE, FLOAT, GraphProto, ModelProto, OperatorSet, STRING, StringStringEntryProto,
    ValueInfoProto,
};
use prost::Message;

/// The first operator set that compares strings, and the file version that came with it.
const OPERATOR_SET: i64 = 19;
const IR_VERSION: i64 = 9;

impl Trained<'_> {
    pub fn onnx(&self) -> Vec<u8> {
        let mut graph =
            GraphProto { name: format!("Ardoise {}", self.shape()), ..GraphProto::default() };
        let mut metadata = Vec::new();
        let mut describe = |key: &str, value: serde_json::Value| {
            metadata.push(StringStringEntryProto { key: key.to_owned(), value: value.to_string() });
        };
        for (input, kind) in [("numbers", DOUBLE), ("texts", STRING)] {
            let sources = self.recipe.sources.iter().filter(|&source| input_of(source) == input);
            let names: Vec<_> = sources.map(|source| self.wording.name(&source.name)).collect();
            if !names.is_empty() {
                graph.input.push(ValueInfoProto::table(input, kind, names.len()));
                describe(input, names.into());
            }
        }
        describe("outputs", self.names(&self.dataset.raw_targets.names).into());
        if self.dataset.task == Task::Classes {
            describe("classes", self.names(&self.dataset.class_names).into());
            if self.network().outputs() == 1 {
                describe("threshold", self.threshold.into());
            }
        }

        let inputs = self.onnx_inputs(&mut graph);
        let mut values = graph.cast(&inputs, FLOAT);
        values = layers::add(&mut graph, self.network(), values);
        values = graph.cast(&values, DOUBLE);
        if let Some(scales) = self.output_scales() {
            let [offsets, factors] = offsets_and_factors(scales.iter().copied());
            values = graph.combine("Mul", &values, &factors);
            graph.combine("Add", &values, &offsets);
        }
        if let Some(last) = graph.node.last_mut() {
            last.output = "outputs".to_owned();
        }
        graph.output.push(ValueInfoProto::table("outputs", DOUBLE, self.network().outputs()));

        let model = ModelProto {
            ir_version: IR_VERSION,
            producer_name: "Ardoise".to_owned(),
            graph: Some(graph),
            opset_import: vec![OperatorSet { domain: String::new(), version: OPERATOR_SET }],
            metadata_props: metadata,
        };
        model.encode_to_vec()
    }

    fn onnx_inputs(&self, graph: &mut GraphProto) -> String {
        let (sources, inputs) = (&self.recipe.sources, &self.recipe.inputs);
        let mut table = "numbers".to_owned();
        if !(self.reads_sources_in_order() && sources.iter().all(is_plain)) {
            let values: Vec<_> = (0..sources.len()).map(|at| self.onnx_source(graph, at)).collect();
            let columns: Vec<_> =
                inputs.iter().map(|input| feature(graph, input, &values)).collect();
            table = graph.side_by_side(&columns);
        }
        if inputs.iter().any(|input| input.scale != Scale::NONE) {
            let [offsets, factors] = offsets_and_factors(inputs.iter().map(|input| input.scale));
            table = graph.combine("Sub", &table, &offsets);
            table = graph.combine("Div", &table, &factors);
        }
        table
    }

    /// A source as a column of numbers, with its gaps filled.
    fn onnx_source(&self, graph: &mut GraphProto, at: usize) -> String {
        let (earlier, source) = (&self.recipe.sources[..at], &self.recipe.sources[at]);
        let input = input_of(source);
        let place = earlier.iter().filter(|&other| input_of(other) == input).count();
        let mut value = graph.column(input, place);
        let mut gaps = source.missing.clone();
        if let Some(labels) = &source.labels {
            value = position(graph, &value, &self.names(labels));
            gaps.push(-1.0);
        }
        for gap in gaps {
            let is_gap = graph.combine("Equal", &value, &[gap]);
            value = graph.replace(&value, &is_gap, f64::NAN);
        }
        if let Some(fill) = source.fill {
            let is_gap = graph.apply("IsNaN", &[&value]);
            value = graph.replace(&value, &is_gap, fill);
        }
        value
    }
}

fn input_of(source: &Source) -> &'static str {
    if source.labels.is_some() { "texts" } else { "numbers" }
}

/// The position of each text among `labels`, or -1.
fn position(graph: &mut GraphProto, texts: &str, labels: &[&str]) -> String {
    let known = graph.texts(labels);
    let matches = graph.apply("Equal", &[texts, &known]);
    let matches = graph.cast(&matches, FLOAT);
    let from_one: Vec<f32> = (1..=labels.len()).map(|position| position as f32).collect();
    let from_one = graph.floats(&[labels.len(), 1], &from_one);
    let found = graph.apply("MatMul", &[&matches, &from_one]);
    let found = graph.cast(&found, DOUBLE);
    graph.combine("Sub", &found, &[1.0])
}

fn feature(graph: &mut GraphProto, input: &InputRecipe, sources: &[String]) -> String {
    let value = &sources[input.source];
    let holds = match input.feature {
        Feature::Value => return value.clone(),
        Feature::Times(other) => return graph.apply("Mul", &[value, &sources[other]]),
        Feature::Sine => return graph.apply("Sin", &[value]),
        Feature::Is(category) => graph.combine("Equal", value, &[category]),
        Feature::Missing => graph.apply("IsNaN", &[value]),
        Feature::Within(low, high) => {
            let above = graph.combine("GreaterOrEqual", value, &[low]);
            let below = graph.combine("Less", value, &[high]);
            graph.apply("And", &[&above, &below])
        }
    };
    graph.cast(&holds, DOUBLE)
}
