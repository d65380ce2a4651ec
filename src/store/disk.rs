//! The few ways in which files are ever changed, behind a trait so that tests can fail each in
//! turn.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Somewhere to write files.
pub trait Disk {
    /// Makes the folder if need be, and returns only once the bytes are on the disk.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Makes the new name's folder if need be.
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;

    /// A file that is already gone is no error.
    fn remove(&mut self, path: &Path) -> io::Result<()>;

    /// Leaves the old file or the new one, whatever happens.
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        // It is in the same folder, because only a rename within one file system is atomic.
        let temporary = path.with_file_name(format!(".saving-{:016x}.tmp", rand::random::<u64>()));
        let outcome = self
            .write(&temporary, bytes)
            .and_then(|()| self.rename(&temporary, path));
        if outcome.is_err() {
            _ = fs::remove_file(&temporary);
        }
        outcome
    }
}

/// The computer's own file system.
pub struct RealDisk;

impl Disk for RealDisk {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folder_of(path)?;
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        make_folder_of(to)?;
        fs::rename(from, to)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome,
        }
    }
}

fn make_folder_of(file: &Path) -> io::Result<()> {
    match file.parent() {
        Some(folder) => fs::create_dir_all(folder),
        None => Ok(()),
    }
}

/// Lets so many operations succeed, fails the next, and lets the rest succeed.
#[cfg(test)]
pub struct FailingDisk(pub isize);

#[cfg(test)]
impl FailingDisk {
    fn next(&mut self) -> io::Result<()> {
        let is_its_turn = self.0 == 0;
        self.0 -= 1;
        if is_its_turn {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
impl Disk for FailingDisk {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Err(error) = self.next() {
            // A full disk leaves part of the file behind.
            RealDisk.write(path, &bytes[..bytes.len() / 2])?;
            return Err(error);
        }
        RealDisk.write(path, bytes)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.next()?;
        RealDisk.rename(from, to)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.next()?;
        RealDisk.remove(path)
    }
}
