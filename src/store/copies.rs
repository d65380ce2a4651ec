//! Telling a copy of a file from its original.
//!
//! People and sync tools leave copies under names of every sort, such as `a.json`, `mist 2.json`
//! and `daily (conflicted copy).jsonl`.

use std::path::Path;

use super::format::{CANDIDATES, Contents, DAILY, LIBRARY, MARKER, Part, RULINGS};
use crate::textfile::{InputError, Source};
use crate::words::slug;

/// How unlike the name that the workbench gives a part a path is. Of two files with one id, the
/// lower is the original.
pub(super) fn strangeness(path: &str, part: &Part, contents: &Contents) -> impl Ord + use<> {
    let usual = part.path(contents);
    let (_, usual_end) = usual.rsplit_once('-').unwrap_or_default();
    let is_usual = match part {
        // The built-in poems are named by their ids alone.
        Part::Poem(id) => path == usual || stem(path) == slug(id, "poem"),
        _ => path == usual,
    };
    // A garden that was renamed keeps its file, whose name still ends in its id.
    let ends_as_usual = path.ends_with(usual_end);
    (!is_usual, !ends_as_usual, path.len(), path.to_owned())
}

fn stem(path: &str) -> &str {
    let stem = Path::new(path).file_stem().unwrap_or_default();
    stem.to_str().unwrap_or_default()
}

/// The error for a second file with the id of a garden or a poem.
pub(super) fn same_id(copy: &str, original: &str) -> InputError {
    let cause = format!(
        "is a copy of {original}: both have the same id. Remove it or, to keep both, \
         change some characters of its id"
    );
    InputError::new(copy, cause)
}

/// For a file that is no garden or poem: the error, if it is a copy of a file that a project has
/// only one of.
pub(super) fn of_unique_file(source: &Source) -> Option<InputError> {
    let original = [DAILY, MARKER, LIBRARY, RULINGS]
        .into_iter()
        .find(|&original| is_copy_of(source, original))?;
    Some(copy_error(&source.name, original))
}

fn is_copy_of(source: &Source, original: &str) -> bool {
    let path = Path::new(&source.name);
    if source.name == original || path.parent() != Path::new(original).parent() {
        return false;
    }
    // A copy may be half merged, and then only its name tells.
    let has_its_name = stem(&source.name).contains(stem(original));
    if original == DAILY && has_its_name && source.name.ends_with(".jsonl") {
        return true;
    }
    let as_original = Source {
        name: original.to_owned(),
        text: source.text.clone(),
    };
    let mut contents = Contents::default();
    let reads_as_it = Part::read(&as_original, &mut contents).is_ok();
    // An empty file reads as an empty list of anything, which proves nothing.
    reads_as_it && (contents != Contents::default() || original == MARKER)
}

/// For a run of candidates: the error, if it is a copy of one of these runs.
pub(super) fn of_run(id: &str, read: &Contents, known: &Contents) -> Option<InputError> {
    let first = read.pool.0.get(id)?.first()?;
    let mut runs = known.pool.0.iter();
    let (original, _) =
        runs.find(|(other, run)| id.contains(other.as_str()) && run.first() == Some(first))?;
    Some(copy_error(
        &format!("{CANDIDATES}{id}.jsonl"),
        &format!("{CANDIDATES}{original}.jsonl"),
    ))
}

fn copy_error(copy: &str, original: &str) -> InputError {
    let cause = format!(
        "is a copy of {original}, perhaps a sync tool's. Keep the one that is right, \
         under that name, and remove the other"
    );
    InputError::new(copy, cause)
}
