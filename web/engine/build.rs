//! Writes the hash of the engine's sources, for `src/lib.rs` to embed.

mod sources;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new("../..");
    for file in sources::files(root)? {
        println!("cargo::rerun-if-changed={}", file.display());
    }
    let out_dir = env::var("OUT_DIR")?;
    fs::write(Path::new(&out_dir).join("sources"), sources::hash(root)?)?;
    Ok(())
}
