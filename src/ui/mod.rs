//! The workbench's window.
//!
//! `shell` owns everything, and lends each view (`garden`, `candidates`, `campaign`, `poems`,
//! `play_tests`, `export`, `lab` and `play`) only what that view's `needs.rs` lists. Views never call each other: they
//! leave requests in the `outbox`. They are built from `parts`, which know the game, and `kit`,
//! which has the theme, the widgets and the workers.

mod background;
mod campaign;
mod candidates;
mod commands;
mod export;
mod garden;
mod kit;
mod lab;
mod made_file;
mod outbox;
mod panels;
mod parts;
mod phone;
mod platform;
mod play;
mod play_tests;
mod poems;
mod prefs;
mod shell;

use std::path::{Path, PathBuf};

use egui::{IconData, Vec2, ViewportBuilder};
use prefs::Prefs;
pub use shell::{Launch, Workbench};

use crate::figure::{Board, Page, Palette, Style};
use crate::garden::{Cell, Draft, Walk};
use crate::store::Store;

/// In points.
const SMALLEST_WINDOW: Vec2 = Vec2::new(900.0, 500.0);

/// A spoilt preferences file must not ask for more than a graphics driver can give.
const LARGEST_WINDOW: Vec2 = Vec2::splat(8000.0);

/// Opens the window, and returns when it is closed.
pub fn run(project: Option<PathBuf>) -> Result<(), String> {
    if let Some(named) = &project {
        // A mistyped folder is reported at once, in the terminal where it was typed.
        Store::locate(named).map_err(|error| error.to_string())?;
    }
    if let Some(cause) = platform::missing_libraries() {
        return Err(cannot_open(&cause));
    }
    let state = state_folder();
    let prefs = Prefs::load(state.as_deref());
    let launch = Launch {
        project: project.or_else(|| usual_project(&prefs)),
        state,
        native_dialogs: true,
    };

    let viewport = ViewportBuilder::default()
        .with_title("Samon")
        .with_app_id("samon")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(Vec2::from(prefs.window).clamp(SMALLEST_WINDOW, LARGEST_WINDOW))
        .with_min_inner_size(SMALLEST_WINDOW);
    let mut options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    platform::adjust(&mut options);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let workbench = Workbench::new(&creation.egui_ctx, launch);
        platform::follow_system_theme(&creation.egui_ctx);
        Ok(Box::new(workbench))
    });
    platform::without_console(|| {
        eframe::run_native("samon", options, create)
            .map_err(|error| cannot_open(&platform::explain(&error)))
    })
}

/// Where preferences and unsaved work are kept: in `SAMON_STATE`, or else the system's usual place.
fn state_folder() -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os("SAMON_STATE") {
        return Some(folder.into());
    }
    let folders = directories::ProjectDirs::from("", "", "samon")?;
    Some(
        folders
            .state_dir()
            .unwrap_or(folders.data_local_dir())
            .to_owned(),
    )
}

/// The project in the present folder, or else the one last opened if it is still there.
fn usual_project(prefs: &Prefs) -> Option<PathBuf> {
    if Store::is_project(Path::new(".")) {
        return Some(".".into());
    }
    let last = prefs
        .recent
        .first()
        .filter(|last| Store::is_project(&last.root))?;
    Some(last.root.clone())
}

fn cannot_open(cause: &str) -> String {
    format!(
        "cannot open the window: {cause}.\n\
         The subcommands (analyze, check, export and more) need none; see `samon --help`."
    )
}

/// A stone, raked round.
fn icon() -> Option<IconData> {
    let draft = Draft::from_rows(&["...", ".#.", "..."]).ok()?;
    let walk = Walk::from_moves(Cell::new(2, 0), "NNEESSW").ok()?;
    let board = Board {
        raking: Some(&walk),
        ..Board::default()
    };
    let scene = board.scene(&draft, &Palette::LIGHT);
    let image = Page::thumbnail(&scene, 128.0)
        .image(&Style::default())
        .ok()?;
    Some(IconData {
        width: image.width(),
        height: image.height(),
        rgba: image.into_raw(),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_is_drawn() {
        let icon = super::icon().unwrap();
        let is_dark = |pixel: &[u8]| pixel[0] < 100;
        assert_eq!(icon.width, 128);
        assert!(icon.rgba.chunks(4).any(is_dark));
        assert!(!icon.rgba.chunks(4).all(is_dark));
    }
}
