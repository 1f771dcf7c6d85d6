use super::error::{NetworkError, Result, require};
use super::layers::Measure;
use super::saved::SavedNetwork;
use super::{
    Activation, Attention, DenseSpec, Embedding, Initial, Layer, LayerKind, Link, Loss, Parameters,
    Values,
};
use crate::data::{Dataset, Shape};
use crate::math::{Matrix, Purpose, Random};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A weight, or a bias when `input` is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Parameter {
    pub layer: usize,
    pub neuron: usize,
    #[tsify(optional, type = "number | null")]
    pub input: Option<usize>,
}

/// A layer to build. Weights that are not given are drawn, and biases start at 0.
/// `weights[j][i]` joins input `i` to neuron `j`.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[tsify(type = "LayerKind & { weights?: number[][]; biases?: number[] }")]
pub struct LayerSpec {
    #[serde(flatten)]
    pub kind: LayerKind,
    pub weights: Option<Vec<Vec<f32>>>,
    pub biases: Option<Vec<f32>>,
}

impl LayerSpec {
    /// A dense layer.
    pub fn new(size: usize, activation: Activation) -> Self {
        LayerKind::Dense(DenseSpec { size, activation }).into()
    }
}

impl From<LayerKind> for LayerSpec {
    fn from(kind: LayerKind) -> Self {
        Self { kind, weights: None, biases: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LayerValues {
    pub sums: Vec<f32>,
    pub outputs: Vec<f32>,
}

/// Layers, the last of which answers. A call that fails changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SavedNetwork", into = "SavedNetwork")]
pub struct Network {
    pub(super) layers: Vec<Layer>,
    pub(super) bias: bool,
    pub(super) initial: Initial,
}

impl Network {
    pub const MOST_INPUTS: usize = 16_384;
    pub const MOST_LAYERS: usize = 32;
    /// In one dense layer.
    pub const MOST_NEURONS: usize = 1_024;
    pub const MOST_WEIGHTS: usize = 2_000_000;
    /// In one convolution.
    pub const MOST_FILTERS: usize = 256;
    pub const WIDEST_KERNEL: usize = 32;
    pub const LONGEST_EMBEDDING: usize = 128;
    /// The outputs of all layers. Few weights can fill much memory with them, and take much time.
    pub const MOST_CELLS: usize = 400_000;
    pub const MOST_MULTIPLICATIONS: usize = 50_000_000;

    pub fn new(
        input: impl Into<Shape>,
        specs: &[LayerSpec],
        bias: bool,
        initial: Initial,
        seed: u32,
    ) -> Result<Self> {
        let mut input = input.into();
        let kinds: Vec<LayerKind> = specs.iter().map(|spec| spec.kind).collect();
        Self::check_limits(input, &kinds)?;
        initial.check()?;
        let mut network = Self { layers: Vec::new(), bias, initial };
        for (at, spec) in specs.iter().enumerate() {
            let random = Random::new(seed, Purpose::Weights, at as u32);
            let layer = spec.kind.build(input, initial, random);
            let is_last = at + 1 == specs.len();
            require(
                is_last || layer.activation() != Activation::Softmax,
                NetworkError::SoftmaxPlace,
            )?;
            input = layer.output_shape();
            network.layers.push(layer);
            network.fill(at, spec)?;
        }
        Ok(network)
    }

    /// Whether such layers can be made, before any memory is taken for them.
    pub(super) fn check_limits(mut input: Shape, kinds: &[LayerKind]) -> Result {
        let within = |count, most| (1..=most).contains(&count);
        let most = Self::MOST_INPUTS;
        require(within(input.count(), most), NetworkError::InputCount { most })?;
        let most = Self::MOST_LAYERS;
        require(within(kinds.len(), most), NetworkError::LayerCount { most })?;
        let (mut all_weights, mut cells, mut multiplications) = (0_usize, 0_usize, 0_usize);
        let (examples, mut before) = (input, None);
        for kind in kinds {
            kind.check_place(before.replace(kind), examples)?;
            let Measure { output, weights } = kind.measure(input)?;
            all_weights = all_weights.saturating_add(weights);
            cells += output.count();
            multiplications =
                multiplications.saturating_add(weights.saturating_mul(output.positions()));
            input = output;
        }
        let most = Self::MOST_WEIGHTS;
        require(all_weights <= most, NetworkError::TooManyWeights { most })?;
        let most = Self::MOST_CELLS;
        require(cells <= most, NetworkError::TooManyOutputs { most })?;
        let most = Self::MOST_MULTIPLICATIONS;
        require(multiplications <= most, NetworkError::TooManyMultiplications { most })
    }

    fn fill(&mut self, layer: usize, spec: &LayerSpec) -> Result {
        let parameters = self.layers[layer].parameters();
        let (neurons, inputs) = (parameters.neurons(), parameters.inputs());
        if let Some(weights) = &spec.weights {
            let fits = weights.len() == neurons && weights.iter().all(|row| row.len() == inputs);
            require(fits, NetworkError::WeightShape { layer, neurons, inputs })?;
            for (neuron, row) in weights.iter().enumerate() {
                for (input, &weight) in row.iter().enumerate() {
                    self.set(Parameter { layer, neuron, input: Some(input) }, weight)?;
                }
            }
        }
        if let Some(biases) = &spec.biases {
            require(biases.len() == neurons, NetworkError::BiasShape { layer, neurons })?;
            for (neuron, &bias) in biases.iter().enumerate() {
                self.set(Parameter { layer, neuron, input: None }, bias)?;
            }
        }
        Ok(())
    }

    pub fn input_shape(&self) -> Shape {
        self.layers[0].input_shape()
    }

    pub fn inputs(&self) -> usize {
        self.layers[0].inputs()
    }

    pub fn outputs(&self) -> usize {
        self.last().size()
    }

    /// The number of inputs, then the size of each layer.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        [self.inputs()].into_iter().chain(self.layers.iter().map(Layer::size))
    }

    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The output layer.
    pub fn last(&self) -> &Layer {
        &self.layers[self.layers.len() - 1]
    }

    pub fn has_bias(&self) -> bool {
        self.bias
    }

    pub fn initial(&self) -> Initial {
        self.initial
    }

    /// Every weight and bias, neuron by neuron, even where biases are off.
    pub fn parameters(&self) -> impl Iterator<Item = Parameter> + use<> {
        let places: Vec<_> = self.layers.iter().map(|layer| layer.parameters().places()).collect();
        places.into_iter().enumerate().flat_map(|(layer, places)| {
            places.map(move |(neuron, input)| Parameter { layer, neuron, input })
        })
    }

    /// Weights, and biases if there are any.
    pub fn parameter_count(&self) -> usize {
        self.layers
            .iter()
            .map(|layer| (layer.parameters(), usize::from(self.bias && layer.has_biases())))
            .map(|(layer, bias)| layer.neurons() * (layer.inputs() + bias))
            .sum()
    }

    /// Roughly the work of propagating one example: a shared weight counts at each use.
    pub fn multiplications(&self) -> usize {
        self.layers.iter().map(|layer| layer.multiplications(self.bias)).sum()
    }

    /// Whether each `Parameter` has the same place in both.
    pub fn is_laid_out_like(&self, other: &Self) -> bool {
        self.layers.iter().map(Layer::layout).eq(other.layers.iter().map(Layer::layout))
    }

    /// The shape of the pictures that it reads, unless any shape will do.
    pub fn picture(&self) -> Option<Shape> {
        self.layers[0].kind().reads_pictures().then(|| self.input_shape())
    }

    /// The convolutions and poolings, which all come first.
    pub fn on_pictures(&self) -> &[Layer] {
        &self.layers[..self.layers.iter().take_while(|layer| layer.kind().reads_pictures()).count()]
    }

    /// That of a network for text.
    pub fn embedding(&self) -> Option<&Embedding> {
        if let Layer::Embedding(embedding) = &self.layers[0] { Some(embedding) } else { None }
    }

    /// It is always layer `Attention::LAYER`.
    pub fn attention(&self) -> Option<&Attention> {
        let layer = self.layers.get(Attention::LAYER)?;
        if let Layer::Attention(attention) = layer { Some(attention) } else { None }
    }

    /// The embedding and the attention, which come first.
    pub fn on_text(&self) -> &[Layer] {
        &self.layers[..self.layers.iter().take_while(|layer| layer.kind().reads_text()).count()]
    }

    /// A text needs an embedding of its tokens and a softmax over them, and nothing else can use one.
    pub fn check_text(&self, data: &Dataset) -> Result {
        let tokens = self.embedding().map(|embedding| embedding.spec().tokens);
        if data.text.is_none() {
            return require(tokens.is_none(), NetworkError::NeedsText);
        }
        let is_softmax = self.last().activation() == Activation::Softmax;
        require(is_softmax && tokens == Some(data.targets.columns()), NetworkError::TextNetwork)
    }

    pub(super) fn layer(&self, layer: usize) -> Result<&Layer> {
        self.layers.get(layer).ok_or(NetworkError::NotInNetwork)
    }

    fn layer_of(&self, at: Parameter) -> Result<&Parameters> {
        let layer = self.layer(at.layer)?.parameters();
        let exists =
            at.neuron < layer.neurons() && at.input.is_none_or(|input| input < layer.inputs());
        require(exists, NetworkError::NotInNetwork).map(|()| layer)
    }

    pub fn get(&self, at: Parameter) -> Result<f32> {
        Ok(self.layer_of(at)?.get(at.neuron, at.input))
    }

    /// A frozen parameter can still be set by hand.
    pub fn set(&mut self, at: Parameter, value: f32) -> Result {
        let link = self.link(at)?;
        require(value.is_finite(), NetworkError::WeightNotFinite)?;
        require(value == 0.0 || link != Link::Cut, NetworkError::LinkCut)?;
        let has_bias = self.bias && self.layers[at.layer].has_biases();
        require(value == 0.0 || has_bias || at.input.is_some(), NetworkError::NoBias)?;
        self.layers[at.layer].parameters_mut().set(at.neuron, at.input, value);
        Ok(())
    }

    pub fn link(&self, at: Parameter) -> Result<Link> {
        Ok(self.layer_of(at)?.link(at.neuron, at.input))
    }

    pub fn set_link(&mut self, at: Parameter, link: Link) -> Result {
        self.layer_of(at)?;
        self.layers[at.layer].parameters_mut().set_link(at.neuron, at.input, link);
        Ok(())
    }

    /// One row of outputs for each row of `inputs`, which needs a column for each input.
    pub fn predict(&self, inputs: &Matrix) -> Matrix {
        let rows: Vec<u32> = (0..inputs.rows() as u32).collect();
        self.predict_rows(inputs, &rows)
    }

    pub fn predict_rows(&self, inputs: &Matrix, rows: &[u32]) -> Matrix {
        let mut outputs = Matrix::zeros(rows.len(), self.outputs());
        let mut done = 0;
        self.for_each_block(
            |rows, to| to.gather(inputs, rows),
            rows,
            |rows, values| {
                let answers = values.answers().top(rows.len());
                outputs.vectors_mut()[done..][..answers.len()].copy_from_slice(answers);
                done += answers.len();
            },
        );
        outputs
    }

    /// Propagates `rows` a block at a time. `gather` writes out a block's inputs, and `read` is shown
    /// its rows and values.
    pub fn for_each_block(
        &self,
        gather: impl Fn(&[u32], &mut Matrix),
        rows: &[u32],
        mut read: impl FnMut(&[u32], &Values),
    ) {
        let size = Values::block_for(self);
        let mut values = Values::new(self, rows.len().min(size));
        for block in rows.chunks(size) {
            gather(block, &mut values.inputs);
            values.propagate(self, block.len());
            read(block, &values);
        }
    }

    /// Shows `read` each of `rows`, the network's answer to it, and the error of that answer.
    pub fn judge(
        &self,
        data: &Dataset,
        rows: &[u32],
        loss: Loss,
        mut read: impl FnMut(u32, &[f32], f32),
    ) {
        let mut targets = Matrix::zeros(rows.len().min(Values::BLOCK), data.targets.columns());
        self.for_each_block(
            |rows, to| data.gather_inputs(rows, to),
            rows,
            |rows, values| {
                data.gather_targets(rows, &mut targets);
                for (example, &row) in rows.iter().enumerate() {
                    let error = values.error(self, loss, example, targets.row(example));
                    read(row, values.answers().row(example), error);
                }
            },
        );
    }

    /// Every neuron's values for one example. Inputs that are missing count as 0.
    pub fn trace(&self, input: &[f32]) -> Vec<LayerValues> {
        self.values_for(input).trace(0)
    }

    pub fn values_for(&self, input: &[f32]) -> Values {
        let mut values = Values::new(self, 1);
        values.inputs.row_mut(0).iter_mut().zip(input).for_each(|(to, &from)| *to = from);
        values.propagate(self, 1);
        values
    }
}
