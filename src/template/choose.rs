//! Which of a world's gardens best fills one slot.

use std::cmp::Reverse;

use super::role::Role;
use crate::garden::Mechanic;
use crate::measure::Difficulty;

/// A garden that is still to be placed.
#[derive(Clone, Copy)]
pub(super) struct Open {
    /// Its index among those measured.
    pub garden: usize,
    pub difficulty: Difficulty,
    pub density: f64,
    /// Its trap score in hundredths, so that scores that look the same are the same.
    pub trap: i64,
    /// Whether it is a combination. If not, it is an application.
    pub combines: bool,
    /// Of the rules that it uses, the one that the campaign brings last.
    pub newest: Option<Mechanic>,
}

/// A slot to fill.
pub(super) struct Vacancy {
    /// Whether its world is strict.
    pub is_strict: bool,
    pub role: Role,
    /// How far along a row of slots of this role it is. The first, at 0, gets the easiest garden.
    pub step: usize,
    /// The rule that was last introduced, in a world that brings several.
    pub section: Option<Mechanic>,
}

/// The garden for a slot, and why.
pub(super) struct Choice {
    pub garden: Open,
    pub why: String,
}

impl Choice {
    fn new(garden: &Open, why: impl Into<String>) -> Self {
        Self {
            garden: *garden,
            why: why.into(),
        }
    }
}

impl Vacancy {
    /// Chooses among gardens that run from easy to hard. `None` if none will do.
    pub fn choose(&self, open: &[Open]) -> Option<Choice> {
        match self.role {
            Role::Capstone => self.capstone(open),
            Role::Trap => self.trap(open),
            Role::Calm => self.calm(open),
            Role::Combination => self.combination(open),
            _ => self.application(open),
        }
    }

    /// Whether the garden is free in a free world, or strict in a strict one.
    fn is_of_kind(&self, garden: &Open) -> bool {
        garden.difficulty.is_strict() == self.is_strict
    }

    fn is_in_section(&self, garden: &Open) -> bool {
        self.section.is_none() || garden.newest == self.section
    }

    fn capstone(&self, open: &[Open]) -> Option<Choice> {
        let hardest = open.iter().rfind(|garden| self.is_of_kind(garden))?;
        Some(Choice::new(hardest, "the hardest"))
    }

    fn trap(&self, open: &[Open]) -> Option<Choice> {
        let pool: Vec<&Open> = applications(open)
            .filter(|garden| self.is_of_kind(garden) && self.is_in_section(garden))
            .collect();
        // Of those with equal scores, the one of the most middling difficulty is taken.
        let off_middle = |index: usize| (2 * index).abs_diff(pool.len() - 1);
        let (_, trap) = pool
            .iter()
            .enumerate()
            .filter(|(_, garden)| garden.trap > 0)
            .min_by_key(|&(index, garden)| (Reverse(garden.trap), off_middle(index)))?;
        let score = trap.trap as f64 / 100.0;
        Some(Choice::new(
            trap,
            format!("the highest trap score, {score:.2}"),
        ))
    }

    fn calm(&self, open: &[Open]) -> Option<Choice> {
        let pool: Vec<&Open> = applications(open)
            .filter(|garden| self.is_of_kind(garden))
            .collect();
        let easier_half = &pool[..pool.len().div_ceil(2)];
        let calm = easier_half
            .iter()
            .min_by(|a, b| a.density.total_cmp(&b.density))?;
        let why = format!("the lowest density in the easier half, {:.2}", calm.density);
        Some(Choice::new(calm, why))
    }

    fn combination(&self, open: &[Open]) -> Option<Choice> {
        let easiest = open
            .iter()
            .find(|garden| garden.combines && self.is_of_kind(garden))?;
        Some(Choice::new(easiest, "the easiest combination left"))
    }

    fn application(&self, open: &[Open]) -> Option<Choice> {
        // Ichimatsu gardens may be free in a strict world.
        let takes_any_kind = self.section == Some(Mechanic::Ichimatsu);
        let pool: Vec<&Open> = applications(open)
            .filter(|garden| self.is_in_section(garden))
            .filter(|garden| takes_any_kind || self.is_of_kind(garden))
            .collect();
        if self.step == 0 {
            return Some(Choice::new(pool.first()?, "the easiest application left"));
        }
        // The second slot takes the middle one, and each later slot a harder one if there is a
        // choice.
        let last = pool.len().checked_sub(1)?;
        let mut index = last / 2;
        if pool.len() > 2 {
            index += self.step - 1;
        }
        Some(Choice::new(pool[index.min(last)], "a middling application"))
    }
}

fn applications(open: &[Open]) -> impl Iterator<Item = &Open> {
    open.iter().filter(|garden| !garden.combines)
}
