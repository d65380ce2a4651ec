//! The symmetries that a designer can paint with, or ask of a garden's stones.

use super::{Cell, Clue, Draft, Edit, Size, Symmetry, Terrain};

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

    /// Repeats a change of terrain or clues on the other side of the mirror, as the same brush would
    /// paint it there. Where the change is on both sides already, each keeps what it was given. The
    /// gates are not mirrored.
    pub fn repeat(self, before: &Draft, after: &Draft) -> Draft {
        let size = before.size();
        let old_image = before.turned(self.symmetry());
        let new_image = after.turned(self.symmetry());
        let mut both = after.clone();
        for cell in size.cells() {
            if before.contents(cell) == after.contents(cell) {
                both.repeat_terrain(cell, &old_image, &new_image);
                both.repeat_clues(cell, &old_image, &new_image);
            }
        }
        both
    }
}

impl Draft {
    /// Terrain is laid only on sand, and not on a gate. It is lifted only where it is the same.
    fn repeat_terrain(&mut self, cell: Cell, old: &Self, new: &Self) {
        let Some(terrain) = new.terrain(cell) else {
            return;
        };
        let has_gate = self.gate.cell == cell || self.end.is_some_and(|end| end.cell == cell);
        let was_alike = self.terrain(cell) == old.terrain(cell);
        let can_lay = terrain != Terrain::Sand && self.is_sand(cell);
        let blocks_gate = has_gate && !terrain.is_walkable();
        if old.terrain(cell) != Some(terrain) && (was_alike || can_lay) && !blocks_gate {
            self.apply(Edit::Terrain(cell, terrain));
        }
    }

    fn repeat_clues(&mut self, cell: Cell, old: &Self, new: &Self) {
        let clues_of = |draft: &Self| -> Vec<Clue> {
            let here = draft.clues().filter(|&(at, _)| at == cell);
            here.map(|(_, clue)| clue).collect()
        };
        let clues = clues_of(new);
        if clues != clues_of(old) {
            self.apply(match clues.first() {
                Some(&clue) => Edit::Clue(cell, clue),
                None => Edit::DropClue(cell),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::{Pebble, Shape, Side, sample};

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
    fn what_lies_in_the_image_is_spared_as_a_brush_would_spare_it() {
        let before = sample("..#\nh.#\n...");
        let after = before.with_all([
            Edit::Clue(Cell::new(0, 0), Clue::Pebble(Pebble::Dark)),
            Edit::Erase(Cell::new(1, 0)),
            Edit::Terrain(Cell::new(2, 2), Terrain::Stone),
        ]);
        assert_eq!(Mirror::LeftRight.repeat(&before, &after), after);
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
