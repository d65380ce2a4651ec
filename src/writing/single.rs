//! Replacing one file by itself, which needs no journal.

use std::fs;
use std::path::Path;

use super::target::{behind_links, folder_of, replaceable};
use super::{Disk, Lock, RealDisk, WriteError};

/// Leaves the old file or the new one, whatever happens. Its folder is made if need be.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
    let target = behind_links(path);
    let folder = folder_of(&target);
    let mut disk = RealDisk;
    disk.create_folder(folder).map_err(WriteError::at(path))?;
    let _lock = Lock::take(folder)?;
    sweep(folder);

    let old = replaceable(&target)?;
    let temporary = folder.join(format!(".saving-{:016x}.tmp", rand::random::<u64>()));
    let outcome = disk
        .create(&temporary, bytes, old.as_ref())
        .and_then(|()| disk.rename(&temporary, &target))
        .and_then(|()| disk.sync_folder(folder));
    if outcome.is_err() {
        _ = disk.remove(&temporary);
    }
    outcome.map_err(WriteError::at(path))
}

/// Removes what killed programs have left in a folder with no journal to list it: the temporary
/// file of [`replace_file`], and the `.exporting-*` folder that earlier versions worked in. Call it
/// only under a lock.
pub fn sweep(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    // What cannot be removed does no harm.
    for entry in entries.flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if is_numbered(&name, ".saving-", ".tmp") {
            _ = fs::remove_file(entry.path());
        } else if is_numbered(&name, ".exporting-", "") {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Whether a name is a hexadecimal number between this start and this end.
fn is_numbered(name: &str, start: &str, end: &str) -> bool {
    let Some(rest) = name.strip_prefix(start) else {
        return false;
    };
    let Some(digits) = rest.strip_suffix(end) else {
        return false;
    };
    u64::from_str_radix(digits, 16).is_ok()
}
