//! The slow and obvious way to solve a garden, which shares no logic with the solver.

use samon::garden::{Garden, Side, Walk};
use samon::referee;

/// A walk that covers all the sand and keeps every rule.
pub struct Raking {
    pub walk: Walk,
    pub turns: u32,
}

/// Finds every raking by trying every move that the referee allows. They are sorted by their
/// moves, as the solver lists them.
pub fn brute_force(garden: &Garden) -> Vec<Raking> {
    let sand = garden.sand_count();
    let mut rakings = Vec::new();
    let mut pending = vec![Walk::at(garden.gate().cell)];
    while let Some(walk) = pending.pop() {
        // A referee that allowed this would keep the search going for ever.
        assert!(
            walk.len() <= sand,
            "the walk {} is longer than the sand",
            walk.moves()
        );

        for side in Side::ALL {
            if referee::check_move(garden, &walk, side).is_ok() {
                let mut longer = walk.clone();
                longer.push(side);
                pending.push(longer);
            }
        }
        if walk.len() == sand
            && let Ok(turns) = referee::check_raking(garden, &walk)
        {
            rakings.push(Raking { walk, turns });
        }
    }
    rakings.sort_by_key(|raking| raking.walk.moves());
    rakings
}
