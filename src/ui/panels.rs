//! The two side panels, which are as wide in every view and in the next run.

use egui::{Panel, Ui, lerp};
use serde::{Deserialize, Serialize};

use super::kit::widgets;

const NARROWEST: f32 = 230.0;
const WIDEST: f32 = 420.0;

/// The room that the panels leave between them, in points, if they can.
const LEAST_CENTRE: f32 = 530.0;

/// In the smallest window, the panels are squeezed to these widths.
const SQUEEZED_LEFT: f32 = 206.0;
const SQUEEZED_RIGHT: f32 = 296.0;

/// The panels' widths in points, as the designer last dragged them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panels {
    #[serde(rename = "left_panel")]
    left: f32,
    #[serde(rename = "right_panel")]
    right: f32,
}

impl Default for Panels {
    fn default() -> Self {
        Self {
            left: 244.0,
            right: 340.0,
        }
    }
}

impl Panels {
    pub fn left(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        match self.squeeze(ui) {
            Some(share) => squeezed(
                ui,
                Panel::left("squeezed left"),
                lerp(self.left..=SQUEEZED_LEFT, share),
                contents,
            ),
            None => {
                let range = NARROWEST..=widest(ui, self.right);
                self.left =
                    widgets::side_panel(ui, Panel::left("left"), self.left, range, contents);
            }
        }
    }

    /// The right panel, padded and scrolling. `name` tells its scroll position from other views'.
    pub fn right(&mut self, ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
        self.bare_right(ui, |ui| {
            widgets::scroll(ui, name, |ui| widgets::padded(ui, contents));
        });
    }

    /// The right panel, for a view that pads and scrolls it by itself.
    pub fn bare_right(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        match self.squeeze(ui) {
            Some(share) => squeezed(
                ui,
                Panel::right("squeezed right"),
                lerp(self.right..=SQUEEZED_RIGHT, share),
                contents,
            ),
            None => {
                let range = SQUEEZED_RIGHT..=widest(ui, self.left).max(SQUEEZED_RIGHT);
                self.right =
                    widgets::side_panel(ui, Panel::right("right"), self.right, range, contents);
            }
        }
    }

    /// How far the panels must go from their chosen widths to their squeezed ones, from 0 to 1.
    /// `None` if the window has room for them.
    fn squeeze(&self, ui: &Ui) -> Option<f32> {
        let excess = self.left + self.right + LEAST_CENTRE - ui.content_rect().width();
        let give = self.left + self.right - SQUEEZED_LEFT - SQUEEZED_RIGHT;
        (excess > 1.0).then(|| (excess / give.max(1.0)).min(1.0))
    }
}

/// How wide a panel may be dragged, beside one of the `other` width.
fn widest(ui: &Ui, other: f32) -> f32 {
    let room = ui.content_rect().width() - LEAST_CENTRE - other;
    room.clamp(NARROWEST, WIDEST)
}

/// A squeezed panel cannot be dragged, and its width is not remembered.
fn squeezed(ui: &mut Ui, panel: Panel, width: f32, contents: impl FnOnce(&mut Ui)) {
    let width = width.round();
    widgets::side_panel(ui, panel.resizable(false), width, width..=width, contents);
}
