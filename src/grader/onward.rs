//! What the rules make of a supposition, and of a walk that has come to a choice.

use super::trace::{Recorder, Trace, Untraced};
use super::{Contradiction, Decision, Grade, Grader, Reason, Step, Why};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Side, Walk};

/// How the rules show that a garden has no raking.
pub(crate) struct Refutation {
    pub contradiction: Contradiction,
    pub at: Cell,
    /// How many lines are forced on the way.
    pub consequences: usize,
}

impl Decision {
    /// Whether it is of this side of a cell, seen from either of the two that share it.
    pub(crate) fn is_of(self, cell: Cell, side: Side) -> bool {
        let is_from = |cell, side| self.cell == cell && self.side == side;
        is_from(cell, side) || is_from(cell.step(side), side.opposite())
    }
}

impl Grader<'_> {
    /// How the rules alone refute this garden, which is the `plain` one with something supposed. The
    /// lines that they force there too are not counted.
    pub(crate) fn refutation_beyond(&self, plain: &Grader<'_>) -> Option<Refutation> {
        let mut recorder = Recorder::new(&self.puzzle);
        let mut rules = self.all_rules();
        let clash = rules.start(self.garden, &mut recorder).err()?;

        let mut rules = plain.all_rules();
        let known = rules.start(plain.garden, &mut Untraced).ok()?;
        let is_a_new_line =
            |it: &Decision| it.raked && known.is_unknown(self.puzzle.boundary(it.cell, it.side));
        let decisions = recorder
            .into_steps()
            .into_iter()
            .flat_map(|step| step.decided);
        Some(Refutation {
            contradiction: clash.contradiction,
            at: self.puzzle.cell(clash.at),
            consequences: decisions.filter(is_a_new_line).count(),
        })
    }

    /// The cell that the rules alone leave with one way in, if they find the set-down like that.
    pub(crate) fn forced_dead_end(&self) -> Option<Cell> {
        let mut recorder = Recorder::new(&self.puzzle);
        let mut rules = self.all_rules();
        let set_down = rules.start(self.garden, &mut recorder).ok()?.set_down?;
        let mut steps = recorder.into_steps().into_iter();
        let was_known = steps.any(|step| step.why == Why::Rule(Reason::OnlySetDown));
        (!was_known).then(|| self.puzzle.cell(set_down))
    }

    /// The next thing to be deduced by a player whose walk is the start of the only raking, which goes
    /// on by the `right` side. The rules allow the `wrong` ones too.
    ///
    /// It is about that choice if the rules or one supposition can settle any of it, and is otherwise
    /// the first supposition that can be refuted anywhere. `None` if there is none.
    pub(crate) fn step_at_a_choice(
        &self,
        walk: &Walk,
        right: Side,
        wrong: &[Side],
        cancel: &Cancel,
    ) -> Result<Option<Step>, Cancelled> {
        let boundary = |cell, side| self.puzzle.boundary(cell, side);
        let mut recorder = Recorder::new(&self.puzzle);
        let mut rules = self.all_rules();
        let Ok(mut knowledge) = rules.start(self.garden, &mut recorder) else {
            return Ok(None);
        };
        for (&cell, side) in walk.iter().zip(walk.steps()) {
            // A true move leads to no contradiction.
            _ = rules.assume(&mut knowledge, boundary(cell, side), true, &mut recorder);
        }

        let head = walk.head();
        let is_of_the_choice =
            |it: &Decision| it.is_of(head, right) || wrong.iter().any(|&side| it.is_of(head, side));
        for mut step in recorder.into_steps() {
            step.decided.retain(is_of_the_choice);
            // The head's own sides are counted only once something else has settled one of them.
            let only_counts = matches!(step.why, Why::Rule(Reason::Passed | Reason::Corridor));
            let follows_from_another = only_counts && step.at == head;
            if !step.decided.is_empty() && !follows_from_another {
                return Ok(Some(step));
            }
        }

        let mut refuted = Vec::new();
        for &side in wrong {
            let mut attempt = Recorder::new(&self.puzzle);
            let mut supposed = knowledge;
            if knowledge.is_unknown(boundary(head, side))
                && let Err(clash) =
                    rules.assume(&mut supposed, boundary(head, side), true, &mut attempt)
            {
                let mut recorder = Recorder::new(&self.puzzle);
                recorder.refuted(attempt, clash, false);
                recorder.decided(boundary(head, side), false);
                refuted.extend(recorder.into_steps());
            }
        }
        if let Some(shortest) = refuted.into_iter().min_by_key(consequences) {
            return Ok(Some(shortest));
        }

        let mut recorder = Recorder::new(&self.puzzle);
        self.look_ahead(
            &mut rules,
            &mut knowledge,
            Grade::UNSOLVED,
            cancel,
            &mut recorder,
        )?;
        let mut steps = recorder.into_steps().into_iter();
        Ok(steps.find(|step| matches!(step.why, Why::Lookahead(_))))
    }
}

fn consequences(step: &Step) -> usize {
    match &step.why {
        Why::Lookahead(lookahead) => lookahead.consequences.len(),
        Why::Rule(_) => 0,
    }
}
