//! `ardoise-bindgen MODULE.wasm FOLDER` does `wasm-bindgen --target web --out-dir FOLDER MODULE.wasm`.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: ardoise-bindgen MODULE.wasm FOLDER".into());
    };
    // Whoever starts the module says where it is; a default path would be bundled a second time.
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
