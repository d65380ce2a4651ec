//! The few ways in which files are ever changed, behind a trait so that tests can fail each in turn.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub trait Disk {
    /// Makes the folder if need be, and returns only once the bytes are on the disk.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()>;
    /// A file that is already gone is no error.
    fn remove(&mut self, path: &Path) -> io::Result<()>;

    /// Leaves the old file or the new one, whatever happens.
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let temporary = path.with_file_name(format!(".saving-{:016x}.tmp", rand::random::<u64>()));
        self.write(&temporary, bytes)
            .and_then(|()| self.rename(&temporary, path))
            .inspect_err(|_| _ = fs::remove_file(&temporary))
    }
}

pub struct RealDisk;

impl Disk for RealDisk {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::rename(from, to)
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        fs::remove_file(path).or_else(|error| {
            if error.kind() == io::ErrorKind::NotFound {
                Ok(())
            } else {
                Err(error)
            }
        })
    }
}

/// Fails one operation, counted from 0. A failed write leaves half its bytes, as a full disk does.
#[cfg(test)]
pub struct FailingDisk(pub isize);

#[cfg(test)]
impl FailingDisk {
    fn next(&mut self) -> io::Result<()> {
        self.0 -= 1;
        if self.0 == -1 {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
impl Disk for FailingDisk {
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let outcome = self.next();
        RealDisk
            .write(
                path,
                if outcome.is_ok() {
                    bytes
                } else {
                    &bytes[..bytes.len() / 2]
                },
            )
            .and(outcome)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.next().and_then(|()| RealDisk.rename(from, to))
    }

    fn remove(&mut self, path: &Path) -> io::Result<()> {
        self.next().and_then(|()| RealDisk.remove(path))
    }
}
