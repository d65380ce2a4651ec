//! The window round the views: menus, files, dialogs, and passing commands to whichever view is up.

mod bars;
mod dialogs;
mod files;
mod guide;
mod help;
mod intake;
mod palette;
mod path_prompt;
mod safety;

use std::path::PathBuf;

use dialogs::Dialog;
use egui::{Context, Event, Key, Ui, ViewportCommand};
use files::Departure;
use path_prompt::Purpose;
use safety::Safety;

use super::campaign::CampaignView;
use super::candidates::CandidatesView;
use super::commands::{Command, Screen};
use super::desk::{Desk, Request};
use super::export::ExportView;
use super::garden::GardenView;
use super::kit::theme;
use super::parts::BOARD;
use super::play::PlayView;
use super::poems::PoemsView;
use super::prefs::Prefs;
use crate::garden::{Draft, Size};
use crate::project::{Entry, Place};
use crate::store::Store;

#[derive(Default)]
pub struct Launch {
    /// `None` opens an unsaved copy of the built-in campaign.
    pub project: Option<PathBuf>,
    /// Where the window's preferences and unsaved work are kept.
    pub state: Option<PathBuf>,
    pub native_dialogs: bool,
}

/// All that is forgotten when another project is opened.
#[derive(Default)]
struct Views {
    garden: GardenView,
    candidates: CandidatesView,
    campaign: CampaignView,
    poems: PoemsView,
    export: ExportView,
    play: Option<PlayView>,
}

pub struct Workbench {
    desk: Desk,
    tab: Screen,
    views: Views,
    /// The last is on top.
    dialogs: Vec<Dialog>,
    safety: Safety,
    launch: Launch,
    /// A departure that waits for the export to end.
    after_export: Option<Departure>,
    may_close: bool,
}

impl Workbench {
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        theme::install(ctx);
        let prefs = Prefs::load(launch.state.as_deref());
        ctx.set_theme(prefs.theme());
        let (safety, abandoned) = Safety::start(launch.state.as_deref());
        let dialogs = abandoned
            .into_iter()
            .map(|(file, unsaved)| Dialog::Recover(file, unsaved))
            .collect();
        let mut workbench = Self {
            desk: Desk::new(ctx, prefs),
            tab: Screen::Garden,
            views: Views::default(),
            dialogs,
            safety,
            launch,
            after_export: None,
            may_close: false,
        };
        match workbench
            .launch
            .project
            .as_deref()
            .map(Store::open)
            .transpose()
        {
            Ok(store) => workbench.load(store.unwrap_or_else(Store::built_in)),
            Err(error) => {
                workbench.load(Store::built_in());
                workbench.desk.alert = Some(error.to_string());
            }
        }
        workbench
    }

    /// Whether any background work is still going on.
    pub fn is_busy(&self) -> bool {
        self.desk.workers.are_busy() || !self.desk.requests.is_empty()
    }

    fn screen(&self) -> Screen {
        if self.views.play.is_some() {
            Screen::Play
        } else {
            self.tab
        }
    }

    fn go(&mut self, tab: Screen) {
        self.views.garden.put_down_brush();
        if tab == Screen::Poems && self.tab != tab {
            self.views.poems.follow_desk(&self.desk);
        }
        (self.tab, self.views.play) = (tab, None);
    }

    fn read_input(&mut self, ctx: &Context) {
        let (typing, focused) = (
            ctx.text_edit_focused(),
            ctx.memory(|memory| memory.focused()),
        );
        let free = self.dialogs.is_empty() && !egui::Popup::is_any_open(ctx);
        self.desk.has_keys = free && focused.is_none_or(|id| id == *BOARD);
        if !self.dialogs.is_empty() {
            return self.views.garden.put_down_brush();
        }
        for event in ctx.input(|input| input.events.clone()) {
            // Enter belongs to a control that has the focus.
            let for_control = !self.desk.has_keys
                && matches!(
                    event,
                    Event::Key {
                        key: Key::Enter,
                        ..
                    }
                );
            if let Some(command) =
                Command::of_event(&event, self.screen(), typing).filter(|_| !for_control)
            {
                self.run(command);
                ctx.input_mut(|input| {
                    input
                        .events
                        .retain(|other| *other != event && !matches!(other, Event::Text(_)))
                });
            } else if let (Event::Paste(text), false) = (&event, typing) {
                self.paste(text);
            }
        }
        let dropped: Vec<PathBuf> = ctx.input(|input| {
            input
                .raw
                .dropped_files
                .iter()
                .map(|file| file.path().to_owned())
                .collect()
        });
        if !dropped.is_empty() {
            self.take_dropped(dropped);
        }
    }

    fn serve(&mut self, request: Request) {
        let desk = &mut self.desk;
        match request {
            Request::Command(command) => self.run(command),
            Request::Edit(id) => {
                desk.selected = Some(id);
                self.go(Screen::Garden);
            }
            Request::Play(gardens) => self.views.play = PlayView::new(gardens, false),
            Request::PlayThrough(gardens) => self.views.play = PlayView::new(gardens, true),
            Request::PlayGarden(id) => self.views.play = PlayView::of_garden(&desk.project(), id),
            Request::Generate(world, role) => {
                self.views.candidates.generate_for(desk, world, role);
                self.go(Screen::Candidates);
            }
            Request::Reveal(world) => self.views.campaign.reveal(world),
            Request::UniqueFrom(id, walk) => {
                desk.selected = Some(id);
                self.views.garden.make_unique_from(id, walk);
                self.go(Screen::Garden);
            }
            Request::Excerpt(scope) => {
                self.views.export.choose_part(scope);
                self.go(Screen::Export);
            }
            Request::OpenProject(root) => self.leave(Departure::Open(Some(root))),
            Request::ChooseExportFolder => self.ask_path(Purpose::Export),
            Request::SaveFigure(name, bytes) => self.ask_path(Purpose::Figure(name, bytes)),
        }
    }

    fn run(&mut self, command: Command) {
        let (screen, desk, views) = (self.screen(), &mut self.desk, &mut self.views);
        match command {
            Command::NewProject => self.leave(Departure::New),
            Command::OpenBuiltIn => self.leave(Departure::BuiltIn),
            Command::Open => self.leave(Departure::Open(None)),
            Command::Quit => self.leave(Departure::Quit),
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_path(Purpose::SaveAs(None)),
            Command::Import => self.ask_path(Purpose::Import),
            Command::Export => {
                views.export.export_all(desk);
                self.go(Screen::Export);
            }
            Command::Undo | Command::Redo => {
                let undo = command == Command::Undo;
                let step = if undo {
                    desk.history.next_undo()
                } else {
                    desk.history.next_redo()
                };
                let words = step.map_or(
                    format!(
                        "There is nothing to {}.",
                        if undo { "undo" } else { "redo" }
                    ),
                    |step| format!("{}: {step}", if undo { "Undone" } else { "Redone" }),
                );
                if undo {
                    desk.history.undo()
                } else {
                    desk.history.redo()
                }
                desk.say(words);
            }
            Command::Paste => desk.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::NewGarden => {
                let id = desk.edit("New garden", |project| {
                    project.add(
                        Entry::new("New garden", Draft::blank(Size::known(6, 6))),
                        Place::Drafts,
                    )
                });
                desk.request(Request::Edit(id));
            }
            Command::Go(tab) => self.go(tab),
            Command::Theme(theme) => {
                desk.ctx.set_theme(theme);
                desk.prefs.set_theme(theme);
            }
            Command::ReducedMotion => desk.prefs.reduced_motion ^= true,
            Command::Problems => {
                views.campaign.show_problems();
                self.go(Screen::Campaign);
            }
            Command::FindPair => {
                views
                    .campaign
                    .find_pair(desk.selected.and_then(|id| desk.project().get(id)?.pair));
                self.go(Screen::Campaign);
            }
            Command::Palette => self.dialogs.push(Dialog::Palette(Default::default())),
            Command::Shortcuts => self.dialogs.push(Dialog::Shortcuts),
            Command::Guide => self.dialogs.push(Dialog::Guide),
            Command::About => self.dialogs.push(Dialog::About),
            Command::PlayCampaign => desk.request(Request::PlayThrough(
                desk.project().campaign().into_iter().cloned().collect(),
            )),
            Command::Play if screen == Screen::Play => {
                desk.selected = views
                    .play
                    .take()
                    .map(|play| play.garden())
                    .filter(|&id| desk.project().get(id).is_some())
                    .or(desk.selected);
            }
            _ => match (screen, &mut views.play) {
                (_, Some(play)) => play.run(command, desk),
                (Screen::Candidates, _) => views.candidates.run(command, desk),
                (Screen::Campaign, _) => views.campaign.run(command, desk),
                (Screen::Poems, _) => views.poems.run(command, desk),
                (Screen::Export, _) => views.export.run(command, desk),
                _ => views.garden.run(command, desk),
            },
        }
    }
}

impl eframe::App for Workbench {
    /// Also runs while the window is hidden, when unsaved work must still be kept.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        let is_closing = ctx.input(|input| input.viewport().close_requested()) && !self.may_close;
        if is_closing && (self.desk.is_unsaved() || self.views.export.is_exporting()) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leave(Departure::Quit);
        }
        self.views.candidates.collect(&mut self.desk);
        self.views.campaign.collect(&mut self.desk);
        self.views.export.collect(&mut self.desk);
        // After a failure the window stays, to show it.
        if let Some(departure) = self
            .after_export
            .take_if(|_| !self.views.export.is_exporting())
            && !self.views.export.has_failed()
        {
            self.leave(departure);
        }
        if let Some(store) = self.safety.changed_outside(&mut self.desk) {
            self.notice_outside_change(store);
        }
        self.desk.alert = self.desk.workers.take_failure().or(self.desk.alert.take());
        self.safety.keep_unsaved(&mut self.desk);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.read_input(&ctx);
        for request in std::mem::take(&mut self.desk.requests) {
            self.serve(request);
        }
        let project = self.desk.project();
        if self
            .desk
            .selected
            .is_none_or(|id| project.get(id).is_none() && !self.desk.store.has_lost(id))
        {
            self.desk.selected = project.sorted(|_| true).first().map(|entry| entry.id);
        }

        self.top_bar(ui);
        self.status_bar(ui);
        let (desk, views) = (&mut self.desk, &mut self.views);
        let advice = std::mem::take(&mut desk.advice);
        match (self.tab, &mut views.play) {
            (_, Some(play)) => play.show(ui, desk),
            (Screen::Candidates, _) => views.candidates.show(ui, desk),
            (Screen::Campaign, _) => views.campaign.show(ui, desk),
            (Screen::Poems, _) => views.poems.show(ui, desk),
            (Screen::Export, _) => views.export.show(ui, desk),
            _ => views.garden.show(ui, desk),
        }
        if desk.advice != advice {
            ctx.request_repaint();
        }
        self.show_dialog(&ctx);

        // The open garden comes first, and its report then saves the check the same work.
        if self.screen() != Screen::Garden || !self.views.garden.is_counting() {
            self.desk.refresh();
        }
        self.desk.thumbnails.upkeep(&ctx, &self.desk.workers);
        self.desk.prefs.window = (ctx.content_rect().size() * ctx.zoom_factor()).into();
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save_prefs();
        // If the system ends the window without the designer's say, unsaved work stays for next time.
        if self.may_close || !self.desk.is_unsaved() {
            self.safety.discard();
        }
    }
}
