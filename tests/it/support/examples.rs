//! Particular gardens: those published with the game, and those that a test writes out.

use std::fs;
use std::path::{Path, PathBuf};

use samon::analysis::Solved;
use samon::cancel::Cancel;
use samon::garden::{Draft, Garden, Size, read_text};
use serde_json::Value;

/// The path of a file in `tests/cases/`.
pub fn case_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(name)
}

/// The contents of a JSON file in `tests/cases/`.
pub fn sample(name: &str) -> Value {
    let text = fs::read_to_string(case_file(name)).unwrap();
    serde_json::from_str(&text).unwrap()
}

/// A garden, and what the game's published tools say of it.
pub struct Case {
    pub garden: Garden,
    /// The garden's whole line of `gardens.jsonl`.
    pub published: Value,
}

/// Reads all the published cases.
pub fn cases() -> Vec<Case> {
    let text = fs::read_to_string(case_file("gardens.jsonl")).unwrap();
    text.lines().map(read_case).collect()
}

fn read_case(line: &str) -> Case {
    let published: Value = serde_json::from_str(line).unwrap();
    let draft: Draft = serde_json::from_value(published["garden"].clone()).unwrap();
    Case {
        garden: draft.validate().unwrap(),
        published,
    }
}

/// Reads a draft in the text form, with `/` for a new line.
pub fn draft(text: &str) -> Draft {
    let mut typed = read_text(&text.replace('/', "\n")).unwrap();
    typed.remove(0).draft
}

/// Reads a [`draft`] that must be well formed.
pub fn garden(text: &str) -> Garden {
    draft(text).validate().unwrap()
}

/// A size that must be within the limits.
pub fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

/// A garden of nothing but sand.
pub fn blank(rows: usize, columns: usize) -> Garden {
    Draft::blank(size(rows, columns)).validate().unwrap()
}

/// Runs the solver to its end.
pub fn solved(garden: &Garden) -> Solved {
    Solved::new(garden, &Cancel::default()).unwrap()
}
