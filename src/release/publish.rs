//! Puts a set of files in place of the last export: all of them, or none.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{fs, io};

use super::ReleaseError;
use crate::cancel::Cancel;
use crate::store::Disk;

/// Stages the files, reads them back for `verify`, and only then replaces the old ones and removes `stale`.
/// Returns the files that differ from what was there.
pub(super) fn publish<'a>(
    folder: &Path,
    files: &'a BTreeMap<String, Vec<u8>>,
    stale: &BTreeSet<String>,
    disk: &mut impl Disk,
    cancel: &Cancel,
    verify: impl Fn(&str, &[u8]) -> Result<(), ReleaseError>,
) -> Result<Vec<&'a String>, ReleaseError> {
    let work = folder.join(format!(".exporting-{:08x}", rand::random::<u32>()));
    let failed = |path: &str, error: io::Error| ReleaseError::Write(folder.join(path), error);
    let (staged, kept) = (
        |path: &str| work.join("new").join(path),
        |path: &str| work.join("old").join(path),
    );
    let (mut changed, mut done) = (Vec::new(), Vec::new());
    let mut run = || {
        for (path, bytes) in files {
            cancel.check()?;
            let same = fs::read(folder.join(path)).is_ok_and(|old| old == *bytes);
            if !same {
                let read_back = disk
                    .write(&staged(path), bytes)
                    .and_then(|()| fs::read(staged(path)))
                    .map_err(|error| failed(path, error))?;
                if read_back != *bytes {
                    return Err(failed(path, io::Error::other("it reads back differently")));
                }
                changed.push(path);
            }
            verify(path, bytes)?;
        }
        // Old files are copied aside and not moved, so that each name holds a whole file at every moment.
        for path in changed
            .iter()
            .copied()
            .chain(stale)
            .filter(|path| folder.join(path).exists())
        {
            fs::read(folder.join(path))
                .and_then(|old| disk.write(&kept(path), &old))
                .map_err(|error| failed(path, error))?;
        }
        cancel.check()?;
        for path in changed.iter().copied().chain(stale) {
            let target = folder.join(path);
            if files.contains_key(path) {
                disk.rename(&staged(path), &target)
            } else {
                disk.remove(&target)
            }
            .map_err(|error| failed(path, error))?;
            done.push(path);
        }
        Ok(())
    };
    let outcome = run();
    if outcome.is_err() {
        for path in done {
            let undone = if kept(path).exists() {
                disk.rename(&kept(path), &folder.join(path))
            } else {
                disk.remove(&folder.join(path))
            };
            undone.map_err(|error| ReleaseError::HalfDone(work.join("old"), error))?;
        }
    }
    _ = fs::remove_dir_all(&work);
    outcome.map(|()| changed)
}
