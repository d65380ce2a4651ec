//! Listing and reading the files in a project's folder.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::SystemTime;

use super::format::FOLDERS;
use crate::textfile::{InputError, read_bytes};

/// What can be known of a file without reading it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileStamp {
    /// From the project's root, with `/` on every system.
    pub path: String,
    size: u64,
    modified: Option<SystemTime>,
}

/// Every file of a project, in order of path. It changes when any file does.
pub type Stamp = Vec<FileStamp>;

/// Lists a project's files. This is cheap, as none is opened.
pub fn stamp(root: &Path) -> Stamp {
    let mut files = Vec::new();
    for folder in FOLDERS {
        let Ok(entries) = fs::read_dir(root.join(folder)) else {
            continue;
        };
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let is_hidden = name.starts_with('.');
            let is_json = name.ends_with(".json") || name.ends_with(".jsonl");
            if is_hidden || !is_json {
                continue;
            }
            // A broken link has no metadata, but is listed so that it can be reported.
            let metadata = fs::metadata(entry.path()).ok();
            files.push(FileStamp {
                path: format!("{folder}/{name}"),
                size: metadata.as_ref().map_or(0, fs::Metadata::len),
                modified: metadata.and_then(|metadata| metadata.modified().ok()),
            });
        }
    }
    files.sort();
    files
}

/// The bytes of a project's file. An error names it by its path from the root.
pub(super) fn read_file(root: &Path, path: &str) -> Result<Vec<u8>, InputError> {
    read_bytes(path, open_plain_file(&root.join(path)))
}

fn open_plain_file(path: &Path) -> io::Result<File> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a plain file"));
    }
    File::open(path)
}
