//! Links, as they are made and followed.

use std::collections::BTreeSet;

use super::*;
use crate::play::link::{LinkedGarden, SharedRaking};
use crate::play::{Ending, Link, Round};

fn garden_link(text: &str) -> String {
    let linked = LinkedGarden {
        name: "Guest".to_owned(),
        garden: sample(text),
    };
    linked.fragment().unwrap()
}

#[test]
fn every_raking_and_every_garden_comes_back_from_its_link() {
    let campaign = temple_day();
    let mut layouts = BTreeSet::new();
    for level in campaign.gardens.iter().chain(campaign.days.values()) {
        layouts.insert(level.layout);
        let intended = Solved::new(&level.garden, &Cancel::default())
            .unwrap()
            .intended;
        let round = Round::resumed(level.garden.clone(), intended, true);
        let fragment = SharedRaking::fragment(&round).unwrap();
        assert!(fragment.len() <= "r=".len() + 18, "{fragment}");
        let Ok(Link::Raking(shared)) = Link::read(&fragment) else {
            panic!("{fragment}");
        };
        let back = shared.in_garden(&level.garden).unwrap();
        assert_eq!(back.walk(), round.walk());
        assert!(back.is_helped());

        let linked = LinkedGarden {
            name: level.name.clone(),
            garden: level.garden.clone(),
        };
        let read = Link::read(&linked.fragment().unwrap());
        assert!(matches!(read, Ok(Link::Garden(back)) if back == linked));
    }
    assert_eq!(layouts.len(), 514);
}

#[test]
fn a_shared_raking_is_drawn_with_a_tee_for_each_gate() {
    let mut player = Player::of(only("....\n###.\n...."));
    player.arrows("NEEENNWWW");
    player.key(Keystroke::Enter);
    let (text, _) = player.shared_by(Command::Share);
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(
        lines[0],
        "Samon · Dawn · 1 of 1 · Only · 3 turns, par 3 · 静"
    );
    assert_eq!(
        lines[1..],
        ["┏━━━━┓", "┃╶──┐┃", "┃███│┃", "┃┌──┘┃", "┗┷━━━┛"]
    );

    let mut player = Player::of(only("..\n..\nside gate: 1,1 E"));
    player.rake();
    let (text, _) = player.shared_by(Command::Share);
    assert!(text.ends_with("┏━━┓\n┃┌┐┃\n┃│└┨\n┗┷━┛\n"), "{text}");
}

#[test]
fn a_received_raking_shows_its_seal_and_is_credited_to_nobody() {
    let mut sender = Player::in_garden("Old pond");
    sender.take_help();
    sender.rake();
    let (_, link) = sender.shared_by(Command::Share);

    let mut player = Player::new();
    player.follow(&link);
    assert_eq!(player.game.seal(), Some(Seal::Grey));
    assert_eq!(player.game.view().link.as_ref(), Some(&link));
    assert_eq!(player.shared_by(Command::Share).1, link);
    player.follow(&link[..link.len() - 1]);
    player.hears("cut off");
    assert_eq!(player.game.view().link.as_ref(), Some(&link));
    player.key(Keystroke::Back);
    player.wait(60.0);
    assert_eq!(player.phase(), "received");
    assert_eq!(player.stored, None);

    player.tap(Cell::new(0, 0));
    assert_eq!(player.name(), "Old pond");
    assert_eq!(player.phase(), "walking");
    assert_eq!(player.footprints(), 0);
    assert!(!player.has("Restore") && player.game.view().link.is_none());
    assert!(player.game.progress.best.is_empty());
}

#[test]
fn a_bad_link_is_refused_in_words_and_changes_nothing() {
    let mut stranger = Player::of(only("...\n..."));
    stranger.game.campaign.key = Key::of_text("Winter");
    stranger.rake();
    let refusals = [
        ("p=not a code".to_owned(), "not hold a code"),
        ("p=not%20a%20code".to_owned(), "not hold a code"),
        ("top".to_owned(), "not hold a code"),
        ("r=AAAA".to_owned(), "another edition"),
        (format!("p=1{}", "A".repeat(100_000)), "too long"),
        (stranger.shared_by(Command::Share).1, "not in this game"),
        (
            stranger.shared_by(Command::CarryProgress).1,
            "another campaign",
        ),
        (garden_link(".#.\n.#."), "cannot be raked"),
    ];
    let mut player = Player::in_garden("White plum");
    player.arrows("NN");
    let before = player.stored.clone();
    for (fragment, words) in refusals {
        player.follow(&fragment);
        player.hears(words);
        assert!(player.game.view().is_warning && player.game.view().link.is_none());
        assert_eq!(player.footprints(), 2);
        assert_eq!(player.stored, before);
    }
}

#[test]
fn a_link_is_refused_wherever_it_is_cut_off() {
    let mut sender = Player::in_garden("Widening rings");
    sender.rake();
    let links = [
        sender.shared_by(Command::Share).1,
        sender.shared_by(Command::CarryProgress).1,
        garden_link("...\n..."),
    ];
    let mut player = Player::in_garden("White plum");
    for link in links {
        for length in "r=".len()..link.len() {
            player.follow(&link[..length]);
            player.hears("Nothing has changed");
            assert_eq!(player.name(), "White plum");
        }
    }
}

#[test]
fn a_linked_garden_is_played_and_outlasts_a_reload() {
    let mut player = Player::new();
    let link = garden_link("....\n..O.\n....");
    player.send(Input::Link {
        text: format!("Try this:\nhttps://example.org/samon.html#{link}.\nThanks!"),
    });
    assert_eq!(player.name(), "Guest");
    assert!(
        player
            .game
            .view()
            .garden
            .unwrap()
            .intro
            .contains("ripple stone")
    );
    player.arrows("NN");
    let mut player = player.reloaded();
    assert_eq!(player.footprints(), 2);
    player.click("Start over");
    player.rake();
    assert_eq!(player.game.seal(), Some(Seal::Vermilion));
    assert_eq!(player.shared_by(Command::Share).1, link);
    assert!(player.game.progress.best.is_empty());
    player.click("Back to the campaign");
    assert_eq!(player.name(), "Mountain path");
}

/// Three sealed gardens, a daily garden, and a helped walk of four cells in the fourth garden.
fn traveller() -> Player {
    let mut player = Player::new();
    for _ in 0..3 {
        player.rake();
        player.click("Next garden");
    }
    player.take_help();
    player.arrows(&format!("N{}", player.intended().prefix(4).moves()));
    player.follow("daily");
    player.rake();
    player
}

#[test]
fn carried_progress_is_offered_and_then_joined() {
    let (_, link) = traveller().shared_by(Command::CarryProgress);
    assert!(link.len() < 120, "{}", link.len());

    let mut player = Player::in_garden("White plum");
    player.arrows("NN");
    let before = player.stored.clone();
    player.follow(&link);
    player.hears("3 of 148 gardens raked, 3 sealed, 1 daily garden, and an unfinished walk");
    player.click("Decline");
    assert_eq!(player.stored, before);

    player.follow(&link);
    assert_eq!(player.game.view().link.as_ref(), Some(&link));
    player.click("Accept");
    assert!(player.game.view().link.is_none());
    assert_eq!(player.name(), "Gap in the rocks");
    assert_eq!(player.footprints(), 4);
    assert!(player.game.visit.round.is_helped());

    player.run(Command::Open(2));
    assert_eq!(player.footprints(), 2);
    assert_eq!(player.best(2), Some(Ending::VermilionSeal));
    player.follow("daily");
    assert!(player.game.visit.round.is_raked());
    player.hears("streak is 1 day");
}

#[test]
fn carried_progress_leaves_out_a_garden_that_has_changed() {
    let (_, link) = traveller().shared_by(Command::CarryProgress);
    let mut campaign = temple_day();
    repaint(&mut campaign, 1);
    let mut player = Player::of(campaign);
    player.follow(&link);
    player.click("Accept");
    player.hears("leaves out 1 garden");
    assert_eq!(player.game.progress.best.len(), 2);
}
