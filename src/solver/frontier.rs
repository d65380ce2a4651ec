//! What a sweep remembers of the cells behind it, and how one more cell changes that.
//!
//! A state is 64 bits. From the bottom: two bits for each boundary of the frontier (a plug), one for "the set-down
//! is placed", one for each column's 2×2 square (its top side is crossed), and one for each ring being crossed
//! (its gap is used).

use super::shapes::Shapes;
use crate::garden::{Cell, Garden, Shape, Side, Terrain, UTurns};

/// The left end of a strand whose both ends are on the frontier. Such ends nest like brackets.
const OPEN: u64 = 1;
const CLOSE: u64 = 2;
/// A strand that leads to the gate or to the set-down.
const LOOSE: u64 = 3;

/// The frontier is the shorter side, so at most 12 cells and 13 plugs.
const PLUGS: u64 = (1 << 26) - 1;
const SET_DOWN: u64 = 1 << 26;
const FIRST_SQUARE: u32 = 27;
const FIRST_RING: u32 = 40;

/// The values of [`Step::kind`].
pub(super) const KINDS: usize = 32;

/// One shape that a cell may take, with its effects worked out.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    /// In the garden's own orientation, not the sweep's.
    pub shape: Shape,
    east: bool,
    south: bool,
    /// State bits that this choice sets, and that must not be set already.
    claims: u64,
}

/// The 2×2 square of sand below and beside a cell, as far as the rake cares.
#[derive(Clone, Copy)]
struct Square {
    bit: u64,
    /// A bit for each forbidden set of crossed sides, numbered as shapes are.
    forbidden: u16,
}

/// Everything needed to take the frontier over one cell.
pub(super) struct Step {
    /// The choices for each way of being entered: not at all, from the west, from the north, from both.
    choices: [([Choice; 3], usize); 4],
    shift: u32,
    /// The squares of which this cell is the top right and the bottom left corner.
    opens: Option<Square>,
    closes: Option<Square>,
    /// Bits of rings that are wholly behind after this cell.
    frees: u64,
    /// `SET_DOWN` once no later cell can be the set-down.
    needs: u64,
    ends_row: bool,
    is_last: bool,
}

/// A step for each sand cell in reading order. `restore` maps a shape back to the unturned garden.
pub(super) fn steps(
    garden: &Garden,
    lists: &[Shapes],
    restore: impl Fn(Shape) -> Shape,
) -> Vec<Step> {
    let sand: Vec<Cell> = garden.sand().collect();
    let list = |cell| lists[garden.size().index(cell)];
    let last_set_down = sand
        .iter()
        .rfind(|&&cell| !(list(cell) & Shapes::set_downs()).is_empty());
    let rings = rings(garden);
    let step = |(index, &cell): (usize, &Cell)| {
        let mut choices = [([Choice::default(); 3], 0); 4];
        for shape in list(cell).iter() {
            let inner = |side| shape.has(side) && garden.is_sand(cell.step(side));
            let Some(gaps) = ring_gaps(&rings, cell, shape) else {
                continue;
            };
            let claims = gaps | if shape.is_set_down() { SET_DOWN } else { 0 };
            let (slots, filled) =
                &mut choices[usize::from(inner(Side::West)) | usize::from(inner(Side::North)) << 1];
            slots[*filled] = Choice {
                shape: restore(shape),
                east: inner(Side::East),
                south: inner(Side::South),
                claims,
            };
            *filled += 1;
        }
        Step {
            choices,
            shift: 2 * cell.column as u32,
            opens: square(garden, cell.step(Side::West)),
            closes: square(garden, cell.step(Side::North)),
            frees: rings
                .iter()
                .filter(|ring| ring.0.moved(1, 0) == cell)
                .fold(0, |bits, ring| bits | ring.1),
            needs: if last_set_down.is_none_or(|&last| cell >= last) {
                SET_DOWN
            } else {
                0
            },
            ends_row: sand.get(index + 1).is_some_and(|next| next.row != cell.row),
            is_last: index + 1 == sand.len(),
        }
    };
    sand.iter().enumerate().map(step).collect()
}

/// Each ripple stone with its state bit. Stones never touch, so two that share a bit are five or more rows apart.
fn rings(garden: &Garden) -> Vec<(Cell, u64)> {
    let bit = |stone: Cell| 1 << (FIRST_RING + (stone.row / 2 % 3 * 6 + stone.column / 2) as u32);
    garden
        .cells_of(Terrain::Ripple)
        .map(|stone| (stone, bit(stone)))
        .collect()
}

/// The rings whose one gap this shape uses; `None` if it would leave two gaps in one.
fn ring_gaps(rings: &[(Cell, u64)], cell: Cell, shape: Shape) -> Option<u64> {
    let mut gaps = 0;
    for &(stone, bit) in rings {
        let ring = stone.ring();
        for side in [Side::East, Side::South] {
            if !shape.has(side) && ring.contains(&cell) && ring.contains(&cell.step(side)) {
                if gaps & bit != 0 {
                    return None;
                }
                gaps |= bit;
            }
        }
    }
    Some(gaps)
}

fn square(garden: &Garden, top_left: Cell) -> Option<Square> {
    let corners = [
        top_left,
        top_left.moved(0, 1),
        top_left.moved(1, 1),
        top_left.moved(1, 0),
    ];
    if garden.rake().u_turns == UTurns::Any || !corners.iter().all(|&cell| garden.is_sand(cell)) {
        return None;
    }
    let mut forbidden = 0;
    for middle in Side::ALL {
        let along = [
            corners[middle as usize],
            corners[middle.clockwise() as usize],
        ];
        if garden.rake().u_turns == UTurns::Never
            || !along.iter().all(|cell| garden.is_pivot(cell.step(middle)))
        {
            forbidden |= 1 << (0xf ^ 1 << middle.opposite() as u8);
        }
    }
    Some(Square {
        bit: 1 << (FIRST_SQUARE + top_left.column as u32),
        forbidden,
    })
}

impl Square {
    fn forbids(self, top: bool, right: bool, bottom: bool, left: bool) -> bool {
        self.forbidden
            >> (u8::from(top) | u8::from(right) << 1 | u8::from(bottom) << 2 | u8::from(left) << 3)
            & 1
            != 0
    }
}

impl Step {
    /// States of one kind take the same branches in [`Step::successors`].
    #[inline]
    pub fn kind(&self, state: u64) -> usize {
        (state >> self.shift & 0xf) as usize | usize::from(state & SET_DOWN != 0) << 4
    }

    /// Calls back with each shape that the cell can take after this state, and the state that follows.
    #[inline]
    pub fn successors(&self, state: u64, mut found: impl FnMut(Shape, u64)) {
        let (west, north) = (state >> self.shift & 3, state >> (self.shift + 2) & 3);
        let (choices, count) = &self.choices[usize::from(west != 0) | usize::from(north != 0) << 1];
        for choice in &choices[..*count] {
            if state & choice.claims != 0 || (state | choice.claims) & self.needs != self.needs {
                continue;
            }
            let cleared = (state | choice.claims) & !(0xf << self.shift | self.frees);
            let next = self
                .join(cleared, west, north, choice)
                .and_then(|next| self.check_squares(next, west != 0, north != 0, choice));
            if let Some(next) = next {
                found(
                    choice.shape,
                    if self.ends_row {
                        next & !PLUGS | (next & PLUGS) << 2
                    } else {
                        next
                    },
                );
            }
        }
    }

    #[inline]
    fn join(&self, state: u64, west: u64, north: u64, choice: &Choice) -> Option<u64> {
        let (south, east) = (self.shift, self.shift + 2);
        if choice.east && choice.south {
            return Some(state | OPEN << south | CLOSE << east);
        }
        if choice.east || choice.south {
            let plug = if west | north == 0 {
                LOOSE
            } else {
                west | north
            };
            return Some(state | plug << if choice.east { east } else { south });
        }
        // Nothing leaves. A missing plug is the gate or the set-down, and so acts as a loose strand.
        let [west, north] = [west, north].map(|plug| if plug == 0 { LOOSE } else { plug });
        let relabel = |partner_of: u64, plug: u64| {
            let at = self.partner(state, partner_of);
            state & !(3 << at) | plug << at
        };
        match (west, north) {
            (LOOSE, LOOSE) => self.is_last.then_some(state),
            (OPEN, CLOSE) => None,
            (CLOSE, OPEN) => Some(state),
            (LOOSE, plug) | (plug, LOOSE) => Some(relabel(plug, LOOSE)),
            (plug, _) => Some(relabel(plug, plug)),
        }
    }

    /// The position of the nearest unmatched bracket on the side that this plug faces.
    #[inline]
    fn partner(&self, state: u64, plug: u64) -> u32 {
        let (mut at, stride) = if plug == OPEN {
            (self.shift + 2, 2)
        } else {
            (self.shift, -2)
        };
        let mut depth = 1;
        while depth > 0 {
            at = at.wrapping_add_signed(stride);
            let met = state >> at & 3;
            depth += i32::from(met == plug) - i32::from(met == plug ^ 3);
        }
        at
    }

    #[inline]
    fn check_squares(
        &self,
        mut state: u64,
        west: bool,
        north: bool,
        choice: &Choice,
    ) -> Option<u64> {
        if let Some(square) = self.closes {
            let right = state >> (self.shift + 4) & 3 != 0;
            if square.forbids(state & square.bit != 0, right, choice.east, north) {
                return None;
            }
            state &= !square.bit;
        }
        if let Some(square) = self.opens {
            let left = state >> (self.shift - 2) & 3 != 0;
            if square.forbids(west, choice.south, false, left) {
                return None;
            }
            // With both uprights bare the top side can be part of no U-turn, and forgetting it merges states.
            if west && (left || choice.south) {
                state |= square.bit;
            }
        }
        Some(state)
    }
}
