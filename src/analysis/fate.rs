//! What becomes of a walk that stays on the board while the garden changes under it.

use std::fmt;

use super::counts::Counts;
use super::habit::Habit;
use super::solved::Solved;
use crate::garden::{Cell, Garden, Walk};
use crate::referee;
use crate::solver::Condition;

/// How a walk ends. It displays in a few words, for a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It is a raking, with so many turns more than par.
    Raked { over: u32 },
    /// It stops short. The best raking that continues it is so many turns over par.
    Unfinished { over: u32 },
    /// It stops short, with a legal move left, but no raking continues it.
    Doomed,
    /// Its next move is illegal, or it has no legal move left.
    Stuck { at: Cell },
    /// It does not start in the gate's cell.
    Astray,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Raked { over: 0 } => write!(f, "at par"),
            Self::Raked { over } => write!(f, "{over} over"),
            Self::Unfinished { over: 0 } => write!(f, "unfinished, can make par"),
            Self::Unfinished { over } => write!(f, "unfinished, {over} over at best"),
            Self::Doomed => write!(f, "unfinished, no way to finish"),
            Self::Stuck { at } => write!(f, "stuck at {at}"),
            Self::Astray => write!(f, "misses the gate"),
        }
    }
}

/// A walk with its fate in one garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedWalk {
    pub walk: Walk,
    /// How many of its first cells can be walked in this garden.
    pub legal_cells: usize,
    pub fate: Fate,
}

impl Habit {
    /// Its walk in a garden. That goes on until no move is legal, so it is judged with no solving.
    pub(crate) fn judged(self, garden: &Garden, counts: &Counts) -> JudgedWalk {
        let walk = self.walk(garden);
        let turns = referee::check_raking(garden, &walk).ok();
        let fate = match turns.zip(counts.histogram.par()) {
            Some((turns, par)) => Fate::Raked { over: turns - par },
            None => Fate::Stuck { at: walk.head() },
        };
        JudgedWalk {
            legal_cells: walk.len(),
            walk,
            fate,
        }
    }
}

impl Solved {
    /// Follows any walk as far as the garden's rules allow.
    pub(crate) fn follow(&self, walk: Walk) -> JudgedWalk {
        let mut legal_cells = walk.len();
        let fate = match referee::check_walk(&self.garden, &walk) {
            Ok(()) => self.fate_of_legal(&walk),
            Err(foul) if foul.rule == referee::Rule::Gate => {
                legal_cells = 0;
                Fate::Astray
            }
            Err(foul) => {
                legal_cells = foul.legal_moves + 1;
                Fate::Stuck {
                    at: walk[foul.legal_moves],
                }
            }
        };
        JudgedWalk {
            walk,
            legal_cells,
            fate,
        }
    }

    fn fate_of_legal(&self, walk: &Walk) -> Fate {
        let stuck = if referee::legal_moves(&self.garden, walk).is_empty() {
            Fate::Stuck { at: walk.head() }
        } else {
            Fate::Doomed
        };
        let Some(par) = self.histogram.par() else {
            return stuck;
        };
        if let Ok(turns) = referee::check_raking(&self.garden, walk) {
            return Fate::Raked { over: turns - par };
        }
        let begun = Condition::continuing(self.garden.size(), self.garden.gate(), walk);
        match self.diagram.tally_keeping(&begun).par {
            Some(turns) => Fate::Unfinished { over: turns - par },
            None => stuck,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancel;
    use crate::garden::sample;

    fn fate(garden: &str, moves: &str) -> String {
        let solved = Solved::new(&sample(garden), &Cancel::default()).unwrap();
        let walk = Walk::from_moves(Cell::new(2, 0), moves).unwrap();
        solved.follow(walk).fate.to_string()
    }

    const EMPTY: &str = "...\n...\n...";

    #[test]
    fn a_whole_walk_is_measured_against_par() {
        assert_eq!(fate(EMPTY, "NNEESSWN"), "at par");
        assert_eq!(fate(EMPTY, "EENWWNEE"), "1 over");
    }

    #[test]
    fn a_walk_that_stops_short_is_measured_by_its_best_ending() {
        assert_eq!(fate(EMPTY, "NN"), "unfinished, can make par");
        assert_eq!(fate(EMPTY, "E"), "unfinished, 1 over at best");
        assert_eq!(fate(EMPTY, "NEE"), "unfinished, no way to finish");
        assert_eq!(fate(EMPTY, "NEENWW"), "stuck at 0,0");
    }

    #[test]
    fn a_stone_that_is_laid_on_a_walk_stops_it_in_the_cell_before() {
        assert_eq!(fate("..#\n...\n...", "NNEESSWN"), "stuck at 0,1");
    }

    #[test]
    fn a_walk_is_left_behind_when_the_gate_moves() {
        assert_eq!(fate("...\n...\n...\n...", "NN"), "misses the gate");
    }
}
