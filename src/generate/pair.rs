//! Teaching pairs: one small garden before (A) and after (B) one change.

use serde::{Deserialize, Serialize};

use crate::analysis::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Clue, Draft, Edit, Garden, Mechanic, Rake, Terrain, Walk};
use crate::referee::{self, Foul};
use crate::words::grouped;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum PairKind {
    Ripple,
    Band,
    Grooves,
    Pebbles,
    Wide,
    Side,
    /// Has no A.
    Ring,
}

impl PairKind {
    pub fn mechanic(self) -> Mechanic {
        match self {
            Self::Ripple => Mechanic::Ripple,
            Self::Band => Mechanic::Bands,
            Self::Grooves => Mechanic::Grooves,
            Self::Pebbles => Mechanic::Pebbles,
            Self::Wide => Mechanic::Wide,
            Self::Side => Mechanic::SideGate,
            Self::Ring => Mechanic::Ring,
        }
    }

    /// A half with everything taken out in which the two may differ.
    pub fn common(self, half: &Draft) -> Draft {
        let cleared = |old: fn(Terrain) -> bool, new| {
            let cells = half.size().cells().filter(move |&cell| half.terrain(cell).is_some_and(old));
            half.with_all(cells.map(move |cell| Edit::Terrain(cell, new)))
        };
        match self {
            Self::Ripple => cleared(|terrain| terrain == Terrain::Ripple, Terrain::Stone),
            Self::Band => cleared(|terrain| matches!(terrain, Terrain::Band(_)), Terrain::Sand),
            Self::Grooves | Self::Pebbles | Self::Ring => half.without_clues(),
            Self::Wide => half.with(Edit::Rake(Rake::ORDINARY)),
            Self::Side => half.with(Edit::End(None)),
        }
    }

    /// Whether two layouts differ in nothing but this kind of change.
    pub fn links(self, first: &Draft, second: &Draft) -> bool {
        self != Self::Ring && self.common(first) == self.common(second)
    }

    /// The other half after one was painted from `old` to `new`: it takes every change but the pair's own.
    pub fn follow(self, old: &Draft, new: &Draft, other: &Draft) -> Draft {
        let (old, new, mut other) = (self.common(old), self.common(new), other.clone());
        // A stone that was moved stays what it is in the other half, where it may be the ripple stone.
        let stones =
            |of: &Draft, not: &Draft| of.cells_of(Terrain::Stone).filter(|&cell| not.is_sand(cell)).collect::<Vec<_>>();
        let moved = if let ([from], [to]) = (&stones(&old, &new)[..], &stones(&new, &old)[..]) {
            Some((*from, *to))
        } else {
            None
        };
        if let Some((from, to)) = moved {
            other.apply(Edit::MoveStone { from, to });
        }
        for cell in new.size().cells().filter(|&cell| moved.is_none_or(|moved| cell != moved.1)) {
            if let Some(terrain) = new.terrain(cell).filter(|&terrain| Some(terrain) != old.terrain(cell)) {
                other.apply(Edit::Terrain(cell, terrain));
            }
        }
        for (cell, clue) in old.clues().filter(|&clue| !new.clues().any(|kept| kept == clue)) {
            other.remove_clue(cell, clue);
        }
        let added = new.clues().filter(|&clue| !old.clues().any(|known| known == clue));
        let changes = [
            (new.gate() != old.gate()).then_some(Edit::Gate(new.gate())),
            (new.end() != old.end()).then_some(Edit::End(new.end())),
            (new.rake() != old.rake()).then_some(Edit::Rake(new.rake())),
        ];
        other.with_all(added.map(|(cell, clue)| Edit::Clue(cell, clue)).chain(changes.into_iter().flatten()))
    }
}

/// What must hold of a pair, and whether it does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    pub checks: Vec<(bool, String)>,
    /// A's first par rakings, each with how it fares in B: the moves that it survives and the rule that stops it.
    pub old_par: Vec<(Walk, Option<(usize, Foul)>)>,
}

impl Proof {
    pub fn holds(&self) -> bool {
        self.checks.iter().all(|check| check.0)
    }

    /// Tests a pair. For a ring, `first` is ignored; for any other kind, its lack is a failed check.
    pub fn new(kind: PairKind, first: Option<&Garden>, second: &Garden, cancel: &Cancel) -> Result<Self, Cancelled> {
        let bare = second.without_clues().validate().ok();
        let Some(first) = (if kind == PairKind::Ring { bare.as_ref() } else { first }) else {
            return Ok(Self { checks: vec![(false, "It has a first half, A".to_owned())], old_par: Vec::new() });
        };
        let (a, b) = (Solved::new(first, cancel)?, Solved::new(second, cancel)?);
        let (in_a, in_b, grade) = (a.histogram.rakings(), b.histogram.rakings(), b.grade(cancel)?);
        let at_par = a.at_par.clone().numbered(cancel)?;
        let fate = |walk: &Walk| {
            referee::check_walk(second, walk)
                .and_then(|()| referee::check_raking(second, walk).map_err(|foul| (walk.len() - 1, foul)))
                .err()
        };
        let old_par: Vec<_> = at_par.iter().take(200).map(|walk| (walk.clone(), fate(&walk))).collect();

        let at_least = |name: &str, rakings: u128, least| {
            (rakings >= least, format!("{name} needs at least {least} rakings; it has {}", grouped(rakings)))
        };
        let at_most =
            |clues: usize, most, noun| (clues <= most, format!("B may have at most {most} {noun}; it has {clues}"));
        let strict = (in_b == 1, format!("B needs one raking; it has {}", grouped(in_b)));
        let tier = |most| {
            (
                grade.is_some_and(|grade| grade.tier <= most),
                format!(
                    "B needs tier {most} or easier; it has {}",
                    grade.map_or("no grade".to_owned(), |grade| grade.to_string())
                ),
            )
        };
        let is_par_of_a = |walk: &&Walk| referee::check_raking(first, walk).ok() == a.histogram.par();
        let is_graceful_par =
            b.only_raking().filter(is_par_of_a).is_some_and(|walk| referee::open_u_turns(first, walk).is_empty());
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
                let survive = a.histogram.par().map_or(0, |par| b.histogram.within(par..=par));
                let broken = format!(
                    "Par rakings of A that break the new rule: {} of {}",
                    a.histogram.at_par().saturating_sub(survive),
                    grouped(a.histogram.at_par())
                );
                let grace =
                    (a.graceful_at_par > 0 && b.graceful_at_par > 0, "Each has a graceful par raking".to_owned());
                vec![at_least("A", in_a, 3), at_least("B", in_b, 2), (survive == 0, broken), grace]
            }
            PairKind::Grooves => {
                let target = (is_graceful_par, "B's raking is a graceful par raking of A".to_owned());
                vec![at_least("A", in_a, 8), at_most(second.grooves().len(), 3, "grooves"), strict, target, tier(2)]
            }
            PairKind::Pebbles => {
                let grooves =
                    Self::new(PairKind::Grooves, first.without_clues().validate().ok().as_ref(), first, cancel)?;
                let replaced = second.grooves().is_empty()
                    && first.grooves().keys().all(|cell| second.pebbles().contains_key(cell));
                vec![
                    (grooves.holds(), "A would pass as the B of a grooves pair".to_owned()),
                    (replaced, "B has a pebble in place of each groove".to_owned()),
                    at_most(second.pebbles().len(), 6, "pebbles"),
                    (in_b == 1 && a.only_raking() == b.only_raking(), "Both have the same one raking".to_owned()),
                    tier(2),
                ]
            }
            PairKind::Wide => {
                let clumsy = format!(
                    "Par rakings of A that break the new rule: {} of {}",
                    a.histogram.at_par() - a.graceful_at_par,
                    grouped(a.histogram.at_par())
                );
                vec![at_least("A", in_a, 3), (a.graceful_at_par == 0, clumsy), strict, tier(3)]
            }
            PairKind::Side => vec![
                (
                    first.rake() == Rake::WIDE && (2..=8).contains(&in_a),
                    format!("A needs the wide rake and 2 to 8 rakings; it has {}", grouped(in_a)),
                ),
                strict,
                (b.only_raking().is_some_and(|walk| !is_par_of_a(&walk)), "B's raking is not at par in A".to_owned()),
                tier(4),
            ],
            PairKind::Ring => {
                let target = (is_graceful_par, "Its raking is a graceful par raking of the bare garden".to_owned());
                let only_grooves = second.clues().all(|(_, clue)| matches!(clue, Clue::Groove(_)));
                vec![
                    at_most(second.grooves().len(), 2, "grooves"),
                    (only_grooves && strict.0, strict.1),
                    target,
                    tier(2),
                ]
            }
        });
        Ok(Self { checks, old_par })
    }
}
