//! What the training bar says when training stalls.

use super::Playground;
use super::convert::give;
use crate::playground::{Remedy, Stall};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Playground {
    /// Undefined while training makes progress, or has learnt its examples.
    pub fn stall(&self) -> Option<Ts<Stall>> {
        self.core.stall().as_ref().map(give)
    }

    /// Each is tried on a copy, so this is not for every frame.
    pub fn remedies(&self) -> Vec<Ts<Remedy>> {
        self.core.remedies().iter().map(give).collect()
    }
}
