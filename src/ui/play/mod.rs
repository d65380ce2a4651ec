//! Play-testing: walk a garden, ask the abbot, and watch it raked. Playing never changes the project.

mod board;
mod hand;
mod panel;
mod reveal;
mod round;

use std::sync::Arc;

use egui::Ui;
use round::Round;

use super::commands::Command;
use super::desk::Desk;
use super::kit::jobs::Latest;
use super::kit::widgets;
use crate::analysis::{Report, Solved};
use crate::garden::{Garden, Rake};
use crate::project::{Entry, GardenId, Project};
use crate::words::{capitalised, excerpt};

/// The game's assists, and the designer's own.
#[derive(Default)]
struct Assists {
    grooves: bool,
    checkerboard: bool,
    cut_off: bool,
    remaining: bool,
}

pub struct PlayView {
    queue: Vec<Entry>,
    place: usize,
    /// With demonstrations, as the game has them.
    as_player: bool,
    /// `None` for a malformed draft.
    round: Option<Round>,
    solved: Latest<Garden, (Arc<Solved>, Option<Report>)>,
    assists: Assists,
}

impl PlayView {
    /// `None` if there is nothing to play.
    pub fn new(queue: Vec<Entry>, as_player: bool) -> Option<Self> {
        let round = Round::new(queue.first()?, as_player);
        Some(Self {
            queue,
            place: 0,
            as_player,
            round,
            solved: Latest::default(),
            assists: Assists::default(),
        })
    }

    /// A pair is played in its own order, starting from this half.
    pub fn of_garden(project: &Project, id: GardenId) -> Option<Self> {
        let queue = project
            .halves(id)
            .map_or(vec![project.get(id)?], |(first, second)| {
                vec![first, second]
            });
        let mut play = Self::new(queue.iter().map(|&entry| entry.clone()).collect(), false)?;
        play.go_to(usize::from(queue[0].id != id));
        Some(play)
    }

    pub fn garden(&self) -> GardenId {
        self.queue[self.place].id
    }

    fn go_to(&mut self, place: usize) {
        if let Some(entry) = self.queue.get(place) {
            (self.place, self.round) = (place, Round::new(entry, self.as_player));
        }
    }

    pub fn run(&mut self, command: Command, desk: &mut Desk) {
        if command == Command::Onward {
            return self.go_to(self.place + 1);
        }
        let Some(round) = &mut self.round else { return };
        match command {
            Command::StepBack => round.step_back(),
            Command::Restart => round.rewind(1),
            Command::Restore => round.restore(),
            Command::AskAbbot => round.ask(),
            Command::Copy => {
                desk.ctx.copy_text(round.garden.box_drawing(&round.walk));
                desk.say("Copied the walk as text.");
            }
            _ => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        desk.advice = "Drag the monk in from the gate, or use the arrow keys. Drag back to retract; click a footprint to rewind. P goes back to editing.".to_owned();
        if let Some(round) = &mut self.round {
            let known =
                self.solved
                    .ask_staged(&desk.workers, round.garden.clone(), |garden, post| {
                        let solved = Arc::new(Solved::new(&garden, &post.cancel)?);
                        post.send((solved.clone(), None));
                        solved
                            .report(&post.cancel)
                            .map(|report| post.send((solved, Some(report))))
                    });
            if let Some((solved, report)) = known {
                round.follow(
                    desk,
                    &self.queue[self.place],
                    solved,
                    report.as_ref(),
                    self.assists.remaining,
                );
            }
        }
        desk.right_panel(ui, "play", |ui, desk| self.panel(ui, desk));
        widgets::centre(ui, |ui| {
            let entry = &self.queue[self.place];
            ui.horizontal(|ui| {
                ui.allocate_ui(egui::vec2(ui.available_width() - 150.0, 34.0), |ui| {
                    widgets::serif(ui, excerpt(&entry.name), 26.0)
                });
                widgets::right(ui, |ui| {
                    desk.wire(
                        widgets::button(ui, "Back to editing (P)", 0.0),
                        Command::Play,
                    )
                });
            });
            if entry.draft.rake() == Rake::WIDE {
                widgets::note(
                    ui,
                    "Wide rake: a U-turn needs wall or stone behind it, and the walk ends beside one.",
                );
            }
            entry
                .intro
                .iter()
                .filter(|_| !entry.extra)
                .for_each(|intro| _ = widgets::serif(ui, intro, 18.0));
            match &mut self.round {
                Some(round) => board::show(ui, desk, entry, round, &self.assists),
                None => widgets::empty(
                    ui,
                    "This garden cannot be played",
                    &entry
                        .draft
                        .validate()
                        .err()
                        .map(|fault| capitalised(&fault.cause))
                        .unwrap_or_default(),
                    |_| {},
                ),
            }
        });
    }
}
