//! Where gardens land on a main path, and where they leave a gap.

use super::built_in;
use super::world;
use crate::generate::PairKind;
use crate::project::{Entry, Place, Project};
use crate::template::{Role, Slot, World};

fn gaps(project: &Project, world: World) -> Vec<usize> {
    let slots = project
        .template()
        .outline(world)
        .line_up(&project.at(Place::path(world)));
    let is_empty = |&index: &usize| matches!(slots[index], Slot::Empty(_));
    (0..slots.len()).filter(is_empty).collect()
}

#[test]
fn a_garden_leaves_its_gap_in_its_own_slot_whatever_the_orders_are() {
    for world in built_in().template().worlds() {
        let mut crowded = built_in();
        for entry in built_in().at(Place::path(world)) {
            crowded.edit(entry.id, |entry| entry.order /= 64.0);
        }
        for whole in [built_in(), crowded] {
            for (slot, entry) in whole.at(Place::path(world)).into_iter().enumerate() {
                let mut deleted = whole.clone();
                deleted.remove(entry.id);
                assert_eq!(gaps(&deleted, world), [slot], "{}", entry.name);

                let mut moved = whole.clone();
                moved.place(entry.id, Place::Drafts, None);
                assert_eq!(gaps(&moved, world), [slot], "{}", entry.name);
                moved.cast(entry.id, world, entry.role);
                assert_eq!(moved.at(Place::path(world))[slot].id, entry.id);
            }
        }
    }
}

#[test]
fn nothing_that_is_added_to_a_full_path_lands_after_its_capstone_or_inside_a_pair() {
    let mut project = built_in();
    let world = world(2);
    let draft = project.in_world(world)[2].draft.clone();
    for role in [Role::Intro, Role::Application, Role::Trap, Role::Calm] {
        let id = project.add(Entry::new("Added", draft.clone()), Place::Drafts);
        project.cast(id, world, role);
    }
    let second = project.add(Entry::new("Found", draft), Place::Drafts);
    project.make_pair(second, PairKind::Ripple);
    project.move_to(second, Some(world));

    let path = project.at(Place::path(world));
    assert_eq!(path.last().unwrap().role, Role::Capstone);
    assert_eq!(project.gaps(world), []);
    for entry in path.iter().filter(|entry| entry.first_half.is_some()) {
        assert_eq!(project.after(entry.first_half.unwrap()), Some(entry.id));
    }
}

#[test]
fn a_copy_is_a_draft_and_half_a_pair_brings_the_other() {
    let mut project = built_in();
    let second = project.in_world(world(2))[1].id;
    let copy = project.duplicate(second).unwrap();
    assert_eq!(project.get(copy).unwrap().place(), Place::Drafts);

    for place in [
        Place::extras(world(3)),
        Place::Drafts,
        Place::path(world(2)),
    ] {
        project.place_with_other_half(second, place, None);
        let (first, _) = project.halves(second).unwrap();
        assert_eq!(first.place(), place);
        assert_eq!(project.after(first.id), Some(second));
    }
}
