//! Dealing new gardens into the empty slots of a main path, from the easiest to the hardest.
//!
//! Unlike [`arrange()`](super::arrange()), this leaves the gardens that a world has as they are.

use std::cmp::Ordering;

use super::role::Role;
use crate::garden::{Draft, Mechanic};
use crate::measure::Difficulty;

/// A garden that is to be dealt.
#[derive(Clone, Copy)]
pub struct Card<'a> {
    /// The number by which the caller knows it.
    pub garden: usize,
    pub draft: &'a Draft,
    pub difficulty: Difficulty,
    /// Its trap score, from 0 to 1.
    pub trap: f64,
}

/// The garden for each of some slots, which are in play order. `untaught` are the world's rules that
/// no intro teaches yet, in the order in which it brings them.
///
/// With too few gardens, the last slots stay empty. So does an intro whose rule no garden uses.
pub fn deal(slots: &[Role], untaught: &[Mechanic], mut cards: Vec<Card<'_>>) -> Vec<Option<usize>> {
    cards.sort_by(|a, b| {
        let order = a.difficulty.partial_cmp(&b.difficulty);
        order.unwrap_or(Ordering::Equal)
    });
    let mut dealt = vec![None; slots.len()];

    // The intros choose first, since nothing after them can be played untaught.
    let mut to_teach = untaught.to_vec();
    let mut others = Vec::new();
    for (slot, &role) in slots.iter().enumerate() {
        if role == Role::Intro {
            dealt[slot] = take_intro(&mut cards, &mut to_teach);
        } else {
            others.push(slot);
        }
    }
    others.truncate(cards.len());

    for &slot in others.iter().rev() {
        if slots[slot] == Role::Capstone {
            dealt[slot] = cards.pop().map(|card| card.garden);
        }
    }
    for &slot in &others {
        if slots[slot] == Role::Trap {
            dealt[slot] = take_trap(&mut cards);
        }
    }

    // With gardens to spare, the rest are taken at even steps, so that the path still climbs.
    others.retain(|&slot| dealt[slot].is_none());
    let mut rest = Vec::new();
    for step in 0..others.len() {
        rest.push(cards[step * cards.len() / others.len()]);
    }
    // In a world of several rules, the gardens of a later one must wait for its intro.
    rest.sort_by_key(|card| {
        let newest = untaught.iter().rposition(|&rule| card.draft.uses(rule));
        newest.unwrap_or(0)
    });
    for (slot, card) in others.into_iter().zip(rest) {
        dealt[slot] = Some(card.garden);
    }
    dealt
}

/// Takes the easiest garden that uses the next rule to be taught, and if it can, no later one.
fn take_intro(cards: &mut Vec<Card<'_>>, to_teach: &mut Vec<Mechanic>) -> Option<usize> {
    if cards.is_empty() {
        return None;
    }
    if to_teach.is_empty() {
        return Some(cards.remove(0).garden);
    }
    let rule = to_teach.remove(0);
    let index = (0..cards.len())
        .filter(|&index| cards[index].draft.uses(rule))
        .min_by_key(|&index| to_teach.iter().any(|&later| cards[index].draft.uses(later)))?;
    let card = cards.remove(index);
    to_teach.retain(|&later| !card.draft.uses(later));
    Some(card.garden)
}

/// Takes the garden with the best trap score, and of equals the hardest.
fn take_trap(cards: &mut Vec<Card<'_>>) -> Option<usize> {
    let index = (0..cards.len()).max_by(|&a, &b| cards[a].trap.total_cmp(&cards[b].trap))?;
    Some(cards.remove(index).garden)
}

#[cfg(test)]
mod tests {
    use super::Role::{Application, Capstone, Intro, Trap};
    use super::{Card, Difficulty, Draft, Mechanic, deal};
    use crate::garden::{Edit, Rake, Size};

    /// A free garden that is known by its cells of sand.
    fn card(draft: &Draft, sand: usize, trap: f64) -> Card<'_> {
        Card {
            garden: sand,
            draft,
            difficulty: Difficulty::Free { sand, rarity: 1.0 },
            trap,
        }
    }

    #[test]
    fn gardens_are_dealt_from_easy_to_hard_and_too_few_leave_the_end_empty() {
        let plain = Draft::blank(Size::known(4, 4));
        let dealt = |sands: &[usize]| {
            let cards = sands.iter().map(|&sand| card(&plain, sand, 0.0)).collect();
            deal(&[Intro, Application, Application, Capstone], &[], cards)
        };
        assert_eq!(dealt(&[40, 35, 23, 37]), [23, 35, 37, 40].map(Some));
        assert_eq!(dealt(&[6, 5, 4, 3, 2, 1]), [1, 2, 4, 6].map(Some));
        assert_eq!(dealt(&[9, 8]), [Some(8), Some(9), None, None]);
        assert_eq!(dealt(&[]), [None; 4]);
    }

    #[test]
    fn an_intro_uses_its_rule_and_a_trap_has_the_best_score() {
        let plain = Draft::blank(Size::known(4, 4));
        let wide = plain.with(Edit::Rake(Rake::WIDE));
        let cards = vec![
            card(&plain, 10, 0.9),
            card(&wide, 20, 0.0),
            card(&wide, 30, 0.5),
            card(&wide, 40, 0.0),
        ];
        let slots = [Intro, Application, Trap, Capstone];
        assert_eq!(
            deal(&slots, &[Mechanic::Wide], cards.clone()),
            [20, 30, 10, 40].map(Some)
        );
        assert_eq!(deal(&slots, &[Mechanic::Pebbles], cards)[0], None);
    }
}
