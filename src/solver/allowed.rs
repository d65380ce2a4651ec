//! The shapes that each cell may take. Most rules do nothing but make these sets smaller, and so
//! need no room in the sweep's state.

use super::shapes::Shapes;
use crate::garden::{Cell, Garden, Side};

/// The shapes left to each cell, in reading order. `None` if they already show that the garden has
/// no raking.
pub(super) fn allowed_shapes(garden: &Garden) -> Option<Vec<Shapes>> {
    // A walk alternates between the colours of a checkerboard, so counting the dark and light sand
    // tells the colour of the cell where it ends.
    let set_down_is_dark = garden.colours().set_down_is_dark()?;
    let size = garden.size();
    let passing = Shapes::such_that(|shape| shape.is_straight() || shape.is_turn());

    let mut allowed = vec![Shapes::NONE; size.area()];
    for cell in garden.sand() {
        let mut shapes = passing;
        if garden.end().is_some_and(|end| end.cell == cell) {
            shapes = Shapes::NONE;
        }
        if cell.is_dark() == set_down_is_dark && may_set_down(garden, cell) {
            shapes = shapes | Shapes::set_downs();
        }
        allowed[size.index(cell)] = shapes & fitting_the_terrain(garden, cell);
    }
    for (cell, clue) in garden.clues() {
        allowed[size.index(cell)] &= Shapes::allowed_by(clue);
    }
    agree_with_neighbours(garden, allowed)
}

/// Whether the gate, a fixed set-down and the rake all allow the walk to end in this cell.
fn may_set_down(garden: &Garden, cell: Cell) -> bool {
    if cell == garden.gate().cell && garden.sand_count() != 1 {
        return false;
    }
    if garden.end().is_some_and(|end| end.cell != cell) {
        return false;
    }
    let faces_pivot = |side| garden.is_pivot(cell.step(side));
    !garden.rake().braced_start || Side::ALL.into_iter().any(faces_pivot)
}

/// The shapes that follow the cell's band or block, come in by the gate if this is its cell, and
/// otherwise lead only to sand.
fn fitting_the_terrain(garden: &Garden, cell: Cell) -> Shapes {
    let gate = garden.gate();
    let mut shapes = Shapes::ANY;
    for side in Side::ALL {
        let is_gate = cell == gate.cell && side == gate.side;
        if garden.run_joins(cell, side) || is_gate {
            shapes &= Shapes::open_to(side);
        } else if !garden.is_sand(cell.step(side)) {
            shapes &= !Shapes::open_to(side);
        }
    }
    shapes
}

/// Drops the shapes that no shape of a neighbour can meet, until there are none to drop. This
/// spares the sweep most of its dead states. `None` if some cell is left with no shape.
fn agree_with_neighbours(garden: &Garden, mut allowed: Vec<Shapes>) -> Option<Vec<Shapes>> {
    let size = garden.size();
    let mut to_visit: Vec<Cell> = garden.sand().collect();
    while let Some(cell) = to_visit.pop() {
        let shapes = allowed[size.index(cell)];
        if shapes.is_empty() {
            return None;
        }
        for side in Side::ALL {
            let neighbour = cell.step(side);
            if !garden.is_sand(neighbour) {
                continue;
            }
            let Some(needed) = needed_beyond(shapes, side) else {
                continue;
            };
            let theirs = &mut allowed[size.index(neighbour)];
            if *theirs & needed != *theirs {
                *theirs &= needed;
                to_visit.push(neighbour);
            }
        }
    }
    Some(allowed)
}

/// The shapes that can lie beyond one side of a cell that has one of `shapes`. `None` if that side
/// may be crossed or not, and so asks nothing of the neighbour.
fn needed_beyond(shapes: Shapes, side: Side) -> Option<Shapes> {
    let crossing = Shapes::open_to(side);
    let crossing_back = Shapes::open_to(side.opposite());
    let never_crossed = (shapes & crossing).is_empty();
    let always_crossed = (shapes & !crossing).is_empty();
    if never_crossed {
        Some(!crossing_back)
    } else if always_crossed {
        Some(crossing_back)
    } else {
        None
    }
}
