//! The practice garden, where a hand rakes freely and sets stones anywhere.

use serde::{Deserialize, Serialize};

use super::input::Keystroke;
use crate::plane::{Point, point};
use crate::sand::{Head, PRACTICE_SIDE, Touch};

/// The practice garden has the afternoon's light.
pub const PRACTICE_LIGHT: usize = 3;

/// The rake is pulled by a handle this long, which smooths the shake out of a hand's line.
const HANDLE: f32 = 0.3;
/// The rake's head is moved at most this far in one sweep.
const SWEEP: f32 = 0.08;
/// How much of a change of direction the head makes in one sweep.
const TURNING: f32 = 0.35;

/// A tap this near a stone lifts it.
const STONE_REACH: f32 = 0.55;
const MOST_STONES: usize = 30;

/// How far an arrow key moves the hand.
const KEY_STEP: f32 = 0.5;

const FEWEST_TINES: u8 = 2;
const MOST_TINES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    Rake,
    Stones,
    /// One more tine, or the fewest after the most.
    Tines,
    Smooth,
}

pub struct Practice {
    pub is_placing_stones: bool,
    pub tines: u8,
    /// Everything that has been done since the sand was last smoothed.
    pub touches: Vec<Touch>,
    /// How often it has been smoothed.
    pub smoothings: u32,
    pub stones: Vec<Point>,
    /// Where the arrow keys have taken the hand. `None` until they are used.
    pub cursor: Option<Point>,
    /// The rake, while it is in the sand. Its heading has no length until it has been pulled.
    rake: Option<Head>,
}

impl Default for Practice {
    fn default() -> Self {
        Self {
            is_placing_stones: false,
            tines: 3,
            touches: Vec::new(),
            smoothings: 0,
            stones: Vec::new(),
            cursor: None,
            rake: None,
        }
    }
}

impl Practice {
    pub fn choose(&mut self, choice: Choice) {
        self.rake = None;
        match choice {
            Choice::Rake => self.is_placing_stones = false,
            Choice::Stones => self.is_placing_stones = true,
            Choice::Tines if self.tines == MOST_TINES => self.tines = FEWEST_TINES,
            Choice::Tines => self.tines += 1,
            Choice::Smooth => {
                self.touches.clear();
                self.stones.clear();
                self.smoothings += 1;
            }
        }
    }

    /// Makes it as it was when the page was opened.
    pub fn start_afresh(&mut self) {
        *self = Self {
            // The sand is drawn anew only when this changes.
            smoothings: self.smoothings + 1,
            ..Self::default()
        };
    }

    pub fn press(&mut self, at: Point) {
        self.cursor = None;
        if self.is_placing_stones {
            self.place_or_lift(at);
        } else {
            self.set_down(at);
        }
    }

    pub fn drag(&mut self, through: &[Point]) {
        for &hand in through {
            // The rake may leave the sand, but a leap from far outside is not followed all the way.
            self.pull(within(hand, -1.0));
        }
    }

    pub fn release(&mut self) {
        self.rake = None;
    }

    /// Arrows move the hand, raking as they go unless it holds stones. Enter sets or lifts a stone.
    pub fn key(&mut self, key: Keystroke) {
        let middle = PRACTICE_SIDE as f32 / 2.0;
        let hand = self.cursor.unwrap_or(point(middle, middle));
        self.cursor = Some(hand);
        match key {
            Keystroke::Arrow(side) => {
                let moved = within(hand + Point::towards(side) * KEY_STEP, 0.0);
                self.cursor = Some(moved);
                if !self.is_placing_stones && self.rake.is_none() {
                    self.set_down(hand);
                }
                self.pull(moved);
            }
            Keystroke::Enter => self.place_or_lift(hand),
            Keystroke::Restart => self.choose(Choice::Smooth),
            Keystroke::Back | Keystroke::Ask => {}
        }
    }

    fn set_down(&mut self, at: Point) {
        self.rake = Some(Head {
            at,
            heading: Point::default(),
        });
    }

    fn pull(&mut self, hand: Point) {
        let Some(mut from) = self.rake else {
            return;
        };
        while (hand - from.at).length() > HANDLE + SWEEP {
            let way = (hand - from.at).unit();
            // A rake that is just set down, or is pushed back, is turned in the air.
            if from.heading.dot(way) <= 0.0 {
                from.heading = way;
            }
            let to = Head {
                at: from.at + way * SWEEP,
                heading: from.heading.part_way(way, TURNING).unit(),
            };
            let tines = self.tines;
            self.touches.push(Touch::Sweep { from, to, tines });
            from = to;
        }
        self.rake = Some(from);
    }

    fn place_or_lift(&mut self, at: Point) {
        let is_here = |&stone: &Point| (stone - at).length() < STONE_REACH;
        if let Some(index) = self.stones.iter().position(is_here) {
            self.stones.remove(index);
        } else if self.stones.len() < MOST_STONES {
            self.stones.push(within(at, 0.3));
        }
        self.touches.push(Touch::Stones(self.stones.clone()));
    }

    /// Whether no more stones can be set.
    pub fn is_full(&self) -> bool {
        self.stones.len() == MOST_STONES
    }
}

/// The nearest place that is at least `margin` inside the walls.
fn within(at: Point, margin: f32) -> Point {
    let far = PRACTICE_SIDE as f32 - margin;
    at.max(point(margin, margin)).min(point(far, far))
}
