//! The views, which of them is up, and the way in to each.

use std::path::Path;

use egui::Ui;

use super::desk::Desk;
use crate::ui::campaign::CampaignView;
use crate::ui::candidates::CandidatesView;
use crate::ui::commands::{Command, Screen};
use crate::ui::export::ExportView;
use crate::ui::garden::GardenView;
use crate::ui::lab::LabView;
use crate::ui::play::PlayView;
use crate::ui::play_tests::PlayTestsView;
use crate::ui::poems::PoemsView;
use crate::ui::prefs::Prefs;

/// All that is forgotten when another project is opened.
#[derive(Default)]
pub struct Views {
    tab: Screen,
    pub garden: GardenView,
    pub candidates: CandidatesView,
    pub campaign: CampaignView,
    pub poems: PoemsView,
    pub play_tests: PlayTestsView,
    pub export: ExportView,
    pub lab: LabView,
    /// While there is one, it covers the tab's view.
    pub play: Option<PlayView>,
}

impl Views {
    /// The tab that is up, even while Play covers it.
    pub fn tab(&self) -> Screen {
        self.tab
    }

    /// What is on the screen.
    pub fn screen(&self) -> Screen {
        if self.play.is_some() {
            Screen::Play
        } else {
            self.tab
        }
    }

    /// Turns to a tab, and ends any play.
    pub fn go(&mut self, tab: Screen, desk: &mut Desk) {
        self.garden.put_down_brush();
        if tab == Screen::Poems && self.tab != tab {
            self.poems.follow_selection(&desk.lend_to_poems());
        }
        if tab == Screen::PlayTests && self.tab != tab {
            self.play_tests.show_selected();
        }
        if tab != Screen::Campaign {
            self.campaign.leave();
        }
        self.tab = tab;
        self.play = None;
    }

    /// Takes in what each view's jobs have finished, whichever view is up.
    pub fn collect(&mut self, desk: &mut Desk) {
        self.candidates.collect(&mut desk.lend_to_candidates());
        self.campaign.collect(&mut desk.lend_to_campaign());
        self.export.collect(&mut desk.lend_to_export());
        self.lab.collect(&mut desk.lend_to_lab());
    }

    pub fn set_export_folder(&mut self, folder: &Path, desk: &mut Desk) {
        self.export.set_folder(folder, &mut desk.lend_to_export());
    }

    /// Has the view that is up undo something that is no part of the project. Returns whether it did.
    pub fn undo(&mut self, desk: &mut Desk) -> bool {
        self.screen() == Screen::Garden && self.garden.undo_pencil(&desk.lend_to_garden())
    }

    /// The same as [`Views::undo`], for redo.
    pub fn redo(&mut self, desk: &mut Desk) -> bool {
        self.screen() == Screen::Garden && self.garden.redo_pencil(&desk.lend_to_garden())
    }

    /// Turns to a tab, and passes a command to its view.
    pub fn run_in(&mut self, tab: Screen, command: Command, desk: &mut Desk) {
        self.go(tab, desk);
        self.run(command, desk);
    }

    /// Passes a command to the view that is up.
    pub fn run(&mut self, command: Command, desk: &mut Desk) {
        if let Some(play) = &mut self.play {
            play.run(command, &desk.session.project(), &mut desk.outbox);
            return;
        }
        match self.tab {
            Screen::Garden | Screen::Play => self.garden.run(command, &mut desk.lend_to_garden()),
            Screen::Candidates => self.candidates.run(command, &mut desk.lend_to_candidates()),
            Screen::Campaign => self.campaign.run(command, &mut desk.lend_to_campaign()),
            Screen::Poems => self.poems.run(command, &mut desk.lend_to_poems()),
            Screen::PlayTests => self.play_tests.run(command, &mut desk.lend_to_play_tests()),
            Screen::Export => self.export.run(command, &mut desk.lend_to_export()),
            Screen::Lab => self.lab.run(command, &mut desk.lend_to_lab()),
        }
    }

    /// Shows the view that is up.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, prefs: &mut Prefs) {
        if let Some(play) = &mut self.play {
            let mut needs = desk.lend_to_play(prefs.reduced_motion);
            play.show(ui, &mut prefs.panels, &mut needs);
            return;
        }
        let panels = &mut prefs.panels;
        match self.tab {
            Screen::Garden | Screen::Play => {
                self.garden.show(ui, panels, &mut desk.lend_to_garden())
            }
            Screen::Candidates => self
                .candidates
                .show(ui, panels, &mut desk.lend_to_candidates()),
            Screen::Campaign => self.campaign.show(ui, panels, &mut desk.lend_to_campaign()),
            Screen::Poems => self.poems.show(ui, panels, &mut desk.lend_to_poems()),
            Screen::PlayTests => self
                .play_tests
                .show(ui, panels, &mut desk.lend_to_play_tests()),
            Screen::Export => self.export.show(ui, panels, &mut desk.lend_to_export()),
            Screen::Lab => self.lab.show(ui, panels, &mut desk.lend_to_lab()),
        }
    }
}
