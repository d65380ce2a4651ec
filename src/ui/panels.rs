//! The two side panels, which are as wide in every view and in the next run.

use egui::{Panel, Ui};
use serde::{Deserialize, Serialize};

use super::kit::widgets;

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
        self.left = widgets::side_panel(ui, Panel::left("left"), self.left, contents);
    }

    /// The right panel, padded and scrolling. `name` tells its scroll position from other views'.
    pub fn right(&mut self, ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
        self.bare_right(ui, |ui| {
            widgets::scroll(ui, name, |ui| widgets::padded(ui, contents));
        });
    }

    /// The right panel, for a view that pads and scrolls it by itself.
    pub fn bare_right(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        self.right = widgets::side_panel(ui, Panel::right("right"), self.right, contents);
    }
}
