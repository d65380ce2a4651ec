//! Verdicts on candidates, and finding and taking what fits an empty slot.

use super::{names, with_gardens, world};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::garden::{Draft, Edit, Size, Terrain};
use crate::generate::{Candidate, Kind, Origin, PairKind, Recipe};
use crate::project::{EmptySlot, Entry, Fit, Place, Pool, Project, Ruling};
use crate::template::{Role, World};

/// A garden of plain sand, four rows high. It suits the first world, and is harder the wider it is.
pub fn blank(columns: i32) -> Draft {
    Draft::blank(Size::known(4, columns))
}

pub fn pool_of(drafts: impl IntoIterator<Item = Draft>) -> Pool {
    let mut pool = Pool::default();
    for garden in drafts {
        let origin = Origin {
            recipe: Recipe::new(Kind::Free, Size::known(4, 4), Size::known(4, 9)),
            seed: 1,
            attempt: 7,
            like: None,
            study: None,
        };
        pool.add("run", Candidate { garden, origin });
    }
    pool
}

fn fits(project: &Project, pool: &Pool, world: World, role: Role) -> Vec<Fit> {
    let slot = EmptySlot {
        world,
        role,
        before: None,
    };
    let found = project.fits(pool, slot, &Reports::default(), &Cancel::default());
    found.unwrap()
}

fn fit_names(fits: &[Fit]) -> Vec<&str> {
    fits.iter().map(|fit| fit.name.as_str()).collect()
}

#[test]
fn a_verdict_can_be_given_changed_and_taken_back() {
    let mut project = Project::default();
    project.set_ruling("layout", Some(Ruling::Maybe));
    assert_eq!(project.rulings["layout"], Ruling::Maybe);

    let earlier = project.clone();
    project.set_ruling("layout", Some(Ruling::Rejected));
    assert_eq!(project.rulings["layout"], Ruling::Rejected);
    assert_eq!(earlier.rulings["layout"], Ruling::Maybe);

    project.set_ruling("layout", None);
    assert_eq!(project, Project::default());
}

#[test]
fn spare_gardens_fit_easiest_first_but_hardest_first_for_a_capstone() {
    let (mut project, _) = with_gardens(["on the path"]);
    project.add(Entry::new("hard", blank(6)), Place::extras(World::FIRST));
    project.add(Entry::new("easy", blank(4)), Place::Drafts);
    project.add(Entry::new("elsewhere", blank(5)), Place::extras(world(2)));

    let pool = Pool::default();
    let applications = fits(&project, &pool, World::FIRST, Role::Application);
    assert_eq!(fit_names(&applications), ["easy", "hard"]);
    let capstones = fits(&project, &pool, World::FIRST, Role::Capstone);
    assert_eq!(fit_names(&capstones), ["hard", "easy"]);
}

#[test]
fn a_malformed_or_unsuitable_garden_does_not_fit() {
    let mut project = Project::default();
    let plain = blank(4);
    let gate = plain.validate().unwrap().gate().cell;
    let stone_in_the_gate = plain.with(Edit::Terrain(gate, Terrain::Stone));
    project.add(Entry::new("plain", plain), Place::Drafts);
    project.add(Entry::new("malformed", stone_in_the_gate), Place::Drafts);

    let pool = Pool::default();
    let applications = fits(&project, &pool, World::FIRST, Role::Application);
    assert_eq!(fit_names(&applications), ["plain"]);
    assert!(fits(&project, &pool, World::FIRST, Role::Combination).is_empty());
    assert!(fits(&project, &pool, world(2), Role::Application).is_empty());
}

#[test]
fn undecided_candidates_come_last_and_rejected_or_used_ones_not_at_all() {
    let mut project = Project::default();
    let pool = pool_of((4..=8).map(blank));
    project.set_ruling(&blank(5).fingerprint(), Some(Ruling::Rejected));
    project.set_ruling(&blank(6).fingerprint(), Some(Ruling::Maybe));
    project.add(Entry::new("used", blank(7)), Place::Drafts);
    project.set_ruling(&blank(8).fingerprint(), Some(Ruling::Kept));

    let found = fits(&project, &pool, World::FIRST, Role::Application);
    assert_eq!(
        fit_names(&found),
        ["Candidate, maybe", "used", "Candidate, kept", "Candidate"]
    );
}

#[test]
fn two_dozen_fits_are_offered_and_a_long_search_meets_the_kept_candidates_first() {
    let mut project = Project::default();
    let mut drafts = vec![blank(5); 300];
    drafts.push(blank(4));
    drafts.push(blank(6));
    project.set_ruling(&blank(6).fingerprint(), Some(Ruling::Kept));

    let found = fits(&project, &pool_of(drafts), World::FIRST, Role::Application);
    assert_eq!(found.len(), 24);
    assert_eq!(found[0].draft, blank(6));
    // The search stopped before it came to the easiest.
    assert!(found[1..].iter().all(|fit| fit.draft == blank(5)));
}

#[test]
fn a_half_of_a_pair_fits_only_its_own_slot_and_brings_the_other_half() {
    let mut project = Project::default();
    let second = project.add(Entry::new("b", blank(5)), Place::Drafts);
    project.make_pair(second, PairKind::Ripple);
    let pool = Pool::default();
    let morning = world(2);

    assert!(fits(&project, &pool, World::FIRST, Role::Intro).is_empty());
    assert!(fits(&project, &pool, morning, Role::Application).is_empty());
    let firsts = fits(&project, &pool, morning, Role::Pair);
    assert_eq!(fit_names(&firsts), ["b before"]);
    let seconds = fits(&project, &pool, morning, Role::Intro);
    assert_eq!(fit_names(&seconds), ["b"]);

    let slot = EmptySlot {
        world: morning,
        role: Role::Intro,
        before: None,
    };
    project.take_fit(&seconds[0], slot);
    assert_eq!(names(&project.at(Place::path(morning))), ["b before", "b"]);
}

#[test]
fn taking_a_candidate_keeps_it_and_puts_it_in_the_slot() {
    let (mut project, [_, last]) = with_gardens(["first", "last"]);
    let slot = EmptySlot {
        world: World::FIRST,
        role: Role::Capstone,
        before: Some(last),
    };
    let found = fits(&project, &pool_of([blank(6)]), slot.world, slot.role);

    project.take_fit(&found[0], slot);

    let path = project.at(Place::path(World::FIRST));
    assert_eq!(names(&path), ["first", "Free no. 7", "last"]);
    assert_eq!(path[1].role, Role::Capstone);
    assert_eq!(path[1].draft, blank(6));
    assert_eq!(project.rulings[&blank(6).fingerprint()], Ruling::Kept);
}
