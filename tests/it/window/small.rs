//! Everything is reachable in the smallest window.

use egui::accesskit::Action;
use egui::{Key, Rect, ViewportCommand, ViewportId, pos2};
use egui_kittest::kittest::NodeT;

use super::{Window, name_of};
use crate::support::Shell;

pub const SMALLEST: [f32; 2] = [900.0, 500.0];

impl Window {
    /// The name and place of everything that can be clicked.
    fn controls(&self) -> Vec<(String, Rect)> {
        let mut controls = Vec::new();
        for node in self.nodes() {
            let is_clickable = node.accesskit_node().data().supports_action(Action::Click);
            if is_clickable && let Some(name) = name_of(&node) {
                controls.push((name, node.rect()));
            }
        }
        controls
    }

    /// A control that is too wide for its row runs on under the next panel, or across its neighbour.
    #[track_caller]
    fn expect_nothing_covered_sideways(&self, place: &str) {
        let ctx = &self.harness.ctx;
        let drawn = ctx.viewport(|viewport| viewport.prev_pass.widgets.clone());
        for (_, widgets) in drawn.layers() {
            let mut earlier: Vec<Rect> = Vec::new();
            for widget in widgets {
                let seen = widget.interact_rect;
                // A scroll bar floats over what it scrolls.
                let is_a_scroll_bar = widget.rect.width() <= 10.0;
                if !widget.sense.senses_click() || seen.height() <= 0.0 || is_a_scroll_bar {
                    continue;
                }
                let whole = widget.rect;
                let is_all_seen = seen.width() > whole.width() - 3.0;
                assert!(is_all_seen, "{place}: of {whole:?}, {seen:?} is seen");
                for other in &earlier {
                    assert!(!collide(seen, *other), "{place}: {seen:?} is on {other:?}");
                }
                earlier.push(seen);
            }
        }
    }

    /// Asserts that each control is whole, and is in the window or can be scrolled into it.
    #[track_caller]
    pub fn expect_all_within_reach(&mut self, place: &str) {
        self.expect_nothing_covered_sideways(place);
        let window = self.harness.ctx.content_rect().expand(1.0);
        let controls = self.controls();
        for (name, rect) in controls {
            let is_still_there = self.controls().iter().any(|(other, _)| *other == name);
            if !window.contains_rect(rect) && is_still_there {
                let centre = self.find(&name);
                assert!(
                    window.contains(centre),
                    "{place}: \"{name}\" stays at {centre:?}"
                );
            }
        }
    }
}

/// Whether two controls in one row overlap, and neither is a part of the other.
fn collide(a: Rect, b: Rect) -> bool {
    let is_same_row = (a.center().y - b.center().y).abs() < 4.0;
    let is_within = a.contains_rect(b) || b.contains_rect(a);
    is_same_row && !is_within && a.intersect(b).width() >= 3.0
}

#[test]
fn every_control_is_within_reach_in_the_smallest_window() {
    visit_every_view(SMALLEST);
}

/// The views change to their roomier layouts at about these sizes.
#[test]
fn every_control_is_within_reach_in_somewhat_larger_windows() {
    visit_every_view([1120.0, 600.0]);
    visit_every_view([1160.0, 500.0]);
}

fn visit_every_view(size: [f32; 2]) {
    let shell = Shell::with_project();
    shell.ok("generate --kind free --size 5x5 --count 6 --into p");
    shell.write(
        "poems.json",
        r#"{"poems": {"a": {"japanese": "句", "translation": "A poem"}}}"#,
    );
    shell.ok("import poems.json --into p");
    let mut window = Window::open(&shell);
    window.resize(size);

    let places: [&[&str]; 29] = [
        &["Groove brush"],
        &["Ring brush", "What if"],
        &["More to show", "Show flow"],
        &["More to show", "Show parity"],
        &["More to show", "Show deductions"],
        &["Next lookahead"],
        &["List 1 Dawn", "Chequers", "Make unique: pebbles"],
        &[
            "Section: More measures",
            "Section: Poem",
            "Section: In the game",
            "Section: Status",
        ],
        &["Raking", "Play (P)"],
        &["Candidates tab"],
        &["Generate"],
        &["Campaign tab"],
        &["Scroll to 1 Dawn", "Chequers"],
        &["Scroll to 1 Dawn", "Empty intro slot in 1"],
        &["Scroll to 2 Morning", "Edit 2 Morning"],
        &["Scroll to 1 Dawn", "Chequers", "Replace…"],
        &["Cancel", "Add to a slice…", "A new slice", "Slices"],
        &["Table"],
        &["add a wish", "Par", "Row: Chequers"],
        &["Arrange by measurement"],
        &["Teaching pairs"],
        &["Daily year"],
        &["Poems tab"],
        &["Export tab"],
        &["Contact sheet"],
        &["Gardens side by side"],
        &["Export tab", "Booklet"],
        &["Lab tab", "New study"],
        &["Measure: Unique", "only among some layouts…"],
    ];
    for clicks in places {
        window.clicks(clicks);
        window.expect_all_within_reach(clicks[0]);
    }
}

#[test]
fn a_window_that_opens_too_large_for_its_screen_is_maximised() {
    let shell = Shell::with_project();
    for (screen, is_too_large) in [([1280.0, 720.0], true), ([1920.0, 1080.0], false)] {
        let mut window = Window::open(&shell);
        let viewports = &mut window.harness.input_mut().viewports;
        viewports.entry(ViewportId::ROOT).or_default().monitor_size = Some(screen.into());
        window.harness.step();
        let asked = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
        let maximise = ViewportCommand::Maximized(true);
        assert_eq!(asked.contains(&maximise), is_too_large);
    }
}

#[test]
fn the_last_item_of_every_menu_and_the_close_of_every_page_can_be_clicked() {
    let shell = Shell::with_project();
    let mut window = Window::open(&shell);
    window.resize(SMALLEST);
    let inside = Rect::from_min_size(pos2(0.0, 0.0), SMALLEST.into());
    for menu in ["File", "Edit", "View", "Tools", "Help"] {
        let before = window.controls().len();
        window.click(menu);
        let controls = window.controls();
        assert!(controls.len() > before, "{menu} did not open");
        let (last, _) = controls.last().unwrap();
        assert!(inside.contains(window.find(last)), "{menu}: {last}");
        window.key(Key::Escape);
    }
    for page in ["keyboard shortcuts", "guide", "about"] {
        window.palette(page);
        assert!(inside.contains(window.find("Close")), "{page}");
        window.click("Close");
    }
}
