use super::*;
use crate::analysis::{Fact, FactKind, HintChoice};
use crate::garden::{Draft, Edit, Gate, Rake, Side, Size, Symmetry, Terrain, UTurns, Walk};
use crate::project::Holder;
use crate::store::tests::sample;
use crate::template::Role;

fn problems(project: &Project) -> Vec<Problem> {
    check(project, &[], &Reports::default(), &Cancel::default()).unwrap()
}

fn id(project: &Project, name: &str) -> GardenId {
    project.sorted(|entry| entry.name == name)[0].id
}

#[test]
fn each_fault_is_found_once_it_is_made() {
    type Spoil = fn(&mut Entry);
    let faults: [(&str, Code, Spoil); 16] = [
        ("Slow start", Code::Malformed, |entry| {
            entry
                .draft
                .apply(Edit::Terrain((4, 1).into(), Terrain::Stone))
        }),
        ("Slow start", Code::NoRaking, |entry| {
            entry.draft.apply(Edit::Gate(Gate {
                cell: (4, 0).into(),
                side: Side::South,
            }))
        }),
        ("Slow start", Code::Rule, |entry| {
            entry.draft.apply(Edit::Rake(Rake {
                u_turns: UTurns::Braced,
                braced_start: false,
            }))
        }),
        ("Slow start", Code::Count, |entry| {
            entry.draft = Draft::blank(Size::known(11, 12))
        }),
        ("Slow start", Code::Name, |entry| {
            entry.name = "Chequers".into()
        }),
        ("Slow start", Code::FalsePin, |entry| {
            entry.pinned = Walk::from_moves((4, 1).into(), "N").ok()
        }),
        ("Slow start", Code::FalseHint, |entry| {
            entry.hint = HintChoice::Fact {
                fact: Fact {
                    kind: FactKind::End,
                    cells: vec![(0, 1).into()],
                },
                words: None,
            }
        }),
        ("Slow start", Code::HintReview, |entry| {
            entry
                .draft
                .apply(Edit::Terrain((1, 1).into(), Terrain::Sand))
        }),
        ("Slow start", Code::EarlyRule, |entry| {
            entry
                .draft
                .apply(Edit::Terrain((1, 1).into(), Terrain::Ripple))
        }),
        ("Slow start", Code::Size, |entry| {
            entry.draft = Draft::blank(Size::known(3, 10))
        }),
        ("Slow start", Code::Gate, |entry| {
            entry.draft = entry.draft.turned(Symmetry::CLOCKWISE)
        }),
        ("Slow start", Code::Alike, |entry| {
            entry.draft = Draft::from_rows(&[".....", "..##.", ".....", ".....", "....."])
                .unwrap()
                .turned(Symmetry::MIRROR_LEFT_RIGHT)
        }),
        ("Sidestep", Code::SeveralRakings, |entry| {
            entry.draft.apply(Edit::Rake(Rake::ORDINARY))
        }),
        ("Sidestep", Code::OneRaking, |entry| {
            entry.world = Some(World::FIRST)
        }),
        ("Back door", Code::Trap, |entry| entry.role = Role::Trap),
        ("Back door", Code::Pair, |entry| {
            entry.pair = Some(crate::generate::PairKind::Side)
        }),
    ];
    let sound = sample().1.saved().project.clone();
    let before = problems(&sound);
    assert!(
        before
            .iter()
            .all(|problem| problem.severity == Severity::Warning)
    );
    for (name, code, spoil) in faults {
        let (mut project, id) = (sound.clone(), id(&sound, name));
        project.edit(id, spoil);
        let found = |problems: &[Problem]| {
            problems
                .iter()
                .any(|problem| (problem.id, problem.code) == (Some(id), code))
        };
        assert!(!found(&before) && found(&problems(&project)), "{code}");
    }
}

#[test]
fn a_poem_used_twice_is_a_warning_and_a_text_held_twice_an_error() {
    let mut project = sample().1.saved().project.clone();
    let holder = project.poem_holders()["P0"][0];
    project.set_pairing(Holder::Practice, project.pairing(holder).cloned());
    for (id, japanese) in [("same", "句 1"), ("similar", "句1や")] {
        let mut poem = crate::poem::Poem::new(id);
        poem.set(crate::poem::Field::Japanese, japanese);
        project.put_poem(poem);
    }
    let about_poems = problems(&project)
        .into_iter()
        .filter(|problem| matches!(problem.code, Code::SameText | Code::RepeatedPoem));
    assert_eq!(
        about_poems
            .map(|problem| problem.severity)
            .collect::<Vec<_>>(),
        [Severity::Error, Severity::Warning]
    );
}

#[test]
fn an_accepted_warning_lasts_until_the_gardens_rules_change() {
    let mut project = sample().1.saved().project.clone();
    let garden = id(&project, "Back door");
    project.edit(garden, |entry| entry.role = Role::Trap);
    let trap = |project: &Project| {
        problems(project)
            .into_iter()
            .find(|problem| problem.code == Code::Trap)
            .unwrap()
    };
    trap(&project).accept(&mut project, Some("It fooled the model".into()));
    project.edit(garden, |entry| entry.name = "Renamed".into());
    assert_eq!(trap(&project).severity, Severity::Accepted);
    project.edit(garden, |entry| {
        entry.draft = entry.draft.turned(Symmetry::MIRROR_LEFT_RIGHT)
    });
    assert_eq!(trap(&project).severity, Severity::Warning);
}
