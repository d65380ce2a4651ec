//! Nobody's edit is lost: not to another program, an import, or a file that cannot be read.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use super::assert_mentions;
use crate::support::{Shell, case_file};

fn built_in() -> Shell {
    let shell = Shell::new();
    shell.ok("new p");
    shell
}

/// The file of the built-in A of the ripple pair, which is half merged, and its text before that.
fn spoil_a_first_half(shell: &Shell) -> (String, Value) {
    let listed = shell.ok("list p --world 2 --json").lines();
    let file = shell.garden_file(listed[0]["name"].as_str().unwrap());
    let sound = shell.json(&file);
    assert_eq!(sound["role"], "pair");
    shell.spoil(&file);
    (file, sound)
}

#[test]
fn two_programs_that_edit_one_garden_at_once_both_keep_their_edits() {
    let shell = built_in();
    let file = shell.garden_file("Sun and mist");
    for round in 0..40 {
        let programs = ["--intro", "--poem-note"].map(|field| {
            let mut command =
                shell.command(&format!("set p --garden Sun_and_mist {field} r{round}"));
            command.stdout(Stdio::null()).spawn().unwrap()
        });
        for mut program in programs {
            assert!(program.wait().unwrap().success());
        }
        let garden = shell.json(&file);
        assert_eq!(garden["intro"], format!("r{round}"));
        assert_eq!(garden["poem"]["note"], format!("r{round}"));
    }
}

#[cfg(unix)]
#[test]
fn a_save_keeps_a_link_and_its_mode_and_refuses_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let shell = Shell::with_project();
    let link = shell.path(&shell.garden_file("Chequers"));
    let shared = shell.path("shared.json");
    fs::rename(&link, &shared).unwrap();
    symlink(&shared, &link).unwrap();
    let set_mode = |mode| fs::set_permissions(&shared, fs::Permissions::from_mode(mode)).unwrap();

    set_mode(0o600);
    shell.ok("set p --garden Chequers --intro linked");
    assert!(link.is_symlink());
    assert_eq!(shell.json("shared.json")["intro"], "linked");
    assert_eq!(
        shared.metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );

    set_mode(0o444);
    let before = shell.tree("p");
    assert_mentions(&shell.fails("set p --world 1 --intro no"), &["read-only"]);
    assert!(shell.tree("p") == before);
}

#[test]
fn an_import_changes_only_the_fields_that_it_brings() {
    let shell = built_in();
    shell.ok("export p --no-figures --out before");
    let mut expected = shell.json("before/samon-poems.json");

    let correction = case_file("faults/one-corrected-translation.json");
    fs::copy(correction, shell.path("translation.json")).unwrap();
    expected["poems"]["hn08"]["translation"] = json!("A corrected line");
    shell.write(
        "note.json",
        json!({"pairings": {"Sun and mist": "A new note"}}),
    );
    expected["pairings"]["Sun and mist"] = json!("A new note");
    shell.write("same.json", json!({"gardens": expected["gardens"]}));

    let mut campaign = shell.json("before/campaign.json");
    let first = &mut campaign[0];
    let record =
        json!({"name": first["name"], "world": 1, "garden": first["garden"], "tone": 0.25});
    shell.write("tone.json", record);
    first["tone"] = json!(0.25);

    shell.ok("import translation.json note.json same.json tone.json --into p");
    shell.ok("export p --no-figures --out after");
    assert!(shell.json("after/samon-poems.json") == expected);
    assert!(shell.json("after/campaign.json") == campaign);
}

#[test]
fn importing_a_projects_own_export_listing_or_garden_file_changes_nothing() {
    let shell = built_in();
    shell.ok("set p --garden Sun_and_mist --demo false");
    shell.ok("export p --no-figures --out out");
    let before = shell.tree("p");
    let file = shell.garden_file("Sun and mist");
    shell.ok("import out/campaign.json out/samon-poems.json --into p");
    shell.ok(&format!("import {file} p/gardens/daily.jsonl --into p"));
    shell.write("listing.json", shell.ok("list p --json").out);
    shell.ok("import listing.json --into p");
    assert!(shell.tree("p") == before);

    // In another project it is the same garden, whose hint is the parity hint and not that word.
    shell.ok("new q --empty");
    shell.ok(&format!("import {file} --into q"));
    let hint = |project| {
        shell
            .ok(&format!("list {project} --garden Sun_and_mist --json"))
            .lines()
    };
    assert_eq!(hint("q")[0]["hint"], hint("p")[0]["hint"]);
}

#[test]
fn a_garden_that_an_import_replaces_loses_its_status_and_has_its_words_flagged() {
    let shell = built_in();
    let listed = shell.ok("list p --world 2 --json").lines();
    let name = listed[6]["name"].as_str().unwrap();
    let chosen = format!("--garden {}", name.replace(' ', "_"));
    shell.ok(&format!("set p {chosen} --status ready --intro Two_stones"));
    let file = shell.garden_file(name);
    assert!(shell.json(&file)["origin"].is_object());

    shell.write(
        "new.txt",
        format!("name: {name}\n#....\n.....\n.....\ngate: 2,2 S"),
    );
    assert_mentions(
        &shell.ok("import new.txt --into p").messages,
        &["review", name],
    );
    let garden = shell.json(&file);
    assert!(garden["origin"].is_null() && garden["status"].is_null());
    assert_eq!(garden["intro"], "Two stones");
    assert_mentions(&shell.ok("check p").out, &["its intro and its poem note"]);

    shell.ok(&format!("set p {chosen} --reviewed"));
    shell.expect_no_problem_among(&["text-review"]);
}

#[test]
fn a_name_that_an_editor_has_retyped_is_still_the_same_gardens() {
    let shell = Shell::with_empty_project();
    let garden = |name: &str, rows: [&str; 2]| json!({"name": name, "world": 1, "garden": {"rows": rows, "gate": [1, 0, "S"]}});
    shell.write("first.json", garden("Bashō's pond", ["...", "..."]));
    let retyped = "Basho\u{304}’s\u{a0}pond";
    shell.write("again.json", garden(retyped, ["....", "...."]));
    let poems = json!({"poems": {"a": {"japanese": "一"}}, "gardens": {retyped: "a"}});
    shell.write("poems.json", poems);
    shell.ok("import first.json again.json poems.json --into p");

    let listed = shell.ok("list p --json").lines();
    assert_eq!(listed.len(), 1);
    assert_eq!(listed[0]["name"], "Bashō's pond");
    assert_eq!(listed[0]["garden"]["rows"][0], "....");
    assert_eq!(listed[0]["poem"], "a");
    shell.ok("list p --garden Bashō’s_pond");
}

#[test]
fn a_record_without_a_world_still_brings_its_words() {
    let shell = Shell::with_project();
    let file = shell.garden_file("Chequers");
    let layout = shell.json(&file)["garden"].clone();
    let record = json!({"name": "Chequers", "garden": layout, "intro": "New", "hint": "Mine"});
    shell.write("words.json", record);
    shell.ok("import words.json --into p");
    let garden = shell.json(&file);
    assert_eq!(garden["world"], 1);
    assert_eq!(garden["intro"], "New");
    assert_eq!(garden["hint"]["own"]["words"], "Mine");
}

#[test]
fn two_files_with_one_title_do_not_replace_each_other() {
    let shell = Shell::with_empty_project();
    shell.write("a.txt", "Ann wrote:\n...\n...\ngate: 1,0 S");
    shell.write("b.txt", "Ann wrote:\n....\n....\ngate: 1,0 S");
    assert_mentions(
        &shell.fails("import a.txt b.txt --into p"),
        &["b.txt", "repeated"],
    );
}

#[test]
fn a_note_that_was_written_for_another_poem_is_flagged() {
    let shell = built_in();
    let poem = json!({"id": "new", "poet": "A", "japanese": "蛙", "translation": "Frog"});
    shell.write("poem.json", poem);
    shell.all_ok(&[
        "import poem.json --into p",
        "set p --garden Sun_and_mist --poem new",
    ]);
    assert_mentions(&shell.ok("check p").out, &["written for another poem"]);
    shell.all_ok(&["set p --garden Sun_and_mist --reviewed", "check p --strict"]);
}

#[test]
fn a_garden_that_has_strayed_among_the_poems_keeps_its_name() {
    let shell = built_in();
    let file = shell.path(&shell.garden_file("Adrift"));
    fs::rename(file, shell.path("p/poems/adrift.json")).unwrap();
    shell.write("again.txt", "name: Adrift\n...\n...\ngate: 1,0 S");
    for command in [
        "import again.txt --into p",
        "set p --garden Bats --name Adrift",
        "export p",
    ] {
        assert_mentions(&shell.fails(command), &["poems/adrift.json"]);
    }
}

#[test]
fn an_imported_garden_lands_among_its_role_and_not_after_the_capstone() {
    let shell = built_in();
    let layout = json!({"rows": ["....", "....", "...."], "gate": [2, 0, "S"]});
    let record = json!({"name": "New", "world": 2, "role": "trap", "garden": layout});
    shell.write("new.json", record);
    shell.ok("import new.json --into p");
    let listed = shell.ok("list p --world 2 --json").lines();
    assert_eq!(listed[5]["role"], "trap");
    assert_eq!(listed[6]["name"], "New");
}

#[test]
fn nothing_is_repaired_freed_or_duplicated_on_account_of_an_unreadable_garden() {
    let shell = built_in();
    shell.ok("export p --no-figures --out out");
    let (file, sound) = spoil_a_first_half(&shell);
    let before = shell.tree("p");

    shell.ok("import out/samon-poems.json --into p");
    assert_mentions(
        &shell.fails("import out/campaign.json --into p"),
        &[&file[2..]],
    );
    assert_mentions(&shell.fails("arrange p --apply"), &[&file[2..]]);
    let its_poem = sound["poem"]["id"].as_str().unwrap();
    let taking = format!("set p --garden Sun_and_mist --poem {its_poem}");
    assert_mentions(&shell.fails(&taking), &["may be in use"]);
    assert!(shell.tree("p") == before);

    // The built-in project has no spare poem, so only the A's could be given.
    shell.write("new.txt", "name: New\n...\n...\ngate: 1,0 S");
    shell.all_ok(&["import new.txt --into p", "set p --garden New --to-world 1"]);
    let filled = shell.ok("fill-poems p");
    assert_mentions(&filled.out, &["gave 0 poems"]);
    assert_mentions(&filled.messages, &["may be in use"]);
}

#[test]
fn a_poem_whose_file_is_unreadable_is_not_imported_into_a_second_file() {
    let shell = built_in();
    shell.spoil("p/poems/hn08.json");
    let before = shell.tree("p");
    shell.write("poem.json", json!({"id": "hn08", "japanese": "句"}));
    assert_mentions(
        &shell.fails("import poem.json --into p"),
        &["poems/hn08.json"],
    );
    assert!(shell.tree("p") == before);
}

#[test]
fn a_waiting_poem_goes_to_a_garden_that_takes_its_name_but_its_note_goes_with_no_other() {
    let shell = Shell::with_project();
    let file = json!({
        "poems": {"a": {"japanese": "一"}, "b": {"japanese": "二"}, "c": {"japanese": "三"}},
        "gardens": {"Later": "a", "Sooner": "b", "Sidestep": "c"},
        "pairings": {"Later": "For a", "Sooner": "For b"},
    });
    shell.write("poems.json", file);
    shell.all_ok(&[
        "import poems.json --into p",
        "set p --garden Chequers --name Later",
        "set p --garden Sidestep --name Sooner",
        "export p --no-figures",
    ]);
    assert_eq!(shell.json(&shell.garden_file("Later"))["poem"]["id"], "a");
    let exported = shell.json("p/exports/samon-poems.json");
    assert_eq!(exported["gardens"], json!({"Later": "a", "Sooner": "c"}));
    assert_eq!(exported["pairings"], json!({"Later": "For a"}));
}
