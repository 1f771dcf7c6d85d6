//! Values on their way in and out.

pub use crate::js::give;
use crate::js::{parsed, thrown};
use crate::map::Picture;
use crate::playground::{Error, Result};
use js_sys::{Array, Float32Array, Uint8ClampedArray};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn take<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    take_settings(&value.js_value())
}

pub fn take_settings<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    parsed(value).map_err(Error::bad_argument)
}

/// Rows of numbers, read straight from arrays or typed arrays.
pub fn take_rows(rows: JsValue, name: &str) -> Result<Vec<Vec<f64>>> {
    let expected = || Error::bad_argument(format!("{name} must be an array of rows of numbers"));
    let rows: Array = rows.dyn_into().map_err(|_| expected())?;
    let take_row = |(index, row)| {
        serde_wasm_bindgen::from_value(row).map_err(|_| {
            Error::bad_argument(format!("{name}[{index}] must be an array of numbers"))
        })
    };
    rows.iter().enumerate().map(take_row).collect()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        thrown(&error)
    }
}

/// Bulk numbers, which cross as a typed array.
#[derive(Default, Tsify)]
#[tsify(type = "Float32Array<ArrayBuffer>")]
pub struct Floats(pub Vec<f32>);

impl FromIterator<f32> for Floats {
    fn from_iter<I: IntoIterator<Item = f32>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl Serialize for Floats {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&Float32Array::from(&self.0[..]), serializer)
    }
}

/// RGBA pixels, row after row from the top.
#[derive(Serialize, Tsify)]
pub struct Pixels {
    width: usize,
    height: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    data: Uint8ClampedArray,
}

impl From<Picture> for Pixels {
    fn from(Picture { width, height, data }: Picture) -> Self {
        Self { width, height, data: Uint8ClampedArray::from(&data[..]) }
    }
}
