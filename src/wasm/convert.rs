//! Values on their way in and out.

use crate::data::Shape;
pub use crate::js::give;
use crate::js::{parsed, thrown};
use crate::playground::{Error, Result};
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub fn take<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    take_settings(&value.js_value())
}

pub fn take_settings<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    parsed(value).map_err(Error::bad_argument)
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
