//! Runs the program in a scratch folder, as a script would.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::examples::case_file;

/// A scratch folder in which to run the program. Names of files are relative to it.
pub struct Shell {
    folder: TempDir,
}

/// What a finished run of the program left behind.
pub struct Ran {
    /// The exit status.
    pub status: i32,
    /// The standard output.
    pub out: String,
    /// The standard error.
    pub messages: String,
}

impl Ran {
    /// Reads each line of the output as JSON.
    pub fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

impl Shell {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
        }
    }

    /// A shell with a project named `p` that has no gardens and no poems.
    pub fn with_empty_project() -> Self {
        let shell = Self::new();
        shell.ok("new p --empty");
        shell
    }

    /// A shell with a project named `p` that holds the 14 gardens of the sample campaign. The file
    /// that they came from lies beside it, as `campaign.json`.
    pub fn with_project() -> Self {
        let shell = Self::with_empty_project();
        fs::copy(case_file("campaign.json"), shell.path("campaign.json")).unwrap();
        shell.ok("import campaign.json --into p");
        shell
    }

    /// A shell with the built-in project as `p`, and its data exported to `p/exports`.
    pub fn with_built_in_project() -> Self {
        let shell = Self::new();
        shell.all_ok(&["new p", "export p --no-figures"]);
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl ToString) {
        fs::write(self.path(name), text.to_string()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The path of the file in `p` that holds the garden of this name.
    #[track_caller]
    pub fn garden_file(&self, name: &str) -> String {
        let line = format!("\n  \"name\": {},", Value::from(name));
        let mut files = self.tree("p/gardens").into_iter();
        let found = files.find(|(_, bytes)| String::from_utf8_lossy(bytes).contains(&line));
        format!("p/gardens/{}", found.unwrap().0)
    }

    /// Leaves a file as an unfinished merge does.
    pub fn spoil(&self, name: &str) {
        let text = self.read(name);
        self.write(
            name,
            format!("<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> theirs\n"),
        );
    }

    /// Reads every file under a folder, and keys it by its path from there.
    pub fn tree(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(self.path(folder)).unwrap() {
            let entry = entry.unwrap();
            let name = entry.file_name().into_string().unwrap();
            if entry.path().is_dir() {
                for (path, bytes) in self.tree(&format!("{folder}/{name}")) {
                    files.insert(format!("{name}/{path}"), bytes);
                }
            } else {
                files.insert(name, fs::read(entry.path()).unwrap());
            }
        }
        files
    }

    /// Prepares a run of the program. The arguments are parted by spaces. Within one, `_` stands
    /// for a space, unless the argument has a dot and so is taken for the name of a file.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samon"));
        for word in arguments.split_whitespace() {
            if word.contains('.') {
                command.arg(word);
            } else {
                command.arg(word.replace('_', " "));
            }
        }
        command.current_dir(self.folder.path());
        // This keeps the tests away from the user's own preferences and recovery files.
        command.env("SAMON_STATE", self.path("state"));
        command
    }

    /// Runs the program, which may fail.
    pub fn run(&self, arguments: &str) -> Ran {
        finish(&mut self.command(arguments))
    }

    /// Runs the program, which must succeed.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Ran {
        let ran = self.run(arguments);
        assert_eq!(
            ran.status, 0,
            "samon {arguments}\n{}{}",
            ran.out, ran.messages
        );
        ran
    }

    /// Runs the program, which must find fault with its input, and returns its messages.
    #[track_caller]
    pub fn fails(&self, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!(
            ran.status, 1,
            "samon {arguments}\n{}{}",
            ran.out, ran.messages
        );
        ran.messages
    }

    /// Runs the program once for each line of arguments, and each run must succeed.
    #[track_caller]
    pub fn all_ok(&self, commands: &[&str]) {
        for arguments in commands {
            self.ok(arguments);
        }
    }

    /// Asserts that `samon check` finds no problem with any of these codes in the project `p`.
    /// Other problems are allowed.
    #[track_caller]
    pub fn expect_no_problem_among(&self, codes: &[&str]) {
        let ran = self.run("check p --json");
        let problems = ran.lines();
        assert!(
            ran.status == 0 || (ran.status == 1 && !problems.is_empty()),
            "the check itself failed: {}",
            ran.messages
        );
        for problem in problems {
            let code = problem["code"].as_str().unwrap();
            assert!(!codes.contains(&code), "{problem}");
        }
    }
}

/// Runs a command to its end.
pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}
