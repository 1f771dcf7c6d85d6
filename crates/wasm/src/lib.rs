//! The WebAssembly module, whose exports are in src/wasm.

extern crate playground;
