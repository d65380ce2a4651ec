use super::*;
use crate::check::Severity;
use crate::garden::{Clue, Draft, Edit, Pebble, Side, Size, Terrain};
use crate::project::Place;
use crate::template::{Role, World};

fn blank(rows: i32, columns: i32) -> Draft {
    Draft::blank(Size::known(rows, columns))
}

/// A main path of gardens that are named `0`, `1` and so on, each with a hint of its own.
fn path_of(drafts: impl IntoIterator<Item = Draft>) -> Project {
    let mut project = Project::default();
    for (index, draft) in drafts.into_iter().enumerate() {
        let mut entry = Entry::new(index.to_string(), draft);
        entry.hint = entry.reworded_hint(&format!("Hint {index}"), None);
        project.add(entry, Place::path(World::FIRST));
    }
    project
}

/// For each piece of advice of a kind, the names of the gardens that it points at.
fn pointed_at(project: &Project, code: Code) -> Vec<String> {
    let all = advice(
        project,
        &Scope::Campaign,
        &Reports::default(),
        &Cancel::default(),
    )
    .unwrap();
    let names = |problem: &Problem| {
        let ids = problem.id.iter().chain(&problem.others);
        ids.map(|&id| project.get(id).unwrap().name.clone())
            .collect()
    };
    all.iter()
        .filter(|it| it.code == code && it.severity == Severity::Advice)
        .map(names)
        .collect()
}

fn edit(project: &mut Project, index: usize, change: impl FnOnce(&mut Entry)) {
    project.edit(project.campaign()[index].id, change);
}

#[test]
fn a_garden_far_harder_than_both_neighbours_is_a_spike_unless_it_is_the_capstone() {
    let mut project = path_of([blank(4, 4), blank(6, 6), blank(4, 5), blank(5, 5)]);
    assert_eq!(pointed_at(&project, Code::Spike), ["102"]);
    edit(&mut project, 1, |entry| entry.role = Role::Capstone);
    assert!(pointed_at(&project, Code::Spike).is_empty());

    let rising = path_of([blank(3, 4), blank(4, 5), blank(5, 6), blank(6, 6)]);
    assert!(pointed_at(&rising, Code::Spike).is_empty());
}

#[test]
fn five_gardens_of_one_difficulty_are_a_plateau_and_four_are_not() {
    let level = [
        blank(4, 6),
        blank(6, 4),
        blank(5, 5),
        blank(3, 8),
        blank(8, 3),
    ];
    assert_eq!(
        pointed_at(&path_of(level.clone()), Code::Plateau),
        ["20134"]
    );
    let shorter = level.into_iter().take(4).chain([blank(6, 6)]);
    assert!(pointed_at(&path_of(shorter), Code::Plateau).is_empty());
}

#[test]
fn an_answer_that_is_another_turned_and_walked_backwards_is_pointed_out() {
    // The two gates are at the two ends of one snake.
    let long_first = crate::garden::sample("..##\n.###\n.###\n.###")
        .draft()
        .clone();
    let short_first = crate::garden::sample("....\n.###").draft().clone();
    let other = crate::garden::sample("...\n.##\n.##").draft().clone();
    let project = path_of([long_first, other, short_first]);
    assert_eq!(pointed_at(&project, Code::SameAnswer), ["20"]);

    // Gardens that are alike have a warning instead.
    let alike = path_of([blank(3, 3), blank(3, 3)]);
    assert!(pointed_at(&alike, Code::SameAnswer).is_empty());
}

#[test]
fn a_rule_is_idle_only_if_the_garden_would_ask_the_same_without_it() {
    let corridor = blank(1, 4).with(Edit::Gate(crate::garden::Gate {
        cell: (0, 0).into(),
        side: Side::South,
    }));
    let needless = corridor.with(Edit::Clue((0, 1).into(), Clue::Pebble(Pebble::Pale)));
    let needed = blank(5, 5).with(Edit::Terrain((2, 2).into(), Terrain::Stone));
    let needed = needed.with(Edit::Clue((0, 2).into(), Clue::Pebble(Pebble::Dark)));
    assert_eq!(
        pointed_at(&path_of([needless, needed]), Code::IdleRule),
        ["0"]
    );
}

#[test]
fn neighbours_with_one_hint_are_pointed_out_until_that_is_accepted() {
    let mut project = path_of([blank(4, 4), blank(4, 5), blank(5, 5)]);
    let reword = |words: &'static str| {
        move |entry: &mut Entry| entry.hint = entry.reworded_hint(words, None)
    };
    edit(&mut project, 2, reword("hint  0"));
    assert!(pointed_at(&project, Code::SameHint).is_empty());
    edit(&mut project, 2, reword("hint  1"));
    assert_eq!(pointed_at(&project, Code::SameHint), ["21"]);

    let all = advice(
        &project,
        &Scope::Campaign,
        &Reports::default(),
        &Cancel::default(),
    )
    .unwrap();
    let same_hint = all.iter().find(|it| it.code == Code::SameHint).unwrap();
    same_hint.accept(&mut project, Some("on purpose".into()));
    assert!(pointed_at(&project, Code::SameHint).is_empty());
}

#[test]
fn a_garden_over_its_worlds_size_is_pointed_out() {
    let mut project = path_of([blank(4, 4), blank(5, 5)]);
    assert!(pointed_at(&project, Code::Oversize).is_empty());
    let shrink = |outline: &mut crate::template::Outline| outline.set_largest(Size::known(4, 5));
    project.template_mut().edit(World::FIRST, shrink);
    assert_eq!(pointed_at(&project, Code::Oversize), ["1"]);
}

#[test]
fn a_rule_should_be_explained_where_it_is_first_met_and_met_where_it_is_brought() {
    let banded = Draft::from_rows(&["..", "hh", ".."]).unwrap();
    let mut project = path_of([blank(3, 3), banded.clone(), banded]);
    assert_eq!(pointed_at(&project, Code::NoIntro).len(), 1);
    edit(&mut project, 1, |entry| {
        entry.intro = Some("Follow it".into())
    });
    assert_eq!(pointed_at(&project, Code::NoIntro).len(), 0);

    for (rule, remarks) in [(Mechanic::Bands, 0), (Mechanic::Ripple, 1)] {
        let template = project.template_mut();
        template.edit(template.first(), |outline| outline.brings = vec![rule]);
        assert_eq!(pointed_at(&project, Code::UnusedRule).len(), remarks);
    }
}

#[test]
fn a_replacement_that_would_still_be_a_spike_comes_after_one_that_would_not() {
    let mut project = path_of([blank(4, 4), blank(7, 7), blank(4, 5)]);
    edit(&mut project, 1, |entry| {
        entry.keep_version(blank(6, 7));
        entry.keep_version(blank(5, 4));
    });
    let curator = Curator {
        project: &project,
        reports: &Reports::default(),
        cancel: &Cancel::default(),
    };
    let offers = curator.replacements(&Default::default(), project.campaign()[1]);
    let is_a_spike = |offer: &Offer| offer.advice.iter().any(|it| it.code == Code::Spike);
    let spikes: Vec<bool> = offers.unwrap().iter().map(is_a_spike).collect();
    assert_eq!(spikes, [false, true]);
}
