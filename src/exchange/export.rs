//! A garden as the game's files have it, with every figure derived afresh.

use std::ops::Deref;

use serde::Serialize;

use super::proved::Proved;
use crate::analysis::{HintChoice, Reports};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{ByCell, Cell, Draft, GardenJson, Gate, Rake, Side, Walk};
use crate::generate::PairKind;
use crate::project::{Entry, Project};
use crate::template::Role;
use crate::textfile::compact;

/// The game lists every par raking, so their number bounds the size of its file.
pub const MOST_PAR_RAKINGS: u128 = 100_000;

/// The words that `campaign.json` has in place of a hint that is left to the workbench.
pub(super) const AUTOMATIC_HINT: &str = "auto";
pub(super) const PARITY_HINT: &str = "auto-parity";

/// A garden that is fit for the game.
pub struct Shipped<'a> {
    pub proved: Proved<'a>,
    /// The number of its world, which is 0 for a day.
    pub world: usize,
    /// The intended one first, then the rest in sorted order.
    pub par_rakings: Vec<Walk>,
}

impl<'a> Deref for Shipped<'a> {
    type Target = Proved<'a>;

    fn deref(&self) -> &Proved<'a> {
        &self.proved
    }
}

impl<'a> Shipped<'a> {
    /// Works out all that the game's files say of a garden. `None` for one that [`crate::check`]
    /// would call an error.
    pub fn new(
        project: &Project,
        entry: &'a Entry,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let Some((proved, solved)) = Proved::with_rakings(entry, reports, cancel)? else {
            return Ok(None);
        };
        let Some(mut par_rakings) = solved.at_par.list(MOST_PAR_RAKINGS) else {
            return Ok(None);
        };
        // The sort is stable, so it only moves the intended one to the front.
        par_rakings.sort_by_key(|walk| *walk != proved.intended);
        Ok(Some(Self {
            proved,
            world: project.world_number(entry).unwrap_or(0),
            par_rakings,
        }))
    }

    /// The trap score. That is the share of near-misses which break the hint, and no raking breaks
    /// the parity hint.
    pub fn trap(&self) -> f64 {
        if self.entry.hint == HintChoice::Parity {
            return 0.0;
        }
        self.assessment.trap.unwrap_or(0.0)
    }

    fn shared(&self) -> SharedKeys<'_> {
        let entry = self.entry;
        SharedKeys {
            name: &entry.name,
            world: self.world,
            role: entry.role,
            extra: entry.extra,
            pair: entry.pair,
            intro: if entry.extra {
                None
            } else {
                entry.intro.as_deref()
            },
            tone: entry.tone,
            // The game's daily file has no scores.
            trap: if entry.id.day().is_some() {
                0.0
            } else {
                self.trap()
            },
        }
    }

    /// A record of `campaign.json`.
    pub fn source_record(&self) -> String {
        let mut record = SourceRecord {
            shared: self.shared(),
            garden: &self.entry.draft,
            hint: &self.hint.text,
            hint_cells: None,
        };
        match self.entry.hint {
            HintChoice::Automatic => record.hint = AUTOMATIC_HINT,
            HintChoice::Parity => record.hint = PARITY_HINT,
            _ if self.hint.cells.is_empty() => {}
            _ => record.hint_cells = Some(&self.hint.cells),
        }
        compact(&record)
    }

    /// A record of `proto_gardens.json` or `daily_gardens.json`.
    pub fn game_record(&self) -> String {
        let entry = self.entry;
        let histogram = &self.assessment.histogram;
        let garden = GardenJson::from(&entry.draft);
        let mut record = GameRecord {
            shared: self.shared(),
            rows: garden.rows,
            gate: garden.gate,
            end: garden.end,
            end_side: garden.end_side,
            clues: garden.clues,
            marks: garden.marks,
            wide: entry.draft.rake() == Rake::WIDE,
            demo: entry.demo,
            rakings: histogram.rakings(),
            par: histogram.par(),
            at_par: histogram.at_par(),
            hint: &self.hint.text,
            hint_cells: &self.hint.cells,
            kind: None,
            spec: None,
            intended: self.par_rakings.first(),
            par_moves: self.par_rakings.iter().map(Walk::moves).collect(),
        };
        if entry.id.day().is_some() {
            let is_strict = histogram.rakings() == 1;
            record.kind = Some(if is_strict { "strict" } else { "free" });
            record.spec = Some(entry.spec.as_deref().unwrap_or_default());
        }
        compact(&record)
    }
}

/// The keys that all three files share.
#[derive(Serialize)]
struct SharedKeys<'a> {
    name: &'a str,
    /// 0 for a day.
    world: usize,
    role: Role,
    extra: bool,
    pair: Option<PairKind>,
    intro: Option<&'a str>,
    tone: f64,
    trap: f64,
}

/// A garden in `campaign.json`, which holds what the designer wrote.
#[derive(Serialize)]
struct SourceRecord<'a> {
    #[serde(flatten)]
    shared: SharedKeys<'a>,
    garden: &'a Draft,
    hint: &'a str,
    hint_cells: Option<&'a [Cell]>,
}

/// A garden in the files that the game loads, which hold its figures and par rakings too.
#[derive(Serialize)]
struct GameRecord<'a> {
    #[serde(flatten)]
    shared: SharedKeys<'a>,
    rows: Vec<String>,
    gate: Gate,
    end: Option<Cell>,
    end_side: Option<Side>,
    clues: Option<ByCell>,
    marks: Option<ByCell>,
    wide: bool,
    demo: bool,
    rakings: u128,
    par: Option<u32>,
    at_par: u128,
    hint: &'a str,
    hint_cells: &'a [Cell],
    /// Only a day has this and `spec`.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spec: Option<&'a str>,
    intended: Option<&'a Walk>,
    par_moves: Vec<String>,
}

/// A list with a record on each line.
pub fn list_file(records: impl Iterator<Item = String>) -> String {
    let records: Vec<String> = records.collect();
    if records.is_empty() {
        "[]\n".to_owned()
    } else {
        format!("[\n{}\n]\n", records.join(",\n"))
    }
}
