//! Ardoise: the logic of a neural-network playground. This crate is compiled for size, and stands on
//! the modules of crates/engine. A module imports only those, and the ones listed above it here.

pub use ardoise_engine::*;

pub mod boards;

pub mod document;

pub mod export;

pub mod playground;

pub mod lesson;

pub mod class;

pub mod view;

pub mod wasm;
