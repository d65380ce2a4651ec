//! What a search has found, and what it has ruled out.

use std::fmt;
use std::sync::Arc;

use super::brief::{Brief, Widening};
use super::change::Change;
use crate::analysis::Assessment;
use crate::garden::{Garden, Walk};
use crate::measure::{Measure, Value, Wish};
use crate::words::counted;

/// A garden that a search offers: a find, or a near miss.
#[derive(Debug, PartialEq)]
pub struct Find {
    pub garden: Garden,
    /// The edits that make it of the designer's garden.
    pub changes: Vec<Change>,
    pub assessment: Assessment,
    /// The par raking to show: the walk that was asked for, or else the intended one.
    pub answer: Option<Walk>,
    /// What makes it a near miss. A find has nothing here.
    pub unmet: Vec<Unmet>,
}

impl Find {
    pub fn value(&self, measure: Measure) -> Option<Value> {
        measure.of(&self.garden, &self.assessment)
    }

    /// Some of its measures, each once, as `spiral +2 · 1 at par`.
    pub fn values_in_words(&self, measures: impl IntoIterator<Item = Measure>) -> String {
        let mut words = Vec::new();
        for measure in measures {
            let phrase = measure.with_value(self.value(measure));
            if !words.contains(&phrase) {
                words.push(phrase);
            }
        }
        words.join(" · ")
    }
}

/// A demand that a near miss fails. It displays as what the garden has, and what was wished.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unmet {
    Wish {
        wish: Wish,
        value: Option<Value>,
    },
    /// The walk that should be the answer is so many turns over par.
    Answer {
        over: u32,
    },
}

impl Unmet {
    /// What the garden has, in a few words.
    pub fn briefly(self) -> String {
        match self {
            Self::Wish { wish, value } => wish.measure.with_value(value),
            Self::Answer { over } => format!("the walk is {over} over"),
        }
    }
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wish { wish, .. } => write!(f, "fails {wish}, with {}", self.briefly()),
            Self::Answer { over } => write!(f, "leaves the walk {over} over par"),
        }
    }
}

/// How far a search has come in the level that it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// The level's distance from the start.
    pub edits: usize,
    pub done: u128,
    /// In a sampled level, these are the gardens of the present round.
    pub of: u128,
    pub is_sampled: bool,
}

/// The state of a search. It is cheap to clone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// Fewest edits first, and no two of them mirror twins.
    pub finds: Vec<Arc<Find>>,
    /// The nearest first. They are brought up to date at the end of each level.
    pub near_misses: Vec<Arc<Find>>,
    /// The well-formed gardens that have been judged.
    pub tried: u64,
    /// Every garden within so many edits has been judged. `None` until the start itself has.
    pub covered: Option<usize>,
    /// What those edits were allowed to be, in words.
    pub scope: String,
    pub progress: Progress,
    /// Whether it has run to its end, with enough finds or no level left.
    pub is_finished: bool,
}

impl Findings {
    /// Such as `6 finds in 11,480 gardens`.
    pub fn tally(&self) -> String {
        let finds = match self.finds.len() {
            0 => "No find".to_owned(),
            count => counted(count, "find"),
        };
        format!("{finds} in {}", counted(self.tried, "garden"))
    }

    /// The one change to its brief that would take a finished search further. `None` at a limit.
    pub fn widening(&self, brief: &Brief) -> Option<Widening> {
        if self.finds.len() >= brief.count {
            (brief.count < Brief::MOST_FINDS).then_some(Widening::MoreFinds)
        } else if self.covered != Some(brief.most_edits) {
            Some(Widening::NoSampling)
        } else {
            (brief.most_edits < Brief::MOST_EDITS).then_some(Widening::OneMoreEdit)
        }
    }

    /// What has been tried in full, and what only in part.
    pub fn coverage(&self) -> String {
        let mut sentences = Vec::new();
        let covered = self.covered.unwrap_or(0);
        if covered > 0 {
            let claim = if self.finds.is_empty() {
                "Ruled out"
            } else {
                "Tried"
            };
            let edits = counted(covered, "edit");
            sentences.push(format!(
                "{claim}: every garden within {edits} ({}).",
                self.scope
            ));
        }
        let reached = self.progress.edits;
        if reached > covered {
            let away = if reached == covered + 1 {
                counted(reached, "edit")
            } else {
                format!("{} to {reached} edits", covered + 1)
            };
            sentences.push(format!("Only some of those {away} away have been tried."));
        }
        sentences.join(" ")
    }
}
