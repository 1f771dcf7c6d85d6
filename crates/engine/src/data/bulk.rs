//! The two large shipped data sets. They stay out of the WebAssembly module, so that the first
//! screen does not wait for them, and are handed to it when they have been fetched.

use serde::Serialize;
use std::sync::OnceLock;
use tsify::Tsify;

pub struct Bulk {
    pub digits: Vec<u8>,
    pub breast_cancer: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum BulkError {
    #[error("this shipped data set has not been fetched")]
    NotFetched,
}

static BULK: OnceLock<Bulk> = OnceLock::new();

impl Bulk {
    pub fn supply(self) {
        BULK.get_or_init(|| self);
    }

    pub fn get() -> Result<&'static Self, BulkError> {
        #[cfg(not(target_arch = "wasm32"))]
        BULK.get_or_init(|| Self {
            digits: include_bytes!("../../../../data/digits/digits.zlib").into(),
            breast_cancer: include_bytes!("../../../../data/tables/breast-cancer.table").into(),
        });
        BULK.get().ok_or(BulkError::NotFetched)
    }
}
