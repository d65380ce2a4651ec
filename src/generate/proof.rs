//! What must hold of a teaching pair.

use super::PairKind;
use crate::analysis::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Clue, Garden, Rake, Walk};
use crate::referee::{self, Foul};
use crate::words::grouped;

const MOST_TRIALS: usize = 200;

/// Each condition on a pair, and whether it holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    pub checks: Vec<Check>,
    /// A's first par rakings, tried on B.
    pub old_par: Vec<Trial>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    pub holds: bool,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    pub raking: Walk,
    /// `None` if it is still a raking.
    pub foul: Option<Foul>,
}

impl Proof {
    pub fn holds(&self) -> bool {
        self.checks.iter().all(|check| check.holds)
    }

    /// Tests a pair. For a ring, `first` is ignored; for any other kind, its lack is a failed check.
    pub fn new(
        kind: PairKind,
        first: Option<&Garden>,
        second: &Garden,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let bare = second.without_clues().validate().ok();
        let Some(first) = (if kind == PairKind::Ring {
            bare.as_ref()
        } else {
            first
        }) else {
            return Ok(Self {
                checks: vec![Check {
                    holds: false,
                    text: "It has a first half, A".to_owned(),
                }],
                old_par: Vec::new(),
            });
        };
        let (a, b) = (Solved::new(first, cancel)?, Solved::new(second, cancel)?);
        let (in_a, in_b, grade) = (
            a.histogram.rakings(),
            b.histogram.rakings(),
            b.grade(cancel)?,
        );
        let at_par = a.at_par.clone().numbered(cancel)?;
        let trial = |raking| Trial {
            foul: referee::check_raking(second, &raking).err(),
            raking,
        };
        let old_par = at_par.iter().take(MOST_TRIALS).map(trial).collect();

        let at_least = |name: &str, rakings: u128, least| {
            (
                rakings >= least,
                format!(
                    "{name} needs at least {least} rakings; it has {}",
                    grouped(rakings)
                ),
            )
        };
        let at_most = |clues: usize, most, noun| {
            (
                clues <= most,
                format!("B may have at most {most} {noun}; it has {clues}"),
            )
        };
        let every_par = |demand: &str, rakings: u128| {
            let all = a.histogram.at_par();
            (
                all > 0 && rakings == all,
                format!(
                    "Every par raking of A must {demand}; that is true of {} of {}",
                    grouped(rakings),
                    grouped(all)
                ),
            )
        };
        let strict = (
            in_b == 1,
            format!("B needs one raking; it has {}", grouped(in_b)),
        );
        let tier = |most| {
            (
                grade.is_some_and(|grade| grade.tier <= most),
                format!(
                    "B needs tier {most} or easier; it has {}",
                    grade.map_or("no grade".to_owned(), |grade| grade.to_string())
                ),
            )
        };
        let is_par_of_a =
            |walk: &&Walk| referee::check_raking(first, walk).ok() == a.histogram.par();
        let is_graceful_par = b
            .only_raking()
            .filter(is_par_of_a)
            .is_some_and(|walk| referee::open_u_turns(first, walk).is_empty());
        let rule = kind.mechanic();
        let mut checks = vec![match kind {
            PairKind::Ring => (second.uses(rule), "It has a finished ring".to_owned()),
            _ => (
                kind.links(first, second) && second.uses(rule) && first != second,
                format!("B is A with {rule}, and no other change"),
            ),
        }];
        checks.extend(match kind {
            PairKind::Ripple | PairKind::Band => {
                // B's rakings are among A's, so those with A's par turns are the par rakings that survive.
                let survive = a
                    .histogram
                    .par()
                    .map_or(0, |par| b.histogram.within(par..=par));
                let broken = every_par(
                    "break the new rule",
                    a.histogram.at_par().saturating_sub(survive),
                );
                let grace = (
                    a.graceful_at_par > 0 && b.graceful_at_par > 0,
                    "Each has a graceful par raking".to_owned(),
                );
                vec![
                    at_least("A", in_a, 3),
                    at_least("B", in_b, 2),
                    broken,
                    grace,
                ]
            }
            PairKind::Grooves => {
                let target = (
                    is_graceful_par,
                    "B's raking is a graceful par raking of A".to_owned(),
                );
                vec![
                    at_least("A", in_a, 8),
                    at_most(second.grooves().len(), 3, "grooves"),
                    strict,
                    target,
                    tier(2),
                ]
            }
            PairKind::Pebbles => {
                let grooves = Self::new(
                    PairKind::Grooves,
                    first.without_clues().validate().ok().as_ref(),
                    first,
                    cancel,
                )?;
                let replaced = second.grooves().is_empty()
                    && first
                        .grooves()
                        .keys()
                        .all(|cell| second.pebbles().contains_key(cell));
                vec![
                    (
                        grooves.holds(),
                        "A would pass as the B of a grooves pair".to_owned(),
                    ),
                    (
                        replaced,
                        "B has a pebble in place of each groove".to_owned(),
                    ),
                    at_most(second.pebbles().len(), 6, "pebbles"),
                    (
                        in_b == 1 && a.only_raking() == b.only_raking(),
                        "Both have the same one raking".to_owned(),
                    ),
                    tier(2),
                ]
            }
            PairKind::Wide => {
                let clumsy = every_par(
                    "U-turn in open sand",
                    a.histogram.at_par() - a.graceful_at_par,
                );
                vec![at_least("A", in_a, 3), clumsy, strict, tier(3)]
            }
            PairKind::Side => vec![
                (
                    first.rake() == Rake::WIDE && (2..=8).contains(&in_a),
                    format!(
                        "A needs the wide rake and 2 to 8 rakings; it has {}",
                        grouped(in_a)
                    ),
                ),
                strict,
                (
                    b.only_raking().is_some_and(|walk| !is_par_of_a(&walk)),
                    "B's raking is not at par in A".to_owned(),
                ),
                tier(4),
            ],
            PairKind::Ring => {
                let target = (
                    is_graceful_par,
                    "Its raking is a graceful par raking of the bare garden".to_owned(),
                );
                let only_grooves = second
                    .clues()
                    .all(|(_, clue)| matches!(clue, Clue::Groove(_)));
                vec![
                    at_most(second.grooves().len(), 2, "grooves"),
                    (only_grooves && strict.0, strict.1),
                    target,
                    tier(2),
                ]
            }
        });
        Ok(Self {
            checks: checks
                .into_iter()
                .map(|(holds, text)| Check { holds, text })
                .collect(),
            old_par,
        })
    }
}
