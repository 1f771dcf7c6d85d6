//! Decision regions and neuron maps of any model, as pixels.
