//! One attempt at one garden: the walk, what has been said of it, and how it ended.

use super::remark::Remark;
use crate::analysis::{Spoken, Verdict};
use crate::garden::{Garden, Side, Walk};
use crate::referee::{self, Foul};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the monk one cell. A step onto the last footprint takes that footprint back.
    Step(Side),
    /// Takes back the last step.
    StepBack,
    /// Keeps only the first cells of the walk. [`Action::Restore`] brings the rest back.
    Rewind { cells: usize },
    /// Rewinds to the gate.
    Restart,
    /// Takes back the last rewind.
    Restore,
    /// Asks the abbot: the first time for the garden's hint, and after that for a verdict.
    Ask,
    /// Presses the sand where the monk cannot go.
    Miss,
}

/// What the abbot has been asked, and the caller must work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Answer it with [`Round::give_hint`].
    Hint,
    /// Answer it with [`Round::give_verdict`].
    Verdict,
}

/// How much the abbot has said in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Help {
    None,
    /// The first hint is free.
    Hint,
    /// A verdict costs the vermilion seal.
    Verdict,
}

/// What a finished walk has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Raked at par.
    VermilionSeal,
    /// Raked at par, after asking for a verdict.
    GreySeal,
    OverPar {
        turns: u32,
    },
}

/// One attempt at one garden.
#[derive(Clone, Debug)]
pub struct Round {
    garden: Garden,
    /// It always starts at the gate, and every step of it is legal.
    walk: Walk,
    /// The walk as it was before the last rewind.
    rewound: Option<Walk>,
    remark: Option<Remark>,
    question: Option<Question>,
    help: Help,
    is_demonstration: bool,
}

impl Round {
    /// A round with the monk in the gate.
    pub fn new(garden: Garden) -> Self {
        Self {
            walk: Walk::at(garden.gate().cell),
            garden,
            rewound: None,
            remark: None,
            question: None,
            help: Help::None,
            is_demonstration: false,
        }
    }

    /// A round that opens with the monk showing how it is done. The demonstration ends as soon as
    /// the player moves or restarts.
    pub fn with_demonstration(garden: Garden) -> Self {
        Self {
            is_demonstration: true,
            ..Self::new(garden)
        }
    }

    /// Does what the player did. An action that the rules refuse leaves a [`Remark`] that says why.
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Step(side) => self.step(side),
            Action::StepBack => self.step_back(),
            Action::Rewind { cells } => self.rewind(cells),
            Action::Restart => self.rewind(1),
            Action::Restore => {
                if let Some(walk) = self.rewound.take() {
                    self.set_walk(walk);
                }
            }
            Action::Ask => self.ask(),
            Action::Miss => self.remark = Some(Remark::OutOfReach),
        }
    }

    /// Answers [`Question::Hint`]. `None` is the hint of a garden with no raking.
    pub fn give_hint(&mut self, hint: Option<Spoken>) {
        if self.question != Some(Question::Hint) {
            return;
        }
        self.question = None;
        self.help = Help::Hint;
        self.remark = Some(hint.map_or(Remark::NoHint, Remark::Hint));
    }

    /// Answers [`Question::Verdict`], with the verdict on [`Round::walk`].
    pub fn give_verdict(&mut self, verdict: Verdict) {
        if self.question != Some(Question::Verdict) {
            return;
        }
        self.question = None;
        self.help = Help::Verdict;
        self.remark = Some(Remark::Verdict(verdict));
    }

    pub fn garden(&self) -> &Garden {
        &self.garden
    }

    /// The player's walk so far. The monk stands at its head.
    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// The question that waits for an answer. Changing the walk withdraws it.
    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn is_demonstration(&self) -> bool {
        self.is_demonstration
    }

    pub fn can_restore(&self) -> bool {
        self.rewound.is_some()
    }

    /// The turns made so far.
    pub fn turns(&self) -> u32 {
        referee::turns(&self.garden, &self.walk)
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
        } else if self.help == Help::Verdict {
            Ending::GreySeal
        } else {
            Ending::VermilionSeal
        })
    }

    /// The number of cells to keep, if the abbot has just advised going back.
    pub fn advised_rewind(&self) -> Option<usize> {
        let Some(Remark::Verdict(verdict)) = &self.remark else {
            return None;
        };
        match verdict.step_back() {
            0 => None,
            steps => Some(self.walk.len() - steps),
        }
    }

    fn covers_the_sand(&self) -> bool {
        self.walk.len() == self.garden.sand_count()
    }

    /// All that was said or asked was about the old walk, so it goes too.
    fn set_walk(&mut self, walk: Walk) {
        self.walk = walk;
        self.remark = None;
        self.question = None;
        self.is_demonstration = false;
    }

    fn step(&mut self, side: Side) {
        let last_footprint = self.walk.iter().rev().nth(1);
        if last_footprint == Some(&self.walk.head().step(side)) {
            self.step_back();
            return;
        }
        if let Err(foul) = referee::check_move(&self.garden, &self.walk, side) {
            // A hand that runs on past the end of a raking has done nothing wrong.
            if !self.is_raked() {
                self.call(foul);
            }
            return;
        }

        let mut longer = self.walk.clone();
        longer.push(side);
        self.set_walk(longer);
        // With all the sand walked, the one rule left to break is where the walk may end.
        if self.covers_the_sand()
            && let Err(foul) = referee::check_raking(&self.garden, &self.walk)
        {
            self.call(foul);
        }
    }

    fn call(&mut self, mut foul: Foul) {
        // A step into the wall names a cell beyond it, which cannot be marked.
        foul.cells.retain(|&cell| self.garden.size().contains(cell));
        self.remark = Some(Remark::Foul(foul));
    }

    fn step_back(&mut self) {
        self.set_walk(self.walk.prefix(self.walk.len() - 1));
    }

    fn rewind(&mut self, cells: usize) {
        // A rewind that drops nothing leaves the earlier one to be restored.
        if self.walk.len() > cells {
            self.rewound = Some(self.walk.clone());
        }
        self.set_walk(self.walk.prefix(cells));
    }

    fn ask(&mut self) {
        // Once the garden is raked there is nothing to ask, and so no way to spoil the seal.
        if self.is_raked() {
            return;
        }
        self.question = Some(match self.help {
            Help::None => Question::Hint,
            Help::Hint | Help::Verdict => Question::Verdict,
        });
        self.remark = Some(Remark::Thinking);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Solved;
    use crate::cancel::Cancel;
    use crate::garden::{Draft, Edit, Rake};

    /// An empty 3×3 has par 4. Its gate is in the bottom left corner.
    const PAR: u32 = 4;

    fn three_by_three() -> Draft {
        Draft::from_rows(&["...", "...", "..."]).unwrap()
    }

    fn walk(round: &mut Round, moves: &str) {
        let moves = Walk::from_moves(round.walk().head(), moves).unwrap();
        for side in moves.steps() {
            round.apply(Action::Step(side));
        }
    }

    fn after(moves: &str) -> Round {
        let mut round = Round::new(three_by_three().validate().unwrap());
        walk(&mut round, moves);
        round
    }

    /// Asks, and answers as a caller would.
    fn ask_and_answer(round: &mut Round) {
        round.apply(Action::Ask);
        match round.question().unwrap() {
            Question::Hint => round.give_hint(Some(Spoken::default())),
            Question::Verdict => {
                let solved = Solved::new(round.garden(), &Cancel::default()).unwrap();
                round.give_verdict(solved.judge(round.walk()));
            }
        }
    }

    #[test]
    fn a_step_onto_the_last_footprint_takes_it_back() {
        assert_eq!(after("NNS").walk().moves(), "N");
    }

    #[test]
    fn stepping_back_in_the_gate_leaves_the_monk_there() {
        let mut round = after("");
        round.apply(Action::StepBack);
        assert_eq!(round.walk().len(), 1);
    }

    #[test]
    fn a_refused_step_is_explained_until_the_next_good_one() {
        let mut round = after("NNN");
        assert_eq!(round.walk().moves(), "NN");
        let remark = round.remark().unwrap();
        assert!(matches!(remark, Remark::Foul(_)));
        assert!(
            remark
                .cells()
                .iter()
                .all(|&cell| round.garden().size().contains(cell))
        );

        walk(&mut round, "E");
        assert_eq!(round.remark(), None);
    }

    #[test]
    fn covering_the_sand_is_no_raking_if_the_walk_ends_in_the_wrong_place() {
        let mut rake = Rake::ORDINARY;
        rake.braced_start = true;
        let garden = three_by_three().with(Edit::Rake(rake)).validate().unwrap();
        let mut round = Round::new(garden);
        walk(&mut round, "NNEESSWN");
        assert_eq!(round.walk().len(), 9);
        assert!(matches!(round.remark(), Some(Remark::Foul(_))));
        assert_eq!(round.ending(PAR), None);
    }

    #[test]
    fn a_step_past_the_end_of_a_raking_is_no_foul() {
        let round = after("NNEESSWNN");
        assert!(round.is_raked());
        assert_eq!(round.remark(), None);
    }

    #[test]
    fn restore_takes_back_the_last_rewind_that_dropped_something() {
        let mut round = after("NNEE");
        round.apply(Action::Rewind { cells: 2 });
        assert_eq!(round.walk().moves(), "N");
        round.apply(Action::Rewind { cells: 2 });

        round.apply(Action::Restore);
        assert_eq!(round.walk().moves(), "NNEE");
        assert!(!round.can_restore());
    }

    #[test]
    fn the_ending_counts_turns_over_par() {
        assert_eq!(after("NNEESSWN").ending(PAR), Some(Ending::VermilionSeal));
        assert_eq!(
            after("NESENNWW").ending(PAR),
            Some(Ending::OverPar { turns: 1 })
        );
        assert_eq!(after("NNEE").ending(PAR), None);
    }

    #[test]
    fn the_hint_is_free_but_a_verdict_turns_the_seal_grey() {
        let mut hinted = after("");
        ask_and_answer(&mut hinted);
        let mut judged = hinted.clone();
        ask_and_answer(&mut judged);
        judged.apply(Action::Restart);

        walk(&mut hinted, "NNEESSWN");
        walk(&mut judged, "NNEESSWN");
        assert_eq!(hinted.ending(PAR), Some(Ending::VermilionSeal));
        assert_eq!(judged.ending(PAR), Some(Ending::GreySeal));
    }

    #[test]
    fn moving_on_withdraws_a_question_and_a_late_answer_is_ignored() {
        let mut round = after("");
        ask_and_answer(&mut round);
        round.apply(Action::Ask);
        assert_eq!(round.remark(), Some(&Remark::Thinking));

        walk(&mut round, "N");
        round.give_verdict(Verdict::Par { next: None });
        assert_eq!(round.remark(), None);
        walk(&mut round, "NEESSWN");
        assert_eq!(round.ending(PAR), Some(Ending::VermilionSeal));
    }

    #[test]
    fn a_raked_garden_takes_no_question() {
        let mut round = after("NNEESSWN");
        round.apply(Action::Ask);
        assert_eq!(round.question(), None);
    }

    #[test]
    fn the_abbots_advice_leads_back_to_where_par_was_possible() {
        let mut round = after("");
        ask_and_answer(&mut round);
        walk(&mut round, "N");
        ask_and_answer(&mut round);
        assert_eq!(round.advised_rewind(), None);

        walk(&mut round, "ES");
        ask_and_answer(&mut round);
        assert_eq!(round.advised_rewind(), Some(2));
    }

    #[test]
    fn a_demonstration_lasts_until_the_player_moves() {
        let mut round = Round::with_demonstration(three_by_three().validate().unwrap());
        round.apply(Action::Step(Side::West));
        assert!(round.is_demonstration());
        round.apply(Action::Step(Side::North));
        assert!(!round.is_demonstration());
    }
}
