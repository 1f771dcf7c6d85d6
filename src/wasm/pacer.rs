//! The clock.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

pub fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}
