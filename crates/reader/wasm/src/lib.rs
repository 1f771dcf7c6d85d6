//! The WebAssembly module that reads tables, texts and zips. It needs no playground, so the page runs
//! it in a worker that it can cancel.

use ardoise_engine::data::Name;
use ardoise_engine::js::{give, parsed, thrown};
use ardoise_engine::table::{Column, ColumnKind, Table};
use js_sys::{Array, Float64Array, Function, Reflect, Uint8Array};
use reader::{
    MOST_BYTES, ReadError, ReadNote, ReadOptions, ReadReport, Reading, ShownLine, ZipFault, read,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsValue>;

#[derive(Serialize, Tsify)]
pub struct ColumnHead {
    #[tsify(type = "string")]
    name: Name,
    kind: ColumnKind,
}

#[derive(Serialize, Tsify)]
pub struct TableRows {
    columns: Vec<ColumnHead>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "(number | string | null)[][]")]
    rows: Array,
    /// Lines left out, and cells that deserve a look.
    notes: Vec<ReadNote>,
}

#[derive(Serialize, Tsify)]
pub struct TablePreview {
    report: ReadReport,
    error: Option<ReadError>,
    table: Option<PackedTable>,
    /// Above `lines`, which are there even if the table is refused.
    #[tsify(type = "string[]")]
    names: Vec<Name>,
    lines: Vec<ShownLine>,
}

#[derive(Serialize, Tsify)]
pub struct PackedTable {
    columns: Vec<ColumnHead>,
    rows: usize,
    gaps: usize,
    /// With `cells`, what `openTable` takes.
    heads: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Float64Array<ArrayBuffer>")]
    cells: Float64Array,
}

/// A file out of a zip, or why it is not. With no path, the fault is the whole zip's.
#[derive(Serialize, Tsify)]
pub struct Unzipped {
    path: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    bytes: Uint8Array,
    fault: Option<ZipFault>,
}

fn bad_argument(cause: String) -> JsValue {
    let error = js_sys::Error::new(&format!("bad argument: {cause}"));
    let _ = Reflect::set(&error, &"code".into(), &"bad-argument".into());
    error.into()
}

fn reading(
    bytes: &Uint8Array,
    options: Option<Ts<ReadOptions>>,
    progress: &dyn Fn(f32),
) -> Result<Reading> {
    if !bytes.is_instance_of::<Uint8Array>() {
        return Err(bad_argument("a table is read from a Uint8Array".to_owned()));
    }
    let options = options.map(|options| parsed(&options.js_value()).map_err(bad_argument));
    let options = options.transpose()?.unwrap_or_default();
    // One byte past the limit is enough to be refused, and wasm memory never shrinks.
    let start = Uint8Array::subarray(bytes, 0, MOST_BYTES as u32 + 1);
    Ok(read(&start.to_vec(), &options, progress))
}

fn heads(table: &Table) -> Vec<ColumnHead> {
    let head = |column: &Column| ColumnHead { name: column.name.clone(), kind: column.kind() };
    table.columns.iter().map(head).collect()
}

/// Reads a text table, xlsx, xls or ods. Missing cells are null.
#[wasm_bindgen(js_name = readTable)]
pub fn read_table(bytes: &Uint8Array, options: Option<Ts<ReadOptions>>) -> Result<Ts<TableRows>> {
    let Reading { table, report, .. } = reading(bytes, options, &|_| ())?;
    let table = table.map_err(|error| thrown(&error))?;
    // Each text crosses once, however many cells hold it.
    let texts = |column: &Column| {
        column.labels.iter().flatten().map(|label| label.as_str().into()).collect()
    };
    let texts: Vec<Vec<JsValue>> = table.columns.iter().map(texts).collect();
    let row = |row: usize| {
        let cells = Array::new();
        for (column, texts) in table.columns.iter().zip(&texts) {
            match column.cells[row] {
                cell if cell.is_nan() => cells.push(&JsValue::NULL),
                cell if column.labels.is_some() => cells.push(&texts[cell as usize]),
                cell => cells.push(&cell.into()),
            };
        }
        cells
    };
    let rows = (0..table.rows()).map(row).collect();
    Ok(give(&TableRows { columns: heads(&table), rows, notes: report.notes }))
}

/// How a file reads, for the page to show before opening it. More lines are shown from each of `asked`.
#[wasm_bindgen(js_name = previewTable)]
pub fn preview_table(
    bytes: &Uint8Array,
    options: Ts<ReadOptions>,
    asked: &[u32],
    #[wasm_bindgen(unchecked_param_type = "(done: number) => void")] progress: &Function,
) -> Result<Ts<TablePreview>> {
    let tell = |done: f32| drop(progress.call1(&JsValue::NULL, &done.into()));
    let reading = reading(bytes, Some(options), &tell)?;
    let (names, lines) = (reading.names(), reading.lines(asked));
    let Reading { table, report, .. } = reading;
    let (error, table) = (table.as_ref().err().cloned(), table.ok().as_ref().map(pack));
    Ok(give(&TablePreview { report, error, table, names, lines }))
}

#[wasm_bindgen(js_name = plainText)]
pub fn plain_text(bytes: &[u8]) -> String {
    reader::plain_text(bytes).into_owned()
}

#[wasm_bindgen]
pub fn unzip(bytes: &[u8]) -> Vec<Ts<Unzipped>> {
    let mut files = Vec::new();
    let mut add = |path, content: std::result::Result<Vec<u8>, ZipFault>| {
        let bytes = content.as_deref().unwrap_or_default().into();
        files.push(give(&Unzipped { path, bytes, fault: content.err() }));
    };
    if let Err(fault) = reader::unzip(bytes, &mut add) {
        add(String::new(), Err(fault));
    }
    files
}

fn pack(table: &Table) -> PackedTable {
    let rows = table.rows();
    let cells = Float64Array::new_with_length((rows * table.columns.len()) as u32);
    for (at, column) in table.columns.iter().enumerate() {
        cells.subarray((at * rows) as u32, ((at + 1) * rows) as u32).copy_from(&column.cells);
    }
    let labelled: Vec<_> =
        table.columns.iter().map(|column| (&column.name, &column.labels)).collect();
    PackedTable {
        columns: heads(table),
        rows,
        gaps: table.columns.iter().map(|column| rows - column.present().count()).sum(),
        heads: serde_json::to_string(&labelled).unwrap_or_default(),
        cells,
    }
}
