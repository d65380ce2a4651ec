//! The command palette.

use egui::{Align2, Key, Modifiers, Sense, Ui, vec2};

use crate::figure::Face;
use crate::ui::commands::{Command, Screen, TABLE};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::words::matches;

#[derive(Default)]
pub struct CommandPalette {
    query: String,
    cursor: usize,
}

impl CommandPalette {
    pub fn show(&mut self, ui: &mut Ui, screen: Screen) -> Option<Command> {
        const ROWS: usize = 10;
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = widgets::search(ui, &mut self.query, "Type a command");
        field.request_focus();
        let mut found: Vec<_> = TABLE
            .iter()
            .filter(|spec| {
                spec.applies_to(screen)
                    && matches(&self.query, &format!("{} {}", spec.label, spec.tip))
            })
            .collect();
        found.sort_by_key(|spec| !matches(&self.query, &spec.label));
        self.cursor = if field.changed() {
            0
        } else {
            (self.cursor + usize::from(down))
                .saturating_sub(up.into())
                .min(found.len().saturating_sub(1))
        };
        let (grid, first) = (
            widgets::Grid::list(ui, ROWS, 30.0),
            self.cursor.saturating_sub(ROWS - 1),
        );
        let mut picked = found
            .get(self.cursor)
            .filter(|_| enter)
            .map(|spec| spec.command);
        for (index, spec) in found.iter().enumerate().skip(first).take(ROWS) {
            let rect = grid.cell(index - first);
            let row = widgets::item(
                ui,
                rect,
                index,
                Sense::CLICK,
                index == self.cursor,
                &spec.label,
            );
            widgets::row_frame(ui, &row, index == self.cursor);
            widgets::line(
                ui.painter(),
                rect.min + vec2(12.0, 7.0),
                340.0,
                &spec.label,
                (Face::Sans, 13.0, palette(ui).ink),
            );
            widgets::tag(
                ui.painter(),
                rect.right_center() - vec2(10.0, 0.0),
                Align2::RIGHT_CENTER,
                spec.keys(ui),
                (Face::Sans, 12.0, palette(ui).secondary),
            );
            picked = picked.or(row.clicked().then_some(spec.command));
        }
        widgets::note(
            ui,
            found
                .get(self.cursor)
                .map_or("No command of this view matches.", |spec| spec.tip),
        );
        picked
    }
}
