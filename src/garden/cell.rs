//! The grid: cells, their sides, and a garden's size.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::FormError;
use crate::words::excerpt;

/// A position, counted from 0 at the top left. It may lie outside a garden, where it is wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i16, i16)", into = "(i32, i32)")]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub fn step(self, side: Side) -> Self {
        let (down, right) = side.offset();
        self.moved(down, right)
    }

    pub fn moved(self, down: i32, right: i32) -> Self {
        Self::new(self.row + down, self.column + right)
    }

    /// The side through which a side-by-side neighbour is reached.
    pub fn side_towards(self, other: Self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.step(side) == other)
    }

    pub fn distance(self, other: Self) -> i32 {
        (self.row - other.row).abs() + (self.column - other.column).abs()
    }

    pub fn is_dark(self) -> bool {
        (self.row + self.column) % 2 == 0
    }

    /// The 8 neighbours, clockwise from the top left, so that each is beside the next.
    pub fn ring(self) -> [Self; 8] {
        [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
            .map(|(down, right)| self.moved(down, right))
    }
}

impl From<(i16, i16)> for Cell {
    fn from((row, column): (i16, i16)) -> Self {
        Self::new(row.into(), column.into())
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

impl FromStr for Cell {
    type Err = FormError;

    fn from_str(text: &str) -> Result<Self, FormError> {
        let numbers = text.split_once(',').and_then(|(r, c)| Some((r.trim().parse().ok()?, c.trim().parse().ok()?)));
        numbers
            .map(|pair: (i16, i16)| pair.into())
            .ok_or_else(|| FormError(format!("\"{}\" is not a cell; write row,column", excerpt(text))))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "char")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
    /// The order in which moves sort as text.
    pub const ALPHABETICAL: [Self; 4] = [Self::East, Self::North, Self::South, Self::West];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Rows down and columns right.
    pub fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn axis(self) -> Axis {
        if matches!(self, Self::East | Self::West) { Axis::Across } else { Axis::Down }
    }

    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// The way that a step through this side goes, as a player sees it.
    pub(crate) fn way(self) -> &'static str {
        ["up", "to the right", "down", "to the left"][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.letter() == letter.to_ascii_uppercase())
    }
}

impl From<Side> for char {
    fn from(side: Side) -> char {
        side.letter()
    }
}

impl FromStr for Side {
    type Err = FormError;

    fn from_str(text: &str) -> Result<Self, FormError> {
        let word = text.trim();
        let named =
            |side: &Side| word.eq_ignore_ascii_case(side.name()) || word.eq_ignore_ascii_case(&side.name()[..1]);
        Self::ALL
            .into_iter()
            .find(named)
            .ok_or_else(|| FormError(format!("\"{}\" is not a side; write N, E, S or W", excerpt(text))))
    }
}

impl TryFrom<String> for Side {
    type Error = FormError;

    fn try_from(text: String) -> Result<Self, FormError> {
        text.parse()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn other(self) -> Self {
        if self == Self::Across { Self::Down } else { Self::Across }
    }

    /// The side that leads along the axis in reading order.
    pub fn forward(self) -> Side {
        if self == Self::Across { Side::East } else { Side::South }
    }
}

/// A set of sides. As a cell's open sides it has two members, or one in the set-down cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(u8);

impl Shape {
    pub const NONE: Self = Self(0);
    /// The six shapes of a groove, in the order that clicking cycles them.
    pub const GROOVES: [Self; 6] = [Self(0b1010), Self(0b0101), Self(0b0011), Self(0b0110), Self(0b1100), Self(0b1001)];

    pub fn of(first: Side, second: Side) -> Self {
        Self::NONE.with(first).with(second)
    }

    pub(crate) fn from_bits(bits: u8) -> Self {
        Self(bits & 0xf)
    }

    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    #[must_use]
    pub fn with(self, side: Side) -> Self {
        Self(self.0 | 1 << side as u8)
    }

    pub fn has(self, side: Side) -> bool {
        self.0 & 1 << side as u8 != 0
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }

    pub fn is_set_down(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn is_straight(self) -> bool {
        Self::GROOVES[..2].contains(&self)
    }

    pub fn is_turn(self) -> bool {
        Self::GROOVES[2..].contains(&self)
    }

    /// Reads a groove: two different sides, in either order and case.
    pub(crate) fn parse_groove(text: &str) -> Result<Self, FormError> {
        let sides: Option<Vec<Side>> = text.trim().chars().map(Side::from_letter).collect();
        match sides.as_deref() {
            Some(&[first, second]) if first != second => Ok(Self::of(first, second)),
            _ => Err(FormError(format!(
                "a groove names two different sides, such as NS or NE, not \"{}\"",
                excerpt(text)
            ))),
        }
    }
}

impl FromIterator<Side> for Shape {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sides().try_for_each(|side| write!(f, "{}", side.letter()))
    }
}

/// Rows and columns, always within the limits that the solver counts exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    rows: i32,
    columns: i32,
}

impl Size {
    pub const MOST_CELLS: usize = 144;
    pub const LONGEST_SIDE: usize = 32;

    pub fn new(rows: usize, columns: usize) -> Result<Self, FormError> {
        if rows == 0 || columns == 0 {
            Err(FormError("a garden needs at least one row and one column".into()))
        } else if rows.max(columns) > Self::LONGEST_SIDE || rows * columns > Self::MOST_CELLS {
            Err(FormError(format!(
                "{rows}×{columns} is too large: a garden has at most {} cells, and no side over {}",
                Self::MOST_CELLS,
                Self::LONGEST_SIDE
            )))
        } else {
            Ok(Self { rows: rows as i32, columns: columns as i32 })
        }
    }

    /// For sizes written in the source.
    pub(crate) const fn known(rows: i32, columns: i32) -> Self {
        assert!(rows > 0 && columns > 0 && rows <= 12 && columns <= 12);
        Self { rows, columns }
    }

    pub fn rows(self) -> i32 {
        self.rows
    }

    pub fn columns(self) -> i32 {
        self.columns
    }

    pub fn area(self) -> usize {
        (self.rows * self.columns) as usize
    }

    #[must_use]
    pub fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.rows).contains(&cell.row) && (0..self.columns).contains(&cell.column)
    }

    /// The nearest cell inside.
    pub fn clamp(self, cell: Cell) -> Cell {
        Cell::new(cell.row.clamp(0, self.rows - 1), cell.column.clamp(0, self.columns - 1))
    }

    /// The place of a contained cell in reading order.
    pub fn index(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell));
        (cell.row * self.columns + cell.column) as usize
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 / self.columns, index as i32 % self.columns)
    }

    /// Every cell in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row, column)))
    }

    /// The sides of a cell that are outer walls.
    pub fn walls(self, cell: Cell) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.contains(cell) && !self.contains(cell.step(side)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = FormError;

    fn from_str(text: &str) -> Result<Self, FormError> {
        let sides =
            text.split_once(['x', 'X', '×']).and_then(|(r, c)| Some((r.trim().parse().ok()?, c.trim().parse().ok()?)));
        let (rows, columns) = sides
            .ok_or_else(|| FormError(format!("\"{}\" is not a size; write rows x columns, as 7x8", excerpt(text))))?;
        Self::new(rows, columns)
    }
}

impl TryFrom<String> for Size {
    type Error = FormError;

    fn try_from(text: String) -> Result<Self, FormError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> String {
        format!("{}x{}", size.rows, size.columns)
    }
}
