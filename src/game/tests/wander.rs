//! A scripted player who does anything at all, and what must hold whatever that is.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::plane::point;
use crate::referee;

const KEYS: [Keystroke; 8] = [
    Keystroke::Arrow(Side::North),
    Keystroke::Arrow(Side::East),
    Keystroke::Arrow(Side::South),
    Keystroke::Arrow(Side::West),
    Keystroke::Back,
    Keystroke::Restart,
    Keystroke::Ask,
    Keystroke::Enter,
];

const SCREENS: [Screen; 4] = [
    Screen::List,
    Screen::Scroll,
    Screen::Practice,
    Screen::Garden,
];

fn do_something(player: &mut Player, dice: &mut ChaCha8Rng, links: &mut Vec<String>) {
    let size = player.game.visit.level.garden.size();
    let anywhere = |dice: &mut ChaCha8Rng| {
        let x = dice.random_range(-1.5..size.columns() as f32 + 1.5);
        point(x, dice.random_range(-1.5..size.rows() as f32 + 1.5))
    };
    match dice.random_range(0..100) {
        0..15 => {
            let at = Point::centre(player.game.visit.round.monk());
            player.send(Input::Press { at });
            let through = (0..4).map(|_| anywhere(dice)).collect();
            player.send(Input::Drag { through });
            if dice.random_bool(0.9) {
                player.send(Input::Release);
            }
        }
        15..25 => {
            player.key(Keystroke::Restart);
            player.walk_at_par();
        }
        25..40 => player.key(KEYS[dice.random_range(0..KEYS.len())]),
        40..50 => player.tap(anywhere(dice).cell()),
        50..70 => {
            let buttons = player.buttons();
            if let Some(button) = buttons.get(dice.random_range(0..buttons.len().max(1))) {
                player.run(button.command);
            }
        }
        70..76 => player.run(Command::Open(dice.random_range(0..150))),
        76..86 => player.wait(dice.random_range(0.0..8.0)),
        86..88 => player.run(Command::Show(SCREENS[dice.random_range(0..SCREENS.len())])),
        88..90 => player.run(Command::CarryProgress),
        90..95 => player.follow(&links[dice.random_range(0..links.len())].clone()),
        _ => reload(player),
    }
    for effect in player.effects.drain(..) {
        if let Effect::Share { fragment, .. } = effect {
            links.push(fragment);
        }
    }
}

fn reload(player: &mut Player) {
    let reloaded = player.reloaded();
    let visit = &player.game.visit;
    if visit.phase != Phase::Received {
        assert_eq!(reloaded.game.visit.place, visit.place);
        assert_eq!(reloaded.game.visit.round.walk(), visit.round.walk());
        assert_eq!(
            reloaded.game.visit.round.is_helped(),
            visit.round.is_helped()
        );
    }
    *player = reloaded;
}

#[test]
fn whatever_a_player_does_the_game_stays_sound() {
    for seed in 0..4 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut player = Player::new();
        player.run(Command::ToggleOpenAll);
        let mut links = vec!["daily".to_owned(), "r=1zz".to_owned()];
        for _ in 0..500 {
            let before = player.game.progress.clone();
            do_something(&mut player, &mut dice, &mut links);

            let game = &player.game;
            let round = &game.visit.round;
            assert!(referee::check_walk(round.garden(), round.walk()).is_ok());
            if !matches!(
                game.visit.phase,
                Phase::Walking | Phase::Demonstrating { .. }
            ) {
                assert!(round.is_raked());
            }
            assert!(!player.has("Next garden") || game.visit.card().is_some());
            for (id, best) in &before.best {
                assert!(game.progress.best[id].ending <= best.ending);
            }
            for (day, record) in &before.days {
                assert_eq!(&game.progress.days[day], record);
            }
        }
        assert!(!player.game.progress.best.is_empty());
        assert!(Progress::from_json(&player.stored.unwrap()).is_ok());
    }
}
