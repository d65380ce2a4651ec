use super::overall::Overall;
use super::*;
use crate::analysis::{Fact, FactKind, HintChoice};
use crate::garden::{
    Draft, Edit, Gate, Rake, Side, Size, Symmetry, Terrain, Transform, UTurns, Walk,
};
use crate::project::{Acceptance, Holder};
use crate::store::tests::sample;
use crate::template::{Role, World};
use crate::textfile::InputError;

fn problems(project: &Project) -> Vec<Problem> {
    check(project, &Reports::default(), &Cancel::default()).unwrap()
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
        let mut project = sound.clone();
        let id = id(&sound, name);
        project.edit(id, spoil);
        let found = |problems: &[Problem]| {
            problems
                .iter()
                .any(|problem| problem.id == Some(id) && problem.code == code)
        };
        assert!(!found(&before), "{code} was there from the start");
        assert!(found(&problems(&project)), "{code} was not found");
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

/// The severity of a warning in a project whose settings hold this acceptance.
fn severity_with(key: &str, saved: &str, warning: &Overall) -> Severity {
    let mut project = Project::default();
    let acceptance = Acceptance {
        note: "It is meant".to_owned(),
        rules: saved.to_owned(),
    };
    let accepted = &mut project.settings_mut().accepted;
    accepted.insert(key.to_owned(), acceptance);
    let mut found = Findings::new(&project);
    found.overall(warning);
    found.into_problems()[0].severity
}

fn unreadable(file: &str, line: usize, cause: &str) -> Overall {
    Overall::Unreadable(InputError {
        line: Some(line),
        ..InputError::new(file, cause)
    })
}

#[test]
fn every_warning_that_format_1_can_accept_stays_accepted() {
    use overall::PoemFault;

    let night = Project::default().template().last();
    let gaps = Overall::Gaps {
        world: World::FIRST,
        roles: vec![Role::Calm, Role::Application, Role::Application],
    };
    let missing = PoemFault::Missing { id: "P9".into() };
    let repeated = PoemFault::Repeated {
        earlier: "Mist".into(),
    };
    let cases = [
        (
            "empty",
            "the campaign has no gardens",
            Overall::EmptyCampaign,
        ),
        (
            "gap-7",
            "world 7 Night has no gardens",
            Overall::EmptyWorld(night),
        ),
        (
            "gap-1",
            "world 1 Dawn has gaps in its template: application × 2, calm",
            gaps,
        ),
        (
            "daily",
            "the daily year has 3 of its 366 gardens",
            Overall::ShortYear { days: 3 },
        ),
        (
            "no-poem",
            "the practice garden has no poem",
            Overall::PracticePoem(PoemFault::None),
        ),
        (
            "no-poem",
            "the practice garden has the poem \"P9\", which is missing from poems/",
            Overall::PracticePoem(missing),
        ),
        (
            "repeated-poem",
            "the practice garden repeats the poem of “Mist”",
            Overall::PracticePoem(repeated),
        ),
        (
            "unreadable-file",
            "poems/a.json, line 2: expected a value",
            unreadable("poems/a.json", 2, "the cause, in other words"),
        ),
    ];
    for (key, saved, warning) in cases {
        assert_eq!(
            severity_with(key, saved, &warning),
            Severity::Accepted,
            "{saved}"
        );
    }
}

#[test]
fn an_overall_warning_comes_back_when_its_facts_change() {
    let saved = "the daily year has 3 of its 366 gardens";
    let longer = Overall::ShortYear { days: 4 };
    assert_eq!(severity_with("daily", saved, &longer), Severity::Warning);

    let saved = "poems/a.json, line 21: expected a value";
    for elsewhere in [
        unreadable("poems/a.json", 2, "expected a value"),
        unreadable("poems/b.json", 21, "expected a value"),
    ] {
        let severity = severity_with("unreadable-file", saved, &elsewhere);
        assert_eq!(severity, Severity::Warning);
    }
}

#[test]
fn an_error_cannot_be_accepted() {
    let error = Overall::UnreadableData(InputError::new("gardens/mist.json", "expected a value"));
    let severity = severity_with("unreadable-data", "", &error);
    assert_eq!(severity, Severity::Error);
}

#[test]
fn an_overall_warning_can_be_accepted_and_taken_back() {
    let mut project = Project::default();
    let empty = |project: &Project| {
        problems(project)
            .into_iter()
            .find(|problem| problem.code == Code::Empty)
            .unwrap()
    };
    empty(&project).accept(&mut project, Some("It is new".into()));
    assert_eq!(empty(&project).severity, Severity::Accepted);
    assert_eq!(empty(&project).note.as_deref(), Some("It is new"));
    empty(&project).accept(&mut project, None);
    assert_eq!(empty(&project).severity, Severity::Warning);
}

fn messages(project: &Project, code: Code) -> Vec<String> {
    let mut problems = problems(project);
    problems.retain(|problem| problem.code == code && problem.severity != Severity::Accepted);
    problems.iter().map(Problem::to_string).collect()
}

#[test]
fn what_the_games_build_refuses_is_a_warning_that_says_so() {
    let mut project = sample().1.saved().project.clone();
    project.set_pairing(Holder::Practice, None);
    // Its only raking goes straight in from the gate.
    project.edit(id(&project, "Spare hour"), |entry| entry.role = Role::Trap);

    let expected = [
        (Code::NoPoem, "it has no poem"),
        (Code::NoPoem, "the practice garden has no poem"),
        (Code::PoemField, "lacks its poet and translation"),
        (Code::Trap, "goes straight in"),
    ];
    for (code, words) in expected {
        assert_eq!(code.severity(), Severity::Warning);
        let messages = messages(&project, code);
        let is_it = |message: &String| message.contains(words) && message.ends_with(GAME_REFUSES);
        assert!(messages.iter().any(is_it), "{words}: {messages:#?}");
    }
}

#[test]
fn having_no_move_in_common_stops_being_true_when_there_is_one() {
    let mut project = sample().1.saved().project.clone();
    project.edit(id(&project, "Slow start"), |entry| {
        entry.hint = HintChoice::Fact {
            fact: Fact::NONE,
            words: None,
        }
    });
    assert_eq!(messages(&project, Code::FalseHint).len(), 1);
}

#[test]
fn a_likeness_to_a_day_is_reported_on_the_designers_garden_and_known_for_drafts() {
    let mut project = sample().1.saved().project.clone();
    let mine = id(&project, "Slow start");
    let draft = project.get(mine).unwrap().draft.clone();
    let day = project.put(Entry::daily(4, draft, String::new()));
    assert_eq!(
        messages(&project, Code::Alike),
        ["garden \"Slow start\": it is alike “daily-004”"]
    );

    let copy = project.duplicate(mine).unwrap();
    let lookalikes = lookalikes(&project);
    assert_eq!([lookalikes[&copy], lookalikes[&day]], [mine, mine]);

    // Format 1 has such a warning accepted on the day.
    project.edit(day, |entry| {
        let acceptance = Acceptance {
            note: "It is meant".to_owned(),
            rules: entry.draft.fingerprint(),
        };
        entry.accepted.insert("alike".to_owned(), acceptance);
    });
    assert_eq!(messages(&project, Code::Alike), [""; 0]);
}

#[test]
fn words_written_for_other_rules_are_flagged_until_reviewed_or_the_rules_return() {
    let mut project = sample().1.saved().project.clone();
    let garden = id(&project, "Slow start");
    project.edit(garden, |entry| entry.intro = Some("Two stones.".into()));
    let written = project.clone();
    let original = project.get(garden).unwrap().draft.clone();
    let painted = original.with(Edit::Terrain((1, 1).into(), Terrain::Sand));

    project.paint(garden, painted.clone());
    assert_eq!(messages(&project, Code::TextReview).len(), 1);
    project.paint(garden, original);
    assert_eq!(project, written);

    project.paint(garden, painted);
    project.edit(garden, Entry::mark_reviewed);
    assert_eq!(messages(&project, Code::TextReview), [""; 0]);
}

#[test]
fn a_reworded_fact_is_flagged_after_a_mirror_and_one_in_our_words_is_not() {
    let mirror = Transform::Turn(Symmetry::MIRROR_LEFT_RIGHT);
    for (words, flags) in [(Some("End on the left."), 1), (None, 0)] {
        let mut project = sample().1.saved().project.clone();
        let garden = id(&project, "Slow start");
        project.edit(garden, |entry| {
            entry.intro = None;
            entry.poem = None;
            entry.hint = HintChoice::Fact {
                fact: Fact {
                    kind: FactKind::End,
                    cells: vec![(1, 2).into()],
                },
                words: words.map(str::to_owned),
            };
        });
        let written = project.clone();

        project.transform(garden, mirror).unwrap();
        let flagged = messages(&project, Code::TextReview);
        assert_eq!(flagged.len(), flags);
        assert!(flagged.iter().all(|message| message.contains("its hint")));
        project.transform(garden, mirror).unwrap();
        assert_eq!(project, written);
    }
}

#[test]
fn more_than_three_gardens_without_a_poem_are_only_counted_in_a_digest() {
    let mut project = Project::default();
    for (columns, counted) in [(2, 0), (3, 0), (4, 0), (5, 4)] {
        let draft = Draft::blank(Size::known(2, columns));
        let path = crate::project::Place::path(World::FIRST);
        project.add(Entry::new("Bare", draft), path);

        let found = problems(&project);
        let digest = Digest::of(&found);
        assert_eq!(digest.without_poems, counted);
        assert_eq!(digest.listed.len(), found.len() - counted);
    }
}
