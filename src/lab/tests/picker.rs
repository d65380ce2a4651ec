//! The published way of picking clues, to show that it is why study 6 differs. It is an experiment and
//! no test of Samon, so it runs only when it is asked for.

use super::*;
use crate::analysis::{ClueKind, Solved};
use crate::dice::Dice;
use crate::garden::{Cell, Clue, Garden, Walk};
use crate::grader::Grader;
use crate::solver::{Condition, Diagram, Shapes};
use crate::statistics::median;

const CELLS_TRIED: usize = 24;
const MOST_COUNTED: u128 = 3000;

fn picked_as_published(solved: &Solved, target: &Walk, kind: ClueKind, mut dice: Dice) -> Garden {
    let cancel = Cancel::default();
    let garden = &solved.garden;
    let mut unused = kind.true_of(garden, target);
    let mut rakings = solved.diagram.clone();
    let mut added: Vec<(Cell, Clue)> = Vec::new();
    while rakings.tally().rakings > 1 {
        dice.shuffle(&mut unused);
        let usage = rakings.usage(&cancel).unwrap();
        let left_by = |&index: &usize| {
            let (cell, clue) = unused[index];
            usage
                .of(cell, Shapes::allowed_by(clue))
                .rakings
                .min(MOST_COUNTED)
        };
        let best = (0..unused.len().min(CELLS_TRIED)).min_by_key(left_by);
        let (cell, clue) = unused.remove(best.unwrap());
        let mut condition = Condition::any(garden.size());
        condition.require(cell, Shapes::allowed_by(clue));
        rakings = rakings.keeping(&condition);
        added.push((cell, clue));
    }

    let mut clued = garden.with_clues(added.iter().copied());
    for (cell, clue) in added {
        let fewer = clued.without_clue(cell, clue);
        if Diagram::new(&fewer, &cancel).unwrap().tally().rakings == 1 {
            clued = fewer;
        }
    }
    clued
}

#[test]
#[ignore = "it checks the published picker, and not Samon"]
fn the_published_picker_needs_the_published_numbers_of_clues() {
    let cancel = Cancel::default();
    let members = run(&Published::called("6")[0].study).members(at(0, 0, 0), false);
    for (kind, published) in [(ClueKind::Grooves, 7.0), (ClueKind::Pebbles, 11.0)] {
        let mut counts = Vec::new();
        let mut in_tier = [0; 6];
        for member in &members {
            let solved = Solved::new(member.layout(), &cancel).unwrap();
            let target = solved.target_for(kind, &cancel).unwrap().unwrap();
            let dice = Dice::new(9, member.number as u64);
            let garden = picked_as_published(&solved, &target, kind, dice);
            counts.push(garden.clues().count() as f64);
            in_tier[usize::from(Grader::new(&garden).grade(&cancel).unwrap().tier)] += 1;
        }
        println!("{kind}: in tiers 1 to 5 there are {:?}", &in_tier[1..]);
        assert_eq!(median(counts), Some(published));
    }
}
