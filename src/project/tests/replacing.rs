//! What is offered in a garden's place, and what taking it does.

use super::fitting::{blank, pool_of};
use super::{built_in, with_gardens, world};
use crate::analysis::{Fact, FactKind, HintChoice, Reports};
use crate::cancel::Cancel;
use crate::check::{Code, check};
use crate::garden::Mechanic;
use crate::project::{Entry, Fit, FitSource, Fresh, GardenId, Place, Pool, Project, Status};
use crate::template::{Role, World};

fn offered(project: &Project, pool: &Pool, id: GardenId, reports: &Reports) -> Vec<Fit> {
    let entry = project.get(id).unwrap();
    let found = project.replacements(pool, entry, reports, &Cancel::default());
    found.unwrap().concat()
}

#[test]
fn a_replaced_garden_keeps_its_place_and_its_words_are_flagged() {
    let mut project = built_in();
    let id = project.in_world(World::FIRST)[2].id;
    project.edit(id, |entry| {
        entry.intro = Some("Three stones.".into());
        entry.status = Status::Ready;
        entry.hint = HintChoice::Fact {
            fact: Fact {
                kind: FactKind::End,
                cells: vec![(0, 0).into()],
            },
            words: Some("End in the corner.".into()),
        };
    });
    let old = project.get(id).unwrap().clone();
    let replaced = project
        .replace(id, &blank(6), &FitSource::Elsewhere)
        .unwrap();

    let new = project.get(id).unwrap();
    assert_eq!(new.draft, blank(6));
    assert_eq!(
        (&new.name, new.role, new.order),
        (&old.name, old.role, old.order)
    );
    assert_eq!(new.poem, old.poem);
    assert_eq!(new.status, Status::Sketch);
    assert!(new.version_of(&old.draft).is_some());
    assert!(new.texts_to_review().contains(&"intro") && new.hint_needs_review());
    assert!(replaced.to_string().contains("hint"), "{replaced}");
    assert_eq!(project.replace(id, &blank(6), &FitSource::Elsewhere), None);

    // With its old rules back, the words hold again.
    project.replace(id, &old.draft, &FitSource::Version);
    let back = project.get(id).unwrap();
    assert!(back.texts_to_review().is_empty() && !back.hint_needs_review());
}

#[test]
fn versions_drafts_extras_and_candidates_are_offered_but_nothing_that_the_game_has() {
    let (mut project, [id, other]) = with_gardens(["weak", "other"]);
    project.edit(other, |entry| entry.draft = blank(9));
    project.edit(id, |entry| _ = entry.keep_version(blank(3)));
    project.add(Entry::new("draft", blank(6)), Place::Drafts);
    project.add(Entry::new("copy of other", blank(9)), Place::Drafts);
    let extra = project.add(Entry::new("extra", blank(7)), Place::extras(World::FIRST));
    let fits = offered(&project, &pool_of([blank(8)]), id, &Reports::default());
    let names: Vec<&str> = fits.iter().map(|fit| fit.name.as_str()).collect();
    assert_eq!(names, ["Version 1", "draft", "extra", "Candidate"]);

    project.replace(id, &fits[2].draft, &fits[2].source);
    assert_eq!(project.get(extra).unwrap().place(), Place::Drafts);
}

#[test]
fn whatever_is_offered_in_the_built_in_campaign_needs_at_most_a_review() {
    let project = built_in();
    let reports = Reports::default();
    let mut tried = 0;
    for entry in project.at(Place::path(world(4))) {
        if entry.pair.is_some() {
            continue;
        }
        for fit in offered(&project, &Pool::default(), entry.id, &reports)
            .iter()
            .take(2)
        {
            let mut changed = project.excerpt(&crate::project::Scope::Campaign);
            changed.settings_mut().has_daily_year = false;
            changed.replace(entry.id, &fit.draft, &fit.source).unwrap();
            for problem in check(&changed, &reports, &Cancel::default()).unwrap() {
                let is_a_review = matches!(problem.code, Code::TextReview | Code::HintReview);
                assert!(is_a_review || problem.note.is_some(), "{problem}");
            }
            tried += 1;
        }
    }
    assert!(tried > 5, "{tried}");
}

#[test]
fn what_is_generated_or_sought_for_an_intro_teaches_its_rule() {
    let project = built_in();
    let path = project.at(Place::path(world(4)));
    let is_the_intro = |it: &&&Entry| it.role == Role::Intro && it.draft.uses(Mechanic::Pebbles);
    let fresh = Fresh {
        project: &project,
        entry: path.iter().find(is_the_intro).unwrap(),
        seed: 1,
        reports: &Reports::default(),
        cancel: &Cancel::default(),
    };
    let mut generated = Vec::new();
    fresh
        .generate(&Pool::default(), |fit| generated.push(fit))
        .unwrap();
    let mut sought = Vec::new();
    fresh.seek(|fit| sought.push(fit)).unwrap();
    for fits in [generated, sought] {
        assert!(!fits.is_empty());
        for fit in fits {
            assert!(fit.draft.uses(Mechanic::Pebbles) && fit.difficulty.is_strict());
            assert_ne!(fit.draft, fresh.entry.draft);
        }
    }
}
