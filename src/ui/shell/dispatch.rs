//! Doing what is asked: each request of a view, and each command that is not a view's own.

use egui::ViewportCommand;

use super::Workbench;
use super::chores::Chore;
use super::departure::Departure;
use super::dialogs::Dialog;
use super::palette::CommandPalette;
use super::path_prompt::Purpose;
use super::phone_dialog::PhoneDialog;
use crate::garden::{Draft, Size};
use crate::project::{Entry, Place, Scope, Whose};
use crate::ui::commands::{Command, Screen};
use crate::ui::outbox::Request;
use crate::ui::phone::Phone;
use crate::ui::play::{Audience, PlayView};

impl Workbench {
    pub(super) fn serve(&mut self, request: Request) {
        // An edit now would be made to the project that is being left, and so be lost.
        if self.is_opening() && !matches!(request, Request::Command(Command::Quit)) {
            return;
        }
        let desk = &mut self.desk;
        let views = &mut self.views;
        match request {
            Request::Command(command) => self.run(command),
            Request::Edit(id) => {
                desk.selected = Some(id);
                views.go(Screen::Garden, desk);
            }
            Request::Play(gardens) => views.play = PlayView::new(gardens, Audience::Designer),
            Request::PlayThrough(gardens) => views.play = PlayView::new(gardens, Audience::Player),
            Request::PlayGarden(id) => {
                views.play = PlayView::of_garden(&desk.session.project(), id)
            }
            Request::Replace(id) => {
                desk.selected = Some(id);
                let came_from = views.tab();
                views.campaign.replace(id, came_from);
                views.go(Screen::Campaign, desk);
            }
            Request::ShowGardens(ids) => {
                views.campaign.show_gardens(&ids);
                views.go(Screen::Campaign, desk);
            }
            Request::ShowPoem(id) => {
                desk.selected = id.or(desk.selected);
                views.go(Screen::Poems, desk);
            }
            Request::Texts(kind, part) => self.ask_path(Purpose::Texts(kind, part)),
            Request::Generate(slot) => {
                let needs = &mut desk.lend_to_candidates();
                views.candidates.generate_for(needs, slot);
                views.go(Screen::Candidates, desk);
            }
            Request::ShowCandidates { from } => {
                views.candidates.show_from(from);
                views.go(Screen::Candidates, desk);
            }
            Request::ChoosePopulation => self.ask_path(Purpose::Population),
            Request::Reveal(world) => views.campaign.reveal(world),
            Request::UniqueFrom(id, walk) => {
                desk.selected = Some(id);
                views.garden.make_unique_from(id, walk);
                views.go(Screen::Garden, desk);
            }
            Request::Seek(id, preset) => {
                desk.selected = Some(id);
                views.garden.seek_for(id, preset);
                views.go(Screen::Garden, desk);
            }
            Request::Excerpt(scope) => {
                views.export.choose_part(scope);
                views.go(Screen::Export, desk);
            }
            Request::OpenProject(root) => self.leave(Departure::Open(root)),
            Request::FillPoems => self.start(Chore::FillPoems, None),
            Request::Export => self.start(Chore::CatchUp, None),
            Request::ChooseExportFolder => self.ask_path(Purpose::Export),
            Request::SaveFile(file) => self.ask_path(Purpose::File(file)),
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        let desk = &mut self.desk;
        let views = &mut self.views;
        match command {
            Command::NewProject => self.leave(Departure::New),
            Command::OpenBuiltIn => self.leave(Departure::BuiltIn),
            Command::Open => self.leave(Departure::Browse),
            Command::Quit => self.leave(Departure::Quit),
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_path(Purpose::SaveAs { then: None }),
            Command::Import => self.ask_path(Purpose::Import),
            Command::Export => self.export_campaign(),
            Command::ExportPage | Command::ExportTestPage => self.export_page(command),
            Command::Booklet => views.run_in(Screen::Export, command, desk),
            Command::Texts(kind) => self.ask_path(Purpose::Texts(kind, None)),
            Command::Replace if views.screen() != Screen::Campaign => match desk.selected {
                Some(id) => desk.outbox.request(Request::Replace(id)),
                None => desk.outbox.say("No garden is open."),
            },
            Command::EditWorlds
            | Command::AddWorld
            | Command::StartOwnWorlds
            | Command::ShowTable => views.run_in(Screen::Campaign, command, desk),
            Command::NewStudy => views.run_in(Screen::Lab, command, desk),
            Command::ShowOnPhone => self.show_on_phone(),
            Command::StopServing => match desk.phone.take() {
                Some(_) => desk
                    .outbox
                    .say("Stopped serving. The reports that came are here."),
                None => desk.outbox.say("Nothing is being served."),
            },
            Command::Settle(winner) => self.settle_first_clash(winner),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Paste => desk.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::NewGarden => self.add_blank_garden(),
            Command::Go(tab) => views.go(tab, desk),
            Command::Theme(theme) => {
                desk.ctx.set_theme(theme);
                self.prefs.set_theme(theme);
            }
            Command::ReducedMotion => self.prefs.reduced_motion = !self.prefs.reduced_motion,
            Command::Problems => {
                views.campaign.show_problems();
                views.go(Screen::Campaign, desk);
            }
            Command::FindPair => {
                let project = desk.session.project();
                let kind = desk.selected.and_then(|id| project.get(id)?.pair);
                views.campaign.find_pair(kind);
                views.go(Screen::Campaign, desk);
            }
            Command::Palette => self
                .dialogs
                .push(Dialog::Palette(CommandPalette::default())),
            Command::Shortcuts => self.dialogs.push(Dialog::Shortcuts),
            Command::Guide => self.dialogs.push(Dialog::Guide),
            Command::About => self.dialogs.push(Dialog::About),
            Command::PlayCampaign => {
                let project = desk.session.project();
                let gardens = project.campaign().into_iter().cloned().collect();
                desk.outbox.request(Request::PlayThrough(gardens));
            }
            Command::Play if views.play.is_some() => self.stop_playing(),
            _ => views.run(command, desk),
        }
    }

    fn export_campaign(&mut self) {
        let was_of_a_part = self.views.export.choose_campaign();
        if was_of_a_part && self.views.screen() == Screen::Export {
            // The designer has been reading another preflight.
            let words = "This is the whole campaign's preflight. Press Export to export it.";
            return self.desk.outbox.say(words);
        }
        self.views.go(Screen::Export, &mut self.desk);
        self.start(Chore::CatchUp, None);
    }

    fn export_page(&mut self, command: Command) {
        // No other choice would hold the draft that the designer is looking at.
        let project = self.desk.session.project();
        let shows_one_garden = matches!(
            self.views.screen(),
            Screen::Garden | Screen::Play | Screen::PlayTests
        );
        if shows_one_garden
            && let Some(open) = self.desk.selected.and_then(|id| project.get(id))
            && open.place() == Place::Drafts
        {
            self.views.export.choose_for_page(Scope::only(open.id));
        }
        self.views.run_in(Screen::Export, command, &mut self.desk);
    }

    fn show_on_phone(&mut self) {
        let desk = &mut self.desk;
        if desk.phone.is_none() {
            let part = match desk.selected {
                Some(open) if self.views.screen() != Screen::Campaign => Scope::only(open),
                _ => Scope::Campaign,
            };
            desk.phone = Some(Phone::start(&desk.ctx, part));
        }
        self.dialogs.push(Dialog::Phone(PhoneDialog::default()));
    }

    fn settle_first_clash(&mut self, winner: Whose) {
        let first = self.desk.session.clashes().next().cloned();
        match first {
            Some(first) => self.desk.session.settle(&[first], winner),
            None => self
                .desk
                .outbox
                .say("Nothing was changed both here and on disk."),
        }
    }

    fn add_blank_garden(&mut self) {
        let entry = Entry::new(Entry::NEW_NAME, Draft::blank(Size::known(6, 6)));
        let session = &mut self.desk.session;
        let id = session.edit("New garden", |project| project.add(entry, Place::Drafts));
        self.desk.outbox.request(Request::Edit(id));
    }

    /// Goes back to editing, on the garden last played unless that is not in the project.
    fn stop_playing(&mut self) {
        if let Some(play) = self.views.play.take()
            && self.desk.session.project().get(play.garden()).is_some()
        {
            self.desk.selected = Some(play.garden());
        }
    }
}
