//! Turns a drag into steps by the way the hand is going, not by the cell that it happens to be over.

use super::round::Round;
use crate::figure::Point;
use crate::garden::Axis;

/// The direction is read over this many cells of motion, so a wobble in place reads as nothing.
const READING: f32 = 0.4;
/// tan 60°: the motion has come within 30° of the other axis.
const TURN: f32 = 1.732;
/// A hand this many cells off the run has left it, whatever its direction.
const ADRIFT: f32 = 2.0;

pub struct Hand {
    last: Point,
    /// Where the present reading of the direction began.
    anchor: Point,
    /// The axis of the run, and whether the hand is going forward along it.
    run: Option<(Axis, bool)>,
}

fn along(axis: Axis, point: Point) -> f32 {
    if axis == Axis::Across {
        point.x
    } else {
        point.y
    }
}

impl Hand {
    pub fn new(at: Point) -> Self {
        Self {
            last: at,
            anchor: at,
            run: None,
        }
    }

    /// Follows the pointer in short pieces, so that a fast drag reads as a slow one does.
    pub fn follow(&mut self, to: Point, round: &mut Round) {
        let (from, pieces) = (
            self.last,
            ((to - self.last).length() * 10.0).clamp(1.0, 1000.0).ceil(),
        );
        (1..=pieces as u32)
            .for_each(|piece| self.move_to(from + (to - from) * (piece as f32 / pieces), round));
    }

    fn move_to(&mut self, at: Point, round: &mut Round) {
        self.last = at;
        let motion = at - self.anchor;
        if motion.length() >= READING {
            let speed = |axis| along(axis, motion).abs();
            let adrift = |axis: Axis| {
                along(axis.other(), at - Point::centre(round.walk.head())).abs() > ADRIFT
            };
            let axis = match self.run {
                Some((axis, _)) if speed(axis.other()) > TURN * speed(axis) || adrift(axis) => {
                    axis.other()
                }
                Some((axis, _)) => axis,
                None if speed(Axis::Across) > speed(Axis::Down) => Axis::Across,
                None => Axis::Down,
            };
            // A turn first finishes the run, as far as the hand went.
            self.advance(round);
            (self.run, self.anchor) = (Some((axis, along(axis, motion) > 0.0)), at);
        }
        self.advance(round);
    }

    fn advance(&self, round: &mut Round) {
        let Some((axis, forward)) = self.run else {
            return;
        };
        let (side, sign) = if forward {
            (axis.forward(), 1.0)
        } else {
            (axis.forward().opposite(), -1.0)
        };
        // A pointer beyond the walls is read as the nearest cell.
        let target = Point::centre(round.garden.size().clamp(self.last.cell()));
        while sign * along(axis, target - Point::centre(round.walk.head())) > 0.5
            && round.step(side)
        {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::point;
    use crate::garden::{Draft, Size};
    use crate::project::Entry;

    fn moves(through: &[(f32, f32)]) -> String {
        let mut round =
            Round::new(&Entry::new("", Draft::blank(Size::known(5, 6))), false).unwrap();
        let mut hand = Hand::new(point(0.5, 4.5));
        for &(x, y) in through {
            hand.follow(point(x, y), &mut round);
        }
        round.walk.moves()
    }

    #[test]
    fn a_sweep_that_drifts_off_its_row_still_draws_the_row() {
        assert_eq!(moves(&[(5.5, 3.2)]), "EEEEE");
    }

    #[test]
    fn a_rounded_corner_comes_out_square() {
        assert_eq!(
            moves(&[(2.5, 4.5), (3.2, 4.2), (3.5, 3.5), (3.5, 1.5)]),
            "EEENNN"
        );
    }

    #[test]
    fn dragging_back_retracts_and_a_wobble_does_nothing() {
        assert_eq!(moves(&[(4.5, 4.5), (2.5, 4.5)]), "EE");
        assert_eq!(moves(&[(0.6, 4.4), (0.4, 4.6), (0.6, 4.6)]), "");
    }
}
