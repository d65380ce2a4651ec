//! `samon import` loses nothing that was in a file, and takes all of it or none.

use serde_json::{Value, json};

use super::assert_mentions;
use crate::support::{Shell, items, sample};

#[test]
fn importing_and_exporting_a_second_time_changes_no_file() {
    let shell = Shell::with_project();
    shell.ok("export p --no-figures");
    let before = shell.tree("p");

    let ran = shell.ok("import campaign.json --into p");
    assert_eq!(ran.out, "14 gardens unchanged\n");
    shell.ok("export p --no-figures");
    assert!(shell.tree("p") == before);
}

#[test]
fn importing_the_games_own_file_keeps_its_hints_rakings_and_demonstrations() {
    let shell = Shell::with_empty_project();
    let original = sample("proto_gardens.json");
    shell.write("proto.json", &original);
    shell.all_ok(&[
        "import proto.json --into p",
        "export p --out out --no-figures",
    ]);

    let exported = shell.json("out/proto_gardens.json");
    assert_eq!(items(&exported).len(), items(&original).len());
    for (ours, theirs) in items(&exported).iter().zip(items(&original)) {
        for key in ["hint", "hint_cells", "intended", "demo"] {
            assert_eq!(ours[key], theirs[key], "{key} of {}", theirs["name"]);
        }
    }
}

#[test]
fn a_failed_import_changes_nothing() {
    let shell = Shell::with_project();
    let before = shell.tree("p");

    let mut campaign = sample("campaign.json");
    campaign[0]["intro"] = json!("changed");
    shell.write("good.json", &campaign);
    // A ripple stone in a corner has no room for its ring.
    campaign[5]["garden"]["rows"][0] = json!("O==|||===");
    shell.write("bad.json", &campaign);

    let ran = shell.run("import good.json bad.json --into p");
    assert_eq!(ran.status, 1, "{}", ran.messages);
    assert_mentions(&ran.messages, &["bad.json", "Basketwork", "ring"]);
    assert!(shell.tree("p") == before);
}

/// A poem file that is easy to damage. It has keys that Samon does not know, ids that would be
/// unsafe as file names, and pairings for gardens that do not exist.
fn awkward_poem_file() -> Value {
    let poem = |id: &str, number: Value| {
        json!({
            "id": id,
            "japanese": format!("句{id}"),
            "poem_number": number,
            "unknown": {"deep": [1.5, null]},
        })
    };
    json!({
        "about": {"any": "shape"},
        "version": 7,
        "practice": "a",
        "practice_pairing": "free",
        "poems": {
            "a": poem("a", json!(1)),
            "A": poem("A", json!("1b")),
            "../c": poem("../c", Value::Null),
        },
        "gardens": {"Chequers": "A", "Not yet made": "../c"},
        "pairings": {"Chequers": "why", "Not yet made": "", "Only a note": "kept"},
    })
}

/// A shell whose project `p` has imported the awkward poems, and then its own gardens again.
fn with_awkward_poems() -> Shell {
    let shell = Shell::with_project();
    shell.write("poems.json", awkward_poem_file());
    shell.all_ok(&[
        "import poems.json --into p",
        "import campaign.json --into p",
        "export p --no-figures",
    ]);
    shell
}

#[test]
fn the_poem_file_comes_back_with_every_key() {
    let shell = with_awkward_poems();
    assert_eq!(
        shell.json("p/exports/samon-poems.json"),
        awkward_poem_file()
    );
}

#[test]
fn a_pairing_follows_its_garden_to_a_new_name_and_world() {
    let shell = with_awkward_poems();
    shell.all_ok(&[
        "set p --garden Chequers --name =1+1 --to-world 2",
        "export p --no-figures",
    ]);

    let library = shell.json("p/exports/samon-poems.json");
    assert_eq!(
        library["gardens"],
        json!({"=1+1": "A", "Not yet made": "../c"})
    );
    // The apostrophe keeps a spreadsheet from taking the name for a formula.
    assert_mentions(&shell.read("p/exports/gardens.csv"), &["\n'=1+1,2,"]);
}

#[test]
fn importing_a_colleagues_copy_of_a_garden_adds_their_versions_to_ours() {
    let shell = Shell::with_project();
    let file = shell.garden_file("Chequers");
    let with_version = |name: &str, nohairpin: u8| {
        let mut entry = shell.json(&file);
        entry["versions"] = serde_json::json!([{"name": name, "garden": entry["garden"]}]);
        entry["versions"][0]["garden"]["nohairpin"] = nohairpin.into();
        entry
    };
    shell.write("theirs.json", with_version("Theirs", 1));
    shell.write("renamed.json", with_version("Mine, renamed", 2));
    shell.write(&file, with_version("Mine", 2));
    shell.all_ok(&[
        "import theirs.json --into p",
        "import renamed.json --into p",
    ]);
    let versions = shell.json(&file)["versions"].clone();
    let names: Vec<_> = versions
        .as_array()
        .unwrap()
        .iter()
        .map(|one| &one["name"])
        .collect();
    assert_eq!(names, ["Mine", "Theirs"]);
}
