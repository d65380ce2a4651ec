//! Solves a garden as a person would, and grades it by the reasoning that it took.

mod board;
mod lookahead;
mod rules;
mod steps;

use std::fmt;

use board::{Board, Sides, State, bit};
use lookahead::{Halt, Passes};
use rules::Rules;
use serde::{Deserialize, Serialize};
pub use steps::{Contradiction, Decision, Lookahead, Reason, Step, Why};
use steps::{Recorder, Trace};

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Garden, Side, Walk};
use crate::words::counted;

/// Grades order from easy to hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Grade {
    /// 1: local rules. 2: global rules too. 3: lookahead. 4: nested lookahead. 5: not solved.
    pub tier: u8,
    /// The lookahead steps of the last stage; `None` in tier 5.
    pub trials: Option<u32>,
}

impl Grade {
    pub const UNSOLVED: Self = Self {
        tier: 5,
        trials: None,
    };

    /// The hardest grade in a tier.
    pub(crate) fn top_of(tier: u8) -> Self {
        Self {
            tier,
            trials: Some(u32::MAX),
        }
    }

    pub(crate) fn meaning(self) -> &'static str {
        match self.tier {
            1 => "Local rules solve it",
            2 => "It takes parity or connectedness, but no lookahead",
            3 => "It takes lookahead",
            4 => "It takes lookahead within lookahead",
            _ => "The grader cannot solve it",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.trials {
            Some(trials) if self.tier > 2 => {
                write!(f, "tier {} · {}", self.tier, counted(trials, "step"))
            }
            _ => write!(f, "tier {}", self.tier),
        }
    }
}

pub struct Grader<'a> {
    garden: &'a Garden,
    board: Board,
    truth: Sides,
}

impl<'a> Grader<'a> {
    pub fn new(garden: &'a Garden) -> Self {
        Self {
            garden,
            board: Board::new(garden),
            truth: [0; _],
        }
    }

    /// Given a raking of the garden, the grader skips the assumptions that it makes true. The grade is the same.
    pub(crate) fn knowing(garden: &'a Garden, raking: &Walk) -> Self {
        let mut grader = Self::new(garden);
        for (cell, shape) in raking
            .shapes(garden.gate())
            .filter(|&(cell, _)| garden.is_sand(cell))
        {
            grader.truth[garden.size().index(cell)] = Side::ALL
                .into_iter()
                .map(|side| bit(side, shape.has(side)))
                .sum();
        }
        grader
    }

    /// A garden without exactly one raking is never solved.
    pub fn grade(&self, cancel: &Cancel) -> Result<Grade, Cancelled> {
        Ok(self
            .grade_within(Grade::UNSOLVED, cancel)?
            .unwrap_or(Grade::UNSOLVED))
    }

    /// The grade if it is no harder than `bound`. Work stops as soon as it would be.
    pub(crate) fn grade_within(
        &self,
        bound: Grade,
        cancel: &Cancel,
    ) -> Result<Option<Grade>, Cancelled> {
        let grade = if self.solves_locally(&mut ()) {
            Grade {
                tier: 1,
                trials: Some(0),
            }
        } else {
            self.solve(bound, cancel, &mut ())?
        };
        Ok((grade <= bound).then_some(grade))
    }

    /// The grade, and the steps that earn it. In tier 4 only the nested lookaheads count.
    pub fn explain(&self, cancel: &Cancel) -> Result<(Grade, Vec<Step>), Cancelled> {
        let mut local = Recorder::new(&self.board);
        if self.solves_locally(&mut local) {
            return Ok((
                Grade {
                    tier: 1,
                    trials: Some(0),
                },
                local.steps,
            ));
        }
        let mut recorder = Recorder::new(&self.board);
        Ok((
            self.solve(Grade::UNSOLVED, cancel, &mut recorder)?,
            recorder.steps,
        ))
    }

    /// How many boundaries the local and global rules decide without lookahead.
    pub(crate) fn decided_by_rules(&self) -> usize {
        self.settled().map_or(0, |(_, state)| {
            self.board.boundaries.len() - usize::from(state.unknown)
        })
    }

    /// Whether the local and global rules see nothing wrong with this first move.
    pub(crate) fn allows_first_move(&self, side: Side) -> bool {
        self.garden.is_sand(self.garden.gate().cell.step(side))
            && self.settled().is_some_and(|(mut rules, mut state)| {
                rules
                    .assume(&mut state, (self.board.gate, side), true, &mut ())
                    .is_ok()
            })
    }

    fn settled(&self) -> Option<(Rules<'_>, State)> {
        let mut rules = Rules::new(&self.board, true);
        let state = rules.start(self.garden, &mut ()).ok()?;
        Some((rules, state))
    }

    /// With every boundary decided and no contradiction, the rules leave nothing but one walk.
    fn solves_locally(&self, trace: &mut impl Trace) -> bool {
        self.board.sand.len() == 1
            || Rules::new(&self.board, false)
                .start(self.garden, trace)
                .is_ok_and(|state| state.unknown == 0)
    }

    fn solve(
        &self,
        bound: Grade,
        cancel: &Cancel,
        trace: &mut impl Trace,
    ) -> Result<Grade, Cancelled> {
        let mut rules = Rules::new(&self.board, true);
        let Ok(mut state) = rules.start(self.garden, trace) else {
            return Ok(Grade::UNSOLVED);
        };
        if state.unknown == 0 {
            return Ok(Grade {
                tier: 2,
                trials: Some(0),
            });
        }
        for tier in 3..=bound.tier.min(4) {
            let most_steps = bound
                .trials
                .filter(|_| tier == bound.tier)
                .unwrap_or(u32::MAX);
            match (Passes {
                depth: tier - 3,
                truth: &self.truth,
                most_steps,
                cancel,
            })
            .run(&mut rules, &mut state, trace)
            {
                Ok(steps) if state.unknown == 0 => {
                    return Ok(Grade {
                        tier,
                        trials: Some(steps),
                    });
                }
                Ok(_) => {}
                Err(Halt::Cancelled) => return Err(Cancelled),
                Err(Halt::Clash(_) | Halt::TooMany) => break,
            }
        }
        Ok(Grade::UNSOLVED)
    }
}
