//! What the player sees, as plain data for the page to draw.
//!
//! `web/src/types.js` has the same shapes for JavaScript.

mod board;
mod buttons;
mod lists;
mod marks;
mod play_test;
mod result;
mod spoken;
mod words;

use serde::Serialize;

pub use board::Board;
pub use buttons::Button;
pub use lists::{Pip, Scroll, WorldList};
pub use marks::Marks;
pub use play_test::PlayTest;
pub use result::{Chart, Seal};

use super::campaign::Poem;
use super::input::{Command, Control, Screen};
use super::visit::{Card, Phase};
use super::{Game, Saving};
use crate::play::link::SharedRaking;
use crate::sand::Tracks;
use crate::words::{counted, grouped};

#[derive(Serialize)]
pub struct View<'a> {
    pub screen: Screen,
    /// The buttons that lead from one screen to another.
    pub menu: Vec<Button>,
    /// What the game says. The page puts it in square brackets.
    pub status: String,
    pub is_warning: bool,
    /// Why progress is not being saved, if it is not.
    pub trouble: Option<&'static str>,
    /// The buttons that answer what the game has said.
    pub offers: Vec<Button>,
    /// The open garden, or the practice garden. `None` on the other screens.
    pub garden: Option<Garden<'a>>,
    pub list: Option<WorldList<'a>>,
    pub scroll: Option<Scroll<'a>>,
    pub play_test: Option<PlayTest<'a>>,
    /// The fragment that the page's address should have, so that a reload shows the same.
    pub link: Option<String>,
    /// The seconds until the game wants a tick. It is 0 while something moves.
    pub wake_in: Option<f64>,
}

#[derive(Serialize)]
pub struct Garden<'a> {
    /// Where it stands, such as `Dawn · 6 of 9`.
    pub place: String,
    pub name: String,
    pub score: Option<Score>,
    /// The designer's line, or the rules for a player who may not have met them.
    pub intro: String,
    /// A sentence for each rule that it uses.
    pub rules: Vec<&'static str>,
    pub phase: &'static str,
    pub board: Board,
    pub marks: Marks,
    pub seal: Option<Seal>,
    pub chart: Option<Chart>,
    /// The poem that lies on the sand.
    pub card: Option<PoemCard<'a>>,
    /// The poem that stands under the practice garden.
    pub motto: Option<&'a Poem>,
    /// Rows of buttons.
    pub buttons: Vec<Vec<Button>>,
    pub assists: Vec<Button>,
    /// The gardens of its world.
    pub pips: Vec<Pip>,
}

#[derive(Serialize)]
pub struct Score {
    pub turns: u32,
    pub par: u32,
    /// What par means here.
    pub tip: String,
}

#[derive(Serialize)]
pub struct PoemCard<'a> {
    pub poem: &'a Poem,
    pub is_fading: bool,
    /// What a tap on the poem does.
    pub tap: Command,
    /// What keeps it there, for a player who asks for the Japanese.
    pub hold: Command,
}

impl Game {
    pub(super) fn view(&self) -> View<'_> {
        let garden = match self.screen {
            _ if self.awaits_tester() => None,
            Screen::Garden => Some(self.garden_view()),
            Screen::Practice => Some(self.practice_view()),
            Screen::List | Screen::Scroll => None,
        };
        let trouble = match self.saving {
            Saving::Works => None,
            Saving::Refused => Some(
                "This browser cannot save your progress. \
                 To keep it, choose Carry my progress under Gardens.",
            ),
            Saving::Withheld => Some(
                "This page cannot save, because a newer edition of the game has saved your \
                 progress here. Open that one to go on.",
            ),
        };
        View {
            screen: self.screen,
            menu: self.menu(),
            status: self.status(),
            is_warning: self.is_warning(),
            trouble,
            offers: self.offers(),
            garden,
            list: (self.screen == Screen::List).then(|| self.world_list()),
            scroll: (self.screen == Screen::Scroll).then(|| self.scroll()),
            play_test: self.play_test_view(),
            link: self.link(),
            wake_in: self.wake_in(),
        }
    }

    pub(super) fn tracks(&self) -> Tracks {
        self.visit.tracks(self.now.seconds, self.reduced_motion)
    }

    fn link(&self) -> Option<String> {
        if let Some(offer) = &self.offer {
            return Some(offer.fragment.clone());
        }
        if self.visit.phase != Phase::Received {
            return None;
        }
        SharedRaking::fragment(&self.visit.round)
    }

    fn wake_in(&self) -> Option<f64> {
        let is_moving = match self.visit.phase {
            Phase::Demonstrating { .. } => self.is_attended(),
            Phase::Revealing { .. } => self.screen == Screen::Garden,
            _ => false,
        };
        if is_moving && !self.reduced_motion {
            return Some(0.0);
        }
        let deadlines = self.deadline().into_iter().chain(self.edition_deadline());
        Some((deadlines.reduce(f64::min)? - self.now.seconds).max(0.0))
    }

    fn garden_view(&self) -> Garden<'_> {
        let level = &self.visit.level;
        let tracks = self.tracks();
        let tip = format!(
            "Par is the fewest turns that any raking makes. This garden has {}, and {} at par.",
            counted(level.histogram.rakings(), "raking"),
            grouped(level.histogram.at_par()),
        );
        Garden {
            place: self.place_in_words(),
            name: match self.visit.day() {
                Some(day) => day.to_string(),
                None => level.name.clone(),
            },
            score: Some(Score {
                turns: self.turns(),
                par: level.par(),
                tip,
            }),
            intro: self.intro(),
            rules: words::rules(&level.garden),
            phase: match self.visit.phase {
                Phase::Demonstrating { .. } => "demonstrating",
                Phase::Walking => "walking",
                Phase::Pausing { .. } => "pausing",
                Phase::Revealing { .. } => "revealing",
                Phase::Raked { .. } => "raked",
                Phase::Received => "received",
            },
            board: self.board(),
            marks: self.marks(&tracks),
            seal: self.seal(),
            chart: self.chart(),
            card: self.poem_card(),
            motto: None,
            buttons: self.buttons(),
            assists: self.assists(),
            pips: self.pips_beside(),
        }
    }

    fn poem_card(&self) -> Option<PoemCard<'_>> {
        let card = self.visit.card()?;
        if card == Card::Coming || card == Card::Away {
            return None;
        }
        Some(PoemCard {
            poem: self.campaign.poem_of(&self.visit.level)?,
            is_fading: matches!(card, Card::Fading { .. }),
            hold: Command::Play(Control::ReadPoem),
            tap: match self.next() {
                Some(_) => Command::Next,
                None => Command::Play(Control::Stay),
            },
        })
    }

    fn practice_view(&self) -> Garden<'_> {
        Garden {
            place: "No rules".to_owned(),
            name: "Practice garden".to_owned(),
            score: None,
            intro: String::new(),
            rules: Vec::new(),
            phase: "practice",
            board: Board::practice(),
            marks: Marks {
                monk: self.practice.cursor,
                ..Marks::default()
            },
            seal: None,
            chart: None,
            card: None,
            motto: self.campaign.motto(),
            buttons: self.practice_buttons(),
            assists: Vec::new(),
            pips: Vec::new(),
        }
    }
}
