//! A designer's four jobs, from start to finish.

use egui::{Event, Key, Modifiers};

use super::Window;
use crate::support::Shell;

fn empty_project() -> Shell {
    let shell = Shell::new();
    shell.ok("new p --empty");
    shell
}

#[test]
fn author_a_wide_rake_pair_from_a_blank_garden_and_play_both_halves() {
    let shell = empty_project();
    let mut window = Window::open(&shell);
    window.click("New garden");
    window.keys(
        Modifiers::COMMAND | Modifiers::SHIFT,
        &[Key::ArrowUp, Key::ArrowUp, Key::ArrowRight],
    );
    window.clicks(&["Pair", "Wide pair"]);
    window.stroke(&[(2, 4)]);
    window.stroke(&[(3, 1), (3, 2)]);
    window.click("Try A's par rakings on B");
    window.expect("fails in B after move");
    window.clicks(&[
        "Done",
        "Campaign tab",
        "Scroll to 5 Evening",
        "Empty pair slot in 5",
        "Use New garden before",
    ]);
    assert!(!window.shows("Empty pair slot in 5") && !window.shows("Empty intro slot in 5"));
    window.click("Garden tab");
    window.command(Key::S);
    assert!(
        shell
            .run("check p --json")
            .lines()
            .iter()
            .all(|problem| problem["code"] != "pair")
    );

    window.palette("reduced motion");
    for half in ["HALF B", "HALF A"] {
        shell.write("half.txt", window.copy());
        let moves = shell.ok("analyze half.txt --json").lines()[0]["par_moves"][0]
            .as_str()
            .unwrap()
            .to_owned();
        window.key(Key::P);
        window.walk(&moves);
        window.expect_all(&[half, "the vermilion seal"]);
        window.key(Key::P);
        window.click("Edit half");
    }
}

#[test]
fn cut_300_candidates_to_12_and_build_a_world_from_them() {
    let shell = empty_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Candidates tab", "Generate"]);
    window.expect("300 of 300 shown");
    window.keys(Modifiers::NONE, &[Key::K, Key::X, Key::M, Key::K]);
    window.command(Key::Z);
    window.expect_all(&[
        "Candidate 1, kept",
        "Candidate 2, rejected",
        "Candidate 3, maybe",
        "· 1 kept",
    ]);
    window.click("Pick a varied 12");
    window.expect("12 of 300 shown · 12 kept");
    window.command(Key::A);
    window.clicks(&["Add 12 to world 5", "Campaign tab", "Arrange 5 Evening"]);
    window.expect("the hardest");
    window.click("Apply");
    window.command(Key::S);
    let roles = |shell: &Shell| {
        shell
            .ok("list p")
            .out
            .lines()
            .filter_map(|line| {
                Some(
                    line.strip_prefix("5 Evening · ")?
                        .split(' ')
                        .next()?
                        .to_owned(),
                )
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(
        roles(&shell),
        ["application", "application", "trap", "calm", "capstone"]
    );

    window.clicks(&["Candidates tab", "Add 12 to world 5", "Campaign tab"]);
    window.expect_all(&["Left 12 already in the campaign", "· saved"]);
    window.clicks(&[
        "Empty pair slot in 5",
        "Find a wide pair",
        "Found pair 1",
        "Play 5 Evening",
    ]);
    window.expect("GARDEN 1 OF 14");
    window.key(Key::P);
    window.clicks(&[
        "Scroll to 5 Evening",
        "Empty combination slot in 5",
        "Generate candidates for it",
    ]);
    window.expect_all(&["60 of 360 shown", "Candidate 301"]);
    window.clicks(&["Campaign tab", "Use Candidate, fit 1"]);
    window.command(Key::S);
    assert_eq!(
        roles(&shell),
        [
            "pair",
            "intro",
            "application",
            "application",
            "trap",
            "combination",
            "calm",
            "capstone"
        ]
    );
    drop(window);
    let mut window = Window::open(&shell);
    window.click("Candidates tab");
    window.expect_all(&["360 of 360 shown · 13 kept", "Candidate 2, rejected"]);
    window.clicks(&["Recipe", "World 1: Dawn", "Generate", "Pick a varied 12"]);
    window.expect("12 of 660 shown · 25 kept");
}

#[test]
fn candidates_are_brushed_on_the_plot_varied_and_made_from_a_saved_recipe() {
    let shell = empty_project();
    let mut window = Window::open(&shell);
    window.clicks(&[
        "Candidates tab",
        "Recipe",
        "World 1: Dawn",
        "more filters",
        "Save recipe",
        "Generate",
    ]);
    let plot = window.find("Scatter plot");
    window.drag(&[
        plot,
        plot + egui::vec2(20.0, 10.0),
        plot + egui::vec2(120.0, 50.0),
    ]);
    assert!(window.shows("Filters: 2") && !window.shows("300 of 300 shown"));
    window.clicks(&["Clear the filters", "Sort", "Sort: par", "More like this"]);
    window.expect_all(&["304 of 304 shown", "No other small change passes"]);
    window.key(Key::Enter);
    window.expect("Generated as free 5x5-7x8, seed 1");
    window.command(Key::S);
    assert_eq!(
        shell.json("p/gardens/project.json")["recipes"][0]["name"],
        "Dawn"
    );
}

#[test]
fn give_gardens_poems_and_swap_one() {
    let shell = Shell::with_project();
    let poem = |id: &str, japanese: &str, translation: &str| serde_json::json!({"id": id, "poet": "Bashō", "japanese": japanese, "translation": translation, "imagery": ["rock"]});
    shell.write("poems.json", serde_json::json!({"poems": {"a": poem("a", "古池や", "Pond"), "b": poem("b", "閑さや", "Stillness"), "c": poem("c", "荒海や", "Rough sea")}}));
    shell.ok("import poems.json --into p");
    let mut window = Window::open(&shell);
    window.clicks(&["List 1 Dawn", "Chequers", "Change the poem", "Search poems"]);
    window.enter("basho 古池");
    window.key(Key::Enter);
    window.click("Pairing note");
    window.send(Event::Text("A frog would like it".to_owned()));
    window.click("Search poems");
    window.keys(Modifiers::COMMAND, &[Key::A]);
    window.key(Key::Backspace);
    let (from, to) = (window.find("Poem: Stillness"), window.find("Slow start"));
    window.drag(&[from, from + egui::vec2(-30.0, 0.0), to]);
    window.expect("2 assigned · 1 free · 13 missing");

    window.click("Poem: Pond");
    window.expect("This is the poem of “Chequers”, which would get “Stillness” in exchange.");
    window.clicks(&["Swap the poems", "Fill the empty ones", "Chequers"]);
    window.expect("This note is stale");
    window.clicks(&["New poem", "Japanese"]);
    window.send(Event::Ime(egui::ImeEvent::Commit("古池 や".to_owned())));
    window.expect("the library already has this text");
    window.click("Delete this poem");
    window.command(Key::S);
    shell.ok("export p --no-figures");
    let gardens = &shell.json("p/exports/samon-poems.json")["gardens"];
    assert!(
        gardens["Chequers"] == "b"
            && gardens["Slow start"] == "a"
            && (gardens["Bare rock"] == "c" || gardens["Ringed rock"] == "c"),
        "{gardens}"
    );
}

#[test]
fn a_project_without_poems_is_offered_the_built_in_ones() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Poems tab", "Add the built-in poems", "Fill the empty ones"]);
    window.expect(" 0 missing");
    window.palette("built-in poems");
    window.expect("Added 0 poems");
}

#[test]
fn export_with_figures_change_one_stone_and_export_again() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&[
        "List 2 Morning",
        "Bare rock",
        "Export tab",
        "Turn histogram",
        "Dark",
        "PNG",
        "Preset name",
    ]);
    window.enter("Essay 1");
    window.click("Export");
    window.expect_all(&[
        "Preview: Turn histogram",
        "Exported 48 files",
        "No garden was added",
    ]);
    let first = shell.tree("p/exports");

    window.clicks(&["Garden tab", "List 1 Dawn", "Chequers"]);
    window.stroke(&[(1, 3), (1, 1)]);
    window.click("Export tab");
    window.expect("Chequers: layout changed, which voids");
    window.command(Key::E);
    window.expect("Exported 48 files, of which");
    window.command(Key::S);
    shell.ok("export p --out again");
    let second = shell.tree("p/exports");
    assert!(
        second == shell.tree("again"),
        "the window and the command line give the same bytes"
    );
    let changed = |path: &str| first[path] != second[path];
    assert!(
        changed("figures/gardens/chequers-answer.png")
            && changed("proto_gardens.json")
            && !changed("figures/essay-1-histogram.png")
    );
}

#[test]
fn each_world_of_the_built_in_campaign_opens_and_is_raked_at_par() {
    let shell = Shell::new();
    shell.all_ok(&["new p", "export p --no-figures"]);
    let (gardens, mut window) = (
        shell.json("p/exports/proto_gardens.json"),
        Window::open(&shell),
    );
    window.palette("reduced motion");
    window.click("Campaign tab");
    for world in 1..=7 {
        window.click(&format!("Play {world} "));
        for garden in gardens
            .as_array()
            .unwrap()
            .iter()
            .filter(|garden| garden["world"] == world)
            .take(2)
        {
            window.expect(garden["intro"].as_str().unwrap_or_default());
            assert_eq!(
                window.shows("Watch the monk"),
                garden["demo"] == true,
                "{}",
                garden["name"]
            );
            window.key(Key::R);
            window.walk(garden["par_moves"][0].as_str().unwrap());
            window.expect("the vermilion seal");
            window.key(Key::Enter);
        }
        window.key(Key::P);
    }
}

#[test]
fn cards_are_dragged_between_worlds_and_a_day_is_replaced() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.click("Campaign tab");
    let (from, to) = (window.find("Chequers"), window.find("Empty trap slot in 1"));
    window.drag(&[from, from + egui::vec2(20.0, 0.0), to]);
    window.expect("Trap");
    window.clicks(&["Daily year", "Generate the year", "2 January"]);
    window.command(Key::S);
    let year = shell.read("p/gardens/daily.jsonl");
    window.click("Replace this day");
    window.command(Key::S);
    assert_eq!(
        year.lines()
            .zip(shell.read("p/gardens/daily.jsonl").lines())
            .position(|(old, new)| old != new),
        Some(1)
    );
    assert!(
        shell
            .ok("list p --world 1")
            .out
            .starts_with("1 Dawn · trap · Chequers")
    );
    window.click("Open in the editor");
    assert!(window.copy().starts_with("name: daily-001"));
}

#[test]
fn the_help_pages_and_the_dark_theme_open_and_an_idle_window_asks_for_no_repaint() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    for (command, words) in [
        ("guide", "Ripple stone"),
        ("keyboard shortcuts", "EVERYWHERE"),
        ("about samon", "Gwern"),
    ] {
        window.palette(command);
        window.expect(words);
        window.key(Key::Escape);
    }
    // The harness forces the dark theme once the workbench is built.
    window.palette("system theme");
    for theme in [egui::Theme::Dark, egui::Theme::Light] {
        window.0.input_mut().system_theme = Some(theme);
        window.settle();
        assert_eq!(window.0.ctx.theme(), theme, "it follows the system");
    }
    window.palette("dark theme");
    assert_eq!(window.0.ctx.theme(), egui::Theme::Dark);
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
        window.command(key);
        assert_eq!(window.0.try_run().ok(), Some(1), "{key:?}");
    }
}
