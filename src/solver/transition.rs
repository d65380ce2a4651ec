//! How one more cell changes the sweep's state. `frontier.rs` explains the state itself.
//!
//! A layer may have millions of states, so whatever depends on the cell alone is worked out
//! beforehand, as a [`Transition`].

use super::frontier::{Change, Flags, Plug, Position, State};
use super::rings::Rings;
use super::shapes::Shapes;
use super::squares::{Crossings, Square};
use crate::garden::{Cell, Garden, Shape, Side};

/// Everything needed to take the frontier over one cell.
pub(super) struct Transition {
    /// The choices for each way in which the cell can be entered, indexed by [`way_in`].
    choices: [Choices; 4],
    /// The position of the cell's west side, which becomes its south side. The position to the
    /// right is its north side, which becomes its east side.
    position: Position,
    /// The square of which this cell is the top right corner.
    opens: Option<Square>,
    /// The square of which this cell is the bottom left corner.
    closes: Option<Square>,
    /// The flags of the rings that are finished with after this cell.
    frees: Flags,
    /// The flags that must be raised after this cell: the set-down's, once no later cell can be it.
    needs: Flags,
    ends_row: bool,
    is_last: bool,
}

/// One shape that a cell may take, with its effects worked out.
#[derive(Clone, Copy, Default)]
struct Choice {
    /// The shape in the garden's own orientation, not the sweep's.
    shape: Shape,
    /// Whether the walk goes on into the sand to the east. The gate's opening does not count.
    east: bool,
    /// Likewise to the south.
    south: bool,
    /// The flags that this choice raises, which must not be raised already.
    claims: Flags,
}

/// The choices that meet the same plugs. There are at most three: a cell entered from the west,
/// say, can go on east, go on south, or be the end of the walk.
#[derive(Clone, Copy, Default)]
struct Choices {
    slots: [Choice; 3],
    len: usize,
}

impl Choices {
    fn push(&mut self, choice: Choice) {
        self.slots[self.len] = choice;
        self.len += 1;
    }

    #[inline]
    fn as_slice(&self) -> &[Choice] {
        &self.slots[..self.len]
    }
}

/// A shape for the cell, and what it does to any state of some kind.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub shape: Shape,
    pub change: Change,
}

/// The two plugs that a cell finds on the frontier.
#[derive(Clone, Copy)]
struct Incoming {
    west: Plug,
    north: Plug,
}

/// Numbers the ways to enter a cell: 0 not at all, 1 from the west, 2 from the north, 3 from both.
#[inline]
fn way_in(from_west: bool, from_north: bool) -> usize {
    usize::from(from_west) | (usize::from(from_north) << 1)
}

/// Makes a transition for each sand cell, in reading order.
///
/// `garden` is already turned for the sweep, `allowed` holds the shapes of each of its cells, and
/// `restore` maps a shape back to the garden as it was before turning.
pub(super) fn transitions(
    garden: &Garden,
    allowed: &[Shapes],
    restore: impl Fn(Shape) -> Shape,
) -> Vec<Transition> {
    let sand: Vec<Cell> = garden.sand().collect();
    let rings = Rings::new(garden);
    let shapes_of = |cell: Cell| allowed[garden.size().index(cell)];
    let may_set_down = |cell: Cell| !(shapes_of(cell) & Shapes::set_downs()).is_empty();
    let last_set_down = sand.iter().copied().rfind(|&cell| may_set_down(cell));

    let mut transitions = Vec::with_capacity(sand.len());
    for (index, &cell) in sand.iter().enumerate() {
        let next_cell = sand.get(index + 1);
        let can_set_down_later = last_set_down.is_some_and(|last| cell < last);
        let needs = if can_set_down_later {
            Flags::NONE
        } else {
            Flags::SET_DOWN
        };
        transitions.push(Transition {
            choices: choices(garden, cell, shapes_of(cell), &rings, &restore),
            position: Position::new(cell.column),
            opens: Square::new(garden, cell.step(Side::West)),
            closes: Square::new(garden, cell.step(Side::North)),
            frees: rings.finished_by(cell),
            needs,
            ends_row: next_cell.is_some_and(|next| next.row != cell.row),
            is_last: next_cell.is_none(),
        });
    }
    transitions
}

/// Works out the effects of each of a cell's shapes, and sorts them by [`way_in`].
fn choices(
    garden: &Garden,
    cell: Cell,
    shapes: Shapes,
    rings: &Rings,
    restore: impl Fn(Shape) -> Shape,
) -> [Choices; 4] {
    let mut choices = [Choices::default(); 4];
    for shape in shapes.iter() {
        let Some(mut claims) = rings.gaps_left_by(cell, shape) else {
            continue;
        };
        if shape.is_set_down() {
            claims.insert(Flags::SET_DOWN);
        }
        // The gate's opening is a side of its cell's shape, but leads to no sand and has no plug.
        let joins_sand = |side| shape.has(side) && garden.is_sand(cell.step(side));
        let way = way_in(joins_sand(Side::West), joins_sand(Side::North));
        choices[way].push(Choice {
            shape: restore(shape),
            east: joins_sand(Side::East),
            south: joins_sand(Side::South),
            claims,
        });
    }
    choices
}

impl Transition {
    /// Sorts states into kinds that take the same branches in [`Transition::successors`].
    #[inline]
    pub fn kind(&self, state: State) -> usize {
        state.kind(self.position)
    }

    /// The steps that every state of this one's kind takes. `None` if the cell has a part in a ring or
    /// a square, since states of one kind differ in those flags.
    pub fn steps_of_kind(&self, state: State) -> Option<Vec<Step>> {
        let mut choices = self.choices.iter().flat_map(Choices::as_slice);
        let is_in_a_ring = self.frees.has_a_ring() || choices.any(|it| it.claims.has_a_ring());
        if is_in_a_ring || self.opens.is_some() || self.closes.is_some() {
            return None;
        }
        let mut steps = Vec::new();
        self.successors_in_row(state, |shape, next| {
            let change = state.change_to(next, self.position);
            steps.push(Step { shape, change });
        });
        Some(steps)
    }

    /// The state that follows from one of the steps of its kind.
    #[inline(always)]
    pub fn take(&self, step: Step, state: State) -> State {
        self.moved_on(state.changed(step.change))
    }

    /// Calls `found` with each shape that the cell can take after this state, and the state that
    /// follows from it.
    #[inline(always)]
    pub fn successors(&self, state: State, mut found: impl FnMut(Shape, State)) {
        self.successors_in_row(state, |shape, next| found(shape, self.moved_on(next)));
    }

    /// Readies a state for the next cell, which may begin another row.
    #[inline(always)]
    fn moved_on(&self, state: State) -> State {
        if self.ends_row {
            state.for_next_row()
        } else {
            state
        }
    }

    /// As [`Transition::successors`], but with the plugs still where this row has them.
    #[inline(always)]
    fn successors_in_row(&self, state: State, mut found: impl FnMut(Shape, State)) {
        let incoming = Incoming {
            west: state.plug(self.position),
            north: state.plug(self.position.right()),
        };
        let way = way_in(incoming.west.is_crossed(), incoming.north.is_crossed());
        for choice in self.choices[way].as_slice() {
            if let Some(next) = self.successor(state, incoming, choice) {
                found(choice.shape, next);
            }
        }
    }

    /// The state that follows from one choice, or `None` if the choice breaks a rule.
    // Both sweeps call this in their innermost loop, and the compiler would leave it out of each.
    #[inline(always)]
    fn successor(&self, state: State, incoming: Incoming, choice: &Choice) -> Option<State> {
        // Refuse a second set-down or a second gap in a ring, and passing up the last chance to
        // set down.
        let claimed = state.with_flags(choice.claims);
        if state.has_any(choice.claims) || !claimed.has_all(self.needs) {
            return None;
        }
        let cleared = claimed
            .without_flags(self.frees)
            .without_two_plugs(self.position);
        let connected = self.connect(cleared, incoming, choice)?;
        self.check_squares(connected, incoming, choice)
    }

    /// Carries the strands through the cell, whose two positions have been emptied in `state`.
    #[inline(always)]
    fn connect(&self, state: State, incoming: Incoming, choice: &Choice) -> Option<State> {
        let south = self.position;
        let east = self.position.right();
        if choice.east && choice.south {
            // A new strand begins, with both its ends on the frontier.
            let opened = state.with_plug(south, Plug::OPEN);
            return Some(opened.with_plug(east, Plug::CLOSE));
        }
        if choice.east || choice.south {
            // One strand goes on. If none came in, it begins here, at the gate or the set-down.
            let plug = incoming.west.either(incoming.north).or_loose();
            let exit = if choice.east { east } else { south };
            return Some(state.with_plug(exit, plug));
        }
        self.join(state, incoming)
    }

    /// Joins the two ends that meet in a cell from which nothing goes on. A cell with a plug too
    /// few is the gate cell or the set-down, so the missing plug acts as a loose strand.
    #[inline(always)]
    fn join(&self, state: State, incoming: Incoming) -> Option<State> {
        let relabel_partner = |bracket: Plug, label: Plug| {
            let partner = state.partner(bracket, self.position);
            state.with_plug_replaced(partner, label)
        };
        match (incoming.west.or_loose(), incoming.north.or_loose()) {
            // The gate is joined to the set-down. That ends the walk, so no sand may be left.
            (Plug::LOOSE, Plug::LOOSE) if self.is_last => Some(state),
            (Plug::LOOSE, Plug::LOOSE) => None,
            // These are the two ends of one strand, and joining them would close a loop.
            (Plug::OPEN, Plug::CLOSE) => None,
            // In `( )( )` the inner ends are joined, and the outer ones already match each other.
            (Plug::CLOSE, Plug::OPEN) => Some(state),
            // A strand joined to a loose one is loose itself, so its far end says so.
            (Plug::LOOSE, bracket) | (bracket, Plug::LOOSE) => {
                Some(relabel_partner(bracket, Plug::LOOSE))
            }
            // Both are `(` or both are `)`, so two nested strands become one. Joining the first two
            // plugs of `(())` leaves `..))`, which must be made `..()`. So the far end of the inner
            // strand takes the label of the plugs that were joined.
            (bracket, _) => Some(relabel_partner(bracket, bracket)),
        }
    }

    /// Refuses a forbidden U-turn round either square that this cell decides a side of, and keeps
    /// their flags. `squares.rs` shows where each side of a square is to be found.
    #[inline(always)]
    fn check_squares(
        &self,
        mut state: State,
        incoming: Incoming,
        choice: &Choice,
    ) -> Option<State> {
        if let Some(square) = self.closes {
            let north_of_next_cell = self.position.right().right();
            let crossings = Crossings {
                top: state.has_any(square.flag),
                right: state.plug(north_of_next_cell).is_crossed(),
                bottom: choice.east,
                left: incoming.north.is_crossed(),
            };
            if square.forbids(crossings) {
                return None;
            }
            state = state.without_flags(square.flag);
        }
        if let Some(square) = self.opens {
            let south_of_last_cell = self.position.left();
            let crossings = Crossings {
                top: incoming.west.is_crossed(),
                right: choice.south,
                // The bottom is undecided, but if the other three are crossed it never can be.
                bottom: false,
                left: state.plug(south_of_last_cell).is_crossed(),
            };
            if square.forbids(crossings) {
                return None;
            }
            // With neither upright crossed the top can be part of no U-turn, and forgetting it
            // lets more states merge.
            if crossings.top && (crossings.left || crossings.right) {
                state = state.with_flags(square.flag);
            }
        }
        Some(state)
    }
}
