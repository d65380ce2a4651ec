//! Reading what a designer wrote about a garden from a record of the game's files.

use serde::Deserialize;

use super::export::{AUTOMATIC_HINT, PARITY_HINT};
use crate::analysis::HintChoice;
use crate::garden::{Cell, Draft, Walk};
use crate::generate::{DAYS, PairKind};
use crate::project::{Entry, GardenId, Project, day_name};
use crate::template::{Role, World};

/// The keys of `campaign.json`, `proto_gardens.json` and `daily_gardens.json` that are not derived.
#[derive(Deserialize)]
pub(super) struct AuthoredKeys {
    /// 0 for a day.
    world: i64,
    intro: Option<String>,
    hint: Option<String>,
    hint_cells: Option<Vec<Cell>>,
    tone: Option<f64>,
    role: Option<Role>,
    extra: Option<bool>,
    pair: Option<PairKind>,
    demo: Option<bool>,
    intended: Option<Walk>,
    spec: Option<String>,
}

impl AuthoredKeys {
    /// The entry with these keys set on it, or the cause if they make no sense. `draft` is the
    /// record's layout, and `before` is the project as it was.
    pub fn applied_to(
        self,
        mut entry: Entry,
        draft: &Draft,
        before: &Project,
    ) -> Result<Entry, String> {
        if self.world == 0 && self.role == Some(Role::Daily) {
            entry = day_called(&entry.name, draft, before)?;
            entry.spec = self.spec.or(entry.spec);
        } else {
            entry.world = Some(World::try_from(self.world)?);
            entry.role = self.role.unwrap_or_default();
            if entry.role == Role::Daily {
                return Err("the role \"daily\" belongs to world 0".to_owned());
            }
            entry.extra = self.extra.unwrap_or(false);
        }

        entry.tone = self.tone.unwrap_or(0.0);
        if !entry.is_sound() {
            return Err("the tone must be from 0 to 1".to_owned());
        }
        entry.intro = self.intro;

        // A half of another kind of pair is no longer tied to the same first half.
        if entry.pair != self.pair {
            entry.first_half = None;
        }
        entry.pair = self.pair;

        // `campaign.json` has no `demo` key, and the game demonstrates the B of each pair.
        let is_second_half = entry.role == Role::Intro && !entry.extra && entry.pair.is_some();
        entry.demo = self.demo.unwrap_or(entry.demo || is_second_half);

        if self.intended.is_some() || entry.draft != *draft {
            entry.pinned = self.intended;
        }
        let cells = self.hint_cells.unwrap_or_default();
        entry.hint = read_hint(self.hint.as_deref(), cells, draft)?;
        Ok(entry)
    }
}

/// The project's entry for the day of this name, or a new one.
fn day_called(name: &str, draft: &Draft, project: &Project) -> Result<Entry, String> {
    let day = (0..DAYS)
        .find(|&day| day_name(day) == name)
        .ok_or("a daily garden is named daily-000 to daily-365")?;
    Ok(match project.get(GardenId::of_day(day)) {
        Some(old) => old.clone(),
        None => Entry::daily(day, draft.clone(), String::new()),
    })
}

fn read_hint(words: Option<&str>, cells: Vec<Cell>, draft: &Draft) -> Result<HintChoice, String> {
    if let Some(outside) = cells.iter().find(|&&cell| !draft.size().contains(cell)) {
        return Err(format!("the hint's cell {outside} is outside the garden"));
    }
    Ok(match words {
        None | Some(AUTOMATIC_HINT) => HintChoice::Automatic,
        Some(PARITY_HINT) => HintChoice::Parity,
        Some(words) => HintChoice::Own {
            words: words.to_owned(),
            cells,
            written_for: draft.fingerprint(),
        },
    })
}
