//! What is made of scripted players' logs.
//!
//! Most tests use the empty 3×3 garden, whose par is 4. Its par rakings begin with two steps up.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::*;
use crate::analysis::{HintChoice, Reports, Solved};
use crate::cancel::Cancel;
use crate::garden::{Cell, Side, Walk, sample};
use crate::play::Prospects;
use crate::play::report::{Log, Record, TesterId, TesterReport};
use crate::project::{Entry, GardenId, Inbox, Place, Project, Received};
use crate::referee;
use crate::template::{Role, World};

const SQUARE: &str = "...\n...\n...";
const AT_PAR: &str = "()NNNEESSWN!";
/// It loses par on its first step, and ends one turn over.
const OVER_PAR: &str = "()NEENNWWSE!";

/// A world of gardens, and the reports about them.
#[derive(Default)]
struct Table {
    project: Project,
    gardens: Vec<GardenId>,
    inbox: Inbox,
    testers: u64,
}

impl Table {
    fn of(layouts: &[&str]) -> Self {
        let mut table = Self::default();
        let place = Place::World {
            world: World::all().next().unwrap(),
            extra: false,
        };
        for layout in layouts {
            let entry = Entry::new("Garden", sample(layout).draft().clone());
            table.gardens.push(table.project.add(entry, place));
        }
        table
    }

    /// Adds a tester with a log for each of the first gardens.
    fn play(&mut self, logs: &[&str]) {
        self.testers += 1;
        let mut report = TesterReport::new(TesterId(self.testers), "");
        for (id, log) in self.gardens.iter().zip(logs) {
            let garden = self.project.gardens[id].draft.validate().unwrap();
            let mut record = Record::new(id.key(), garden);
            record.log = Log::try_from(log.to_string()).unwrap();
            report.records.push(record);
        }
        self.inbox
            .add(&Arc::new(Received::read(&report.to_text()).unwrap()));
    }

    fn play_each(&mut self, testers: usize, logs: &[&str]) {
        (0..testers).for_each(|_| self.play(logs));
    }

    fn study_while(&self, playing: BTreeSet<TesterId>) -> Study {
        let evidence = Evidence {
            project: Arc::new(self.project.clone()),
            inbox: self.inbox.clone(),
            playing,
        };
        Study::new(
            &evidence,
            &Study::default(),
            &Reports::default(),
            &Cancel::default(),
        )
        .unwrap()
    }

    fn study(&self) -> Study {
        self.study_while(BTreeSet::new())
    }

    fn version(&self) -> Arc<Version> {
        self.study().gardens[0].now.clone().unwrap()
    }

    fn kinds(&self, garden: usize) -> Vec<FindingKind> {
        self.study().gardens[garden]
            .findings
            .iter()
            .map(|it| it.kind)
            .collect()
    }

    fn set_own_hint(&mut self, cell: Cell) {
        self.project.edit(self.gardens[0], |entry| {
            entry.hint = HintChoice::Own {
                words: "Look here.".to_owned(),
                cells: vec![cell],
                written_for: entry.draft.fingerprint(),
            };
        });
    }
}

fn alone(log: &str) -> Arc<Version> {
    let mut table = Table::of(&[SQUARE]);
    table.play(&[log]);
    table.version()
}

#[test]
fn the_figures_are_of_first_rakings_and_first_mistakes() {
    let mut table = Table::of(&[SQUARE]);
    table.play(&["100()NNNEESSWN!"]);
    // This one is over par after 20 seconds, and at par later.
    table.play(&["()NEENNWWS200E!900RNNNEESSWN!"]);
    // This one strays twice, takes the abbot's advice, and is at par after 60 seconds.
    table.play(&["()NNEE50RNEAA50TNNEESSW500N!"]);
    table.play(&["()NNEEA"]);

    let figures = Figures::of(&table.version());
    assert_eq!((figures.testers, figures.raked, figures.at_par), (4, 3, 2));
    assert_eq!((figures.helped, figures.hinted, figures.gave_up), (1, 2, 1));
    assert_eq!(figures.median_seconds, Some(20.0));
    assert_eq!(figures.turns, BTreeMap::from([(4, 2), (5, 1)]));
    assert_eq!(
        figures.par_lost,
        BTreeMap::from([("1,0".into(), 2), ("2,0".into(), 1)])
    );
    assert_eq!(figures.doomed, BTreeMap::from([("1,1".into(), 2)]));
}

#[test]
fn a_claim_to_have_finished_rakes_nothing() {
    for log in ["()NNNNNNNNN!", "(NNNEEEEEE)!", "()[9]UUT!", "()NNNEESSWW!"] {
        assert_eq!(alone(log).raked(), 0, "{log}");
    }
}

#[test]
fn a_walk_that_is_dragged_back_before_the_finger_lifts_is_no_raking() {
    assert_eq!(
        alone("()NEENNWWSERNNNEESSWN!").turns,
        BTreeMap::from([(4, 1)])
    );
}

#[test]
fn a_comment_alone_is_shown_but_makes_no_tester() {
    let mut table = Table::of(&[SQUARE]);
    let mut record = Record::new(table.gardens[0].key(), sample(SQUARE));
    record.comment = "Pretty".to_owned();
    let mut report = TesterReport::new(TesterId(1), "");
    report.records.push(record);
    table
        .inbox
        .add(&Arc::new(Received::read(&report.to_text()).unwrap()));
    let version = table.version();
    assert_eq!(table.study().gardens[0].comments().len(), 1);
    assert_eq!((version.testers(), version.gave_up()), (0, 0));
}

#[test]
fn hesitation_and_dead_ends_are_put_in_their_cells() {
    let version = alone("500()N9N25E9000SENNWW");
    let pauses = BTreeMap::from([(Cell::new(1, 0), 2.5), (Cell::new(1, 1), 60.0)]);
    assert_eq!(version.traces.hesitation, pauses);
    assert_eq!(
        alone("()NNNEESWSE").traces.dead_ends,
        BTreeMap::new(),
        "that is a raking"
    );
    assert_eq!(
        alone("()NNEENWW").traces.dead_ends,
        BTreeMap::from([(Cell::new(0, 0), 1)])
    );
}

#[test]
fn a_timeline_marks_the_very_deed_at_which_each_thing_happened() {
    let version = alone("()NN10E10E10A10A10RNNNEESSW10N!B");
    let timeline = Timeline::new(&version.attempts[0], &Cancel::default()).unwrap();
    let marks = timeline.marks.iter();
    let marks: Vec<_> = marks
        .map(|it| (timeline.frames[it.frame].seconds, it.event))
        .collect();
    let events = [
        Event::LostPar,
        Event::Doomed,
        Event::Hinted,
        Event::Judged,
        Event::Restarted,
        Event::Raked,
    ];
    assert_eq!(
        marks,
        (1..=6).map(f64::from).zip(events).collect::<Vec<_>>()
    );
    assert_eq!(timeline.frames[timeline.telling_frame()].turns, 4);
    assert_eq!(
        timeline.frames[timeline.frame_at(1.5)]
            .walk
            .as_ref()
            .unwrap()
            .moves(),
        "NE"
    );
}

/// A walk is judged only when it is about to shrink. This judges every step, the slow way.
#[test]
fn the_missteps_are_those_found_by_judging_every_step() {
    let layout = "....\n.#..\n....\n....";
    let cancel = Cancel::default();
    let solved = Solved::new(&sample(layout), &cancel).unwrap();
    let symbols = [
        "N", "N", "N", "E", "E", "E", "S", "S", "W", "W", "B", "R", "U", "[3]",
    ];
    let mut dice = ChaCha8Rng::seed_from_u64(3);
    let mut table = Table::of(&[layout]);
    for _ in 0..200 {
        let log: String = (0..40)
            .map(|_| *symbols.choose(&mut dice).unwrap())
            .collect();
        table.play(&[&log]);
    }

    let version = table.version();
    for attempt in &version.attempts {
        let mut replay = Replay::new(&solved);
        let mut prospects = Prospects::default();
        let mut first = [None, None];
        for timed in attempt.testimony.record().log.deeds() {
            replay.apply(&timed);
            let walk = replay.round.walk();
            prospects.follow(walk, &solved, &cancel).unwrap();
            let steps = [prospects.par_lost_at(), prospects.doomed_at()];
            for (first, step) in first.iter_mut().zip(steps) {
                *first = first.or(step.map(|step| (walk[step - 1], walk[step])));
            }
        }
        let found = [&attempt.par_lost, &attempt.doomed];
        assert_eq!(
            found.map(|it| it.as_ref().map(|it| (it.step.from, it.step.to()))),
            first
        );
    }
    assert!(version.traces.par_lost.len() > 3 && version.traces.doomed.len() > 3);
}

/// Every walk of a garden, by trying each legal move.
fn all_walks(solved: &Solved, walk: Walk, walks: &mut Vec<Walk>) {
    for side in Side::ALL {
        if referee::check_move(&solved.garden, &walk, side).is_ok() {
            let mut longer = walk.clone();
            longer.push(side);
            all_walks(solved, longer, walks);
        }
    }
    walks.push(walk);
}

#[test]
fn a_fact_never_rules_out_a_walk_that_keeps_par_and_rules_out_every_raking_that_breaks_it() {
    for layout in [
        "....\n....\n....\n....",
        "....\n.#..\n....\n....",
        "#...\n....\n....\n..#.",
        "...\n...\n...\nside gate: 0,2 E",
    ] {
        let solved = Solved::new(&sample(layout), &Cancel::default()).unwrap();
        let garden = &solved.garden;
        let mut walks = Vec::new();
        all_walks(&solved, Walk::at(garden.gate().cell), &mut walks);
        let facts = solved.true_facts(&Cancel::default()).unwrap();
        assert!(!facts.is_empty(), "{layout}");
        for fact in &facts {
            let claim = fact.claim(garden);
            let (out, kept): (Vec<&Walk>, Vec<&Walk>) =
                walks.iter().partition(|it| claim.rules_out(it));
            assert!(
                out.iter().all(|walk| solved.remaining(walk).at_par == 0),
                "{fact:?}"
            );
            let rakings = kept
                .iter()
                .filter(|walk| referee::check_raking(garden, walk).is_ok());
            let keeping = solved.diagram.tally_keeping(&fact.condition(garden));
            assert_eq!(
                rakings.count() as u128,
                keeping.rakings,
                "{layout} {fact:?}"
            );
        }
    }
}

#[test]
fn a_step_that_most_testers_miss_is_found_until_the_offered_hint_is_taken() {
    let mut table = Table::of(&[SQUARE]);
    table.set_own_hint(Cell::new(0, 2));
    table.play_each(2, &[OVER_PAR]);
    assert_eq!(
        table.kinds(0),
        [FindingKind::TooFew, FindingKind::BetterHint]
    );

    table.play(&[AT_PAR]);
    let findings = table.study().gardens.remove(0).findings;
    assert_eq!(
        findings[0].sentence,
        "2 of 3 testers lose par on their first step, going to the right from the gate."
    );
    assert!(
        findings[0].evidence.contains("from 21% to 94%"),
        "{findings:?}"
    );
    assert!(
        findings[0].evidence.contains("caught 2 of 2 mistakes"),
        "{findings:?}"
    );
    let Remedy::UseHint(fact) = findings[0].remedy.clone() else {
        panic!("{findings:?}");
    };
    assert!(
        Solved::new(&sample(SQUARE), &Cancel::default())
            .unwrap()
            .proves(&fact)
    );

    table.project.edit(table.gardens[0], |entry| {
        entry.hint = HintChoice::Fact { fact, words: None }
    });
    assert_eq!(table.kinds(0), [FindingKind::HintedStep]);
}

#[test]
fn the_fact_that_catches_most_is_offered_but_not_in_place_of_one_that_heads_off_the_step() {
    let mut table = Table::of(&[SQUARE]);
    table.set_own_hint(Cell::new(0, 2));
    table.play_each(3, &[OVER_PAR]);
    table.play(&["()NNEE"]);
    let findings = table.study().gardens.remove(0).findings;
    assert!(
        findings[0].evidence.contains("caught 3 of 4"),
        "{findings:?}"
    );
    assert!(
        findings[1].sentence.contains("caught 4 of 4"),
        "{findings:?}"
    );

    let Remedy::UseHint(fact) = findings[0].remedy.clone() else {
        panic!("{findings:?}");
    };
    table.project.edit(table.gardens[0], |entry| {
        entry.hint = HintChoice::Fact { fact, words: None }
    });
    assert_eq!(table.kinds(0), [FindingKind::HintedStep]);
}

#[test]
fn half_is_not_most_and_a_hint_that_points_at_the_step_speaks_of_it() {
    let mut table = Table::of(&[SQUARE]);
    table.set_own_hint(Cell::new(0, 2));
    table.play_each(2, &[OVER_PAR]);
    table.play_each(2, &[AT_PAR]);
    assert!(!table.kinds(0).contains(&FindingKind::SharedStep));
    table.play(&[OVER_PAR]);
    assert!(table.kinds(0).contains(&FindingKind::SharedStep));
    table.set_own_hint(Cell::new(2, 0));
    assert!(!table.kinds(0).contains(&FindingKind::SharedStep));
}

#[test]
fn a_trap_is_idle_only_while_nobody_falls_into_it() {
    let mut table = Table::of(&[SQUARE]);
    table.play_each(3, &[AT_PAR]);
    assert_eq!(table.kinds(0), []);
    table
        .project
        .edit(table.gardens[0], |entry| entry.role = Role::Trap);
    assert_eq!(table.kinds(0), [FindingKind::IdleTrap]);
    table.play(&[OVER_PAR]);
    assert!(!table.kinds(0).contains(&FindingKind::IdleTrap));
}

#[test]
fn a_garden_far_slower_than_both_neighbours_is_found() {
    let after = |tenths: u32| format!("{tenths}{AT_PAR}");
    let mut table = Table::of(&[SQUARE; 5]);
    table.play_each(
        3,
        &[
            &after(100),
            &after(900),
            &after(200),
            &after(600),
            &after(500),
        ],
    );
    let study = table.study();
    let slow: Vec<_> = study
        .conclusions()
        .map(|(garden, it)| (garden.entry.id, &it.sentence))
        .collect();
    assert_eq!(
        slow,
        [(
            table.gardens[1],
            &"It takes 4.5 times as long as the slower of its neighbours.".to_owned()
        )]
    );
}

#[test]
fn people_stop_in_the_last_garden_that_they_left_unraked_unless_they_are_still_playing() {
    let mut table = Table::of(&[SQUARE; 3]);
    table.play_each(2, &[AT_PAR, "()NN", ""]);
    table.play_each(2, &["()NN", AT_PAR, AT_PAR]);
    assert_eq!(
        (table.kinds(0), table.kinds(1)),
        (vec![], vec![FindingKind::Stop])
    );

    let live = table.study_while([TesterId(1)].into());
    assert_eq!(live.conclusions().count(), 0);
    assert_eq!(live.gardens[1].now.as_ref().unwrap().gave_up(), 1);
}

#[test]
fn free_and_strict_gardens_each_have_their_own_correlation() {
    let mut table = Table::of(&["..\n..", "...\n...", SQUARE, "..."]);
    table.play_each(
        2,
        &[
            "300()NNES!",
            "200()NNEESW!",
            &format!("100{AT_PAR}"),
            "()NEE!",
        ],
    );
    table.play(&["()N"]);
    let study = table.study();
    let [free, strict] = &study.agreements[..] else {
        panic!("{}", study.agreements.len());
    };
    assert_eq!(
        (free.correlation, free.people, free.points.len()),
        (Some(-1.0), 2, 3)
    );
    assert!(free.sentence().ends_with("too few testers to tell."));
    assert_eq!((strict.correlation, strict.points.len()), (None, 1));
}

#[test]
fn records_stay_with_their_layout_and_a_tester_can_be_left_out() {
    let mut table = Table::of(&[SQUARE]);
    table.play_each(2, &[AT_PAR]);
    let repaint = |table: &mut Table, layout| {
        let draft = sample(layout).draft().clone();
        table
            .project
            .edit(table.gardens[0], |entry| entry.draft = draft);
    };
    repaint(&mut table, "..\n..");
    table.play(&["()NNES!"]);
    assert_eq!(table.version().testers(), 1);
    assert_eq!(table.study().gardens[0].earlier[0].testimonies.len(), 2);

    repaint(&mut table, SQUARE);
    assert_eq!(table.version().testers(), 2);
    table.project.settings_mut().left_out.insert(TesterId(1));
    assert_eq!(table.version().testers(), 1);

    table.project.gardens.clear();
    assert_eq!(table.study().strays, 2);
}
