//! The crate `ardoise-engine`: the modules that compute, which are compiled for speed.
//! A module imports only those listed above it, and the list goes on in lib.rs.

pub mod math;

pub mod data;

mod memory;

pub mod json;

pub mod table;

pub mod network;

pub mod neighbours;

pub mod metrics;

pub mod map;

pub mod explain;
