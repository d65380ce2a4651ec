//! Gardens to test with, the slow and obvious way to solve them, and a shell to run the program in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use samon::analysis::Solved;
use samon::cancel::Cancel;
use samon::garden::*;
use samon::referee;
use serde_json::Value;

pub fn case_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(name)
}

/// The published tools' answers, each with its garden.
pub fn cases() -> Vec<(Garden, Value)> {
    let text = std::fs::read_to_string(case_file("gardens.jsonl")).unwrap();
    let case = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        (
            serde_json::from_value::<Draft>(case["garden"].clone())
                .unwrap()
                .validate()
                .unwrap(),
            case,
        )
    };
    text.lines().map(case).collect()
}

/// The text form, with `/` for a new line.
pub fn draft(text: &str) -> Draft {
    read_text(&text.replace('/', "\n")).unwrap().remove(0).draft
}

pub fn garden(text: &str) -> Garden {
    draft(text).validate().unwrap()
}

pub fn solved(garden: &Garden) -> Solved {
    Solved::new(garden, &Cancel::default()).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_global_rejects: 1 << 20,
        max_local_rejects: 1 << 20,
        ..Config::default()
    }
}

/// Every raking with its turns, by trying every move that the referee allows.
pub fn brute_force(garden: &Garden) -> Vec<(Walk, u32)> {
    let (mut found, mut walks) = (Vec::new(), vec![Walk::at(garden.gate().cell)]);
    while let Some(walk) = walks.pop() {
        if walk.len() == garden.sand_count() {
            found.extend(
                referee::check_raking(garden, &walk)
                    .ok()
                    .map(|turns| (walk.clone(), turns)),
            );
        }
        for side in Side::ALL
            .into_iter()
            .filter(|&side| referee::check_move(garden, &walk, side).is_ok())
        {
            let mut longer = walk.clone();
            longer.push(side);
            walks.push(longer);
        }
    }
    found.sort_by_key(|(walk, _)| walk.moves());
    found
}

/// Drafts with every kind of mark, well formed or not.
pub fn drafts(longest: usize) -> impl Strategy<Value = Draft> {
    let marks = prop::collection::vec((0..18_usize, 0..144_usize, 0..12_usize), 0..5);
    (1..=longest, 2..=longest, 0..144_usize, marks).prop_map(|(rows, columns, gate, marks)| {
        let size = Size::new(rows, columns).unwrap();
        let gates: Vec<Gate> = size
            .cells()
            .flat_map(|cell| size.walls(cell).map(move |side| Gate { cell, side }))
            .collect();
        let mut draft = Draft::blank(size).with(Edit::Gate(gates[gate % gates.len()]));
        for (kind, place, variety) in marks {
            let cell = size.cell(place % size.area());
            let axis = [Axis::Across, Axis::Down][variety % 2];
            let run = |terrain| {
                [cell, cell.step([Side::East, Side::South][variety % 2])]
                    .map(|cell| Edit::Terrain(cell, terrain))
            };
            draft = match kind {
                0..=2 => draft.with(Edit::Terrain(cell, Terrain::Stone)),
                3..=5 => draft.with(Edit::Terrain(
                    Cell::new(cell.row.max(1), cell.column.max(1)),
                    Terrain::Ripple,
                )),
                6 => draft.with(Edit::Terrain(cell, Terrain::Finished)),
                7 | 8 => draft.with_all(run(Terrain::Band(axis))),
                9 => draft.with_all(run(Terrain::Block(axis))),
                10 | 11 => draft.with(Edit::Clue(cell, Clue::Groove(Shape::GROOVES[variety % 6]))),
                12 | 13 => draft.with(Edit::Clue(
                    cell,
                    Clue::Pebble([Pebble::Pale, Pebble::Dark][variety % 2]),
                )),
                14 => draft.with(Edit::End(Some(gates[place % gates.len()].into()))),
                15 => draft.with(Edit::End(Some(End { cell, side: None }))),
                _ => {
                    let u_turns =
                        [UTurns::Braced, UTurns::Any, UTurns::Braced, UTurns::Never][variety % 4];
                    draft.with(Edit::Rake(Rake {
                        u_turns,
                        braced_start: variety < 6,
                    }))
                }
            };
        }
        draft
    })
}

pub fn gardens(longest: usize) -> impl Strategy<Value = Garden> {
    drafts(longest).prop_filter_map("malformed", |draft| draft.validate().ok())
}

pub fn rakeable(longest: usize) -> impl Strategy<Value = Solved> {
    gardens(longest)
        .prop_map(|garden| solved(&garden))
        .prop_filter("no raking", |solved| solved.intended.is_some())
}

/// A scratch folder in which to run the program.
pub struct Shell(tempfile::TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub messages: String,
}

impl Ran {
    pub fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With the sample campaign in a project named `p`.
    pub fn with_project() -> Self {
        let shell = Self::new();
        std::fs::copy(case_file("campaign.json"), shell.path("campaign.json")).unwrap();
        shell.ok("new p --empty");
        shell.ok("import campaign.json --into p");
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl ToString) {
        std::fs::write(self.path(name), text.to_string()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// Arguments are parted by spaces; `_` stands for a space within one.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samon"));
        let unescaped = |word: &str| {
            if word.contains('.') {
                word.to_owned()
            } else {
                word.replace('_', " ")
            }
        };
        command
            .args(arguments.split_whitespace().map(unescaped))
            .current_dir(self.0.path())
            .env("SAMON_STATE", self.path("state"));
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(&mut self.command(arguments))
    }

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

    #[track_caller]
    pub fn all_ok(&self, commands: &[&str]) {
        commands.iter().for_each(|command| _ = self.ok(command));
    }

    /// Every file under a folder, by its path from there.
    pub fn tree(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let names = std::fs::read_dir(self.path(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let files = |name: String| match std::fs::read(self.path(folder).join(&name)) {
            Ok(bytes) => vec![(name, bytes)],
            Err(_) => self
                .tree(&format!("{folder}/{name}"))
                .into_iter()
                .map(|(path, bytes)| (format!("{name}/{path}"), bytes))
                .collect(),
        };
        names.flat_map(files).collect()
    }
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}
