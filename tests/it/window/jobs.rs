//! A designer's everyday jobs, from start to finish: author a pair, build a world from candidates,
//! give gardens poems, and export.

use egui::{Event, ImeEvent, Key, Modifiers, vec2};
use serde_json::{Value, json};

use super::{COMMAND_SHIFT, Window};
use crate::support::Shell;

#[test]
fn author_a_wide_rake_pair_from_a_blank_garden_and_play_both_halves() {
    let shell = Shell::with_empty_project();
    let mut window = Window::open(&shell);

    // Shrink a new garden to 4×5, make it a pair, and paint stones until the pair holds.
    window.click("New garden");
    window.keys(
        COMMAND_SHIFT,
        &[Key::ArrowUp, Key::ArrowUp, Key::ArrowRight],
    );
    window.clicks(&["Section: In the game", "Pair", "Wide pair"]);
    window.stroke(&[(2, 4)]);
    window.stroke(&[(3, 1), (3, 2)]);
    window.click("Try A's par rakings on B");
    window.expect("fails in B after move");
    window.click("Done");

    // Putting one half in its world brings the other along.
    window.clicks(&["Campaign tab", "Scroll to 5 Evening"]);
    window.clicks(&["Empty pair slot in 5", "Use New garden before"]);
    window.expect_no("Empty pair slot in 5");
    window.expect_no("Empty intro slot in 5");
    window.click("Garden tab");
    window.save();
    shell.expect_no_problem_among(&["pair"]);

    // Play each half at par. With reduced motion, the seal is shown at once.
    window.palette("reduced motion");
    for half in ["HALF B", "HALF A"] {
        let moves = first_par_raking(&shell, &window.copy());
        window.key(Key::P);
        window.walk(&moves);
        window.expect_all(&[half, "the vermilion seal"]);
        window.key(Key::P);
        window.click("Edit half");
    }
}

/// Asks the command line for the moves of a par raking of a garden in the text form.
fn first_par_raking(shell: &Shell, garden: &str) -> String {
    shell.write("half.txt", garden);
    let answers = shell.ok("analyze half.txt --json").lines();
    answers[0]["par_moves"][0].as_str().unwrap().to_owned()
}

#[test]
fn cut_300_candidates_to_12_and_build_a_world_from_them() {
    let shell = Shell::with_empty_project();
    let mut window = Window::open(&shell);
    cut_300_candidates_to_12(&mut window);

    // Add the twelve to a world, and let the workbench give them roles.
    window.command(Key::A);
    window.clicks(&["Role", "Application"]);
    window.clicks(&["Add 12 to world 5", "Campaign tab", "Arrange 5 Evening"]);
    window.expect("the hardest");
    window.click("Apply");
    window.save();
    assert_eq!(
        roles_in_world_5(&shell),
        ["application", "application", "trap", "calm", "capstone"]
    );

    // Adding them again changes nothing.
    window.clicks(&["Candidates tab", "Add 12 to world 5", "Campaign tab"]);
    window.expect_all(&["Left 12 already in the campaign", "· saved"]);

    fill_the_empty_slots_of_world_5(&mut window);
    window.save();
    assert_eq!(
        roles_in_world_5(&shell),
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

    // The candidates and their verdicts are there next time, and a new run adds to them.
    let mut window = Window::open(&shell);
    window.click("Candidates tab");
    window.expect_all(&["360 of 360 shown · 13 kept", "Candidate 2, rejected"]);
    window.clicks(&["Recipe", "World 1: Dawn", "Generate", "Pick a varied 12"]);
    window.expect("12 of 660 shown · 25 kept");
}

fn cut_300_candidates_to_12(window: &mut Window) {
    // The form starts on the first world's preset, which is free and 5×5 to 7×8.
    window.clicks(&["Candidates tab", "Kind", "Wide rake"]);
    window.retype("Rows from", "6");
    window.retype("Columns from", "6");
    window.retype("Columns to", "7");
    window.click("Generate");
    window.expect("300 of 300 shown");

    // Give four verdicts by key, and take the last one back.
    window.keys(Modifiers::NONE, &[Key::K, Key::X, Key::M, Key::K]);
    window.undo();
    window.expect_all(&[
        "Candidate 1, kept",
        "Candidate 2, rejected",
        "Candidate 3, maybe",
        "· 1 kept",
    ]);

    window.click("Pick a varied 12");
    window.expect("12 of 300 shown · 12 kept");
}

fn fill_the_empty_slots_of_world_5(window: &mut Window) {
    // A search finds the teaching pair, which joins the twelve when the world is played.
    window.clicks(&["Empty pair slot in 5", "Find a wide pair", "Found pair 1"]);
    window.click("Play 5 Evening");
    window.expect("GARDEN 1 OF 14");
    window.key(Key::P);

    // The combination comes from a run that is made for its slot.
    window.clicks(&[
        "Scroll to 5 Evening",
        "Empty combination slot in 5",
        "Generate candidates for it",
    ]);
    window.expect_all(&["60 of 360 shown", "Candidate 301"]);
    window.clicks(&["Campaign tab", "Use Candidate, fit 1"]);
}

/// The roles of the saved gardens of world 5, in order and without the extras.
fn roles_in_world_5(shell: &Shell) -> Vec<String> {
    let mut roles = Vec::new();
    for line in shell.ok("list p").out.lines() {
        if let Some(rest) = line.strip_prefix("5 Evening · ") {
            let (role, _) = rest.split_once(' ').unwrap();
            roles.push(role.to_owned());
        }
    }
    roles
}

#[test]
fn give_gardens_poems_and_swap_one() {
    let shell = Shell::with_project();
    shell.write("poems.json", three_poems());
    shell.ok("import poems.json --into p");
    let mut window = Window::open(&shell);

    // Give one garden a poem by searching for it, and note why.
    window.clicks(&[
        "List 1 Dawn",
        "Chequers",
        "Section: Poem",
        "Change the poem",
        "Search poems",
    ]);
    window.enter("basho 古池");
    window.key(Key::Enter);
    window.click("Pairing note");
    window.type_text("A frog would like it");

    // Clear the search, and drag a poem to another garden.
    window.click("Search poems");
    window.command(Key::A);
    window.key(Key::Backspace);
    let poem = window.find("Poem: Stillness");
    let garden = window.find("Slow start");
    window.drag(&[poem, poem + vec2(-30.0, 0.0), garden]);
    window.expect("2 assigned · 1 free · 13 missing");

    // Swap the two poems, which leaves the note speaking of the wrong one.
    window.click("Poem: Pond");
    window.expect("This is the poem of “Chequers”, which would get “Stillness” in exchange.");
    window.clicks(&["Swap the poems", "Fill the empty ones", "Chequers"]);
    window.expect("This note is stale");

    // A poem typed in twice is noticed, even with different spacing.
    window.clicks(&["New poem", "Japanese"]);
    window.send(Event::Ime(ImeEvent::Commit("古池 や".to_owned())));
    window.expect("the library already has this text");
    window.click("Delete this poem");

    window.save();
    shell.ok("export p --no-figures");
    let library = shell.json("p/exports/samon-poems.json");
    let poem_of = &library["gardens"];
    assert_eq!(poem_of["Chequers"], "b");
    assert_eq!(poem_of["Slow start"], "a");
    assert!(
        poem_of["Bare rock"] == "c" || poem_of["Ringed rock"] == "c",
        "{poem_of}"
    );
}

/// A poem file with no pairings. The imagery suits the gardens that are named after a rock.
fn three_poems() -> Value {
    let poem = |id: &str, japanese: &str, translation: &str| {
        json!({
            "id": id,
            "poet": "Bashō",
            "japanese": japanese,
            "translation": translation,
            "imagery": ["rock"],
        })
    };
    json!({
        "poems": {
            "a": poem("a", "古池や", "Pond"),
            "b": poem("b", "閑さや", "Stillness"),
            "c": poem("c", "荒海や", "Rough sea"),
        },
    })
}

#[test]
fn export_with_figures_change_one_stone_and_export_again() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);

    // Keep a figure of one garden in the project, and export.
    window.clicks(&["List 2 Morning", "Bare rock", "Export tab"]);
    window.clicks(&["Turn histogram", "Theme", "Dark", "PNG", "Figure's name"]);
    window.enter("Essay 1");
    window.clicks(&["Page and game", "Export"]);
    window.expect_all(&[
        "Preview: Turn histogram",
        "Exported 49 files",
        "No garden was added",
    ]);
    let first = shell.tree("p/exports");

    // Change another garden, and export again.
    window.clicks(&["Garden tab", "List 1 Dawn", "Chequers"]);
    window.stroke(&[(1, 3), (1, 1)]);
    window.click("Export tab");
    window.expect("Chequers: layout changed, which voids");
    window.command(Key::E);
    window.expect("Exported 49 files, of which");
    window.save();

    shell.ok("export p --out again");
    let second = shell.tree("p/exports");
    assert!(
        second == shell.tree("again"),
        "the window and the command line give the same bytes"
    );

    let changed = |path: &str| first[path] != second[path];
    assert!(changed("figures/gardens/chequers-answer.png"));
    assert!(changed("proto_gardens.json"));
    assert!(!changed("figures/essay-1-histogram.png"));
}
