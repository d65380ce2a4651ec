//! An export never ships less, or other, than the designer thinks.

use std::fs;

use serde_json::json;

use super::assert_mentions;
use crate::support::{Shell, case_file, items};

#[test]
fn a_part_never_replaces_the_whole_export_however_the_folder_is_named() {
    let shell = Shell::with_built_in_project();
    shell.ok("export p --no-figures --out site");
    // Format 1's manifest does not say whether it is of the whole.
    shell.ok("export p --no-figures --out old");
    let mut manifest = shell.json("old/samon-export.json");
    manifest.as_object_mut().unwrap().remove("whole");
    shell.write("old/samon-export.json", manifest);

    for folder in ["p/exports", "p/gardens/../exports", "site", "old"] {
        let whole = shell.tree(folder);
        let ran = shell.ok(&format!("export p --no-figures --world 2 --out {folder}"));
        assert_mentions(&ran.messages, &["is for the whole campaign"]);
        let now = shell.tree(folder);
        assert!(whole.iter().all(|(path, bytes)| now[path] == *bytes));
        assert!(now.contains_key("play-test/proto_gardens.json"));
    }

    // A folder that holds only a part is the part's to replace.
    for world in [2, 3] {
        shell.ok(&format!("export p --no-figures --world {world} --out part"));
        assert_eq!(shell.json("part/campaign.json")[0]["world"], world);
    }
}

#[test]
fn many_changes_of_one_kind_are_summed_up_and_each_names_its_real_cost() {
    let shell = Shell::with_built_in_project();
    fs::remove_file(shell.path("p/gardens/daily.jsonl")).unwrap();
    shell.write("new.txt", "name: Sun and mist\n...\n...\n...\ngate: 2,0 S");
    let second = shell.ok("list p --world 1 --json").lines()[1]["name"].clone();
    let second = second.as_str().unwrap().replace(' ', "_");
    shell.ok("import new.txt --into p");
    shell.ok(&format!("set p --garden {second} --name Other"));

    let messages = shell.ok("export p --no-figures").messages;
    assert!(messages.lines().count() < 15, "{messages}");
    assert_mentions(
        &messages,
        &[
            "366 gardens removed: daily-000, daily-001, daily-002 and 363 more",
            "layout changed, which voids players' shared links to it",
            "which loses players' seals",
        ],
    );
}

#[test]
fn a_file_that_the_export_needs_stops_it_when_unreadable() {
    let shell = Shell::with_built_in_project();
    let garden = shell.garden_file("Sun and mist");
    let exported = shell.tree("p/exports");
    for file in ["p/poems/hn08.json", "p/gardens/project.json", &garden] {
        let sound = shell.read(file);
        shell.spoil(file);
        assert_mentions(&shell.fails("export p"), &[&file[2..], "conflict marker"]);
        assert!(shell.tree("p/exports") == exported);
        shell.write(file, sound);
    }

    let name = garden.rsplit('/').next().unwrap();
    let placeholder = shell.path(&format!("p/gardens/.{name}.icloud"));
    fs::rename(shell.path(&garden), placeholder).unwrap();
    assert_mentions(&shell.fails("export p"), &[name, "cloud"]);
}

#[test]
fn a_garden_in_a_subfolder_fails_a_strict_check_and_is_named_by_the_export() {
    let shell = Shell::with_built_in_project();
    fs::create_dir(shell.path("p/gardens/old")).unwrap();
    let listed = shell.ok("list p --world 1 --json").lines();
    let an_extra = listed.last().unwrap()["name"].as_str().unwrap();
    let moved = shell.path("p/gardens/old/extra.json");
    fs::rename(shell.path(&shell.garden_file(an_extra)), moved).unwrap();

    shell.fails("check p --strict");
    let messages = shell.ok("export p --no-figures").messages;
    assert_mentions(&messages, &["gardens/old/extra.json", "not exported"]);
}

#[test]
fn a_parts_preflight_is_of_that_part_alone() {
    let shell = Shell::with_built_in_project();
    shell.spoil(&shell.garden_file("Sun and mist"));
    shell.spoil("p/gardens/daily.jsonl");
    shell.fails("export p --no-figures --world 1");
    let messages = shell.ok("export p --no-figures --world 2").messages;
    assert!(!messages.contains("warning"), "{messages}");
    shell.ok("check p --strict --world 2");

    let second_half = shell.ok("list p --world 2 --json").lines()[1]["name"].clone();
    let chosen = second_half.as_str().unwrap().replace(' ', "_");
    let ran = shell.ok(&format!(
        "export p --no-figures --garden {chosen} --out half"
    ));
    assert_mentions(&ran.messages, &["the other half of its pair"]);
    assert_eq!(
        ran.messages.matches("warning").count(),
        1,
        "{}",
        ran.messages
    );
}

#[test]
fn a_part_that_would_be_empty_or_is_a_day_is_refused() {
    let shell = Shell::with_built_in_project();
    let message = shell.fails("export p --garden daily-002");
    assert_mentions(&message, &["daily-002", "only with the whole campaign"]);
    shell.ok("new q --empty");
    assert_mentions(&shell.fails("export q --world 3"), &["no gardens"]);
    assert!(!shell.path("p/exports/play-test").exists());
}

#[test]
fn no_folder_of_a_projects_own_is_taken_for_an_export_or_a_new_project() {
    let shell = Shell::with_empty_project();
    shell.ok("new q --empty");
    let before = shell.tree(".");
    for folder in [
        "p/gardens/candidates",
        "p/poems",
        "p/exports/../poems/deep",
        "q/gardens",
    ] {
        let message = shell.fails(&format!("export p --out {folder}"));
        assert_mentions(&message, &["a project's own folder"]);
        shell.fails(&format!("new {folder}"));
    }
    assert!(shell.tree(".") == before);
}

#[test]
fn an_export_that_could_not_be_imported_again_is_refused() {
    let shell = Shell::with_empty_project();
    fs::copy(
        case_file("faults/many-par-rakings.json"),
        shell.path("many.json"),
    )
    .unwrap();
    shell.ok("import many.json --into p");
    assert_mentions(&shell.fails("export p --no-figures"), &["32 MB", "Many"]);
}

#[test]
fn the_trap_score_is_the_true_one_and_0_for_a_day() {
    let shell = Shell::with_built_in_project();
    let listed = shell.ok("list p --json").lines();
    let exported = shell.json("p/exports/proto_gardens.json");
    for (measured, shipped) in listed.iter().zip(items(&exported)) {
        if shipped["name"] == "Sun and mist" {
            assert_eq!(shipped["trap"], 0.0, "no raking breaks its parity hint");
        } else {
            assert_eq!(measured["trap"], shipped["trap"], "{}", shipped["name"]);
        }
    }
    let is_a_scoring_first_half =
        |garden: &serde_json::Value| garden["role"] == "pair" && garden["trap"] != 0.0;
    assert!(listed.iter().any(is_a_scoring_first_half));
    let days = shell.json("p/exports/daily_gardens.json");
    assert!(items(&days).iter().all(|day| day["trap"] == 0.0));
}

#[test]
fn a_figure_of_a_faulty_game_file_reports_the_fault() {
    let shell = Shell::with_project();
    let mut campaign = shell.json("campaign.json");
    campaign[3]["world"] = json!(99);
    shell.write("faulty.json", campaign);
    let message = shell.fails("figure faulty.json --view sheet --out sheet.svg");
    assert_mentions(&message, &["Ringed rock", "no world 99"]);
}

#[test]
fn names_in_any_script_and_of_any_length_are_exported_as_text() {
    let shell = Shell::with_empty_project();
    let long = "long ".repeat(19_000);
    let garden = |name: &str| {
        let layout = json!({"rows": ["...", "..."], "gate": [1, 0, "S"]});
        json!({"name": name, "world": 1, "garden": layout})
    };
    let names = ["古池", "정원", "a\u{9b}31m\u{202e}b", &long];
    shell.write("names.json", json!(names.map(garden)));
    shell.ok("import names.json --into p");

    let messages = shell.ok("export p").messages;
    assert_mentions(&messages, &["drawn as boxes", "정 (U+C815)"]);
    let exported = shell.tree("p/exports");
    assert!(exported.contains_key("figures/gardens/古池-puzzle.svg"));
    assert!(exported["gardens.csv"].starts_with("\u{feff}name,".as_bytes()));
    assert!(exported.values().all(|bytes| bytes.len() < 2_000_000));

    let listed = shell.ok("list p --json");
    assert_eq!(listed.lines()[2]["name"], names[2]);
    for output in [listed.out, shell.ok("list p").out, messages] {
        assert!(!output.contains(['\u{9b}', '\u{202e}']));
    }

    // A figure with such a name is still known to be the export's own.
    shell.all_ok(&["set p --garden 古池 --name Pond", "export p"]);
    assert!(
        !shell
            .path("p/exports/figures/gardens/古池-puzzle.svg")
            .exists()
    );
}
