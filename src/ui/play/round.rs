//! One attempt at one garden: the walk, what the referee and the abbot have said of it, and how it ended.

use std::sync::Arc;

use super::hand::Hand;
use super::reveal::Reveal;
use crate::analysis::{Remaining, Report, Solved, Spoken, Verdict};
use crate::garden::{Cell, Garden, Side, Walk};
use crate::project::Entry;
use crate::referee;
use crate::ui::desk::Desk;
use crate::ui::kit::jobs::Latest;
use crate::words::capitalised;

/// What is being said, and the cells that it is about.
#[derive(Default)]
pub struct Remark {
    pub text: String,
    pub cells: Vec<Cell>,
    pub is_foul: bool,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Hint,
    Verdict,
}

/// A cell stepped to, with the rakings left after that step.
type Left = (Cell, Remaining);

pub struct Round {
    pub garden: Garden,
    pub walk: Walk,
    pub hand: Option<Hand>,
    pub remark: Remark,
    pub reveal: Option<Reveal>,
    /// The monk is to rake it first, or is doing so.
    pub demonstrating: bool,
    /// A verdict was asked for, which turns the seal grey.
    pub helped: bool,
    pub par: Option<u32>,
    pub intended: Option<Walk>,
    /// The walk before the last rewind.
    rewound: Option<Walk>,
    heard_hint: bool,
    question: Option<Question>,
    verdict: Latest<Walk, Verdict>,
    pub remaining: Latest<Walk, Vec<Left>>,
}

impl Round {
    pub fn new(entry: &Entry, as_player: bool) -> Option<Self> {
        let garden = entry.draft.validate().ok()?;
        Some(Self {
            walk: Walk::at(garden.gate().cell),
            garden,
            hand: None,
            remark: Remark::default(),
            reveal: None,
            demonstrating: as_player && entry.demo,
            helped: false,
            par: None,
            intended: None,
            rewound: None,
            heard_hint: false,
            question: None,
            verdict: Latest::default(),
            remaining: Latest::default(),
        })
    }

    fn set_walk(&mut self, walk: Walk) -> Walk {
        (self.remark, self.reveal, self.question, self.demonstrating) =
            (Remark::default(), None, None, false);
        std::mem::replace(&mut self.walk, walk)
    }

    /// A step back onto the last footprint retracts it. Returns whether the monk moved.
    pub fn step(&mut self, side: Side) -> bool {
        let mut longer = self.walk.clone();
        longer.push(side);
        if self.walk.len() > 1 && self.walk[self.walk.len() - 2] == longer.head() {
            self.step_back();
            return true;
        }
        let outcome = referee::check_move(&self.garden, &self.walk, side);
        let moved = outcome.is_ok();
        if moved {
            self.set_walk(longer);
        }
        // With all the sand walked, the one thing left to break is where the walk may end.
        let ending = || {
            (self.walk.len() == self.garden.sand_count())
                .then(|| referee::check_raking(&self.garden, &self.walk).err())?
        };
        if let Some(foul) = if self.is_raking() {
            None
        } else {
            outcome.err().or_else(ending)
        } {
            let cells = foul
                .cells
                .iter()
                .copied()
                .filter(|&cell| self.garden.size().contains(cell))
                .collect();
            self.remark = Remark {
                text: capitalised(&format!("{foul}.")),
                cells,
                is_foul: true,
                verdict: None,
            };
        }
        moved
    }

    pub fn step_back(&mut self) {
        self.set_walk(self.walk.prefix(self.walk.len() - 1));
    }

    /// Keeps the first cells, in a way that [`Round::restore`] can take back.
    pub fn rewind(&mut self, cells: usize) {
        let longer = self.set_walk(self.walk.prefix(cells));
        self.rewound = Some(longer)
            .filter(|longer| longer.len() > cells)
            .or(self.rewound.take());
    }

    pub fn can_restore(&self) -> bool {
        self.rewound.is_some()
    }

    pub fn restore(&mut self) {
        if let Some(walk) = self.rewound.take() {
            self.set_walk(walk);
        }
    }

    pub fn is_raking(&self) -> bool {
        self.walk.len() == self.garden.sand_count()
            && referee::check_raking(&self.garden, &self.walk).is_ok()
    }

    pub fn turns(&self) -> u32 {
        referee::turns(&self.garden, &self.walk)
    }

    pub fn ask(&mut self) {
        if self.reveal.is_none() {
            self.question = Some(if self.heard_hint {
                Question::Verdict
            } else {
                Question::Hint
            });
            self.remark = Remark {
                text: "The abbot is thinking…".to_owned(),
                ..Remark::default()
            };
        }
    }

    /// Answers any open question, once the garden is solved.
    pub fn follow(
        &mut self,
        desk: &Desk,
        entry: &Entry,
        solved: &Arc<Solved>,
        report: Option<&Report>,
        count_remaining: bool,
    ) {
        self.par = solved.histogram.par();
        self.demonstrating &= self.par.is_some();
        self.intended = report
            .and_then(|report| entry.intended(&self.garden, report))
            .cloned();
        let asked = solved.clone();
        match (self.question, report) {
            (Some(Question::Hint), Some(report)) => {
                let Spoken { text, cells } =
                    entry.spoken_hint(&self.garden, report).unwrap_or(Spoken {
                        text: "This garden has no raking.".to_owned(),
                        cells: Vec::new(),
                    });
                (self.remark, self.heard_hint, self.question) = (
                    Remark {
                        text,
                        cells,
                        ..Remark::default()
                    },
                    true,
                    None,
                );
            }
            (Some(Question::Verdict), _) => {
                if let Some(verdict) = self
                    .verdict
                    .ask(&desk.workers, self.walk.clone(), move |walk, _| {
                        Ok(asked.judge(&walk))
                    })
                    .cloned()
                {
                    let cells = if let Verdict::Stuck {
                        reason: Some(reason),
                        ..
                    } = &verdict
                    {
                        reason.cells.clone()
                    } else {
                        Vec::new()
                    };
                    self.remark = Remark {
                        text: verdict.sentence(),
                        cells,
                        is_foul: false,
                        verdict: Some(verdict),
                    };
                    (self.helped, self.question) = (true, None);
                }
            }
            _ => {}
        }
        if count_remaining {
            let (solved, mut known) = (
                solved.clone(),
                self.remaining.last().cloned().unwrap_or_default(),
            );
            self.remaining
                .ask(&desk.workers, self.walk.clone(), move |walk, cancel| {
                    known.truncate(
                        known
                            .iter()
                            .zip(walk.iter())
                            .take_while(|(step, cell)| step.0 == **cell)
                            .count(),
                    );
                    for cells in known.len() + 1..=walk.len() {
                        cancel.check()?;
                        known.push((walk[cells - 1], solved.remaining(&walk.prefix(cells))));
                    }
                    Ok(known)
                });
        }
    }
}
