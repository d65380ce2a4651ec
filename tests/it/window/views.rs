//! The parts of the Candidates, Campaign and Poems views that `jobs.rs` does not use, and what
//! all views share: help, themes and idleness.

use egui::{Key, Theme, vec2};
use serde_json::Value;

use super::Window;
use crate::support::{Shell, items};

#[test]
fn candidates_are_brushed_on_the_plot_varied_and_made_from_a_saved_recipe() {
    let shell = Shell::with_empty_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Candidates tab", "Recipe", "World 1: Dawn"]);
    window.clicks(&["more filters", "Save recipe", "Generate"]);

    // A box dragged on the plot sets a filter for each axis.
    let plot = window.find("Scatter plot");
    window.drag(&[plot, plot + vec2(20.0, 10.0), plot + vec2(120.0, 50.0)]);
    window.expect("Filters: 2");
    window.expect_no("300 of 300 shown");

    window.clicks(&["Clear the filters", "Sort", "Sort: par", "More like this"]);
    window.expect_all(&["304 of 304 shown", "No other small change passes"]);
    window.key(Key::Enter);
    window.click("Section: Status");
    window.expect("Generated as free 5x5-7x8, seed 1");

    window.save();
    let settings = shell.json("p/gardens/project.json");
    assert_eq!(settings["recipes"][0]["name"], "Dawn");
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
fn a_garden_is_offered_a_new_poem_when_every_poem_is_in_use() {
    let shell = Shell::with_project();
    shell.write(
        "poems.json",
        r#"{"poems": {"a": {"japanese": "古池", "translation": "Pond"}}}"#,
    );
    shell.ok("import poems.json --into p");
    let mut window = Window::open(&shell);
    window.clicks(&["Poems tab", "Back door", "Poem: Pond", "Give this poem"]);
    window.click("Lamps out");
    window.expect("every poem is in use");

    window.click("Write a poem for this garden");
    window.expect_all(&["2 assigned · 0 free", "What you type changes the poem"]);
    window.clicks(&["done editing", "Poem: Pond"]);
    window.expect_no("What you type changes the poem");
    let size = |name| window.control(name).rect().size();
    assert_eq!(size("Edit this poem"), size("Swap the poems"));
    window.click("Edit this poem");
    window.expect("done editing");

    window.undo();
    window.expect("1 assigned · 0 free");
}

#[test]
fn each_world_of_the_built_in_campaign_opens_and_is_raked_at_par() {
    let shell = Shell::with_built_in_project();
    let exported = shell.json("p/exports/proto_gardens.json");
    let mut window = Window::open(&shell);
    window.palette("reduced motion");
    window.click("Campaign tab");

    for world in 1..=7 {
        let gardens: Vec<&Value> = items(&exported)
            .iter()
            .filter(|garden| garden["world"] == world)
            .collect();
        window.click(&format!("Play {world} "));
        for garden in &gardens[..2] {
            rake_at_par(&mut window, garden);
            window.key(Key::Enter);
        }
        window.key(Key::P);
    }
}

/// Plays the garden that is on the screen, which must be as its exported record describes it.
fn rake_at_par(window: &mut Window, garden: &Value) {
    if let Some(intro) = garden["intro"].as_str() {
        window.expect(intro);
    }
    let has_demonstration = garden["demo"] == true;
    assert_eq!(
        window.shows("Watch the monk"),
        has_demonstration,
        "{}",
        garden["name"]
    );

    // Restarting ends any demonstration.
    window.key(Key::R);
    window.walk(garden["par_moves"][0].as_str().unwrap());
    window.expect("the vermilion seal");
}

#[test]
fn a_card_dragged_to_an_empty_slot_takes_its_role() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.click("Campaign tab");
    let card = window.find("Chequers");
    let slot = window.find("Empty trap slot in 1");
    window.drag(&[card, card + vec2(20.0, 0.0), slot]);
    window.expect("Trap");

    window.save();
    let listed = shell.ok("list p --world 1").out;
    assert!(listed.starts_with("1 Dawn · trap · Chequers"), "{listed}");
}

#[test]
fn one_day_of_the_year_is_replaced_and_opened() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Campaign tab", "Daily year", "Generate the year"]);
    // The calendar opens on the present year, and only in the first is 2 January day 1.
    window.retype("Year of the calendar", "2026");
    window.key(Key::Enter);
    window.click("2 January");
    window.save();
    let old_year = shell.read("p/gardens/daily.jsonl");

    window.click("Replace this day");
    window.save();
    let new_year = shell.read("p/gardens/daily.jsonl");
    assert_eq!(new_year.lines().count(), old_year.lines().count());
    for (day, (old, new)) in old_year.lines().zip(new_year.lines()).enumerate() {
        if day == 1 {
            assert_ne!(old, new);
        } else {
            assert_eq!(old, new);
        }
    }

    window.click("Open in the editor");
    assert!(window.copy().starts_with("name: daily-001"));
}

#[test]
fn the_palette_opens_a_garden_by_its_name() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.click("Campaign tab");
    window.command(Key::K);
    window.expect_no("Open Chequers");
    window.type_text("cheq");
    window.click("Open Chequers");
    assert!(window.copy().starts_with("name: Chequers"));

    window.palette("Open slow start");
    assert!(window.copy().starts_with("name: Slow start"));
}

#[test]
fn the_help_pages_open() {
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
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    // The harness forces the dark theme once the workbench is built.
    window.palette("system theme");
    for theme in [Theme::Dark, Theme::Light] {
        window.harness.input_mut().system_theme = Some(theme);
        window.settle();
        assert_eq!(window.harness.ctx.theme(), theme, "it follows the system");
    }
    window.palette("dark theme");
    assert_eq!(window.harness.ctx.theme(), Theme::Dark);
}

#[test]
fn an_idle_window_asks_for_no_repaint_in_any_view() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    for view in [
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Num4,
        Key::Num5,
        Key::Num6,
    ] {
        window.command(view);
        // This runs frames for as long as each asks for another, and counts them.
        let frames = window.harness.try_run().ok();
        assert_eq!(frames, Some(1), "{view:?}");
    }
}
