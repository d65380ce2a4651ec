use super::*;
use crate::analysis::{Fact, FactKind, HintChoice, Reports, Solved};
use crate::cancel::Cancel;
use crate::garden::{Cell, Draft, Edit, Side, Size, Symmetry, Terrain, Transform};
use crate::generate::{Candidate, Kind, PairKind, Run};
use crate::template::{Difficulty, Role};

fn with_gardens<const N: usize>(names: [&str; N]) -> (Project, [GardenId; N]) {
    let mut project = Project::default();
    let ids = names.map(|name| {
        project.add(
            Entry::new(name, Draft::blank(Size::known(4, 5))),
            Place::path(World::FIRST),
        )
    });
    (project, ids)
}

#[test]
fn a_gesture_is_one_undo_step_and_none_if_it_changes_nothing() {
    let (project, [id]) = with_gardens(["a"]);
    let mut history = History::new(project.clone());
    let mut type_in = |texts: &[&str]| {
        for text in texts {
            history.edit_during(1, "Rename", |project| {
                project.edit(id, |entry| entry.name = (*text).into())
            });
        }
        history.end_gesture(1);
    };
    type_in(&["ab", "abc"]);
    type_in(&["abcd", "abc"]);
    assert_eq!(history.now().get(id).unwrap().name, "abc");
    history.undo();
    assert_eq!((&**history.now(), history.next_undo()), (&project, None));
}

#[test]
fn moving_into_one_gap_again_and_again_keeps_the_order() {
    let (mut project, [first, a, b]) = with_gardens(["first", "a", "b"]);
    for round in 0..100 {
        let (moved, other) = if round % 2 == 0 { (b, a) } else { (a, b) };
        project.place(moved, Place::path(World::FIRST), Some(other));
        assert_eq!(
            project
                .campaign()
                .iter()
                .map(|entry| entry.id)
                .collect::<Vec<_>>(),
            [first, moved, other]
        );
    }
}

#[test]
fn turning_and_resizing_carry_the_hint_and_the_pinned_raking() {
    let (mut project, [id]) = with_gardens(["a"]);
    let solve = |project: &Project| {
        Solved::new(
            &project.get(id).unwrap().draft.validate().unwrap(),
            &Cancel::default(),
        )
        .unwrap()
    };
    let (solved, fact) = (
        solve(&project),
        Fact {
            kind: FactKind::EndRow,
            cells: vec![Cell::new(1, 3)],
        },
    );
    project.edit(id, |entry| {
        (entry.pinned, entry.hint) = (
            solved.intended.clone(),
            HintChoice::Fact { fact, words: None },
        )
    });
    for transform in [
        Transform::Turn(Symmetry::CLOCKWISE),
        Transform::Grow(Side::North),
        Transform::Shrink(Side::North),
    ] {
        project.transform(id, transform).unwrap();
    }
    let (entry, solved) = (project.get(id).unwrap(), solve(&project));
    assert!(entry.pinned.is_some() && entry.pin_holds(&solved.garden, &solved.counts()));
    assert_eq!(
        entry.hint,
        HintChoice::Fact {
            fact: Fact {
                kind: FactKind::EndColumn,
                cells: vec![Cell::new(3, 2)]
            },
            words: None
        }
    );
}

#[test]
fn painting_one_half_of_a_pair_reaches_the_other_but_for_the_pairs_own_change() {
    let (mut project, [second]) = with_gardens(["b"]);
    project.make_pair(second, PairKind::Ripple);
    let first = project.halves(second).unwrap().0.id;
    for (id, cell, terrain) in [
        (second, (1, 1), Terrain::Ripple),
        (first, (0, 4), Terrain::Stone),
    ] {
        project.paint(
            id,
            project
                .get(id)
                .unwrap()
                .draft
                .with(Edit::Terrain(cell.into(), terrain)),
        );
    }
    assert_eq!(
        [first, second].map(|id| project.get(id).unwrap().draft.rows()[..2].join("/")),
        ["....#/.#...", "....#/.O..."]
    );
    project.paint(
        first,
        project.get(first).unwrap().draft.with(Edit::MoveStone {
            from: (1, 1).into(),
            to: (1, 2).into(),
        }),
    );
    assert_eq!(project.get(second).unwrap().draft.rows()[1], "..O..");
}

#[test]
fn a_swap_marks_both_notes_stale_and_a_lock_prevents_it() {
    let (mut project, ids) = with_gardens(["a", "b", "c"]);
    let [a, b, c] = ids.map(Holder::Garden);
    for id in ["x", "y", "z"] {
        project.put_poem(Poem::new(id));
    }
    let noted = |id: &str, note: &str, stale| {
        Some(Pairing {
            id: id.into(),
            note: Some(note.into()),
            stale,
            locked: false,
        })
    };
    project.set_pairing(a, noted("x", "for a", false));
    project.set_pairing(b, noted("y", "for b", false));
    project.assign(a, "y");
    assert_eq!(
        [a, b].map(|holder| project.pairing(holder).cloned()),
        [noted("y", "for a", true), noted("x", "for b", true)]
    );

    project.set_pairing(
        b,
        Some(Pairing {
            id: "x".into(),
            locked: true,
            ..Pairing::default()
        }),
    );
    project.assign(c, "x");
    assert_eq!(project.pairing(c), None);
    assert_eq!(project.fill_poems(), 1);
    assert_eq!(
        [a, b, c].map(|holder| project.poem_of(holder).unwrap().id()),
        ["y", "x", "z"]
    );
}

#[test]
fn a_waiting_poem_is_not_filled_in_but_can_be_taken_or_freed() {
    let (mut project, [id]) = with_gardens(["a"]);
    for (poem, garden) in [("x", "absent"), ("y", "elsewhere")] {
        project.put_poem(Poem::new(poem));
        Arc::make_mut(&mut project.library)
            .waiting_poems
            .insert(garden.into(), poem.into());
    }
    assert_eq!(project.fill_poems(), 0);
    project.assign(Holder::Garden(id), "x");
    assert_eq!(project.waiting(), [("y", "elsewhere")].into());
    project.end_waiting(|_| true);
    assert_eq!(
        (
            project.fill_poems(),
            project.poem_of(Holder::Practice).map(Poem::id)
        ),
        (1, Some("y"))
    );
}

#[test]
fn the_name_of_a_follows_that_of_b_until_it_has_its_own() {
    let (mut project, [second]) = with_gardens(["b"]);
    project.make_pair(second, PairKind::Wide);
    let first = project.halves(second).unwrap().0.id;
    project.rename(second, "Mist");
    assert_eq!(project.get(first).unwrap().name, "Mist before");
    project.rename(first, "Haze");
    project.rename(second, "Fog");
    assert_eq!(
        [first, second].map(|id| project.get(id).unwrap().name.as_str()),
        ["Haze", "Fog"]
    );
}

fn arrange(project: &mut Project, world: World, reports: &Reports) {
    project.arrange(&project.propose(world, reports, &Cancel::default()).unwrap());
}

#[test]
fn arranging_a_path_with_a_gap_keeps_each_b_after_its_a() {
    let ((mut project, seconds), world) = (
        with_gardens(["grooves", "pebbles"]),
        World::try_from(4).unwrap(),
    );
    for (id, kind) in seconds
        .into_iter()
        .zip([PairKind::Grooves, PairKind::Pebbles])
    {
        project.make_pair(id, kind);
        project.fill_slot(id, world, Role::Intro, None);
    }
    arrange(&mut project, world, &Reports::default());
    let names: Vec<&str> = project
        .in_world(world)
        .iter()
        .map(|entry| entry.name.as_str())
        .collect();
    assert_eq!(
        names,
        ["grooves before", "grooves", "pebbles before", "pebbles"]
    );
}

#[test]
fn arranging_fills_the_template_by_measurement_and_keeps_what_is_pinned() {
    let ((mut project, [second]), world) = (with_gardens(["intro"]), World::try_from(5).unwrap());
    project.make_pair(second, PairKind::Wide);
    project.move_to(second, Some(world));
    for (band, count) in [(false, 14), (true, 3)] {
        let recipe = Recipe {
            band,
            ..Recipe::new(Kind::Wide, Size::known(6, 6), Size::known(7, 7))
        };
        let add = |found: Option<Candidate>, _: &_| {
            let entries = found.map(|found| Entry::new("found", found.garden));
            project.add_all(
                entries.into_iter().collect(),
                Place::World { world, extra: true },
            );
        };
        Run::new(recipe, 1, count)
            .go(&mut HashSet::new(), &Cancel::default(), add)
            .unwrap();
    }
    let (pinned, reports) = (
        project.in_world(world).last().unwrap().id,
        Reports::default(),
    );
    project.edit(pinned, |entry| entry.role_pinned = true);
    arrange(&mut project, world, &reports);
    let path = project.at(Place::path(world));
    assert_eq!(
        path.iter().map(|entry| entry.role).collect::<Vec<_>>(),
        world.slots()
    );
    assert!(project.get(pinned).unwrap().extra);

    let difficulty = |entry: &Entry| Difficulty::of(&reports.peek(&entry.draft).unwrap());
    let movable = project
        .sorted(|entry| entry.world == Some(world) && entry.pair.is_none() && !entry.role_pinned);
    assert!(
        movable
            .iter()
            .all(|entry| difficulty(entry) <= difficulty(path[8])),
        "the capstone is the hardest"
    );
    assert!(
        difficulty(path[2]) <= difficulty(path[3])
            && reports.peek(&path[4].draft).unwrap().trap == Some(1.0)
    );
}
