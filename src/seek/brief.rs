//! What a designer asks of a search, and the reasons for which that can be refused.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::change::Kind;
use crate::garden::{Cell, Fault, Mirror, Size, Transform, Walk};
use crate::measure::{Contradiction, Wish, contradiction};
use crate::referee::Foul;
use crate::words::{counted, listed};

/// What to find, and what may be changed to find it.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    /// A find meets them all. It also has a raking, unless a wish forbids that.
    pub wishes: Vec<Wish>,
    pub changing: BTreeSet<Kind>,
    pub most_edits: usize,
    /// Nothing is laid in these cells or lifted from them, and no gate moves to or from one.
    pub locked: BTreeSet<Cell>,
    /// A find's stones and finished sand lie in this symmetry.
    pub symmetry: Option<Mirror>,
    /// A walk that must be a par raking of each find. The garden is first built round it, by edits
    /// that do not count towards `most_edits`.
    pub answer: Option<Walk>,
    /// The search ends when it has so many finds.
    pub count: usize,
    pub seed: u64,
    /// Whether to try every garden of every level, however long that takes.
    pub is_thorough: bool,
}

impl Default for Brief {
    fn default() -> Self {
        Self {
            wishes: Vec::new(),
            changing: [Kind::Stones].into(),
            most_edits: Self::USUAL_EDITS,
            locked: BTreeSet::new(),
            symmetry: None,
            answer: None,
            count: 1,
            seed: 1,
            is_thorough: false,
        }
    }
}

/// A way to ask for more than a search gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Widening {
    MoreFinds,
    NoSampling,
    OneMoreEdit,
}

/// Why a search was not begun.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("there is nothing to seek until there is a wish")]
    NoWish,
    #[error("there are {0} wishes, and a search takes at most {most}", most = Brief::MOST_WISHES)]
    TooManyWishes(usize),
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    #[error("the cell {cell} cannot be kept, because it is outside this {size} garden")]
    LockOutside { cell: Cell, size: Size },
    #[error(
        "the stones cannot be made symmetric: {cell} and {image} differ, and neither may change"
    )]
    Lopsided { cell: Cell, image: Cell },
    #[error("the walk cannot be the answer: the cell {0} would have to change, and it is locked")]
    AnswerNeedsLocked(Cell),
    #[error("the walk cannot be the answer: with stones on the sand that it misses, {0}")]
    AnswerSpoilsGarden(Fault),
    #[error("the walk cannot be the answer, because it breaks a rule: {0}")]
    AnswerIsIllegal(Foul),
}

impl Refusal {
    /// As the window says it.
    pub fn in_words(&self) -> String {
        match self {
            Self::Contradiction(contradiction) => contradiction.in_words(),
            other => other.to_string(),
        }
    }
}

impl Brief {
    const USUAL_EDITS: usize = 3;
    pub const MOST_EDITS: usize = 12;
    pub const MOST_FINDS: usize = 1000;
    pub const MOST_WISHES: usize = 32;

    /// Refuses wishes that are at fault whatever the garden.
    pub fn check_wishes(&self) -> Result<(), Refusal> {
        if self.wishes.is_empty() && self.answer.is_none() {
            return Err(Refusal::NoWish);
        }
        if self.wishes.len() > Self::MOST_WISHES {
            return Err(Refusal::TooManyWishes(self.wishes.len()));
        }
        match contradiction(&self.wishes) {
            Some(found) => Err(found.into()),
            None => Ok(()),
        }
    }

    pub fn widen(&mut self, widening: Widening) {
        match widening {
            Widening::MoreFinds => self.count = (2 * self.count).min(Self::MOST_FINDS),
            Widening::NoSampling => self.is_thorough = true,
            Widening::OneMoreEdit => self.most_edits += 1,
        }
    }

    /// What its edits may be, as `changing stones, with 3 cells locked`.
    pub(super) fn scope(&self) -> String {
        let free = self
            .changing
            .iter()
            .filter(|&&kind| !self.is_fixed_by_answer(kind));
        let kinds: Vec<String> = free.map(Kind::to_string).collect();
        let mut scope = match kinds.len() {
            0 => "changing nothing".to_owned(),
            count => format!("changing {}", listed(&kinds, count)),
        };
        if !self.locked.is_empty() {
            scope += &format!(", with {} locked", counted(self.locked.len(), "cell"));
        }
        if self.symmetry.is_some() {
            scope += ", with the symmetry";
        }
        if self.answer.is_some() {
            scope += ", once it is built round the walk";
        }
        scope
    }

    /// What holds a search back, as the things that a designer could loosen. It is a sentence.
    pub fn ways_to_loosen(&self) -> String {
        let mut ways = vec!["ask for less".to_owned()];
        if self.symmetry.is_some() {
            ways.push("drop the symmetry".to_owned());
        }
        if !self.locked.is_empty() {
            ways.push("unlock cells".to_owned());
        }
        let is_held =
            |kind: &Kind| !self.changing.contains(kind) && !self.is_fixed_by_answer(*kind);
        if Kind::VARIANTS.iter().any(is_held) {
            ways.push("let more change".to_owned());
        }
        format!("You could {}, or allow more edits.", ways.join(", "))
    }

    /// Takes the locks and the answer along when a board of this size is transformed.
    pub fn carry(&mut self, size: Size, transform: Transform) {
        let carry = |cell| transform.cell(size, cell);
        self.locked = self.locked.iter().copied().map(carry).collect();
        self.answer = self.answer.as_ref().map(|walk| walk.carried(carry));
    }

    /// Whether a thing of this kind may be laid in a cell or lifted from it.
    pub(super) fn may_change(&self, kind: Kind, cell: Cell) -> bool {
        let is_free = self.changing.contains(&kind) && !self.is_fixed_by_answer(kind);
        is_free && !self.locked.contains(&cell)
    }

    /// A walk is a raking of only one set of stones, from only one gate.
    pub fn is_fixed_by_answer(&self, kind: Kind) -> bool {
        self.answer.is_some() && matches!(kind, Kind::Stones | Kind::Gate)
    }
}
