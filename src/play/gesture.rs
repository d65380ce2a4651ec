//! Turns a drag into steps by the way the hand is going, not by the cell that it happens to be
//! over.
//!
//! A finger does not keep to a row, and it rounds its corners. So a drag is read as a series of
//! straight *runs*. While the hand goes roughly along a run, the monk keeps level with it, however
//! far it strays to either side. When the hand clearly goes the other way, a new run begins.

use super::round::{Action, Round};
use crate::garden::{Axis, Cell, Side};

/// The direction is read over this many cells of motion, so a wobble in place reads as nothing.
const READING_DISTANCE: f32 = 0.4;

/// The hand has turned when it moves this much faster across the run than along it. It is tan 60°.
const TURN_RATIO: f32 = 1.732;

/// A hand this many cells to the side of the monk has left the run, whatever its direction.
const ADRIFT_DISTANCE: f32 = 2.0;

/// Motion is followed in pieces of a tenth of a cell, so that a fast drag reads as a slow one does.
const PIECES_PER_CELL: f32 = 10.0;

/// This bounds the work when a pointer leaps from far outside the board.
const MOST_PIECES: f32 = 1000.0;

/// A place on the board, in cells from its top left corner. The middle of cell 0,0 is at 0.5, 0.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Position {
    fn middle_of(cell: Cell) -> Self {
        Self {
            x: cell.column as f32 + 0.5,
            y: cell.row as f32 + 0.5,
        }
    }

    /// The cell that it lies in, which may be beyond the walls.
    fn cell(self) -> Cell {
        Cell::new(self.y.floor() as i32, self.x.floor() as i32)
    }

    /// How far it is from `origin` along an axis, counting right and down as positive.
    fn past(self, origin: Self, axis: Axis) -> f32 {
        match axis {
            Axis::Across => self.x - origin.x,
            Axis::Down => self.y - origin.y,
        }
    }

    fn distance(self, other: Self) -> f32 {
        let across = self.x - other.x;
        let down = self.y - other.y;
        (across * across + down * down).sqrt()
    }

    /// The place that is `share` of the way from here to `end`.
    fn towards(self, end: Self, share: f32) -> Self {
        Self {
            x: self.x + (end.x - self.x) * share,
            y: self.y + (end.y - self.y) * share,
        }
    }
}

/// One drag, from the press to the release.
pub struct Gesture {
    /// Where the hand is.
    hand: Position,
    /// Where the hand was when its direction was last read.
    last_reading: Position,
    /// The way that the present run goes. `None` until the hand has moved enough to tell.
    run: Option<Side>,
}

impl Gesture {
    /// Does what a press at this place means, and returns the drag that it begins, if any.
    ///
    /// A press ends a demonstration. Otherwise, on a footprint it rewinds to there, and beside the
    /// monk it steps there.
    pub fn press(at: Position, round: &mut Round) -> Option<Self> {
        if round.is_demonstration() {
            round.apply(Action::Restart);
            return None;
        }

        let cell = at.cell();
        if let Some(cells) = cells_up_to(cell, round) {
            if cells < round.walk().len() {
                round.apply(Action::Rewind { cells });
            }
        } else if let Some(side) = round.walk().head().side_towards(cell) {
            round.apply(Action::Step(side));
        } else {
            round.apply(Action::Miss);
            return None;
        }
        Some(Self {
            hand: at,
            last_reading: at,
            run: None,
        })
    }

    /// Follows the pointer in a straight line to a new place, and steps the monk after it.
    pub fn follow(&mut self, to: Position, round: &mut Round) {
        let from = self.hand;
        let pieces = (to.distance(from) * PIECES_PER_CELL)
            .clamp(1.0, MOST_PIECES)
            .ceil();
        for piece in 1..=pieces as u32 {
            self.move_to(from.towards(to, piece as f32 / pieces), round);
        }
    }

    fn move_to(&mut self, at: Position, round: &mut Round) {
        self.hand = at;
        if at.distance(self.last_reading) >= READING_DISTANCE {
            let run = self.read_direction(round);
            // A turn first finishes the old run, as far as the hand went.
            self.keep_level(round);
            self.run = Some(run);
            self.last_reading = at;
        }
        self.keep_level(round);
    }

    /// The way that the hand has gone since the last reading, favouring the axis of the run.
    fn read_direction(&self, round: &Round) -> Side {
        let motion = |axis| self.hand.past(self.last_reading, axis);
        let axis = match self.run {
            None if motion(Axis::Across).abs() > motion(Axis::Down).abs() => Axis::Across,
            None => Axis::Down,
            Some(run) => {
                let along = run.axis();
                let across = along.other();
                let monk = Position::middle_of(round.walk().head());
                let has_turned = motion(across).abs() > TURN_RATIO * motion(along).abs();
                let is_adrift = self.hand.past(monk, across).abs() > ADRIFT_DISTANCE;
                if has_turned || is_adrift {
                    across
                } else {
                    along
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

/// How many cells of the walk lead up to a cell, counting that cell. `None` if it is not on the
/// walk.
fn cells_up_to(cell: Cell, round: &Round) -> Option<usize> {
    // The opening in the wall stands for the gate's own cell.
    let gate = round.garden().gate();
    if cell == gate.cell.step(gate.side) {
        return Some(1);
    }
    let index = round.walk().iter().position(|&walked| walked == cell)?;
    Some(index + 1)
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

    fn at(x: f32, y: f32) -> Position {
        Position { x, y }
    }

    /// The round after a drag from the gate through these places.
    fn dragged(through: &[Position]) -> Round {
        let mut round = new_round();
        let mut gesture = Gesture::press(at(0.5, 4.5), &mut round).unwrap();
        for &place in through {
            gesture.follow(place, &mut round);
        }
        round
    }

    fn moves(through: &[Position]) -> String {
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
        assert_eq!(round.walk().moves(), "");
    }

    #[test]
    fn a_press_beside_the_monk_steps_and_one_further_off_misses() {
        let mut round = new_round();
        assert!(Gesture::press(at(0.5, 3.5), &mut round).is_some());
        assert!(Gesture::press(at(4.5, 0.5), &mut round).is_none());
        assert_eq!(round.walk().moves(), "N");
        assert_eq!(round.remark(), Some(&Remark::OutOfReach));
    }

    #[test]
    fn a_press_ends_a_demonstration_and_does_nothing_more() {
        let mut round = Round::with_demonstration(new_round().garden().clone());
        assert!(Gesture::press(at(0.5, 3.5), &mut round).is_none());
        assert!(!round.is_demonstration());
        assert_eq!(round.walk().moves(), "");
    }
}
