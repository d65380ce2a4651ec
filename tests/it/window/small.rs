//! Everything is reachable in the smallest window.

use egui::accesskit::Action;
use egui::{Key, Rect, pos2};
use egui_kittest::kittest::NodeT;

use super::{Window, name_of};
use crate::support::Shell;

const SMALLEST: [f32; 2] = [900.0, 500.0];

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

    /// A control that is too wide for its panel runs on under the next one.
    #[track_caller]
    fn expect_nothing_cut_off_sideways(&self, place: &str) {
        let drawn = self
            .harness
            .ctx
            .viewport(|all| all.prev_pass.widgets.clone());
        for (_, widgets) in drawn.layers() {
            for widget in widgets.iter().filter(|widget| widget.sense.senses_click()) {
                let seen = widget.interact_rect;
                let is_scrolled_away = seen.height() <= 0.0;
                assert!(
                    is_scrolled_away || seen.width() > widget.rect.width() - 3.0,
                    "{place}: only {seen:?} is seen of the control at {:?}",
                    widget.rect
                );
            }
        }
    }

    /// Asserts that each control is in the window or can be scrolled into it, and that none lies
    /// across another.
    #[track_caller]
    fn expect_all_within_reach(&mut self, place: &str) {
        self.expect_nothing_cut_off_sideways(place);
        let window = self.harness.ctx.content_rect().expand(1.0);
        let controls = self.controls();
        for (name, rect) in &controls {
            // Nothing scrolls sideways.
            let is_inside =
                window.x_range().contains(rect.left()) && window.x_range().contains(rect.right());
            assert!(is_inside, "{place}: \"{name}\" is at {rect:?}");

            let is_in_the_same_row =
                |other: &Rect| (other.center().y - rect.center().y).abs() < 4.0;
            for (other_name, other) in &controls {
                let overlap = rect.intersect(*other).width();
                let is_within = rect.contains_rect(*other) || other.contains_rect(*rect);
                assert!(
                    !is_in_the_same_row(other) || is_within || overlap < 3.0,
                    "{place}: \"{name}\" at {rect:?} overlaps \"{other_name}\" at {other:?}"
                );
            }
        }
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

    let places: [&[&str]; 17] = [
        &["Groove brush"],
        &["Ring brush", "What if"],
        &["Flow"],
        &["Parity"],
        &["Deductions"],
        &["Raking", "Play (P)"],
        &["Candidates tab"],
        &["Generate"],
        &["Campaign tab"],
        &["1 Dawn", "Chequers"],
        &["Empty trap slot in 1"],
        &["Arrange by measurement"],
        &["Teaching pairs"],
        &["Daily year"],
        &["Poems tab"],
        &["Export tab"],
        &["Contact sheet"],
    ];
    for clicks in places {
        window.clicks(clicks);
        window.expect_all_within_reach(clicks[0]);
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
