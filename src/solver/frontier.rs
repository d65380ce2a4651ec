//! The sweep's state: all that it remembers of the cells behind the frontier, in 64 bits.
//!
//! # Strands and plugs
//!
//! Behind the frontier the walk is in pieces, called *strands*, which later cells must join into
//! one. A *boundary* is the side that two cells share, and the frontier runs along one more
//! boundary than the garden has columns. Each of these has a *position*, counted from the left, and
//! holds a *plug*, which says what crosses it:
//!
//! | Plug | Bits | Drawn | What crosses the boundary |
//! | --- | --- | --- | --- |
//! | none | `00` | `.` | nothing |
//! | open | `01` | `(` | the left end of a strand that has both ends on the frontier |
//! | close | `10` | `)` | the right end of such a strand |
//! | loose | `11` | `*` | a strand whose other end is the gate or the set-down |
//!
//! Strands cannot cross each other, so their ends nest like brackets, and two bits are enough to
//! tell which ends belong together. Here the sweep has come to the cell `?`. The frontier is drawn
//! with `~`, and the set-down with `x`:
//!
//! ```text
//!              o-----o-----o-----o     x
//!              |                 |     |
//!              o     o-----o     o     o
//!              |     |   ~~|~~~~~|~~~~~|~~
//!              o     o  ~  ?
//!            ~~|~~~~~|~~
//!
//!   position   0     1  2  3     4     5
//!   plug       (     (  .  )     )     *
//! ```
//!
//! A cell in column `c` finds its west side at position `c` and its north side at `c + 1`. Once it
//! has a shape, the same two positions stand for its south side and its east side. At the end of a
//! row every plug moves one position to the right, which makes position 0 the west wall again. A
//! cell that is not sand is simply skipped, since nothing crosses any of its sides.
//!
//! # The 64 bits
//!
//! The garden is turned so that it has no more columns than rows, which leaves at most 12 columns.
//!
//! ```text
//!    63    58 57          40 39          27     26     25                   0
//!   +--------+--------------+--------------+----------+----------------------+
//!   | unused |  ring flags  | square flags | set-down | 13 plugs, 2 bits each|
//!   +--------+--------------+--------------+----------+----------------------+
//! ```
//!
//! | Bits | Meaning |
//! | --- | --- |
//! | `2p` and `2p + 1` | the plug at position `p` |
//! | 26 | some cell behind the frontier is the set-down |
//! | `27 + c` | a forbidden U-turn may be forming in the 2×2 square whose left column is `c` |
//! | 40 to 57 | one for each ripple stone: the unfinished ring round it has had its one gap |
//!
//! A square's flag is raised when the walk crosses its top side and at least one of its uprights.
//! The ordinary rake forbids no U-turn, and so raises none. A square's or a ring's flag is cleared
//! as soon as it cannot matter, because states that differ only in a stale flag would not be
//! merged.
//!
//! # How each rule is kept
//!
//! | Rule | Kept by |
//! | --- | --- |
//! | every cell is walked once | giving each cell one shape, which must meet the plugs beside it |
//! | no loop | refusing to join `(` to the `)` just right of it: they end the same strand |
//! | one walk, not several | refusing to join two `*`, which ends the walk, before the last cell |
//! | one set-down | the set-down flag, which must be raised once and only once |
//! | walls, gates, bands, blocks, clues, braced set-down | each cell's shapes, in `allowed.rs` |
//! | U-turns | the plugs and the square flags, in `squares.rs` |
//! | ripple stones | the ring flags, in `rings.rs` |
//!
//! None of these looks at anything but the state and the cell in hand. That is why beginnings with
//! equal states have the same endings, and can be merged. Turns are not in the state at all: they
//! are added up afterwards, from the shapes on the links.
//!
//! # An example
//!
//! This is one raking of an empty 3×3 garden, with the state after each cell. An arrow shows the
//! move to the right at the end of a row. `tests.rs` follows the same steps.
//!
//! ```text
//!   o---o---o
//!   |       |
//!   o   x---o
//!   |
//!   o---o---o
//!           |
//!          gate
//!
//!   cell  shape  plugs          set-down
//!                ....           no        nothing is decided
//!   0,0   ES     ()..           no        a new strand begins, with two ends
//!   0,1   EW     (.).           no        its right end moves on
//!   0,2   SW     (.). -> .(.)   no
//!   1,0   NS     (..)           no
//!   1,1   E      (.*)           yes       the set-down begins a loose strand
//!   1,2   NW     *... -> .*..   yes       `*` joins `)`, so the matching `(` becomes loose
//!   2,0   NE     .*..           yes
//!   2,1   EW     ..*.           yes
//!   2,2   SW     ....           yes       the loose strand meets the gate, in the last cell
//! ```
//!
//! After cell 1,1 the state is `1 << 26 | 0b10_11_00_01`, with position 0 in the lowest bits.
//!
//! Had the first four cells been `ES`, `SW`, `S` and `NE`, the plugs would be `.()*`. Cell 1,1
//! would then have `(` to its west and `)` to its north. The only shape that meets both would close
//! a loop, so that state has no successor.

use crate::garden::Cell;

const PLUG_BITS: u32 = 2;
const ONE_PLUG: u64 = 0b11;
const TWO_PLUGS: u64 = 0b1111;

/// The 12 columns of the widest sweep have 13 positions.
const POSITIONS: u32 = 13;
const ALL_PLUGS: u64 = (1 << (POSITIONS * PLUG_BITS)) - 1;

const SET_DOWN_BIT: u32 = 26;
const FIRST_SQUARE_BIT: u32 = 27;
const FIRST_RING_BIT: u32 = 40;

/// The number of values of [`State::kind`], which has five bits.
pub(super) const KINDS: usize = 32;

/// What crosses one boundary of the frontier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plug(u64);

impl Plug {
    pub const NONE: Self = Self(0b00);
    /// The left end of a strand that has both ends on the frontier.
    pub const OPEN: Self = Self(0b01);
    /// The right end of a strand that has both ends on the frontier.
    pub const CLOSE: Self = Self(0b10);
    /// A strand that leads to the gate or to the set-down.
    pub const LOOSE: Self = Self(0b11);

    #[inline]
    pub fn is_crossed(self) -> bool {
        self != Self::NONE
    }

    /// Of two plugs of which at least one is `NONE`, the other. `NONE` has no bits, so this needs
    /// no branch.
    #[inline]
    pub fn either(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// This plug, or `LOOSE` in place of `NONE`.
    #[inline]
    pub fn or_loose(self) -> Self {
        if self.is_crossed() { self } else { Self::LOOSE }
    }

    /// What meeting this plug adds to the depth of nesting, in a search for the partner of
    /// `bracket`: 1 for a like bracket, -1 for the opposite one, and otherwise 0.
    #[inline]
    fn nesting(self, bracket: Self) -> i32 {
        // Flipping both bits swaps `OPEN` and `CLOSE`. The subtraction spares a hot loop a branch.
        let opposite = Self(bracket.0 ^ ONE_PLUG);
        i32::from(self == bracket) - i32::from(self == opposite)
    }
}

/// The place of one plug on the frontier.
#[derive(Clone, Copy)]
pub(super) struct Position {
    /// The number of bits below the plug's own in a state.
    shift: u32,
}

impl Position {
    /// The position with this number, counted from 0 at the left.
    pub fn new(number: i32) -> Self {
        Self {
            shift: PLUG_BITS * number as u32,
        }
    }

    #[inline]
    pub fn left(self) -> Self {
        self.moved(-1)
    }

    #[inline]
    pub fn right(self) -> Self {
        self.moved(1)
    }

    #[inline]
    fn moved(self, places: i32) -> Self {
        Self {
            shift: self.shift.wrapping_add_signed(places * PLUG_BITS as i32),
        }
    }
}

/// A set of the state's one-bit facts, which are all its bits above the plugs.
#[derive(Clone, Copy, Default)]
pub(super) struct Flags(u64);

impl Flags {
    pub const NONE: Self = Self(0);
    /// Some cell behind the frontier is the set-down.
    pub const SET_DOWN: Self = Self(1 << SET_DOWN_BIT);

    /// The flag of the 2×2 square with this top left cell. The squares of a column share one flag,
    /// since each is finished with before the one below it begins.
    pub fn square(top_left: Cell) -> Self {
        Self(1 << (FIRST_SQUARE_BIT + top_left.column as u32))
    }

    /// The flag of the ring round this ripple stone.
    ///
    /// Ripple stones never touch, so a garden cut into 2×2 tiles has at most one in each tile. Each
    /// of the six tiles in a row has its own flag, and every third row of tiles uses the same six.
    /// Two stones that share a flag are therefore five or more rows apart, and the upper ring is
    /// finished before the lower one begins.
    pub fn ring(stone: Cell) -> Self {
        const TILES_ACROSS: i32 = 6;
        const TILES_DOWN: i32 = 3;
        let tile_row = (stone.row / 2) % TILES_DOWN;
        let tile_column = stone.column / 2;
        let tile = tile_row * TILES_ACROSS + tile_column;
        Self(1 << (FIRST_RING_BIT + tile as u32))
    }

    pub fn insert(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub fn has_a_ring(self) -> bool {
        self.0 >> FIRST_RING_BIT != 0
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The plugs and flags at one point of the sweep, laid out as the top of this file shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct State(u64);

impl State {
    /// The state before the first cell: nothing crosses the frontier, and no flag is raised.
    pub const START: Self = Self(0);

    #[inline]
    pub fn plug(self, at: Position) -> Plug {
        Plug((self.0 >> at.shift) & ONE_PLUG)
    }

    /// Puts a plug at a position that has none.
    #[inline]
    pub fn with_plug(self, at: Position, plug: Plug) -> Self {
        Self(self.0 | (plug.0 << at.shift))
    }

    /// Puts a plug in place of the one that is at a position.
    #[inline]
    pub fn with_plug_replaced(self, at: Position, plug: Plug) -> Self {
        let emptied = Self(self.0 & !(ONE_PLUG << at.shift));
        emptied.with_plug(at, plug)
    }

    /// Empties a position and the one to its right.
    #[inline]
    pub fn without_two_plugs(self, first: Position) -> Self {
        Self(self.0 & !(TWO_PLUGS << first.shift))
    }

    /// Moves every plug one position to the right, ready for a new row. The last position is the
    /// east wall by then, and so is empty: nothing spills into the flags.
    #[inline]
    pub fn for_next_row(self) -> Self {
        let flags = self.0 & !ALL_PLUGS;
        let plugs = self.0 & ALL_PLUGS;
        Self(flags | (plugs << PLUG_BITS))
    }

    /// Finds the other end of a strand whose end `bracket` has just been taken off the frontier,
    /// from the position `first` or the one to its right.
    ///
    /// This is bracket matching. The search runs outwards from those two positions, in the
    /// direction that the bracket faces, and stops at the first bracket that is unmatched.
    #[inline]
    pub fn partner(self, bracket: Plug, first: Position) -> Position {
        let faces_right = bracket == Plug::OPEN;
        let direction = if faces_right { 1 } else { -1 };
        let mut at = if faces_right { first.right() } else { first };
        let mut depth = 1;
        while depth > 0 {
            at = at.moved(direction);
            depth += self.plug(at).nesting(bracket);
        }
        at
    }

    #[inline]
    pub fn has_any(self, flags: Flags) -> bool {
        self.0 & flags.0 != 0
    }

    #[inline]
    pub fn has_all(self, flags: Flags) -> bool {
        self.0 & flags.0 == flags.0
    }

    #[inline]
    pub fn with_flags(self, flags: Flags) -> Self {
        Self(self.0 | flags.0)
    }

    #[inline]
    pub fn without_flags(self, flags: Flags) -> Self {
        Self(self.0 & !flags.0)
    }

    /// A number below [`KINDS`] for what mostly decides a cell's choices. Its low four bits are the
    /// plugs at `first` and to its right, and its fifth is the set-down flag.
    #[inline]
    pub fn kind(self, first: Position) -> usize {
        let plugs = ((self.0 >> first.shift) & TWO_PLUGS) as usize;
        let set_down = usize::from(self.has_any(Flags::SET_DOWN));
        plugs | (set_down << (2 * PLUG_BITS))
    }

    /// What a cell at `first` did, to turn this state into the next.
    pub fn change_to(self, next: Self, first: Position) -> Change {
        let bits_of_kind = (TWO_PLUGS << first.shift) | Flags::SET_DOWN.0;
        let flipped = self.0 ^ next.0;
        let far = flipped & !bits_of_kind;
        let far_shift = far.trailing_zeros() / PLUG_BITS * PLUG_BITS;
        Change {
            first,
            near: flipped & bits_of_kind,
            far: (far != 0).then(|| FarEnd {
                bracket: if far_shift > first.shift {
                    Plug::OPEN
                } else {
                    Plug::CLOSE
                },
                flipped: far >> far_shift,
            }),
        }
    }

    /// Makes a change that was found in another state of the same kind.
    #[inline(always)]
    pub fn changed(self, change: Change) -> Self {
        let mut bits = self.0 ^ change.near;
        if let Some(FarEnd { bracket, flipped }) = change.far {
            bits ^= flipped << self.partner(bracket, change.first).shift;
        }
        Self(bits)
    }
}

/// The bits that a cell flips in any state of one kind.
#[derive(Clone, Copy)]
pub(super) struct Change {
    first: Position,
    /// Among the cell's own two plugs, and the set-down flag.
    near: u64,
    far: Option<FarEnd>,
}

/// A new label for the other end of a strand that ends in the cell. Each state has that elsewhere.
#[derive(Clone, Copy)]
struct FarEnd {
    /// The end that is in the cell.
    bracket: Plug,
    /// Of the two bits of the other end's plug.
    flipped: u64,
}

impl From<State> for u64 {
    #[inline]
    fn from(state: State) -> u64 {
        state.0
    }
}
