//! A campaign of one's own: its worlds, replacing a garden, slices and a curator's advice.

use serde_json::{Value, json};

use super::assert_mentions;
use crate::support::Shell;

/// The name of each world of Winter, and what else is set of it.
const WINTER: [(&str, &str); 3] = [
    ("Snow", "--world 1 --brings pebbles --strict true"),
    ("Ice", "--add --brings bands --strict false --light noon"),
    ("Thaw", "--add --brings ripple --light dusk --opens 1"),
];

/// Three worlds of three gardens, which come from the worlds' own presets, and no daily year.
fn winter() -> Shell {
    let shell = Shell::with_empty_project();
    shell.ok("worlds p --start-over --daily-year false");
    let mut campaign = Vec::new();
    for ((name, options), world) in WINTER.into_iter().zip(1..) {
        shell.ok(&format!("worlds p {options} --name {name} --slots IAK"));
        let generate = format!("generate --recipe {name} --count 3 --json --into p");
        let roles = ["intro", "application", "capstone"];
        for (found, role) in shell.ok(&generate).lines().iter().zip(roles) {
            campaign.push(json!({
                "name": format!("{name} {role}"),
                "world": world,
                "role": role,
                "garden": found["garden"],
            }));
        }
    }
    shell.write("winter.json", Value::from(campaign));
    shell.write("poems.json", numbered_poems(10));
    shell.all_ok(&["import winter.json poems.json --into p", "fill-poems p"]);
    shell
}

fn numbered_poems(count: usize) -> Value {
    let mut file = json!({"poems": {}});
    for number in 1..=count {
        file["poems"][format!("poem-{number}")] = json!({
            "poet": "Anonymous",
            "japanese": format!("句{number}"),
            "translation": format!("Poem {number}"),
        });
    }
    file
}

/// One key of each line that `list --json` prints.
fn listed(shell: &Shell, part: &str, key: &str) -> Vec<Value> {
    let lines = shell.ok(&format!("list p {part} --json")).lines();
    lines.iter().map(|line| line[key].clone()).collect()
}

/// The campaign that an exported page holds.
fn campaign_of_page(shell: &Shell, file: &str) -> Value {
    let html = shell.read(file);
    let (_, rest) = html.split_once("id=\"campaign\"").unwrap();
    let (_, rest) = rest.split_once('>').unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    serde_json::from_str(json).unwrap()
}

fn column(list: &Value, key: &str) -> Vec<Value> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item[key].clone()).collect()
}

#[test]
fn winter_passes_a_strict_check_and_is_exported_with_its_own_worlds() {
    let shell = winter();
    shell.all_ok(&["check p --strict", "export p"]);

    let exported = shell.tree("p/exports");
    assert_eq!(
        column(&shell.json("p/exports/campaign.json"), "world"),
        [1, 1, 1, 2, 2, 2, 3, 3, 3]
    );
    let figures: Vec<&String> = exported
        .keys()
        .filter(|path| path.starts_with("figures/worlds/"))
        .collect();
    assert_eq!(figures.len(), 6, "{figures:?}");
    assert!(figures.iter().any(|path| path.contains("thaw")));

    let page = campaign_of_page(&shell, "p/exports/samon.html");
    assert_eq!(column(&page["worlds"], "name"), ["Snow", "Ice", "Thaw"]);
    assert_eq!(column(&page["worlds"], "to_open"), [0, 2, 1]);
}

#[test]
fn moving_a_world_renumbers_its_gardens_and_removing_one_loses_none() {
    let shell = winter();
    shell.ok("worlds p --world 3 --move-to 1");
    assert_eq!(listed(&shell, "--world 1", "name")[0], "Thaw intro");

    let ran = shell.ok("worlds p --world 2 --remove");
    assert_mentions(&ran.messages, &["moved 3 gardens to the drafts"]);
    assert_mentions(&ran.out, &["1 Thaw · free", "2 Ice", "no daily year"]);
    let worlds = listed(&shell, "", "world");
    assert_eq!(worlds.len(), 9);
    assert_eq!(worlds.iter().filter(|world| world.is_null()).count(), 3);

    let ran = shell.run("list p --world 3");
    assert_eq!(ran.status, 2);
    assert_mentions(&ran.messages, &["no world 3", "1 to 2"]);
}

#[test]
fn a_replaced_garden_keeps_its_id_name_slot_and_poem() {
    let shell = winter();
    shell.ok("set p --garden Ice_application --intro Follow_the_band");
    let file = shell.garden_file("Ice application");
    let before = shell.json(&file);
    shell.write("new.txt", "name: Other\n....\n.hh.\n....\ngate: 2,0 S");

    let ran = shell.ok("replace p --garden Ice_application --with new.txt");
    assert_mentions(
        &ran.out,
        &["Replaced “Ice application”", "Review its intro"],
    );
    let after = shell.json(&file);
    for key in ["id", "name", "world", "role", "order", "intro"] {
        assert_eq!(after[key], before[key], "{key}");
    }
    assert_eq!(after["poem"]["id"], before["poem"]["id"]);
    assert_eq!(after["garden"]["rows"], json!(["....", ".hh.", "...."]));
    assert_eq!(after["versions"][0]["garden"], before["garden"]);
    assert_mentions(&shell.ok("check p").out, &["review the words"]);

    // Doing it again keeps no second version.
    shell.ok("replace p --garden Ice_application --with new.txt");
    assert_eq!(shell.json(&file), after);
}

#[test]
fn a_replacement_that_is_not_one_garden_changes_nothing() {
    let shell = Shell::with_project();
    let before = shell.tree("p");
    shell.write("two.txt", "..\n..\ngate: 1,0 S\n\n...\n...\ngate: 1,0 S");
    shell.write("walled.txt", "..\n#.\ngate: 1,0 S");
    shell.write("one.txt", "..\n..\ngate: 1,0 S");
    for (arguments, cause) in [
        ("--garden Chequers --with two.txt", "holds 2 gardens"),
        ("--garden Chequers --with walled.txt", "gate"),
        ("--garden Nowhere --with one.txt", "Nowhere"),
    ] {
        assert_mentions(&shell.fails(&format!("replace p {arguments}")), &[cause]);
    }
    assert!(shell.tree("p") == before);
}

#[test]
fn a_slice_of_gardens_and_days_is_taken_in_its_order_wherever_a_world_is() {
    let shell = Shell::new();
    shell.ok("new p");
    let last = listed(&shell, "--world 7", "name").remove(0);
    let last = last.as_str().unwrap();
    shell.ok(&format!(
        "slices p --set Demo --garden {} --garden daily-004 --garden White_plum",
        last.replace(' ', "_")
    ));
    let names = [last, "daily-004", "White plum"];

    assert_eq!(listed(&shell, "--slice demo", "name"), names);
    shell.all_ok(&[
        "check p --slice Demo --strict",
        "export p --slice Demo --no-figures",
        "page p --slice Demo --out demo.html",
        "figure p --slice Demo --view sheet --out demo.svg",
        "texts p --slice Demo --of gardens --out demo.csv",
        "play-tests p --slice Demo",
        "set p --slice Demo --status play-tested",
    ]);
    let exported = shell.json("p/exports/play-test/campaign.json");
    assert_eq!(column(&exported, "name"), names);
    let page = campaign_of_page(&shell, "demo.html");
    assert_eq!(column(&page["gardens"], "name"), names);
    assert_eq!(listed(&shell, "--slice Demo", "status")[2], "play-tested");

    shell.ok("arrange p --slice Demo --apply");
    assert_eq!(listed(&shell, "--slice Demo", "name")[2], last);

    assert_mentions(&shell.fails("list p --slice Dmeo"), &["Dmeo", "\"Demo\""]);
    assert!(shell.ok("slices p").out.contains("Demo"));
    shell.ok("slices p --remove Demo");
    assert!(!shell.ok("slices p").out.contains("Demo"));
}

#[test]
fn advice_is_listed_only_on_request_and_fails_no_check() {
    let shell = winter();
    // The band lies along the wall, where every par raking runs anyway.
    shell.write("idle.txt", "hh\n..\n..\ngate: 2,0 S");
    shell.ok("replace p --garden Ice_application --with idle.txt");

    let lines = shell.ok("check p --advice --json").lines();
    let idle = lines.iter().find(|line| line["code"] == "idle-rule");
    let idle = idle.unwrap();
    assert_eq!(idle["severity"], "advice");
    assert_eq!(idle["garden"], "Ice application");
    shell.ok("check p --advice --strict");
    shell.expect_no_problem_among(&["idle-rule"]);
}

#[test]
fn nothing_goes_by_temple_days_worlds_while_a_projects_own_cannot_be_read() {
    let shell = winter();
    shell.spoil("p/gardens/project.json");
    let before = shell.tree("p");
    for command in [
        "worlds p",
        "arrange p --apply",
        "set p --garden Ice_intro --to-world 1",
        "import winter.json --into p",
        "list p --world 1",
    ] {
        assert_mentions(&shell.fails(command), &["project.json"]);
    }
    assert!(shell.tree("p") == before);
}

#[test]
fn an_import_says_how_many_gardens_its_world_numbers_move() {
    let shell = winter();
    shell.ok("worlds p --world 3 --move-to 2");
    let ran = shell.ok("import winter.json --into p");
    assert_mentions(&ran.out, &["6 gardens moved to another world"]);

    shell.ok("worlds p --world 3 --remove");
    let messages = shell.fails("import winter.json --into p");
    assert_mentions(&messages, &["no world 3", "add a world"]);
}
