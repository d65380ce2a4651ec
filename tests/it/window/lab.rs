//! Asking the lab a question, and taking gardens out of it.

use egui::Key;

use super::Window;
use crate::support::Shell;

const STUDY: &str = "lab --size 6x6 --stones loose:4 --count 600 --rule wide";

/// A window on a new study of the wide rake with four stones on 6×6.
fn with_a_study(shell: &Shell) -> Window {
    let mut window = Window::open(shell);
    window.palette("New study");
    window.click("Ordinary rake");
    for (field, number) in [
        ("Rows", "6"),
        ("Columns", "6"),
        ("Stones from", "4"),
        ("Layouts", "600"),
    ] {
        window.retype(field, number);
    }
    window
}

impl Window {
    /// Clicks the figure whose name begins so.
    fn click_figure(&mut self, start: &str) {
        let figure = self.texts().into_iter().find(|it| it.starts_with(start));
        self.click(&figure.unwrap());
    }
}

#[test]
fn a_study_gives_what_the_command_line_does_and_is_saved_and_undone() {
    let shell = Shell::with_project();
    let mut window = with_a_study(&shell);
    window.retype("Study name", "Four stones");
    window.clicks(&["Save as…", "Save the table as CSV…"]);
    window.save_as(&shell, "window.csv");
    window.click("Save the plot…");
    window.save_as(&shell, "window.png");
    window.save();
    shell.all_ok(&[
        "lab p --study Four_stones --out saved.csv",
        "lab p --study Four_stones --out saved.png",
    ]);
    assert_eq!(shell.read("window.csv"), shell.read("saved.csv"));
    let bytes = |file| std::fs::read(shell.path(file)).unwrap();
    assert!(bytes("window.png") == bytes("saved.png"));
    let figures = |run: &str| shell.ok(&format!("{run} --json")).lines()[0]["measures"].clone();
    assert_eq!(figures("lab p --study Four_stones"), figures(STUDY));

    window.retype("Stones from", "40");
    window.expect("the most that fit is 35");
    window.click("Garden tab");
    window.undo();
    window.expect_all(&["6×6, 4 loose stones, wide rake, Unique", "· saved"]);
}

#[test]
fn the_gardens_behind_a_figure_go_to_the_editor_and_to_candidates() {
    let shell = Shell::with_project();
    let unique = shell.ok(&format!("{STUDY} --measure unique --gardens")).out;
    let names: Vec<&str> = unique
        .lines()
        .filter_map(|it| it.strip_prefix("name: "))
        .collect();
    let mut window = with_a_study(&shell);
    window.click_figure("6×6, 4 loose stones, wide rake, Unique");
    window.expect(&format!("These {}", names.len()));
    window.clicks(&[names[0], "Open in the editor"]);
    let layout = |text: &str| text.lines().skip(1).take(8).collect::<Vec<_>>().join("\n");
    assert_eq!(layout(&window.copy()), layout(&unique));

    window.clicks(&["Lab tab", names[1]]);
    window.command(Key::A);
    window.click(&format!("{} to Candidates", names.len()));
    window.expect_all(&["Left out as alike one that you have", "Candidate 1"]);
    window.save();
    let runs = shell.tree("p/gardens/candidates");
    let pool = String::from_utf8_lossy(runs.values().next().unwrap());
    assert!((1..names.len()).contains(&pool.lines().count()));
    assert!(pool.lines().all(|line| line.contains("New study")));
}

#[test]
fn a_published_study_is_shown_beside_its_figures_and_copied_to_be_changed() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.click("Lab tab");
    window.expect_all(&["32 are the same", "Plot: Solvable"]);
    window.click_figure("Dot: 7×7, loose stones · stones 2, wide rake");
    window.expect("53 of 300 layouts");
    window.key(Key::Escape);
    window.click("Copy it, to change it");
    window.retype("Swept values", "6");
    window.expect_no("stones 2");
    window.expect_no("are the same");

    shell.write("g.txt", "...\n...\n...\ngate: 2,0 S");
    window.clicks(&["Layouts from", "A file…"]);
    window.enter(&shell.path("g.txt").display().to_string());
    window.expect("g.txt, ordinary rake, Median rakings: 8");
}

#[test]
fn a_range_of_stones_is_compared_and_one_of_its_gardens_joins_the_world_that_suits_it() {
    let shell = Shell::with_built_in_project();
    let mut window = with_a_study(&shell);
    window.retype("Stones from", "1");
    window.retype("Stones to", "3");
    window.click("compare each");
    window.expect("stones 3");

    window.click_figure("6×6, loose stones · stones 1, wide rake, Unique");
    window.click_figure("Layout ");
    window.clicks(&["Open in the editor", "Name"]);
    window.enter("Heron");
    window.clicks(&["World", "5 Evening, extras · suits it"]);
    window.save();

    let listed = shell.ok("list p --garden Heron --json").lines();
    assert_eq!(listed[0]["world"], 5);
    assert_eq!(listed[0]["extra"], true);
    assert_eq!(listed[0]["rakings"], 1);
}
