//! Reading what a designer wrote about a garden from a record of the game's files.

use serde::{Deserialize, Deserializer};

use super::export::{AUTOMATIC_HINT, PARITY_HINT};
use crate::analysis::{HintChoice, Report};
use crate::cancel::Cancel;
use crate::garden::{Cell, Garden, Walk};
use crate::generate::{DAYS, PairKind};
use crate::project::{Entry, Project, day_name};
use crate::template::Role;
use crate::textfile::Snippet;

/// A key that may be null. A record that lacks it leaves the garden's value as it is.
type Brought<T> = Option<Option<T>>;

/// The keys of `campaign.json`, `proto_gardens.json` and `daily_gardens.json` that are not derived.
#[derive(Default, Deserialize)]
pub(super) struct AuthoredKeys {
    /// 0 for a day.
    world: Option<i64>,
    #[serde(default, deserialize_with = "brought")]
    intro: Brought<String>,
    #[serde(default, deserialize_with = "brought")]
    hint: Brought<String>,
    #[serde(default, deserialize_with = "brought")]
    hint_cells: Brought<Vec<Cell>>,
    tone: Option<f64>,
    role: Option<Role>,
    extra: Option<bool>,
    #[serde(default, deserialize_with = "brought")]
    pair: Brought<PairKind>,
    demo: Option<bool>,
    intended: Option<Walk>,
    spec: Option<String>,
}

/// By itself, serde reads a null as it reads a missing key.
fn brought<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    json: D,
) -> Result<Brought<T>, D::Error> {
    Option::deserialize(json).map(Some)
}

impl AuthoredKeys {
    /// Every key of the struct above.
    pub const KEYS: &[&str] = &[
        "world",
        "intro",
        "hint",
        "hint_cells",
        "tone",
        "role",
        "extra",
        "pair",
        "demo",
        "intended",
        "spec",
    ];

    /// Only the intro and the hint of a record that has no world. It may be another tool's, so a
    /// key with another kind of value is passed over.
    pub fn words_of(record: Snippet<'_>) -> Self {
        let words = |key| record.member(key)?.string().map(Some);
        let hint = words("hint");
        let cells = if hint.is_some() {
            record.member("hint_cells")
        } else {
            None
        };
        Self {
            intro: words("intro"),
            hint,
            hint_cells: cells.and_then(|cells| serde_json::from_str(cells.text).ok()),
            ..Self::default()
        }
    }

    /// Forgets a hint that only repeats what a garden's automatic or parity hint says. An export or
    /// a listing that comes back must not turn that hint into fixed words.
    pub fn drop_echo_of(&mut self, old: &Entry) {
        let Some(Some(words)) = &self.hint else {
            return;
        };
        let is_derived = matches!(old.hint, HintChoice::Automatic | HintChoice::Parity);
        if !is_derived || words == AUTOMATIC_HINT || words == PARITY_HINT {
            return;
        }
        if let Ok(garden) = old.draft.validate()
            && let Ok(report) = Report::new(&garden, &Cancel::default())
            && let Some(spoken) = old.spoken_hint(&garden, &report)
            && spoken.text == *words
            && self
                .hint_cells
                .iter()
                .flatten()
                .all(|cells| *cells == spoken.cells)
        {
            self.hint = None;
            self.hint_cells = None;
        }
    }

    /// The day of the year that the record of this name is. `None` for any other garden.
    pub fn day(&self, name: &str) -> Result<Option<usize>, String> {
        if self.world != Some(0) || self.role != Some(Role::Daily) {
            return Ok(None);
        }
        match (0..DAYS).find(|&day| day_name(day) == name) {
            Some(day) => Ok(Some(day)),
            None => Err("a daily garden is named daily-000 to daily-365".to_owned()),
        }
    }

    /// Sets the keys that the record has on an entry, whose layout is already `garden`. Fails with
    /// the cause if they make no sense.
    pub fn apply(
        self,
        entry: &mut Entry,
        garden: &Garden,
        project: &Project,
    ) -> Result<(), String> {
        let was_second_half = is_second_half(entry);
        if entry.id.day().is_some() {
            entry.spec = self.spec.or(entry.spec.take());
        } else if let Some(world) = self.world {
            project.require_worlds()?;
            let own = project.template().numbered(world);
            entry.world =
                Some(own.map_err(|cause| format!("{cause}; add a world if it needs one"))?);
            entry.role = self.role.unwrap_or(entry.role);
            if entry.role == Role::Daily {
                return Err("the role \"daily\" belongs to world 0".to_owned());
            }
            entry.extra = self.extra.unwrap_or(entry.extra);
        }

        entry.tone = self.tone.unwrap_or(entry.tone);
        if !entry.is_sound() {
            return Err("the tone must be from 0 to 1".to_owned());
        }
        // An extra's intro is always exported as null, so there a null says nothing.
        if let Some(intro) = self.intro
            && (intro.is_some() || !entry.extra)
        {
            entry.intro = intro;
        }

        // A half of another kind of pair is no longer tied to the same first half.
        if let Some(pair) = self.pair
            && pair != entry.pair
        {
            entry.pair = pair;
            entry.first_half = None;
        }
        // `campaign.json` has no `demo` key, and the game demonstrates the B of each pair.
        let becomes_second_half = is_second_half(entry) && !was_second_half;
        entry.demo = self.demo.unwrap_or(entry.demo || becomes_second_half);

        if self.intended.is_some() {
            entry.pinned = self.intended;
        }
        apply_hint(&mut entry.hint, self.hint, self.hint_cells, garden)
    }
}

fn is_second_half(entry: &Entry) -> bool {
    entry.role == Role::Intro && !entry.extra && entry.pair.is_some()
}

fn apply_hint(
    hint: &mut HintChoice,
    words: Brought<String>,
    cells: Brought<Vec<Cell>>,
    garden: &Garden,
) -> Result<(), String> {
    let cells = cells.map(Option::unwrap_or_default);
    let mut brought_cells = cells.iter().flatten();
    if let Some(outside) = brought_cells.find(|&&cell| !garden.size().contains(cell)) {
        return Err(format!("the hint's cell {outside} is outside the garden"));
    }

    let words = match words {
        Some(words) => words.unwrap_or(AUTOMATIC_HINT.to_owned()),
        None => match hint {
            HintChoice::Own { words, .. } => words.clone(),
            _ => return Ok(()),
        },
    };
    if words == AUTOMATIC_HINT {
        *hint = HintChoice::Automatic;
    } else if words == PARITY_HINT {
        *hint = HintChoice::Parity;
    } else if !says(hint, &words, cells.as_deref(), garden) {
        *hint = own_hint(hint, words, cells, garden);
    }
    Ok(())
}

/// Whether a chosen fact is exported as these words and cells. It then stays a fact, to be proved.
fn says(hint: &HintChoice, text: &str, cells: Option<&[Cell]>, garden: &Garden) -> bool {
    let HintChoice::Fact { fact, words } = hint else {
        return false;
    };
    let is_same_text = match words {
        Some(words) => words == text,
        None => {
            let ours = [
                fact.sentence(garden, true),
                fact.sentence(garden, false),
                fact.sentence_with_cost(garden),
            ];
            ours.iter().any(|sentence| sentence == text)
        }
    };
    is_same_text && cells.is_none_or(|cells| cells == fact.cells)
}

fn own_hint(
    old: &HintChoice,
    words: String,
    cells: Option<Vec<Cell>>,
    garden: &Garden,
) -> HintChoice {
    let mut written_for = garden.fingerprint();
    let mut kept_cells = Vec::new();
    if let HintChoice::Own {
        words: old_words,
        cells: old_cells,
        written_for: old_rules,
    } = old
    {
        kept_cells.clone_from(old_cells);
        // The same words were not written for a new layout just because they came with it.
        if *old_words == words {
            written_for.clone_from(old_rules);
        }
    }
    HintChoice::Own {
        words,
        cells: cells.unwrap_or(kept_cells),
        written_for,
    }
}
