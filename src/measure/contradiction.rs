//! Wishes that no garden could meet, for reasons that need no search.
//!
//! Each wish confines its own measure to a range, and by the definitions of the measures it may
//! confine others too. Wishes contradict each other if they leave some measure no value.

use super::Measure::{
    self, AtPar, Clues, Dark, Density, GracefulAtPar, Grooves, Median, Pale, Par, Rakings, Rarity,
    Sand, SpiralOver, Tier, Trials, Unforced,
};
use super::{Cost, Relation, Scale, Wish};

/// In every garden, the first of each two is at most the second.
const AT_MOST: [[Measure; 2]; 11] = [
    [GracefulAtPar, AtPar],
    [GracefulAtPar, Rakings],
    [AtPar, Rakings],
    [Unforced, Par],
    [Unforced, Median],
    [Par, Median],
    [Par, Sand],
    [Unforced, Sand],
    [Grooves, Clues],
    [Pale, Clues],
    [Dark, Clues],
];

/// Why some wishes cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Contradiction {
    #[error("no garden meets {wish}, because {} is {}", wish.measure.key(), values_of(wish.measure))]
    Impossible { wish: Wish },
    #[error("{first} and {second} contradict each other{}", by_way_of(*first, *second, *over))]
    Between {
        first: Wish,
        second: Wish,
        /// The measure that they leave no value.
        over: Measure,
    },
}

impl Contradiction {
    /// As the window says it, which calls measures by their names and not their keys.
    pub fn in_words(self) -> String {
        match self {
            Self::Impossible { wish } => {
                format!(
                    "no garden meets “{}”, since that is {}",
                    wish.in_words(),
                    values_of(wish.measure)
                )
            }
            Self::Between { first, second, .. } => {
                format!(
                    "“{}” and “{}” contradict each other",
                    first.in_words(),
                    second.in_words()
                )
            }
        }
    }
}

fn values_of(measure: Measure) -> String {
    let Scale {
        is_whole,
        least,
        most,
    } = measure.scale();
    let kind = if is_whole {
        "a whole number"
    } else {
        "a number"
    };
    if most.is_finite() {
        format!("{kind} from {least} to {most}")
    } else {
        format!("{kind} from {least} up")
    }
}

fn by_way_of(first: Wish, second: Wish, over: Measure) -> String {
    if first.measure == second.measure {
        return String::new();
    }
    format!(": no value of {} goes with both", over.key())
}

/// The first contradiction in some wishes. If there is none, they may still be impossible to meet.
pub fn contradiction(wishes: &[Wish]) -> Option<Contradiction> {
    if let Some(&wish) = wishes.iter().find(|&&wish| Range::of(wish).is_empty()) {
        return Some(Contradiction::Impossible { wish });
    }
    // If ranges on a line have no point in common, then some two of them have none.
    for (index, &first) in wishes.iter().enumerate() {
        for &second in &wishes[index + 1..] {
            if let Some(over) = clash(first, second) {
                return Some(Contradiction::Between {
                    first,
                    second,
                    over,
                });
            }
        }
    }
    None
}

fn clash(first: Wish, second: Wish) -> Option<Measure> {
    let seconds = implied_by(second);
    let clashes = |one: &Range| seconds.iter().any(|other| one.excludes(other));
    let clashing = implied_by(first).into_iter().find(clashes)?;
    Some(clashing.measure)
}

/// Some values of one measure. Both ends are included.
#[derive(Clone, Copy)]
struct Range {
    measure: Measure,
    least: f64,
    most: f64,
}

impl Range {
    /// The values of its own measure that meet a wish.
    fn of(wish: Wish) -> Self {
        let scale = wish.measure.scale();
        let number = wish.number.to_f64();
        let mut least = match wish.relation {
            Relation::AtLeast | Relation::Exactly => number,
            Relation::Above => number.next_up(),
            Relation::AtMost | Relation::Below => scale.least,
        };
        let mut most = match wish.relation {
            Relation::AtMost | Relation::Exactly => number,
            Relation::Below => number.next_down(),
            Relation::AtLeast | Relation::Above => scale.most,
        };
        if scale.is_whole {
            least = least.ceil();
            most = most.floor();
        }
        Self {
            measure: wish.measure,
            least: least.max(scale.least),
            most: most.min(scale.most),
        }
    }

    fn is_empty(&self) -> bool {
        self.least > self.most
    }

    fn excludes(&self, other: &Self) -> bool {
        self.measure == other.measure && (self.least > other.most || other.least > self.most)
    }
}

/// The ranges to which a wish confines its own measure and others.
fn implied_by(wish: Wish) -> Vec<Range> {
    let own = Range::of(wish);
    let mut implied = vec![wish];
    for [smaller, larger] in AT_MOST {
        if wish.measure == smaller {
            implied.push(larger.at_least(own.least));
        }
    }

    // Only a strict garden has a grade, and its one raking is at par.
    let is_graded = matches!(wish.measure, Tier | Trials);
    if is_graded {
        implied.push(Rakings.exactly(1));
    }
    if is_graded || (wish.measure == Rakings && own.most <= 1.0) {
        implied.extend([SpiralOver.at_most(0), Rarity.at_most(0)]);
    }
    // Tiers 1 and 2 take no steps, tiers 3 and 4 take some, and tier 5 has no number of them.
    if wish.measure == Trials {
        let easiest = if own.least > 0.0 { 3 } else { 1 };
        let hardest = if own.most > 0.0 { 4 } else { 2 };
        implied.extend([Tier.at_least(easiest), Tier.at_most(hardest)]);
    }
    if wish.measure == Density && own.least > 0.0 {
        implied.push(Par.at_least(1));
    }
    // Every turn of a spiral is forced, so a spiral at par is a par raking with no unforced turn.
    if wish.measure == SpiralOver && own.most == 0.0 {
        implied.push(Unforced.at_most(0));
    }
    if wish.measure.needs_a_raking() {
        implied.push(Rakings.at_least(1));
    }
    implied.into_iter().map(Range::of).collect()
}

impl Measure {
    /// Whether a garden with no raking has no value of it.
    fn needs_a_raking(self) -> bool {
        self.cost() != Cost::Layout && !matches!(self, Rakings | AtPar | GracefulAtPar)
    }
}

impl Wish {
    /// Whether only a garden with no raking meets it.
    pub fn forbids_a_raking(self) -> bool {
        matches!(self.measure, Rakings | AtPar) && Range::of(self).most < 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(typed: &str) -> Option<String> {
        let wishes: Vec<Wish> = typed.split(' ').map(|one| one.parse().unwrap()).collect();
        contradiction(&wishes).map(|found| found.to_string())
    }

    #[test]
    fn the_wishes_at_fault_are_named() {
        assert_eq!(
            refusal("par>=3 stones=2 par<3").unwrap(),
            "par>=3 and par<3 contradict each other"
        );
        assert_eq!(
            refusal("tier>5").unwrap(),
            "no garden meets tier>5, because tier is a whole number from 1 to 5"
        );
        assert_eq!(
            refusal("tier<=2 rakings>=20").unwrap(),
            "tier<=2 and rakings>=20 contradict each other: no value of rakings goes with both"
        );
    }

    #[test]
    fn what_the_definitions_rule_out_is_refused() {
        for typed in [
            "par>3 par<4",
            "par=2.5",
            "rakings<0",
            "trap>1",
            "density<0.3 density>=0.3",
            "at_par>=3 rakings<=2",
            "at_par=2 tier=3",
            "graceful_at_par>1 at_par=1",
            "spiral_over>=1 rakings=1",
            "spiral_over=0 unforced>0",
            "tier<=2 trials>=1",
            "rakings=0 par<=9",
            "tier>=3 trials=0",
            "tier=5 trials>=0",
            "unforced>=9 sand<=5",
            "density>0.5 par=0",
        ] {
            assert!(refusal(typed).is_some(), "{typed}");
        }
    }

    #[test]
    fn wishes_that_only_just_agree_are_let_through() {
        for typed in [
            "par>=3 par<=3",
            "density>0.3 density<0.31",
            "rakings=1 at_par=1 tier=4 trials>=9 spiral_over=0",
            "spiral_over>=2 unforced=0",
            "rakings=0 stones=1",
        ] {
            assert_eq!(refusal(typed), None, "{typed}");
        }
    }
}
