//! Habits: the walks that a player makes without thought. They are a model of a player, and no
//! evidence about one.

use std::cmp::Reverse;

use crate::garden::{Axis, Garden, Side, Walk};
use crate::referee;

/// A way to choose each move from what is legal at that moment, with no look ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
pub enum Habit {
    /// Straight on until blocked, then to one hand if that is legal, and else to the other.
    Spiral,
    /// Along the row while that is legal, and else one step up or down.
    Rows,
    /// Along the column while that is legal, and else one step across.
    Columns,
}

impl Habit {
    /// What the habit does, as a tooltip.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Spiral => "Straight on until blocked, then always to the same hand if it can",
            Self::Rows => "Along each row as far as it can, then one step up or down",
            Self::Columns => "Along each column as far as it can, then one step across",
        }
    }

    /// The walk that the habit makes, until no move is legal.
    ///
    /// A player may favour either hand. This is the luckiest of them: the raking with the fewest
    /// turns, or the longest walk if none is a raking.
    pub fn walk(self, garden: &Garden) -> Walk {
        let luck = |walk: &Walk| {
            let turns = referee::check_raking(garden, walk).unwrap_or(u32::MAX);
            (turns, Reverse(walk.len()))
        };
        let luckiest = self.walks(garden).into_iter().min_by_key(luck);
        luckiest.unwrap_or_else(|| Walk::at(garden.gate().cell))
    }

    /// The fewest turns with which the habit rakes the garden. `None` if it is always stuck.
    pub fn turns(self, garden: &Garden) -> Option<u32> {
        let walks = self.walks(garden);
        // Most walks fall short, and the referee would take a while to say where.
        walks
            .iter()
            .filter(|walk| walk.len() == garden.sand_count())
            .filter_map(|walk| referee::check_raking(garden, walk).ok())
            .min()
    }

    /// A walk for each hand that a player could favour.
    fn walks(self, garden: &Garden) -> Vec<Walk> {
        match self {
            Self::Spiral => spirals(garden),
            Self::Rows => furrows(garden, Axis::Across),
            Self::Columns => furrows(garden, Axis::Down),
        }
    }
}

fn spirals(garden: &Garden) -> Vec<Walk> {
    let right = Side::clockwise;
    let left = Side::anticlockwise;
    vec![
        follow(garden, |heading| [heading, right(heading), left(heading)]),
        follow(garden, |heading| [heading, left(heading), right(heading)]),
    ]
}

/// The walks that keep to an axis whenever they can. The way back is never legal, so a fixed order
/// of the four sides is enough to keep one going the way that it was.
fn furrows(garden: &Garden, axis: Axis) -> Vec<Walk> {
    let both_ways = |axis: Axis| [axis.forward(), axis.forward().opposite()];
    let mut walks = Vec::new();
    for along in both_ways(axis) {
        for aside in both_ways(axis.other()) {
            let order = [along, along.opposite(), aside, aside.opposite()];
            walks.push(follow(garden, |_| order));
        }
    }
    walks
}

/// Walks in from the gate, always by the first legal move of those that are listed for its heading.
fn follow<const MOVES: usize>(garden: &Garden, moves: impl Fn(Side) -> [Side; MOVES]) -> Walk {
    let mut walk = Walk::at(garden.gate().cell);
    let mut heading = garden.gate().inward();
    loop {
        let is_legal = |&side: &Side| referee::check_move(garden, &walk, side).is_ok();
        let Some(side) = moves(heading).into_iter().find(is_legal) else {
            return walk;
        };
        walk.push(side);
        heading = side;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::garden::sample;

    #[test]
    fn each_habit_rakes_an_empty_garden_in_its_own_way() {
        let garden = sample("...\n...\n...");
        assert_eq!(Habit::Spiral.walk(&garden).moves(), "NNEESSWN");
        assert_eq!(Habit::Rows.walk(&garden).moves(), "EENWWNEE");
        assert_eq!(Habit::Columns.walk(&garden).moves(), "NNESSENN");
        assert_eq!(Habit::Spiral.turns(&garden), Some(4));
        assert_eq!(Habit::Rows.turns(&garden), Some(5));
    }

    #[test]
    fn a_spiral_turns_where_a_rule_blocks_it() {
        let garden = sample("...\n...\n...\npebbles: 1,0 dark");
        assert!(Habit::Spiral.walk(&garden).moves().starts_with("NE"));
    }

    #[test]
    fn covering_the_sand_is_not_enough_if_the_rake_cannot_be_set_down_there() {
        let garden = sample("...\n...\n...\nside gate: 0,2 N");
        assert_eq!(Habit::Spiral.walk(&garden).len(), 9);
        assert_eq!(Habit::Spiral.turns(&garden), None);
    }
}
