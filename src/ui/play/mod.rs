//! The Play view: walk a garden, ask the abbot, and watch it raked. The rules of a round are in
//! [`crate::play`].

mod attempt;
mod board;
mod needs;
mod panel;
mod reveal;
mod reward;
mod sand;

use attempt::{Assists, Attempt};
use egui::{Ui, vec2};
pub use needs::PlayNeeds;

use super::commands::Command;
use super::kit::widgets;
use super::outbox::Outbox;
use super::panels::Panels;
use super::parts::command_button;
use crate::garden::{Fault, Rake};
use crate::play::{Action, Round};
use crate::project::{Entry, GardenId, Project};
use crate::words::{capitalised, excerpt};

/// Whom the gardens are shown to.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// No demonstrations.
    Designer,
    /// With demonstrations, as the game has them.
    Player,
}

/// Some gardens, played one after another.
pub struct PlayView {
    /// Copies of the gardens as they were when play began. It is never empty.
    queue: Vec<Entry>,
    /// The index in `queue` of the one being played.
    place: usize,
    audience: Audience,
    /// A malformed draft cannot be played.
    attempt: Result<Attempt, Fault>,
    assists: Assists,
}

impl PlayView {
    /// `None` if there is nothing to play.
    pub fn new(queue: Vec<Entry>, audience: Audience) -> Option<Self> {
        Some(Self {
            attempt: begin(queue.first()?, audience),
            queue,
            place: 0,
            audience,
            assists: Assists::default(),
        })
    }

    /// One garden of a project. A pair is played in its own order, starting from this half.
    pub fn of_garden(project: &Project, id: GardenId) -> Option<Self> {
        let Some((first, second)) = project.halves(id) else {
            return Self::new(vec![project.get(id)?.clone()], Audience::Designer);
        };
        let mut play = Self::new(vec![first.clone(), second.clone()], Audience::Designer)?;
        if second.id == id {
            play.go_to(1);
        }
        Some(play)
    }

    /// The garden being played.
    pub fn garden(&self) -> GardenId {
        self.queue[self.place].id
    }

    fn go_to(&mut self, place: usize) {
        if let Some(entry) = self.queue.get(place) {
            self.place = place;
            self.attempt = begin(entry, self.audience);
        }
    }

    pub fn run(&mut self, command: Command, project: &Project, outbox: &mut Outbox) {
        if command == Command::CopyLink {
            let entry = &self.queue[self.place];
            return outbox.copy_link(project, &entry.name, &entry.draft);
        }
        if command == Command::Onward {
            self.go_to(self.place + 1);
            return;
        }
        let Ok(attempt) = &mut self.attempt else {
            return;
        };
        let round = &mut attempt.round;
        match command {
            Command::StepBack => round.apply(Action::StepBack),
            Command::Restart => restart(round),
            Command::Restore => round.apply(Action::Restore),
            // Lit sand has no room for the cells that he would point at.
            Command::AskAbbot if attempt.reveal.is_none() => round.apply(Action::Ask),
            Command::Copy => {
                outbox
                    .ctx()
                    .copy_text(round.garden().box_drawing(round.walk()));
                outbox.say("Copied the walk as text.");
            }
            _ => {}
        }
        attempt.drop_stale_reveal();
    }

    pub fn show(&mut self, ui: &mut Ui, panels: &mut Panels, needs: &mut PlayNeeds<'_>) {
        needs.outbox.advise(
            "Drag the monk in from the gate, or use the arrow keys. Drag back to retract; \
             click a footprint to rewind. P goes back to editing.",
        );
        if let Ok(attempt) = &mut self.attempt {
            let entry = &self.queue[self.place];
            attempt.follow(entry, &self.assists, &needs.background.workers);
        }

        panels.right(ui, "play", |ui| {
            if self.queue.len() > 1 {
                self.pager(ui, &needs.session.project(), needs.outbox);
            }
            if let Ok(attempt) = &mut self.attempt {
                let entry = &self.queue[self.place];
                panel::show(ui, needs, entry, attempt, &mut self.assists);
            }
        });
        widgets::centre(ui, |ui| {
            let entry = &self.queue[self.place];
            heading(ui, needs.outbox, entry);
            match &mut self.attempt {
                Ok(attempt) => board::show(ui, needs, entry, attempt, &self.assists),
                Err(fault) => {
                    let cause = capitalised(&fault.cause);
                    widgets::empty(ui, "This garden cannot be played", &cause, |_| {});
                }
            }
        });
    }

    /// Where this garden stands in the queue, and the buttons that go to its neighbours.
    fn pager(&mut self, ui: &mut Ui, project: &Project, outbox: &mut Outbox) {
        let title = match &self.queue[..] {
            [first, second] if second.first_half == Some(first.id) => {
                let half = if self.place == 0 { "A" } else { "B" };
                format!("Teaching pair · half {half}")
            }
            all => {
                let list = project.place_name(all[self.place].place());
                format!("{list} · garden {} of {}", self.place + 1, all.len())
            }
        };
        let half = widgets::share(ui, 2);
        widgets::heading(ui, &title);
        ui.horizontal(|ui| {
            if widgets::button_if(ui, self.place > 0, "Previous garden", half).clicked() {
                self.go_to(self.place - 1);
            }
            let has_next = self.place + 1 < self.queue.len();
            ui.add_enabled_ui(has_next, |ui| {
                command_button(ui, outbox, Command::Onward, half)
            });
        });
        widgets::rule(ui);
    }
}

fn begin(entry: &Entry, audience: Audience) -> Result<Attempt, Fault> {
    let garden = entry.draft.validate()?;
    let mut round = Round::new(garden);
    if audience == Audience::Player && entry.demo {
        round.demonstrate();
    } else {
        restart(&mut round);
    }
    Ok(Attempt::new(round))
}

/// The monk starts in the gate's cell and not outside it, so that a designer can type moves such as
/// `NNEES` just as the workbench writes them.
fn restart(round: &mut Round) {
    round.apply(Action::Restart);
    round.apply(Action::Step(round.garden().gate().inward()));
}

/// The garden's name, and what a player is told before starting.
fn heading(ui: &mut Ui, outbox: &mut Outbox, entry: &Entry) {
    ui.horizontal(|ui| {
        let room = vec2(ui.available_width() - 150.0, 34.0);
        ui.allocate_ui(room, |ui| widgets::serif(ui, excerpt(&entry.name), 26.0));
        widgets::right(ui, |ui| {
            outbox.wire(
                widgets::button(ui, "Back to editing (P)", 0.0),
                Command::Play,
            );
        });
    });
    if entry.draft.rake() == Rake::WIDE {
        widgets::note(
            ui,
            "Wide rake: a U-turn needs wall or stone behind it, and the walk ends beside one.",
        );
    }
    // The game shows no intro for an extra.
    if let Some(intro) = &entry.intro
        && !entry.extra
    {
        widgets::serif(ui, intro, 18.0);
    }
}
