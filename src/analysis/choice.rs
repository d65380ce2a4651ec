//! Which first hint a garden gives, and what the player then reads.

use serde::{Deserialize, Serialize};

use super::{Fact, Report, cell_name};
use crate::garden::{Cell, Colours, Garden, Size, Transform};
use crate::solver::Histogram;
use crate::words::capitalised;

/// The designer's choice of a garden's first hint. It is saved in this form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum HintChoice {
    /// The fact that helps most.
    #[default]
    Automatic,
    /// The argument from counting dark and light cells.
    Parity,
    /// A fact that is proved again after each edit, perhaps in the designer's words.
    Fact { fact: Fact, words: Option<String> },
    /// The designer's own words. Nothing here can be proved, so it remembers the
    /// [fingerprint](crate::garden::Draft::fingerprint) of the rules that it was written for.
    Own {
        words: String,
        cells: Vec<Cell>,
        written_for: String,
    },
}

/// A sentence, and the cells that the abbot points at.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoken {
    pub text: String,
    pub cells: Vec<Cell>,
}

impl HintChoice {
    /// What the player is told. `is_trap` says that the garden has the trap role. `None` if the
    /// garden has no raking for the hint to speak of.
    pub fn spoken(&self, garden: &Garden, report: &Report, is_trap: bool) -> Option<Spoken> {
        if let Self::Fact { fact, words: None } = self
            && report.costly_facts.contains(fact)
        {
            return Some(Spoken {
                text: fact.sentence_with_cost(garden),
                cells: fact.cells.clone(),
            });
        }
        if *self != Self::Automatic {
            return self.chosen(garden, &report.histogram);
        }
        let is_strict = report.histogram.rakings() == 1;
        if is_trap && is_strict && report.trap == Some(1.0) {
            return Some(Spoken {
                text: "Walking straight in from the gate goes wrong.".to_owned(),
                cells: vec![garden.gate().cell],
            });
        }
        let hint = report.hint.as_ref()?;
        Some(Spoken {
            text: hint.text.clone(),
            cells: hint.fact.cells.clone(),
        })
    }

    /// Whether its words depend on a report. Otherwise [`HintChoice::chosen`] gives them in full.
    pub fn needs_a_report(&self) -> bool {
        matches!(self, Self::Automatic | Self::Fact { words: None, .. })
    }

    /// A hint that the designer chose, as far as it can be said with no search. `None` for an automatic one.
    pub fn chosen(&self, garden: &Garden, histogram: &Histogram) -> Option<Spoken> {
        let is_strict = histogram.rakings() == 1;
        let mut spoken = match self {
            Self::Automatic => return None,
            Self::Parity => parity(garden)?,
            Self::Fact { fact, words } => Spoken {
                text: match words {
                    Some(words) => words.clone(),
                    None => fact.sentence(garden, is_strict),
                },
                cells: fact.cells.clone(),
            },
            Self::Own { words, cells, .. } => Spoken {
                text: words.clone(),
                cells: cells.clone(),
            },
        };
        // The board may have shrunk since the hint was chosen.
        spoken.cells.retain(|&cell| garden.size().contains(cell));
        Some(spoken)
    }

    /// The same hint after a board of this size is transformed.
    #[must_use]
    pub fn carried(&self, size: Size, transform: Transform) -> Self {
        let mut carried = self.clone();
        match &mut carried {
            Self::Automatic | Self::Parity => {}
            Self::Fact { fact, .. } => *fact = fact.carried(size, transform),
            Self::Own { cells, .. } => {
                for cell in cells {
                    *cell = transform.cell(size, *cell);
                }
            }
        }
        carried
    }
}

/// Says which colour the walk ends on, and points at the cell where a player would expect it to.
fn parity(garden: &Garden) -> Option<Spoken> {
    let colours = garden.colours();
    let ends_dark = colours.set_down_is_dark()?;
    // That is the cell farthest from the gate. Of several it is a corner, and then the first.
    let distances = garden.distances(garden.gate().cell, |_| true);
    let is_corner = |cell: Cell| garden.size().walls(cell).count() > 1;
    let (&far, _) = distances
        .iter()
        .rev()
        .max_by_key(|&(&cell, &distance)| (distance, is_corner(cell)))?;
    let place = cell_name(garden, far);
    let verdict = if far.is_dark() == ends_dark {
        capitalised(&format!("{place} is of that colour."))
    } else {
        format!("That rules out {place}.")
    };
    let text = format!(
        "There are {} dark cells and {} light, and each step changes colour, \
         so the walk ends on a {} cell. {verdict}",
        colours.dark,
        colours.light,
        Colours::name(ends_dark)
    );
    Some(Spoken {
        text,
        cells: vec![far],
    })
}
