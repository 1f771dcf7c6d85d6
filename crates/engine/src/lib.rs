//! The modules that compute, which are compiled for speed.
//! A module imports only those listed above it, and the list goes on in src/lib.rs.

pub mod slices;

pub mod math;

pub mod data;

pub mod json;

pub mod js;

pub mod table;

pub mod metrics;

pub mod map;

pub mod models;

pub mod explain;
