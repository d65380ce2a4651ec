//! The local and global rules, applied only where something has just changed.

use super::board::{Board, CELLS, Edge, Ring, State, bit};
use super::steps::{Contradiction, Reason, Trace};
use crate::garden::{Garden, Pebble, Side};

/// A contradiction, and the cell at which it showed.
pub(super) type Clash = (Contradiction, u8);
type Outcome = Result<(), Clash>;

const SIDES_IN: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

pub(super) struct Rules<'a> {
    pub board: &'a Board,
    global: bool,
    /// The set-down's candidates at the start. They shrink only to one, which the state then holds.
    candidates: [bool; CELLS],
    cells: Vec<u8>,
    squares: Vec<u8>,
    fragments: Vec<u8>,
    rings: u64,
}

impl<'a> Rules<'a> {
    pub fn new(board: &'a Board, global: bool) -> Self {
        Self {
            board,
            global,
            candidates: [false; CELLS],
            cells: Vec::new(),
            squares: Vec::new(),
            fragments: Vec::new(),
            rings: 0,
        }
    }

    /// All that follows from the garden as given.
    pub fn start(&mut self, garden: &Garden, trace: &mut impl Trace) -> Result<State, Clash> {
        let board = self.board;
        let mut state = board.blank(garden);
        let mut colour = None;
        if self.global {
            colour = Some(
                garden
                    .colours()
                    .set_down_is_dark()
                    .ok_or((Contradiction::Parity, board.gate))?,
            );
            trace.rule(Reason::Parity, board.gate);
        }
        for &at in board.sand.iter().filter(|&&at| at != board.gate) {
            let cell = board.cell(at);
            self.candidates[usize::from(at)] = garden.end().is_none_or(|end| end.cell == cell)
                && (!garden.rake().braced_start
                    || Side::ALL
                        .iter()
                        .any(|&side| garden.is_pivot(cell.step(side))))
                && board.pebbles[usize::from(at)].is_none()
                && colour.is_none_or(|dark| dark == cell.is_dark());
        }
        let mut candidates = board
            .sand
            .iter()
            .filter(|&&at| self.candidates[usize::from(at)]);
        match (candidates.next(), candidates.next()) {
            (None, _) => return Err((Contradiction::NoSetDown, board.gate)),
            (Some(&only), None) => {
                state.set_down = Some(only);
                trace.rule(Reason::OnlySetDown, only);
            }
            _ => {}
        }
        self.revisit_all();
        for &(at, side) in board
            .boundaries
            .iter()
            .filter(|edge| garden.run_joins(board.cell(edge.0), edge.1))
        {
            trace.rule(Reason::Run, at);
            self.set(&mut state, (at, side), true, trace)?;
        }
        for (&cell, groove) in garden.grooves() {
            let at = board.size.index(cell) as u8;
            trace.rule(Reason::Groove, at);
            Side::ALL
                .into_iter()
                .try_for_each(|side| self.set(&mut state, (at, side), groove.has(side), trace))?;
        }
        self.settle(&mut state, trace).map(|()| state)
    }

    /// Sets a boundary and applies the rules until nothing changes.
    pub fn assume(
        &mut self,
        state: &mut State,
        edge: Edge,
        raked: bool,
        trace: &mut impl Trace,
    ) -> Outcome {
        self.cells.clear();
        self.squares.clear();
        self.fragments.clear();
        self.rings = 0;
        self.set(state, edge, raked, trace)?;
        self.settle(state, trace)
    }

    fn revisit_all(&mut self) {
        self.cells.extend(self.board.sand.iter().rev());
        self.rings = (1 << self.board.rings.len()) - 1;
    }

    fn settle(&mut self, state: &mut State, trace: &mut impl Trace) -> Outcome {
        loop {
            if let Some(cell) = self.cells.pop() {
                self.cell_rules(state, cell, trace)?;
            } else if let Some(end) = self.fragments.pop() {
                trace.rule(Reason::Loop, end);
                self.keep_apart(state, end, state.far_end[usize::from(end)], trace)?;
            } else if let Some(top_left) = self.squares.pop() {
                self.u_turn_rule(state, top_left, trace)?;
            } else if self.rings != 0 {
                let ring = &self.board.rings[self.rings.trailing_zeros() as usize];
                self.rings &= self.rings - 1;
                self.ring_rules(state, ring, trace)?;
            } else {
                self.early_join_rule(state, trace)?;
                if self.cells.is_empty() {
                    return Ok(());
                }
            }
        }
    }

    #[inline]
    fn set(
        &mut self,
        state: &mut State,
        edge: Edge,
        raked: bool,
        trace: &mut impl Trace,
    ) -> Outcome {
        if !state.is_unknown(edge) {
            return if state.is(edge, raked) {
                Ok(())
            } else {
                Err((Contradiction::Clue, edge.0))
            };
        }
        let (board, (here, side)) = (self.board, edge);
        let there = board.across(edge);
        trace.set(edge, raked);
        state.sides[usize::from(here)] |= bit(side, raked);
        state.sides[usize::from(there)] |= bit(side.opposite(), raked);
        state.unknown -= 1;
        self.cells.extend([there, here]);
        self.rings |= board.rings_of[usize::from(here)] | board.rings_of[usize::from(there)];
        if !raked {
            return if !self.global || state.fence(board, edge) {
                Ok(())
            } else {
                Err((Contradiction::CutOff, here))
            };
        }
        if let Some(&cell) = [here, there]
            .iter()
            .find(|&&cell| SIDES_IN[usize::from(state.sides[usize::from(cell)] & 0xf)] > 2)
        {
            return Err((Contradiction::Crowded, cell));
        }
        let (one, other) = (
            state.far_end[usize::from(here)],
            state.far_end[usize::from(there)],
        );
        if one == there {
            return Err((Contradiction::Loop, here));
        }
        let length = state.length[usize::from(here)] + state.length[usize::from(there)];
        for (end, far_end) in [(one, other), (other, one)] {
            (
                state.far_end[usize::from(end)],
                state.length[usize::from(end)],
            ) = (far_end, length);
        }
        // Only a fragment of even length can end beside its own start.
        if length >= 4 && length.is_multiple_of(2) {
            self.fragments.push(one);
        }
        let first = here.min(there);
        let flank = if matches!(side, Side::East | Side::West) {
            Side::North
        } else {
            Side::West
        };
        for top_left in [first, board.across((first, flank))] {
            if board
                .open_ends
                .get(usize::from(top_left))
                .is_some_and(|&ends| ends != 0)
            {
                self.squares.push(top_left);
            }
        }
        Ok(())
    }

    #[inline]
    fn set_sides(
        &mut self,
        state: &mut State,
        cell: u8,
        mut sides: u8,
        raked: bool,
        trace: &mut impl Trace,
    ) -> Outcome {
        while sides != 0 {
            self.set(
                state,
                (cell, Side::ALL[sides.trailing_zeros() as usize & 3]),
                raked,
                trace,
            )?;
            sides &= sides - 1;
        }
        Ok(())
    }

    #[inline]
    fn cell_rules(&mut self, state: &mut State, cell: u8, trace: &mut impl Trace) -> Outcome {
        let known = state.sides[usize::from(cell)];
        let (raked, bare) = (known & 0xf, known >> 4);
        let unknown = 0xf ^ raked ^ bare;
        let is_set_down = state.set_down == Some(cell);
        let is_candidate =
            is_set_down || (state.set_down.is_none() && self.candidates[usize::from(cell)]);
        let (crossed, open, limit) = (
            SIDES_IN[usize::from(raked)],
            4 - SIDES_IN[usize::from(bare)],
            if is_set_down { 1 } else { 2 },
        );
        if crossed > limit {
            return Err((Contradiction::Crowded, cell));
        }
        if open == 0 || (open == 1 && !is_candidate) {
            return Err((
                if open == 0 {
                    Contradiction::CutOff
                } else {
                    Contradiction::DeadEnd
                },
                cell,
            ));
        }
        if let Some(pebble) = self.board.pebbles[usize::from(cell)] {
            let turned =
                |sides: u8, quarters: u8| (sides << quarters | sides >> (4 - quarters)) & 0xf;
            let (to_rake, to_bare) = match pebble {
                Pebble::Pale => (
                    turned(raked, 2) | turned(bare, 1) | turned(bare, 3),
                    turned(bare, 2) | turned(raked, 1) | turned(raked, 3),
                ),
                Pebble::Dark => (turned(bare, 2), turned(raked, 2)),
            };
            if (to_rake | raked) & (to_bare | bare) != 0 {
                return Err((Contradiction::Clue, cell));
            }
            if (to_rake | to_bare) & unknown != 0 {
                trace.rule(Reason::Pebble(pebble), cell);
                self.set_sides(state, cell, to_rake & unknown, true, trace)?;
                return self.set_sides(state, cell, to_bare & unknown, false, trace);
            }
        }
        if open == 1 {
            if !is_set_down {
                state.set_down = Some(cell);
                self.revisit_all();
            }
            trace.rule(Reason::DeadEnd, cell);
            self.set_sides(state, cell, unknown, true, trace)
        } else if crossed == limit {
            trace.rule(
                if is_set_down {
                    Reason::SetDownReached
                } else {
                    Reason::Passed
                },
                cell,
            );
            self.set_sides(state, cell, unknown, false, trace)
        } else if open == 2 && !is_candidate {
            trace.rule(Reason::Corridor, cell);
            self.set_sides(state, cell, unknown, true, trace)
        } else {
            Ok(())
        }
    }

    /// Leaves bare the boundary between two cells, if there is one and it is unknown.
    fn keep_apart(
        &mut self,
        state: &mut State,
        one: u8,
        other: u8,
        trace: &mut impl Trace,
    ) -> Outcome {
        let between = Side::ALL
            .map(|side| (one, side))
            .into_iter()
            .find(|&edge| self.board.across(edge) == other && state.is_unknown(edge));
        between.map_or(Ok(()), |edge| self.set(state, edge, false, trace))
    }

    fn u_turn_rule(&mut self, state: &mut State, top_left: u8, trace: &mut impl Trace) -> Outcome {
        let (top_right, bottom_left) = (top_left + 1, self.board.across((top_left, Side::South)));
        let edges = [
            (top_left, Side::East),
            (top_right, Side::South),
            (bottom_left, Side::East),
            (top_left, Side::South),
        ];
        let crossed: u8 = (0..4)
            .map(|side| u8::from(state.is(edges[side], true)) << side)
            .sum();
        if SIDES_IN[usize::from(crossed)] < 2 {
            return Ok(());
        }
        let open_ends = self.board.open_ends[usize::from(top_left)];
        for open in (0..4).filter(|open| open_ends >> open & 1 != 0) {
            let missing: u8 = 0xf & !crossed & !(1 << open);
            if missing == 0 {
                return Err((Contradiction::UTurn, top_left));
            }
            if missing.is_power_of_two() {
                trace.rule(Reason::UTurn, top_left);
                self.set(
                    state,
                    edges[missing.trailing_zeros() as usize],
                    false,
                    trace,
                )?;
            }
        }
        Ok(())
    }

    fn ring_rules(&mut self, state: &mut State, ring: &Ring, trace: &mut impl Trace) -> Outcome {
        trace.rule(Reason::RingInside, ring.stone);
        self.rake_between(state, &ring.inside, (7, 7), ring.stone, trace)?;
        let holds_set_down = state
            .set_down
            .is_some_and(|cell| ring.cells.contains(&cell));
        let may_hold_it = holds_set_down
            || (state.set_down.is_none()
                && ring
                    .cells
                    .iter()
                    .any(|&cell| self.candidates[usize::from(cell)]));
        let ends = 2 - usize::from(ring.cells.contains(&self.board.gate));
        trace.rule(Reason::RingCrossing, ring.stone);
        self.rake_between(
            state,
            &ring.crossings,
            (
                ends - usize::from(may_hold_it),
                ends - usize::from(holds_set_down),
            ),
            ring.stone,
            trace,
        )
    }

    /// Holds the number of raked boundaries among these within bounds.
    fn rake_between(
        &mut self,
        state: &mut State,
        edges: &[Edge],
        (least, most): (usize, usize),
        stone: u8,
        trace: &mut impl Trace,
    ) -> Outcome {
        let raked = edges.iter().filter(|&&edge| state.is(edge, true)).count();
        let open = edges.iter().filter(|&&edge| !state.is(edge, false)).count();
        if raked > most || open < least {
            return Err((Contradiction::Ring, stone));
        }
        if raked < open && (raked == most || (least == most && open == least)) {
            for &edge in edges {
                if state.is_unknown(edge) {
                    self.set(state, edge, raked < most, trace)?;
                }
            }
        }
        Ok(())
    }

    fn early_join_rule(&mut self, state: &mut State, trace: &mut impl Trace) -> Outcome {
        let (gate, Some(set_down), true) = (
            usize::from(self.board.gate),
            state.set_down.map(usize::from),
            self.global,
        ) else {
            return Ok(());
        };
        if usize::from(state.length[gate]) + usize::from(state.length[set_down])
            >= self.board.sand.len()
        {
            return Ok(());
        }
        trace.rule(Reason::EarlyJoin, state.far_end[gate]);
        self.keep_apart(state, state.far_end[gate], state.far_end[set_down], trace)
    }
}
