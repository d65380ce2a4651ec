//! Turns a drag into steps by the way the hand is going, not by the cell that it happens to be
//! over.
//!
//! A finger does not keep to a row, and it rounds its corners. So a drag is read as a series of
//! straight *runs*. While the hand goes roughly along a run, the monk keeps level with it, however
//! far it strays to either side. When the hand clearly goes the other way, a new run begins.

use std::collections::VecDeque;

use super::round::{Action, Round};
use crate::garden::{Axis, Cell, Side};
use crate::plane::Point;

/// The direction is read over this many cells of motion, so a wobble in place reads as nothing.
const READING_DISTANCE: f32 = 0.4;

/// The hand has turned when it moves this much faster across the run than along it. It is tan 60°.
const TURN_RATIO: f32 = 1.732;

/// A hand this many cells to the side of the monk has left the run, whatever its direction.
const ADRIFT_DISTANCE: f32 = 2.0;

/// Motion is followed in pieces of a tenth of a cell, so that a fast drag reads as a slow one does.
const PIECES_PER_CELL: f32 = 10.0;

/// This bounds the work while a hand wobbles in one place.
const LONGEST_WAKE: usize = 500;

/// This bounds the work when a pointer leaps from far outside the board.
const MOST_PIECES: f32 = 1000.0;

/// One drag, from the press to the release.
pub struct Gesture {
    /// Where the hand is.
    hand: Point,
    /// Where it has lately been, the oldest first.
    wake: VecDeque<Point>,
    /// The way that the present run goes. `None` until the hand has moved enough to tell.
    run: Option<Side>,
}

impl Gesture {
    /// Does what a press at this place means, and returns the drag that it begins, if any.
    ///
    /// On a footprint it rewinds to there, beside the monk it steps there, and in the gateway it
    /// starts over. During a demonstration it only ends that, though a drag may follow.
    pub fn press(at: Point, round: &mut Round) -> Option<Self> {
        let cell = at.cell();
        let gate = round.garden().gate();
        let is_in_gateway = cell == gate.cell.step(gate.side);
        let drag = Self {
            hand: at,
            wake: VecDeque::from([at]),
            run: None,
        };
        if round.is_demonstration() {
            round.apply(Action::Restart);
            return (is_in_gateway || cell == gate.cell).then_some(drag);
        }

        let footprints = &round.walk()[..round.footprints()];
        if is_in_gateway {
            if !footprints.is_empty() {
                round.apply(Action::Restart);
            }
        } else if let Some(index) = footprints.iter().position(|&walked| walked == cell) {
            if index + 1 < footprints.len() {
                round.apply(Action::Rewind { cells: index + 1 });
            }
        } else if let Some(side) = round.monk().side_towards(cell)
            && round.garden().size().contains(cell)
        {
            round.apply(Action::Step(side));
        } else {
            round.apply(Action::Miss);
            return None;
        }
        Some(drag)
    }

    /// Follows the pointer in a straight line to a new place, and steps the monk after it.
    pub fn follow(&mut self, to: Point, round: &mut Round) {
        let from = self.hand;
        let pieces = ((to - from).length() * PIECES_PER_CELL)
            .clamp(1.0, MOST_PIECES)
            .ceil();
        for piece in 1..=pieces as u32 {
            self.move_to(from.part_way(to, piece as f32 / pieces), round);
        }
    }

    fn move_to(&mut self, at: Point, round: &mut Round) {
        let gate = round.garden().gate();
        let crosses_the_threshold = at.cell() == gate.cell && self.hand.cell() != gate.cell;
        self.hand = at;
        let motion = self.latest_motion();
        let is_pulled_in = motion.is_some() && round.garden().size().contains(at.cell());
        if round.footprints() == 0 && (crosses_the_threshold || is_pulled_in) {
            round.apply(Action::Step(gate.inward()));
        }
        if let Some(motion) = motion {
            let run = self.read_direction(motion, round);
            // A turn first finishes the old run, as far as the hand went.
            self.keep_level(round);
            self.run = Some(run);
        }
        self.keep_level(round);
    }

    /// The step to the hand from the last place where it was far enough away to tell a direction.
    /// It is read afresh at every move, so that no part of a tight bend falls between two readings.
    fn latest_motion(&mut self) -> Option<Point> {
        let hand = self.hand;
        let is_far = |&earlier: &Point| (hand - earlier).length() >= READING_DISTANCE;
        let latest_far = self.wake.iter().rposition(is_far);
        let motion = latest_far.map(|index| hand - self.wake[index]);
        let too_many = self.wake.len().saturating_sub(LONGEST_WAKE);
        self.wake.drain(..latest_far.unwrap_or(too_many));
        self.wake.push_back(hand);
        motion
    }

    /// The way that a motion goes, favouring the axis of the run.
    fn read_direction(&self, motion: Point, round: &Round) -> Side {
        let motion = |axis| along(motion, axis);
        let axis = match self.run {
            None if motion(Axis::Across).abs() > motion(Axis::Down).abs() => Axis::Across,
            None => Axis::Down,
            Some(run) => {
                let across = run.axis().other();
                let monk = Point::centre(round.walk().head());
                let has_turned = motion(across).abs() > TURN_RATIO * motion(run.axis()).abs();
                let is_adrift = along(self.hand - monk, across).abs() > ADRIFT_DISTANCE;
                if has_turned || is_adrift {
                    across
                } else {
                    run.axis()
                }
            }
        };
        if motion(axis) > 0.0 {
            axis.forward()
        } else {
            axis.forward().opposite()
        }
    }

    /// Steps the monk along the run until he is level with the hand, or a rule stops him.
    fn keep_level(&self, round: &mut Round) {
        let Some(run) = self.run else {
            return;
        };
        if round.footprints() == 0 {
            return;
        }
        // A pointer beyond the walls is read as the nearest cell.
        let target = round.garden().size().clamp(self.hand.cell());
        while lies_ahead(target, round.walk().head(), run) {
            let before = round.walk().head();
            round.apply(Action::Step(run));
            if round.walk().head() == before {
                return;
            }
        }
    }
}

/// How far a step goes along an axis, counting right and down as positive.
fn along(step: Point, axis: Axis) -> f32 {
    match axis {
        Axis::Across => step.x,
        Axis::Down => step.y,
    }
}

/// Whether `target` is further towards a side than `monk` is.
fn lies_ahead(target: Cell, monk: Cell, side: Side) -> bool {
    match side {
        Side::North => target.row < monk.row,
        Side::East => target.column > monk.column,
        Side::South => target.row > monk.row,
        Side::West => target.column < monk.column,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::{Draft, Size};
    use crate::play::Remark;

    /// Five rows of six, with the gate at the bottom left.
    fn new_round() -> Round {
        Round::new(Draft::blank(Size::known(5, 6)).validate().unwrap())
    }

    fn at(x: f32, y: f32) -> Point {
        Point { x, y }
    }

    /// The round after a drag from the gate through these places.
    fn dragged(through: &[Point]) -> Round {
        let mut round = new_round();
        let mut gesture = Gesture::press(at(0.5, 4.5), &mut round).unwrap();
        for &place in through {
            gesture.follow(place, &mut round);
        }
        round
    }

    fn moves(through: &[Point]) -> String {
        dragged(through).walk().moves()
    }

    #[test]
    fn a_sweep_that_drifts_off_its_row_still_draws_the_row() {
        assert_eq!(moves(&[at(5.5, 3.2)]), "EEEEE");
    }

    #[test]
    fn a_rounded_corner_comes_out_square() {
        let arc = [at(2.5, 4.5), at(3.2, 4.2), at(3.5, 3.5), at(3.5, 1.5)];
        assert_eq!(moves(&arc), "EEENNN");
    }

    #[test]
    fn dragging_back_retracts_and_a_wobble_does_nothing() {
        assert_eq!(moves(&[at(4.5, 4.5), at(2.5, 4.5)]), "EE");
        assert_eq!(moves(&[at(0.6, 4.4), at(0.4, 4.6), at(0.6, 4.6)]), "");
    }

    #[test]
    fn a_drag_beyond_the_wall_stops_at_it_without_a_foul() {
        let round = dragged(&[at(40.0, 4.5)]);
        assert_eq!(round.walk().moves(), "EEEEE");
        assert_eq!(round.remark(), None);
    }

    #[test]
    fn a_press_on_a_footprint_or_the_gates_opening_rewinds() {
        let mut round = dragged(&[at(4.5, 4.5)]);
        assert!(Gesture::press(at(2.5, 4.5), &mut round).is_some());
        assert_eq!(round.walk().moves(), "EE");
        assert!(Gesture::press(at(0.5, 5.2), &mut round).is_some());
        assert_eq!(round.footprints(), 0);
    }

    #[test]
    fn a_press_beside_the_monk_steps_and_one_further_off_misses() {
        let mut round = dragged(&[]);
        assert!(Gesture::press(at(0.5, 3.5), &mut round).is_some());
        assert!(Gesture::press(at(4.5, 0.5), &mut round).is_none());
        assert_eq!(round.walk().moves(), "N");
        assert_eq!(round.remark(), Some(&Remark::OutOfReach));
    }

    #[test]
    fn a_drag_begins_in_the_gateway_or_the_gates_cell_and_nowhere_else() {
        let mut round = new_round();
        assert!(Gesture::press(at(0.5, 3.5), &mut round).is_none());
        assert_eq!(round.footprints(), 0);

        let mut gesture = Gesture::press(at(0.5, 5.3), &mut round).unwrap();
        assert_eq!(round.footprints(), 0);
        gesture.follow(at(0.5, 3.5), &mut round);
        assert_eq!(round.walk().moves(), "N");
    }

    /// Points on a circle, from one angle to another. Angles go clockwise from the east.
    fn arc(centre: Point, radius: f32, from: f32, to: f32, points: u32) -> Vec<Point> {
        let point = |step: u32| {
            let angle = (from + (to - from) * step as f32 / points as f32).to_radians();
            centre + at(angle.cos(), angle.sin()) * radius
        };
        (1..=points).map(point).collect()
    }

    /// Equal steps from one place to another.
    fn line(from: Point, to: Point, steps: u32) -> impl Iterator<Item = Point> {
        (1..=steps).map(move |step| from.part_way(to, step as f32 / steps as f32))
    }

    #[test]
    fn a_tight_arc_is_a_u_turn_however_the_pointers_events_fall() {
        for steps in 1..=60 {
            let mut places: Vec<Point> = line(at(0.5, 4.5), at(3.6, 4.5), steps).collect();
            places.extend(arc(at(3.6, 4.15), 0.35, 90.0, -90.0, 12));
            places.extend(line(at(3.6, 3.8), at(0.5, 3.5), steps));
            assert_eq!(moves(&places), "EEENWWW", "{steps} steps");
        }
    }

    #[test]
    fn a_drifted_hand_can_retrace_its_row() {
        assert_eq!(moves(&[at(3.5, 3.9), at(0.3, 3.9)]), "");
    }

    #[test]
    fn a_hand_outside_the_wall_draws_along_it() {
        assert_eq!(moves(&[at(1.5, 6.1), at(3.5, 6.3)]), "EEE");
    }

    #[test]
    fn a_press_ends_a_demonstration_and_does_nothing_more() {
        let mut round = new_round();
        round.demonstrate();
        assert!(Gesture::press(at(0.5, 3.5), &mut round).is_none());
        assert!(!round.is_demonstration());
        assert_eq!(round.walk().moves(), "");
    }
}
