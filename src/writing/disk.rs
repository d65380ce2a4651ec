//! The few ways in which files are ever changed, behind a trait so that tests can fail each in
//! turn.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;

/// Somewhere to write files.
pub trait Disk {
    /// Makes a new file, and returns only once its bytes are on the disk. It gets the permissions
    /// of `like`, which is the file that it is to replace.
    fn create(&mut self, path: &Path, bytes: &[u8], like: Option<&Metadata>) -> io::Result<()>;

    fn create_folder(&mut self, path: &Path) -> io::Result<()>;

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;

    /// A file that is already gone is no error.
    fn remove(&mut self, path: &Path) -> io::Result<()>;

    /// Returns only once the names in a folder are on the disk. Until then, a power cut can undo a
    /// rename.
    fn sync_folder(&mut self, path: &Path) -> io::Result<()>;
}

/// The computer's own file system.
pub struct RealDisk;

impl Disk for RealDisk {
    fn create(&mut self, path: &Path, bytes: &[u8], like: Option<&Metadata>) -> io::Result<()> {
        let mut file = File::create_new(path)?;
        // This comes before the bytes, so that private text is never in a file that all can read.
        if let Some(like) = like {
            copy_owner(&file, like);
            if file.metadata()?.permissions() != like.permissions() {
                unless_unsupported(file.set_permissions(like.permissions()))?;
            }
        }
        file.write_all(bytes)?;
        unless_unsupported(file.sync_all())
    }

    fn create_folder(&mut self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }

    fn sync_folder(&mut self, path: &Path) -> io::Result<()> {
        // Windows cannot open a folder as a file, and its file system journals renames by itself.
        if cfg!(windows) {
            return Ok(());
        }
        unless_unsupported(File::open(path)?.sync_all())
    }
}

/// Keeps a file in its team's group and, for the superuser, with its owner.
#[cfg(unix)]
fn copy_owner(file: &File, like: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    // Either may be forbidden, and the file is then ours, as any new file would be.
    _ = fchown(file, None, Some(like.gid()));
    _ = fchown(file, Some(like.uid()), None);
}

#[cfg(not(unix))]
fn copy_owner(_: &File, _: &Metadata) {}

/// Some file systems cannot sync, as an SMB share cannot on macOS. That must not stop a save.
fn unless_unsupported(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(libc::ENOTSUP | libc::EINVAL | libc::ENOTTY) = error.raw_os_error() {
        return true;
    }
    error.kind() == io::ErrorKind::Unsupported
}

/// Lets so many operations succeed, and fails the next.
#[cfg(test)]
pub struct FailingDisk {
    successes_left: isize,
    /// Whether every later operation fails too.
    stays_broken: bool,
}

#[cfg(test)]
impl FailingDisk {
    /// Fails one operation, as a full disk does.
    pub fn full_at(step: isize) -> Self {
        Self {
            successes_left: step,
            stays_broken: false,
        }
    }

    /// Does nothing from this operation on, which leaves the files as a kill would.
    pub fn killed_at(step: isize) -> Self {
        Self {
            successes_left: step,
            stays_broken: true,
        }
    }

    /// Whether the work got as far as the operation that fails.
    pub fn has_failed(&self) -> bool {
        self.successes_left < 0
    }

    fn next(&mut self) -> io::Result<()> {
        let fails = self.successes_left == 0 || (self.stays_broken && self.has_failed());
        self.successes_left -= 1;
        if fails {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
impl Disk for FailingDisk {
    fn create(&mut self, path: &Path, bytes: &[u8], like: Option<&Metadata>) -> io::Result<()> {
        if let Err(error) = self.next() {
            // Part of the file is left behind.
            RealDisk.create(path, &bytes[..bytes.len() / 2], like)?;
            return Err(error);
        }
        RealDisk.create(path, bytes, like)
    }

    fn create_folder(&mut self, path: &Path) -> io::Result<()> {
        self.next()?;
        RealDisk.create_folder(path)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.next()?;
        RealDisk.rename(from, to)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.next()?;
        RealDisk.remove(path)
    }

    fn sync_folder(&mut self, path: &Path) -> io::Result<()> {
        self.next()?;
        RealDisk.sync_folder(path)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_cannot_sync_stops_no_save_but_a_full_disk_does() {
        let synced = |code| unless_unsupported(Err(io::Error::from_raw_os_error(code)));
        assert!(synced(libc::ENOTSUP).is_ok());
        assert!(synced(libc::ENOSPC).is_err());
        assert!(synced(libc::EIO).is_err());
    }
}
