//! The built-in campaign, and the repository's copy of its export.

use std::path::Path;

use crate::support::Shell;

#[test]
fn the_campaign_is_complete_and_passes_a_strict_check() {
    let shell = Shell::new();
    shell.all_ok(&["new p", "export p --no-figures"]);
    assert!(
        shell.ok("check p --strict --json").lines().len() <= 3,
        "at most three warnings are accepted"
    );
    let (gardens, poems) = (
        shell.json("p/exports/proto_gardens.json"),
        shell.json("p/exports/samon-poems.json"),
    );
    let gardens = gardens.as_array().unwrap();
    assert_eq!(
        (
            gardens.len(),
            gardens
                .iter()
                .filter(|garden| garden["extra"] == true)
                .count()
        ),
        (148, 76)
    );
    let large_with_pebbles = |garden: &&serde_json::Value| {
        garden["rows"].to_string().len() == 109 && garden["marks"] != serde_json::json!({})
    };
    assert!(gardens.iter().filter(large_with_pebbles).count() >= 2);
    for garden in gardens.iter().filter(|garden| garden["extra"] == false) {
        assert!(
            poems["pairings"][garden["name"].as_str().unwrap()]
                .as_str()
                .is_some_and(|note| !note.is_empty()),
            "{}",
            garden["name"]
        );
    }
    assert_eq!(poems["poems"].as_object().unwrap().len(), 149);
    for poem in poems["poems"].as_object().unwrap().values() {
        assert_eq!(
            poem["translation"].as_str().unwrap().lines().count(),
            if poem["form"] == "haiku" { 3 } else { 5 },
            "{}",
            poem["id"]
        );
    }
}

#[test]
fn the_exports_folder_is_current() {
    let shell = Shell::new();
    shell.all_ok(&["new p", "export p --no-figures"]);
    for name in [
        "campaign.json",
        "proto_gardens.json",
        "daily_gardens.json",
        "samon-poems.json",
        "gardens.csv",
    ] {
        let kept = std::fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("exports")
                .join(name),
        )
        .unwrap_or_default();
        assert!(
            kept == shell.read(&format!("p/exports/{name}")),
            "exports/{name} is stale; run `cargo run --release -- export`"
        );
    }
}
