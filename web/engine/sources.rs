//! The hash of all that the page's engine is built from. The engine's build and the workbench's
//! tests both include this file.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The engine's own crate, and the workbench's modules that compile for WebAssembly.
const SOURCES: &[&str] = &[
    "web/engine/Cargo.lock",
    "web/engine/Cargo.toml",
    "web/engine/src",
    "src/analysis",
    "src/cancel.rs",
    "src/dice.rs",
    "src/game",
    "src/garden",
    "src/generate",
    "src/grader",
    "src/measure",
    "src/plane",
    "src/play",
    "src/referee.rs",
    "src/sand",
    "src/solver",
    "src/textfile",
    "src/words.rs",
];

/// Every source file under the project's root, in an order that is the same on every system.
pub fn files(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut waiting: Vec<PathBuf> = SOURCES.iter().map(|path| root.join(path)).collect();
    while let Some(path) = waiting.pop() {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if name == "tests" || name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            for entry in fs::read_dir(&path)? {
                waiting.push(entry?.path());
            }
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// The files' 64-bit FNV-1a hash, as 16 hexadecimal digits.
pub fn hash(root: &Path) -> io::Result<String> {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for file in files(root)? {
        for byte in fs::read(file)? {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    Ok(format!("{hash:016x}"))
}
