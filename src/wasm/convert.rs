//! Values on their way in and out.

use crate::data::Shape;
pub use crate::js::give;
use crate::js::{parsed, thrown};
use crate::playground::{Error, Result};
use js_sys::Array;
use serde::de::DeserializeOwned;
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

pub fn take_shape(shape: &JsValue) -> Result<Option<Shape>> {
    let expected = "data.shape must be three whole numbers: height, width and channels";
    (!shape.is_undefined())
        .then(|| parsed(shape).map_err(|_| Error::bad_argument(expected)))
        .transpose()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        thrown(&error)
    }
}
