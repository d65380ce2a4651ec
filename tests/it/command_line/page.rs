//! `samon page`, and the page in an export. How the page plays is tested in `src/game/tests`, and
//! in a browser by `web/tests`.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Shell, items};

#[path = "../../../web/engine/sources.rs"]
mod sources;

/// The campaign that a page holds.
fn held(shell: &Shell, file: &str) -> Value {
    let page = shell.read(file);
    let (_, data) = page.split_once(r#"id="campaign">"#).unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

fn with_gate(rows: &str) -> String {
    format!("{rows}\ngate: 0,0 N\n\n")
}

fn names(campaign: &Value) -> Vec<&str> {
    let gardens = items(&campaign["gardens"]).iter();
    gardens.map(|it| it["name"].as_str().unwrap()).collect()
}

#[test]
fn the_committed_engine_was_built_from_these_sources() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let engine = fs::read(root.join("web/engine.wasm")).unwrap();
    let mark = format!("samon-sources{}", sources::hash(root).unwrap());
    assert!(
        engine.windows(mark.len()).any(|it| it == mark.as_bytes()),
        "web/engine.wasm is stale; run web/engine/build, and commit it"
    );
}

#[test]
fn an_export_has_the_same_page_as_the_command_and_it_is_under_2_mb() {
    let shell = Shell::with_built_in_project();
    let made = shell.ok("page p --out game.html");
    assert!(made.out.contains("148 gardens and 366 daily gardens"));
    let page = shell.read("game.html");
    assert!(page == shell.read("p/exports/samon.html"));
    assert!(page.len() < 2_000_000, "{} bytes", page.len());

    let campaign = held(&shell, "game.html");
    let gardens = items(&campaign["gardens"]).iter();
    assert_eq!(
        gardens.filter(|it| !it["demonstration"].is_null()).count(),
        10
    );
    assert_eq!(items(&campaign["poems"]).len(), 149);
}

#[test]
fn each_new_project_is_a_campaign_of_its_own_wherever_its_folder_goes() {
    let shell = Shell::new();
    let key = |project: &str| {
        shell.ok(&format!("page {project} --world 1 --out a.html"));
        held(&shell, "a.html")["key"].clone()
    };
    shell.all_ok(&["new one", "new other"]);
    let first = key("one");
    assert_ne!(first, key("other"));
    fs::rename(shell.path("one"), shell.path("moved")).unwrap();
    assert_eq!(first, key("moved"));
}

#[test]
fn a_world_is_open_by_itself_and_has_no_daily_year() {
    let shell = Shell::with_built_in_project();
    shell.ok("page p --world 3 --out noon.html");
    let campaign = held(&shell, "noon.html");
    assert_eq!(names(&campaign).len(), 20);
    assert_eq!(
        campaign["worlds"],
        serde_json::json!([{"id": campaign["worlds"][0]["id"], "name": "Noon", "to_open": 0}])
    );
    assert_eq!(campaign["days"], serde_json::json!({}));
}

#[test]
fn a_draft_is_exported_when_it_is_chosen_even_with_a_rake_that_the_game_lacks() {
    let shell = Shell::with_empty_project();
    shell.write(
        "draft.txt",
        "name: Trial\n...\n...\ngate: 1,0 S\nrake: braced set-down\n",
    );
    shell.ok("import draft.txt --into p");
    assert!(
        shell
            .fails("page p --out a.html")
            .contains("no garden to play")
    );
    shell.ok("page p --garden Trial --out a.html");
    assert_eq!(names(&held(&shell, "a.html")), ["Trial"]);
}

#[test]
fn a_files_gardens_are_in_order_and_give_the_same_page_each_time() {
    let shell = Shell::new();
    shell.write(
        "set.txt",
        ["name: Z\n...", "..\n..", "....", "name: A\n.."]
            .map(with_gate)
            .concat(),
    );
    shell.all_ok(&["page set.txt --out a.html", "page set.txt --out b.html"]);
    assert!(shell.read("a.html") == shell.read("b.html"));
    let campaign = held(&shell, "a.html");
    assert_eq!(names(&campaign), ["Z", "Garden", "Garden 2", "A"]);
    assert_ne!(campaign["gardens"][1]["id"], campaign["gardens"][2]["id"]);
}

#[test]
fn a_garden_with_no_raking_is_named_and_the_old_page_is_kept() {
    let shell = Shell::new();
    shell.write("a.html", "old");
    shell.write(
        "set.txt",
        ["...", "name: Split\n.#.\n.#."].map(with_gate).concat(),
    );
    let message = shell.fails("page set.txt --out a.html");
    assert!(
        message.contains("Split") && message.contains("cut off"),
        "{message}"
    );
    assert_eq!(shell.read("a.html"), "old");
    assert_eq!(shell.run("page set.txt --out set.txt").status, 2);
}

#[test]
fn a_designers_text_cannot_become_markup() {
    let shell = Shell::new();
    let name = "</script><!--<img src=x onerror=alert(1)>@@scripts@@";
    shell.write(
        "a&b.json",
        serde_json::json!({"name": name, "rows": [".."], "gate": [0, 0, "S"]}),
    );
    shell.ok("page a&b.json --out a.html");
    assert_eq!(names(&held(&shell, "a.html")), [name]);
    let page = shell.read("a.html");
    assert!(!page.contains("<img") && page.contains("<title>a&amp;b"));
}

#[test]
fn a_link_is_read_as_its_garden_and_a_cut_one_is_refused() {
    let shell = Shell::with_empty_project();
    let links = include_str!("../../format-2/page/links.txt");
    let link = links
        .lines()
        .find_map(|it| it.strip_prefix("garden "))
        .unwrap();
    shell.write(
        "mail.txt",
        format!("Hi,\n> try <https://example.org/a.html#{link}>.\nBye\n"),
    );
    shell.ok("import mail.txt --into p");
    assert_eq!(
        shell.json(&shell.garden_file("Linked pond"))["garden"]["rows"][0],
        "...#"
    );

    shell.write("cut.txt", format!("samon.html#{}", &link[..link.len() - 3]));
    assert!(shell.fails("analyze cut.txt").contains("cut off"));
    // Above a garden, a link is still only a title.
    shell.write(
        "titled.txt",
        format!("From https://example.org/#{link}\n..\n..\ngate: 1,0 S\n"),
    );
    assert_eq!(
        shell.ok("analyze titled.txt --json").lines()[0]["rakings"],
        2
    );
}
