//! Running the program under a cap on memory and time, and checking how it ends.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::program::samon;

/// The cap on a process's address space, which is more than the memory that it touches.
const MOST_KILOBYTES: usize = 2_000_000;
const MOST_SECONDS: usize = 60;

/// A folder that holds the built-in project, as `temple`, and the files of the trials.
pub struct Yard {
    folder: TempDir,
}

impl Yard {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        samon(folder.path(), "new temple");
        Self { folder }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), bytes).unwrap();
    }

    /// A command at a limit must succeed. Its arguments are parted by spaces.
    pub fn accepts(&self, what: &str, arguments: &str) {
        let ending = self.run(what, arguments);
        assert_eq!(ending.status, Some(0), "{what}: {}", ending.message);
    }

    /// A command past a limit must end by itself, with a message that has these words.
    pub fn refuses(&self, what: &str, arguments: &str, words: &str) {
        let Ending { status, message } = self.run(what, arguments);
        assert!(
            matches!(status, Some(1 | 2)),
            "{what}: {status:?} {message}"
        );
        assert!(message.contains(words), "{what}: {message}");
    }

    fn run(&self, what: &str, arguments: &str) -> Ending {
        let capped = format!(r#"ulimit -v {MOST_KILOBYTES}; exec timeout {MOST_SECONDS} "$@""#);
        let start = Instant::now();
        let output = Command::new("sh")
            .args(["-c", &capped, "sh", env!("CARGO_BIN_EXE_samon")])
            .args(arguments.split(' '))
            .current_dir(self.path())
            .output()
            .unwrap();
        let outcome = if output.status.success() {
            "done"
        } else {
            "refused"
        };
        println!("  {what:<56} {outcome:<8} {:>9.2?}", start.elapsed());
        Ending {
            status: output.status.code(),
            message: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

struct Ending {
    status: Option<i32>,
    message: String,
}
