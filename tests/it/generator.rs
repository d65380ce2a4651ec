//! Every recipe keeps its own filters, and a seed always gives the same gardens.

use std::collections::HashSet;

use samon::cancel::Cancel;
use samon::garden::{Mechanic, Side, Size, Terrain};
use samon::generate::*;
use strum::VariantArray;

use crate::support::{Shell, finish, solved};

fn generate(run: &Run) -> Vec<Candidate> {
    let mut found = Vec::new();
    run.go(&mut HashSet::new(), &Cancel::default(), |candidate, _| {
        found.extend(candidate)
    })
    .unwrap();
    found
}

#[test]
fn every_kind_with_every_extra_passes_its_filters() {
    let size = Size::new(7, 7).unwrap();
    for (&kind, extra) in Kind::VARIANTS.iter().flat_map(|kind| {
        [
            None,
            Some(Mechanic::Ripple),
            Some(Mechanic::Bands),
            Some(Mechanic::Ring),
        ]
        .map(|extra| (kind, extra))
    }) {
        let mut recipe = Recipe::new(kind, size, Size::new(8, 8).unwrap());
        (recipe.ripples, recipe.band, recipe.ring) = (
            (extra == Some(Mechanic::Ripple)).into(),
            extra == Some(Mechanic::Bands),
            extra == Some(Mechanic::Ring),
        );
        for Candidate { garden, .. } in generate(&Run::new(recipe.clone(), 3, 3)) {
            let (report, about) = (
                solved(&garden.validate().unwrap())
                    .report(&Cancel::default())
                    .unwrap(),
                garden.to_text(Some(&recipe.spec())),
            );
            assert!(
                garden.gate().side == Side::South && extra.is_none_or(|extra| garden.uses(extra)),
                "{about}"
            );
            assert!(
                (garden.uses(Mechanic::Wide), garden.uses(Mechanic::SideGate))
                    == (kind.is_wide(), kind.has_side_gate()),
                "{about}"
            );
            assert!(
                100 * garden.cells_of(Terrain::Stone).count() <= 15 * garden.size().area()
                    && garden.clues().count() <= recipe.filters.most_clues,
                "{about}"
            );
            assert!(
                report.graceful_at_par > 0
                    && (report.density() <= Some(0.45) || kind == Kind::SidePebbles),
                "{about}"
            );
            assert_eq!(
                report.histogram.par(),
                solved(&garden.without_clues().validate().unwrap())
                    .histogram
                    .par(),
                "{about}"
            );
            match report.grade {
                Some(grade) => assert!(kind != Kind::Free && grade.tier <= 4, "{about}"),
                None => assert!(
                    kind == Kind::Free
                        && report.histogram.rakings() >= 20
                        && report.histogram.at_par() <= 40,
                    "{about}"
                ),
            }
        }
    }
}

#[test]
fn every_preset_finds_gardens_and_variations_stay_close() {
    for (_, recipe) in Recipe::presets() {
        assert_eq!(generate(&Run::new(recipe, 1, 1)).len(), 1);
    }
    let mut run = Run::new(
        Recipe::new(
            Kind::Free,
            Size::new(7, 7).unwrap(),
            Size::new(7, 7).unwrap(),
        ),
        1,
        1,
    );
    let parent = generate(&run).remove(0).garden;
    (run.like, run.count) = (Some(parent.clone()), 5);
    for Candidate { garden, origin, .. } in generate(&run) {
        assert!(
            parent
                .size()
                .cells()
                .filter(|&cell| parent.terrain(cell) != garden.terrain(cell))
                .count()
                <= 12
                && origin.like == Some(parent.fingerprint())
        );
    }
}

#[test]
fn a_seed_gives_these_very_gardens_on_any_number_of_threads() {
    let shell = Shell::new();
    let on = |threads: &str| {
        finish(
            shell
                .command(
                    "generate --kind pebbles --size 6x6-7x7 --count 25 --seed 2026 --band --json",
                )
                .env("RAYON_NUM_THREADS", threads),
        )
    };
    let ran = on("1");
    assert!(ran.out == on("2").out && ran.out == on("7").out);
    let drafts: Vec<samon::garden::Draft> = ran
        .lines()
        .into_iter()
        .map(|line| serde_json::from_value(line["garden"].clone()).unwrap())
        .collect();
    assert_eq!(
        drafts
            .iter()
            .map(|draft| draft.likeness())
            .collect::<HashSet<_>>()
            .len(),
        25
    );
    assert_eq!(
        [drafts[0].fingerprint(), drafts[24].fingerprint()],
        ["5983df8cda7fe020", "75df4c7a65e6950b"]
    );
}

#[test]
fn a_second_run_into_a_project_repeats_nothing_and_a_hopeless_one_keeps_what_it_found() {
    let shell = Shell::with_project();
    let gardens = || {
        shell
            .ok("generate --kind wide --size 6x6 --count 5 --seed 1 --json --into p")
            .lines()
            .into_iter()
            .map(|line| line["garden"].to_string())
    };
    assert_eq!(gardens().chain(gardens()).collect::<HashSet<_>>().len(), 10);

    let ran = shell.run(
        "generate --kind free --size 5x5 --count 5000 --seed 1 --patience 500 --json --into p",
    );
    assert!(
        ran.status == 1 && ran.messages.contains("not alike another") && !ran.out.is_empty(),
        "{}",
        ran.messages
    );
    let saved: usize = shell
        .tree("p/gardens/candidates")
        .values()
        .map(|bytes| bytes.iter().filter(|&&byte| byte == b'\n').count())
        .sum();
    assert_eq!(saved, 10 + ran.lines().len());
    assert!(
        shell
            .run("generate --kind wide --size 6x6 --tier 1 --patience 500")
            .messages
            .contains("them: Tier in range")
    );
}

#[test]
fn a_pair_of_each_kind_is_found_and_holds_only_as_found() {
    let cancel = Cancel::default();
    for &kind in PairKind::VARIANTS {
        let pairs = find_pairs(kind, 1, 3, &HashSet::new(), &cancel).unwrap();
        assert!(
            pairs.len() == 3 && pairs.is_sorted_by_key(|pair| pair.second.sand_count()),
            "{kind}"
        );
        let FoundPair { first, second, .. } = &pairs[0];
        assert!(
            Proof::new(kind, first.as_ref(), second, &cancel)
                .unwrap()
                .holds()
        );
        let unchanged = kind.common(second).validate().unwrap();
        assert!(
            !Proof::new(kind, first.as_ref(), &unchanged, &cancel)
                .unwrap()
                .holds(),
            "{kind}"
        );
        if matches!(kind, PairKind::Ripple | PairKind::Band | PairKind::Wide) {
            assert!(
                Proof::new(kind, first.as_ref(), second, &cancel)
                    .unwrap()
                    .old_par
                    .iter()
                    .all(|old| old.foul.is_some()),
                "{kind}"
            );
        }
    }
}
