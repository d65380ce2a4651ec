//! Listing and reading the files in a project's folder, and those that have strayed near them.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::SystemTime;

use super::format::{FOLDERS, PLAY_TESTS};
use crate::textfile::{InputError, read_bytes};

/// Subfolders are searched this deep, which also ends any loop of links.
const DEEPEST_FOLDER: usize = 6;

/// What can be known of a file without reading it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FileStamp {
    /// From the project's root, with `/` on every system.
    pub path: String,
    pub(super) standing: Standing,
    size: u64,
    modified: Option<SystemTime>,
}

/// Whether a file that was found is one to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Member,
    /// iCloud has put `.NAME.icloud` in its place.
    Placeholder,
    InSubfolder,
    /// Its name nearly ends in `.json`, as `mist.JSON` and `mist.json.txt` do.
    Misnamed,
    /// It is one of the project's folders, and what is in it cannot be listed.
    ClosedFolder,
}

impl Standing {
    /// Why such a file is not read.
    pub fn cause(self) -> Option<&'static str> {
        match self {
            Self::Member => None,
            Self::Placeholder => Some("is in the cloud and not on this computer; download it"),
            Self::InSubfolder => Some(
                "is in a subfolder, so it is no part of the project and is not exported; \
                 move it back, or out of the project",
            ),
            Self::Misnamed => Some(
                "does not end in .json, so it is no part of the project and is not exported; \
                 rename it, or move it out of the project",
            ),
            Self::ClosedFolder => Some("is a folder that cannot be read"),
        }
    }

    pub fn is_stray(self) -> bool {
        matches!(self, Self::InSubfolder | Self::Misnamed)
    }
}

/// Every file of a project, in order of path. It changes when any file does.
pub type Stamp = Vec<FileStamp>;

/// Lists a project's files. This is cheap, as none is opened.
pub fn stamp(root: &Path) -> Stamp {
    let mut files = Vec::new();
    for folder in FOLDERS {
        list(root, folder, &mut files);
    }
    files.sort();
    // While a file is being downloaded, it and its placeholder may both be there.
    files.dedup_by(|later, first| later.path == first.path);
    files
}

/// The same without the testers' reports, so that it changes only when the designer's work does.
pub fn stamp_of_design(root: &Path) -> Stamp {
    let mut files = stamp(root);
    files.retain(|file| !file.path.starts_with(PLAY_TESTS));
    files
}

fn list(root: &Path, folder: &str, files: &mut Stamp) {
    let entries = match fs::read_dir(root.join(folder)) {
        Ok(entries) => entries,
        Err(_) if FOLDERS.contains(&folder) && is_present(&root.join(folder)) => {
            return files.push(FileStamp {
                path: format!("{folder}/"),
                standing: Standing::ClosedFolder,
                size: 0,
                modified: None,
            });
        }
        Err(_) => return,
    };
    for entry in entries.flatten() {
        let found = entry.file_name().to_string_lossy().into_owned();
        let evicted = found
            .strip_prefix('.')
            .and_then(|name| name.strip_suffix(".icloud"));
        let name = evicted.unwrap_or(&found);
        if name.starts_with('.') {
            continue;
        }
        let path = format!("{folder}/{name}");
        // A broken link has no metadata, but is listed so that it can be reported.
        let metadata = fs::metadata(entry.path()).ok();

        if let Some(standing) = standing_of(root, folder, name, evicted.is_some()) {
            files.push(FileStamp {
                path,
                standing,
                size: metadata.as_ref().map_or(0, fs::Metadata::len),
                modified: metadata.and_then(|metadata| metadata.modified().ok()),
            });
        } else if metadata.is_some_and(|metadata| metadata.is_dir())
            && !FOLDERS.contains(&path.as_str())
            && path.matches('/').count() <= DEEPEST_FOLDER
        {
            list(root, &path, files);
        }
    }
}

/// `None` for a file that is none of our business, such as a README.
fn standing_of(root: &Path, folder: &str, name: &str, is_evicted: bool) -> Option<Standing> {
    let is_json = name.ends_with(".json") || name.ends_with(".jsonl");
    if !is_json && !is_misnamed(&root.join(folder), name) {
        return None;
    }
    Some(if !FOLDERS.contains(&folder) {
        Standing::InSubfolder
    } else if !is_json {
        Standing::Misnamed
    } else if is_evicted {
        Standing::Placeholder
    } else {
        Standing::Member
    })
}

/// A backup beside its original, as `mist.json.orig` is after a merge, is nothing missing.
fn is_misnamed(folder: &Path, name: &str) -> bool {
    let Some(dot) = name.to_ascii_lowercase().rfind(".json") else {
        return false;
    };
    let ending = name[dot..].to_ascii_lowercase();
    if ending == ".json" || ending == ".jsonl" {
        return true;
    }
    let stem = &name[..dot];
    let originals = [format!("{stem}.json"), format!("{stem}.jsonl")];
    !originals.iter().any(|name| is_present(&folder.join(name)))
}

/// Whether anything has this path, even a broken link.
pub(super) fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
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
