//! Which buttons there are at each moment, and what they say.

use serde::Serialize;

use crate::game::Game;
use crate::game::input::{Command, Control, Screen};
use crate::game::practice::Choice;
use crate::game::visit::{Card, Phase, Place};
use crate::play::{Ending, Remark};
use crate::words::counted;

#[derive(Serialize)]
pub struct Button {
    pub label: String,
    /// Whether pressing it turns the seal grey, which the page says under its label.
    pub is_costly: bool,
    pub tip: &'static str,
    /// The page sends this back when the button is pressed.
    pub command: Command,
    pub is_enabled: bool,
    /// Whether it is the one that the player most likely wants.
    pub is_primary: bool,
    /// For a switch, whether it is on.
    pub is_pressed: Option<bool>,
}

impl Button {
    pub(super) fn new(label: impl Into<String>, command: Command) -> Self {
        Self {
            label: label.into(),
            is_costly: false,
            tip: tip(command),
            command,
            is_enabled: true,
            is_primary: false,
            is_pressed: None,
        }
    }

    fn control(label: impl Into<String>, control: Control) -> Self {
        Self::new(label, Command::Play(control))
    }

    fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn start_over() -> Self {
        Self::control("Start over", Control::StartOver)
    }

    fn primary(self) -> Self {
        Self {
            is_primary: true,
            ..self
        }
    }

    pub(super) fn pressed(self, is_pressed: bool) -> Self {
        Self {
            is_pressed: Some(is_pressed),
            ..self
        }
    }
}

fn tip(command: Command) -> &'static str {
    match command {
        Command::Play(Control::StepBack) => "Take back the last step (Backspace)",
        Command::Play(Control::StartOver) => "Smooth the sand and go back to the gate (R)",
        Command::Play(Control::Restore) => "Bring back the walk that you just gave up",
        Command::Play(Control::Ask) => {
            "His first hint is free. After that he judges your walk, and the seal is grey (H)"
        }
        Command::Play(Control::AskWayBack) => "This is help, so the seal will be grey",
        Command::Play(Control::TakeAdvice) => "Go back to the ringed footprint",
        Command::Play(Control::Watch) => {
            "See the monk rake this garden. Restore brings your own walk back"
        }
        Command::Play(Control::Rake) => "Make this walk the day's one raking (Enter)",
        Command::Play(Control::ReadPoem) => "Lay this garden's poem on the sand",
        Command::Play(Control::Stay) => "Put the poem away, and stay in this garden",
        Command::Next => "Go on (Enter)",
        Command::Open(_) => "Go to this garden",
        Command::Daily => "One garden each day, the same for everyone, and raked only once",
        Command::BackToCampaign => "Go back to the garden that you left",
        Command::PlayReceived => "Smooth this raking away, and try for yourself",
        Command::Share => "Pass this on as a drawing and a link",
        Command::CarryProgress => "Make a link that takes your progress to another device",
        Command::AcceptProgress => "The better raking of each garden is kept",
        Command::DeclineProgress => "Leave your progress as it is",
        Command::Show(Screen::Garden) => "Go back to the open garden",
        Command::Show(Screen::List) => "Choose a garden",
        Command::Show(Screen::Scroll) => "Read the poems that you have earned",
        Command::Show(Screen::Practice) => "Rake freely, with no rules",
        Command::ToggleGrooves => "Show the lines that the rake will leave",
        Command::ToggleCheckerboard => "Tint every other cell. Each step changes colour",
        Command::ToggleCutOff => "Hatch the sand that the monk can no longer reach",
        Command::ToggleOpenAll => "Open every world now, for testing",
        Command::ToggleExtras(_) => "More gardens of this world, off its main path",
        Command::Practice(Choice::Rake) => "Drag to rake, or use the arrow keys",
        Command::Practice(Choice::Stones) => "Tap to set or lift a stone, or press Enter",
        Command::Practice(Choice::Tines) => "Change the width of the rake",
        Command::Practice(Choice::Smooth) => "Take the stones away, and smooth the sand (R)",
    }
}

impl Game {
    /// A button of the menu leads back to the garden when its own screen is shown.
    pub(super) fn menu(&self) -> Vec<Button> {
        let switch = |label: String, screen: Screen| {
            let is_shown = self.screen == screen;
            let target = if is_shown { Screen::Garden } else { screen };
            Button::new(label, Command::Show(target)).pressed(is_shown)
        };
        let mut menu = vec![switch("Gardens".to_owned(), Screen::List)];
        let gardens = self.campaign.gardens.iter();
        let with_poems: Vec<_> = gardens.filter(|level| level.poem.is_some()).collect();
        if !with_poems.is_empty() {
            let earned = with_poems.iter().filter(|level| self.has_raked(level));
            let label = format!("Poems {}/{}", earned.count(), with_poems.len());
            menu.push(switch(label, Screen::Scroll));
        }
        menu
    }

    pub(super) fn offers(&self) -> Vec<Button> {
        if self.offer.is_some() {
            return vec![
                Button::new("Accept", Command::AcceptProgress).primary(),
                Button::new("Decline", Command::DeclineProgress),
            ];
        }
        let round = &self.visit.round;
        if self.screen != Screen::Garden || self.notice.is_some() {
            return Vec::new();
        }
        if let Some(cells) = round.advised_rewind() {
            let label = format!("Go back {}", counted(round.walk().len() - cells, "step"));
            return vec![Button::control(label, Control::TakeAdvice)];
        }
        let Some(Remark::Stopped(_)) = round.remark() else {
            return Vec::new();
        };
        let mut way_back = Button::control("Where should I go back to?", Control::AskWayBack);
        way_back.is_costly = !round.is_helped();
        vec![way_back]
    }

    pub(super) fn buttons(&self) -> Vec<Vec<Button>> {
        let mut rows = match self.visit.phase {
            Phase::Received => vec![self.received_row()],
            Phase::Raked { card, .. } => vec![self.raked_row(card), self.walking_row()],
            _ => vec![self.walking_row(), self.occasional_row()],
        };
        rows.retain(|row| !row.is_empty());
        rows
    }

    fn walking_row(&self) -> Vec<Button> {
        let round = &self.visit.round;
        let can_go_back = round.footprints() > 0 && !self.visit.is_locked();
        let can_start_over = can_go_back || round.is_demonstration();
        let mut ask = Button::control("Ask the abbot", Control::Ask);
        ask.is_enabled = !round.is_raked() && !self.visit.is_locked();
        ask.is_primary = ask.is_enabled;
        ask.is_costly = round.would_asking_cost();
        let step_back = Button::control("Step back", Control::StepBack).enabled(can_go_back);
        if self.is_worth_another_try() {
            // Starting over is then the main button, in the row above.
            return vec![step_back, ask];
        }
        vec![step_back, Button::start_over().enabled(can_start_over), ask]
    }

    fn occasional_row(&self) -> Vec<Button> {
        let visit = &self.visit;
        let mut row = Vec::new();
        if visit.phase != Phase::Walking {
            return row;
        }
        if visit.round.can_restore() {
            row.push(Button::control("Restore", Control::Restore));
        }
        if visit.level.demonstration.is_some() {
            row.push(Button::control("Watch", Control::Watch));
        }
        row.extend(self.way_back_to_campaign());
        if visit.day().is_some() && visit.round.is_raked() {
            row.push(Button::control("Rake", Control::Rake).primary());
        }
        row
    }

    fn raked_row(&self, card: Card) -> Vec<Button> {
        let mut row = vec![Button::new("Share", Command::Share).enabled(self.ending().is_some())];
        match card {
            Card::Away | Card::Coming if self.visit.level.poem.is_none() => {}
            Card::Away | Card::Coming => {
                row.push(Button::control("Read the poem", Control::ReadPoem))
            }
            Card::Resting => row.push(Button::control("See the sand", Control::Stay)),
            Card::Shown { .. } | Card::Fading { .. } => {
                row.push(Button::control("Stay here", Control::Stay));
            }
        }
        let onward = if self.next().is_some() {
            Button::new("Next garden", Command::Next)
        } else if let Some(back) = self.way_back_to_campaign() {
            back
        } else if self.campaign.days.contains_key(&self.now.today.index()) {
            Button::new("The daily garden", Command::Daily)
        } else {
            Button::new("Choose a garden", Command::Show(Screen::List))
        };
        if self.is_worth_another_try() {
            row.extend([onward, Button::start_over().primary()]);
        } else {
            row.push(onward.primary());
        }
        row
    }

    /// With no garden to go on to, the thing to do after a raking over par is to better it.
    pub(super) fn is_worth_another_try(&self) -> bool {
        let is_over_par = matches!(self.ending(), Some(Ending::OverPar { .. }));
        is_over_par && self.next().is_none() && !self.visit.is_locked()
    }

    fn way_back_to_campaign(&self) -> Option<Button> {
        match self.visit.place {
            Place::Campaign(_) => None,
            _ => Some(Button::new("Back to the campaign", Command::BackToCampaign)),
        }
    }

    fn received_row(&self) -> Vec<Button> {
        let label = match self.visit.day() {
            Some(_) => "Play today's garden",
            None => "Play this garden",
        };
        vec![
            Button::new("Pass it on", Command::Share),
            Button::new(label, Command::PlayReceived).primary(),
        ]
    }

    pub(super) fn assists(&self) -> Vec<Button> {
        let assists = self.progress.assists;
        vec![
            Button::new("Groove preview", Command::ToggleGrooves).pressed(assists.grooves),
            Button::new("Checkerboard", Command::ToggleCheckerboard).pressed(assists.checkerboard),
            Button::new("Cut-off sand", Command::ToggleCutOff).pressed(assists.cut_off),
        ]
    }

    pub(super) fn practice_buttons(&self) -> Vec<Vec<Button>> {
        let practice = &self.practice;
        let tool = |label: &str, choice| Button::new(label, Command::Practice(choice));
        let tools = vec![
            tool("Rake", Choice::Rake).pressed(!practice.is_placing_stones),
            tool("Stones", Choice::Stones).pressed(practice.is_placing_stones),
            tool(&counted(practice.tines, "tine"), Choice::Tines),
            tool("Smooth", Choice::Smooth),
        ];
        let back = Button::new("Back to the campaign", Command::Show(Screen::Garden));
        vec![tools, vec![back]]
    }
}
