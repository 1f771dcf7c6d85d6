//! Lists lessons/*/lesson.json for src/document/lesson/course.rs, so that a new folder is a new lesson.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    let mut entries = Vec::new();
    for folder in fs::read_dir("lessons")? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            let id = folder.file_name();
            // No absolute path, which a cached build would keep after the checkout has moved.
            let file =
                format!(r#"env!("CARGO_MANIFEST_DIR"), "/lessons/", {id:?}, "/lesson.json""#);
            entries.push(format!("({id:?}, include_str!(concat!({file}))),"));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("lessons.rs"), format!("&[{}]", entries.concat()))
}
