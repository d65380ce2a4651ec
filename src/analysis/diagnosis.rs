//! Why a garden has no raking, and the single edits that give it one.

use rayon::prelude::*;
use serde::Serialize;

use super::{Brush, tally};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Clue, Colours, Draft, Edit, Garden, Rake, Terrain, UTurns, Walk};
use crate::solver::Tally;
use crate::words::{capitalised, counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    /// The draft is not a garden: a ring is broken, say, or a gate blocked.
    Malformed,
    ColourCount,
    CutOff,
    DeadEnds,
    /// Clues and rules from which none can be dropped without the conflict going away.
    Conflict,
    /// The stones and walls alone allow no walk.
    Layout,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    pub cause: Cause,
    pub text: String,
    pub cells: Vec<Cell>,
}

/// The reason that a draft has no raking; `None` if it has one.
pub fn diagnose(draft: &Draft, cancel: &Cancel) -> Result<Option<Diagnosis>, Cancelled> {
    let garden = match draft.validate() {
        Ok(garden) => garden,
        Err(fault) => {
            return Ok(Some(Diagnosis {
                cause: Cause::Malformed,
                text: capitalised(&fault.cause) + ".",
                cells: fault.cells,
            }));
        }
    };
    if let Some(plain) = plain_obstacle(&garden, &Walk::at(garden.gate().cell)) {
        return Ok(Some(plain));
    }
    if can_be_raked(draft, cancel)? {
        Ok(None)
    } else {
        conflict(draft, cancel).map(Some)
    }
}

fn can_be_raked(draft: &Draft, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(tally(draft, cancel)?.is_some_and(|tally| tally.rakings > 0))
}

/// The sand that a walk can no longer reach.
pub fn cut_off(garden: &Garden, walk: &Walk) -> Vec<Cell> {
    let reached = garden.distances(walk.head(), |cell| !walk.contains(&cell));
    garden
        .sand()
        .filter(|cell| !walk.contains(cell) && !reached.contains_key(cell))
        .collect()
}

/// A reason that anyone can see why a walk cannot be finished.
pub(super) fn plain_obstacle(garden: &Garden, walk: &Walk) -> Option<Diagnosis> {
    let found = |cause, text: String, cells| Some(Diagnosis { cause, text, cells });
    let lost = cut_off(garden, walk);
    if !lost.is_empty() {
        return found(
            Cause::CutOff,
            format!(
                "Sand is cut off: the walk cannot reach {}.",
                counted(lost.len(), "cell")
            ),
            lost,
        );
    }
    let colours @ Colours {
        dark,
        light,
        gate_is_dark,
    } = garden.colours();
    let count = format!("The colour count fails: there are {dark} dark cells and {light} light");
    let Some(ends_dark) = colours.set_down_is_dark() else {
        return if dark.abs_diff(light) > 1 {
            let surplus = garden
                .sand()
                .filter(|cell| cell.is_dark() == (dark > light))
                .collect();
            found(
                Cause::ColourCount,
                format!(
                    "{count}, but each step changes colour, so they may differ by one at most."
                ),
                surplus,
            )
        } else {
            let text = format!(
                "{count}, so the gate must be on a {} cell.",
                Colours::name(!gate_is_dark)
            );
            found(Cause::ColourCount, text, vec![garden.gate().cell])
        };
    };
    let is_open = |cell: &Cell| *cell == walk.head() || !walk.contains(cell);
    let is_dead_end = |cell: &Cell| {
        !walk.contains(cell) && garden.sand_beside(*cell).filter(is_open).count() == 1
    };
    let mut ends: Vec<Cell> = garden.sand().filter(is_dead_end).collect();
    let dead_ends = ends.len();
    ends.extend(
        garden
            .end()
            .map(|end| end.cell)
            .filter(|end| !ends.contains(end)),
    );
    match ends[..] {
        [_, _, ..] if dead_ends > 1 => found(
            Cause::DeadEnds,
            format!("There are {dead_ends} dead ends, and a walk can end in only one."),
            ends,
        ),
        [_, _] => found(
            Cause::DeadEnds,
            "The walk would have to end both in a dead end and in the cell fixed for it."
                .to_owned(),
            ends,
        ),
        [end] if end.is_dark() != ends_dark => {
            let text = format!(
                "{count}, so the walk ends on a {} cell, but it has to end at {end}, which is not.",
                Colours::name(ends_dark)
            );
            found(Cause::ColourCount, text, ends)
        }
        _ => None,
    }
}

/// One thing that a garden asks of a raking.
enum Demand {
    Clue(Cell, Clue),
    Run(Vec<Cell>),
    Ring(Cell),
    End(Cell),
    UTurns,
    BracedStart,
}

impl Demand {
    fn all(draft: &Draft) -> Vec<Self> {
        let mut demands: Vec<Self> = draft
            .clues()
            .map(|(cell, clue)| Self::Clue(cell, clue))
            .collect();
        for start in draft.sand() {
            let Some(side) = draft
                .terrain(start)
                .and_then(Terrain::axis)
                .map(|axis| axis.forward())
            else {
                continue;
            };
            if draft.run_joins(start, side) && !draft.run_joins(start, side.opposite()) {
                demands.push(Self::Run(
                    std::iter::successors(Some(start), |&cell| {
                        draft.run_joins(cell, side).then(|| cell.step(side))
                    })
                    .collect(),
                ));
            }
        }
        demands.extend(draft.cells_of(Terrain::Ripple).map(Self::Ring));
        demands.extend(draft.end().map(|end| Self::End(end.cell)));
        demands.extend(draft.rake().braced_start.then_some(Self::BracedStart));
        demands.extend((draft.rake().u_turns != UTurns::Any).then_some(Self::UTurns));
        demands
    }

    fn dropped_from(&self, draft: &Draft) -> Draft {
        match self {
            Self::Clue(cell, clue) => {
                let mut draft = draft.clone();
                draft.remove_clue(*cell, *clue);
                draft
            }
            Self::Run(cells) => {
                draft.with_all(cells.iter().map(|&cell| Edit::Terrain(cell, Terrain::Sand)))
            }
            Self::Ring(stone) => draft.with(Edit::Terrain(*stone, Terrain::Stone)),
            Self::End(_) => draft.with(Edit::End(None)),
            Self::UTurns => draft.with(Edit::Rake(Rake {
                u_turns: UTurns::Any,
                ..draft.rake()
            })),
            Self::BracedStart => draft.with(Edit::Rake(Rake {
                braced_start: false,
                ..draft.rake()
            })),
        }
    }

    fn described(&self) -> (String, Vec<Cell>) {
        match self {
            Self::Clue(cell, clue) => (format!("the {} at {cell}", clue.name()), vec![*cell]),
            Self::Run(cells) => (
                format!("the straight lane from {}", cells[0]),
                cells.clone(),
            ),
            Self::Ring(stone) => (format!("the ring round {stone}"), stone.ring().to_vec()),
            Self::End(cell) => (format!("the set-down fixed at {cell}"), vec![*cell]),
            Self::UTurns => ("the rake's ban on U-turns".to_owned(), Vec::new()),
            Self::BracedStart => (
                "the rule that the rake is set down by a wall or stone".to_owned(),
                Vec::new(),
            ),
        }
    }
}

/// Drops every demand that can go without letting a raking in. What stays is a conflict with nothing to spare.
fn conflict(draft: &Draft, cancel: &Cancel) -> Result<Diagnosis, Cancelled> {
    let (mut rest, mut names, mut cells) = (draft.clone(), Vec::new(), Vec::new());
    for demand in Demand::all(draft) {
        let without = demand.dropped_from(&rest);
        if can_be_raked(&without, cancel)? {
            let (name, own_cells) = demand.described();
            names.push(name);
            cells.extend(own_cells);
        } else {
            rest = without;
        }
    }
    let (cause, text) = match names.as_slice() {
        [] => {
            // Sand with two ways out forces the walk's hand, so that is where to look; corners always do.
            let narrow = |cell: &Cell| {
                draft.sand_beside(*cell).count() <= 2 && draft.size().walls(*cell).count() < 2
            };
            cells = draft
                .sand()
                .filter(|cell| narrow(cell) || *cell == draft.gate().cell)
                .collect();
            (
                Cause::Layout,
                "The stones and walls alone allow no walk: from this gate, the narrow places cannot all be passed."
                    .to_owned(),
            )
        }
        [only] => (
            Cause::Conflict,
            format!("No walk over this sand can keep {only}."),
        ),
        [most @ .., last] => (
            Cause::Conflict,
            format!(
                "These conflict, and dropping any one ends that: {} and {last}.",
                most.join(", ")
            ),
        ),
    };
    cells.sort();
    cells.dedup();
    Ok(Diagnosis { cause, text, cells })
}

/// A single edit that leaves a garden with rakings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mend {
    pub edit: Edit,
    pub result: Tally,
}

/// Up to two mends of each kind, those nearest the trouble first.
pub fn mends(
    draft: &Draft,
    diagnosis: &Diagnosis,
    cancel: &Cancel,
) -> Result<Vec<Mend>, Cancelled> {
    const OF_EACH_KIND: usize = 2;
    let from_trouble = |cell: &Cell| {
        diagnosis
            .cells
            .iter()
            .map(|trouble| trouble.distance(*cell))
            .min()
    };
    let mut cells: Vec<Cell> = draft.size().cells().collect();
    cells.sort_by_cached_key(|cell| (from_trouble(cell), cell.distance(draft.gate().cell)));
    let brushed = |brush: Brush| {
        cells
            .iter()
            .flat_map(|&cell| brush.edits(draft, cell))
            .collect::<Vec<_>>()
    };
    let holding = |wanted: fn(Terrain) -> bool| {
        cells
            .iter()
            .copied()
            .filter(move |&cell| draft.terrain(cell).is_some_and(wanted))
    };

    let mut gates = brushed(Brush::Gate);
    gates.sort_by_key(|edit| !matches!(edit, Edit::Gate(gate) if gate.side == draft.gate().side));
    let mut moves: Vec<(Cell, Cell)> = holding(Terrain::is_stone)
        .flat_map(|from| draft.sand().map(move |to| (from, to)))
        .collect();
    moves.retain(|(from, to)| from.distance(*to) <= 3);
    moves.sort_by_key(|(from, to)| from.distance(*to));
    let kinds = [
        cells
            .iter()
            .filter(|&&cell| draft.has_clue(cell))
            .map(|&cell| Edit::DropClue(cell))
            .collect(),
        gates,
        if draft.end().is_some() {
            [brushed(Brush::SideGate), vec![Edit::End(None)]].concat()
        } else {
            Vec::new()
        },
        moves
            .into_iter()
            .map(|(from, to)| Edit::MoveStone { from, to })
            .collect(),
        holding(|terrain| terrain != Terrain::Sand)
            .map(|cell| Edit::Terrain(cell, Terrain::Sand))
            .collect(),
        brushed(Brush::Stone),
        Vec::from_iter((draft.rake() != Rake::ORDINARY).then_some(Edit::Rake(Rake::ORDINARY))),
    ];
    let mut mends = Vec::new();
    for edits in kinds {
        let enough = mends.len() + OF_EACH_KIND;
        for batch in edits.chunks(4) {
            let results = batch
                .par_iter()
                .map(|&edit| tally(&draft.with(edit), cancel))
                .collect::<Result<Vec<_>, _>>()?;
            let mended = batch.iter().zip(results).filter_map(|(&edit, result)| {
                Some(Mend {
                    edit,
                    result: result?,
                })
            });
            mends.extend(mended.filter(|mend| mend.result.rakings > 0));
            if mends.len() >= enough {
                mends.truncate(enough);
                break;
            }
        }
    }
    Ok(mends)
}
