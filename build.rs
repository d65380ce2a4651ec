//! Lists the files that are embedded in the program, as tables of each one's path and bytes.
//!
//! `built_in.rs` has the built-in project, without its candidates, for the `store` module. `web.rs`
//! has the playable page's scripts and styles, for the `page` module.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    // The page's own engine has neither, and need not be built again when they change.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    write_table("built_in.rs", &["gardens", "poems"], &["json", "jsonl"])?;
    let web = [
        "web/src",
        "web/src/board",
        "web/src/play-test",
        "web/src/sound",
        "web/src/style",
    ];
    write_table("web.rs", &web, &["js", "css"])
}

fn write_table(name: &str, folders: &[&str], extensions: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        for path in files(folder, extensions)? {
            let full_path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?})"#);
            writeln!(table, "({path:?}, include_bytes!({full_path})),")?;
        }
    }
    table.push(']');

    let out_dir = env::var("OUT_DIR")?;
    fs::write(Path::new(&out_dir).join(name), table)?;
    Ok(())
}

/// Lists the files of some kinds that lie directly in a folder, with `/` in their paths on every
/// system. They are sorted, so that the build does not depend on the file system's order.
fn files(folder: &str, extensions: &[&str]) -> io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        let extension = Path::new(&name).extension().unwrap_or_default();
        // A project passes over hidden files, such as the `._NAME.json` that macOS leaves on a share.
        let is_hidden = name.as_encoded_bytes().starts_with(b".");
        if !is_hidden && extensions.iter().any(|&wanted| extension == wanted) {
            paths.push(format!("{folder}/{}", name.to_string_lossy()));
        }
    }
    paths.sort();
    Ok(paths)
}
