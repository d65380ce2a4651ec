//! Checks a walk move by move. It reads the rules off the footprints and shares no logic with the solver, so
//! that their agreement means something.

use crate::garden::{Cell, Garden, Pebble, Side, Terrain, UTurns, Walk};

/// The rule that a walk breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rule {
    #[error("a walk starts in the gate cell")]
    Gate,
    #[error("the walk must stay on the sand")]
    Sand,
    #[error("no cell is walked twice")]
    Once,
    #[error("a band or block is raked in one straight run")]
    Run,
    #[error("the stroke must follow the groove")]
    Groove,
    #[error("the stroke runs straight through a pale pebble")]
    PalePebble,
    #[error("the stroke turns at a dark pebble")]
    DarkPebble,
    #[error("a ripple stone's ring is raked in one piece")]
    Ring,
    #[error("this rake cannot make a U-turn here")]
    UTurn,
    #[error("some sand is not raked")]
    Unraked,
    #[error("the rake is never set down on a groove or a pebble")]
    SetDownOnClue,
    #[error("this rake is set down beside a wall or a stone")]
    SetDownInTheOpen,
    #[error("the walk must end in the cell fixed for it")]
    FixedEnd,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule}")]
#[non_exhaustive]
pub struct Foul {
    pub rule: Rule,
    pub cells: Vec<Cell>,
    /// The moves made before it.
    pub legal_moves: usize,
}

/// The legal footprints before whatever is being judged.
struct After<'a>(&'a [Cell]);

impl After<'_> {
    fn require(
        &self,
        holds: bool,
        rule: Rule,
        cells: impl FnOnce() -> Vec<Cell>,
    ) -> Result<(), Foul> {
        if holds {
            Ok(())
        } else {
            Err(Foul {
                rule,
                cells: cells(),
                legal_moves: self.0.len().saturating_sub(1),
            })
        }
    }
}

/// Whether a walk that is legal so far may take this step. A doomed step is legal until it breaks something.
pub fn check_move(garden: &Garden, walk: &[Cell], side: Side) -> Result<(), Foul> {
    let after = After(walk);
    let Some(&here) = walk.last() else {
        return after.require(false, Rule::Gate, Vec::new);
    };
    let next = here.step(side);
    after.require(garden.is_sand(next), Rule::Sand, || vec![next])?;
    after.require(!walk.contains(&next), Rule::Once, || vec![next])?;

    let came_from = if let [.., before, _] = walk {
        *before
    } else {
        here.step(garden.gate().side)
    };
    for mate in run_mates(garden, here) {
        after.require(mate == came_from || mate == next, Rule::Run, || {
            vec![here, mate]
        })?;
    }
    // Entering the middle of a run from its flank leaves two neighbours to join and one side to do it with.
    let mates: Vec<Cell> = run_mates(garden, next)
        .filter(|&mate| mate != here)
        .collect();
    after.require(mates.len() < 2, Rule::Run, || [vec![next], mates].concat())?;

    if let Some(groove) = garden.grooves().get(&here) {
        let follows = groove
            .sides()
            .all(|open| [came_from, next].contains(&here.step(open)));
        after.require(follows, Rule::Groove, || vec![here])?;
    }
    if let Some(groove) = garden.grooves().get(&next) {
        after.require(groove.has(side.opposite()), Rule::Groove, || vec![next])?;
    }
    let straight = came_from.step(side) == here;
    match garden.pebbles().get(&here) {
        Some(Pebble::Pale) => after.require(straight, Rule::PalePebble, || vec![here])?,
        Some(Pebble::Dark) => after.require(!straight, Rule::DarkPebble, || vec![here])?,
        None => {}
    }
    for stone in here
        .ring()
        .into_iter()
        .filter(|&cell| garden.terrain(cell) == Some(Terrain::Ripple))
    {
        let ring = stone.ring();
        after.require(
            ring.contains(&next) || ring.iter().all(|cell| walk.contains(cell)),
            Rule::Ring,
            || ring.to_vec(),
        )?;
    }
    if let &[.., first, second, third] = walk
        && first.distance(next) == 1
    {
        let square = [first, second, third, next];
        let allowed = match garden.rake().u_turns {
            UTurns::Any => true,
            UTurns::Never => false,
            UTurns::Braced => is_braced(garden, &square),
        };
        after.require(allowed, Rule::UTurn, || square.to_vec())?;
    }
    Ok(())
}

/// The neighbours that a band or block ties a cell to.
fn run_mates(garden: &Garden, cell: Cell) -> impl Iterator<Item = Cell> {
    let terrain = garden.terrain(cell);
    let along = terrain
        .and_then(Terrain::axis)
        .map(|axis| [axis.forward(), axis.forward().opposite()]);
    along
        .into_iter()
        .flatten()
        .map(move |side| cell.step(side))
        .filter(move |&mate| garden.terrain(mate) == terrain)
}

/// Whether the two cells beyond the bend of a U-turn are pivots.
fn is_braced(garden: &Garden, square: &[Cell]) -> bool {
    square[0].side_towards(square[1]).is_some_and(|outward| {
        square[1..3]
            .iter()
            .all(|cell| garden.is_pivot(cell.step(outward)))
    })
}

/// Replays a walk, which need not be finished.
pub fn check_walk(garden: &Garden, walk: &Walk) -> Result<(), Foul> {
    After(&[]).require(walk[0] == garden.gate().cell, Rule::Gate, || {
        vec![garden.gate().cell]
    })?;
    walk.steps()
        .enumerate()
        .try_for_each(|(made, side)| check_move(garden, &walk[..=made], side))
}

/// The turns of a walk that is a raking.
pub fn check_raking(garden: &Garden, walk: &Walk) -> Result<u32, Foul> {
    check_walk(garden, walk)?;
    let (after, last) = (After(walk), walk.head());
    after.require(walk.len() == garden.sand_count(), Rule::Unraked, || {
        garden.sand().filter(|cell| !walk.contains(cell)).collect()
    })?;
    after.require(!garden.has_clue(last), Rule::SetDownOnClue, || vec![last])?;
    if let Some(end) = garden.end() {
        after.require(end.cell == last, Rule::FixedEnd, || vec![end.cell])?;
    }
    let braced = Side::ALL
        .iter()
        .any(|&side| garden.is_pivot(last.step(side)));
    after.require(
        braced || !garden.rake().braced_start,
        Rule::SetDownInTheOpen,
        || vec![last],
    )?;
    Ok(turns(garden, walk))
}

/// The turns made so far. The bend into a side gate counts once all the sand is walked.
pub fn turns(garden: &Garden, walk: &Walk) -> u32 {
    let leaving = garden
        .side_gate()
        .filter(|gate| gate.cell == walk.head() && walk.len() == garden.sand_count());
    let entering = std::iter::once(garden.gate().side.opposite());
    let headings: Vec<Side> = entering
        .chain(walk.steps())
        .chain(leaving.map(|gate| gate.side))
        .collect();
    headings
        .windows(2)
        .filter(|pair| pair[0] != pair[1])
        .count() as u32
}

/// The U-turns in open sand, each as its four cells. A raking with none is graceful.
pub fn open_u_turns<'a>(garden: &Garden, walk: &'a Walk) -> Vec<&'a [Cell]> {
    walk.windows(4)
        .filter(|square| square[0].distance(square[3]) == 1 && !is_braced(garden, square))
        .collect()
}
