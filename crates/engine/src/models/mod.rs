//! What learns from examples and answers questions.

pub mod network;

pub mod neighbours;
