//! The Play-tests view: what testers did in each garden, and what to do about it. The figures and
//! the findings come from [`crate::playtest`].

mod boards;
mod chart;
mod findings;
mod list;
mod needs;
mod overlay;
mod overview;
mod panel;
mod player;
mod player_bar;

use std::sync::Arc;

use egui::{Label, Ui};
pub use needs::PlayTestsNeeds;
use player::Player;

use super::commands::{Command, Trace};
use super::kit::jobs::Latest;
use super::kit::theme::palette;
use super::kit::widgets::{self, text};
use super::made_file::{FileKind, MadeFile};
use super::outbox::{Outbox, Request};
use super::panels::Panels;
use crate::figure::Face;
use crate::garden::Garden;
use crate::playtest::{Evidence, GardenStudy, Played, Study, Version, csv};
use crate::project::GardenId;
use crate::words::{excerpt, readable_slug};

#[derive(Default)]
pub struct PlayTestsView {
    study: Latest<Evidence, Arc<Study>>,
    /// Whether the designer chose the overview. It is also shown for a garden that nobody has played.
    wants_overview: bool,
    /// The garden that the list last showed as open.
    listed: Option<GardenId>,
    trace: Trace,
    /// The earlier layout that the designer chose to compare, with the garden that it is of.
    compared: Option<(GardenId, Garden)>,
    earlier: Latest<Arc<Played>, Arc<Version>>,
    player: Player,
}

/// One garden, as the view shows it in this frame.
struct Subject<'a> {
    garden: &'a GardenStudy,
    /// The earlier layout that stands beside the present one, if one does.
    compared: Option<&'a Arc<Played>>,
    /// That one's figures or else the present one's. `None` while they are worked out.
    version: Option<Arc<Version>>,
}

impl PlayTestsView {
    /// Leaves the overview for the selected garden.
    pub fn show_selected(&mut self) {
        self.wants_overview = false;
    }

    pub fn show_overview(&mut self) {
        self.wants_overview = true;
    }

    pub fn run(&mut self, command: Command, needs: &mut PlayTestsNeeds<'_>) {
        let study = self.study.last().cloned().unwrap_or_default();
        match command {
            Command::Trace(trace) => self.trace = trace,
            Command::Replay => self.player.toggle(needs.outbox),
            Command::Forward => self.player.step(1),
            Command::Back => self.player.step(-1),
            Command::NextGarden => self.turn_to(1, &study, needs),
            Command::PreviousGarden => self.turn_to(-1, &study, needs),
            Command::Edit => {
                if let Some(id) = *needs.selected {
                    needs.outbox.request(Request::Edit(id));
                }
            }
            Command::Copy => match self.open_garden(&study, needs) {
                Some(GardenStudy { entry, .. }) => {
                    let text = entry.draft.to_text(Some(&entry.name));
                    needs.outbox.copy_gardens(&[text]);
                }
                None => needs.outbox.say("Choose a garden to copy."),
            },
            Command::ExportFigures => offer_csv(&study, needs),
            _ => {}
        }
    }

    /// Goes so many rows down the list, whose first row is the overview.
    fn turn_to(&mut self, rows: isize, study: &Study, needs: &mut PlayTestsNeeds<'_>) {
        let open = self.open_garden(study, needs).map(|garden| garden.entry.id);
        let index = study
            .gardens
            .iter()
            .position(|it| Some(it.entry.id) == open);
        let row = index
            .map_or(0, |index| index + 1)
            .saturating_add_signed(rows);
        match row.checked_sub(1) {
            None => self.wants_overview = true,
            Some(index) if index < study.gardens.len() => {
                self.open(study.gardens[index].entry.id, needs)
            }
            Some(_) => {}
        }
    }

    fn open(&mut self, id: GardenId, needs: &mut PlayTestsNeeds<'_>) {
        *needs.selected = Some(id);
        self.wants_overview = false;
    }

    fn open_garden<'a>(
        &self,
        study: &'a Study,
        needs: &PlayTestsNeeds<'_>,
    ) -> Option<&'a GardenStudy> {
        if self.wants_overview {
            return None;
        }
        study.garden((*needs.selected)?)
    }

    /// The latest study, which may be a moment behind. `None` until the first is made.
    fn follow_reports(&mut self, needs: &PlayTestsNeeds<'_>) -> Option<Arc<Study>> {
        let now = Evidence {
            project: needs.session.project(),
            inbox: needs.session.inbox().clone(),
            playing: needs.playing.clone(),
        };
        let before = self.study.last().cloned().unwrap_or_default();
        let reports = needs.background.reports.clone();
        // Reports can come faster than studies are made, so the one under way is left to finish.
        let study =
            self.study
                .ask_in_turn(&needs.background.workers, now, move |evidence, cancel| {
                    Study::new(&evidence, &before, &reports, cancel).map(Arc::new)
                });
        study.cloned()
    }

    fn subject<'a>(&mut self, garden: &'a GardenStudy, needs: &PlayTestsNeeds<'_>) -> Subject<'a> {
        let chosen = self
            .compared
            .as_ref()
            .filter(|(id, _)| *id == garden.entry.id);
        let mut compared =
            chosen.and_then(|(_, layout)| garden.earlier.iter().find(|it| it.garden == *layout));
        if garden.now.is_none() {
            compared = compared.or(garden.earlier.first());
        }
        let mut version = garden.now.clone();
        if let Some(played) = compared {
            let replay = |played, cancel: &_| Version::new(played, cancel).map(Arc::new);
            self.earlier
                .ask(&needs.background.workers, played.clone(), replay);
            version = self
                .earlier
                .last()
                .filter(|it| *it.garden() == played.garden)
                .cloned();
        }
        Subject {
            garden,
            compared,
            version,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut PlayTestsNeeds<'_>) {
        if needs.session.inbox().is_empty() {
            return widgets::centre(ui, |ui| no_reports(ui, needs.outbox));
        }
        let Some(study) = self.follow_reports(needs) else {
            let advice = "Every action is played again, beside the garden's rakings.";
            return widgets::centre(ui, |ui| {
                widgets::empty(ui, "Replaying the reports…", advice, |_| {})
            });
        };

        panels.left(ui, |ui| self.list(ui, &study, needs));
        let Some(garden) = self.open_garden(&study, needs) else {
            let advice = "Choose a garden to see where its testers went wrong. \
                          Paste or drop reports anywhere.";
            needs.outbox.advise(advice);
            panels.right(ui, "all play-tests", |ui| {
                self.overview_panel(ui, &study, needs)
            });
            return widgets::centre(ui, |ui| self.overview(ui, &study, needs));
        };

        needs.outbox.advise(
            "Click a tester to replay their walk. Space plays it, and N and B step through it.",
        );
        let subject = self.subject(garden, needs);
        panels.right(ui, "play-tests", |ui| self.panel(ui, &subject, needs));
        self.player
            .follow(subject.version.as_ref(), &needs.background.workers);
        widgets::centre(ui, |ui| self.boards(ui, &subject, needs));
    }
}

/// A title, and the ways to more reports. `first` is the button that differs from page to page.
fn heading(ui: &mut Ui, title: &str, first: Command, outbox: &mut Outbox) {
    // The menus have the lesser buttons too, so in a narrow window they make way for the title.
    let has_room_for_both = ui.available_width() > 620.0;
    let has_room_for_one = ui.available_width() > 510.0;
    ui.horizontal(|ui| {
        widgets::right(ui, |ui| {
            outbox.wire(
                widgets::primary(ui, "Show on a phone", 0.0),
                Command::ShowOnPhone,
            );
            if has_room_for_both {
                outbox.wire(widgets::button(ui, "Import reports…", 0.0), Command::Import);
            }
            if has_room_for_one {
                outbox.wire(widgets::button(ui, &first.spec().label, 0.0), first);
            }
            widgets::left(ui, |ui| {
                let title = text(excerpt(title), Face::Serif, 26.0, palette(ui).ink);
                ui.add(Label::new(title).truncate());
            });
        });
    });
}

fn no_reports(ui: &mut Ui, outbox: &mut Outbox) {
    const WIDTH: f32 = 220.0;

    outbox.advise("Reports are kept in the project, and are never exported.");
    let advice = "Show a garden on a tester's phone, and each walk comes back by itself,\n\
                  with the very step at which par was lost.";
    widgets::empty(ui, "No tester has reported yet", advice, |ui| {
        outbox.wire(
            widgets::primary(ui, "Show on a phone", WIDTH),
            Command::ShowOnPhone,
        );
        ui.add_space(18.0);
        widgets::note(
            ui,
            "For testers who are far away, send them a page.\n\
             Then paste their replies into this window, or drop the files on it.",
        );
        ui.add_space(4.0);
        outbox.wire(
            widgets::button(ui, "Save a play-test page…", WIDTH),
            Command::ExportTestPage,
        );
        outbox.wire(
            widgets::button(ui, "Import reports…", WIDTH),
            Command::Import,
        );
    });
}

fn offer_csv(study: &Study, needs: &mut PlayTestsNeeds<'_>) {
    if study.gardens.is_empty() {
        return needs
            .outbox
            .say("There are no figures yet, because no garden has been played.");
    }
    match csv(&study.gardens) {
        Ok(bytes) => needs.outbox.request(Request::SaveFile(MadeFile {
            kind: FileKind::Table,
            name: format!(
                "play-tests-{}.csv",
                readable_slug(&needs.session.title(), "samon")
            ),
            bytes: bytes.into(),
        })),
        Err(error) => needs.outbox.alert(error.to_string()),
    }
}
