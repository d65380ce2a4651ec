//! The loop from the window: serving a garden, taking scripted players' reports, and acting on them.

use std::sync::Arc;
use std::thread;

use egui::{Event, Key};
use serde_json::{Value, json};

use super::Window;
use super::safety::Dropped;
use super::small::SMALLEST;
use crate::support::{AT_PAR, OVER_PAR, STUCK, Shell, Site, Tester};

/// Five testers, of whom three lose par on the first step.
fn five_reports(garden: &Value) -> String {
    let logs = [AT_PAR, OVER_PAR, OVER_PAR, OVER_PAR, STUCK].into_iter();
    let report =
        |(log, number)| Tester::new(number).says(garden, log, &format!("<b>Words {number}</b>"));
    logs.zip(1..).map(report).collect::<Vec<_>>().join("\n")
}

impl Window {
    /// Starts serving, and goes back to the view.
    fn serve(&mut self) -> Site {
        self.command(Key::T);
        self.expect_all(&["QR code", "Only this computer, so far"]);
        let address = self
            .texts()
            .into_iter()
            .find(|it| it.starts_with("http://"));
        self.click("Keep serving");
        Site::at(&address.unwrap())
    }

    /// Posts a report from another thread, since it is answered only when a frame has taken it in.
    fn hear(&mut self, site: &Site, report: &str) {
        thread::scope(|scope| {
            let posting = scope.spawn(|| site.post(report));
            self.until("the report to be taken", |_| posting.is_finished());
            assert_eq!(posting.join().unwrap(), 204);
        });
        self.settle();
    }
}

#[test]
fn pasted_reports_show_where_par_was_lost_and_offer_a_hint() {
    let (shell, garden) = Shell::with_square();
    let file = shell.garden_file("Square");
    let mut entry = shell.json(&file);
    entry["hint"] = json!("parity");
    shell.write(&file, entry);
    let mut window = Window::open(&shell);
    window.click("Play-tests tab");
    window.expect_all(&[
        "No tester has reported yet",
        "Show on a phone",
        "Save a play-test page",
    ]);

    window.send(Event::Paste(five_reports(&garden) + "\nSamonReport-1-abc"));
    window.expect_all(&[
        "5 reports added",
        "line 6, report 6: it is cut off",
        "raked it: 4 of 5",
        "at par: 1",
        "median time: 0:20",
        "gave up: 1",
        "Cell 2,0: 3 testers lost par going to the right",
        "Cell 1,1: 1 tester doomed the walk going to the right",
        "3 of 5 testers lose par on their first step",
        "“<b>Words 5</b>”",
    ]);

    window.clicks(&["Tester to replay", "Scripted 5 · gave up"]);
    window.click("0:13: lost par");
    window.expect("0:13 of 0:13");
    window.keys(egui::Modifiers::NONE, &[Key::B]);
    window.expect("0:10 of 0:13");
    window.click("Play the replay");
    window.until("the replay to end", |it| {
        it.shows("Play the replay") && it.shows("0:13 of")
    });

    // Part of a name finds the first control that has it, which here is the step's own fact.
    window.click("make that");
    window.expect("The present one speaks of it");
    window.save();
    assert!(shell.json(&file)["hint"]["fact"].is_object());
    assert_eq!(shell.figures()["testers"], 5);
}

#[test]
fn a_served_garden_follows_the_brush_and_undo_loses_no_report() {
    let (shell, garden) = Shell::with_square();
    let mut window = Window::open(&shell);
    let site = window.serve();
    let (first, _) = site.edition_after("");

    window.stroke(&[(0, 0), (0, 1)]);
    let (_, campaign) = site.edition_after(&first);
    assert_eq!(campaign["gardens"][0]["garden"]["rows"][0], "##.");

    window.hear(&site, &Tester::new(1).plays(&garden, STUCK));
    window.expect("Serving this computer · 1 playing");
    window.click("Play-tests tab");
    window.expect_all(&["Earlier", "0 of 1 raked it", "No figures yet"]);

    window.undo();
    window.click("Play-tests tab");
    window.expect_all(&[
        "Scripted 1: playing now",
        "gave up: 0",
        "too few testers to tell",
    ]);
    let (square, _) = site.edition_after("");
    window.command(Key::N);
    window.command(Key::T);
    window.click("Show “New garden” instead");
    assert_eq!(
        site.edition_after(&square).1["gardens"][0]["name"],
        "New garden"
    );
    window.clicks(&["Stop serving", "Play-tests tab", "Square"]);
    window.expect("Scripted 1: gave up");
    assert!(site.try_connect().is_err());
}

#[test]
fn a_report_from_a_phone_survives_a_crash_and_merges_with_one_from_a_command() {
    let (shell, garden) = Shell::with_square();
    let mut window = Window::open(&shell);
    let site = window.serve();
    window.hear(&site, &Tester::new(1).plays(&garden, AT_PAR));
    window.until("the recovery file", |_| {
        let files = std::fs::read_dir(shell.path("state/recovery")).unwrap();
        files
            .flatten()
            .any(|file| file.path().extension().is_some_and(|it| it == "json"))
    });
    drop(window);

    shell.receive(&Tester::new(2).plays(&garden, OVER_PAR));
    let mut window = Window::open(&shell);
    window.expect("testers' reports");
    window.clicks(&["Recover", "Play-tests tab"]);
    shell.receive(&Tester::new(3).plays(&garden, STUCK));
    window.until("the third report", |it| it.shows("raked it: 2 of 3"));
    window.save();
    assert_eq!(shell.figures()["testers"], 3);
}

#[test]
fn a_report_that_comes_while_another_project_is_being_chosen_waits_for_the_answer() {
    let (shell, garden) = Shell::with_square();
    shell.ok("new other --empty");
    let mut window = Window::open(&shell);
    let site = window.serve();
    window.command(Key::O);
    thread::scope(|scope| {
        let posting = scope.spawn(|| site.post(&Tester::new(1).plays(&garden, AT_PAR)));
        for _ in 0..20 {
            window.settle();
        }
        window.enter(&shell.path("other").display().to_string());
        assert_ne!(posting.join().unwrap(), 204, "the phone must keep it");
    });
}

#[test]
fn after_a_drop_the_overview_leaves_a_tester_out_and_exports_what_the_command_does() {
    let (shell, garden) = Shell::with_square();
    shell.write("chat.txt", five_reports(&garden));
    let mut window = Window::open(&shell);
    let file = Arc::new(Dropped(shell.path("chat.txt")));
    window.harness.input_mut().dropped_files.push(file);
    window.settle();
    window.clicks(&["All gardens", "Scripted 1"]);
    window.expect_all(&["1 free garden and 3 testers", "No rank correlation yet"]);
    window.click("Export as CSV");
    window.enter(&shell.path("window").display().to_string());
    window.save();
    shell.ok("play-tests p --out command.csv");
    assert_eq!(shell.read("window.csv"), shell.read("command.csv"));
    assert_eq!(shell.figures()["testers"], 4);
    window.undo();
    window.expect("1 free garden and 4 testers");
}

#[test]
fn the_play_test_page_is_the_one_that_the_command_makes() {
    let (shell, _) = Shell::with_square();
    let mut window = Window::open(&shell);
    window.clicks(&["Play-tests tab", "Save a play-test page"]);
    window.enter(&shell.path("window").display().to_string());
    shell.ok("page p --garden Square --play-test --out command.html");
    assert!(shell.read("window.html") == shell.read("command.html"));
}

#[test]
fn every_control_is_within_reach_in_the_smallest_window() {
    let (shell, garden) = Shell::with_square();
    shell.receive(&five_reports(&garden));
    shell.repaint_square();
    shell.receive(&Tester::new(6).plays(&shell.first_garden(), "()NNESENN!"));
    let mut window = Window::open(&shell);
    window.resize(SMALLEST);
    let places: [&[&str]; 4] = [
        &["Play-tests tab"],
        &["Version", "Earlier version 1"],
        &["All gardens"],
        &["Show on a phone"],
    ];
    for clicks in places {
        window.clicks(clicks);
        window.expect_all_within_reach(clicks[0]);
    }
}
