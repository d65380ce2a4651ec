//! Choosing what a figure says, and making a booklet.

use std::fs;

use egui::Key;

use super::Window;
use crate::support::Shell;

impl Window {
    /// Answers the prompt for a path with a file of the shell's.
    pub fn save_as(&mut self, shell: &Shell, file: &str) {
        self.command(Key::A);
        self.enter(&shell.path(file).display().to_string());
        self.expect("Wrote ");
    }
}

#[test]
fn set_gardens_side_by_side_and_get_the_figure_that_the_command_line_draws() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&[
        "List 1 Dawn",
        "Chequers",
        "Export tab",
        "Gardens side by side",
    ]);
    window.retype("Figure's title", "Two ways");
    window.clicks(&["Add a panel", "Walk of panel b", "Habit: Spiral"]);
    window.retype("Label of panel b", "The spiral");
    // The board is drawn only once it is in view.
    window.find("Add a panel");
    window.clicks(&["Mark 0,0 of panel b", "Show the rakings", "Print"]);
    window.retype("Figure's name", "Essay");
    window.click("Save figure…");
    window.save_as(&shell, "window.pdf");
    window.save();

    shell.all_ok(&[
        "figure p --saved Essay --out saved.pdf",
        "figure p --view panels --garden Chequers --garden Chequers --title Two_ways --walk b=spiral \
         --label b=The_spiral --mark b=0,0 --hide rakings --preset print --out typed.pdf",
    ]);
    let bytes = |file| fs::read(shell.path(file)).unwrap();
    assert!(bytes("window.pdf") == bytes("typed.pdf"));
    assert!(bytes("saved.pdf") == bytes("typed.pdf"));

    // The saved figure comes back with all its choices.
    drop(window);
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "Saved figure: Essay"]);
    window.expect_all(&["Two ways", "The spiral", "Preview: Gardens side by side"]);
}

#[test]
fn preview_a_booklet_and_save_the_one_that_the_command_line_writes() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.palette("booklet");
    window.clicks(&[
        "What the booklet holds",
        "World 2 Morning",
        "Letter",
        "Later pages",
    ]);
    window.expect("Preview: page 3");
    window.click("Save the booklet…");
    window.save_as(&shell, "window.pdf");
    shell.ok("booklet p --world 2 --paper letter --out typed.pdf");
    assert!(
        fs::read(shell.path("window.pdf")).unwrap() == fs::read(shell.path("typed.pdf")).unwrap()
    );
}

#[test]
fn a_booklet_that_cannot_be_printed_says_why_and_cannot_be_saved() {
    let shell = Shell::with_project();
    shell.write("odd.txt", "name: Forked\n...\n#.#\n..#\ngate: 2,0 S");
    shell.all_ok(&[
        "import odd.txt --into p",
        "set p --garden Forked --to-world 1",
    ]);
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "Booklet"]);
    window.expect("“Forked” has no raking");
    window.expect_no("Save the booklet");
}

#[test]
fn a_file_is_what_its_ending_says_or_is_not_written() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "Save figure…"]);
    window.save_as(&shell, "figure.PNG");
    let bytes = fs::read(shell.path("figure.PNG")).unwrap();
    assert!(bytes.starts_with(b"\x89PNG"));

    window.click("Save figure…");
    window.enter(&shell.path("figure.csv").display().to_string());
    window.expect("no .csv file");
    assert!(!shell.path("figure.csv").exists());
}

#[test]
fn a_change_to_a_saved_figure_outlasts_a_look_at_another() {
    let shell = Shell::with_project();
    shell.ok("figure p --view puzzle --garden Chequers --save One --out f.svg");
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "Saved figure: One"]);
    window.retype("Figure's title", "New words");
    window.clicks(&["Raked", "Saved figure: One · changed, not kept"]);
    window.click("Keep in the project");
    window.expect_no("changed, not kept");
    window.save();
    assert!(shell.read("p/gardens/project.json").contains("New words"));
}

#[test]
fn a_caption_stays_with_its_garden_and_a_pair_leaves_the_open_garden_alone() {
    let shell = Shell::with_built_in_project();
    let mut window = Window::open(&shell);
    window.clicks(&["Export tab", "Raked", "Garden in the figure"]);
    window.enter("noon trap");
    window.expect("Leaf weir");
    window.retype("Figure's caption", "The spiral loses");

    window.click("Teaching pair");
    window.expect_no("The spiral loses");
    window.click("Raked");
    window.expect_all(&["Leaf weir", "The spiral loses"]);

    window.click("Garden in the figure");
    window.enter("moon boat");
    window.expect_no("The spiral loses");
    window.click("Garden in the figure");
    window.enter("leaf weir");
    window.expect("The spiral loses");
    window.click("Save figure…");
    window.expect("leaf-weir-raking.svg");
}
