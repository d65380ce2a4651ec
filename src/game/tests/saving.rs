//! Saved progress, and what a designer's edits do to it.

use super::*;
use crate::play::Ending;

#[test]
fn a_reload_returns_to_the_open_garden_with_its_walk_and_help_mark() {
    let mut player = Player::in_garden("White plum");
    player.take_help();
    player.arrows("NN");
    let mut player = player.reloaded();
    assert_eq!(player.name(), "White plum");
    assert_eq!(player.footprints(), 2);

    player.click("Start over");
    let mut player = player.reloaded();
    player.rake();
    assert_eq!(player.game.seal(), Some(Seal::Grey));
    assert_eq!(player.reloaded().game.seal(), Some(Seal::Grey));
}

#[test]
fn each_garden_keeps_its_unfinished_walk_and_a_raked_one_opens_fresh() {
    let mut player = Player::in_garden("White plum");
    player.rake();
    player.run(Command::Open(3));
    player.arrows("NN");
    player.run(Command::Open(2));
    assert_eq!(player.footprints(), 0);
    player.arrows("N");
    player.run(Command::Open(3));
    assert_eq!(player.footprints(), 2);
    // The gate's cell alone is not worth keeping.
    player.run(Command::Open(2));
    assert_eq!(player.footprints(), 0);
}

#[test]
fn progress_follows_a_garden_that_is_renamed_and_moved() {
    let mut player = Player::in_garden("Sun and mist");
    player.rake();
    let (_, link) = player.shared_by(Command::Share);
    let mut campaign = temple_day();
    campaign.gardens.swap(4, 8);
    Arc::make_mut(&mut campaign.gardens[8]).name = "Haze".to_owned();

    let mut player = player.reloaded_with(campaign);
    assert_eq!(player.best(8), Some(Ending::VermilionSeal));
    assert_eq!(player.best(4), None);
    player.run(Command::Open(0));
    player.follow(&link);
    assert_eq!(player.name(), "Haze");
}

#[test]
fn a_changed_layout_is_said_and_loses_its_seal_but_not_its_poem() {
    let mut player = Player::in_garden("White plum");
    player.rake();
    let mut campaign = temple_day();
    repaint(&mut campaign, 2);
    let mut changed = player.reloaded_with(campaign.clone());
    changed.hears("has changed");
    assert_eq!(changed.footprints(), 0);
    assert_eq!(changed.game.view().garden.unwrap().pips[2].mark, "changed");
    assert!(changed.game.has_raked(&changed.game.campaign.gardens[2]));
    changed.rake();
    assert_eq!(changed.best(2), Some(Ending::VermilionSeal));

    player.run(Command::Open(3));
    player.reloaded_with(campaign).hears("changed 1 garden");
}

#[test]
fn a_files_garden_is_recognised_by_its_layout_when_it_is_renamed() {
    let mut campaign = only("...\n...");
    campaign.is_loose = true;
    let mut player = Player::of(campaign.clone());
    player.rake();
    Arc::make_mut(&mut campaign.gardens[0]).id = Key::of_text("Another name");
    assert!(player.reloaded_with(campaign).best(0).is_some());
}

#[test]
fn a_page_of_one_world_keeps_the_progress_in_the_others() {
    let mut player = Player::in_garden("Old pond");
    player.rake();
    let mut dawn = temple_day();
    dawn.gardens.retain(|level| level.world == 0);
    dawn.worlds.truncate(1);
    let mut player = player.reloaded_with(dawn);
    player.rake();
    assert_eq!(
        player.reloaded_with(temple_day()).game.progress.best.len(),
        2
    );
}

#[test]
fn two_tabs_keep_each_others_rakings() {
    let mut one = Player::in_garden("White plum");
    let mut other = one.reloaded();
    other.run(Command::Open(3));
    other.rake();
    let saved = other.stored.clone().unwrap();
    one.stored = None;
    one.send(Input::Stored { saved });
    assert_eq!(
        one.stored, None,
        "it must not answer with a save of its own"
    );
    one.rake();
    let both = one.reloaded();
    assert!(both.best(2).is_some() && both.best(3).is_some());
}

#[test]
fn newer_progress_is_never_overwritten_and_damaged_progress_is_set_aside() {
    let newer = r#"{"version":2,"other":"keys"}"#.to_owned();
    let mut player = Player::loading(temple_day(), Some(newer.clone()), TODAY);
    player.rake();
    assert_eq!(player.stored, Some(newer));
    assert!(player.game.view().trouble.unwrap().contains("cannot save"));

    let mut player = Player::loading(temple_day(), Some("{\"vers".to_owned()), TODAY);
    assert_eq!(player.effects, [Effect::SetAside]);
    player.hears("could not be read");
    player.rake();
    assert!(player.reloaded().best(0).is_some());
}

#[test]
fn a_saved_walk_that_breaks_a_rule_is_dropped() {
    let mut player = Player::in_garden("White plum");
    player.arrows("NN");
    let stored = player
        .stored
        .unwrap()
        .replace(r#""moves":"N""#, r#""moves":"SS""#);
    assert_eq!(
        Player::loading(temple_day(), Some(stored), TODAY).footprints(),
        0
    );
}

#[test]
fn progress_of_version_1_is_read_whole() {
    let saved = include_str!("../../../tests/format-2/page/progress.json");
    let progress = Progress::from_json(saved).unwrap();
    assert_eq!(progress.to_json(), saved.trim());
    assert_eq!(progress.best.len(), 3);
    assert_eq!(progress.days[&TODAY].turns, 13);
    // A page finds its progress, and a garden its record, by these.
    assert_eq!(temple_day().key, Key::of_text("Temple day"));
    assert!(progress.best.contains_key(&temple_day().gardens[0].id));
}

#[test]
fn a_raking_outlasts_a_reload_at_any_moment_after_its_last_step() {
    for seconds in [0.1, 1.0] {
        let mut player = Player::in_garden("White plum");
        player.walk_at_par();
        player.wait(seconds);
        let mut player = player.reloaded();
        let saved = player.stored.clone().unwrap();
        player.send(Input::Stored { saved });
        player.click("Next garden");
        assert!(player.reloaded().best(2).is_some());
    }
}

#[test]
fn an_opened_world_stays_open_when_a_raked_garden_is_removed() {
    let mut player = Player::new();
    for _ in 0..6 {
        player.rake();
        player.click("Next garden");
    }
    let mut campaign = temple_day();
    campaign.gardens.remove(0);
    assert!(player.reloaded_with(campaign).game.is_open(1));
}

#[test]
fn a_files_gardens_keep_their_records_when_they_swap_names() {
    let mut campaign = temple_day();
    campaign.is_loose = true;
    let mut player = Player::of(campaign.clone());
    player.rake();
    player.click("Next garden");
    player.take_help();
    player.rake();
    let ids = [campaign.gardens[1].id, campaign.gardens[0].id];
    for (level, id) in campaign.gardens.iter_mut().zip(ids) {
        Arc::make_mut(level).id = id;
    }
    let player = player.reloaded_with(campaign);
    assert_eq!(player.best(0), Some(Ending::VermilionSeal));
    assert_eq!(player.best(1), Some(Ending::GreySeal));
}

#[test]
fn help_that_is_given_in_another_tab_counts() {
    let mut one = Player::in_garden("White plum");
    let mut other = one.reloaded();
    other.take_help();
    let saved = other.stored.unwrap();
    one.send(Input::Stored { saved });
    one.rake();
    assert_eq!(one.game.seal(), Some(Seal::Grey));
}
