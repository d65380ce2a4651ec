//! The game as a scripted player meets it, on the built-in campaign.

mod daily;
mod editions;
mod links;
mod recording;
mod rounds;
mod saving;
mod wander;
mod worlds;

use std::sync::{Arc, LazyLock};

use super::input::{Control, Keystroke};
use super::view::{Button, Seal};
use super::visit::{Phase, Place};
use super::*;
use crate::analysis::{Reports, Solved};
use crate::cancel::Cancel;
use crate::exchange::Proved;
use crate::garden::{Cell, Side, Walk, sample};
use crate::page::Edition;
use crate::plane::Point;
use crate::play::report::TesterId;
use crate::play::{Day, Key};
use crate::project::Scope;
use crate::store::Store;

/// 4 October 2026.
const TODAY: Day = Day(276);

fn temple_day() -> Campaign {
    static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
        let store = Store::built_in();
        let edition = Edition::of_project(&store.saved().project, None, &Scope::Campaign);
        let reports = Reports::default();
        let prove = |entry| Proved::with_rakings(entry, &reports, &Cancel::default());
        let entries = edition.entries().into_iter();
        let proved: Vec<_> = entries.map(|it| prove(it).unwrap().unwrap().0).collect();
        edition.campaign(&proved.iter().collect::<Vec<_>>())
    });
    CAMPAIGN.clone()
}

fn solve(text: &str) -> Solved {
    let garden = sample(text);
    Solved::new(&garden, &Cancel::default()).unwrap()
}

/// A campaign of one garden, given in the text form.
fn only(text: &str) -> Campaign {
    let level = Level::linked("Only".to_owned(), &solve(text)).unwrap();
    let mut campaign = temple_day();
    campaign.gardens = vec![Arc::new(level)];
    campaign.worlds.truncate(1);
    campaign
}

/// Gives one of a campaign's gardens another layout, and leaves it its id.
fn repaint(campaign: &mut Campaign, index: usize) {
    let mut level = Level::linked("Repainted".to_owned(), &solve("....\n....")).unwrap();
    level.id = campaign.gardens[index].id;
    campaign.gardens[index] = Arc::new(level);
}

/// A game, with the browser's part played: a clock, storage and a clipboard.
struct Player {
    game: Game,
    stored: Option<String>,
    /// The latest report of a play-test.
    report: Option<String>,
    effects: Vec<Effect>,
}

impl Player {
    fn new() -> Self {
        Self::of(temple_day())
    }

    fn of(campaign: Campaign) -> Self {
        Self::loading(campaign, None, TODAY)
    }

    fn loading(campaign: Campaign, stored: Option<String>, today: Day) -> Self {
        let now = Moment {
            seconds: 0.0,
            today,
        };
        let mut game = Game::new(campaign, stored.as_deref(), now).unwrap();
        let effects = std::mem::take(&mut game.effects);
        let mut player = Self {
            game,
            stored,
            report: None,
            effects: Vec::new(),
        };
        player.carry_out(effects);
        player
    }

    /// A new player who has gone straight to one garden, and skipped any demonstration.
    fn in_garden(name: &str) -> Self {
        let mut player = Self::new();
        player.run(Command::ToggleOpenAll);
        let gardens = &player.game.campaign.gardens;
        let index = gardens.iter().position(|level| level.name == name).unwrap();
        player.run(Command::Open(index));
        player.key(Keystroke::Restart);
        player
    }

    /// A tester who has pressed Start on a play-test page of this campaign.
    fn testing(mut campaign: Campaign) -> Self {
        campaign.play_test = Some(Delivery::Served);
        let mut player = Self::of(campaign);
        player.send(Input::Begin {
            tester: TesterId(7),
            nickname: String::new(),
        });
        player
    }

    fn reloaded(&self) -> Self {
        self.reloaded_with(self.game.campaign.clone())
    }

    fn reloaded_with(&self, campaign: Campaign) -> Self {
        let mut player = Self::loading(campaign, self.stored.clone(), self.game.now.today);
        if let Some(report) = self.report.clone() {
            player.send(Input::Kept { report });
        }
        player
    }

    fn send(&mut self, input: Input) {
        let effects = self.game.apply(input, self.game.now);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save { progress } => self.stored = Some(progress),
                Effect::Report { text, .. } => self.report = Some(text),
                other => self.effects.push(other),
            }
        }
    }

    /// Lets time pass, with a tick whenever the game asks for one.
    fn wait(&mut self, seconds: f64) {
        let end = self.game.now.seconds + seconds;
        while self.game.now.seconds < end {
            let pause = self.game.view().wake_in.unwrap_or(seconds).max(0.05);
            let mut later = self.game.now;
            later.seconds = end.min(later.seconds + pause);
            let effects = self.game.apply(Input::Tick, later);
            self.carry_out(effects);
        }
    }

    fn run(&mut self, command: Command) {
        self.send(Input::Command { command });
    }

    fn key(&mut self, key: Keystroke) {
        self.send(Input::Key { key });
    }

    /// Presses an arrow for each letter. From the gateway, the first must be the step in.
    fn arrows(&mut self, moves: &str) {
        for letter in moves.chars() {
            self.key(Keystroke::Arrow(Side::from_letter(letter).unwrap()));
        }
    }

    fn tap(&mut self, cell: Cell) {
        let at = Point::centre(cell);
        self.send(Input::Press { at });
        self.send(Input::Release);
    }

    /// Drags through the middle of each cell with three events to a cell, and does not let go.
    fn draw(&mut self, walk: &Walk) {
        let at = Point::centre(walk[0]);
        self.send(Input::Press { at });
        for step in walk.windows(2) {
            for third in 1..=3 {
                let hand =
                    Point::centre(step[0]).part_way(Point::centre(step[1]), third as f32 / 3.0);
                self.send(Input::Drag {
                    through: vec![hand],
                });
            }
        }
    }

    fn follow(&mut self, fragment: &str) {
        let text = format!("#{fragment}");
        self.send(Input::Link { text });
    }

    fn buttons(&self) -> Vec<Button> {
        let view = self.game.view();
        let mut buttons = view.offers;
        buttons.extend(view.garden.into_iter().flat_map(|it| it.buttons).flatten());
        buttons.retain(|button| button.is_enabled);
        buttons
    }

    fn has(&self, label: &str) -> bool {
        self.buttons().iter().any(|it| it.label.starts_with(label))
    }

    fn click(&mut self, label: &str) {
        let buttons = self.buttons();
        let button = buttons.iter().find(|it| it.label.starts_with(label));
        self.run(button.unwrap_or_else(|| panic!("no {label}")).command);
    }

    /// The text and the fragment that a command shares.
    fn shared_by(&mut self, command: Command) -> (String, String) {
        self.run(command);
        match self.effects.pop() {
            Some(Effect::Share { text, fragment }) => (text, fragment),
            other => panic!("nothing was shared, but {other:?}"),
        }
    }

    fn intended(&self) -> Walk {
        let solved = Solved::new(&self.game.visit.level.garden, &Cancel::default());
        solved.unwrap().intended.unwrap()
    }

    /// Walks a par raking of the open garden by keys, from the gateway.
    fn walk_at_par(&mut self) {
        self.arrows(&format!("N{}", self.intended().moves()));
    }

    /// The same, and skips the reveal.
    fn rake(&mut self) {
        self.walk_at_par();
        while !self.game.visit.is_finished() {
            assert!(self.game.visit.round.is_raked());
            self.key(Keystroke::Enter);
        }
    }

    fn take_help(&mut self) {
        self.key(Keystroke::Ask);
        self.key(Keystroke::Ask);
    }

    fn status(&self) -> String {
        self.game.view().status
    }

    #[track_caller]
    fn hears(&self, words: &str) {
        assert!(self.status().contains(words), "{}", self.status());
    }

    fn footprints(&self) -> usize {
        self.game.visit.round.footprints()
    }

    fn phase(&self) -> &'static str {
        self.game.view().garden.unwrap().phase
    }

    fn name(&self) -> String {
        self.game.view().garden.unwrap().name
    }

    fn shows_poem(&self) -> bool {
        self.game.view().garden.unwrap().card.is_some()
    }

    fn best(&self, index: usize) -> Option<crate::play::Ending> {
        self.game.best_in(&self.game.campaign.gardens[index])
    }
}
