//! Grooves and pebbles, which say what the stroke does in one cell.

use super::{FormError, Shape};
use crate::words::excerpt;

/// A mark on a cell of sand that limits the shape of the stroke there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The stroke has exactly this shape, which is one of [`Shape::GROOVES`].
    Groove(Shape),
    /// The stroke goes straight, or turns, by whichever sides.
    Pebble(Pebble),
}

impl Clue {
    /// Whether the stroke may have this shape in the clue's cell.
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

/// A clue that says whether the stroke turns in its cell. The stroke never ends on a pebble.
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
        } else if shape.is_turn() {
            Some(Self::Dark)
        } else {
            None
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pale => "pale",
            Self::Dark => "dark",
        }
    }

    /// The letter that stands for the pebble in the game's JSON.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Pale => 'S',
            Self::Dark => 'B',
        }
    }

    /// Reads a pebble from its letter or its name, in either case.
    pub(super) fn parse(text: &str) -> Result<Self, FormError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "s" | "pale" => Ok(Self::Pale),
            "b" | "dark" => Ok(Self::Dark),
            _ => Err(FormError(format!(
                "a pebble is S (pale) or B (dark), not \"{}\"",
                excerpt(text)
            ))),
        }
    }
}
