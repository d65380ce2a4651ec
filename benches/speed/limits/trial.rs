//! Running the program under a cap on memory and time, and checking how it ends.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use crate::program::samon;

/// The cap on a process's address space, which is more than the memory that it touches.
const MOST_KILOBYTES: usize = 2_000_000;
const MOST_SECONDS: usize = 120;

/// A folder that holds the built-in project, as `temple`, and the files of the trials.
pub struct Yard {
    folder: TempDir,
    /// How many trials have not ended as they should.
    pub surprises: Cell<usize>,
}

impl Yard {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        samon(folder.path(), "new temple");
        Self {
            folder,
            surprises: Cell::new(0),
        }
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
        if ending.status != Some(0) {
            self.note_surprise(&ending);
        }
    }

    /// A command past a limit must end by itself, with a message that has these words.
    pub fn refuses(&self, what: &str, arguments: &str, words: &str) {
        let ending = self.run(what, arguments);
        if !matches!(ending.status, Some(1 | 2)) || !ending.message.contains(words) {
            self.note_surprise(&ending);
        }
    }

    fn note_surprise(&self, Ending { status, message }: &Ending) {
        let last_line = message.trim().lines().last().unwrap_or_default();
        println!("    NOT AS DOCUMENTED: status {status:?}, {last_line}");
        self.surprises.update(|count| count + 1);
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
