//! The rakings in which the stroke turns only where going straight on would be illegal.
//!
//! Its own track blocks the stroke, so the rule depends on the order in which cells are walked, which
//! a diagram does not know. But it leaves a choice only at a *fork*, where the stroke is blocked and
//! can turn to either hand. Forks are few, so a depth-first search is quick.

use super::run::Halt;
use crate::analysis::cut_off;
use crate::cancel::Cancel;
use crate::garden::{Garden, Side, Walk};
use crate::referee::{check_move, check_raking};
use crate::solver::Histogram;

/// It takes a large garden that is strewn with dark pebbles, each of which is a fork, to need more.
pub const MOST_FORKS: usize = 200_000;

#[derive(Default)]
pub struct Slides {
    pub histogram: Histogram,
    /// One with the fewest turns.
    pub calmest: Option<Walk>,
}

impl Slides {
    fn add(&mut self, raking: Walk, turns: u32) {
        if self.histogram.par().is_none_or(|par| turns < par) {
            self.calmest = Some(raking);
        }
        self.histogram.add_one(turns);
    }
}

pub fn search(garden: &Garden, cancel: &Cancel) -> Result<Slides, Halt> {
    let mut slides = Slides::default();
    if !garden.parity_holds() {
        return Ok(slides);
    }
    let mut forks = 0;
    let mut pending = vec![Walk::at(garden.gate().cell)];
    while let Some(mut walk) = pending.pop() {
        cancel.check()?;
        let ways = slide_to_a_fork(garden, &mut walk);
        if ways.is_empty() {
            if let Ok(turns) = check_raking(garden, &walk) {
                slides.add(walk, turns);
            }
            continue;
        }
        if !cut_off(garden, &walk).is_empty() {
            continue;
        }
        forks += 1;
        if forks > MOST_FORKS {
            return Err(Halt::TooManyForks);
        }
        for side in ways {
            let mut longer = walk.clone();
            longer.push(side);
            pending.push(longer);
        }
    }
    Ok(slides)
}

/// Makes every move that the rule forces. Returns the two ways on from there, or none at the end.
fn slide_to_a_fork(garden: &Garden, walk: &mut Walk) -> Vec<Side> {
    let inward = garden.gate().inward();
    let mut heading = walk.steps().last().unwrap_or(inward);
    loop {
        if check_move(garden, walk, heading).is_err() {
            let mut ways = vec![heading.clockwise(), heading.anticlockwise()];
            ways.retain(|&side| check_move(garden, walk, side).is_ok());
            match ways[..] {
                [only] => heading = only,
                _ => return ways,
            }
        }
        walk.push(heading);
    }
}
