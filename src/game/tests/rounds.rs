//! One garden: its demonstration, its reveal, stepping back, the abbot and the poem.

use super::*;
use crate::play::Ending;
use crate::sand::Tracks;

#[test]
fn the_first_garden_is_demonstrated_once_and_that_earns_nothing() {
    let mut player = Player::new();
    assert_eq!(player.phase(), "demonstrating");
    assert!(player.game.view().garden.unwrap().marks.beckoning.is_none());
    player.wait(3.2);
    let shown = player.game.visit.level.demonstration.clone().unwrap();
    assert!(matches!(player.game.tracks(), Tracks::Raking { walk, .. } if walk == shown));

    player.wait(6.0);
    assert_eq!(player.game.tracks(), Tracks::None);
    player.hears("your turn");
    assert_eq!(player.best(0), None);
    let beckoning = player.game.view().garden.unwrap().marks.beckoning;
    assert!(beckoning.unwrap().finger.is_some());
    assert_eq!(player.reloaded().phase(), "walking");
}

#[test]
fn a_tap_ends_a_replay_with_an_empty_walk_and_a_drag_from_the_gate_goes_on() {
    let mut player = Player::in_garden("Pale window");
    let gate = player.game.visit.level.garden.gate().cell;
    for cell in [gate, Cell::new(0, 0)] {
        player.click("Watch");
        player.wait(1.5);
        player.tap(cell);
        assert_eq!(player.phase(), "walking");
        assert_eq!(player.footprints(), 0);
    }
    player.click("Watch");
    player.draw(&player.intended());
    assert_eq!(player.footprints(), 9);
    assert!(!Player::in_garden("White plum").has("Watch"));
}

#[test]
fn coarse_input_draws_every_gardens_raking_and_counts_par() {
    let mut player = Player::new();
    player.run(Command::ToggleOpenAll);
    for index in 0..player.game.campaign.gardens.len() {
        player.run(Command::Open(index));
        let intended = player.intended();
        player.draw(&intended);
        assert_eq!(
            player.game.visit.round.walk(),
            &intended,
            "{}",
            player.name()
        );
        player.send(Input::Release);
        player.key(Keystroke::Enter);
        assert_eq!(player.game.turns(), player.game.visit.level.par());
        assert_eq!(player.best(index), Some(Ending::VermilionSeal));
    }
}

#[test]
fn the_reveal_waits_for_the_finger_to_lift() {
    let mut player = Player::in_garden("White plum");
    player.draw(&player.intended());
    player.wait(0.7);
    assert_eq!(player.phase(), "walking");
    player.send(Input::Release);
    player.wait(0.35);
    assert_eq!(player.phase(), "revealing");
    assert_eq!(player.game.seal(), None);
}

#[test]
fn backspace_in_the_pause_cancels_the_reveal() {
    let mut player = Player::in_garden("White plum");
    player.walk_at_par();
    player.wait(0.2);
    player.key(Keystroke::Back);
    player.wait(2.0);
    assert_eq!(player.phase(), "walking");
    assert_eq!(player.best(2), None);

    player.click("Restore");
    player.wait(0.6);
    assert_eq!(player.phase(), "revealing");
}

#[test]
fn an_eight_by_eight_is_revealed_within_seven_seconds() {
    let mut player = Player::in_garden("Widening rings");
    player.walk_at_par();
    player.wait(7.0);
    assert_eq!(player.game.seal(), Some(Seal::Vermilion));
}

#[test]
fn a_late_skip_does_nothing_and_a_later_tap_walks_back() {
    let mut player = Player::in_garden("White plum");
    player.rake();
    let fourth = player.intended()[3];
    player.wait(0.5);
    player.tap(fourth);
    assert_eq!(player.phase(), "raked");

    player.wait(0.2);
    player.tap(fourth);
    assert_eq!(player.footprints(), 4);
    assert_eq!(player.game.seal(), None);
    player.click("Restore");
    assert!(player.game.visit.round.is_raked());
    assert!(!player.has("Restore"));
}

#[test]
fn a_refusal_names_its_rule() {
    let mut wide = Player::of(only("....\n....\n....\n....\nrake: wide"));
    wide.arrows("NNES");
    assert_eq!(wide.footprints(), 3);
    wide.hears("wide rake");
    assert!(wide.game.view().is_warning);

    let mut pebble = Player::of(only("...\n...\n...\npebble: 1,0 pale"));
    pebble.arrows("NNE");
    assert_eq!(pebble.footprints(), 2);
    pebble.hears("pale pebble");
}

#[test]
fn a_full_walk_that_may_not_end_there_stays_unraked_and_says_why() {
    let mut player = Player::of(only("...\n...\n...\nrake: braced set-down"));
    player.arrows("NNNEESSWN");
    player.wait(2.0);
    assert_eq!(player.phase(), "walking");
    player.hears("beside a wall or a stone");
}

#[test]
fn the_hint_stays_marked_and_the_second_ask_sketches_one_groove() {
    let mut player = Player::in_garden("White plum");
    player.click("Ask the abbot");
    let hint = player.game.visit.level.hint.clone();
    assert_eq!(player.status(), hint.text);
    player.arrows("N");
    assert_eq!(player.game.view().garden.unwrap().marks.pointed, hint.cells);

    player.click("Start over");
    player.click("Ask the abbot");
    player.hears("Par is possible");
    player.hears("grey");
    assert!(player.game.view().garden.unwrap().marks.sketch.is_some());
}

#[test]
fn the_list_keeps_the_better_seal() {
    let mut player = Player::in_garden("White plum");
    player.take_help();
    player.rake();
    assert_eq!(player.best(2), Some(Ending::GreySeal));
    player.click("Start over");
    player.rake();
    assert_eq!(player.best(2), Some(Ending::VermilionSeal));

    player.click("Start over");
    player.take_help();
    player.rake();
    assert_eq!(player.game.seal(), Some(Seal::Grey));
    assert_eq!(player.best(2), Some(Ending::VermilionSeal));
}

#[test]
fn a_dead_end_is_blamed_on_the_first_rule_that_forbids_ending_there() {
    let blame = |rules: &str| {
        let mut player = Player::of(only(&format!("{}{rules}", ".....\n".repeat(5))));
        // This leaves one way into the middle cell.
        player.arrows("NEENWWNENWNEESE");
        player.take_help();
        player.status()
    };
    let rake = "rake: braced set-down\n";
    let pebble = "pebbles: 2,2 pale\n";
    let side_gate = "side gate: 0,4 N\n";
    assert!(blame(&format!("{rake}{pebble}{side_gate}")).contains("side gate is elsewhere"));
    assert!(blame(&format!("{rake}{pebble}")).contains("ends on a pebble"));
    assert!(blame(rake).contains("a wall or a stone"));
}

#[test]
fn a_raking_over_par_is_placed_in_the_histogram() {
    let mut player = Player::of(only("...\n...\n..."));
    player.arrows("NNESENNWW");
    player.key(Keystroke::Enter);
    player.hears("1 turn over par");
    let chart = player.game.view().garden.unwrap().chart.unwrap();
    let yours: Vec<_> = chart.bars.iter().filter(|bar| bar.is_yours).collect();
    assert_eq!(yours.len(), 1);
    assert_eq!(yours[0].turns, 5);
}

#[test]
fn the_poem_leads_to_the_next_garden_but_not_while_nobody_watches() {
    let mut player = Player::in_garden("White plum");
    player.rake();
    player.wait(3.0);
    assert!(player.shows_poem());
    player.send(Input::Watching { is_watched: false });
    player.wait(100.0);
    player.send(Input::Watching { is_watched: true });
    player.wait(9.0);
    assert_eq!(player.name(), "White plum");

    player.wait(4.0);
    assert_eq!(player.name(), "Gap in the rocks");
    assert_eq!(player.footprints(), 0);
    assert!(!player.shows_poem());
}

#[test]
fn a_tap_beside_the_poem_stays_and_a_button_brings_it_back() {
    let mut player = Player::in_garden("White plum");
    player.rake();
    player.wait(3.0);
    player.tap(Cell::new(0, 0));
    player.hears("stay");
    assert!(!player.shows_poem());
    player.click("Read the poem");
    player.wait(60.0);
    assert!(player.shows_poem());
    assert_eq!(player.phase(), "raked");
}

#[test]
fn with_reduced_motion_the_garden_is_raked_at_once() {
    let mut player = Player::in_garden("White plum");
    player.send(Input::Motion { is_reduced: true });
    player.walk_at_par();
    player.wait(0.6);
    assert_eq!(player.phase(), "raked");
}

#[test]
fn a_large_garden_is_judged_after_the_page_has_said_so() {
    let mut player = Player::of(only(&format!("{}\n", ".".repeat(30)).repeat(3)));
    player.key(Keystroke::Ask);
    player.key(Keystroke::Ask);
    player.hears("thinking");
    assert!(!player.game.visit.round.is_helped());
    player.wait(0.1);
    player.hears("Par is possible");
}

#[test]
fn help_is_not_washed_out_by_a_walk_that_was_complete_but_never_raked() {
    let mut in_the_daily = Player::new();
    in_the_daily.follow("daily");
    for mut player in [Player::in_garden("White plum"), in_the_daily] {
        player.take_help();
        player.walk_at_par();
        player.key(Keystroke::Restart);
        player.rake();
        assert_eq!(player.game.seal(), Some(Seal::Grey));
    }
}

#[test]
fn a_demonstration_waits_for_a_player_who_is_elsewhere() {
    let mut player = Player::new();
    player.run(Command::Show(Screen::Practice));
    player.wait(60.0);
    player.hears("Drag anywhere");
    player.run(Command::Show(Screen::Garden));
    player.wait(1.0);
    assert_eq!(player.phase(), "demonstrating");
}

#[test]
fn a_button_says_beforehand_that_it_will_turn_the_seal_grey() {
    let costs = |player: &Player| player.buttons().iter().any(|button| button.is_costly);
    let mut player = Player::in_garden("White plum");
    assert!(!costs(&player));
    player.key(Keystroke::Ask);
    assert!(costs(&player));
    player.key(Keystroke::Ask);
    assert!(!costs(&player));
}

#[test]
fn the_last_garden_raked_over_par_asks_for_another_try_and_tells_of_the_hint() {
    let mut player = Player::of(only("...\n...\n..."));
    player.arrows("NEENNWWSE");
    player.key(Keystroke::Enter);

    let mut main_buttons = player.buttons();
    main_buttons.retain(|button| button.is_primary);
    let labels: Vec<&str> = main_buttons.iter().map(|it| it.label.as_str()).collect();
    assert_eq!(labels, ["Start over"]);
    let status = player.game.view().status;
    assert!(status.contains("Start over for the abbot's free hint."));
}
