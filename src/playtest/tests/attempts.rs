//! What comes of replaying each tester's log.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::*;
use crate::play::Prospects;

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
