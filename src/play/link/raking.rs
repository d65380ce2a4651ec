//! A raking as a link: the garden's layout, the help mark, and each choice among the legal moves.

use super::LinkError;
use super::code::{Check, Reader, Writer};
use crate::garden::{Garden, Walk};
use crate::play::{Key, Round};
use crate::referee::{self, legal_moves};

/// A raking from a link. Its moves mean nothing until its garden is found.
#[derive(Clone, Debug)]
pub struct SharedRaking {
    pub layout: Key,
    is_helped: bool,
    moves: Reader,
}

impl SharedRaking {
    /// The link's fragment. `None` unless the round's walk is a raking.
    pub fn fragment(round: &Round) -> Option<String> {
        if !round.is_raked() {
            return None;
        }
        let mut code = Writer::default();
        code.key(Key::of_layout(round.garden()));
        code.flag(round.is_helped());
        let walk = round.walk();
        for (index, side) in walk.steps().enumerate() {
            code.one_of(side, &legal_moves(round.garden(), &walk.prefix(index + 1)));
        }
        Some(format!("r={}", code.finish(Check::Short)))
    }

    pub(super) fn read(code: &str) -> Result<Self, LinkError> {
        let mut code = Reader::new(code, Check::Short)?;
        Ok(Self {
            layout: code.key()?,
            is_helped: code.flag()?,
            moves: code,
        })
    }

    /// The raked round. Only legal moves can be read, so no code gives a walk that breaks a rule.
    pub fn in_garden(mut self, garden: &Garden) -> Result<Round, LinkError> {
        let mut walk = Walk::at(garden.gate().cell);
        while walk.len() < garden.sand_count() {
            walk.push(self.moves.one_of(&legal_moves(garden, &walk))?);
        }
        self.moves.finish()?;
        referee::check_raking(garden, &walk).or(Err(LinkError::Damaged))?;
        Ok(Round::resumed(garden.clone(), Some(walk), self.is_helped))
    }
}
