//! A campaign of one's own: making its worlds, replacing a garden, slices, and texts by spreadsheet.

use egui::{Key, Modifiers, PointerButton};
use serde_json::Value;

use super::Window;
use crate::support::Shell;

impl Window {
    /// Opens the menu of a card, a row or a slot.
    #[track_caller]
    pub fn right_click(&mut self, name: &str) {
        let pos = self.find(name);
        self.click_at(pos, PointerButton::Secondary);
    }

    /// Clicks items of an open menu in turn. Scrolling to one would scroll its card away.
    #[track_caller]
    fn pick(&mut self, items: &[&str]) {
        for item in items {
            let pos = self.control(item).rect().center();
            self.click_at(pos, PointerButton::Primary);
        }
    }

    /// Types over all that a field holds.
    #[track_caller]
    pub fn retype(&mut self, field: &str, text: &str) {
        self.click(field);
        self.command(Key::A);
        self.enter(text);
    }
}

/// The saved file of a garden.
pub fn saved(shell: &Shell, garden: &str) -> Value {
    shell.json(&shell.garden_file(garden))
}

#[test]
fn make_winter_from_an_empty_project() {
    let shell = Shell::with_empty_project();
    let mut window = Window::open(&shell);

    window.clicks(&["Campaign tab", "Edit 1 Dawn", "start from one blank world"]);
    window.retype("Campaign title", "Winter");
    window.retype("World name", "Snow");
    window.clicks(&["Strict", "Pebbles", "The campaign has a daily year"]);
    window.click("Add a world");
    window.retype("World name", "Ice");
    window.clicks(&["Free", "Bands", "Light", "Noon", "Add a slot", "Calm"]);
    window.click("Add a world");
    window.retype("World name", "Thaw");
    window.clicks(&["Ripple stones", "Opens", "From the start"]);
    window.clicks(&["Slot 2: application", "Remove this slot"]);
    window.clicks(&["Add a slot", "Trap"]);
    window.right_click("Empty trap slot in 3 Thaw");
    window.pick(&["Remove this slot"]);

    // Each world's presets make candidates for its slots.
    for (world, roles) in [
        ("1 Snow", &["intro", "application", "capstone"][..]),
        ("2 Ice", &["intro", "application", "capstone", "calm"]),
        ("3 Thaw", &["intro", "capstone"]),
    ] {
        let scroll = format!("Scroll to {world}");
        window.click(&scroll);
        window.right_click(&format!("Empty intro slot in {world}"));
        window.clicks(&["Generate candidates for it", "Campaign tab"]);
        for role in roles {
            let slot = format!("Empty {role} slot in {world}");
            window.clicks(&[&scroll, &slot, "Use Candidate, fit 1"]);
        }
    }
    window.clicks(&["Poems tab", "Add the built-in poems", "Fill the empty ones"]);
    window.palette("problems");
    window.expect("The campaign passes a strict check");
    window.save();

    shell.all_ok(&["check p --strict", "page p --out winter.html"]);
    assert_eq!(
        shell.ok("worlds p").out.lines().collect::<Vec<_>>(),
        [
            "1 Snow · strict · brings pebbles · 5×5 to 7×7 · slots IAK and 0 extras · \
             morning light · opens after two-thirds of a path",
            "2 Ice · free · brings bands · 5×5 to 7×7 · slots IALK and 0 extras · \
             noon light · opens after two-thirds of a path",
            "3 Thaw · free · brings ripple stones · 5×5 to 7×7 · slots IK and 0 extras · \
             morning light · opens from the start",
            "no daily year",
        ]
    );
}

#[test]
fn a_removed_worlds_gardens_go_to_the_drafts_until_that_is_undone() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Campaign tab", "Edit 1 Dawn", "move later"]);
    window.expect_all(&["Outline of 1 Morning", "Outline of 2 Dawn"]);

    window.right_click("Outline of 2 Dawn");
    window.click("Remove this world");
    window.expect("went to Drafts");
    window.save();
    assert_eq!(saved(&shell, "Chequers")["world"], Value::Null);

    window.undo();
    window.save();
    assert_eq!(saved(&shell, "Chequers")["world"], 1);
}

#[test]
fn replace_a_garden_in_three_actions_and_take_that_back_in_one() {
    let shell = Shell::with_project();
    shell.ok("generate --recipe Dawn --count 5 --into p");
    shell.ok("set p --garden Slow_start --intro Mind_the_stone");
    let before = saved(&shell, "Slow start");
    let mut window = Window::open(&shell);
    window.click("Campaign tab");

    window.right_click("Slow start");
    window.click("Replace this garden");
    window.expect_all(&["Now: Slow start", "In its place: Candidate", "Before it: "]);
    window.click("Use Candidate, fit 1");

    window.expect_all(&["Replaced “Slow start”", "Review its intro"]);
    window.save();
    let after = saved(&shell, "Slow start");
    assert_ne!(after["garden"], before["garden"]);
    assert_eq!(after["versions"][0]["garden"], before["garden"]);
    for key in ["id", "world", "role", "order", "intro"] {
        assert_eq!(after[key], before[key], "{key}");
    }

    window.undo();
    window.save();
    assert_eq!(saved(&shell, "Slow start"), before);
}

#[test]
fn replacing_from_the_board_makes_more_to_choose_from_and_comes_back_to_the_board() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["List 1 Dawn", "Slow start"]);
    let old = window.copy();

    window.command(Key::R);
    window.expect("No version, draft, extra or candidate fits yet");
    window.key(Key::Escape);
    assert_eq!(window.copy(), old);

    window.clicks(&["replace this garden", "Seek near it"]);
    window.expect("Use 1 edit away, fit 1");
    window.clicks(&["Generate more", "Use Generated"]);
    let new = window.copy();
    assert!(new != old && new.starts_with("name: Slow start"), "{new}");

    // The old rules are now the first thing that is offered.
    window.command(Key::R);
    window.click("Use Version 1, fit 1");
    assert_eq!(window.copy(), old);
}

#[test]
fn a_curators_advice_leads_to_the_gardens_replacement() {
    let shell = Shell::with_empty_project();
    shell.write("idle.txt", "name: Idle\nhh\n..\n..\ngate: 2,0 S");
    shell.all_ok(&[
        "import idle.txt --into p",
        "set p --garden Idle --to-world 3",
    ]);
    let mut window = Window::open(&shell);
    window.palette("problems");
    window.expect("A rule does nothing: without bands");
    window.click("Replace Idle");
    window.clicks(&["Generate more"]);
    window.expect_all(&["Now: Idle", "WITH “GENERATED” IN ITS PLACE"]);
}

#[test]
fn make_a_slice_of_gardens_name_it_and_reorder_it() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.click("Campaign tab");
    window.right_click("Chequers");
    window.pick(&["Add to a slice", "A new slice", "Slices"]);
    window.retype("Name of Slice 1", "Demo");
    window.clicks(&["Worlds", "Scroll to 2 Morning"]);
    window.right_click("Bare rock");
    window.pick(&["Add to a slice", "Demo", "Slices"]);

    let first = window.find("Chequers") - egui::vec2(30.0, 0.0);
    let second = window.find("Bare rock");
    window.drag(&[second, second - egui::vec2(20.0, 0.0), first]);
    window.save();
    assert_eq!(
        shell.ok("slices p").out,
        "Demo · 2 gardens: Bare rock, Chequers\n"
    );
    assert_eq!(saved(&shell, "Bare rock")["world"], 2);

    // Here the side panel's buttons act on the slice, and leave the campaign as it is.
    let campaign = shell.ok("list p").out;
    window.clicks(&["Move later", "Play Demo"]);
    window.expect_all(&["GARDEN 1 OF 2", "Chequers"]);
    window.key(Key::P);
    window.clicks(&["Take out of the slice"]);
    window.save();
    assert_eq!(shell.ok("slices p").out, "Demo · 1 garden: Chequers\n");
    assert_eq!(shell.ok("list p").out, campaign);
}

#[test]
fn take_a_corrected_sheet_back() {
    let shell = Shell::with_project();
    shell.all_ok(&[
        "set p --garden Chequers --intro Count_the_sqares",
        "set p --garden Slow_start --intro Begin",
    ]);
    let mut window = Window::open(&shell);
    let file = shell.path("texts.csv").display().to_string();
    window.palette("texts as a sheet");
    window.command(Key::A);
    window.enter(&file);
    window.expect("Wrote ");

    // An editor corrects two cells, and meanwhile the designer rewords one of them.
    let sheet = shell.read("texts.csv").replace("sqares", "squares");
    let sheet = sheet.replace(",Begin,", ",=Begin here,");
    shell.write("texts.csv", sheet + "no-such-id,Lost,,,,\n");
    window.palette("as a table");
    window.clicks(&["Row: Chequers", "Intro of Chequers"]);
    window.command(Key::A);
    window.enter("Count the cells");
    window.save();
    let before = shell.tree("p");

    window.command(Key::I);
    window.command(Key::A);
    window.enter(&file);
    window.expect_all(&[
        "The sheet changes 2 cells",
        "Clash: changed in the project too",
        "Count the cells",
        "Count the squares",
        "no garden has the id \"no-such-id\"",
        "Change 1 cell",
    ]);
    window.clicks(&["The intro of “Chequers”", "Change 2 cells"]);
    window.save();
    assert_eq!(saved(&shell, "Chequers")["intro"], "Count the squares");
    assert_eq!(saved(&shell, "Slow start")["intro"], "=Begin here");

    window.undo();
    window.save();
    assert!(shell.tree("p") == before);
}

#[test]
fn candidates_are_filtered_by_whether_a_band_changes_par_and_have_menus() {
    let shell = Shell::with_empty_project();
    let found = shell.ok("generate --kind free --size 5x5 --band --count 12 --json --into p");
    let raises_par = |line: &&Value| {
        let mut plain = line["garden"].clone();
        for row in plain["rows"].as_array_mut().unwrap() {
            *row = row.as_str().unwrap().replace(['h', 'v'], ".").into();
        }
        shell.write("plain.json", plain);
        let without = shell.ok("analyze plain.json --counts-only --json").lines();
        without[0]["par"] != line["par"]
    };
    let raised = found.lines().iter().filter(raises_par).count();
    assert!((1..12).contains(&raised), "{raised}");

    let mut window = Window::open(&shell);
    window.click("Candidates tab");
    window.right_click("Candidate 2");
    window.click("Keep");
    window.expect("Candidate 2, kept");
    window.clicks(&["Filter", "A band or ripple that changes par"]);
    window.keys(Modifiers::NONE, &[Key::Escape]);
    window.expect(&format!("{raised} of 12 shown"));
}

#[test]
fn start_own_worlds_and_fill_them_from_candidates() {
    let shell = Shell::with_empty_project();
    let mut window = Window::open(&shell);

    // Each new world's name is selected, so typing replaces it.
    window.click("Start my own worlds");
    window.enter("Moss");
    window.clicks(&["Add a slot", "Application"]);
    window.expect("Intro, application × 2, capstone");
    window.click("Add a world");
    window.enter("Ford");
    window.click("Pebbles");
    window.expect("Generating pebbles needs a strict world");
    window.click("make it strict");
    window.expect_no("needs a strict world");

    // The form starts on the first world's preset, and the gardens go to its slots.
    window.clicks(&["Candidates tab", "Generate", "Pick a varied 12"]);
    window.expect("Fill the empty slots");
    window.command(Key::A);
    window.click("Add 12 to world 1");
    window.expect_all(&["” as intro, ", "” as capstone, 8 extras."]);

    window.clicks(&["Generate for 2 Ford", "Add to world 2"]);
    window.expect_all(&["Added 1 garden to 2 Ford", "” as intro."]);

    // Leaving the view closed the worlds' panel, so the problems are in sight.
    window.click("Campaign tab");
    window.expect_no("Outline of 1 Moss");
    window.expect("13 gardens have no poem");
    window.click("Pebbles no. ");
    window.retype("Garden's name", "First stones");
    window.save();

    let intro = saved(&shell, "First stones");
    assert_eq!(intro["role"], "intro");
    assert!(intro["intro"].as_str().unwrap().contains("pale pebble"));
    let worlds = shell.ok("worlds p").out;
    for words in [
        "1 Moss · free",
        "slots IAAK",
        "2 Ford · strict",
        "no daily year",
    ] {
        assert!(worlds.contains(words), "{worlds}");
    }
}

#[test]
fn starting_own_worlds_is_one_undo_step_and_the_empty_screen_leads_to_candidates() {
    let shell = Shell::with_empty_project();
    let before = shell.ok("worlds p").out;
    let mut window = Window::open(&shell);
    window.clicks(&["Start my own worlds", "Garden tab"]);
    window.expect_no("Start my own worlds");

    window.click("Generate candidates");
    window.expect("First world");
    window.undo();
    window.save();
    assert_eq!(shell.ok("worlds p").out, before);
}

#[test]
fn gardens_without_poems_share_a_line_and_each_keeps_its_own_warning() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["List 1 Dawn", "Chequers"]);
    window.expect_all(&["It has no poem", "accept with a note"]);

    for tab in ["Export tab", "Campaign tab"] {
        window.click(tab);
        window.expect("The playable page works without poems");
        window.expect_no("It has no poem");
    }
}
