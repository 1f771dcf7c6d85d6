//! Changes of shape that keep what the network has learnt.

use super::error::{NetworkError, Result, require};
use super::{
    Activation, ConvolutionSpec, Dense, DenseSpec, EmbeddingSpec, Initial, Layer, LayerKind, Link,
    Network,
};
use crate::math::{Purpose, Random};

impl Network {
    /// Biases that are off count as 0, and come back as they were.
    pub fn set_bias(&mut self, bias: bool) {
        if std::mem::replace(&mut self.bias, bias) == bias {
            return;
        }
        for parameters in self.layers.iter_mut().map(Layer::parameters_mut) {
            if bias { parameters.turn_biases_on() } else { parameters.turn_biases_off() }
        }
    }

    /// Cuts the links that are cut in `other`, if its weights are laid out alike.
    pub fn copy_cuts(&mut self, other: &Self) {
        if !self.is_laid_out_like(other) {
            return;
        }
        for (layer, theirs) in self.layers.iter_mut().zip(&other.layers) {
            for (neuron, input) in layer.parameters().places() {
                if theirs.link(neuron, input) == Link::Cut {
                    layer.parameters_mut().set_link(neuron, input, Link::Cut);
                }
            }
        }
    }

    pub fn set_activation(&mut self, layer: usize, activation: Activation) -> Result {
        let may_be_softmax = self.layer(layer)?.is_dense() && self.layers.len() - 1 == layer;
        require(may_be_softmax || activation != Activation::Softmax, NetworkError::SoftmaxPlace)?;
        match &mut self.layers[layer] {
            Layer::Dense(layer) => layer.set_activations(vec![activation]),
            Layer::Convolution(layer) => layer.set_activation(activation),
            Layer::Pooling(_) | Layer::Embedding(_) | Layer::Attention(_) => {
                return Err(NetworkError::OtherKindOfLayer);
            }
        }
        Ok(())
    }

    pub fn set_neuron_activation(
        &mut self,
        layer: usize,
        neuron: usize,
        activation: Activation,
    ) -> Result {
        let old = self.layer(layer)?;
        let mut each: Vec<_> = (0..old.size()).map(|neuron| old.activation_of(neuron)).collect();
        *each.get_mut(neuron).ok_or(NetworkError::NotInNetwork)? = activation;
        require(!each.contains(&Activation::Softmax), NetworkError::SoftmaxPlace)?;
        self.dense(layer)?.set_activations(each);
        Ok(())
    }

    /// New neuron `j` is old neuron `keep[j]`, or a fresh one, and likewise for filters and for the
    /// numbers of an embedding.
    pub fn resize_layer(&mut self, layer: usize, keep: &[Option<usize>], seed: u32) -> Result {
        let old = self.layer(layer)?;
        let (inputs, activation) = (old.inputs(), old.activation());
        let exists = |&kept: &usize| kept < old.parameters().neurons();
        require(keep.iter().flatten().all(exists), NetworkError::NotInNetwork)?;
        if let Layer::Embedding(embedding) = old {
            let spec = EmbeddingSpec { size: keep.len(), ..embedding.spec() };
            return self.replace(layer, LayerKind::Embedding(spec), keep.to_vec(), seed);
        }
        if !old.is_dense() {
            let spec = ConvolutionSpec { filters: keep.len(), ..self.convolution(layer)?.spec() };
            return self.replace(layer, LayerKind::Convolution(spec), keep.to_vec(), seed);
        }
        let mut kinds = self.kinds();
        kinds[layer] = LayerKind::Dense(DenseSpec { size: keep.len(), activation });
        Self::check_limits(self.input_shape(), &kinds)?;
        self.all_or_nothing(|network| {
            network.rebuild(layer, &first(inputs, inputs), keep, seed)?;
            if layer + 1 < kinds.len() { network.rewire(layer + 1, keep, seed) } else { Ok(()) }
        })
    }

    /// New input `i` is old input `keep[i]`, or a fresh one.
    pub fn resize_inputs(&mut self, keep: &[Option<usize>], seed: u32) -> Result {
        require(
            keep.iter().flatten().all(|&kept| kept < self.inputs()),
            NetworkError::NotInNetwork,
        )?;
        Self::check_limits(keep.len().into(), &self.kinds())?;
        self.rewire(0, keep, seed)
    }

    /// Adds a hidden dense layer before layer `at`.
    pub fn insert_layer(
        &mut self,
        at: usize,
        size: usize,
        activation: Activation,
        seed: u32,
    ) -> Result {
        require(at != self.layers.len(), NetworkError::OutputLayer)?;
        let input = self.layer(at)?.input_shape();
        require(activation != Activation::Softmax, NetworkError::SoftmaxPlace)?;
        let mut kinds = self.kinds();
        kinds.insert(at, LayerKind::Dense(DenseSpec { size, activation }));
        Self::check_limits(self.input_shape(), &kinds)?;
        let layer = kinds[at].build(input, self.initial, self.fresh_draws(seed));
        self.all_or_nothing(|network| {
            network.layers.insert(at, layer);
            network.rewire(at + 1, &first(size, input.count()), seed)
        })
    }

    /// Removes a hidden layer.
    pub fn remove_layer(&mut self, at: usize, seed: u32) -> Result {
        let old = self.layer(at)?;
        require(at + 1 < self.layers.len(), NetworkError::OutputLayer)?;
        if !old.is_dense() {
            return self.rearrange(self.input_shape(), seed, |plan| drop(plan.remove(at)));
        }
        let mut kinds = self.kinds();
        kinds.remove(at);
        Self::check_limits(self.input_shape(), &kinds)?;
        self.rewire(at + 1, &first(old.inputs(), old.size()), seed)?;
        self.layers.remove(at);
        Ok(())
    }

    /// Gives each free parameter the value that `Network::new` would.
    pub fn reinitialise(&mut self, initial: Initial, seed: u32) -> Result {
        initial.check()?;
        self.initial = initial;
        for (at, layer) in self.layers.iter_mut().enumerate() {
            let random = Random::new(seed, Purpose::Weights, at as u32);
            let fresh = layer.kind().build(layer.input_shape(), initial, random);
            let parameters = layer.parameters_mut();
            parameters.resting_biases.clear();
            for (neuron, input) in parameters.places() {
                if parameters.link(neuron, input) == Link::Free {
                    parameters.set(neuron, input, fresh.parameters().get(neuron, input));
                }
            }
        }
        Ok(())
    }

    /// For the edits that go neuron by neuron, which only a dense layer allows.
    pub(super) fn dense(&mut self, at: usize) -> Result<&mut Dense> {
        match self.layers.get_mut(at) {
            Some(Layer::Dense(layer)) => Ok(layer),
            Some(_) => Err(NetworkError::OtherKindOfLayer),
            None => Err(NetworkError::NotInNetwork),
        }
    }

    fn kinds(&self) -> Vec<LayerKind> {
        self.layers.iter().map(Layer::kind).collect()
    }

    pub(super) fn all_or_nothing(&mut self, edit: impl FnOnce(&mut Self) -> Result) -> Result {
        let mut copy = self.clone();
        edit(&mut copy).map(|()| *self = copy)
    }

    /// The stream depends on the present weights. With the seed alone, removing a neuron and adding
    /// one could draw the twin of a neuron that is still there.
    pub(super) fn fresh_draws(&self, seed: u32) -> Random {
        let rows = self.layers.iter().flat_map(|layer| layer.parameters().matrix.vectors());
        let mix = |hash: u32, value: f32| {
            (hash.rotate_left(5) ^ value.to_bits()).wrapping_mul(0x9e37_79b9)
        };
        Random::new(seed, Purpose::Weights, rows.flat_map(|vector| vector.to_array()).fold(1, mix))
    }

    fn rewire(&mut self, at: usize, inputs: &[Option<usize>], seed: u32) -> Result {
        let size = self.layers[at].size();
        self.rebuild(at, inputs, &first(size, size), seed)
    }

    fn rebuild(
        &mut self,
        at: usize,
        inputs: &[Option<usize>],
        neurons: &[Option<usize>],
        seed: u32,
    ) -> Result {
        let (initial, random) = (self.initial, self.fresh_draws(seed));
        self.dense(at)?.rebuild(inputs, neurons, initial, random);
        Ok(())
    }
}

/// `count` places, filled in order from the `available` old ones and then with fresh ones.
pub(super) fn first(count: usize, available: usize) -> Vec<Option<usize>> {
    (0..count).map(|at| (at < available).then_some(at)).collect()
}
