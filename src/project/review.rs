//! Noticing that a garden's words were written for other rules.
//!
//! An intro may count pebbles that are no longer there. So when a garden's rules change, its intro,
//! its poem note and the designer's words for a chosen fact are marked with the rules that they were
//! written for. A mark goes when the text is changed, when the designer says that it still holds, or
//! when those rules come back.

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::analysis::HintChoice;
use crate::garden::Cell;

/// The [fingerprint](crate::garden::Draft::fingerprint) of the rules that each text was written
/// for. It is `None` while those are the garden's present rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WrittenFor {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub intro: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub poem_note: Option<String>,
    /// A fact follows a mirror and is proved again, but "the left wall" in its rewording does not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reworded_fact: Option<String>,
}

impl Entry {
    /// The names of the texts that were written for other rules.
    pub fn texts_to_review(&self) -> Vec<&'static str> {
        let mut texts = Vec::new();
        if self.written_for.intro.is_some() {
            texts.push("intro");
        }
        if self.written_for.poem_note.is_some() {
            texts.push("poem note");
        }
        if self.written_for.reworded_fact.is_some() {
            texts.push("hint");
        }
        texts
    }

    /// Whether the designer's own hint was written for other rules than these.
    pub fn hint_needs_review(&self) -> bool {
        match &self.hint {
            HintChoice::Own { written_for, .. } => *written_for != self.draft.fingerprint(),
            _ => false,
        }
    }

    /// [`Entry::texts_to_review`], with the designer's own hint if that needs it too.
    pub fn all_to_review(&self) -> Vec<&'static str> {
        let mut texts = self.texts_to_review();
        if self.hint_needs_review() {
            texts.push("hint");
        }
        texts
    }

    /// Whether its poem note was written for another poem.
    pub fn has_stale_note(&self) -> bool {
        self.poem_note().is_some() && self.poem.as_ref().is_some_and(|pairing| pairing.stale)
    }

    /// Gives it an intro that is written for its present rules. An empty text is no intro.
    pub fn write_intro(&mut self, text: &str) {
        self.intro = (!text.is_empty()).then(|| text.to_owned());
        self.written_for.intro = None;
    }

    /// Rewords the designer's own hint. Touching it counts as reviewing it.
    pub fn write_hint(&mut self, text: &str) {
        if let HintChoice::Own { words, .. } = &mut self.hint {
            text.clone_into(words);
        }
        self.mark_hint_reviewed();
    }

    /// Adds a cell to the designer's own hint, or takes it out. That counts as reviewing it too.
    pub fn toggle_hint_cell(&mut self, cell: Cell) {
        if let HintChoice::Own { cells, .. } = &mut self.hint {
            if cells.contains(&cell) {
                cells.retain(|&other| other != cell);
            } else {
                cells.push(cell);
            }
        }
        self.mark_hint_reviewed();
    }

    /// Records that the designer's own hint holds for the present rules.
    pub fn mark_hint_reviewed(&mut self) {
        if let HintChoice::Own { written_for, .. } = &mut self.hint {
            *written_for = self.draft.fingerprint();
        }
    }

    /// Records that the texts to review hold for the present rules and poem.
    pub fn mark_reviewed(&mut self) {
        self.written_for = WrittenFor::default();
        if let Some(pairing) = &mut self.poem {
            pairing.stale = false;
        }
    }

    /// Brings the marks up to date, given the entry as it was before an edit.
    pub fn follow_rules(&mut self, before: &Self) {
        if self.intro.is_none() || self.intro != before.intro {
            self.written_for.intro = None;
        } else if self.draft != before.draft {
            self.written_for.intro = self.mark(&before.written_for.intro, before);
        }

        if self.poem_note().is_none() || self.poem_note() != before.poem_note() {
            self.written_for.poem_note = None;
        } else if self.draft != before.draft {
            self.written_for.poem_note = self.mark(&before.written_for.poem_note, before);
        }

        if self.reworded_fact().is_none() || self.reworded_fact() != before.reworded_fact() {
            self.written_for.reworded_fact = None;
        } else if self.draft != before.draft {
            self.written_for.reworded_fact = self.mark(&before.written_for.reworded_fact, before);
        }
    }

    /// The mark of a text that has stayed the same while the rules changed.
    fn mark(&self, old_mark: &Option<String>, before: &Self) -> Option<String> {
        let written_for = match old_mark {
            Some(earlier_rules) => earlier_rules.clone(),
            None => before.draft.fingerprint(),
        };
        (written_for != self.draft.fingerprint()).then_some(written_for)
    }

    fn reworded_fact(&self) -> Option<&str> {
        match &self.hint {
            HintChoice::Fact { words, .. } => words.as_deref(),
            _ => None,
        }
    }

    fn poem_note(&self) -> Option<&str> {
        self.poem.as_ref()?.note.as_deref()
    }
}
