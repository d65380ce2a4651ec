//! The shapes that each cell may take. Most rules do nothing but shorten these lists.

use crate::garden::{Cell, Clue, Garden, Shape, Side};

/// A set of shapes, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(u16);

impl Shapes {
    pub const ANY: Self = Self(u16::MAX);

    pub fn such_that(wanted: impl Fn(Shape) -> bool) -> Self {
        Self(
            (0..16)
                .filter(|&bits| wanted(Shape::from_bits(bits)))
                .fold(0, |set, bits| set | 1 << bits),
        )
    }

    pub fn allowed_by(clue: Clue) -> Self {
        Self::such_that(|shape| clue.allows(shape))
    }

    pub fn open_to(side: Side) -> Self {
        Self([0xaaaa, 0xcccc, 0xf0f0, 0xff00][side as usize])
    }

    pub fn set_downs() -> Self {
        Self(1 << 1 | 1 << 2 | 1 << 4 | 1 << 8)
    }

    pub fn contains(self, shape: Shape) -> bool {
        self.0 & 1 << shape.bits() != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Shape> {
        (0..16)
            .map(Shape::from_bits)
            .filter(move |&shape| self.contains(shape))
    }
}

impl std::ops::BitAnd for Shapes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Not for Shapes {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The shapes left to each cell, in reading order; `None` if that already shows that there is no raking.
pub(super) fn allowed(garden: &Garden) -> Option<Vec<Shapes>> {
    let set_down_is_dark = garden.colours().set_down_is_dark()?;
    let (size, gate, alone) = (garden.size(), garden.gate(), garden.sand_count() == 1);
    let passing = Shapes::such_that(|shape| shape.is_straight() || shape.is_turn());
    let mut lists = vec![Shapes::default(); size.area()];
    for cell in garden.sand() {
        let fixed_here = garden.end().map(|end| end.cell == cell);
        let may_set_down = cell.is_dark() == set_down_is_dark
            && (cell != gate.cell || alone)
            && fixed_here != Some(false)
            && (!garden.rake().braced_start
                || Side::ALL
                    .iter()
                    .any(|&side| garden.is_pivot(cell.step(side))));
        let stopping = if may_set_down {
            Shapes::set_downs().0
        } else {
            0
        };
        let mut list = Shapes(if fixed_here == Some(true) {
            stopping
        } else {
            stopping | passing.0
        });
        for side in Side::ALL {
            if garden.run_joins(cell, side) || (cell == gate.cell && side == gate.side) {
                list = list & Shapes::open_to(side);
            } else if !garden.is_sand(cell.step(side)) {
                list = list & !Shapes::open_to(side);
            }
        }
        lists[size.index(cell)] = list;
    }
    for (cell, clue) in garden.clues() {
        lists[size.index(cell)] = lists[size.index(cell)] & Shapes::allowed_by(clue);
    }
    agree_with_neighbours(garden, &mut lists).then_some(lists)
}

/// Drops shapes that no shape of a neighbour can meet, which spares the sweep most of its dead states.
fn agree_with_neighbours(garden: &Garden, lists: &mut [Shapes]) -> bool {
    let size = garden.size();
    let mut queue: Vec<Cell> = garden.sand().collect();
    while let Some(cell) = queue.pop() {
        let list = lists[size.index(cell)];
        if list.is_empty() {
            return false;
        }
        for side in Side::ALL
            .into_iter()
            .filter(|&side| garden.is_sand(cell.step(side)))
        {
            let (open, facing) = (Shapes::open_to(side), Shapes::open_to(side.opposite()));
            let needed = match ((list & open).is_empty(), (list & !open).is_empty()) {
                (true, _) => !facing,
                (_, true) => facing,
                _ => continue,
            };
            let beside = &mut lists[size.index(cell.step(side))];
            if *beside & needed != *beside {
                *beside = *beside & needed;
                queue.push(cell.step(side));
            }
        }
    }
    true
}

/// The shapes that count as a turn in a cell. Leaving by a side gate at an angle is one.
pub(super) fn turns(garden: &Garden, cell: Cell) -> Shapes {
    const BENDS: Shapes = Shapes(1 << 0b0011 | 1 << 0b0110 | 1 << 0b1100 | 1 << 0b1001);
    match garden.side_gate() {
        Some(gate) if gate.cell == cell => !Shapes::open_to(gate.side.opposite()),
        _ => BENDS,
    }
}
