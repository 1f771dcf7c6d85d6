//! What views use of JavaScript: typed arrays, and the clock.

use crate::map::Picture;
use crate::playground::Playground;
use js_sys::{Float32Array, Uint8ClampedArray};
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

pub fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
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

impl From<&[f64]> for Floats {
    fn from(values: &[f64]) -> Self {
        values.iter().map(|&value| value as f32).collect()
    }
}

impl Serialize for Floats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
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
    fn from(picture: Picture) -> Self {
        Self::of(&picture)
    }
}

impl Pixels {
    fn of(Picture { width, height, data }: &Picture) -> Self {
        Self { width: *width, height: *height, data: Uint8ClampedArray::from(&data[..]) }
    }

    /// A map, which may take long.
    pub fn in_slices(
        playground: &Playground,
        draw: impl AsyncFnOnce(&Playground) -> Option<Picture> + 'static,
    ) -> Option<Self> {
        Option::as_ref(&*playground.in_slices(draw)?).map(Self::of)
    }
}
