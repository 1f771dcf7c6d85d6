//! Plain data on its way to and from JavaScript, for both WebAssembly modules.

use crate::json::from_json;
use js_sys::{Array, ArrayBuffer, JSON, Object};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Display;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect("our types have a JavaScript form")
}

pub fn give<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// An `Error` with the refusal's `code` and values as properties.
pub fn thrown(refusal: &(impl Serialize + Display)) -> JsValue {
    let error = js_sys::Error::new(&refusal.to_string());
    Object::assign(&error, to_js(refusal).unchecked_ref::<Object>()).into()
}

/// Goes through JSON, whose reader notices a misspelt field and says where it is.
pub fn parsed<T: DeserializeOwned>(value: &JsValue) -> Result<T, String> {
    from_json(&to_json(value).ok_or("expected plain data")?).map_err(|error| error.to_string())
}

fn to_json(value: &JsValue) -> Option<String> {
    // JSON would turn NaN into null, which reads as "not given", and a typed array into an object.
    let mut keep_meaning = |_, value: JsValue| {
        Ok(Some(match value.as_f64() {
            Some(number) if !number.is_finite() => number.to_string().into(),
            None if ArrayBuffer::is_view(&value) => Array::from(&value).into(),
            _ => value,
        }))
    };
    let json = JSON::stringify_with_replacer_func(value, &mut keep_meaning, None);
    json.ok()?.as_string()
}
