//! The rake, which limits where the stroke may double back and where it may end.

/// Which U-turns a rake can make.
///
/// A U-turn is two turns to the same hand in a row, so that the stroke covers a square of four
/// cells. It is *braced* when both cells beyond its bend are pivots, that is walls or stones:
///
/// ```text
/// #  #
/// ┌──┐
/// │  │
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum UTurns {
    /// Every U-turn is allowed.
    #[default]
    Any,
    /// No U-turn is allowed.
    Never,
    /// Only braced U-turns are allowed.
    Braced,
}

/// The rules that the player's tool puts on the whole stroke. The game knows only
/// [`Rake::ORDINARY`] and [`Rake::WIDE`]; the other combinations are for experiments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rake {
    /// Where the stroke may double back.
    pub u_turns: UTurns,
    /// Whether the set-down cell must have a wall or a stone beside it. The name is the game's:
    /// the rule is about the walk's last cell, not its first.
    pub braced_start: bool,
}

impl Rake {
    /// The default rake, which forbids nothing.
    pub const ORDINARY: Self = Self {
        u_turns: UTurns::Any,
        braced_start: false,
    };

    /// The wide rake, which needs a wall or a stone both to double back and to be set down.
    pub const WIDE: Self = Self {
        u_turns: UTurns::Braced,
        braced_start: true,
    };

    /// Whether this is one of the two rakes that the game knows.
    pub(crate) fn is_in_game(self) -> bool {
        self == Self::ORDINARY || self == Self::WIDE
    }

    /// The rake's name. It is part of the text form, so it must not change.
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

    /// Every rake.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let rules = [UTurns::Any, UTurns::Never, UTurns::Braced];
        rules.into_iter().flat_map(|u_turns| {
            [false, true].map(|braced_start| Self {
                u_turns,
                braced_start,
            })
        })
    }

    /// The rake with this name, in either case.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|rake| rake.name().eq_ignore_ascii_case(name))
    }
}
