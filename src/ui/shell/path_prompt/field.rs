//! The field in which a path is typed, and the path that its text stands for.

use std::path::{Path, PathBuf};

use egui::{Id, Ui};

use crate::ui::kit::widgets;

pub struct PathField {
    typed: String,
    /// What it held at first.
    offered: String,
}

impl PathField {
    pub fn new(offered: Option<&Path>) -> Self {
        let offered = offered.unwrap_or(Path::new("")).display().to_string();
        Self {
            typed: offered.clone(),
            offered,
        }
    }

    pub fn set(&mut self, path: &Path) {
        self.typed = path.display().to_string();
    }

    /// Whether it holds anything but what was offered.
    pub fn has_typing(&self) -> bool {
        !self.typed.is_empty() && self.typed != self.offered
    }

    pub fn is_relative(&self) -> bool {
        Path::new(self.text()).is_relative()
    }

    /// Returns whether Enter was pressed in it.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let id = Id::unique("typed path");
        let field = ui
            .add(widgets::text_edit(&mut self.typed, "Path", 1).id(id))
            .accessible_name("Path");
        let is_entered = widgets::entered(ui, &field);
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
            // A field without the keyboard loses its selection, so the two are given together.
            if !self.has_typing() {
                widgets::select_all(ui, id, &self.typed);
            }
        }
        is_entered
    }

    /// The full path, or `None` if the field is empty. A relative one is taken from `folder`, or
    /// else from the working folder.
    pub fn path(&self, folder: Option<&Path>) -> Option<PathBuf> {
        let text = self.text();
        if text.is_empty() {
            return None;
        }
        if let Some(inside_home) = text.strip_prefix("~/")
            && let Some(home) = std::env::home_dir()
        {
            return Some(home.join(inside_home));
        }
        // Joining a full path replaces the folder.
        let path = folder.unwrap_or(Path::new("")).join(text);
        Some(std::path::absolute(&path).unwrap_or(path))
    }

    fn text(&self) -> &str {
        // File managers copy a path in quotes.
        self.typed.trim().trim_matches('"')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_offered_does_not_count_as_typing() {
        let mut field = PathField::new(Some(Path::new("poems.xlsx")));
        assert!(!field.has_typing());
        field.set(Path::new("other.xlsx"));
        assert!(field.has_typing());
        field.set(Path::new(""));
        assert!(!field.has_typing());
    }
}
