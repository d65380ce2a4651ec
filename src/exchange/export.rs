//! A garden as the game's files have it, with every figure derived afresh.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::read_gardens;
use crate::analysis::{Assessment, HintChoice, Reports, Solved, Spoken};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{ByCell, Cell, Draft, Garden, GardenJson, Gate, Rake, Side, Walk};
use crate::generate::PairKind;
use crate::project::Entry;
use crate::referee;
use crate::template::Role;
use crate::textfile::{InputError, Source, compact};

/// The game lists every par raking, so their number bounds the size of its file.
pub const MOST_PAR_RAKINGS: u128 = 100_000;

/// A garden that is fit for the game.
pub struct Shipped<'a> {
    pub entry: &'a Entry,
    pub assessment: Assessment,
    pub hint: Spoken,
    /// The intended one first, then the rest in sorted order.
    pub par_rakings: Vec<Walk>,
}

/// The keys that all three files share.
#[derive(Serialize)]
struct Shared<'a> {
    name: &'a str,
    world: u8,
    role: Role,
    extra: bool,
    pair: Option<PairKind>,
    intro: Option<&'a str>,
    tone: f64,
    trap: f64,
}

impl<'a> Shipped<'a> {
    /// `None` for a garden that [`crate::check`] would call an error.
    pub fn new(
        entry: &'a Entry,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let Ok(garden) = entry.draft.validate() else {
            return Ok(None);
        };
        let solved = Solved::new(&garden, cancel)?;
        let assessment = reports.assess(&garden, cancel)?;
        // Only an automatic hint has to be searched for.
        let hint = if entry.hint == HintChoice::Automatic {
            entry.spoken_hint(&garden, &solved.complete(&assessment, cancel)?)
        } else {
            entry.hint.chosen(&garden, &assessment.histogram)
        };
        let shipped = || {
            let intended = entry.intended(&garden, &assessment)?.clone();
            let mut par_rakings = solved.at_par.list(MOST_PAR_RAKINGS)?;
            par_rakings.sort_by_key(|walk| *walk != intended);
            Some(Self {
                entry,
                hint: hint?,
                par_rakings,
                assessment: Assessment::clone(&assessment),
            })
        };
        Ok(shipped())
    }

    /// The game's files score no trap for the A of a pair, nor where the first hint is parity, which has no `miss`.
    pub fn trap(&self) -> f64 {
        let is_lesson = self.entry.role == Role::Pair || self.entry.hint == HintChoice::Parity;
        self.assessment.trap.filter(|_| !is_lesson).unwrap_or(0.0)
    }

    fn shared(&self) -> Shared<'_> {
        let Entry {
            name,
            world,
            role,
            extra,
            pair,
            intro,
            tone,
            ..
        } = self.entry;
        let intro = intro.as_deref().filter(|_| !extra);
        Shared {
            name,
            world: world.map_or(0, u8::from),
            role: *role,
            extra: *extra,
            pair: *pair,
            intro,
            tone: *tone,
            trap: self.trap(),
        }
    }

    /// A record of `campaign.json`.
    pub fn source_record(&self) -> String {
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            shared: Shared<'a>,
            garden: &'a Draft,
            hint: &'a str,
            hint_cells: Option<&'a [Cell]>,
        }
        let (hint, hint_cells) = match self.entry.hint {
            HintChoice::Automatic => ("auto", None),
            HintChoice::Parity => ("auto-parity", None),
            _ => (
                self.hint.text.as_str(),
                Some(self.hint.cells.as_slice()).filter(|cells| !cells.is_empty()),
            ),
        };
        compact(&Record {
            shared: self.shared(),
            garden: &self.entry.draft,
            hint,
            hint_cells,
        })
    }

    /// A record of `proto_gardens.json` or `daily_gardens.json`.
    pub fn game_record(&self) -> String {
        #[derive(Serialize)]
        struct Record<'a> {
            #[serde(flatten)]
            shared: Shared<'a>,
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
            #[serde(skip_serializing_if = "Option::is_none")]
            kind: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            spec: Option<&'a str>,
            intended: Option<&'a Walk>,
            par_moves: Vec<String>,
        }
        let (entry, histogram) = (self.entry, &self.assessment.histogram);
        let GardenJson {
            rows,
            gate,
            end,
            end_side,
            clues,
            marks,
            ..
        } = (&entry.draft).into();
        compact(&Record {
            shared: self.shared(),
            rows,
            gate,
            end,
            end_side,
            clues,
            marks,
            wide: entry.draft.rake() == Rake::WIDE,
            demo: entry.demo,
            rakings: histogram.rakings(),
            par: histogram.par(),
            at_par: histogram.at_par(),
            hint: &self.hint.text,
            hint_cells: &self.hint.cells,
            kind: entry.id.day().map(|_| {
                if histogram.rakings() == 1 {
                    "strict"
                } else {
                    "free"
                }
            }),
            spec: entry
                .id
                .day()
                .map(|_| entry.spec.as_deref().unwrap_or_default()),
            intended: self.par_rakings.first(),
            par_moves: self.par_rakings.iter().map(Walk::moves).collect(),
        })
    }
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

/// Reads a file of game records as the game would, and has the referee replay every raking in it.
pub fn replay(source: &Source) -> Result<(), InputError> {
    #[derive(Deserialize)]
    struct Claims {
        par: u32,
        at_par: usize,
        intended: Walk,
        par_moves: Vec<String>,
    }
    let verify = |garden: &Garden, claims: Claims| {
        for moves in &claims.par_moves {
            let walk =
                Walk::from_moves(garden.gate().cell, moves).map_err(|error| error.to_string())?;
            let turns = referee::check_raking(garden, &walk)
                .map_err(|foul| format!("the referee refuses {moves}: {foul}"))?;
            if turns != claims.par {
                return Err(format!(
                    "the referee counts {turns} turns in {moves}, not {}",
                    claims.par
                ));
            }
        }
        let complete = claims.par_moves.iter().collect::<HashSet<_>>().len() == claims.at_par;
        let intended_first = claims.intended[0] == garden.gate().cell
            && claims.par_moves.first() == Some(&claims.intended.moves());
        if complete && intended_first {
            Ok(())
        } else {
            Err("the par rakings are not all there, with the intended one first".to_owned())
        }
    };
    if source.text.trim() == "[]" {
        return Ok(());
    }
    read_gardens(source)?.iter().try_for_each(|found| {
        verify(&found.garden(source)?, source.parse(found.part)?)
            .map_err(|cause| source.error(found.part, cause).about(&found.subject))
    })
}
