//! The built-in campaign, and the repository's copy of its export.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Shell, items};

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
