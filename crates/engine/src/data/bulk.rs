//! The large shipped data sets. They stay out of the WebAssembly module, so that the first screen
//! does not wait for them, and are handed to it when they have been fetched.

use serde::{Deserialize, Serialize};
use std::sync::OnceLock;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Bulk {
    Digits,
    BreastCancer,
    Mnist,
    Texts,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum BulkError {
    #[error("this shipped data set has not been fetched")]
    NotFetched { set: Bulk },
}

static SUPPLIED: [OnceLock<Vec<u8>>; 4] = [const { OnceLock::new() }; 4];

impl Bulk {
    pub fn supply(self, bytes: Vec<u8>) {
        SUPPLIED[self as usize].get_or_init(|| bytes);
    }

    pub fn bytes(self) -> Result<&'static [u8], BulkError> {
        let supplied = &SUPPLIED[self as usize];
        #[cfg(not(target_arch = "wasm32"))]
        supplied.get_or_init(|| match self {
            Self::Digits => include_bytes!("../../../../data/digits/digits.zlib").into(),
            Self::BreastCancer => {
                include_bytes!("../../../../data/tables/breast-cancer.table").into()
            }
            Self::Mnist => include_bytes!("../../../../data/mnist/mnist.zlib").into(),
            Self::Texts => include_bytes!("../../../../data/text/texts.zlib").into(),
        });
        supplied.get().map(Vec::as_slice).ok_or(BulkError::NotFetched { set: self })
    }
}
