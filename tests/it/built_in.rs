//! The built-in campaign, and the repository's copy of its export.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Shell, finish, items};

#[test]
fn the_campaign_passes_a_strict_check() {
    let shell = Shell::with_built_in_project();
    let accepted = shell.ok("check p --strict --json").lines();
    assert!(accepted.len() <= 3, "at most three warnings are accepted");
}

#[test]
fn the_campaign_is_complete_and_has_large_pebble_gardens() {
    let shell = Shell::with_built_in_project();
    let exported = shell.json("p/exports/proto_gardens.json");
    let gardens = items(&exported);
    assert_eq!(gardens.len(), 148);

    let extras = gardens.iter().filter(|garden| garden["extra"] == true);
    assert_eq!(extras.count(), 76);

    let large_with_pebbles = gardens
        .iter()
        .filter(|garden| is_nine_by_nine(garden) && has_pebbles(garden));
    assert!(large_with_pebbles.count() >= 2);
}

fn is_nine_by_nine(garden: &Value) -> bool {
    let rows = items(&garden["rows"]);
    let columns = |row: &Value| row.as_str().unwrap().chars().count();
    rows.len() == 9 && rows.iter().all(|row| columns(row) == 9)
}

/// The game's files keep the pebbles under `marks`.
fn has_pebbles(garden: &Value) -> bool {
    !garden["marks"].as_object().unwrap().is_empty()
}

#[test]
fn every_garden_but_the_extras_has_a_note_on_why_it_has_its_poem() {
    let shell = Shell::with_built_in_project();
    let gardens = shell.json("p/exports/proto_gardens.json");
    let library = shell.json("p/exports/samon-poems.json");
    for garden in items(&gardens) {
        if garden["extra"] == true {
            continue;
        }
        let name = garden["name"].as_str().unwrap();
        let note = library["pairings"][name].as_str();
        assert!(note.is_some_and(|note| !note.is_empty()), "{name}");
    }
}

#[test]
fn every_poem_is_translated_in_as_many_lines_as_its_form_has() {
    let shell = Shell::with_built_in_project();
    let library = shell.json("p/exports/samon-poems.json");
    let poems = library["poems"].as_object().unwrap();
    assert_eq!(poems.len(), 149);
    for (id, poem) in poems {
        let lines = if poem["form"] == "haiku" { 3 } else { 5 };
        let translation = poem["translation"].as_str().unwrap();
        assert_eq!(translation.lines().count(), lines, "{id}");
    }
}

#[test]
fn the_exports_folder_is_current() {
    let shell = Shell::with_built_in_project();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("exports");
    for name in [
        "campaign.json",
        "proto_gardens.json",
        "daily_gardens.json",
        "samon-poems.json",
        "gardens.csv",
    ] {
        let kept = fs::read_to_string(folder.join(name)).unwrap_or_default();
        let fresh = shell.read(&format!("p/exports/{name}"));
        assert!(
            kept == fresh,
            "exports/{name} is stale; run `cargo run --release -- export`"
        );
    }
}

fn exported_gardens() -> Vec<Value> {
    let exported = Shell::with_built_in_project().json("p/exports/proto_gardens.json");
    items(&exported).to_vec()
}

#[test]
fn the_hints_are_varied_and_name_their_places() {
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    for garden in exported_gardens() {
        let hint = garden["hint"].as_str().unwrap();
        *uses.entry(hint.to_owned()).or_default() += 1;
    }
    let marked = uses.iter().filter(|(hint, _)| hint.contains("marked"));
    assert!(marked.map(|(_, count)| count).sum::<usize>() <= 10);
    let mut counts: Vec<usize> = uses.into_values().collect();
    counts.sort();
    assert!(
        counts.iter().rev().take(4).sum::<usize>() <= 20,
        "{counts:?}"
    );
}

#[test]
fn the_gardens_meet_the_campaigns_own_standards() {
    let shell = Shell::with_built_in_project();
    let figure = |measure: &str| {
        let mut command = shell.command("lab p --campaign --json --measure");
        finish(command.arg(measure)).lines()[0]["measures"][0]["value"]
            .as_u64()
            .unwrap()
    };
    for role in ["application", "trap", "capstone"] {
        assert_eq!(
            figure(&format!(
                "count habits_at_par>=1 among world<=3 and is_{role}"
            )),
            0
        );
    }
    // In a free trap the spiral rakes the garden and loses. In a strict one, walking straight in does.
    assert_eq!(figure("count is_trap and spiral_over>=1 and rakings>=2"), 3);
    assert_eq!(figure("count is_trap and unique and trap=1"), 4);
    assert!(3 * figure("total dark") >= figure("total pale"));

    let evening = shell.ok("list p --world 5 --json").lines();
    let tiers = evening
        .iter()
        .filter_map(|garden| garden["grade"]["tier"].as_u64());
    assert!(tiers.take(3).all(|tier| tier <= 2));
    let advice = shell.ok("check p --advice --json").lines();
    assert!(advice.iter().all(|problem| problem["code"] != "spike"));
}

/// A walk's moves in each of its eight turnings, forwards and backwards.
fn turnings(moves: &str) -> Vec<String> {
    let mut all = Vec::new();
    for sides in [
        "NESW", "ESWN", "SWNE", "WNES", "NWSE", "WSEN", "SENW", "ENWS",
    ] {
        let turn = |letter| sides.as_bytes()["NESW".find(letter).unwrap()] as char;
        all.push(moves.chars().map(turn).collect());
        all.push(moves.chars().rev().map(turn).collect());
    }
    all
}

/// The days that share a par raking with the campaign, in an export.
fn repeated_days(shell: &Shell, folder: &str) -> usize {
    let answers = |garden: &Value| -> Vec<String> {
        let moves = items(&garden["par_moves"]).iter();
        moves.map(|it| it.as_str().unwrap().to_owned()).collect()
    };
    let campaign = shell.json(&format!("{folder}/proto_gardens.json"));
    let known = items(&campaign).iter().flat_map(answers);
    let known: BTreeSet<String> = known.flat_map(|moves| turnings(&moves)).collect();
    let days = shell.json(&format!("{folder}/daily_gardens.json"));
    let repeats = |day: &&Value| answers(day).iter().any(|moves| known.contains(moves));
    items(&days).iter().filter(repeats).count()
}

#[test]
fn no_day_has_an_answer_of_the_campaigns_and_the_daily_command_keeps_it_so() {
    let shell = Shell::with_built_in_project();
    assert_eq!(repeated_days(&shell, "p/exports"), 0);

    let days = shell.json("p/exports/daily_gardens.json");
    let day = &items(&days)[0];
    shell.write(
        "day.json",
        serde_json::json!({"rows": day["rows"], "gate": day["gate"]}),
    );
    shell.all_ok(&[
        "replace p --garden One_cloud --with day.json",
        "export p --out taken --no-figures",
    ]);
    assert!(repeated_days(&shell, "taken") > 0);
    for (run, folder) in [
        ("daily p --seed 3", "mended"),
        ("daily p --seed 3 --replace", "anew"),
    ] {
        shell.all_ok(&[run, &format!("export p --out {folder} --no-figures")]);
        assert_eq!(repeated_days(&shell, folder), 0, "{run}");
    }
}
