//! The playable page and its links, from the window.

use egui::{Event, Key, PointerButton};

use super::Window;
use crate::support::Shell;

#[test]
fn a_draft_is_saved_as_the_same_page_that_the_command_makes() {
    let shell = Shell::with_empty_project();
    shell.write("draft.txt", "name: Idea\n...\n...\ngate: 1,0 S");
    shell.ok("import draft.txt --into p");
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "Save the playable page"]);
    window.expect("no garden to play");

    window.clicks(&[
        "What the page holds",
        "Only “Idea”",
        "Save the playable page",
    ]);
    window.enter(&shell.path("idea").display().to_string());
    shell.ok("page p --garden Idea --out again.html");
    assert!(shell.read("idea.html") == shell.read("again.html"));
}

#[test]
fn a_copied_link_leads_to_the_hosted_page_and_is_pasted_back() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["List 1 Dawn", "Chequers"]);
    let original = window.copy();
    assert!(window.copy_link().starts_with("samon.html#g=1"));

    window.clicks(&["Export tab", "Links and progress"]);
    let field = window.find("Page address");
    window.click_at(field, PointerButton::Primary);
    window.enter("https://example.org/a.html#daily");
    window.save();
    assert_eq!(shell.json("p/gardens/project.json")["format"], 2);
    window.click("Garden tab");
    let link = window.copy_link();
    assert!(link.starts_with("https://example.org/a.html#g=1"), "{link}");

    window.command(Key::N);
    window.send(Event::Paste(link[..link.len() - 2].to_owned()));
    window.expect("cut off");
    window.send(Event::Paste(link));
    let layout = |text: &str| text.split_once('\n').unwrap().1.to_owned();
    assert_eq!(layout(&window.copy()), layout(&original));
}

#[test]
fn the_menus_page_is_of_the_draft_that_is_open() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.command(Key::N);
    window.palette("export a playable page");
    window.expect("This is a page of 1 garden");
}
