//! A play-test page records what was done and how long it took, and an ordinary page nothing.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::play::report::{Record, TesterReport};
use crate::playtest::Replay;

const SQUARE: &str = "...\n...\n...";

impl Player {
    fn sent(&mut self) -> TesterReport {
        self.send(Input::Sending);
        TesterReport::from_text(self.report.as_ref().unwrap()).unwrap()
    }

    fn log(&mut self) -> serde_json::Value {
        serde_json::to_value(&self.sent().records[0].log).unwrap()
    }
}

fn replayed<'a>(record: &Record, solved: &'a Solved) -> Replay<'a> {
    let mut replay = Replay::new(solved);
    for timed in record.log.deeds() {
        replay.apply(&timed);
    }
    replay
}

#[test]
fn an_ordinary_page_records_nothing_whatever_it_is_told() {
    let mut player = Player::of(only(SQUARE));
    player.send(Input::Begin {
        tester: TesterId(1),
        nickname: String::new(),
    });
    let report = TesterReport::new(TesterId(1), "").to_text();
    player.send(Input::Kept { report });
    player.rake();
    player.send(Input::Sending);
    assert_eq!(player.report, None);
    assert!(player.game.view().play_test.is_none());
}

#[test]
fn nothing_is_played_or_timed_before_start() {
    let mut campaign = only(SQUARE);
    campaign.play_test = Some(Delivery::ByHand);
    let mut player = Player::of(campaign);
    player.wait(30.0);
    player.arrows("NN");
    assert!(player.game.view().garden.is_none());
    assert_eq!((player.footprints(), &player.report), (0, &None));

    player.send(Input::Begin {
        tester: TesterId(1),
        nickname: "x".repeat(99),
    });
    player.wait(2.0);
    player.arrows("N");
    assert_eq!(player.log(), "20()N");
    assert_eq!(player.sent().nickname.len(), 40);
}

#[test]
fn time_away_from_the_garden_does_not_count() {
    let mut player = Player::testing(only(SQUARE));
    player.arrows("N");
    let absences = [
        [true, false].map(|is_hidden| Input::Watching {
            is_watched: !is_hidden,
        }),
        [true, false].map(|is_writing| Input::Writing { is_writing }),
        [Screen::List, Screen::Garden].map(|screen| Input::Command {
            command: Command::Show(screen),
        }),
    ];
    for [leave, come_back] in absences {
        player.wait(1.0);
        player.send(leave);
        player.wait(600.0);
        player.send(come_back);
    }
    player.arrows("N");
    assert_eq!(player.log(), "()N30N");
}

#[test]
fn a_reload_goes_on_with_the_same_report_and_the_same_walk() {
    let mut player = Player::testing(only(SQUARE));
    player.arrows("NNE");
    player.send(Input::Comment { text: "Hm".into() });
    player.wait(4.0);
    player.send(Input::Watching { is_watched: false });
    let before = player.sent();

    let mut player = player.reloaded();
    assert_eq!(player.sent(), before, "opening the page changes nothing");
    player.arrows("S");
    assert_eq!(player.log(), "()NNE40(NNE)S");
    let after = player.sent();
    assert!(after.tester == before.tester && after.revision > before.revision);
    assert_eq!(after.records[0].comment, "Hm");
}

#[test]
fn watching_the_demonstration_or_pushing_at_a_wall_adds_nothing() {
    let mut campaign = only(SQUARE);
    Arc::make_mut(&mut campaign.gardens[0]).demonstration = solve(SQUARE).intended;
    let mut player = Player::testing(campaign);
    while player.phase() == "demonstrating" {
        player.wait(0.05);
    }
    assert_eq!(player.sent().played().count(), 0);
    player.arrows("NWWWWWW");
    assert_eq!(player.log(), "()NW");
}

#[test]
fn a_walk_is_finished_when_the_finger_lifts_and_a_days_when_rake_is_pressed() {
    let mut player = Player::testing(only(SQUARE));
    player.draw(&player.intended());
    player.send(Input::Watching { is_watched: false });
    assert!(!player.log().to_string().contains('!'));
    player.send(Input::Release);
    assert!(player.log().as_str().unwrap().ends_with('!'));

    let mut player = Player::testing(temple_day());
    player.run(Command::Daily);
    player.walk_at_par();
    assert!(!player.log().to_string().contains('!'));
    let mut player = player.reloaded();
    player.click("Rake");
    assert!(player.log().as_str().unwrap().ends_with(")!"));
}

#[test]
fn the_next_tester_finds_the_extras_folded_and_the_practice_garden_untouched() {
    let mut player = Player::testing(only(SQUARE));
    player.run(Command::ToggleExtras(0));
    player.run(Command::Show(Screen::Practice));
    player.arrows("EE");
    assert!(!player.game.practice.touches.is_empty());

    player.send(Input::NextTester);
    assert!(player.game.unfolded.is_empty());
    assert!(player.game.practice.touches.is_empty());
}

#[test]
fn the_next_tester_starts_afresh() {
    let mut player = Player::testing(only(SQUARE));
    player.rake();
    player.send(Input::NextTester);
    assert!(player.effects.contains(&Effect::ForgetReport));
    player.send(Input::Begin {
        tester: TesterId(8),
        nickname: String::new(),
    });
    assert_eq!((player.footprints(), player.best(0)), (0, None));
    assert_eq!(
        player.sent(),
        TesterReport {
            revision: 1,
            ..TesterReport::new(TesterId(8), "")
        }
    );
}

#[test]
fn a_full_report_stops_growing_and_can_still_be_read() {
    let mut campaign = only(SQUARE);
    let level = campaign.gardens[0].clone();
    campaign.gardens = (0..60)
        .map(|id| {
            Arc::new(Level {
                id: Key(id),
                ..(*level).clone()
            })
        })
        .collect();
    let mut player = Player::testing(campaign);
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    for index in 0..60 {
        player.run(Command::Open(index));
        let text = (0..5000)
            .map(|_| dice.random_range('\u{4e00}'..'\u{9fff}'))
            .collect();
        player.send(Input::Comment { text });
    }
    assert!(player.game.view().play_test.unwrap().is_full);
    assert!((20..60).contains(&player.sent().played().count()));
}

/// Whatever is done, and however often the page is reloaded, the replay ends on the page's own walk.
#[test]
fn the_replay_of_a_random_wander_ends_where_the_page_did() {
    let controls = [
        Control::StepBack,
        Control::StartOver,
        Control::Restore,
        Control::Ask,
        Control::AskWayBack,
        Control::TakeAdvice,
        Control::Watch,
    ];
    let text = "....\n#...\n....";
    let solved = solve(text);
    let mut campaign = only(text);
    Arc::make_mut(&mut campaign.gardens[0]).demonstration = solved.intended.clone();
    let mut dice = ChaCha8Rng::seed_from_u64(2);
    let mut compared = 0;
    for _ in 0..10 {
        let mut player = Player::testing(campaign.clone());
        for _ in 0..300 {
            let mut place = || Point {
                x: dice.random_range(-0.5..4.5),
                y: dice.random_range(-0.5..3.9),
            };
            let at = place();
            let through = vec![place(), place()];
            match dice.random_range(0..20) {
                0 => player = player.reloaded(),
                19 => {
                    // Another tab has played meanwhile.
                    let mut other = player.reloaded();
                    other.arrows("NN");
                    let report = other.report.unwrap();
                    player.send(Input::Kept { report });
                }
                1..=3 => {
                    player.send(Input::Press { at });
                    player.send(Input::Drag { through });
                    player.send(Input::Release);
                }
                4..=8 => player.run(Command::Play(*controls.choose(&mut dice).unwrap())),
                _ => player.key(Keystroke::Arrow(*Side::ALL.choose(&mut dice).unwrap())),
            }
            if player.game.visit.is_recorded {
                let replay = replayed(&player.sent().records[0], &solved);
                assert_eq!(replay.round.trail(), player.game.visit.round.trail());
                compared += usize::from(player.footprints() > 3);
            }
        }
    }
    assert!(compared > 300, "{compared}");
}
