//! What a designer can put in a garden.

use serde::{Deserialize, Serialize};

use super::{Axis, Cell, Shape, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Terrain {
    Sand,
    Band(Axis),
    /// A cell of an ichimatsu block. It works as a band does, but never joins one.
    Block(Axis),
    Stone,
    Ripple,
    /// Sand that the abbot has raked: not walkable, and nothing to pivot against.
    Finished,
}

impl Terrain {
    const SYMBOLS: [(char, Self); 8] = [
        ('.', Self::Sand),
        ('h', Self::Band(Axis::Across)),
        ('v', Self::Band(Axis::Down)),
        ('=', Self::Block(Axis::Across)),
        ('|', Self::Block(Axis::Down)),
        ('#', Self::Stone),
        ('O', Self::Ripple),
        ('R', Self::Finished),
    ];

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS
            .iter()
            .find(|entry| entry.0 == symbol)
            .map(|entry| entry.1)
    }

    pub(crate) fn symbol(self) -> char {
        Self::SYMBOLS
            .iter()
            .find(|entry| entry.1 == self)
            .map_or('.', |entry| entry.0)
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Sand | Self::Band(_) | Self::Block(_))
    }

    pub fn is_stone(self) -> bool {
        matches!(self, Self::Stone | Self::Ripple)
    }

    /// The direction of a band or block.
    pub(crate) fn axis(self) -> Option<Axis> {
        match self {
            Self::Band(axis) | Self::Block(axis) => Some(axis),
            _ => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Sand => "sand",
            Self::Band(_) => "band",
            Self::Block(_) => "block",
            Self::Stone => "stone",
            Self::Ripple => "ripple stone",
            Self::Finished => "finished sand",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pebble {
    /// The stroke runs straight through.
    Pale,
    /// The stroke turns.
    Dark,
}

impl Pebble {
    /// The pebble that is true of a shape. The set-down has none.
    pub(crate) fn of(shape: Shape) -> Option<Self> {
        if shape.is_straight() {
            Some(Self::Pale)
        } else {
            shape.is_turn().then_some(Self::Dark)
        }
    }

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Pale { "pale" } else { "dark" }
    }
}

/// A groove or a pebble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    Groove(Shape),
    Pebble(Pebble),
}

impl Clue {
    pub(crate) fn allows(self, shape: Shape) -> bool {
        match self {
            Self::Groove(groove) => groove == shape,
            Self::Pebble(pebble) => Pebble::of(shape) == Some(pebble),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Groove(_) => "groove",
            Self::Pebble(Pebble::Pale) => "pale pebble",
            Self::Pebble(Pebble::Dark) => "dark pebble",
        }
    }
}

/// A cell on the edge, and the wall that it opens through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i16, i16, Side)", into = "(i32, i32, Side)")]
pub struct Gate {
    pub cell: Cell,
    pub side: Side,
}

impl From<(i16, i16, Side)> for Gate {
    fn from((row, column, side): (i16, i16, Side)) -> Self {
        Self {
            cell: (row, column).into(),
            side,
        }
    }
}

impl From<Gate> for (i32, i32, Side) {
    fn from(gate: Gate) -> Self {
        (gate.cell.row, gate.cell.column, gate.side)
    }
}

/// A fixed set-down cell. With a side, it is a side gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct End {
    pub cell: Cell,
    pub side: Option<Side>,
}

impl From<Gate> for End {
    fn from(gate: Gate) -> Self {
        Self {
            cell: gate.cell,
            side: Some(gate.side),
        }
    }
}

/// Which U-turns a rake can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum UTurns {
    #[default]
    Any,
    Never,
    /// Only with pivots behind the bend.
    Braced,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rake {
    pub u_turns: UTurns,
    /// The set-down cell must have a pivot beside it.
    pub braced_start: bool,
}

impl Rake {
    pub const ORDINARY: Self = Self {
        u_turns: UTurns::Any,
        braced_start: false,
    };
    pub const WIDE: Self = Self {
        u_turns: UTurns::Braced,
        braced_start: true,
    };

    /// The game knows only the ordinary and the wide rake.
    pub(crate) fn is_in_game(self) -> bool {
        self == Self::ORDINARY || self == Self::WIDE
    }

    pub(crate) fn name(self) -> &'static str {
        match (self.u_turns, self.braced_start) {
            (UTurns::Any, false) => "ordinary",
            (UTurns::Any, true) => "braced set-down",
            (UTurns::Never, false) => "no U-turns",
            (UTurns::Never, true) => "no U-turns, braced set-down",
            (UTurns::Braced, false) => "braced U-turns",
            (UTurns::Braced, true) => "wide",
        }
    }
}

/// The rules that the campaign teaches, in the order that it teaches them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Mechanic {
    #[strum(to_string = "ripple stones")]
    Ripple,
    Bands,
    Ichimatsu,
    Grooves,
    #[strum(to_string = "finished rings")]
    Ring,
    Pebbles,
    #[strum(to_string = "the wide rake")]
    Wide,
    #[strum(to_string = "the side gate")]
    SideGate,
}
