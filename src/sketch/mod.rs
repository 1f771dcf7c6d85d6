//! Stroke recognition, and wiring a sketch into a network.
