//! Each rule, against a search that tries every walk and then reads the rule off its footprints.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::*;
use crate::garden::{Garden, Side, Symmetry, Walk, read_text, sample};
use crate::lab::sampler::Drawer;
use crate::referee;

fn every_raking(garden: &Garden) -> Vec<Walk> {
    let mut rakings = Vec::new();
    let mut pending = vec![Walk::at(garden.gate().cell)];
    while let Some(walk) = pending.pop() {
        for side in Side::ALL {
            if referee::check_move(garden, &walk, side).is_ok() {
                let mut longer = walk.clone();
                longer.push(side);
                pending.push(longer);
            }
        }
        if walk.len() == garden.sand_count() && referee::check_raking(garden, &walk).is_ok() {
            rakings.push(walk);
        }
    }
    rakings
}

/// Whether a raking by the ordinary rake keeps a rule.
fn keeps(rule: Rule, garden: &Garden, raking: &Walk) -> bool {
    let steps: Vec<Side> = raking.steps().collect();
    let heading_into = |index: usize| match index {
        0 => garden.gate().inward(),
        _ => steps[index - 1],
    };
    let mut turns = (0..steps.len()).filter(|&index| steps[index] != heading_into(index));
    let any_side = |test: &dyn Fn(Side) -> bool| Side::ALL.into_iter().any(test);
    match rule {
        Rule::Ordinary | Rule::Own => true,
        Rule::Wide => {
            referee::open_u_turns(garden, raking).is_empty()
                && any_side(&|side| garden.is_pivot(raking.head().step(side)))
        }
        Rule::NoUTurns => steps.windows(3).all(|it| it[0] != it[2].opposite()),
        Rule::BracedTurns => {
            turns.all(|it| any_side(&|side| !garden.is_sand(raking[it].step(side))))
        }
        Rule::Sliding => {
            turns.all(|it| referee::check_move(garden, &raking[..=it], heading_into(it)).is_err())
        }
    }
}

fn small_gardens() -> Vec<Garden> {
    let mut gardens = Vec::new();
    for (size, stones) in [
        ("1x4", "0"),
        ("2x5", "0-3"),
        ("3x4", "0-3"),
        ("4x4", "0-4"),
        ("4x5", "1-5"),
    ] {
        for side_gate in [false, size != "1x4"] {
            let sampling = Sampling {
                side_gate,
                ..sampling(Sampler::Loose, size, stones, 0)
            };
            let drawer = Drawer::new(&sampling);
            gardens.extend((0..120).map(|number| drawer.layout(3, number).unwrap()));
        }
    }
    for text in [
        ".",
        ".....\n.....\n.....\n.....\n.....",
        ".....\n.O...\n.....\n.....",
        ".....\n.....\n..O..\n.....\n.....",
        "hhh..\n.....\n....v\n....v",
        "......\n.RRR..\n.R#R..\n.RRR..\n......",
        "===|||\n===|||\n===|||",
        "....\n....\n....\n....\npebbles: 1,1 dark; 0,2 pale",
        ".....\n.....\n.....\n.....\ngrooves: 1,3 SW\npebbles: 2,0 pale",
    ] {
        gardens.extend(Symmetry::all().map(|turn| sample(text).turned(turn)));
    }
    gardens
}

#[test]
fn every_rule_counts_what_a_search_of_all_walks_does() {
    let cancel = Cancel::default();
    let mut solvable: BTreeMap<Rule, usize> = BTreeMap::new();
    for garden in small_gardens() {
        let rakings = every_raking(&garden);
        for &rule in Rule::VARIANTS {
            let kept: Vec<&Walk> = rakings
                .iter()
                .filter(|it| keeps(rule, &garden, it))
                .collect();
            let mut bars: BTreeMap<u32, u128> = BTreeMap::new();
            for raking in &kept {
                *bars.entry(referee::turns(&garden, raking)).or_default() += 1;
            }
            let histogram = rule.histogram(&garden, &cancel).unwrap();
            let subject = format!("{rule}:\n{}", garden.to_text(None));
            assert_eq!(
                histogram.bars().collect::<BTreeMap<_, _>>(),
                bars,
                "{subject}"
            );

            let example = rule.par_raking(&garden, &cancel).unwrap();
            assert!(example.iter().all(|it| kept.contains(&it)), "{subject}");
            let turns = example.map(|it| referee::turns(&garden, &it));
            assert_eq!(turns, histogram.par(), "{subject}");
            *solvable.entry(rule).or_default() += usize::from(!kept.is_empty());
        }
    }
    assert!(solvable.values().all(|&count| count >= 50), "{solvable:?}");
}

#[test]
fn only_the_corner_gates_of_an_empty_garden_allow_braced_turns() {
    let cancel = Cancel::default();
    let rakings = |column: usize| {
        let text = format!("{}gate: 6,{column} S", ".......\n".repeat(7));
        let garden = read_text(&text).unwrap()[0].draft.validate().unwrap();
        let histogram = Rule::BracedTurns.histogram(&garden, &cancel);
        histogram.unwrap().rakings()
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(rakings), [4, 0, 0, 0, 0, 0, 4]);
}

#[test]
fn a_garden_leaves_an_experimental_rule_behind_in_the_lab() {
    let rules = [Rule::Wide, Rule::BracedTurns, Rule::Sliding];
    let results = run(&study_of(sampling(Sampler::Loose, "5x5", "1", 60), &rules));
    let rake = |rule| {
        let at = at(0, rule, 1);
        let candidate = results.candidate(at.row, &results.members(at, false)[0]);
        candidate.garden.rake().name()
    };
    assert_eq!([0, 1, 2].map(rake), ["wide", "ordinary", "ordinary"]);
}
