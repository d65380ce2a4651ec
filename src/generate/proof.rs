//! What must hold of a teaching pair.

use super::pair::PairKind;
use crate::analysis::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Clue, Garden, Rake, Walk};
use crate::grader::Grade;
use crate::referee::{self, Foul};
use crate::words::grouped;

/// At most this many of A's par rakings are tried on B.
const MOST_TRIALS: usize = 200;

/// Each condition on a pair, and whether it holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The conditions, the most basic first.
    pub checks: Vec<Check>,
    /// A's first par rakings, tried on B.
    pub old_par: Vec<Trial>,
}

/// One condition on a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// Whether the pair meets it.
    pub holds: bool,
    /// The condition in words, with the pair's own figures.
    pub text: String,
}

impl Check {
    fn new(holds: bool, text: impl Into<String>) -> Self {
        Self {
            holds,
            text: text.into(),
        }
    }
}

/// What becomes of one of A's par rakings in B.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The raking of A.
    pub raking: Walk,
    /// The rule of B that it breaks. `None` if it is still a raking.
    pub foul: Option<Foul>,
}

impl Proof {
    /// Whether the pair meets every condition.
    pub fn holds(&self) -> bool {
        self.checks.iter().all(|check| check.holds)
    }

    /// Tests a pair. For a ring, `first` is ignored; for any other kind, its lack is a failed
    /// check.
    pub fn new(
        kind: PairKind,
        first: Option<&Garden>,
        second: &Garden,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        // A ring is measured against itself with no clues.
        let bare = second.without_clues().validate().ok();
        let first = if kind == PairKind::Ring {
            bare.as_ref()
        } else {
            first
        };
        let Some(first) = first else {
            return Ok(Self {
                checks: vec![Check::new(false, "It has a first half, A")],
                old_par: Vec::new(),
            });
        };

        let pair = SolvedPair::new(first, second, cancel)?;
        let mut checks = vec![pair.makes_only_its_change(kind)];
        checks.extend(match kind {
            PairKind::Ripple | PairKind::Band => pair.ripple_or_band_checks(),
            PairKind::Grooves => pair.grooves_checks(),
            PairKind::Pebbles => pair.pebbles_checks(cancel)?,
            PairKind::Wide => pair.wide_checks(),
            PairKind::Side => pair.side_checks(),
            PairKind::Ring => pair.ring_checks(),
        });
        Ok(Self {
            checks,
            old_par: pair.trials(cancel)?,
        })
    }
}

/// Both halves with their rakings.
struct SolvedPair {
    a: Solved,
    b: Solved,
    grade_of_b: Option<Grade>,
}

impl SolvedPair {
    fn new(first: &Garden, second: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        let a = Solved::new(first, cancel)?;
        let b = Solved::new(second, cancel)?;
        let grade_of_b = b.grade(cancel)?;
        Ok(Self { a, b, grade_of_b })
    }

    fn trials(&self, cancel: &Cancel) -> Result<Vec<Trial>, Cancelled> {
        let at_par = self.a.at_par.clone().numbered(cancel)?;
        let mut trials = Vec::new();
        for raking in at_par.iter().take(MOST_TRIALS) {
            let foul = referee::check_raking(&self.b.garden, &raking).err();
            trials.push(Trial { raking, foul });
        }
        Ok(trials)
    }

    fn makes_only_its_change(&self, kind: PairKind) -> Check {
        let first = &self.a.garden;
        let second = &self.b.garden;
        let rule = kind.mechanic();
        if kind == PairKind::Ring {
            return Check::new(second.uses(rule), "It has a finished ring");
        }
        Check::new(
            kind.links(first, second) && second.uses(rule) && first != second,
            format!("B is A with {rule}, and no other change"),
        )
    }

    fn ripple_or_band_checks(&self) -> Vec<Check> {
        // B's rakings are among A's, so those with A's par turns are the par rakings that survive.
        let survivors = match self.a.histogram.par() {
            Some(par) => self.b.histogram.within(par..=par),
            None => 0,
        };
        let broken = self.a.histogram.at_par().saturating_sub(survivors);
        let both_are_graceful = self.a.graceful_at_par > 0 && self.b.graceful_at_par > 0;
        vec![
            enough_rakings("A", &self.a, 3),
            enough_rakings("B", &self.b, 2),
            self.every_par_raking_must("break the new rule", broken),
            Check::new(both_are_graceful, "Each has a graceful par raking"),
        ]
    }

    fn grooves_checks(&self) -> Vec<Check> {
        vec![
            enough_rakings("A", &self.a, 8),
            few_enough("grooves", self.b.garden.grooves().len(), 3),
            self.b_is_strict(),
            Check::new(
                self.b_leaves_a_graceful_par_raking(),
                "B's raking is a graceful par raking of A",
            ),
            self.b_is_within_tier(Grade::HARDEST_EASY_TIER),
        ]
    }

    fn pebbles_checks(&self, cancel: &Cancel) -> Result<Vec<Check>, Cancelled> {
        let first = &self.a.garden;
        let second = &self.b.garden;
        let bare = first.without_clues().validate().ok();
        let as_grooves_pair = Proof::new(PairKind::Grooves, bare.as_ref(), first, cancel)?;
        let has_pebble = |cell| second.pebbles().contains_key(cell);
        let are_replaced = second.grooves().is_empty() && first.grooves().keys().all(has_pebble);
        let raking = self.b.only_raking();
        let have_one_raking = raking.is_some() && raking == self.a.only_raking();
        Ok(vec![
            Check::new(
                as_grooves_pair.holds(),
                "A would pass as the B of a grooves pair",
            ),
            Check::new(are_replaced, "B has a pebble in place of each groove"),
            few_enough("pebbles", second.pebbles().len(), 6),
            Check::new(have_one_raking, "Both have the same one raking"),
            self.b_is_within_tier(Grade::HARDEST_EASY_TIER),
        ])
    }

    fn wide_checks(&self) -> Vec<Check> {
        let clumsy = self.a.histogram.at_par() - self.a.graceful_at_par;
        vec![
            enough_rakings("A", &self.a, 3),
            self.every_par_raking_must("U-turn in open sand", clumsy),
            self.b_is_strict(),
            self.b_is_within_tier(3),
        ]
    }

    fn side_checks(&self) -> Vec<Check> {
        let rakings = self.a.histogram.rakings();
        let raking = self.b.only_raking();
        let is_over_par = raking.is_some_and(|raking| !self.is_at_par_in_a(raking));
        vec![
            Check::new(
                self.a.garden.rake() == Rake::WIDE && (2..=8).contains(&rakings),
                format!(
                    "A needs the wide rake and 2 to 8 rakings; it has {}",
                    grouped(rakings)
                ),
            ),
            self.b_is_strict(),
            Check::new(is_over_par, "B's raking is not at par in A"),
            self.b_is_within_tier(Grade::HARDEST_TIER),
        ]
    }

    fn ring_checks(&self) -> Vec<Check> {
        let garden = &self.b.garden;
        let mut is_strict_by_grooves = self.b_is_strict();
        is_strict_by_grooves.holds &= garden
            .clues()
            .all(|(_, clue)| matches!(clue, Clue::Groove(_)));
        vec![
            few_enough("grooves", garden.grooves().len(), 2),
            is_strict_by_grooves,
            Check::new(
                self.b_leaves_a_graceful_par_raking(),
                "Its raking is a graceful par raking of the bare garden",
            ),
            self.b_is_within_tier(Grade::HARDEST_EASY_TIER),
        ]
    }

    /// `rakings` is how many of A's par rakings meet the demand.
    fn every_par_raking_must(&self, demand: &str, rakings: u128) -> Check {
        let all = self.a.histogram.at_par();
        Check::new(
            all > 0 && rakings == all,
            format!(
                "Every par raking of A must {demand}; that is true of {} of {}",
                grouped(rakings),
                grouped(all)
            ),
        )
    }

    fn b_is_strict(&self) -> Check {
        let rakings = self.b.histogram.rakings();
        let text = format!("B needs one raking; it has {}", grouped(rakings));
        Check::new(rakings == 1, text)
    }

    fn b_is_within_tier(&self, hardest: u8) -> Check {
        let needs = format!("B needs tier {hardest} or easier");
        match self.grade_of_b {
            Some(grade) => Check::new(grade.tier <= hardest, format!("{needs}; it has {grade}")),
            None => Check::new(false, format!("{needs}; it has no grade")),
        }
    }

    fn is_at_par_in_a(&self, raking: &Walk) -> bool {
        referee::check_raking(&self.a.garden, raking).ok() == self.a.histogram.par()
    }

    fn b_leaves_a_graceful_par_raking(&self) -> bool {
        let Some(raking) = self.b.only_raking() else {
            return false;
        };
        self.is_at_par_in_a(raking) && referee::open_u_turns(&self.a.garden, raking).is_empty()
    }
}

fn enough_rakings(name: &str, half: &Solved, fewest: u128) -> Check {
    let rakings = half.histogram.rakings();
    let text = format!(
        "{name} needs at least {fewest} rakings; it has {}",
        grouped(rakings)
    );
    Check::new(rakings >= fewest, text)
}

fn few_enough(noun: &str, clues: usize, most: usize) -> Check {
    let text = format!("B may have at most {most} {noun}; it has {clues}");
    Check::new(clues <= most, text)
}
