//! Drawing stones of which none touches another, with every arrangement equally likely.
//!
//! Laying them one at a time would favour some arrangements, and would nearly always jam before the
//! garden was full. So the arrangements are counted, a line of cells at a time, and then one is chosen
//! by its number. A *pattern* is the stones of one line, as bits. Lines run along the shorter side,
//! which has at most 12 cells and so at most 377 patterns.

use crate::dice::Dice;
use crate::garden::{Cell, Size};

/// The most stones that fit: one in each square of four cells.
pub fn most_spaced(size: Size) -> usize {
    (size.rows() as usize).div_ceil(2) * (size.columns() as usize).div_ceil(2)
}

/// The arrangements of spaced stones on one size of board.
pub struct Arrangements {
    size: Size,
    /// Those without two stones side by side. The first is the empty one.
    patterns: Vec<u16>,
    /// For each pattern, the numbers of those that may lie in the next line.
    followers: Vec<Vec<usize>>,
    /// `ways[lines][pattern][stones]` is the number of ways to lay so many stones in so many lines,
    /// after a line with that pattern.
    ways: Vec<Vec<Vec<u128>>>,
}

fn stones_in(pattern: u16) -> usize {
    pattern.count_ones() as usize
}

impl Arrangements {
    pub fn new(size: Size, most_stones: usize) -> Self {
        let width = size.rows().min(size.columns());
        let patterns: Vec<u16> = (0..1 << width).filter(|it| it & (it << 1) == 0).collect();
        let followers_of = |&pattern: &u16| {
            let touched = pattern | (pattern << 1) | (pattern >> 1);
            let numbers = 0..patterns.len();
            numbers.filter(|&it| patterns[it] & touched == 0).collect()
        };
        let followers: Vec<Vec<usize>> = patterns.iter().map(followers_of).collect();

        // With no lines left, there is one way to lay no stones.
        let mut at_the_end = vec![0; most_stones + 1];
        at_the_end[0] = 1;
        let mut ways = vec![vec![at_the_end; patterns.len()]];
        for lines in 0..size.longest_side() as usize {
            let mut with_one_more = vec![vec![0; most_stones + 1]; patterns.len()];
            for (sums, followers) in with_one_more.iter_mut().zip(&followers) {
                for &next in followers {
                    let laid = stones_in(patterns[next]);
                    for (sum, rest) in sums.iter_mut().skip(laid).zip(&ways[lines][next]) {
                        *sum += rest;
                    }
                }
            }
            ways.push(with_one_more);
        }
        Self {
            size,
            patterns,
            followers,
            ways,
        }
    }

    pub fn count(&self, stones: usize) -> u128 {
        self.ways[self.ways.len() - 1][0][stones]
    }

    /// So many stones, which must fit.
    pub fn draw(&self, stones: usize, dice: &mut Dice) -> Vec<Cell> {
        self.numbered(stones, dice.below_large(self.count(stones)))
    }

    /// The arrangement with this number, counted from 0.
    pub fn numbered(&self, stones: usize, mut number: u128) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut last = 0;
        let after_each_line = self.ways.iter().rev().skip(1);
        for (rest, line) in after_each_line.zip(0..) {
            for &next in &self.followers[last] {
                let laid = cells.len() + stones_in(self.patterns[next]);
                let ways = stones.checked_sub(laid).map_or(0, |left| rest[next][left]);
                if number < ways {
                    last = next;
                    break;
                }
                number -= ways;
            }
            cells.extend(self.cells_of(self.patterns[last], line));
        }
        cells
    }

    fn cells_of(&self, pattern: u16, line: i32) -> impl Iterator<Item = Cell> {
        let lines_are_rows = self.size.columns() <= self.size.rows();
        let places = (0..u16::BITS as i32).filter(move |place| pattern & (1 << place) != 0);
        places.map(move |place| {
            if lines_are_rows {
                Cell::new(line, place)
            } else {
                Cell::new(place, line)
            }
        })
    }
}
