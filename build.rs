//! Lists lessons/*/lesson.json for src/lesson/course.rs, so that a new folder is a new lesson.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    let mut entries = Vec::new();
    for folder in fs::read_dir(env::current_dir()?.join("lessons"))? {
        let folder = folder?;
        if folder.file_type()?.is_dir() {
            let file = folder.path().join("lesson.json");
            entries.push(format!("({:?}, include_str!({file:?})),", folder.file_name()));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("lessons.rs"), format!("&[{}]", entries.concat()))
}
