//! Changes of shape that keep what the network has learnt.

use super::error::{NetworkError, Result, require};
use super::{Activation, Initial, Layer, Link, Network};
use crate::math::{Purpose, Random};

impl Network {
    /// Biases that are off count as 0, and come back as they were.
    pub fn set_bias(&mut self, bias: bool) {
        if std::mem::replace(&mut self.bias, bias) == bias {
            return;
        }
        for layer in &mut self.layers {
            if bias {
                for (neuron, value) in std::mem::take(&mut layer.resting_biases).iter().enumerate()
                {
                    if layer.link(neuron, None) != Link::Cut {
                        layer.set(neuron, None, *value);
                    }
                }
            } else {
                layer.rest_biases(layer.biases());
                layer.parameters.row_mut(layer.inputs()).fill(0.0);
            }
        }
    }

    /// Cuts the links that are cut in `other`, if it has the same shape.
    pub fn copy_cuts(&mut self, other: &Self) {
        if !self.shape().eq(other.shape()) {
            return;
        }
        for (layer, theirs) in self.layers.iter_mut().zip(&other.layers) {
            for (neuron, input) in layer.places() {
                if theirs.link(neuron, input) == Link::Cut {
                    layer.set_link(neuron, input, Link::Cut);
                }
            }
        }
    }

    pub fn set_activation(&mut self, layer: usize, activation: Activation) -> Result {
        self.layer(layer)?;
        let is_last = layer + 1 == self.layers.len();
        require(is_last || activation != Activation::Softmax, NetworkError::SoftmaxPlace)?;
        self.layers[layer].set_activations(vec![activation]);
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
        self.layers[layer].set_activations(each);
        Ok(())
    }

    /// New neuron `j` is old neuron `keep[j]`, or a fresh one.
    pub fn resize_layer(&mut self, layer: usize, keep: &[Option<usize>], seed: u32) -> Result {
        let old = self.layer(layer)?;
        require(keep.iter().flatten().all(|&kept| kept < old.size()), NetworkError::NotInNetwork)?;
        let mut sizes = self.sizes();
        sizes[layer] = keep.len();
        Self::check_shape(self.inputs(), &sizes)?;
        self.rebuild(layer, &first(old.inputs(), old.inputs()), keep, seed);
        if layer + 1 < self.layers.len() {
            self.rewire(layer + 1, keep, seed);
        }
        Ok(())
    }

    /// New input `i` is old input `keep[i]`, or a fresh one.
    pub fn resize_inputs(&mut self, keep: &[Option<usize>], seed: u32) -> Result {
        require(
            keep.iter().flatten().all(|&kept| kept < self.inputs()),
            NetworkError::NotInNetwork,
        )?;
        Self::check_shape(keep.len(), &self.sizes())?;
        self.rewire(0, keep, seed);
        Ok(())
    }

    /// Adds a hidden layer before layer `at`.
    pub fn insert_layer(
        &mut self,
        at: usize,
        size: usize,
        activation: Activation,
        seed: u32,
    ) -> Result {
        require(at != self.layers.len(), NetworkError::OutputLayer)?;
        let inputs = self.layer(at)?.inputs();
        require(activation != Activation::Softmax, NetworkError::SoftmaxPlace)?;
        let mut sizes = self.sizes();
        sizes.insert(at, size);
        Self::check_shape(self.inputs(), &sizes)?;
        let layer = Layer::drawn(inputs, size, activation, self.initial, self.fresh_draws(seed));
        self.layers.insert(at, layer);
        self.rewire(at + 1, &first(size, inputs), seed);
        Ok(())
    }

    /// Removes a hidden layer.
    pub fn remove_layer(&mut self, at: usize, seed: u32) -> Result {
        let old = self.layer(at)?;
        require(at + 1 < self.layers.len(), NetworkError::OutputLayer)?;
        let mut sizes = self.sizes();
        sizes.remove(at);
        Self::check_shape(self.inputs(), &sizes)?;
        self.rewire(at + 1, &first(old.inputs(), old.size()), seed);
        self.layers.remove(at);
        Ok(())
    }

    /// Gives each free parameter the value that `Network::new` would.
    pub fn reinitialise(&mut self, initial: Initial, seed: u32) -> Result {
        initial.check()?;
        self.initial = initial;
        for (at, layer) in self.layers.iter_mut().enumerate() {
            let random = Random::new(seed, Purpose::Weights, at as u32);
            let fresh =
                Layer::drawn(layer.inputs(), layer.size(), layer.activation, initial, random);
            layer.resting_biases.clear();
            for (neuron, input) in layer.places() {
                if layer.link(neuron, input) == Link::Free {
                    layer.set(neuron, input, fresh.value(neuron, input));
                }
            }
        }
        Ok(())
    }

    fn sizes(&self) -> Vec<usize> {
        self.layers.iter().map(Layer::size).collect()
    }

    /// The stream depends on the present weights. With the seed alone, removing a neuron and adding
    /// one could draw the twin of a neuron that is still there.
    fn fresh_draws(&self, seed: u32) -> Random {
        let rows = self.layers.iter().flat_map(|layer| layer.parameters.vectors());
        let mix = |hash: u32, value: f32| {
            (hash.rotate_left(5) ^ value.to_bits()).wrapping_mul(0x9e37_79b9)
        };
        Random::new(seed, Purpose::Weights, rows.flat_map(|vector| vector.to_array()).fold(1, mix))
    }

    fn rewire(&mut self, at: usize, inputs: &[Option<usize>], seed: u32) {
        let size = self.layers[at].size();
        self.rebuild(at, inputs, &first(size, size), seed);
    }

    fn rebuild(
        &mut self,
        at: usize,
        inputs: &[Option<usize>],
        neurons: &[Option<usize>],
        seed: u32,
    ) {
        let (old, random) = (&self.layers[at], self.fresh_draws(seed));
        let mut new =
            Layer::drawn(inputs.len(), neurons.len(), old.activation, self.initial, random);
        for (neuron, input) in new.places() {
            let old_input = input.map_or(Some(None), |input| inputs[input].map(Some));
            if let (Some(old_neuron), Some(old_input)) = (neurons[neuron], old_input) {
                new.set(neuron, input, old.value(old_neuron, old_input));
                new.set_link(neuron, input, old.link(old_neuron, old_input));
            }
        }
        let activation =
            |kept: &Option<usize>| kept.map_or(old.activation, |kept| old.activation_of(kept));
        new.set_activations(neurons.iter().map(activation).collect());
        let resting = |kept: &Option<usize>| kept.and_then(|kept| old.resting_biases.get(kept));
        new.rest_biases(neurons.iter().map(|kept| resting(kept).copied().unwrap_or(0.0)).collect());
        self.layers[at] = new;
    }
}

/// `count` places, filled in order from the `available` old ones and then with fresh ones.
fn first(count: usize, available: usize) -> Vec<Option<usize>> {
    (0..count).map(|at| (at < available).then_some(at)).collect()
}
