//! Embeds the built-in project: the files of `gardens/` and `poems/`, without the candidates.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut table = String::from("&[\n");
    for folder in ["gardens", "poems"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut paths = fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths.iter().filter(|path| {
            path.extension()
                .is_some_and(|kind| kind == "json" || kind == "jsonl")
        }) {
            let name = format!(
                "{folder}/{}",
                path.file_name().unwrap_or_default().to_string_lossy()
            );
            writeln!(
                table,
                "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?}))),"
            )?;
        }
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("built_in.rs"),
        table + "]",
    )?)
}
