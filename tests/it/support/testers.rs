//! Scripted players' reports.

use serde_json::{Value, json};

use super::Shell;
use super::packing::{packed, record};

/// The empty 3×3, whose par is 4, and three logs of it.
pub const SQUARE: &str = "name: Square\n...\n...\n...\ngate: 2,0 S\n";
/// It takes 10 seconds.
pub const AT_PAR: &str = "100()NNNEESSWN!";
/// It loses par at 2,0, and makes 5 turns in 20 seconds.
pub const OVER_PAR: &str = "100()NEENNWWS100E!";
/// It loses par at 1,0, and is doomed at 1,1.
pub const STUCK: &str = "100()NN30EENWW";

pub struct Tester {
    report: Value,
}

impl Tester {
    pub fn new(number: u64) -> Self {
        let report = json!({
            "tester": format!("{number:016x}"),
            "revision": 0,
            "nickname": format!("Scripted {number}"),
            "records": [],
        });
        Self { report }
    }

    pub fn called(mut self, nickname: &str) -> Self {
        self.report["nickname"] = nickname.into();
        self
    }

    /// Plays a garden, which is a line of `samon list --json`, in place of all earlier play.
    pub fn plays(&mut self, garden: &Value, log: &str) -> String {
        self.says(garden, log, "")
    }

    pub fn says(&mut self, garden: &Value, log: &str, comment: &str) -> String {
        self.report["records"] = json!([record(garden, log)]);
        self.report["records"][0]["comment"] = comment.into();
        self.report["revision"] = (self.report["revision"].as_u64().unwrap() + 1).into();
        packed(&self.report)
    }
}

impl Shell {
    /// A shell whose project `p` has only [`SQUARE`], with that garden's line of `samon list`.
    pub fn with_square() -> (Self, Value) {
        let shell = Self::with_empty_project();
        shell.write("square.txt", SQUARE);
        shell.ok("import square.txt --into p");
        let garden = shell.first_garden();
        (shell, garden)
    }

    pub fn first_garden(&self) -> Value {
        self.ok("list p --json").lines().remove(0)
    }

    /// Imports a message into `p`, and returns the summary.
    #[track_caller]
    pub fn receive(&self, message: &str) -> String {
        self.write("message.txt", message);
        self.ok("import message.txt --into p").out
    }

    /// The first line of `samon play-tests`.
    #[track_caller]
    pub fn figures(&self) -> Value {
        self.ok("play-tests p --json").lines().remove(0)
    }

    /// Puts a stone in the top left corner of [`SQUARE`], and another beside it.
    pub fn repaint_square(&self) {
        self.write("square.txt", SQUARE.replacen("...", "##.", 1));
        self.ok("import square.txt --into p");
    }
}
