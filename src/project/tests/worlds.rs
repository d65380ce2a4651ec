//! Removing and reordering worlds.

use super::{built_in, names, with_gardens, world};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::check::{Code, check};
use crate::project::{Entry, Incoming, Place, Project, Whose};
use crate::template::{Opening, Template, World};

fn codes(project: &Project) -> Vec<Code> {
    let problems = check(project, &Reports::default(), &Cancel::default()).unwrap();
    problems.iter().map(|problem| problem.code).collect()
}

#[test]
fn a_removed_worlds_gardens_become_drafts_in_order_and_keep_all_else() {
    let before = built_in();
    let mut after = before.clone();
    let gardens = before.in_world(world(2));
    assert_eq!(after.remove_world(world(2)), Ok(gardens.len()));

    assert_eq!(names(&after.at(Place::Drafts)), names(&gardens));
    for &old in &gardens {
        let new = after.get(old.id).unwrap().clone();
        let placed_as_before = Entry {
            world: old.world,
            extra: old.extra,
            order: old.order,
            ..new
        };
        assert_eq!(&placed_as_before, old);
    }
    assert_eq!(after.template().title(world(3)), "2 Noon");
}

#[test]
fn the_only_world_stays() {
    let (mut project, _) = with_gardens(["a"]);
    assert_eq!(project.set_template(Template::blank()), Ok(1));
    assert!(project.remove_world(project.template().first()).is_err());
    assert_eq!(project.template().outlines().len(), 1);
}

#[test]
fn reordering_the_worlds_reorders_the_campaign_and_changes_no_garden() {
    let before = built_in();
    let mut after = before.clone();
    after.template_mut().move_to(world(7), 0);
    assert_eq!(after.gardens, before.gardens);
    let first = after.campaign()[0];
    assert_eq!(first.world, Some(world(7)));
    assert_eq!(after.world_number(first), Some(1));
    assert!(codes(&after).contains(&Code::EarlyRule));
}

#[test]
fn a_garden_added_to_a_world_that_a_colleague_removed_is_listed_and_stops_an_export() {
    let (base, [old]) = with_gardens(["old"]);
    let mut theirs = base.clone();
    theirs.remove_world(World::FIRST).unwrap();
    let mut mine = base.clone();
    let draft = base.get(old).unwrap().draft.clone();
    let new = mine.add(Entry::new("new", draft), Place::path(World::FIRST));

    let mut merged = Incoming::new(base, theirs)
        .merged_into(&mine, Whose::Mine)
        .project;
    assert_eq!(merged.listed_worlds().last(), Some(&World::FIRST));
    assert!(codes(&merged).contains(&Code::RemovedWorld));
    assert_eq!(merged.remove_world(World::FIRST), Ok(1));
    assert_eq!(merged.get(new).unwrap().place(), Place::Drafts);
}

#[test]
fn only_gardens_beyond_the_seventh_world_are_too_many_for_the_game() {
    let (mut project, [id]) = with_gardens(["a"]);
    let eighth = project.template_mut().add().unwrap();
    assert!(!codes(&project).contains(&Code::ManyWorlds));
    project.move_to(id, Some(eighth));
    assert!(codes(&project).contains(&Code::ManyWorlds));
}

#[test]
fn two_people_can_each_change_a_world_and_each_add_one() {
    let base = Project::default();
    let changed = |number, name: &str| {
        let mut project = base.clone();
        let template = project.template_mut();
        template.edit(world(number), |outline| outline.name = name.to_owned());
        template.add();
        project
    };
    let incoming = Incoming::new(base.clone(), changed(2, "Theirs"));
    let merged = incoming.merged_into(&changed(1, "Mine"), Whose::Mine);
    let template = merged.project.template();
    assert_eq!(template.name(world(1)), "Mine");
    assert_eq!(template.name(world(2)), "Theirs");
    assert_eq!(template.outlines().len(), 9);
    let clashes: Vec<String> = merged.clashes.iter().map(|it| it.field()).collect();
    assert_eq!(clashes, ["order of the worlds"]);
}

#[test]
fn a_world_after_an_empty_one_opens_on_its_own_terms() {
    let (mut project, [.., last]) = with_gardens(["a", "b", "c", "d"]);
    project.move_to(last, Some(world(3)));
    let template = project.template_mut();
    template.edit(world(3), |outline| outline.opens = Opening::WholePath);
    assert_eq!(project.to_open(world(3)), 3);
    assert_eq!(project.opened_by(world(1)), Some(world(3)));
    assert_eq!(project.opened_by(world(2)), None);
    assert_eq!(project.opened_by(world(3)), None);
    assert_eq!(project.raked_before_each_world()[&world(3)], 3);
}
