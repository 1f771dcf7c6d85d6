//! Rows of numbers and long texts on their way in and out.

use super::convert::take_shape;
use super::field;
use crate::boards::{GivenData, check_rows};
use crate::data::{NumberRows, narrowed};
use crate::math::LANES;
use crate::models::network::Network;
use crate::playground::{Error, Result};
use js_sys::{Array, Float32Array, Float64Array, JsString};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../lib/bulk.js")]
extern "C" {
    #[wasm_bindgen(js_name = commonWidth)]
    fn common_width(rows: &Array) -> usize;
    #[wasm_bindgen(js_name = copyRows)]
    fn copy_rows(rows: &Array, into: &mut [f64]);
    fn batches(rows: &JsValue, width: usize, count: usize) -> Array;
    #[wasm_bindgen(js_name = appendRows)]
    fn append_rows(rows: &Array, values: &[f32], width: usize, stride: usize);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &JsString, into: &mut [u8]) -> Option<usize>;
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A list of rows, or all their numbers end to end. */
export type NumberRows = ArrayLike<number>[] | Float32Array | Float64Array;";

/// A gigabyte, of the four that WebAssembly can address.
const MOST_NUMBERS: usize = 1 << 27;
const BATCH_ROWS: usize = 1_024;
/// Bytes for the accents of a text that is mostly ASCII.
const SPARE_BYTES: usize = 1 << 16;

/// The length of one typed array.
fn flat_length(rows: &JsValue) -> Option<usize> {
    let single = rows.dyn_ref().map(Float32Array::length);
    single.or(rows.dyn_ref().map(Float64Array::length)).map(|length| length as usize)
}

fn copied(rows: &Array, width: usize, name: &str) -> Result<Vec<f64>> {
    let count = width.saturating_mul(rows.length() as usize);
    if count > MOST_NUMBERS {
        return Err(Error::bad_argument(format!("{name} has over {MOST_NUMBERS} numbers")));
    }
    let mut values = vec![0.0; count];
    copy_rows(rows, &mut values);
    Ok(values)
}

/// One typed array is cut into rows of `flat_width`.
fn take_rows(rows: JsValue, flat_width: Option<usize>, name: &str) -> Result<NumberRows> {
    let refusal = |what| Error::bad_argument(format!("{name}{what}"));
    if let Some(length) = flat_length(&rows) {
        let unknown = " is one typed array, and nothing says how long its rows are";
        let width = flat_width.ok_or_else(|| refusal(unknown))?;
        return Ok(NumberRows::flat(copied(&Array::of1(&rows), length, name)?, width.max(1)));
    }
    let rows = rows.dyn_into().map_err(|_| refusal(" must be an array of rows of numbers"))?;
    let width = common_width(&rows);
    if width > 0 {
        return Ok(NumberRows::flat(copied(&rows, width, name)?, width));
    }
    // Another kind of list, or a mistake to point out.
    let mut taken = NumberRows::default();
    for (index, row) in rows.iter().enumerate() {
        let row: Vec<f64> = serde_wasm_bindgen::from_value(row).map_err(|_| {
            Error::bad_argument(format!("{name}[{index}] must be an array of numbers"))
        })?;
        taken.push(&row);
    }
    Ok(taken)
}

/// One typed array has the width that the shape or the number of `outputs` gives, or else as many
/// rows as the other list.
pub fn take_data(data: &JsValue, outputs: Option<usize>) -> Result<GivenData> {
    let (inputs, targets) = (field(data, "inputs"), field(data, "targets"));
    let shape = take_shape(&field(data, "shape"))?;
    let width_for = |flat: &JsValue, count: usize, name: &str| {
        let Some(length) = flat_length(flat) else { return Ok(None) };
        let uneven = || format!("the {length} numbers of {name} do not make {count} equal rows");
        let width = length.is_multiple_of(count).then(|| length / count.max(1));
        width.map(Some).ok_or_else(|| Error::bad_argument(uneven()))
    };
    let target_count = match targets.dyn_ref::<Array>() {
        Some(rows) => Some(rows.length() as usize),
        None => flat_length(&targets).zip(outputs).map(|(all, width)| all.div_ceil(width.max(1))),
    };
    let width = match (shape, target_count) {
        (None, Some(count)) => width_for(&inputs, count, "data.inputs")?,
        _ => shape.map(|shape| shape.count()),
    };
    let inputs = take_rows(inputs, width, "data.inputs")?;
    let width = width_for(&targets, inputs.count(), "data.targets")?;
    Ok(GivenData { inputs, targets: take_rows(targets, width, "data.targets")?, shape })
}

/// A batch at a time, since fresh memory for all the rows would take longer than the arithmetic.
pub fn predict(network: &Network, rows: &JsValue) -> Result<Array> {
    let (width, answers) = (network.inputs(), Array::new());
    let checked = |rows| -> Result<NumberRows> {
        let rows = take_rows(rows, Some(width), "rows")?;
        check_rows(&rows, width, "rows")?;
        Ok(rows)
    };
    for batch in batches(rows, width, BATCH_ROWS).iter() {
        // A refusal numbers its row among them all.
        let batch = checked(batch).map_err(|error| checked(rows.clone()).err().unwrap_or(error))?;
        let outputs = network.predict(&narrowed(batch.values(), width));
        let values = bytemuck::cast_slice(outputs.vectors());
        append_rows(&answers, values, outputs.columns(), outputs.width() * LANES);
    }
    Ok(answers)
}

/// Like `as_string`, which copies ASCII one character at a time.
pub fn take_text(text: &JsValue) -> Option<String> {
    let text: &JsString = text.dyn_ref()?;
    let mut bytes = vec![0; text.length() as usize + SPARE_BYTES];
    let Some(length) = copy_text(text, &mut bytes) else {
        drop(bytes);
        return text.as_string();
    };
    bytes.truncate(length);
    String::from_utf8(bytes).ok()
}
