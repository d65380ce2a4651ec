//! Checks a walk against a garden's rules, move by move, and counts its turns.
//!
//! The referee reads the rules off the footprints and shares no logic with the solver, so that
//! their agreement means something. A move may break several rules. The one that is reported is the
//! first that is checked, so the order of the checks is part of what a player sees.

use crate::garden::{Axis, Cell, Garden, Pebble, Side, Terrain, UTurns, Walk};

/// The rule that a walk breaks. It displays as a statement of the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rule {
    /// The walk does not start in the gate cell.
    #[error("a walk starts in the gate cell")]
    Gate,
    /// A move leads into a wall, a stone or finished sand.
    #[error("the walk must stay on the sand")]
    Sand,
    /// A move leads to a cell that has been walked already.
    #[error("no cell is walked twice")]
    Once,
    /// A move leaves a band or block before its end, or enters it in the middle.
    #[error("a band or block is raked in one straight run")]
    Run,
    /// A move enters or leaves a groove's cell by a side that is not the groove's.
    #[error("the stroke must follow the groove")]
    Groove,
    /// The walk turns at a pale pebble.
    #[error("the stroke runs straight through a pale pebble")]
    PalePebble,
    /// The walk runs straight through a dark pebble.
    #[error("the stroke turns at a dark pebble")]
    DarkPebble,
    /// A move leaves the eight cells round a ripple stone before all of them are walked.
    #[error("a ripple stone's ring is raked in one piece")]
    Ring,
    /// A move completes a U-turn that the garden's rake cannot make.
    #[error("this rake cannot make a U-turn here")]
    UTurn,
    /// The walk ends before it has covered all the sand.
    #[error("some sand is not raked")]
    Unraked,
    /// The walk ends on a groove or a pebble.
    #[error("the rake is never set down on a groove or a pebble")]
    SetDownOnClue,
    /// The walk ends with no wall or stone beside it, and the garden's rake needs one.
    #[error("this rake is set down beside a wall or a stone")]
    SetDownInTheOpen,
    /// The garden fixes where the walk ends, as a side gate does, and it ends somewhere else.
    #[error("the walk must end in the cell fixed for it")]
    FixedEnd,
}

/// A broken rule, with where and when it was broken. It displays as its rule does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rule}")]
#[non_exhaustive]
pub struct Foul {
    /// The rule that is broken.
    pub rule: Rule,
    /// The cells to point at in showing what is wrong. One may lie outside the walls.
    pub cells: Vec<Cell>,
    /// The number of moves that were made before the foul.
    pub legal_moves: usize,
}

impl Foul {
    /// A foul that comes after these legal footprints.
    fn after(footprints: &[Cell], rule: Rule, cells: Vec<Cell>) -> Self {
        Self {
            rule,
            cells,
            legal_moves: footprints.len().saturating_sub(1),
        }
    }
}

/// Checks that a walk, which is legal so far, may take a step through this side of its last cell.
///
/// A step after which the walk can never be finished is still legal, until it breaks a rule.
pub fn check_move(garden: &Garden, walk: &[Cell], side: Side) -> Result<(), Foul> {
    let Some(&here) = walk.last() else {
        return Err(Foul::after(walk, Rule::Gate, Vec::new()));
    };
    let came_from = match walk {
        [.., before, _] => *before,
        // The walk came into its first cell from outside the gate.
        _ => here.step(garden.gate().side),
    };
    let proposed = ProposedMove {
        garden,
        walk,
        came_from,
        here,
        side,
        next: here.step(side),
    };
    proposed.check_ground()?;
    proposed.check_runs()?;
    proposed.check_grooves()?;
    proposed.check_pebble()?;
    proposed.check_rings()?;
    proposed.check_u_turn()
}

/// The sides by which a walk may go on, in the order of [`Side::ALL`].
pub(crate) fn legal_moves(garden: &Garden, walk: &[Cell]) -> Vec<Side> {
    // A raking's link holds each move as its place in this list, so the order must not change.
    let mut sides = Side::ALL.to_vec();
    sides.retain(|&side| check_move(garden, walk, side).is_ok());
    sides
}

/// A move that is being judged. It goes from `here`, through `side`, to `next`.
struct ProposedMove<'a> {
    garden: &'a Garden,
    /// The footprints so far, of which `here` is the last.
    walk: &'a [Cell],
    came_from: Cell,
    here: Cell,
    side: Side,
    next: Cell,
}

impl ProposedMove<'_> {
    fn foul(&self, rule: Rule, cells: Vec<Cell>) -> Result<(), Foul> {
        Err(Foul::after(self.walk, rule, cells))
    }

    /// Whether the stroke, once this move is made, joins `here` to a neighbour.
    fn joins(&self, neighbour: Cell) -> bool {
        neighbour == self.came_from || neighbour == self.next
    }

    fn check_ground(&self) -> Result<(), Foul> {
        if !self.garden.is_sand(self.next) {
            return self.foul(Rule::Sand, vec![self.next]);
        }
        if self.walk.contains(&self.next) {
            return self.foul(Rule::Once, vec![self.next]);
        }
        Ok(())
    }

    fn check_runs(&self) -> Result<(), Foul> {
        for mate in run_mates(self.garden, self.here) {
            if !self.joins(mate) {
                return self.foul(Rule::Run, vec![self.here, mate]);
            }
        }

        // Entering the middle of a run from its flank leaves two neighbours to join, and one side
        // to do it with.
        let mut to_join = run_mates(self.garden, self.next).filter(|&mate| mate != self.here);
        if let Some(one) = to_join.next()
            && let Some(other) = to_join.next()
        {
            return self.foul(Rule::Run, vec![self.next, one, other]);
        }
        Ok(())
    }

    fn check_grooves(&self) -> Result<(), Foul> {
        let grooves = self.garden.grooves();
        if let Some(groove) = grooves.get(&self.here)
            && !groove.sides().all(|open| self.joins(self.here.step(open)))
        {
            return self.foul(Rule::Groove, vec![self.here]);
        }
        if let Some(groove) = grooves.get(&self.next)
            && !groove.has(self.side.opposite())
        {
            return self.foul(Rule::Groove, vec![self.next]);
        }
        Ok(())
    }

    /// A pebble can be entered by any side, so it is judged only as it is left.
    fn check_pebble(&self) -> Result<(), Foul> {
        let goes_straight = self.came_from.step(self.side) == self.here;
        match self.garden.pebbles().get(&self.here) {
            Some(Pebble::Pale) if !goes_straight => self.foul(Rule::PalePebble, vec![self.here]),
            Some(Pebble::Dark) if goes_straight => self.foul(Rule::DarkPebble, vec![self.here]),
            _ => Ok(()),
        }
    }

    fn check_rings(&self) -> Result<(), Foul> {
        // A cell lies in a stone's ring exactly when the stone lies in the cell's.
        for stone in self.here.ring() {
            if self.garden.terrain(stone) != Some(Terrain::Ripple) {
                continue;
            }
            let ring = stone.ring();
            let leaves_ring = !ring.contains(&self.next);
            if leaves_ring && !ring.iter().all(|cell| self.walk.contains(cell)) {
                return self.foul(Rule::Ring, ring.to_vec());
            }
        }
        Ok(())
    }

    fn check_u_turn(&self) -> Result<(), Foul> {
        let &[.., first, second, third] = self.walk else {
            return Ok(());
        };
        let last_four = [first, second, third, self.next];
        if !is_u_turn(&last_four) {
            return Ok(());
        }
        match self.garden.rake().u_turns {
            UTurns::Any => Ok(()),
            UTurns::Braced if is_braced(self.garden, &last_four) => Ok(()),
            UTurns::Braced | UTurns::Never => self.foul(Rule::UTurn, last_four.to_vec()),
        }
    }
}

/// The neighbours that a band or block ties a cell to: the one ahead in reading order, and then the
/// one behind.
fn run_mates(garden: &Garden, cell: Cell) -> impl Iterator<Item = Cell> {
    let terrain = garden.terrain(cell);
    let along: &[Side] = match terrain.and_then(Terrain::axis) {
        Some(Axis::Across) => &[Side::East, Side::West],
        Some(Axis::Down) => &[Side::South, Side::North],
        None => &[],
    };
    along
        .iter()
        .map(move |&side| cell.step(side))
        .filter(move |&mate| garden.terrain(mate) == terrain)
}

/// Whether four footprints in a row end beside the first of them, and so cover a square.
fn is_u_turn(footprints: &[Cell]) -> bool {
    footprints[0].distance(footprints[3]) == 1
}

/// Whether the two cells beyond the bend of a U-turn are pivots, that is walls or stones.
fn is_braced(garden: &Garden, u_turn: &[Cell]) -> bool {
    // The first move of a U-turn heads towards its bend, which is its middle two cells.
    let Some(outward) = u_turn[0].side_towards(u_turn[1]) else {
        return false;
    };
    let bend = &u_turn[1..3];
    bend.iter().all(|cell| garden.is_pivot(cell.step(outward)))
}

/// Checks each move of a walk, which need not be finished, and reports the first foul.
pub fn check_walk(garden: &Garden, walk: &Walk) -> Result<(), Foul> {
    let gate = garden.gate().cell;
    if walk[0] != gate {
        return Err(Foul::after(&[], Rule::Gate, vec![gate]));
    }
    for (moves_made, side) in walk.steps().enumerate() {
        check_move(garden, &walk[..=moves_made], side)?;
    }
    Ok(())
}

/// Checks that a walk is a raking, and returns its turns. A raking is a legal walk that covers all
/// the sand and ends where the rake may be set down.
pub fn check_raking(garden: &Garden, walk: &Walk) -> Result<u32, Foul> {
    check_walk(garden, walk)?;
    let foul = |rule, cells| Err(Foul::after(walk, rule, cells));

    // No cell was walked twice, so the length tells whether any was missed.
    if walk.len() != garden.sand_count() {
        let unraked = garden.sand().filter(|cell| !walk.contains(cell));
        return foul(Rule::Unraked, unraked.collect());
    }

    let set_down = walk.head();
    if garden.has_clue(set_down) {
        return foul(Rule::SetDownOnClue, vec![set_down]);
    }
    if let Some(end) = garden.end()
        && end.cell != set_down
    {
        return foul(Rule::FixedEnd, vec![end.cell]);
    }
    let faces_pivot = |side| garden.is_pivot(set_down.step(side));
    if garden.rake().braced_start && !Side::ALL.into_iter().any(faces_pivot) {
        return foul(Rule::SetDownInTheOpen, vec![set_down]);
    }
    Ok(turns(garden, walk))
}

/// The turns that a walk has made so far.
///
/// The walk comes straight in through the gate, so its first move may be a turn. The bend into a
/// side gate counts once all the sand is walked.
pub fn turns(garden: &Garden, walk: &Walk) -> u32 {
    let mut turns = 0;
    let mut heading = garden.gate().inward();
    for side in walk.steps() {
        if side != heading {
            turns += 1;
        }
        heading = side;
    }

    if let Some(side_gate) = garden.side_gate()
        && side_gate.cell == walk.head()
        && walk.len() == garden.sand_count()
        && side_gate.side != heading
    {
        turns += 1;
    }
    turns
}

/// The U-turns in open sand, which are those that are not braced, each as its four cells. A raking
/// with none is called graceful.
pub fn open_u_turns<'a>(garden: &Garden, walk: &'a Walk) -> Vec<&'a [Cell]> {
    walk.windows(4)
        .filter(|footprints| is_u_turn(footprints) && !is_braced(garden, footprints))
        .collect()
}
