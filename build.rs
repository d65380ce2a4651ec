//! Embeds the built-in project: the files of `gardens/` and `poems/`, without the candidates.
//!
//! It writes `built_in.rs`, a table of each file's path and bytes, for the `store` module to
//! include.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for folder in ["gardens", "poems"] {
        println!("cargo::rerun-if-changed={folder}");
        for path in data_files(folder)? {
            let full_path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})"#);
            writeln!(table, "({path:?}, include_bytes!({full_path})),")?;
        }
    }
    table.push(']');

    let out_dir = env::var("OUT_DIR")?;
    fs::write(Path::new(&out_dir).join("built_in.rs"), table)?;
    Ok(())
}

/// Lists the JSON files that lie directly in a folder, with `/` in their paths on every system.
/// They are sorted, so that the build does not depend on the file system's order.
fn data_files(folder: &str) -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        let extension = Path::new(&name).extension().unwrap_or_default();
        // A project passes over hidden files, such as the `._NAME.json` that macOS leaves on a share.
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        if !is_hidden && (extension == "json" || extension == "jsonl") {
            paths.push(format!("{folder}/{}", name.to_string_lossy()));
        }
    }
    paths.sort();
    Ok(paths)
}
