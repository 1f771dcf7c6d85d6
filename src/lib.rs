//! Ardoise: the logic of a neural-network playground. A module imports only those listed above it.

pub mod math;

pub mod data;

pub mod table;

pub mod network;

pub mod neighbours;

pub mod metrics;

pub mod map;

pub mod sketch;

pub mod explain;

pub mod boards;

pub mod document;

pub mod export;

pub mod playground;

pub mod wasm;
