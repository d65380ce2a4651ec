//! The board in words, for a screen reader.

use super::marks::Marks;
use crate::game::Game;
use crate::game::visit::Phase;
use crate::garden::{Axis, Cell, Clue, Garden, Side, Terrain};
use crate::referee;

impl Game {
    pub(super) fn describe(&self, cell: Cell, marks: &Marks) -> String {
        let round = &self.visit.round;
        let mut words = what_lies_in(round.garden(), cell);
        if self.tone() > 0.0 && round.garden().is_sand(cell) {
            words.push(if cell.is_dark() { "dark" } else { "light" }.to_owned());
        }
        let footprints = &round.walk()[..round.footprints()];
        if let Some(index) = footprints.iter().position(|&walked| walked == cell) {
            if self.visit.is_finished() {
                words.push(format!("raked, step {}", index + 1));
            } else {
                words.push(format!("footprint {}", index + 1));
            }
        }
        let remarks = [
            (round.monk() == cell && !self.visit.is_finished(), "monk"),
            (marks.pointed.contains(&cell), "marked by the abbot"),
            (marks.way_back == Some(cell), "go back to here"),
            (marks.cut_off.contains(&cell), "cut off"),
        ];
        for (applies, remark) in remarks {
            if applies {
                words.push(remark.to_owned());
            }
        }
        format!("{}: {}", coordinates(cell), words.join(", "))
    }

    pub(super) fn whereabouts(&self) -> String {
        let round = &self.visit.round;
        if self.visit.phase != Phase::Walking {
            return String::new();
        }
        let Some(walk) = round.trail() else {
            let gate = round.garden().gate();
            let way = gate.inward().way();
            return format!(
                "The monk waits at the gate. Step {way} to {}.",
                coordinates(gate.cell)
            );
        };
        let legal = referee::legal_moves(round.garden(), walk);
        let ways: Vec<&str> = legal.into_iter().map(Side::way).collect();
        let onward = if ways.is_empty() {
            "No step is left".to_owned()
        } else {
            format!("He can step {}", ways.join(" or "))
        };
        format!("The monk is in {}. {onward}.", coordinates(walk.head()))
    }
}

/// People count from 1.
fn coordinates(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.column + 1)
}

fn what_lies_in(garden: &Garden, cell: Cell) -> Vec<String> {
    let terrain = garden.terrain(cell).unwrap_or(Terrain::Sand);
    let mut words = vec![match terrain.axis() {
        Some(Axis::Across) => format!("{} across", terrain.name()),
        Some(Axis::Down) => format!("{} down", terrain.name()),
        None => terrain.name().to_owned(),
    }];
    if let Some(groove) = garden.grooves().get(&cell) {
        let ways: Vec<&str> = groove.sides().map(Side::way).collect();
        words.push(format!("groove leading {}", ways.join(" and ")));
    }
    if let Some(&pebble) = garden.pebbles().get(&cell) {
        words.push(Clue::Pebble(pebble).name().to_owned());
    }
    if garden.gate().cell == cell {
        words.push("gate".to_owned());
    }
    match garden.end() {
        Some(end) if end.cell == cell && end.side.is_some() => words.push("side gate".to_owned()),
        Some(end) if end.cell == cell => words.push("the walk ends here".to_owned()),
        _ => {}
    }
    words
}
