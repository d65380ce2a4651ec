//! The texts that a player can pass on: a raking, the day's score, and their progress.

use super::Game;
use super::input::Effect;
use super::visit::{Phase, Place};
use crate::garden::{Cell, Garden, Side, Terrain, Walk};
use crate::play::Ending;
use crate::play::link::{Carried, SharedRaking};
use crate::words::counted;

/// The character of a raked cell, indexed by [`crate::garden::Shape::bits`]. A half line marks the set-down.
const STROKES: [char; 13] = [
    '·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐',
];

/// A page that was sent as a file has no address that would work on another device.
const CARRYING: &str = "My progress in Samon. On another device, open this link, \
                        or paste it into the game under Gardens:\n";

impl Game {
    pub(super) fn share(&mut self) {
        let visit = &self.visit;
        let Some(ending) = self.ending() else {
            return;
        };
        let level = &visit.level;
        let mut heading = vec!["Samon".to_owned()];
        match visit.day() {
            Some(day) => heading.push(format!("daily garden {}", day.date())),
            None => heading.extend([self.place_in_words(), level.name.clone()]),
        }
        heading.push(format!(
            "{}, par {}",
            counted(self.turns(), "turn"),
            level.par()
        ));
        match ending {
            Ending::VermilionSeal => heading.push("静".to_owned()),
            Ending::GreySeal => heading.push("静 (grey)".to_owned()),
            Ending::OverPar { .. } => {}
        }

        let mut stroke = Some(visit.round.walk());
        let fragment = match &visit.place {
            // Everyone else is still raking it, so only its shape is shown.
            Place::Daily(day) if visit.phase != Phase::Received => {
                heading.push(format!("streak {}", self.progress.streak(*day)));
                stroke = None;
                Some("daily".to_owned())
            }
            // No other page has this garden, so the link must bring it.
            Place::Linked(fragment) => Some(fragment.clone()),
            _ => SharedRaking::fragment(&visit.round),
        };
        if let Some(fragment) = fragment {
            let text = format!(
                "{}\n{}",
                heading.join(" · "),
                drawing(&level.garden, stroke)
            );
            self.effects.push(Effect::Share { text, fragment });
        }
    }

    pub(super) fn carry_progress(&mut self) {
        let mut carried = Carried::of(self.campaign.key, &self.progress, self.now.today);
        // A finished walk is in the garden's record already.
        carried.progress.walks.retain(|&id, walk| {
            let Some(index) = self.campaign.index_of(id) else {
                return false;
            };
            !walk.resume(&self.campaign.gardens[index].garden).is_raked()
        });
        self.effects.push(Effect::Share {
            text: CARRYING.to_owned(),
            fragment: carried.fragment(),
        });
    }
}

/// The garden in its walls, with one character for each cell.
fn drawing(garden: &Garden, raking: Option<&Walk>) -> String {
    let shapes = raking
        .map(|walk| garden.drawn_shapes(walk))
        .unwrap_or_default();
    let mut text = String::new();
    for row in -1..=garden.size().rows() {
        for column in -1..=garden.size().columns() {
            let cell = Cell::new(row, column);
            text.push(match (shapes.get(&cell), garden.terrain(cell)) {
                (Some(shape), _) => STROKES[usize::from(shape.bits())],
                (None, Some(Terrain::Stone | Terrain::Ripple)) => '█',
                (None, Some(Terrain::Finished)) => '▒',
                (None, Some(_)) => '░',
                (None, None) => wall(garden, cell),
            });
        }
        text.push('\n');
    }
    text
}

/// The piece of wall in a cell just outside the garden. A gate is a tee.
fn wall(garden: &Garden, cell: Cell) -> char {
    let mut gates = std::iter::once(garden.gate()).chain(garden.side_gate());
    if let Some(gate) = gates.find(|gate| gate.cell.step(gate.side) == cell) {
        return match gate.side {
            Side::North => '┯',
            Side::East => '┨',
            Side::South => '┷',
            Side::West => '┠',
        };
    }
    let [left, middle, right] = if cell.row < 0 {
        ['┏', '━', '┓']
    } else if cell.row == garden.size().rows() {
        ['┗', '━', '┛']
    } else {
        ['┃'; 3]
    };
    if cell.column < 0 {
        left
    } else if cell.column == garden.size().columns() {
        right
    } else {
        middle
    }
}
