//! What a cell is made of, and the symbols that stand for it.

use super::Axis;

/// What a cell is made of. Each terrain has a symbol, which stands for it in a garden's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Terrain {
    /// Plain sand, written `.`.
    Sand,
    /// Sand in a band of waves, written `h` across and `v` down. Where two cells of the same band
    /// terrain are neighbours along its axis, the stroke must join them.
    Band(Axis),
    /// Sand in a block of an ichimatsu (checkered) pattern, written `=` across and `|` down. It
    /// works as a band does, but a block's cell need not be joined to a band's.
    Block(Axis),
    /// A stone, written `#`. It is not walked.
    Stone,
    /// A ripple stone, written `O`. Its *ring* of 8 neighbours must all be sand, and must be walked
    /// one after another.
    Ripple,
    /// Sand that the abbot has already raked, written `R`. It is not walked, but unlike a stone it
    /// is no pivot.
    Finished,
}

impl Terrain {
    const ALL: [Self; 8] = [
        Self::Sand,
        Self::Band(Axis::Across),
        Self::Band(Axis::Down),
        Self::Block(Axis::Across),
        Self::Block(Axis::Down),
        Self::Stone,
        Self::Ripple,
        Self::Finished,
    ];

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|terrain| terrain.symbol() == symbol)
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Sand => '.',
            Self::Band(Axis::Across) => 'h',
            Self::Band(Axis::Down) => 'v',
            Self::Block(Axis::Across) => '=',
            Self::Block(Axis::Down) => '|',
            Self::Stone => '#',
            Self::Ripple => 'O',
            Self::Finished => 'R',
        }
    }

    /// Whether a raking has to cover this terrain: plain sand, a band or a block.
    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Sand | Self::Band(_) | Self::Block(_))
    }

    /// Whether this is a stone, plain or ripple.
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
