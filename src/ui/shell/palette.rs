//! The command palette, which finds any command by a few typed letters.

use egui::{Align2, Key, Modifiers, Rect, Response, Sense, Ui, vec2};

use crate::figure::Face;
use crate::ui::commands::{Command, Screen, Spec, TABLE};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::words::matches;

const ROWS_SHOWN: usize = 10;

#[derive(Default)]
pub struct CommandPalette {
    query: String,
    /// The index of the highlighted command, among those that match.
    cursor: usize,
}

impl CommandPalette {
    /// Returns the command that was picked in this frame.
    pub fn show(&mut self, ui: &mut Ui, screen: Screen) -> Option<Command> {
        // These keys are taken before the search field can see them.
        let up = take_key(ui, Key::ArrowUp);
        let down = take_key(ui, Key::ArrowDown);
        let enter = take_key(ui, Key::Enter);
        let field = widgets::search(ui, &mut self.query, "Type a command");
        field.request_focus();

        let found = self.matching(screen);
        if down {
            self.cursor += 1;
        }
        if up {
            self.cursor = self.cursor.saturating_sub(1);
        }
        if field.changed() {
            self.cursor = 0;
        }
        self.cursor = self.cursor.min(found.len().saturating_sub(1));

        let clicked = self.list(ui, &found);
        let Some(highlighted) = found.get(self.cursor) else {
            widgets::note(ui, "No command of this view matches.");
            return None;
        };
        widgets::note(ui, highlighted.tip);
        if enter {
            Some(highlighted.command)
        } else {
            clicked
        }
    }

    /// The commands whose label matches, then those that match with their tip.
    fn matching(&self, screen: Screen) -> Vec<&'static Spec> {
        let mut found: Vec<&Spec> = TABLE
            .iter()
            .filter(|spec| spec.applies_to(screen))
            .collect();
        found.retain(|spec| matches(&self.query, &format!("{} {}", spec.label, spec.tip)));
        found.sort_by_key(|spec| !matches(&self.query, &spec.label));
        found
    }

    /// Shows the stretch of the list that holds the cursor, and returns any command clicked.
    fn list(&self, ui: &mut Ui, found: &[&Spec]) -> Option<Command> {
        let grid = widgets::Grid::list(ui, ROWS_SHOWN, 30.0);
        let first = self.cursor.saturating_sub(ROWS_SHOWN - 1);
        let mut clicked = None;
        for (index, spec) in found.iter().enumerate().skip(first).take(ROWS_SHOWN) {
            if self
                .row(ui, grid.cell(index - first), index, spec)
                .clicked()
            {
                clicked = Some(spec.command);
            }
        }
        clicked
    }

    fn row(&self, ui: &Ui, rect: Rect, index: usize, spec: &Spec) -> Response {
        let is_highlighted = index == self.cursor;
        let row = widgets::item(ui, rect, index, Sense::CLICK, is_highlighted, &spec.label);
        widgets::row_frame(ui, &row, is_highlighted);

        let style = TextStyle::new(Face::Sans, 13.0, palette(ui).ink);
        let left = rect.min + vec2(12.0, 7.0);
        widgets::line(ui.painter(), left, 340.0, &spec.label, style);

        let style = TextStyle::new(Face::Sans, 12.0, palette(ui).secondary);
        let right = rect.right_center() - vec2(10.0, 0.0);
        widgets::tag(
            ui.painter(),
            right,
            Align2::RIGHT_CENTER,
            spec.keys(ui),
            style,
        );
        row
    }
}

fn take_key(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
