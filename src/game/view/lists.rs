//! The list of worlds with a pip for each garden, and the scroll of poems.

use serde::Serialize;

use super::buttons::Button;
use crate::game::Game;
use crate::game::campaign::{Level, Poem};
use crate::game::input::{Command, Screen};
use crate::game::visit::Place;
use crate::play::Ending;
use crate::words::counted;

/// One garden in a list.
#[derive(Serialize)]
pub struct Pip {
    pub name: String,
    /// Which shape it has: `unraked`, `raked`, `grey`, `vermilion` or `changed`.
    pub mark: &'static str,
    /// The same in words.
    pub tip: String,
    pub is_current: bool,
    pub command: Command,
}

#[derive(Serialize)]
pub struct WorldList<'a> {
    pub title: &'a str,
    pub worlds: Vec<WorldRow<'a>>,
    /// The open garden, the daily garden and the practice garden.
    pub elsewhere: Vec<Button>,
    pub tools: Vec<Button>,
}

#[derive(Serialize)]
pub struct WorldRow<'a> {
    pub name: &'a str,
    pub is_open: bool,
    /// Such as `3 of 19 raked`, or what opens it.
    pub note: String,
    pub main: Vec<Pip>,
    /// They are listed only while they are unfolded.
    pub extras: Vec<Pip>,
    pub fold: Option<Button>,
}

#[derive(Serialize)]
pub struct Scroll<'a> {
    /// How many are earned, and how many are left in each world.
    pub count: String,
    pub poems: Vec<ScrollEntry<'a>>,
}

#[derive(Serialize)]
pub struct ScrollEntry<'a> {
    pub poem: &'a Poem,
    /// It leads to the poem's garden.
    pub garden: Button,
}

impl Game {
    fn pip(&self, index: usize, level: &Level) -> Pip {
        let (mark, state) = match self.best_in(level) {
            Some(Ending::VermilionSeal) => ("vermilion", "raked at par".to_owned()),
            Some(Ending::GreySeal) => ("grey", "raked at par, with help".to_owned()),
            Some(Ending::OverPar { turns }) => (
                "raked",
                format!("raked, {} over par", counted(turns, "turn")),
            ),
            None if self.has_changed(level) => ("changed", "changed since you raked it".to_owned()),
            None => ("unraked", "not yet raked".to_owned()),
        };
        Pip {
            name: level.name.clone(),
            mark,
            tip: format!("{}: {state}", level.name),
            is_current: self.visit.place == Place::Campaign(index),
            command: Command::Open(index),
        }
    }

    fn pips(&self, world: usize, is_extra: bool) -> Vec<Pip> {
        let gardens = self.campaign.in_world(world);
        gardens
            .filter(|(_, level)| level.is_extra == is_extra)
            .map(|(index, level)| self.pip(index, level))
            .collect()
    }

    /// The open garden's main path, or the extras if it is one of them.
    pub(super) fn pips_beside(&self) -> Vec<Pip> {
        let level = &self.visit.level;
        if matches!(self.visit.place, Place::Campaign(_)) && self.is_open(level.world) {
            self.pips(level.world, level.is_extra)
        } else {
            Vec::new()
        }
    }

    pub(super) fn world_list(&self) -> WorldList<'_> {
        let worlds = 0..self.campaign.worlds.len();
        let mut elsewhere = vec![Button::new("Go on playing", Command::Show(Screen::Garden))];
        if !self.campaign.days.is_empty() {
            elsewhere.push(Button::new("The daily garden", Command::Daily));
        }
        elsewhere.push(Button::new(
            "Practice garden",
            Command::Show(Screen::Practice),
        ));

        let mut tools = vec![Button::new("Carry my progress", Command::CarryProgress)];
        if self.campaign.worlds.iter().any(|world| world.to_open > 0) {
            let open_all = Button::new("Open all worlds", Command::ToggleOpenAll);
            tools.push(open_all.pressed(self.progress.open_all));
        }
        WorldList {
            title: &self.campaign.title,
            worlds: worlds.map(|world| self.world_row(world)).collect(),
            elsewhere,
            tools,
        }
    }

    fn world_row(&self, world: usize) -> WorldRow<'_> {
        let total = self.campaign.in_world(world).count();
        let mut row = WorldRow {
            name: &self.campaign.worlds[world].name,
            is_open: self.is_open(world),
            note: counted(total, "garden"),
            main: Vec::new(),
            extras: Vec::new(),
            fold: None,
        };
        if !row.is_open {
            // Only the next world to open says what that takes.
            if (0..world).all(|earlier| self.is_open(earlier)) {
                row.note += &format!(". {}", self.requirement(world));
            }
            return row;
        }

        let raked = self.raked_in(world);
        row.note = format!("{raked} of {total} raked");
        row.main = self.pips(world, false);
        let extras = self.pips(world, true);
        let fold = Command::ToggleExtras(world);
        if self.unfolded.contains(&world) {
            row.fold = Some(Button::new("Fold away", fold));
            row.extras = extras;
        } else if !extras.is_empty() {
            row.fold = Some(Button::new(format!("+{} more", extras.len()), fold));
        }
        row
    }

    pub(super) fn scroll(&self) -> Scroll<'_> {
        let campaign = &self.campaign;
        let mut poems = Vec::new();
        let mut left = vec![0; campaign.worlds.len()];
        for (index, level) in campaign.gardens.iter().enumerate() {
            let Some(poem) = campaign.poem_of(level) else {
                continue;
            };
            if self.has_raked(level) {
                let garden = Button::new(&level.name, Command::Open(index));
                poems.push(ScrollEntry { poem, garden });
            } else {
                left[level.world] += 1;
            }
        }

        let mut count = format!("You have earned {}.", counted(poems.len(), "poem"));
        let worlds = campaign.worlds.iter().zip(left);
        let left: Vec<String> = worlds
            .filter(|(_, left)| *left > 0)
            .map(|(world, left)| format!("{left} in {}", world.name))
            .collect();
        if !left.is_empty() {
            count += &format!(" Still to find: {}.", left.join(", "));
        }

        if let Some(poem) = campaign.motto() {
            let garden = Button::new("Practice garden", Command::Show(Screen::Practice));
            poems.push(ScrollEntry { poem, garden });
        }
        Scroll { count, poems }
    }
}
