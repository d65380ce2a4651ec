//! `samon export` writes the files that the game reads, or nothing at all.

use serde_json::{Value, json};

use super::assert_mentions;
use crate::support::{Shell, items, sample};

#[test]
fn the_sample_campaign_exports_as_the_game_has_it() {
    let shell = Shell::with_project();
    shell.ok("export p --no-figures");
    assert_eq!(
        shell.json("p/exports/campaign.json"),
        with_true_trap(sample("campaign.json"))
    );

    let ours = shell.json("p/exports/proto_gardens.json");
    assert_eq!(
        ours[0]["hint_cells"],
        json!([[0, 4]]),
        "the parity hint points at the far corner"
    );
    assert_eq!(
        without_choices(ours),
        without_choices(with_true_trap(sample("proto_gardens.json")))
    );
}

/// The game's files give the pair's A a trap score of 0 by accident.
fn with_true_trap(mut gardens: Value) -> Value {
    assert_eq!(gardens[2]["name"], "Bare rock");
    gardens[2]["trap"] = json!(0.764);
    gardens
}

/// Takes out of `proto_gardens.json` what two correct tools may choose differently: the hint, the
/// intended raking, the demonstration and the order of the par rakings.
fn without_choices(mut gardens: Value) -> Value {
    for garden in gardens.as_array_mut().unwrap() {
        for key in ["hint", "hint_cells", "intended", "demo"] {
            garden[key] = Value::Null;
        }
        let par_moves = garden["par_moves"].as_array_mut().unwrap();
        par_moves.sort_by_key(Value::to_string);
    }
    gardens
}

#[test]
fn more_rakings_than_the_game_can_count_stop_the_export() {
    let garden = json!({"rows": vec![".".repeat(11); 12], "gate": [11, 0, "S"]});
    assert_stops_the_export(&garden, "2^53");
}

#[test]
fn a_garden_with_no_raking_stops_the_export() {
    let garden = json!({"rows": ["...", "...", "..."], "gate": [2, 1, "S"]});
    assert_stops_the_export(&garden, "no raking");
}

#[test]
fn a_rake_that_the_game_lacks_stops_the_export() {
    let garden = json!({"rows": ["..."], "gate": [0, 0, "S"], "nohairpin": true});
    assert_stops_the_export(&garden, "wide rake");
}

#[test]
fn an_end_without_a_side_gate_stops_the_export() {
    let garden = json!({"rows": ["..."], "gate": [0, 0, "S"], "end": [0, 2]});
    assert_stops_the_export(&garden, "side gate");
}

/// Adds a garden to the sample campaign. The export must then fail, name the garden and the cause,
/// and leave the previous export as it was. The check must fail too.
#[track_caller]
fn assert_stops_the_export(garden: &Value, cause: &str) {
    let shell = Shell::with_project();
    shell.ok("export p --out out --no-figures");
    let before = shell.tree("out");
    shell.write(
        "bad.json",
        json!([{"name": "Culprit", "world": 1, "garden": garden}]),
    );
    shell.ok("import bad.json --into p");

    let ran = shell.run("export p --out out --no-figures");
    assert_eq!(ran.status, 1, "{}", ran.messages);
    assert_mentions(&ran.messages, &["Culprit", cause]);
    assert!(
        shell.tree("out") == before,
        "the previous export was changed"
    );
    assert_eq!(shell.run("check p").status, 1);
}

#[test]
fn one_world_exports_as_a_small_campaign_with_its_own_poems() {
    let shell = Shell::with_project();
    for number in 0..20 {
        let poem = json!({"id": format!("p{number}"), "japanese": format!("句{number}")});
        shell.write("poem.json", poem);
        shell.ok("import poem.json --into p");
    }
    shell.all_ok(&["fill-poems p", "export p --world 2 --out out --no-figures"]);

    let exported = shell.json("out/proto_gardens.json");
    let gardens = items(&exported);
    assert_eq!(gardens.len(), 2);

    // The one poem more is for the practice garden.
    let library = shell.json("out/samon-poems.json");
    let poems = library["poems"].as_object().unwrap();
    assert_eq!(poems.len(), gardens.len() + 1);

    let listing = shell.ok("list p --world 2 --json").lines();
    assert_eq!(listing.len(), gardens.len());
    for (listed, garden) in listing.iter().zip(gardens) {
        assert_eq!(garden["world"], 2);
        for key in ["name", "role", "rakings", "par", "hint"] {
            assert_eq!(listed[key], garden[key], "{key} of {listed}");
        }
        let name = garden["name"].as_str().unwrap();
        let poem = &library["gardens"][name];
        assert!(poem.is_string(), "{name} has no poem");
        assert_eq!(&listed["poem"], poem);
    }
}

/// A shell whose project `p` has a daily year, exported to `one`.
fn with_daily_year() -> Shell {
    let shell = Shell::with_project();
    shell.all_ok(&["daily p --seed 5", "export p --out one --no-figures"]);
    shell
}

#[test]
fn the_daily_year_survives_export_and_import() {
    let shell = with_daily_year();
    shell.all_ok(&[
        "new q --empty",
        "import one/daily_gardens.json --into q",
        "export q --out two --no-figures",
    ]);
    assert!(shell.read("one/daily_gardens.json") == shell.read("two/daily_gardens.json"));
}

#[test]
fn the_daily_year_alternates_free_and_strict_gardens_and_uses_every_rule() {
    let shell = with_daily_year();
    let exported = shell.json("one/daily_gardens.json");
    let year = items(&exported);
    assert_eq!(year.len(), 366);
    for (day, garden) in year.iter().enumerate() {
        assert_eq!(garden["name"], format!("daily-{day:03}"));
        assert_eq!(garden["world"], 0);
        assert_eq!(garden["role"], "daily");
        assert_eq!(garden["kind"], ["free", "strict"][day % 2]);
        assert!(garden["at_par"].as_u64().unwrap() <= 24, "day {day}");
    }

    assert!(
        year.iter().any(|day| has_terrain(day, "O")),
        "no ripple stone"
    );
    assert!(year.iter().any(|day| has_terrain(day, "hhh")), "no band");
    assert!(year.iter().any(|day| has_terrain(day, "===")), "no block");
    assert!(
        year.iter().any(|day| has_terrain(day, "RRR")),
        "no finished ring"
    );
    assert!(year.iter().any(|day| day["wide"] == true), "no wide rake");
    assert!(
        year.iter().any(|day| day["end_side"].is_string()),
        "no side gate"
    );
    assert!(
        year.iter().any(|day| has_value(&day["marks"], "B")),
        "no dark pebble"
    );
    assert!(
        year.iter().any(|day| has_value(&day["clues"], "NS")),
        "no groove"
    );

    shell.expect_no_problem_among(&["alike", "daily"]);
}

/// Whether some row of an exported garden has these signs side by side.
fn has_terrain(garden: &Value, signs: &str) -> bool {
    let rows = items(&garden["rows"]);
    rows.iter().any(|row| row.as_str().unwrap().contains(signs))
}

/// Whether some key of a JSON object has this value.
fn has_value(object: &Value, wanted: &str) -> bool {
    let mut values = object.as_object().unwrap().values();
    values.any(|value| value == wanted)
}
