//! The symmetries that a designer can paint with, or ask of a garden's stones.

use super::{Cell, Draft, Size, Symmetry};

/// A symmetry that pairs the cells of a board of any size. A cell on its axis is paired with itself.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mirror {
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Mirror {
    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::LeftRight => "left and right",
            Self::TopBottom => "top and bottom",
            Self::HalfTurn => "half turn",
        }
    }

    pub fn symmetry(self) -> Symmetry {
        match self {
            Self::LeftRight => Symmetry::MIRROR_LEFT_RIGHT,
            Self::TopBottom => Symmetry::MIRROR_TOP_BOTTOM,
            Self::HalfTurn => Symmetry::HALF_TURN,
        }
    }

    /// The cell that is paired with this one.
    pub fn image(self, size: Size, cell: Cell) -> Cell {
        self.symmetry().cell(size, cell)
    }

    /// Repeats a change of terrain or clues on the other side of the mirror. Where the change is on
    /// both sides already, each keeps what it was given. The gates are not mirrored.
    pub fn repeat(self, before: &Draft, after: &Draft) -> Draft {
        let size = before.size();
        let mirrored = after.turned(self.symmetry());
        let is_changed = |cell| before.contents(cell) != after.contents(cell);
        let mut both = after.clone();
        for cell in size.cells() {
            if !is_changed(cell) && is_changed(self.image(size, cell)) {
                both.fill(cell, mirrored.contents(cell));
            }
        }
        both
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::{Clue, Edit, Shape, Side, Terrain, sample};

    #[test]
    fn a_stone_is_repeated_in_its_image_and_older_marks_are_left_alone() {
        let before = sample("....\n.#..\n....");
        let after = before.with(Edit::Terrain(Cell::new(0, 1), Terrain::Stone));
        let rows = |mirror: Mirror| mirror.repeat(&before, &after).rows();
        assert_eq!(rows(Mirror::LeftRight), [".##.", ".#..", "...."]);
        assert_eq!(rows(Mirror::TopBottom), [".#..", ".#..", ".#.."]);
        assert_eq!(rows(Mirror::HalfTurn), [".#..", ".#..", "..#."]);
    }

    #[test]
    fn a_groove_is_mirrored_unless_it_lies_on_the_axis() {
        let before = sample("...\n...\n...");
        let bend = Clue::Groove(Shape::of(Side::South, Side::East));
        let after = before.with_all([0, 1].map(|column| Edit::Clue(Cell::new(0, column), bend)));
        let text = Mirror::LeftRight.repeat(&before, &after).to_text(None);
        assert!(
            text.ends_with("grooves: 0,0 ES; 0,1 ES; 0,2 SW\n"),
            "{text}"
        );
    }
}
