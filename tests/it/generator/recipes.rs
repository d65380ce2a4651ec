//! What is generated is what the recipe asked for.

use samon::analysis::Report;
use samon::cancel::Cancel;
use samon::garden::{Draft, Mechanic, Side, Terrain};
use samon::generate::{Kind, Recipe, Run};
use strum::VariantArray;

use super::{free_run, generate};
use crate::support::{size, solved};

#[test]
fn every_kind_with_every_extra_passes_its_filters() {
    let extras = [
        None,
        Some(Mechanic::Ripple),
        Some(Mechanic::Bands),
        Some(Mechanic::Ring),
    ];
    for &kind in Kind::VARIANTS {
        for extra in extras {
            let recipe = recipe_with(kind, extra);
            for candidate in generate(&Run::new(recipe.clone(), 3, 3)) {
                assert_layout_suits(&recipe, extra, &candidate.garden);
                assert_figures_suit(&recipe, &candidate.garden);
            }
        }
    }
}

/// A recipe for gardens from 7×7 to 8×8, with the usual filters and at most one extra.
fn recipe_with(kind: Kind, extra: Option<Mechanic>) -> Recipe {
    let mut recipe = Recipe::new(kind, size(7, 7), size(8, 8));
    recipe.ripples = if extra == Some(Mechanic::Ripple) {
        1
    } else {
        0
    };
    recipe.band = extra == Some(Mechanic::Bands);
    recipe.ring = extra == Some(Mechanic::Ring);
    recipe
}

/// Asserts what can be seen of a garden without solving it.
fn assert_layout_suits(recipe: &Recipe, extra: Option<Mechanic>, garden: &Draft) {
    let about = garden.to_text(Some(&recipe.spec()));
    let kind = recipe.kind;
    assert_eq!(garden.gate().side, Side::South, "{about}");
    if let Some(extra) = extra {
        assert!(garden.uses(extra), "{about}");
    }
    assert_eq!(garden.uses(Mechanic::Wide), kind.is_wide(), "{about}");
    assert_eq!(
        garden.uses(Mechanic::SideGate),
        kind.has_side_gate(),
        "{about}"
    );
    assert!(
        garden.clues().count() <= recipe.filters.most_clues,
        "{about}"
    );

    // Stones cover at most 15% of the garden.
    let stones = garden.cells_of(Terrain::Stone).count();
    assert!(100 * stones <= 15 * garden.size().area(), "{about}");
}

/// Solves a garden afresh, and asserts that it is within the limits of the usual filters.
fn assert_figures_suit(recipe: &Recipe, garden: &Draft) {
    let about = garden.to_text(Some(&recipe.spec()));
    let report = Report::new(&garden.validate().unwrap(), &Cancel::default()).unwrap();
    assert!(report.graceful_at_par > 0, "{about}");
    if recipe.kind != Kind::SidePebbles {
        assert!(report.density().unwrap() <= 0.45, "{about}");
    }

    // The clues single out a raking that was already at par without them.
    let bare = solved(&garden.without_clues().validate().unwrap());
    assert_eq!(report.histogram.par(), bare.histogram.par(), "{about}");

    if recipe.kind == Kind::Free {
        assert_eq!(report.grade, None, "{about}");
        assert!(report.histogram.rakings() >= 20, "{about}");
        assert!(report.histogram.at_par() <= 40, "{about}");
    } else {
        assert!(report.grade.is_some_and(|grade| grade.tier <= 4), "{about}");
    }
}

#[test]
fn every_preset_finds_a_garden() {
    for (_, recipe) in Recipe::presets() {
        let found = generate(&Run::new(recipe, 1, 1));
        assert_eq!(found.len(), 1);
    }
}

#[test]
fn variations_stay_close_to_their_parent_and_name_it() {
    let parent = generate(&free_run(1)).remove(0).garden;
    let mut run = free_run(5);
    run.like = Some(parent.clone());

    for variation in generate(&run) {
        let changed_cells = parent
            .size()
            .cells()
            .filter(|&cell| parent.terrain(cell) != variation.garden.terrain(cell));
        assert!(changed_cells.count() <= 12);
        assert_eq!(variation.origin.like, Some(parent.fingerprint()));
    }
}
