//! The lock that keeps two programs from using one folder at once.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::journal::{Journal, MADE, PENDING};
use super::{RealDisk, WriteError};

/// The longest wait for another program. No slow work is done under a lock, so one that is held for
/// longer belongs to a program that is stuck or suspended.
const PATIENCE: Duration = Duration::from_secs(60);
const PAUSE: Duration = Duration::from_millis(4);

/// The sole use of a folder, among the Samon programs on this machine, until this is dropped. The
/// system lets go of it if the program dies.
pub struct Lock {
    folder: PathBuf,
    /// `None` if the folder cannot be locked. It is then used as it would be with no rivals.
    _held: Option<File>,
    took_back: bool,
}

impl Lock {
    /// Waits for the folder, and then clears up after any program that died while writing it.
    pub fn take(folder: &Path) -> Result<Self, WriteError> {
        let held = wait_for(folder)?;
        let took_back = Journal::clear_up(folder, &mut RealDisk)
            .map_err(|error| WriteError::HalfDone(folder.to_owned(), error))?;
        Ok(Self {
            folder: folder.to_owned(),
            _held: held,
            took_back,
        })
    }

    /// Clears up after a program that died while writing a folder, if one did.
    pub fn mend(folder: &Path) -> Result<(), WriteError> {
        if folder.join(PENDING).exists() || folder.join(MADE).exists() {
            Self::take(folder)?;
        }
        Ok(())
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether taking it found a change that had been cut short, and took that back.
    pub fn took_back(&self) -> bool {
        self.took_back
    }
}

fn wait_for(folder: &Path) -> Result<Option<File>, WriteError> {
    let Ok(file) = file_to_lock(folder) else {
        return Ok(None);
    };
    let started = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) if started.elapsed() > PATIENCE => {
                return Err(WriteError::Busy(folder.to_owned()));
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(PAUSE),
        }
    }
}

/// The folder itself is locked, so that no lock file can be left in it or committed.
#[cfg(not(windows))]
fn file_to_lock(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Windows cannot lock a folder, so an empty file among the temporary ones stands for it.
#[cfg(windows)]
fn file_to_lock(folder: &Path) -> io::Result<File> {
    let folder = folder.canonicalize()?;
    let hash = crate::words::fingerprint(folder.as_os_str().as_encoded_bytes());
    File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(std::env::temp_dir().join(format!("samon-{hash:016x}.lock")))
}
