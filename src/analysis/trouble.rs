//! What a false supposition leads to, in a player's words.

use super::naming::cell_name;
use crate::garden::{Cell, Garden, Rake};
use crate::grader::Contradiction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trouble {
    pub contradiction: Contradiction,
    /// Where it shows. For a U-turn this is the top left cell of its square.
    pub at: Cell,
}

impl Trouble {
    /// A clause that can follow `If it turned there,`.
    pub fn in_words(self, garden: &Garden) -> String {
        let place = cell_name(garden, self.at);
        match self.contradiction {
            Contradiction::Parity | Contradiction::NoSetDown => {
                "no cell would be left to end in".to_owned()
            }
            Contradiction::Clue if garden.pebbles().contains_key(&self.at) => {
                "a pebble could not be obeyed".to_owned()
            }
            Contradiction::Clue => "the marks and the rules could not all be obeyed".to_owned(),
            Contradiction::Crowded => format!("too many lines would be forced into {place}"),
            Contradiction::DeadEnd => format!("{place} would be a dead end where no walk can end"),
            Contradiction::CutOff => "some sand would be cut off".to_owned(),
            Contradiction::Loop => "the stroke would be forced into a loop".to_owned(),
            Contradiction::UTurn if garden.rake() == Rake::WIDE => {
                "the wide rake would have to turn back with no wall or stone to pivot on".to_owned()
            }
            Contradiction::UTurn => "this rake would have to turn back where it cannot".to_owned(),
            Contradiction::Ring => {
                "a ripple stone's ring could not be raked in one piece".to_owned()
            }
        }
    }

    /// The cells to point at.
    pub fn cells(self) -> Vec<Cell> {
        let at = self.at;
        match self.contradiction {
            Contradiction::Parity | Contradiction::NoSetDown => Vec::new(),
            Contradiction::UTurn => at.square().to_vec(),
            _ => vec![at],
        }
    }
}
