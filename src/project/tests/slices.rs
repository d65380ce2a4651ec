//! Making, ordering and renaming slices.

use super::{built_in, names, with_gardens, world};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::project::{GardenId, Incoming, Scope, Whose};

#[test]
fn a_slice_keeps_its_own_order_and_has_each_garden_once() {
    let (mut project, [a, b, c]) = with_gardens(["a", "b", "c"]);
    project.put_in_slice("Demo", &[c, a, c], None);
    project.put_in_slice("Demo", &[b, a], Some(c));
    assert_eq!(names(&project.in_slice("Demo")), ["b", "a", "c"]);
    project.remove(a);
    project.take_from_slice("Demo", &[b]);
    assert_eq!(names(&project.in_slice("Demo")), ["c"]);
}

#[test]
fn a_slice_is_found_however_it_is_typed_and_its_figures_follow_its_name() {
    let mut project = built_in();
    project.put_in_slice("Café demo", &[], None);
    project.put_in_slice("Other", &[], None);
    project.settings_mut().presets[0].of = Scope::Slice("Café demo".into());
    assert_eq!(project.slice_named(" cafe  DEMO"), Ok("Café demo"));
    assert!(project.rename_slice("Café demo", "other").is_err());
    assert!(project.rename_slice("Café demo", " ").is_err());
    project.rename_slice("Café demo", "Trailer").unwrap();
    assert_eq!(
        project.settings.presets[0].of,
        Scope::Slice("Trailer".into())
    );
}

#[test]
fn an_excerpt_of_a_slice_is_played_in_its_order_with_a_poem_for_each_day() {
    let mut project = built_in();
    let night = project.in_world(world(7))[0].id;
    let dawn = project.in_world(world(1)).last().unwrap().id;
    project.put_in_slice("Demo", &[GardenId::of_day(3), night, dawn], None);
    let excerpt = project.excerpt(&Scope::Slice("Demo".into()));
    assert_eq!(names(&excerpt.shipped()), names(&project.in_slice("Demo")));
    assert_eq!(excerpt.campaign().len(), 3);
    // The practice garden has the fourth.
    assert_eq!(excerpt.poems.len(), 4);
}

#[test]
fn ordering_by_difficulty_keeps_a_pair_together() {
    let mut project = built_in();
    let afternoon: Vec<GardenId> = project
        .in_world(world(4))
        .iter()
        .rev()
        .map(|it| it.id)
        .collect();
    project.put_in_slice("All", &afternoon, None);
    let ordered = project.slice_by_difficulty("All", &Reports::default(), &Cancel::default());
    let ordered = ordered.unwrap();
    for [first, second] in ordered.array_windows() {
        let half = project.get(second.id).unwrap().first_half;
        assert!(half.is_none_or(|half| half == first.id));
        if project.halves(first.id).is_none() && project.halves(second.id).is_none() {
            assert!(first.difficulty <= second.difficulty);
        }
    }
}

#[test]
fn two_people_can_each_make_a_slice() {
    let (base, [a, b]) = with_gardens(["a", "b"]);
    let mut mine = base.clone();
    mine.put_in_slice("Mine", &[a], None);
    let mut theirs = base.clone();
    theirs.put_in_slice("Theirs", &[b], None);
    let merged = Incoming::new(base, theirs).merged_into(&mine, Whose::Mine);
    assert!(merged.clashes.is_empty());
    assert_eq!(merged.project.settings.slices.len(), 2);
}
