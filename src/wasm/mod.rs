//! The only module that knows JavaScript exists: the package's `Playground`, one file a subject.

mod convert;
mod explain;
mod export;
mod images;
mod keeping;
mod lesson;
mod neighbours;
mod pacer;
mod package;
mod page;
mod plane;
mod results;
mod rows;
mod sketch;
mod table;
mod training;

use crate::playground;
use wasm_bindgen::prelude::*;

/// Examples, a network, and its history.
#[wasm_bindgen]
pub struct Playground {
    core: playground::Playground,
    starts: Option<playground::Starts>,
}

impl From<playground::Playground> for Playground {
    fn from(core: playground::Playground) -> Self {
        Self { core, starts: None }
    }
}

/// Hands over the large shipped data sets. The package's `init` does this.
#[wasm_bindgen(js_name = supplyBulk)]
pub fn supply_bulk(digits: Vec<u8>, breast_cancer: Vec<u8>) {
    crate::data::Bulk { digits, breast_cancer }.supply();
}
