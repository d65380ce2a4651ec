//! The whole game that a page plays: its worlds, its rounds, its poems and its links.
//!
//! A `Game` is a state machine. It is given each `Input` with the time, and then describes what the
//! player should see as a `View`. The page's JavaScript only passes inputs in and draws views, so no
//! rule, verdict, gesture or link code is written twice. The [`Engine`] is the door between them.
//!
//! | File | Its job |
//! | --- | --- |
//! | `campaign` | The gardens and poems, as the workbench puts them in the page. |
//! | `input` | What a page can tell the game, and the effects that it is asked for. |
//! | `visit` | The garden that is open, and the phases that it goes through. |
//! | `playing` | What the pointer, the keys and the clock do to a visit. |
//! | `worlds` | Which gardens are open, going to one, and crediting a raking. |
//! | `saved` | Taking up saved progress. |
//! | `recorder` | Recording a tester's rounds, on a play-test page. |
//! | `editions` | Taking in the designer's edits, on a served page. |
//! | `links` | Following a link. |
//! | `sharing` | The texts that go out. |
//! | `practice` | The garden with no rules. |
//! | `view` | What the player sees. |

mod campaign;
mod editions;
mod engine;
mod input;
mod links;
mod playing;
mod practice;
mod recorder;
mod saved;
mod sharing;
#[cfg(test)]
mod tests;
mod view;
mod visit;
mod worlds;

use std::collections::BTreeSet;

pub(crate) use campaign::{Campaign, Delivery, Level, Poem, World};
use editions::Waiting;
pub use engine::Engine;
use input::{Command, Effect, Input, Moment, Outcome, Screen};
use practice::Practice;
use recorder::Recorder;
use visit::{Place, Visit};

use crate::play::Progress;

/// Something that the game says by itself. It stands until the player next does something.
struct Notice {
    text: String,
    is_warning: bool,
}

/// Progress from a link, which waits for the player to accept it.
struct Offer {
    progress: Progress,
    fragment: String,
}

/// Whether progress is being saved.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    Works,
    /// The browser has refused, but is asked again at each change.
    Refused,
    /// A newer page has saved progress that this one cannot read, and must not overwrite.
    Withheld,
}

struct Game {
    campaign: Campaign,
    progress: Progress,
    /// The progress as the page was last told to save it.
    saved: Progress,
    saving: Saving,
    now: Moment,
    screen: Screen,
    visit: Visit,
    practice: Practice,
    notice: Option<Notice>,
    offer: Option<Offer>,
    /// The worlds whose extras are unfolded in the list.
    unfolded: BTreeSet<usize>,
    /// Whether the garden is on the screen of a page that is not hidden.
    is_watched: bool,
    /// Whether a tester is typing a comment.
    is_writing: bool,
    reduced_motion: bool,
    /// `None` on an ordinary page, and until a tester has begun.
    recorder: Option<Recorder>,
    next_edition: Option<Waiting>,
    /// What the page has still to be asked to do.
    effects: Vec<Effect>,
}

impl Game {
    /// Opens the garden that the player left, or the first. `None` if the campaign has no garden.
    fn new(campaign: Campaign, saved: Option<&str>, now: Moment) -> Option<Self> {
        let mut game = Self {
            visit: Visit::at(Place::Campaign(0), &campaign)?,
            campaign,
            progress: Progress::default(),
            saved: Progress::default(),
            saving: Saving::Works,
            now,
            screen: Screen::Garden,
            practice: Practice::default(),
            notice: None,
            offer: None,
            unfolded: BTreeSet::new(),
            is_watched: true,
            is_writing: false,
            reduced_motion: false,
            recorder: None,
            next_edition: None,
            effects: Vec::new(),
        };
        game.resume(saved);
        Some(game)
    }

    /// Does what an input means at this moment, and returns what the page should do about it.
    fn apply(&mut self, input: Input, now: Moment) -> Vec<Effect> {
        self.record_time(now.seconds - self.now.seconds);
        self.now = now;
        self.advance();
        match input {
            // Nothing may be played unrecorded, behind the note.
            Input::Press { .. } | Input::Key { .. } | Input::Command { .. }
                if self.awaits_tester() => {}
            Input::Tick => self.answer_the_question(),
            Input::Press { at } if self.screen == Screen::Practice => self.practice.press(at),
            Input::Drag { through } if self.screen == Screen::Practice => {
                self.practice.drag(&through);
            }
            Input::Key { key } if self.screen == Screen::Practice => self.practice.key(key),
            Input::Press { at } => self.press(at),
            Input::Drag { through } => self.drag(&through),
            Input::Release => {
                self.practice.release();
                self.release();
            }
            Input::Key { key } => self.key(key),
            Input::Command { command } => self.run(command),
            Input::Link { text } => self.follow_link(&text),
            Input::Stored { saved } => self.join_other_tab(&saved),
            Input::Watching { is_watched } => self.is_watched = is_watched,
            Input::Motion { is_reduced } => self.reduced_motion = is_reduced,
            Input::Outcome { outcome } => self.hear(outcome),
            Input::Begin { tester, nickname } => self.begin_test(tester, &nickname),
            Input::Kept { report } => self.take_up_report(&report),
            Input::Comment { text } => self.record_comment(&text),
            Input::Writing { is_writing } => self.is_writing = is_writing,
            Input::Sending => self.refresh_report(),
            Input::NextTester => self.change_tester(),
            Input::Edition { campaign } => self.hear_edition(*campaign),
        }
        self.advance();
        self.take_in_edition();
        self.ask_to_save();
        self.publish_report();
        std::mem::take(&mut self.effects)
    }

    fn run(&mut self, command: Command) {
        let assists = &mut self.progress.assists;
        match command {
            Command::Play(button) => self.push(button),
            Command::Next => self.go_on(),
            Command::Open(index) => self.choose(index),
            Command::Daily => self.open_today(),
            Command::BackToCampaign => self.back_to_campaign(),
            Command::PlayReceived => self.play_received(),
            Command::Share => self.share(),
            Command::CarryProgress => self.carry_progress(),
            Command::AcceptProgress => self.accept_progress(),
            Command::DeclineProgress => self.decline_progress(),
            Command::Show(screen) => {
                self.screen = screen;
                self.notice = None;
            }
            Command::ToggleGrooves => assists.grooves = !assists.grooves,
            Command::ToggleCheckerboard => assists.checkerboard = !assists.checkerboard,
            Command::ToggleCutOff => assists.cut_off = !assists.cut_off,
            Command::ToggleOpenAll => self.progress.open_all = !self.progress.open_all,
            Command::ToggleExtras(world) => {
                if !self.unfolded.remove(&world) {
                    self.unfolded.insert(world);
                }
            }
            Command::Practice(choice) => self.practice.choose(choice),
        }
    }

    fn hear(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Copied => self.say("Copied. Paste it into a message."),
            Outcome::NotCopied => self.say("Copy the text below into a message."),
            Outcome::Saved if self.saving == Saving::Refused => self.saving = Saving::Works,
            Outcome::NotSaved if self.saving == Saving::Works => self.saving = Saving::Refused,
            Outcome::Saved | Outcome::NotSaved => {}
        }
    }

    fn ask_to_save(&mut self) {
        if self.saving != Saving::Withheld && self.progress != self.saved {
            self.saved = self.progress.clone();
            let progress = self.progress.to_json();
            self.effects.push(Effect::Save { progress });
        }
    }

    fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_warning: false,
        });
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_warning: true,
        });
    }
}
