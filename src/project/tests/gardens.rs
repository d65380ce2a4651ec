//! Moving, transforming and arranging gardens.

use std::collections::HashSet;

use super::{names, with_gardens, world};
use crate::analysis::{Fact, FactKind, HintChoice, Reports, Solved};
use crate::cancel::Cancel;
use crate::garden::{Cell, Side, Size, Symmetry, Transform};
use crate::generate::{Kind, PairKind, Recipe, Run};
use crate::measure::Difficulty;
use crate::project::{Entry, GardenId, Place, Project};
use crate::template::{Role, World};

#[test]
fn moving_into_one_gap_again_and_again_keeps_the_order() {
    let (mut project, [first, mut other, mut moved]) = with_gardens(["first", "a", "b"]);
    for _ in 0..100 {
        project.place(moved, Place::path(World::FIRST), Some(other));
        let order: Vec<GardenId> = project.campaign().iter().map(|entry| entry.id).collect();
        assert_eq!(order, [first, moved, other]);
        std::mem::swap(&mut moved, &mut other);
    }
}

fn solve(project: &Project, id: GardenId) -> Solved {
    let garden = project.get(id).unwrap().draft.validate().unwrap();
    Solved::new(&garden, &Cancel::default()).unwrap()
}

fn hint_about(kind: FactKind, cell: Cell) -> HintChoice {
    let fact = Fact {
        kind,
        cells: vec![cell],
    };
    HintChoice::Fact { fact, words: None }
}

#[test]
fn turning_and_resizing_carry_the_hint_and_the_pinned_raking() {
    let (mut project, [id]) = with_gardens(["a"]);
    let intended = solve(&project, id).intended.clone();
    project.edit(id, |entry| {
        entry.pinned = intended;
        entry.hint = hint_about(FactKind::EndRow, Cell::new(1, 3));
    });

    for transform in [
        Transform::Turn(Symmetry::CLOCKWISE),
        Transform::Grow(Side::North),
        Transform::Shrink(Side::North),
    ] {
        project.transform(id, transform).unwrap();
    }

    let entry = project.get(id).unwrap();
    let solved = solve(&project, id);
    assert!(entry.pinned.is_some());
    assert!(entry.pin_holds(&solved.garden, &solved.counts()));
    assert_eq!(entry.hint, hint_about(FactKind::EndColumn, Cell::new(3, 2)));
}

fn arrange(project: &mut Project, world: World, reports: &Reports) {
    let proposal = project.propose(world, reports, &Cancel::default()).unwrap();
    project.arrange(&proposal);
}

#[test]
fn arranging_a_path_with_a_gap_keeps_each_b_after_its_a() {
    let (mut project, [grooves, pebbles]) = with_gardens(["grooves", "pebbles"]);
    let world = world(4);
    for (id, kind) in [(grooves, PairKind::Grooves), (pebbles, PairKind::Pebbles)] {
        project.make_pair(id, kind);
        project.fill_slot(id, world, Role::Intro, None);
    }

    arrange(&mut project, world, &Reports::default());
    assert_eq!(
        names(&project.in_world(world)),
        ["grooves before", "grooves", "pebbles before", "pebbles"]
    );
}

fn generate_extras(project: &mut Project, world: World, recipe: Recipe, count: usize) {
    let run = Run::new(recipe, 1, count);
    let outcome = run.go(&mut HashSet::new(), &Cancel::default(), |found, _| {
        if let Some(candidate) = found {
            project.add(Entry::new("found", candidate.garden), Place::extras(world));
        }
    });
    outcome.unwrap();
}

#[test]
fn arranging_fills_the_template_by_measurement_and_keeps_what_is_pinned() {
    // The wide rake's world has its pair, and extras of which a few combine two rules.
    let (mut project, [second]) = with_gardens(["intro"]);
    let world = world(5);
    project.make_pair(second, PairKind::Wide);
    project.move_to(second, Some(world));
    let wide = Recipe::new(Kind::Wide, Size::known(6, 6), Size::known(7, 7));
    let wide_with_band = Recipe {
        band: true,
        ..wide.clone()
    };
    generate_extras(&mut project, world, wide, 14);
    generate_extras(&mut project, world, wide_with_band, 3);
    let pinned = project.in_world(world).last().unwrap().id;
    project.edit(pinned, |entry| entry.role_pinned = true);

    let reports = Reports::default();
    arrange(&mut project, world, &reports);

    let path = project.at(Place::path(world));
    let roles: Vec<Role> = path.iter().map(|entry| entry.role).collect();
    assert_eq!(roles, project.template().outline(world).slots);
    assert!(project.get(pinned).unwrap().extra);

    let assessment = |entry: &Entry| reports.peek(&entry.draft).unwrap();
    let difficulty = |entry: &Entry| Difficulty::of(&assessment(entry));
    let [
        _,
        _,
        first_application,
        second_application,
        trap,
        ..,
        capstone,
    ] = path[..]
    else {
        panic!("the path is too short");
    };
    for entry in project.in_world(world) {
        let is_movable = entry.pair.is_none() && !entry.role_pinned;
        if is_movable {
            assert!(
                difficulty(entry) <= difficulty(capstone),
                "the capstone is the hardest"
            );
        }
    }
    assert!(difficulty(first_application) <= difficulty(second_application));
    assert_eq!(assessment(trap).trap, Some(1.0));
}
