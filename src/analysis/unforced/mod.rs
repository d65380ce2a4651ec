//! Unforced turns: those made where going straight on would have been legal.
//!
//! Whether a turn is forced depends on which cells were walked before it, and a diagram knows shapes
//! but not their order. A few par rakings are simply walked from the gate. But a long garden can
//! have hundreds of millions, so they are then taken together, by dynamic programming.
//!
//! Cut a raking at one layer of the diagram. The cells above the cut hold some pieces of the walk,
//! and so do the cells below. All that a turn near the cut can depend on is the order of the cells
//! near the cut, which is what an [`Outline`] keeps of each side. Rakings that pass through the same
//! node with the same two outlines have the same unforced turns from there on, so only the best of
//! them is carried down to the next layer.

mod outline;

use std::collections::{BTreeMap, HashMap};

use outline::{Outline, Outlines};

use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Garden, Rake, Shape, Terrain, Walk};
use crate::referee;
use crate::solver::{Diagram, Level};

/// Up to this many rakings, it is quicker to walk each one.
const FEW_ENOUGH_TO_LIST: u128 = 400;

/// The fewest unforced turns of any of these par rakings. `None` if there are none.
pub(crate) fn fewest_unforced(
    garden: &Garden,
    at_par: &Diagram,
    cancel: &Cancel,
) -> Result<Option<u32>, Cancelled> {
    if at_par.tally().rakings > FEW_ENOUGH_TO_LIST {
        return taken_together(garden, at_par, cancel);
    }
    let numbered = at_par.clone().numbered(cancel)?;
    Ok(numbered
        .iter()
        .map(|raking| unforced_turns(garden, &raking))
        .min())
}

/// The unforced turns of a legal walk. The bend into a side gate is no move, and so is not one.
fn unforced_turns(garden: &Garden, walk: &Walk) -> u32 {
    let mut unforced = 0;
    let mut heading = garden.gate().inward();
    for (moves_made, side) in walk.steps().enumerate() {
        if side != heading && referee::check_move(garden, &walk[..=moves_made], heading).is_ok() {
            unforced += 1;
        }
        heading = side;
    }
    unforced
}

/// A node of the diagram, with the numbers of the outlines above and below it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    node: usize,
    above: usize,
    below: usize,
}

/// One way to go down from a node.
#[derive(Clone, Copy)]
struct Descent {
    shape: Shape,
    child: usize,
    /// The number of the outline below the child.
    below: usize,
}

/// What lies below the nodes of one layer.
#[derive(Default)]
struct Below {
    outlines: Outlines,
    /// For each node: the ways down from it, by the number of the outline that they make below it.
    descents: Vec<BTreeMap<usize, Vec<Descent>>>,
}

fn taken_together(
    garden: &Garden,
    rakings: &Diagram,
    cancel: &Cancel,
) -> Result<Option<u32>, Cancelled> {
    let levels = rakings.levels();
    let belows = outlines_below(garden, &levels, cancel)?;
    // Going straight on never completes a U-turn, and an outline has too few cells to show one.
    let ordinary = garden.with_rake(Rake::ORDINARY);

    let mut aboves = Outlines::default();
    let above = aboves.number(Outline::default());
    // The fewest unforced turns with which each standing of this layer can be reached.
    let mut fewest: BTreeMap<Standing, u32> = BTreeMap::new();
    for &below in belows[0].descents[0].keys() {
        let root = Standing {
            node: 0,
            above,
            below,
        };
        fewest.insert(root, 0);
    }

    for (depth, level) in levels.iter().enumerate() {
        cancel.check()?;
        let is_near_cut = near_any(garden, &levels[depth + 1..]);
        let mut next_aboves = Outlines::default();
        let mut next_fewest = BTreeMap::new();
        // The same outlines meet at many nodes, so what follows from them is remembered.
        let mut grown = HashMap::new();
        let mut costs = HashMap::new();
        for (standing, &so_far) in &fewest {
            let above = aboves.get(standing.above);
            for descent in &belows[depth].descents[standing.node][&standing.below] {
                let Descent {
                    shape,
                    child,
                    below,
                } = *descent;
                let with_cell = || above.with(level.cell, shape);
                let cost = *costs
                    .entry((standing.above, shape, below))
                    .or_insert_with(|| {
                        let rest = belows[depth + 1].outlines.get(below);
                        u32::from(
                            shape.is_turn()
                                && is_unforced(&ordinary, level.cell, with_cell(), rest),
                        )
                    });
                let next_above = *grown
                    .entry((standing.above, shape))
                    .or_insert_with(|| next_aboves.number(with_cell().keeping(&is_near_cut)));
                let next = Standing {
                    node: child,
                    above: next_above,
                    below,
                };
                let best = next_fewest.entry(next).or_insert(u32::MAX);
                *best = (so_far + cost).min(*best);
            }
        }
        aboves = next_aboves;
        fewest = next_fewest;
    }
    Ok(fewest.into_values().min())
}

/// What lies below each layer, from the root's down to that of the finished raking.
fn outlines_below(
    garden: &Garden,
    levels: &[Level],
    cancel: &Cancel,
) -> Result<Vec<Below>, Cancelled> {
    let mut finished = Below::default();
    let nothing = finished.outlines.number(Outline::default());
    finished.descents.push([(nothing, Vec::new())].into());

    let mut belows = vec![finished];
    for (depth, level) in levels.iter().enumerate().rev() {
        cancel.check()?;
        let is_near_cut = near_any(garden, &levels[..depth]);
        let next = &belows[belows.len() - 1];
        let mut here = Below::default();
        let mut grown = HashMap::new();
        for links in &level.nodes {
            let mut descents: BTreeMap<usize, Vec<Descent>> = BTreeMap::new();
            for &(shape, child) in links {
                for &below in next.descents[child].keys() {
                    let number = *grown.entry((below, shape)).or_insert_with(|| {
                        let outline = next.outlines.get(below).with(level.cell, shape);
                        here.outlines.number(outline.keeping(&is_near_cut))
                    });
                    descents.entry(number).or_default().push(Descent {
                        shape,
                        child,
                        below,
                    });
                }
            }
            here.descents.push(descents);
        }
        belows.push(here);
    }
    belows.reverse();
    Ok(belows)
}

/// Whether a cell's place in the walk can matter to a turn in any of these layers' cells. A turn
/// looks at the cells beside it, and at any ring that it is in. The gate tells which end is first.
fn near_any(garden: &Garden, levels: &[Level]) -> impl Fn(Cell) -> bool + use<> {
    let size = garden.size();
    let mut is_near = vec![false; size.area()];
    is_near[size.index(garden.gate().cell)] = true;
    for level in levels {
        let around = level.cell.ring().into_iter();
        let stones = around.filter(|&cell| garden.terrain(cell) == Some(Terrain::Ripple));
        for cell in stones
            .flat_map(Cell::ring)
            .chain(garden.sand_beside(level.cell))
        {
            is_near[size.index(cell)] = true;
        }
    }
    move |cell| is_near[size.index(cell)]
}

/// Whether the walk could have gone straight on from a cell, given the outlines that hold it and all
/// the rest.
fn is_unforced(garden: &Garden, cell: Cell, with_cell: Outline, rest: &Outline) -> bool {
    let gate = garden.gate();
    let order = with_cell.order_with(rest, gate.cell);
    let Some(index) = order.iter().position(|&walked| walked == cell) else {
        return false;
    };
    let heading = match order[..index].last() {
        Some(before) => before.side_towards(cell),
        None => Some(gate.inward()),
    };
    heading.is_some_and(|heading| referee::check_move(garden, &order[..=index], heading).is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Solved;
    use crate::garden::{Symmetry, sample};

    /// It holds of any set of rakings, so each bar of the histogram is a case.
    #[test]
    fn taking_rakings_together_gives_what_walking_each_does() {
        let cancel = Cancel::default();
        let mut cases = 0;
        for text in [
            ".....\n.....\n.....\n.....\n.....",
            "......\n.O....\n......\n....#.\n......\npebbles: 3,1 dark; 0,4 pale",
            ".....\n.....\n.O.O.\n.....\n.....\n.....",
            "hhh...\n......\n.....v\n.....v\n......\ngrooves: 2,2 NE\nside gate: 0,5 N",
            ".......\n.......\n.......\n.......\n.......\n.......\nrake: wide",
            "..........\n.........#\n..........\n..........",
        ] {
            for garden in Symmetry::all()
                .map(|turn| sample(text).turned(turn))
                .step_by(3)
            {
                let solved = Solved::new(&garden, &cancel).unwrap();
                for (turns, _) in solved.histogram.bars() {
                    let bar = solved.diagram.with_turns(turns..=turns, &cancel).unwrap();
                    let rakings = bar.list(u128::MAX).unwrap();
                    let walked = rakings
                        .iter()
                        .map(|raking| unforced_turns(&garden, raking))
                        .min();
                    assert_eq!(taken_together(&garden, &bar, &cancel), Ok(walked), "{text}");
                    cases += 1;
                }
            }
        }
        assert!(cases > 100, "{cases}");
    }

    /// The figure is from a branch-and-bound search along the rakings themselves.
    #[test]
    fn a_long_garden_with_millions_of_par_rakings_is_measured() {
        let row = ".".repeat(32);
        let garden = sample(&format!("{row}\n{row}\n{row}\n{}#....", &row[..27]));
        let cancel = Cancel::default();
        let solved = Solved::new(&garden, &cancel).unwrap();
        assert_eq!(solved.histogram.at_par(), 9_330_729);
        assert_eq!(
            fewest_unforced(&garden, &solved.at_par, &cancel),
            Ok(Some(21))
        );
    }
}
