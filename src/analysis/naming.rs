//! Naming a place in a garden as a person would, such as "the cell between the two stones".
//!
//! A name picks out its cells and no others. It is worked out from the board as it lies, and never
//! stored, so it stays right when the garden is mirrored or rotated.

use crate::garden::{Axis, Cell, Clue, Garden, Side, Terrain};

/// The word for a side of the board, as the player sees it.
pub(super) fn edge(side: Side) -> &'static str {
    match side {
        Side::North => "top",
        Side::East => "right",
        Side::South => "bottom",
        Side::West => "left",
    }
}

fn ordinal(number: i32) -> String {
    const WORDS: [&str; 16] = [
        "first",
        "second",
        "third",
        "fourth",
        "fifth",
        "sixth",
        "seventh",
        "eighth",
        "ninth",
        "tenth",
        "eleventh",
        "twelfth",
        "thirteenth",
        "fourteenth",
        "fifteenth",
        "sixteenth",
    ];
    // Lines are counted from the nearer wall, and no side is longer than 32.
    WORDS[number as usize - 1].to_owned()
}

/// The row or the column that a cell is in, such as `the second row from the top`.
pub(crate) fn line_name(garden: &Garden, cell: Cell, axis: Axis) -> String {
    let size = garden.size();
    let (noun, index, count, start) = match axis {
        Axis::Across => ("row", cell.row, size.rows(), Side::North),
        Axis::Down => ("column", cell.column, size.columns(), Side::West),
    };
    let from_the_end = count - 1 - index;
    let (steps, wall) = if index <= from_the_end {
        (index, start)
    } else {
        (from_the_end, start.opposite())
    };
    if steps == 0 {
        format!("the {} {noun}", edge(wall))
    } else if index == from_the_end {
        format!("the middle {noun}")
    } else {
        format!("the {} {noun} from the {}", ordinal(steps + 1), edge(wall))
    }
}

/// A cell of the garden, by the plainest thing that tells it from every other.
pub(crate) fn cell_name(garden: &Garden, cell: Cell) -> String {
    corner(garden, cell)
        .or_else(|| at_a_gate(garden, cell))
        .or_else(|| between(garden, cell))
        .or_else(|| by_a_landmark(garden, cell))
        .or_else(|| in_the_middle(garden, cell))
        .or_else(|| by_a_corner(garden, cell))
        .unwrap_or_else(|| {
            let row = line_name(garden, cell, Axis::Across);
            let column = line_name(garden, cell, Axis::Down);
            format!("the cell where {row} meets {column}")
        })
}

fn corner(garden: &Garden, cell: Cell) -> Option<String> {
    let walls: Vec<Side> = garden.size().walls(cell).collect();
    let (level, hand) = match walls[..] {
        [one, other] if one.axis() == other.axis() => return None,
        [one, other] if one.axis() == Axis::Down => (one, other),
        [one, other] => (other, one),
        _ => return None,
    };
    Some(format!("the {}-{} corner", edge(level), edge(hand)))
}

fn at_a_gate(garden: &Garden, cell: Cell) -> Option<String> {
    if cell == garden.gate().cell {
        return Some("the gate's cell".to_owned());
    }
    let is_at_the_side_gate = garden.side_gate().is_some_and(|gate| gate.cell == cell);
    is_at_the_side_gate.then(|| "the side gate's cell".to_owned())
}

/// The stones of a garden. Cells of stone that share a side are drawn as one.
fn stones(garden: &Garden) -> Vec<Vec<Cell>> {
    let mut stones: Vec<Vec<Cell>> = Vec::new();
    for cell in garden.size().cells() {
        let is_new = !stones.iter().any(|stone| stone.contains(&cell));
        match garden.terrain(cell) {
            Some(Terrain::Stone) if is_new => stones.push(garden.patch(cell)),
            Some(Terrain::Ripple) => stones.push(vec![cell]),
            _ => {}
        }
    }
    stones
}

/// A gap of one cell, if the garden has no other of its kind.
fn between(garden: &Garden, cell: Cell) -> Option<String> {
    let stones = stones(garden);
    let is_only = |is_one: &dyn Fn(Cell) -> bool| garden.sand().filter(|&it| is_one(it)).eq([cell]);
    let stone_at = |cell: Cell| stones.iter().position(|stone| stone.contains(&cell));

    let parts_two_stones = |cell: Cell| {
        Side::ALL.into_iter().any(|side| {
            let both = stone_at(cell.step(side)).zip(stone_at(cell.step(side.opposite())));
            both.is_some_and(|(one, other)| one != other)
        })
    };
    if is_only(&parts_two_stones) {
        return Some(match stones.len() {
            2 => "the cell between the two stones".to_owned(),
            _ => "the one-cell gap between two stones".to_owned(),
        });
    }

    let wall = garden.size().walls(cell).next()?;
    let parts_stone_from_wall = |cell: Cell| {
        !garden.size().contains(cell.step(wall)) && garden.is_stone(cell.step(wall.opposite()))
    };
    if !is_only(&parts_stone_from_wall) {
        return None;
    }
    Some(match stones.len() {
        1 => format!("the cell between the stone and the {} wall", edge(wall)),
        _ => format!(
            "the one-cell gap between a stone and the {} wall",
            edge(wall)
        ),
    })
}

/// Such as `just above`, for a cell that lies on this side of another.
fn just(side: Side) -> &'static str {
    match side {
        Side::North => "just above",
        Side::East => "just right of",
        Side::South => "just below",
        Side::West => "just left of",
    }
}

/// Beside a stone, a pebble, a groove or the gate.
fn by_a_landmark(garden: &Garden, cell: Cell) -> Option<String> {
    let mut names = Vec::new();
    for side in Side::ALL {
        let neighbour = cell.step(side.opposite());
        if let Some(landmark) = landmark(garden, neighbour, side) {
            names.push(format!("the cell {} {landmark}", just(side)));
        }
    }
    names.into_iter().min_by_key(String::len)
}

/// What stands in a cell, if it has a name of its own and just one cell lies on that side of it.
fn landmark(garden: &Garden, cell: Cell, side: Side) -> Option<String> {
    let singles = |cells: Vec<Cell>| cells.into_iter().map(|cell| vec![cell]).collect::<Vec<_>>();
    let gate = garden.gate();
    let is_the_only_gate = cell == gate.cell && garden.side_gate().is_none();
    if is_the_only_gate && side.axis() != gate.side.axis() {
        return Some("the gate".to_owned());
    }
    if garden.terrain(cell) == Some(Terrain::Ripple) {
        let ripples = singles(garden.cells_of(Terrain::Ripple).collect());
        return one_among(&ripples, cell, "ripple stone");
    }
    if garden.is_stone(cell) {
        let stones = stones(garden);
        let own = stones.iter().find(|stone| stone.contains(&cell))?;
        let faces = own.iter().filter(|it| !own.contains(&it.step(side)));
        if faces.count() != 1 {
            return None;
        }
        return one_among(&stones, cell, "stone");
    }
    if let Some(&pebble) = garden.pebbles().get(&cell) {
        let alike = garden.pebbles().iter().filter(|&(_, &it)| it == pebble);
        let noun = Clue::Pebble(pebble).name();
        return one_among(&singles(alike.map(|(&at, _)| at).collect()), cell, noun);
    }
    // Grooves that touch are seen as one line, so only a lone one is a landmark.
    let is_the_groove = garden.grooves().keys().eq([&cell]);
    is_the_groove.then(|| "the groove".to_owned())
}

/// The one of some things that has a cell: `the stone`, or `the upper stone` if it lies wholly beyond
/// the others in some direction.
fn one_among(things: &[Vec<Cell>], cell: Cell, noun: &str) -> Option<String> {
    let (own, others): (Vec<&Vec<Cell>>, Vec<&Vec<Cell>>) =
        things.iter().partition(|thing| thing.contains(&cell));
    if others.is_empty() {
        return Some(format!("the {noun}"));
    }
    // How far towards a side a cell lies.
    let reach = |cell: &Cell, side: Side| {
        let (down, right) = side.offset();
        cell.row * down + cell.column * right
    };
    let is_beyond_the_others = |&side: &Side| {
        let own_cells = own.iter().copied().flatten();
        let other_cells = others.iter().copied().flatten();
        let own_least = own_cells.map(|it| reach(it, side)).min();
        let others_most = other_cells.map(|it| reach(it, side)).max();
        own_least > others_most
    };
    let sides = [Side::North, Side::South, Side::West, Side::East];
    let word = match (sides.into_iter().find(is_beyond_the_others)?, others.len()) {
        (Side::North, 1) => "upper",
        (Side::South, 1) => "lower",
        (Side::North, _) => "topmost",
        (Side::South, _) => "lowest",
        (Side::West, _) => "leftmost",
        (Side::East, _) => "rightmost",
    };
    Some(format!("the {word} {noun}"))
}

fn in_the_middle(garden: &Garden, cell: Cell) -> Option<String> {
    let size = garden.size();
    let is_halfway_down = 2 * cell.row + 1 == size.rows();
    let is_halfway_across = 2 * cell.column + 1 == size.columns();
    let axis = match (is_halfway_down, is_halfway_across) {
        (true, true) => return Some("the centre cell".to_owned()),
        (true, false) => Axis::Down,
        (false, true) => Axis::Across,
        (false, false) => return None,
    };
    Some(format!(
        "the middle cell of {}",
        line_name(garden, cell, axis)
    ))
}

fn by_a_corner(garden: &Garden, cell: Cell) -> Option<String> {
    for side in Side::ALL {
        if let Some(corner) = corner(garden, cell.step(side.opposite())) {
            return Some(format!("the cell {} {corner}", just(side)));
        }
    }
    for side in Side::ALL {
        if let Some(corner) = corner(garden, cell.step(side).step(side.clockwise())) {
            return Some(format!("the cell diagonally in from {corner}"));
        }
    }
    None
}

/// Where some cells in a line begin and end, such as `from the left wall to the stone`.
pub(super) fn extent_name(garden: &Garden, cells: &[Cell], axis: Axis) -> String {
    let forward = axis.forward();
    let (Some(&first), Some(&last)) = (cells.iter().min(), cells.iter().max()) else {
        return String::new();
    };
    let before = first.step(forward.opposite());
    let after = last.step(forward);
    let is_in_line = |cell: &Cell| match axis {
        Axis::Across => cell.row == first.row,
        Axis::Down => cell.column == first.column,
    };
    let mut stones = stones(garden);
    stones.retain(|stone| stone.iter().any(is_in_line));
    let stone = if stones.len() == 1 {
        "the stone"
    } else {
        "the first stone"
    };

    let is_wall = |cell| !garden.size().contains(cell);
    if is_wall(before) && garden.is_stone(after) {
        return format!("from the {} wall to {stone}", edge(forward.opposite()));
    }
    if is_wall(after) && garden.is_stone(before) {
        return format!("from the {} wall to {stone}", edge(forward));
    }
    let is_one_cell_each = |stone: &Vec<Cell>| stone.contains(&before) != stone.contains(&after);
    if stones.len() == 2 && stones.iter().all(is_one_cell_each) {
        return "between its two stones".to_owned();
    }
    format!(
        "from {} to {}",
        line_name(garden, first, axis.other()),
        line_name(garden, last, axis.other())
    )
}
