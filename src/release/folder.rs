//! Where an export goes, and where it may not.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::GAME_CAMPAIGN;
use super::manifest::Manifest;
use crate::project::{Project, Scope};
use crate::store::{is_inside_a_project, real_path};
use crate::textfile::InputError;

/// The folder that a project exports to unless another is chosen.
pub fn default_folder(project_root: &Path) -> PathBuf {
    project_root.join("exports")
}

/// Where `part` is written, when the whole campaign would be written to `folder`.
///
/// Anything less than the whole goes in a folder of its own, so that it never replaces the whole.
pub fn folder_for(part: &Scope, folder: &Path) -> PathBuf {
    match part {
        Scope::Campaign => folder.to_owned(),
        _ => folder.join("play-test"),
    }
}

/// The folder guard: where an export of `part` goes when it is sent to `folder`. That is the folder
/// itself, unless the whole campaign belongs there. `root` is the project's folder, if it has one.
pub(super) fn destination(
    project: &Project,
    root: Option<&Path>,
    part: &Scope,
    folder: &Path,
) -> Result<PathBuf, InputError> {
    let refuse = |cause: &str| InputError::new(&folder.display().to_string(), cause);
    if is_inside_a_project(folder, root) {
        return Err(refuse(
            "this is a project's own folder, or is inside one; choose another",
        ));
    }
    if *part == Scope::Campaign {
        return Ok(folder.to_owned());
    }

    let is_default = root.is_some_and(|root| real_path(&default_folder(root)) == real_path(folder));
    if !is_default && !may_hold_the_whole(folder, project, part) {
        return Ok(folder.to_owned());
    }
    let inner = folder_for(part, folder);
    if Manifest::read(&inner).is_some_and(|earlier| earlier.is_whole == Some(true)) {
        return Err(refuse(
            "this folder and its play-test both hold a whole campaign; choose another",
        ));
    }
    Ok(inner)
}

fn may_hold_the_whole(folder: &Path, project: &Project, part: &Scope) -> bool {
    let Some(earlier) = Manifest::read(folder) else {
        return folder.join(GAME_CAMPAIGN).exists();
    };
    if let Some(is_whole) = earlier.is_whole {
        return is_whole;
    }
    // Format 1 does not say. Its export is safe to replace if no garden would be lost.
    let entries = project.within(part);
    let shipped: HashSet<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
    let is_shipped = |name: &str| shipped.contains(name);
    !folder.ends_with("play-test") && !earlier.names().all(is_shipped)
}
