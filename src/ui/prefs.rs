//! What the window remembers between runs, outside any project.

use std::path::{Path, PathBuf};

use egui::{Theme, ThemePreference};
use serde::{Deserialize, Serialize};

use super::commands::Screen;
use crate::project::GardenId;
use crate::store::{Disk, RealDisk};
use crate::textfile::{Source, pretty};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Prefs {
    pub window: [f32; 2],
    pub left_panel: f32,
    pub right_panel: f32,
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
    /// In place of the project's `exports/`. It is a path of this machine, so it is not saved in the project.
    pub export_folder: Option<PathBuf>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            window: [1440.0, 900.0],
            left_panel: 244.0,
            right_panel: 340.0,
            dark: None,
            reduced_motion: false,
            recent: Vec::new(),
        }
    }
}

impl Prefs {
    /// The defaults, if the file is missing or spoilt.
    pub fn load(folder: Option<&Path>) -> Self {
        let source = folder.and_then(|folder| Source::read(&folder.join("window.json")).ok());
        source
            .and_then(|source| source.parse(&source.text).ok())
            .unwrap_or_default()
    }

    /// Losing these is no loss of work, so a failure is not reported.
    pub fn save(&self, folder: Option<&Path>) {
        if let Some(folder) = folder {
            _ = RealDisk.replace(&folder.join("window.json"), pretty(self).as_bytes());
        }
    }

    pub fn theme(&self) -> ThemePreference {
        self.dark.map_or(ThemePreference::System, |dark| {
            Theme::from_dark_mode(dark).into()
        })
    }

    pub fn set_theme(&mut self, theme: ThemePreference) {
        self.dark = (theme != ThemePreference::System).then_some(theme == ThemePreference::Dark);
    }

    pub fn recall(&self, root: &Path) -> Option<&Recent> {
        self.recent.iter().find(|recent| recent.root == root)
    }

    pub fn remember(&mut self, mut recent: Recent) {
        // JSON cannot hold a path that is not text.
        recent
            .export_folder
            .take_if(|folder| folder.to_str().is_none());
        self.recent.retain(|other| other.root != recent.root);
        self.recent.splice(
            ..0,
            Some(recent).filter(|recent| recent.root.to_str().is_some()),
        );
        self.recent.truncate(8);
    }
}
