//! The data of the puzzle: cells, terrain, clues, gates and walks, with their JSON and text forms.

mod cell;
mod draft;
mod edit;
mod fault;
mod json;
mod marks;
mod side;
mod size;
mod text;
mod transform;
mod walk;

pub use cell::Cell;
pub(crate) use draft::Colours;
pub use draft::Draft;
pub use edit::Edit;
pub use fault::Fault;
pub(crate) use json::{ByCell, GardenJson};
pub use marks::{Clue, End, Gate, Mechanic, Pebble, Rake, Terrain, UTurns};
pub use side::{Axis, Shape, Side};
pub use size::Size;
pub use text::{TextError, Typed, read_text};
pub use transform::{Likeness, Symmetry, Transform};
pub use walk::Walk;

/// A well-formed draft, from [`Draft::validate`]. It may still have no raking.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Garden(Draft);

impl Garden {
    pub fn draft(&self) -> &Draft {
        &self.0
    }

    /// No rake makes a garden malformed.
    #[must_use]
    pub(crate) fn with_rake(&self, rake: Rake) -> Self {
        Self(self.0.with(Edit::Rake(rake)))
    }

    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        Self(self.0.turned(symmetry))
    }

    /// Adds clues beside those that the garden has. Any that are off the sand are left out.
    #[must_use]
    pub fn with_clues(&self, clues: impl IntoIterator<Item = (Cell, Clue)>) -> Self {
        let mut draft = self.0.clone();
        clues
            .into_iter()
            .filter(|clue| self.is_sand(clue.0))
            .for_each(|(cell, clue)| draft.add_clue(cell, clue));
        Self(draft)
    }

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

/// Input that does not describe what it should.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FormError(pub(crate) String);
