//! Importing and replaying the reports of a thousand simulated players.

use std::fs;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use samon::analysis::Solved;
use samon::cancel::Cancel;
use samon::garden::{Draft, Garden, Side, Walk};
use samon::referee::check_move;
use serde_json::{Value, json};

use crate::packing::{packed, record};
use crate::program::{listed_gardens, samon};
use crate::timing::{repeat, report, time};

const TESTERS: u64 = 1000;
const GARDENS: usize = 20;

/// The file that [`write_reports`] makes.
pub const CHAT: &str = "chat.txt";

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    samon(folder, "new p0");
    let actions = write_reports(folder, "p0");
    let kilobytes = fs::metadata(folder.join(CHAT)).unwrap().len() / 1000;
    println!("  {TESTERS} reports of {GARDENS} gardens: {actions} actions, {kilobytes} kB of text");

    let imports = (1..=5).map(|run| {
        samon(folder, &format!("new p{run}"));
        time(|| samon(folder, &format!("import {CHAT} --into p{run}")))
    });
    report("import them into the built-in project", imports);
    repeat("replay them all, for samon play-tests", 5, || {
        samon(folder, "play-tests p1 --json");
    });
}

/// A garden of the project, with a par raking.
struct Course {
    line: Value,
    garden: Garden,
    answer: Walk,
}

/// Writes a chat log of reports about gardens from all over a project's campaign. It returns the
/// number of actions in them.
pub fn write_reports(folder: &Path, project: &str) -> usize {
    let courses = courses(&folder.join(project));
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut chat = String::new();
    let mut actions = 0;
    for tester in 0..TESTERS {
        let mut records = Vec::new();
        for course in &courses {
            let log = play(course, &mut dice);
            actions += log.matches(char::is_alphabetic).count();
            let mut record = record(&course.line, &log);
            if dice.random_bool(0.1) {
                record["comment"] =
                    "A simulated player's comment, of about the usual length.".into();
            }
            records.push(record);
        }
        let text = packed(&json!({
            "tester": format!("{:016x}", dice.random::<u64>()),
            "revision": 1,
            "nickname": format!("Simulated {tester}"),
            "records": records,
        }));
        chat += &format!("[10:00] Simulated {tester}: {text}\n");
    }
    fs::write(folder.join(CHAT), chat).unwrap();
    actions
}

fn courses(project: &Path) -> Vec<Course> {
    let lines = listed_gardens(project);
    let course = |line: &Value| {
        let draft: Draft = serde_json::from_value(line["garden"].clone()).unwrap();
        let garden = draft.validate().unwrap();
        let solved = Solved::new(&garden, &Cancel::default()).unwrap();
        Course {
            line: line.clone(),
            answer: solved.intended.unwrap(),
            garden,
        }
    };
    let spread = lines.iter().step_by(lines.len() / GARDENS);
    spread.take(GARDENS).map(course).collect()
}

/// Up to four walks that follow the answer for a while and then stray until they are stuck, some
/// with the abbot's help. Most players then walk the answer.
fn play(course: &Course, dice: &mut ChaCha8Rng) -> String {
    let step_in = course.garden.gate().side.opposite();
    let mut log = "()".to_owned();
    for _ in 0..dice.random_range(1..=4) {
        let mut walk = course
            .answer
            .prefix(dice.random_range(1..=course.answer.len()));
        while let Some(side) = any_legal_move(&course.garden, &walk, dice) {
            walk.push(side);
        }
        log += &timed(
            step_in,
            &walk.prefix(walk.len().saturating_sub(1).max(1)),
            dice,
        );
        log += if dice.random_bool(0.2) {
            "30A20A40R"
        } else {
            "30R"
        };
    }
    if dice.random_bool(0.8) {
        log += &timed(step_in, &course.answer, dice);
        log.push('!');
    }
    log
}

fn any_legal_move(garden: &Garden, walk: &Walk, dice: &mut ChaCha8Rng) -> Option<Side> {
    let mut sides = Side::ALL.to_vec();
    sides.retain(|&side| check_move(garden, walk, side).is_ok());
    sides.choose(dice).copied()
}

fn timed(step_in: Side, walk: &Walk, dice: &mut ChaCha8Rng) -> String {
    let mut log = String::new();
    for side in std::iter::once(step_in).chain(walk.steps()) {
        let longest = if dice.random_bool(0.1) { 60 } else { 4 };
        log += &format!("{}{}", dice.random_range(1..=longest), side.letter());
    }
    log
}
