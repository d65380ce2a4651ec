//! How the rules report what they do, and the recorder that makes steps of those reports.

use super::cells::{Boundary, CellIndex};
use super::puzzle::Puzzle;
use super::steps::{Contradiction, Decision, Lookahead, Reason, Step, Why};

/// A contradiction, and the cell at which it showed.
#[derive(Clone, Copy)]
pub(super) struct Clash {
    pub contradiction: Contradiction,
    pub at: CellIndex,
}

impl Clash {
    #[inline]
    pub fn new(contradiction: Contradiction, at: CellIndex) -> Self {
        Self { contradiction, at }
    }
}

/// A listener to a solve. It hears first why boundaries are about to be decided, and then of each
/// decision. A rule may be announced and then decide nothing.
pub(super) trait Trace {
    /// Whether it is worth doing extra work to tell this listener more.
    const LISTENS: bool = false;

    /// The next decisions are made by this rule.
    fn rule(&mut self, _reason: Reason, _at: CellIndex) {}

    /// The next decision is made because an assumption was refuted. `attempt` holds the assumption
    /// and all that followed from it.
    fn refuted(&mut self, _attempt: Recorder<'_>, _clash: Clash, _nested: bool) {}

    fn decided(&mut self, _boundary: Boundary, _raked: bool) {}
}

/// The listener for when only the grade is wanted. Calls to it compile to nothing.
pub(super) struct Untraced;

impl Trace for Untraced {}

/// The listener that writes a solve down as steps.
pub(super) struct Recorder<'a> {
    puzzle: &'a Puzzle,
    /// A step that has been announced. It joins the others with its first decision, if it has one.
    pending: Option<Step>,
    steps: Vec<Step>,
}

impl<'a> Recorder<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        // An assumption is decided before any rule is announced, and needs a step to go in. Only
        // that step's decisions are ever read, so its reason and its cell mean nothing.
        let for_assumption = Step {
            why: Why::Rule(Reason::Passed),
            at: puzzle.cell(puzzle.gate),
            decided: Vec::new(),
        };
        Self {
            puzzle,
            pending: Some(for_assumption),
            steps: Vec::new(),
        }
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }

    /// A step that has decided nothing yet.
    fn new_step(&self, why: Why, at: CellIndex) -> Step {
        Step {
            why,
            at: self.puzzle.cell(at),
            decided: Vec::new(),
        }
    }
}

impl Trace for Recorder<'_> {
    const LISTENS: bool = true;

    fn rule(&mut self, reason: Reason, at: CellIndex) {
        let step = self.new_step(Why::Rule(reason), at);
        self.pending = None;
        match reason {
            // These decide no boundary, but later steps make no sense without them.
            Reason::Parity | Reason::OnlySetDown => self.steps.push(step),
            // All the bands and blocks are told in one step.
            Reason::Run if self.steps.last().is_some_and(|last| last.why == step.why) => {}
            _ => self.pending = Some(step),
        }
    }

    fn refuted(&mut self, attempt: Recorder<'_>, clash: Clash, nested: bool) {
        let mut decisions = attempt.steps.into_iter().flat_map(|step| step.decided);
        let Some(assumed) = decisions.next() else {
            self.pending = None;
            return;
        };
        let lookahead = Lookahead {
            assumed,
            consequences: decisions.collect(),
            contradiction: clash.contradiction,
            nested,
        };
        self.pending = Some(self.new_step(Why::Lookahead(lookahead), clash.at));
    }

    fn decided(&mut self, boundary: Boundary, raked: bool) {
        if let Some(step) = self.pending.take() {
            self.steps.push(step);
        }
        if let Some(step) = self.steps.last_mut() {
            step.decided.push(Decision {
                cell: self.puzzle.cell(boundary.cell),
                side: boundary.side,
                raked,
            });
        }
    }
}
