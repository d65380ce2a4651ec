//! What the window remembers between runs, outside any project.

use std::path::{Path, PathBuf};

use egui::ThemePreference;
use serde::{Deserialize, Serialize};

use super::commands::Screen;
use super::panels::Panels;
use crate::project::GardenId;
use crate::textfile::{Source, pretty};
use crate::writing::replace_file;

const FILE: &str = "window.json";
const MOST_RECENT_PROJECTS: usize = 8;

/// The designer's preferences, and the projects that were open lately.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    /// Its width and height in points.
    pub window: [f32; 2],
    #[serde(flatten)]
    pub panels: Panels,
    /// `None` follows the system.
    dark: Option<bool>,
    pub reduced_motion: bool,
    /// The latest first.
    pub recent: Vec<Recent>,
}

/// A project, and where the designer was in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    pub root: PathBuf,
    pub view: Screen,
    pub garden: Option<GardenId>,
    /// In place of the project's `exports/`. It is a path of this machine, so it is not saved in
    /// the project.
    pub export_folder: Option<PathBuf>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            window: [1440.0, 900.0],
            panels: Panels::default(),
            dark: None,
            reduced_motion: false,
            recent: Vec::new(),
        }
    }
}

impl Prefs {
    /// Reads the preferences in a folder. Gives the defaults if the file is missing or spoilt.
    pub fn load(folder: Option<&Path>) -> Self {
        if let Some(folder) = folder
            && let Ok(source) = Source::read(&folder.join(FILE))
            && let Ok(prefs) = serde_json::from_str(&source.text)
        {
            return prefs;
        }
        Self::default()
    }

    /// Losing the preferences is no loss of work, so a failure is not reported.
    pub fn save(&self, folder: Option<&Path>) {
        if let Some(folder) = folder {
            _ = replace_file(&folder.join(FILE), pretty(self).as_bytes());
        }
    }

    pub fn theme(&self) -> ThemePreference {
        match self.dark {
            None => ThemePreference::System,
            Some(true) => ThemePreference::Dark,
            Some(false) => ThemePreference::Light,
        }
    }

    pub fn set_theme(&mut self, theme: ThemePreference) {
        self.dark = match theme {
            ThemePreference::System => None,
            ThemePreference::Dark => Some(true),
            ThemePreference::Light => Some(false),
        };
    }

    /// Where the designer last was in the project at `root`.
    pub fn recall(&self, root: &Path) -> Option<&Recent> {
        self.recent.iter().find(|recent| recent.root == root)
    }

    /// Puts a project at the head of the recent ones.
    pub fn remember(&mut self, mut recent: Recent) {
        // JSON cannot hold a path that is not text.
        if recent.root.to_str().is_none() {
            return;
        }
        recent
            .export_folder
            .take_if(|folder| folder.to_str().is_none());

        self.recent.retain(|other| other.root != recent.root);
        self.recent.insert(0, recent);
        self.recent.truncate(MOST_RECENT_PROJECTS);
    }
}
