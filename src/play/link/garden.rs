//! A whole garden as a link, for a page that does not hold it.

use super::LinkError;
use super::code::{Check, Reader, Writer};
use crate::garden::{
    Axis, Clue, Draft, Edit, End, Garden, Gate, Pebble, Shape, Side, Size, Terrain, UTurns,
};
use crate::words::shortened;

/// A phone must solve the garden as it opens the link, and the work grows fast with the size.
pub const MOST_CELLS: usize = 100;

/// A longer name is cut short, in characters.
const LONGEST_NAME: usize = 60;
/// More bytes than the longest name can take.
const NAME_BYTES: usize = 256;

// These lists and their order are part of the link's format.
const TERRAINS: [Terrain; 8] = [
    Terrain::Sand,
    Terrain::Stone,
    Terrain::Ripple,
    Terrain::Finished,
    Terrain::Band(Axis::Across),
    Terrain::Band(Axis::Down),
    Terrain::Block(Axis::Across),
    Terrain::Block(Axis::Down),
];
const U_TURNS: [UTurns; 3] = [UTurns::Any, UTurns::Never, UTurns::Braced];
const END_SIDES: [Option<Side>; 5] = [
    None,
    Some(Side::North),
    Some(Side::East),
    Some(Side::South),
    Some(Side::West),
];
const SIDE_LENGTHS: usize = 33;

fn clues() -> Vec<Clue> {
    let grooves = Shape::GROOVES.map(Clue::Groove);
    let pebbles = [Pebble::Pale, Pebble::Dark].map(Clue::Pebble);
    grooves.into_iter().chain(pebbles).collect()
}

/// A garden with its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedGarden {
    pub name: String,
    pub garden: Garden,
}

impl LinkedGarden {
    /// The link's fragment.
    pub fn fragment(&self) -> Result<String, LinkError> {
        let garden = &self.garden;
        let size = garden.size();
        if size.area() > MOST_CELLS {
            return Err(LinkError::TooLarge);
        }
        let mut code = Writer::default();
        code.choice(size.rows() as usize, SIDE_LENGTHS);
        code.choice(size.columns() as usize, SIDE_LENGTHS);
        for terrain in size.cells().filter_map(|cell| garden.terrain(cell)) {
            // Most cells are plain sand, which then takes one bit.
            code.flag(terrain != Terrain::Sand);
            if terrain != Terrain::Sand {
                code.one_of(terrain, &TERRAINS);
            }
        }
        code.choice(size.index(garden.gate().cell), size.area());
        code.one_of(garden.gate().side, &Side::ALL);
        code.flag(garden.end().is_some());
        if let Some(end) = garden.end() {
            code.choice(size.index(end.cell), size.area());
            code.one_of(end.side, &END_SIDES);
        }
        code.one_of(garden.rake().u_turns, &U_TURNS);
        code.flag(garden.rake().braced_start);
        for (cell, clue) in garden.clues() {
            code.flag(true);
            code.choice(size.index(cell), size.area());
            code.one_of(clue, &clues());
        }
        code.flag(false);

        let name = shortened(&self.name, LONGEST_NAME);
        code.choice(name.len(), NAME_BYTES);
        for byte in name.bytes() {
            code.choice(byte.into(), 256);
        }
        Ok(format!("g={}", code.finish(Check::Long)))
    }

    pub(super) fn read(code: &str) -> Result<Self, LinkError> {
        let mut code = Reader::new(code, Check::Long)?;
        let draft = read_layout(&mut code)?;
        let mut name = Vec::new();
        for _ in 0..code.choice(NAME_BYTES)? {
            name.push(code.choice(256)? as u8);
        }
        code.finish()?;
        Ok(Self {
            name: String::from_utf8(name).or(Err(LinkError::Damaged))?,
            garden: draft.validate().or(Err(LinkError::Damaged))?,
        })
    }
}

fn read_layout(code: &mut Reader) -> Result<Draft, LinkError> {
    let rows = code.choice(SIDE_LENGTHS)?;
    let columns = code.choice(SIDE_LENGTHS)?;
    if rows * columns > MOST_CELLS {
        return Err(LinkError::TooLarge);
    }
    let size = Size::new(rows, columns).or(Err(LinkError::Damaged))?;
    let any_cell = |code: &mut Reader| code.choice(size.area()).map(|index| size.cell(index));

    let mut draft = Draft::blank(size);
    for cell in size.cells() {
        if code.flag()? {
            draft.apply(Edit::Terrain(cell, code.one_of(&TERRAINS)?));
        }
    }
    draft.apply(Edit::Gate(Gate {
        cell: any_cell(code)?,
        side: code.one_of(&Side::ALL)?,
    }));
    if code.flag()? {
        draft.apply(Edit::End(Some(End {
            cell: any_cell(code)?,
            side: code.one_of(&END_SIDES)?,
        })));
    }
    let mut rake = draft.rake();
    rake.u_turns = code.one_of(&U_TURNS)?;
    rake.braced_start = code.flag()?;
    draft.apply(Edit::Rake(rake));
    while code.flag()? {
        let cell = any_cell(code)?;
        draft.add_clue(cell, code.one_of(&clues())?);
    }
    Ok(draft)
}
