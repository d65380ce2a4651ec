//! The workbench's window: a folder for each view, over a shared desk and kit.

mod campaign;
mod candidates;
mod commands;
mod desk;
mod export;
mod garden;
mod kit;
mod parts;
mod play;
mod poems;
mod prefs;
mod shell;

use std::path::{Path, PathBuf};

use prefs::Prefs;
pub use shell::{Launch, Workbench};

use crate::figure::{Board, Page, Palette, Style};
use crate::garden::{Cell, Draft, Walk};
use crate::store::Store;

const WITHOUT_A_WINDOW: &str =
    "The subcommands (analyze, check, export and more) need none; see `samon --help`.";

/// Opens the window, and returns when it is closed.
pub fn run(project: Option<PathBuf>) -> Result<(), String> {
    let own_folder = || {
        directories::ProjectDirs::from("", "", "samon").map(|folders| {
            folders
                .state_dir()
                .unwrap_or(folders.data_local_dir())
                .to_owned()
        })
    };
    let state = std::env::var_os("SAMON_STATE")
        .map(PathBuf::from)
        .or_else(own_folder);
    let prefs = Prefs::load(state.as_deref());
    if let Some(named) = &project {
        Store::locate(named).map_err(|error| error.to_string())?;
    }
    let usual = || {
        std::iter::once(Path::new("."))
            .chain(prefs.recent.first().map(|recent| recent.root.as_path()))
            .find(|root| Store::is_project(root))
            .map(Path::to_owned)
    };
    let launch = Launch {
        project: project.or_else(usual),
        state,
        native_dialogs: true,
    };
    let size =
        egui::Vec2::from(prefs.window).clamp(egui::vec2(1120.0, 680.0), egui::Vec2::splat(8000.0));
    let viewport = egui::ViewportBuilder::default()
        .with_title("Samon")
        .with_app_id("samon")
        .with_inner_size(size)
        .with_min_inner_size([1120.0, 680.0]);
    let options = eframe::NativeOptions {
        viewport: viewport.with_icon(icon().unwrap_or_default()),
        ..Default::default()
    };
    eframe::run_native(
        "samon",
        options,
        Box::new(|creation| Ok(Box::new(Workbench::new(&creation.egui_ctx, launch)))),
    )
    .map_err(|error| {
        let cause = if matches!(error, eframe::Error::WinitEventLoop(_)) {
            "there is no display".to_owned()
        } else {
            error.to_string()
        };
        format!("cannot open the window: {cause}.\n{WITHOUT_A_WINDOW}")
    })
}

/// A stone, raked round.
fn icon() -> Option<egui::IconData> {
    let (draft, walk) = (
        Draft::from_rows(&["...", ".#.", "..."]).ok()?,
        Walk::from_moves(Cell::new(2, 0), "NNEESSW").ok()?,
    );
    let scene = Board {
        raking: Some(&walk),
        ..Board::default()
    }
    .scene(&draft, &Palette::LIGHT);
    let image = Page::thumbnail(&scene, 128.0)
        .image(&Style::default())
        .ok()?;
    Some(egui::IconData {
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
        assert!(
            icon.width == 128
                && icon.rgba.chunks(4).any(is_dark)
                && !icon.rgba.chunks(4).all(is_dark)
        );
    }
}
