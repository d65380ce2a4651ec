//! The colour count, or parity argument.
//!
//! Colour the grid like a checkerboard. Every step changes colour, so a walk covers as many cells
//! of the gate's colour as of the other, or one more. Counting the sand of each colour therefore
//! either rules out every raking, or tells the colour of the cell in which they all end.

use super::Draft;

/// How many cells of some sand are of each colour, and the colour that a walk over it starts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colours {
    pub dark: usize,
    pub light: usize,
    pub gate_is_dark: bool,
}

impl Colours {
    /// Whether a walk over all the sand ends on a dark cell, or `None` if the count allows no such
    /// walk.
    pub fn set_down_is_dark(self) -> Option<bool> {
        let total = self.dark + self.light;
        let like_gate = if self.gate_is_dark {
            self.dark
        } else {
            self.light
        };
        let unlike_gate = total - like_gate;

        if like_gate == unlike_gate {
            Some(!self.gate_is_dark)
        } else if like_gate == unlike_gate + 1 {
            Some(self.gate_is_dark)
        } else {
            None
        }
    }

    /// The word for a colour.
    pub fn name(is_dark: bool) -> &'static str {
        if is_dark { "dark" } else { "light" }
    }
}

impl Draft {
    /// Whether the numbers of dark and light cells allow a walk, and allow it to end where it must.
    pub(crate) fn parity_holds(&self) -> bool {
        let Some(ends_dark) = self.colours().set_down_is_dark() else {
            return false;
        };
        self.end.is_none_or(|end| end.cell.is_dark() == ends_dark)
    }

    /// The colour count of all the sand.
    pub(crate) fn colours(&self) -> Colours {
        let dark = self.sand().filter(|cell| cell.is_dark()).count();
        Colours {
            dark,
            light: self.sand_count() - dark,
            gate_is_dark: self.gate.cell.is_dark(),
        }
    }
}
