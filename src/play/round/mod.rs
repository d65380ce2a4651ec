//! One attempt at one garden: the walk, what has been said of it, and how it ended.

mod abbot;
#[cfg(test)]
mod tests;

use abbot::Help;
pub use abbot::{Counsel, Question, Request};
use serde::{Deserialize, Serialize};

use super::remark::Remark;
use crate::analysis::Spoken;
use crate::garden::{Cell, Garden, Side, Walk};
use crate::referee::{self, Foul, Rule};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the monk one cell. A step onto the last footprint takes that footprint back.
    Step(Side),
    /// Takes back the last step.
    StepBack,
    /// Keeps only the first cells of the walk. [`Action::Restore`] brings the rest back.
    Rewind { cells: usize },
    /// Rewinds to the gateway, outside the garden.
    Restart,
    /// Takes back the last rewind.
    Restore,
    /// Asks the abbot: the first time for the garden's hint, and after that for a deduction or a
    /// verdict. Of a walk that has stopped, he says only why.
    Ask,
    /// Asks the abbot where a stopped walk should go back to.
    AskWayBack,
    /// Rewinds to the footprint that the abbot has just marked.
    TakeAdvice,
    /// Presses the sand where the monk cannot go.
    Miss,
}

/// What a finished walk has earned. Players' saved progress holds it in this form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    // They are in order, so the better of two is the lesser.
    /// Raked at par.
    VermilionSeal,
    /// Raked at par, after asking for a verdict.
    GreySeal,
    OverPar {
        turns: u32,
    },
}

/// A walk that a rewind has put aside.
#[derive(Clone, Debug)]
struct Rewound {
    walk: Walk,
    help: Help,
}

/// One attempt at one garden.
#[derive(Clone, Debug)]
pub struct Round {
    garden: Garden,
    /// It always starts at the gate, and every step of it is legal.
    walk: Walk,
    /// Whether the monk still waits in the gateway. The walk is then the gate's cell alone.
    is_outside: bool,
    rewound: Option<Rewound>,
    remark: Option<Remark>,
    question: Option<Question>,
    /// The garden's hint, once it has been given.
    hint: Option<Spoken>,
    help: Help,
    /// Whether the abbot has given a deduction from the present walk.
    has_had_a_deduction: bool,
    is_demonstration: bool,
    /// The actions that have had an effect, while [`Round::noting`] listens for them.
    noted: Option<Vec<Action>>,
}

impl Round {
    /// A round with the monk waiting in the gateway.
    pub fn new(garden: Garden) -> Self {
        Self {
            walk: Walk::at(garden.gate().cell),
            is_outside: true,
            garden,
            rewound: None,
            remark: None,
            question: None,
            hint: None,
            help: Help::None,
            has_had_a_deduction: false,
            is_demonstration: false,
            noted: None,
        }
    }

    /// A round taken up where it was left. A walk that breaks a rule is dropped.
    pub fn resumed(garden: Garden, walk: Option<Walk>, is_helped: bool) -> Self {
        let mut round = Self::new(garden);
        if is_helped {
            round.help = Help::Marked;
        }
        if let Some(walk) = walk
            && referee::check_walk(&round.garden, &walk).is_ok()
        {
            round.set_walk(Some(walk));
        }
        round
    }

    /// Starts over, for the monk to show how it is done. That ends as soon as the player moves or
    /// restarts.
    pub fn demonstrate(&mut self) {
        self.apply(Action::Restart);
        self.is_demonstration = true;
    }

    /// Forgets the hint, the last verdict and the walk that could be restored, as a reload does.
    pub fn forget_all_but_the_walk(&mut self) {
        self.rewound = None;
        self.hint = None;
        self.question = None;
        self.remark = self.why_stopped().map(Remark::Stopped);
    }

    /// Does what the player did. An action that the rules refuse leaves a [`Remark`] that says why.
    pub fn apply(&mut self, action: Action) {
        if self.noted.is_none() {
            return self.carry_out(action);
        }
        let footprints_before = self.footprints();
        let remark_before = self.remark.clone();
        self.carry_out(action);
        // A hand that pushes against a stone is refused the same step many times a second.
        let is_in_vain = matches!(action, Action::Step(_) | Action::Miss)
            && self.footprints() == footprints_before
            && self.remark == remark_before;
        if !is_in_vain && let Some(noted) = &mut self.noted {
            noted.push(action);
        }
    }

    /// Lets something act on the round, and also returns the actions that would do the same again.
    pub fn noting<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> (T, Vec<Action>) {
        self.noted = Some(Vec::new());
        let outcome = change(self);
        (outcome, self.noted.take().unwrap_or_default())
    }

    fn carry_out(&mut self, action: Action) {
        match action {
            Action::Step(side) => self.step(side),
            Action::StepBack => self.step_back(),
            Action::Rewind { cells } => self.rewind(cells),
            Action::Restart => self.rewind(0),
            Action::Restore => self.restore(),
            Action::Ask => self.ask(),
            Action::AskWayBack => self.ask_way_back(),
            Action::TakeAdvice => self.take_advice(),
            Action::Miss if self.is_outside => self.remark = Some(Remark::NotYetIn),
            Action::Miss => self.remark = Some(Remark::OutOfReach),
        }
    }

    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    /// The player's walk so far. Before the monk has come in, it is the cell that he must enter.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    /// The same, but `None` before the monk has come in.
    pub fn trail(&self) -> Option<&Walk> {
        (!self.is_outside).then_some(&self.walk)
    }

    /// The number of cells walked.
    pub fn footprints(&self) -> usize {
        self.trail().map_or(0, |walk| walk.len())
    }

    /// Where the monk stands. The gateway is the cell just outside the gate.
    pub fn monk(&self) -> Cell {
        let gate = self.garden.gate();
        self.trail().map_or(gate.cell.step(gate.side), Walk::head)
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// The last remark in words, or nothing.
    pub fn sentence(&self) -> String {
        let remark = self.remark.as_ref();
        remark.map_or_else(String::new, |remark| remark.sentence(&self.garden))
    }

    pub fn is_demonstration(&self) -> bool {
        self.is_demonstration
    }

    pub fn can_restore(&self) -> bool {
        self.rewound.is_some()
    }

    /// The turns made so far.
    pub fn turns(&self) -> u32 {
        let trail = self.trail();
        trail.map_or(0, |walk| referee::turns(&self.garden, walk))
    }

    /// Whether the walk is a whole raking.
    pub fn is_raked(&self) -> bool {
        self.covers_the_sand() && referee::check_raking(&self.garden, &self.walk).is_ok()
    }

    /// What the walk has earned in a garden with this par. `None` until it is a raking.
    pub fn ending(&self, par: u32) -> Option<Ending> {
        if !self.is_raked() {
            return None;
        }
        let turns = self.turns().saturating_sub(par);
        Some(if turns > 0 {
            Ending::OverPar { turns }
        } else if self.is_helped() {
            Ending::GreySeal
        } else {
            Ending::VermilionSeal
        })
    }

    /// Whether the walk can go no further, and is no raking.
    pub fn is_stopped(&self) -> bool {
        self.why_stopped().is_some()
    }

    fn covers_the_sand(&self) -> bool {
        self.footprints() == self.garden.sand_count()
    }

    /// All that was said or asked was about the old walk, so it goes too. `None` is the gateway.
    fn set_walk(&mut self, walk: Option<Walk>) {
        self.is_outside = walk.is_none();
        self.walk = walk.unwrap_or(self.walk.prefix(1));
        self.question = None;
        self.has_had_a_deduction = false;
        self.is_demonstration = false;
        self.remark = self.why_stopped().map(Remark::Stopped);
    }

    /// The walk's first cells. `None` if that is none of them.
    fn first(&self, cells: usize) -> Option<Walk> {
        (cells.min(self.footprints()) > 0).then(|| self.walk.prefix(cells))
    }

    fn step(&mut self, side: Side) {
        let gate = self.garden.gate();
        if self.is_outside {
            if side == gate.inward() {
                self.set_walk(Some(Walk::at(gate.cell)));
            } else {
                self.remark = Some(Remark::NotYetIn);
            }
            return;
        }
        let came_from = match self.walk[..] {
            [.., before, _] => before,
            _ => gate.cell.step(gate.side),
        };
        if came_from == self.walk.head().step(side) {
            self.step_back();
            return;
        }
        if let Err(mut foul) = referee::check_move(&self.garden, &self.walk, side) {
            // A hand that runs on past the end of a walk has done nothing more that is wrong.
            if !self.is_raked() && self.why_stopped().is_none() {
                // A step into the wall names a cell beyond it, which cannot be marked.
                foul.cells.retain(|&cell| self.garden.size().contains(cell));
                self.remark = Some(Remark::Foul(foul));
            }
            return;
        }
        let mut longer = self.walk.clone();
        longer.push(side);
        self.set_walk(Some(longer));
    }

    /// The rule that keeps an unfinished walk from going on. `None` if it can, or is a raking.
    fn why_stopped(&self) -> Option<Foul> {
        let walk = self.trail()?;
        // Most walks can go on, and that is far quicker to see than whether one is a raking.
        let mut broken_rule = None;
        for side in Side::ALL {
            let refusal = referee::check_move(&self.garden, walk, side).err()?;
            // A wall, a stone or a footprint needs no pointing out.
            if !matches!(refusal.rule, Rule::Sand | Rule::Once) {
                broken_rule = Some(refusal);
            }
        }
        let unfinished = referee::check_raking(&self.garden, walk).err()?;
        Some(broken_rule.unwrap_or(unfinished))
    }

    fn step_back(&mut self) {
        let cells = self.footprints().saturating_sub(1);
        // One step undoes a whole raking, so that much can be restored.
        if self.is_raked() {
            self.rewind(cells);
        } else {
            self.set_walk(self.first(cells));
        }
    }

    fn rewind(&mut self, cells: usize) {
        // A rewind that drops nothing worth having leaves the earlier one to be restored.
        if self.footprints() > cells.max(1) {
            self.rewound = Some(Rewound {
                walk: self.walk.clone(),
                help: self.help,
            });
        }
        if cells <= 1 {
            self.help = self.help.after_starting_over();
        }
        self.set_walk(self.first(cells));
    }

    fn restore(&mut self) {
        if let Some(Rewound { walk, help }) = self.rewound.take() {
            self.help = self.help.max(help);
            self.set_walk(Some(walk));
        }
    }
}
