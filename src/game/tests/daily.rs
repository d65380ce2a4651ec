//! The daily garden.

use super::*;

fn in_the_daily_garden() -> Player {
    let mut player = Player::new();
    player.follow("daily");
    player
}

#[test]
fn the_day_has_its_date_and_its_garden() {
    let player = in_the_daily_garden();
    assert_eq!(player.name(), "4 October 2026");
    assert!(Arc::ptr_eq(
        &player.game.visit.level,
        &player.game.campaign.days[&276]
    ));
    assert!(player.game.view().link.is_none());
    assert_eq!(Day(366).index(), 0);
    assert_eq!(Day(-1).index(), 365);
}

#[test]
fn only_the_button_rakes_and_the_raking_is_final() {
    let mut player = in_the_daily_garden();
    assert!(!player.has("Rake"));
    player.walk_at_par();
    player.wait(0.9);
    player.hears("Press Rake");
    player.click("Rake");
    player.wait(60.0);
    assert!(player.shows_poem());
    player.hears("streak is 1 day");

    let walked = player.footprints();
    for mut player in [player.reloaded(), player] {
        player.tap(player.intended()[2]);
        player.tap(player.intended()[2]);
        player.key(Keystroke::Back);
        player.key(Keystroke::Restart);
        player.run(Command::Play(Control::Restore));
        assert_eq!(player.footprints(), walked);
        assert_eq!(player.game.seal(), Some(Seal::Vermilion));
        assert!(!player.has("Step back") && !player.has("Start over"));
        assert!(player.has("Back to the campaign"));
    }
}

#[test]
fn the_next_day_is_fresh_and_the_streak_still_counts_yesterday() {
    let mut player = in_the_daily_garden();
    player.rake();
    let tomorrow = Day(277);
    let mut player = Player::loading(temple_day(), player.stored, tomorrow);
    assert_eq!(player.name(), "5 October 2026");
    assert_eq!(player.footprints(), 0);
    player.hears("streak is 1 day");
    player.rake();
    assert_eq!(player.game.progress.streak(tomorrow), 2);
    assert_eq!(player.game.progress.streak(Day(279)), 0);
}

#[test]
fn a_day_that_is_raked_in_another_tab_cannot_be_raked_again_here() {
    let mut player = in_the_daily_garden();
    let mut other = player.reloaded();
    player.walk_at_par();
    other.take_help();
    other.rake();
    let saved = other.stored.unwrap();
    player.send(Input::Stored { saved });
    assert!(!player.has("Rake"));
    assert_eq!(player.game.seal(), Some(Seal::Grey));
}

#[test]
fn the_days_share_shows_no_stroke() {
    let mut player = in_the_daily_garden();
    player.rake();
    let (text, fragment) = player.shared_by(Command::Share);
    assert_eq!(fragment, "daily");
    assert!(text.contains("2026-10-04") && text.contains("streak 1") && text.contains('░'));
    assert!(!text.contains(['─', '│', '┌', '┐', '└', '┘', '╵', '╶', '╷', '╴']));
}

#[test]
fn a_days_raking_is_shown_under_its_own_date_and_leaves_today_playable() {
    let mut raker = in_the_daily_garden();
    raker.rake();
    let link = crate::play::link::SharedRaking::fragment(&raker.game.visit.round).unwrap();
    for (today, name) in [(TODAY, "4 October 2026"), (Day(280), "8 October 2026")] {
        let mut player = Player::loading(temple_day(), None, today);
        player.follow(&link);
        assert_eq!(player.name(), "4 October 2026");
        player.click("Play today's garden");
        assert_eq!(player.name(), name);
        assert_eq!(player.phase(), "walking");
        assert!(player.game.progress.days.is_empty());
    }
}

#[test]
fn a_day_that_was_raked_before_its_garden_changed_keeps_only_its_streak() {
    let mut player = in_the_daily_garden();
    player.rake();
    let mut campaign = temple_day();
    campaign.days.insert(276, campaign.days[&0].clone());
    let player = player.reloaded_with(campaign);
    player.hears("has changed the garden");
    player.hears("streak is 1 day");
    assert_eq!(player.game.seal(), None);
}

#[test]
fn an_unfinished_day_is_carried_with_its_help_mark() {
    let mut sender = in_the_daily_garden();
    sender.take_help();
    sender.arrows(&format!("N{}", sender.intended().prefix(3).moves()));
    let (_, link) = sender.shared_by(Command::CarryProgress);
    let mut player = in_the_daily_garden();
    player.follow(&link);
    player.hears("an unfinished walk");
    player.click("Accept");
    assert_eq!(player.footprints(), 3);
    assert!(player.game.visit.round.is_helped());
}
