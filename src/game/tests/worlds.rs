//! The worlds, the list and the scroll.

use super::*;

fn open_worlds(player: &mut Player) -> usize {
    player.run(Command::Show(Screen::List));
    let list = player.game.view().list.unwrap();
    let open = list.worlds.iter().filter(|world| world.is_open).count();
    player.run(Command::Show(Screen::Garden));
    open
}

#[test]
fn at_first_only_one_world_is_open_and_only_the_next_says_what_opens_it() {
    let mut player = Player::new();
    let worlds = &player.game.campaign.worlds;
    let thresholds: Vec<usize> = worlds.iter().map(|world| world.to_open).collect();
    assert_eq!(thresholds, [0, 6, 7, 8, 11, 6, 6]);

    player.run(Command::Show(Screen::List));
    let worlds = player.game.view().list.unwrap().worlds;
    let pips: Vec<usize> = worlds
        .iter()
        .map(|it| it.main.len() + it.extras.len())
        .collect();
    assert_eq!(pips, [9, 0, 0, 0, 0, 0, 0]);
    assert_eq!(worlds[0].fold.as_ref().unwrap().label, "+10 more");
    assert!(worlds[1].note.contains("Rake 6 more"));
    assert_eq!(worlds[2].note, "20 gardens");

    player.run(Command::Open(30));
    assert_eq!(player.game.visit.place, Place::Campaign(0));
}

#[test]
fn the_sixth_raking_opens_the_second_world_and_says_so() {
    let mut player = Player::new();
    for _ in 0..5 {
        assert!(!player.has("Next garden"));
        player.rake();
        player.click("Next garden");
    }
    assert_eq!(open_worlds(&mut player), 1);
    player.rake();
    player.hears("Morning is open");
    assert_eq!(open_worlds(&mut player), 2);
}

#[test]
fn opening_all_worlds_is_saved_and_can_be_undone() {
    let mut player = Player::new();
    player.run(Command::ToggleOpenAll);
    let mut player = player.reloaded();
    assert_eq!(open_worlds(&mut player), 7);
    player.run(Command::ToggleOpenAll);
    assert_eq!(open_worlds(&mut player), 1);
}

#[test]
fn next_skips_the_extras_and_starts_an_unseen_demonstration() {
    let mut player = Player::in_garden("Before leaving");
    player.rake();
    let bell = Effect::Sound {
        name: input::Sound::Bell,
    };
    assert!(player.effects.contains(&bell));
    player.key(Keystroke::Enter);
    assert_eq!(player.name(), "New pond");
    player.rake();
    player.key(Keystroke::Enter);
    assert_eq!(player.phase(), "demonstrating");
}

#[test]
fn next_never_leads_into_a_shut_world_or_past_the_end() {
    let mut player = Player::new();
    player.run(Command::Open(8));
    player.rake();
    player.hears("Rake 5 more gardens");
    player.click("Next garden");
    assert_eq!(player.game.visit.place, Place::Campaign(0));

    let mut player = Player::in_garden("Moon on the sand");
    player.rake();
    player.wait(60.0);
    assert!(!player.has("Next garden"));
    assert_eq!(player.name(), "Moon on the sand");
}

#[test]
fn leaving_during_the_reveal_keeps_the_raking() {
    let mut player = Player::in_garden("White plum");
    player.walk_at_par();
    player.wait(1.0);
    player.run(Command::Open(3));
    assert!(player.reloaded().best(2).is_some());
}

#[test]
fn the_scroll_has_the_poems_earned_and_then_the_practice_poem() {
    let gardens = |player: &mut Player| {
        player.run(Command::Show(Screen::Scroll));
        let poems = player.game.view().scroll.unwrap().poems;
        let gardens: Vec<String> = poems.into_iter().map(|it| it.garden.label).collect();
        player.run(Command::Show(Screen::Garden));
        gardens
    };
    let mut player = Player::in_garden("White plum");
    assert_eq!(gardens(&mut player), ["Practice garden"]);
    player.rake();
    assert_eq!(gardens(&mut player), ["White plum", "Practice garden"]);
    assert_eq!(player.game.view().menu[1].label, "Poems 1/148");
}
