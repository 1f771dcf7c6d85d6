//! Values on their way in and out.

use crate::map::Picture;
use crate::playground::{Error, Result};
use js_sys::{Array, ArrayBuffer, Float32Array, JSON, Object, Uint8ClampedArray};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).expect("our types have a JavaScript form")
}

pub fn give<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

pub fn take<T: Tsify<JsType: Clone> + DeserializeOwned>(value: &Ts<T>) -> Result<T> {
    take_settings(&value.js_value())
}

/// Goes through JSON, whose reader notices a misspelt field and says where it is.
pub fn take_settings<T: DeserializeOwned>(value: &JsValue) -> Result<T> {
    let json = to_json(value)?;
    let mut reader = serde_json::Deserializer::from_str(&json);
    serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        // A line and column of our own JSON would mean nothing to the caller.
        let cause = error.to_string();
        Error::bad_argument(cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause))
    })
}

fn to_json(value: &JsValue) -> Result<String> {
    // JSON would turn NaN into null, which reads as "not given", and a typed array into an object.
    let mut keep_meaning = |_, value: JsValue| {
        Ok(Some(match value.as_f64() {
            Some(number) if !number.is_finite() => number.to_string().into(),
            None if ArrayBuffer::is_view(&value) => Array::from(&value).into(),
            _ => value,
        }))
    };
    let json = JSON::stringify_with_replacer_func(value, &mut keep_meaning, None);
    let json = json.ok().and_then(|json| json.as_string());
    json.ok_or_else(|| Error::bad_argument("expected plain data"))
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

/// An `Error` with the refusal's `code` and values as properties.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error).unchecked_ref::<Object>()).into()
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
