//! The command palette, which finds any command or garden by a few typed letters.

use std::sync::Arc;

use egui::{Align2, Key, Modifiers, Rect, Response, Sense, Ui, vec2};

use crate::figure::Face;
use crate::project::{Entry, GardenId, Project};
use crate::ui::commands::{Screen, Spec, TABLE};
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle};
use crate::ui::outbox::Request;
use crate::words::{excerpt, matches, shortened};

const ROWS_SHOWN: usize = 10;

/// So many characters of a garden's place fit beside its name.
const LONGEST_PLACE: usize = 20;

#[derive(Default)]
pub struct CommandPalette {
    query: String,
    /// The index of the highlighted row, among those that match.
    cursor: usize,
    gardens: Memo<(Same<Project>, String), Vec<GardenId>>,
}

/// What a row stands for.
#[derive(Clone, Copy)]
enum Found<'a> {
    Command(&'static Spec),
    Garden(&'a Entry),
}

impl Found<'_> {
    fn label(self) -> String {
        match self {
            Self::Command(spec) => spec.label.clone(),
            Self::Garden(entry) => format!("Open {}", excerpt(&entry.name)),
        }
    }

    /// What stands at the right of its row.
    fn aside(self, ui: &Ui, project: &Project) -> String {
        match self {
            Self::Command(spec) => spec.keys(ui),
            Self::Garden(entry) => shortened(&project.place_name(entry.place()), LONGEST_PLACE),
        }
    }

    fn tip(self) -> &'static str {
        match self {
            Self::Command(spec) => spec.tip,
            Self::Garden(_) => "Open this garden in the Garden view",
        }
    }

    fn request(self) -> Request {
        match self {
            Self::Command(spec) => Request::Command(spec.command),
            Self::Garden(entry) => Request::Edit(entry.id),
        }
    }
}

impl CommandPalette {
    /// Returns what was picked in this frame.
    pub fn show(&mut self, ui: &mut Ui, screen: Screen, project: &Arc<Project>) -> Option<Request> {
        // These keys are taken before the search field can see them.
        let up = take_key(ui, Key::ArrowUp);
        let down = take_key(ui, Key::ArrowDown);
        let enter = take_key(ui, Key::Enter);
        let field = widgets::search(ui, &mut self.query, "Type a command, or a garden's name");
        field.request_focus();

        let commands = self.matching_commands(screen).into_iter();
        let mut found: Vec<Found<'_>> = commands.map(Found::Command).collect();
        found.extend(
            self.matching_gardens(project)
                .into_iter()
                .map(Found::Garden),
        );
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

        let clicked = self.list(ui, project, &found);
        let Some(highlighted) = found.get(self.cursor) else {
            widgets::note(ui, "No command of this view matches, and no garden.");
            return None;
        };
        widgets::note(ui, highlighted.tip());
        if enter {
            Some(highlighted.request())
        } else {
            clicked
        }
    }

    /// The commands whose label matches, then those that match with their tip.
    fn matching_commands(&self, screen: Screen) -> Vec<&'static Spec> {
        let mut found: Vec<&Spec> = TABLE
            .iter()
            .filter(|spec| spec.applies_to(screen))
            .collect();
        found.retain(|spec| matches(&self.query, &format!("{} {}", spec.label, spec.tip)));
        found.sort_by_key(|spec| !matches(&self.query, &spec.label));
        found
    }

    /// The gardens whose names match, in order. None is listed until something is typed.
    fn matching_gardens<'a>(&mut self, project: &'a Arc<Project>) -> Vec<&'a Entry> {
        // A row can be typed as it reads, as “Open Moon boat”.
        let query = self.query.trim().to_lowercase();
        let name = query.strip_prefix("open ").unwrap_or(&query);
        if name.is_empty() {
            return Vec::new();
        }
        let question = (Same(project.clone()), name.to_owned());
        let ids = self.gardens.get(question, || {
            let entries = project.sorted(|entry| matches(name, &entry.name));
            entries.iter().map(|entry| entry.id).collect()
        });
        ids.iter().filter_map(|&id| project.get(id)).collect()
    }

    /// Shows the stretch of the list that holds the cursor, and returns anything clicked.
    fn list(&self, ui: &mut Ui, project: &Project, found: &[Found<'_>]) -> Option<Request> {
        let grid = widgets::Grid::list(ui, ROWS_SHOWN, 30.0);
        let first = self.cursor.saturating_sub(ROWS_SHOWN - 1);
        let mut clicked = None;
        for (index, one) in found.iter().enumerate().skip(first).take(ROWS_SHOWN) {
            let rect = grid.cell(index - first);
            let aside = one.aside(ui, project);
            if self.row(ui, rect, index, &one.label(), &aside).clicked() {
                clicked = Some(one.request());
            }
        }
        clicked
    }

    fn row(&self, ui: &Ui, rect: Rect, index: usize, label: &str, aside: &str) -> Response {
        let is_highlighted = index == self.cursor;
        let row = widgets::item(ui, rect, index, Sense::CLICK, is_highlighted, label);
        widgets::row_frame(ui, &row, is_highlighted);

        let style = TextStyle::new(Face::Sans, 13.0, palette(ui).ink);
        let left = rect.min + vec2(12.0, 7.0);
        widgets::line(ui.painter(), left, 340.0, label, style);

        let style = TextStyle::new(Face::Sans, 12.0, palette(ui).secondary);
        let right = rect.right_center() - vec2(10.0, 0.0);
        widgets::tag(ui.painter(), right, Align2::RIGHT_CENTER, aside, style);
        row
    }
}

fn take_key(ui: &Ui, key: Key) -> bool {
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}
