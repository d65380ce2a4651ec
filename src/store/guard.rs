//! Keeping other files out of the folders that a project reads as its own.

use std::path::{Component, Path, PathBuf};

use super::Store;
use super::format::{FOLDERS, LIBRARY, MARKER};

/// Whether a folder is one of a project's own, or is inside one, however the path is spelt and
/// whether or not it exists yet. `known` is a project whose folders may be links to elsewhere.
pub fn is_inside_a_project(folder: &Path, known: Option<&Path>) -> bool {
    let folder = real_path(folder);
    let markers = [MARKER, LIBRARY].map(|path| Path::new(path).file_name().unwrap_or_default());
    if markers.iter().any(|name| folder.join(name).exists()) {
        return true;
    }

    let above = folder.ancestors().filter(|root| Store::is_project(root));
    above.chain(known).any(|root| {
        let mut own = FOLDERS.iter().map(|own| real_path(&root.join(own)));
        own.any(|own| folder.starts_with(own))
    })
}

/// The absolute path without links or dots, as far as it exists, and from there on as it is spelt.
pub fn real_path(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let mut real = PathBuf::new();
    for component in absolute.components() {
        if component == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(component);
        if let Ok(existing) = real.canonicalize() {
            real = existing;
        }
    }
    real
}
