//! The data of the puzzle: gardens, what is in them and walks over them, with their JSON and text
//! forms.
//!
//! # The game's words
//!
//! A garden is a walled rectangle of square *cells*. The player draws one stroke through it.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | [`Terrain`] | What a cell is made of, such as plain sand or a stone. |
//! | sand | Any cell that can be walked, whether it is plain or carries a pattern. |
//! | [`Gate`] | The way in: a cell of sand on the edge, and the wall that it opens through. |
//! | [`Walk`] | A path that starts in the gate's cell and steps between side-by-side cells. |
//! | raking | A solution: a walk that visits all the sand exactly once and keeps every rule. |
//! | set-down | The last cell of a raking, where the rake is put down. An [`End`] fixes it. |
//! | [`Shape`] | The sides of a cell that the stroke crosses, called its *open* sides. |
//! | [`Clue`] | A groove or a pebble, which limits the shape of the stroke in its cell. |
//! | [`Rake`] | The player's tool, which may limit where the stroke doubles back and ends. |
//! | pivot | A wall or a stone. Some rakes have to be braced against one. |
//!
//! # Drafts and gardens
//!
//! A [`Draft`] is anything that a designer can paint or save, even with its gate on a stone. It is
//! changed by an [`Edit`] or a [`Transform`]. [`Draft::validate`] gives either a [`Fault`] or a
//! [`Garden`], which is known to be well formed and is what the solver, grader and referee take.
//!
//! # Coordinates
//!
//! A [`Cell`] is written `row,column`, counted from 0 at the top left. North is up. The south wall
//! is called the veranda, and the game's own gardens have their gate in it.
//!
//! ```text
//!             north
//!         0,0  0,1  0,2
//!   west                 east
//!         1,0  1,1  1,2
//!             south
//! ```
//!
//! *Reading order* goes along each row from the left, starting with the top row.
//!
//! # The text form
//!
//! A garden is typed as its rows, with one [symbol](Terrain) for each cell, and `key: value` lines.
//! This one has a stone in its top right corner and is entered from below its bottom left corner.
//! Its only raking is drawn beside it.
//!
//! ```text
//! ..#            ┌──┐  #
//! ...            │  └──•
//! gate: 1,0 S    │
//! ```
//!
//! [`read_text`] describes the form in full, and [`Draft::to_text`] writes it. Through serde, a
//! draft is read and written as the game's JSON.
//!
//! ```
//! use samon::garden::{Cell, Edit, Terrain, Walk, read_text};
//!
//! let typed = read_text("..#\n...\ngate: 1,0 S")?;
//! let draft = &typed[0].draft;
//! assert_eq!(draft.terrain(Cell::new(0, 2)), Some(Terrain::Stone));
//!
//! let garden = draft.validate()?;
//! let walk = Walk::from_moves(garden.gate().cell, "NESE")?;
//! assert_eq!(walk.len(), garden.sand_count());
//!
//! // A stone in the gate's cell leaves a draft that is not a garden.
//! let blocked = draft.with(Edit::Terrain(draft.gate().cell, Terrain::Stone));
//! assert!(blocked.validate().is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod box_drawing;
mod cell;
mod clue;
mod colours;
mod draft;
mod edit;
mod fault;
mod figure;
mod gate;
mod input;
mod json;
mod likeness;
mod mechanic;
mod mirror;
mod piece;
mod rake;
mod shape;
mod side;
mod size;
mod symmetry;
mod terrain;
mod text;
mod transform;
mod walk;

pub use cell::Cell;
pub use clue::{Clue, Pebble};
pub(crate) use colours::Colours;
pub use draft::Draft;
pub use edit::Edit;
pub use fault::Fault;
pub(crate) use figure::Figure;
pub use gate::{End, Gate};
pub(crate) use json::{ByCell, GardenJson};
pub use likeness::Likeness;
pub(crate) use likeness::Twins;
pub use mechanic::Mechanic;
pub(crate) use mirror::Mirror;
pub(crate) use piece::{Area, Piece};
pub use rake::{Rake, UTurns};
pub use shape::Shape;
pub use side::{Axis, Side};
pub use size::Size;
pub use symmetry::Symmetry;
pub use terrain::Terrain;
pub(crate) use text::title_doubt;
pub use text::{TextError, Typed, read_text};
pub use transform::Transform;
pub use walk::Walk;

/// A well-formed draft, from [`Draft::validate`]. It may still have no raking.
///
/// It dereferences to its [`Draft`] for reading. Its own methods make only those changes that keep
/// it well formed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Garden(Draft);

impl Garden {
    /// The draft that was validated.
    pub fn draft(&self) -> &Draft {
        &self.0
    }

    /// A copy with another rake. It needs no validating, since no rake makes a garden malformed.
    #[must_use]
    pub(crate) fn with_rake(&self, rake: Rake) -> Self {
        Self(self.0.with(Edit::Rake(rake)))
    }

    /// A copy with the set-down fixed in a cell, and no side gate. `None` if that is not sand.
    pub(crate) fn ending_in(&self, cell: Cell) -> Option<Self> {
        let end = End { cell, side: None };
        self.0.with(Edit::End(Some(end))).validate().ok()
    }

    /// A rotated or mirrored copy.
    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self(self.0.turned(symmetry))
    }

    /// A copy with these clues beside those that it has. Any that are off the sand are left out.
    #[must_use]
    pub fn with_clues(&self, clues: impl IntoIterator<Item = (Cell, Clue)>) -> Self {
        let mut draft = self.0.clone();
        for (cell, clue) in clues {
            if self.is_sand(cell) {
                draft.add_clue(cell, clue);
            }
        }
        Self(draft)
    }

    /// A copy without the cell's groove if `clue` is a groove, or its pebble if `clue` is a pebble.
    #[must_use]
    pub fn without_clue(&self, cell: Cell, clue: Clue) -> Self {
        let mut draft = self.0.clone();
        draft.remove_clue(cell, clue);
        Self(draft)
    }
}

impl std::ops::Deref for Garden {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

/// A garden from its text form, for tests. Its gate is at the left of the south wall.
#[cfg(test)]
pub(crate) fn sample(text: &str) -> Garden {
    let rows = text.lines().filter(|line| !line.contains(':')).count();
    let typed = read_text(&format!("{}\ngate: {},0 S", text.trim(), rows - 1)).unwrap();
    typed[0].draft.validate().unwrap()
}

/// The error for input that does not describe what it should, such as a cell, a size or a walk.
/// It displays as a message for whoever wrote the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormError(pub(crate) String);
