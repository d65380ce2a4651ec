//! The Export view: figures and the booklet with live previews, the playable page, and the export
//! with its preflight.

mod booklet;
mod changes;
mod choices;
mod figures;
mod garden_menu;
mod needs;
mod playable;
mod preflight;
mod preview;
mod release;
mod style;

use std::path::Path;

use egui::{Response, Ui, vec2};
pub use needs::ExportNeeds;

use super::commands::Command;
use super::kit::theme::palette;
use super::kit::widgets;
use super::panels::Panels;
use super::parts::choose_scope;
use crate::figure::Face;
use crate::game::Delivery;
use crate::project::Scope;

/// What the right panel holds.
#[derive(Clone, Copy, Default, PartialEq)]
enum Side {
    #[default]
    Game,
    Figure,
}

#[derive(Default)]
pub struct ExportView {
    figures: figures::Figures,
    booklet: booklet::BookletTab,
    /// Whether the booklet is shown, and not a figure.
    is_on_the_booklet: bool,
    side: Side,
    page: playable::PlayablePage,
    release: release::Release,
    /// The gardens last sent here from the Campaign view.
    selection: Option<Scope>,
}

impl ExportView {
    /// Takes in the results of work that goes on while another view is open.
    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        self.release.collect(needs);
        self.page.collect(needs);
        self.figures.collect(needs);
        self.booklet.collect(needs);
    }

    pub fn is_exporting(&self) -> bool {
        self.release.is_running()
    }

    pub fn has_failed(&self) -> bool {
        self.release.has_failed()
    }

    pub fn start(&mut self, needs: &mut ExportNeeds<'_>) {
        self.side = Side::Game;
        self.release.start(needs);
    }

    /// Aims the export at the whole campaign. Returns whether it was aimed at a part.
    pub fn choose_campaign(&mut self) -> bool {
        std::mem::replace(&mut self.release.part, Scope::Campaign) != Scope::Campaign
    }

    /// The one chosen in place of the project's own.
    pub fn folder(&self) -> Option<&Path> {
        self.release.folder.as_deref()
    }

    pub fn set_folder(&mut self, folder: &Path, needs: &mut ExportNeeds<'_>) {
        self.release.set_folder(folder, needs);
    }

    /// Aims the page alone at some gardens.
    pub fn choose_for_page(&mut self, scope: Scope) {
        self.side = Side::Game;
        self.page.part = scope;
    }

    /// Aims the figure, the booklet, the page and the export at some gardens.
    pub fn choose_part(&mut self, scope: Scope) {
        self.side = Side::Game;
        self.figures.show_sheet(scope.clone());
        self.booklet.order.part = scope.clone();
        self.page.part = scope.clone();
        self.release.part = scope.clone();
        self.selection = Some(scope);
    }

    pub fn run(&mut self, command: Command, needs: &mut ExportNeeds<'_>) {
        match command {
            Command::Booklet => self.is_on_the_booklet = true,
            Command::CopyImage | Command::Copy if self.is_on_the_booklet => {
                needs
                    .outbox
                    .say("Only a figure can be copied. The booklet is saved as a file.");
            }
            Command::CopyImage | Command::Copy => self.figures.copy(needs),
            Command::CopyLink => {
                let project = needs.session.project();
                match needs.selected.and_then(|id| project.get(id)) {
                    Some(entry) => needs.outbox.copy_link(&project, &entry.name, &entry.draft),
                    None => needs.outbox.say("No garden is open."),
                }
            }
            Command::ExportPage => self.page.start(None, needs),
            Command::ExportTestPage => self.page.start(Some(Delivery::ByHand), needs),
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut ExportNeeds<'_>) {
        panels.left(ui, |ui| {
            widgets::scroll(ui, "views", |ui| self.list(ui, needs))
        });
        panels.bare_right(ui, |ui| self.right_panel(ui, needs));
        let selection = self.selection.as_ref();
        if self.is_on_the_booklet {
            widgets::centre(ui, |ui| self.booklet.show(ui, needs, selection));
            needs.outbox.advise(
                "The booklet is a PDF of the rules, puzzles, hints and answers, for any printer.",
            );
        } else {
            widgets::centre(ui, |ui| self.figures.show(ui, needs, selection));
            needs.outbox.advise(
                "A figure that is kept in the project is drawn again by every export, \
                 so it follows the gardens.",
            );
        }
    }

    fn list(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::padded(ui, |ui| widgets::heading(ui, "To print"));
        let row = list_row(ui, ("booklet", 0), "Booklet", self.is_on_the_booklet);
        self.is_on_the_booklet |= widgets::is_chosen(&row, "Show the booklet");
        if self.figures.list(ui, needs, !self.is_on_the_booklet) {
            self.is_on_the_booklet = false;
            self.side = Side::Figure;
        }
    }

    /// A figure's choices take turns with the game's files, so that the preview has the whole middle.
    fn right_panel(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>) {
        if self.is_on_the_booklet {
            self.side = Side::Game;
        } else {
            widgets::padded(ui, |ui| {
                let sides = [(Side::Game, "Page and game"), (Side::Figure, "This figure")];
                widgets::segmented(ui, &mut self.side, &sides, ui.available_width() / 2.0);
            });
        }
        let selection = self.selection.as_ref();
        match self.side {
            Side::Game => widgets::scroll(ui, "release", |ui| {
                widgets::padded(ui, |ui| {
                    self.page.show(ui, needs, selection);
                    self.release.show(ui, needs, selection);
                });
            }),
            Side::Figure => widgets::scroll(ui, "figure choices", |ui| {
                widgets::padded(ui, |ui| self.figures.choose(ui, needs));
            }),
        }
    }
}

/// A row of the left panel.
fn list_row(ui: &mut Ui, id: (&str, usize), words: &str, selected: bool) -> Response {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 27.0));
    let response = widgets::row(ui, rect, id, selected, words);
    widgets::line(
        ui.painter(),
        rect.min + vec2(18.0, 5.0),
        rect.width() - 30.0,
        words,
        widgets::TextStyle::new(Face::Sans, 13.0, palette(ui).ink),
    );
    response
}
