//! Layers, activations, losses, propagate, learn and the optimisers.
