//! What each sampler draws, and how evenly.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::garden::{Cell, Garden, Mechanic, Side, Size, Terrain};
use crate::lab::sampler::Drawer;
use crate::lab::spaced::{Arrangements, most_spaced};

fn layouts(sampling: &Sampling) -> Vec<Garden> {
    let drawer = Drawer::new(sampling);
    let layout = |number| drawer.layout(1, number).unwrap();
    (0..sampling.layouts).map(layout).collect()
}

fn stones(garden: &Garden) -> Vec<Cell> {
    garden.cells_of(Terrain::Stone).collect()
}

fn are_spaced(cells: &[Cell]) -> bool {
    let touches_another = |cell: &Cell| cell.ring().iter().any(|near| cells.contains(near));
    !cells.iter().any(touches_another)
}

#[test]
fn spaced_arrangements_are_counted_as_kings_are_and_each_has_one_number() {
    // OEIS A193580: the ways to set so many kings on a 4×4 board, none attacking another.
    let square = Arrangements::new(Size::known(4, 4), 4);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|it| square.count(it)),
        [1, 16, 78, 140, 79]
    );

    for size in [Size::known(3, 5), Size::known(5, 3)] {
        let arrangements = Arrangements::new(size, 3);
        let mut seen = BTreeSet::new();
        for number in 0..arrangements.count(3) {
            let cells = arrangements.numbered(3, number);
            assert!(
                cells.len() == 3 && are_spaced(&cells) && cells.iter().all(|&it| size.contains(it))
            );
            assert!(seen.insert(cells));
        }
    }
}

#[test]
fn as_many_spaced_stones_as_fit_can_be_drawn() {
    for size in ["7x7", "12x12", "4x32"] {
        let most = most_spaced(size.parse().unwrap());
        for garden in layouts(&sampling(Sampler::Spaced, size, &most.to_string(), 3)) {
            assert!(stones(&garden).len() == most && are_spaced(&stones(&garden)));
        }
    }
}

#[test]
fn loose_stones_and_gates_fall_evenly() {
    let mut in_cell: BTreeMap<Cell, usize> = BTreeMap::new();
    let mut with_stones = [0; 4];
    let mut at_column = [0; 4];
    for garden in layouts(&sampling(Sampler::Loose, "4x4", "1-3", 12_000)) {
        let gate = garden.gate();
        assert_eq!((gate.cell.row, gate.side), (3, Side::South));
        at_column[gate.cell.column as usize] += 1;
        with_stones[stones(&garden).len()] += 1;
        for cell in stones(&garden) {
            *in_cell.entry(cell).or_default() += 1;
        }
    }
    // Each margin is about four standard deviations.
    assert!(in_cell.len() == 16 && in_cell.values().all(|it| it.abs_diff(1500) < 150));
    assert!(
        with_stones[1..]
            .iter()
            .all(|it: &usize| it.abs_diff(4000) < 210)
    );
    assert!(at_column.iter().all(|it: &usize| it.abs_diff(3000) < 190));
}

#[test]
fn garden_like_layouts_have_their_features_and_a_side_gate_moves_no_stone() {
    let plain = Sampling {
        ripples: 1,
        band: true,
        ..sampling(Sampler::GardenLike, "8x8", "0", 40)
    };
    let gated = Sampling {
        side_gate: true,
        ..plain.clone()
    };
    for (plain, gated) in layouts(&plain).iter().zip(layouts(&gated)) {
        assert!(plain.uses(Mechanic::Ripple) && plain.uses(Mechanic::Bands));
        assert_eq!(plain.rows(), gated.rows());
        assert!(plain.side_gate().is_none() && gated.side_gate().is_some());
    }
    for garden in layouts(&sampling(Sampler::PublishedGardenLike, "7x7", "0", 200)) {
        assert!((1..=7).contains(&stones(&garden).len()));
    }
}

/// A saved study must give the same layouts in every release.
#[test]
fn a_seed_keeps_its_layouts() {
    let first = |sampler| layouts(&sampling(sampler, "6x7", "2-4", 1))[0].fingerprint();
    let samplers = [
        Sampler::Loose,
        Sampler::Spaced,
        Sampler::GardenLike,
        Sampler::PublishedGardenLike,
    ];
    assert_eq!(
        samplers.map(first),
        [
            "84cd6a129869f453",
            "01ca3519c5a16170",
            "392deded6ffd3b18",
            "9bc2d9990c1775e1"
        ]
    );
}
