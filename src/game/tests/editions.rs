//! The designer's edits reach a served page at once, unless they would spoil a walk.

use super::*;
use crate::play::report::TesterReport;

const SQUARE: &str = "...\n...\n...";

impl Player {
    fn hear_edit(&mut self, edit: impl FnOnce(&mut Campaign)) {
        let mut campaign = Box::new(self.game.campaign.clone());
        edit(&mut campaign);
        self.send(Input::Edition { campaign });
    }

    fn sand(&self) -> usize {
        self.game.visit.level.garden.sand_count()
    }
}

#[test]
fn an_untouched_garden_is_replaced_at_once_and_leaves_no_record() {
    let mut player = Player::testing(only(SQUARE));
    player.wait(5.0);
    player.hear_edit(|campaign| repaint(campaign, 0));
    assert_eq!(player.sand(), 8);
    player.hears("changed this garden");
    player.arrows("N");
    let report = TesterReport::from_text(&player.report.unwrap()).unwrap();
    assert_eq!(report.records.len(), 1);
}

#[test]
fn a_walk_under_way_is_finished_and_its_seal_seen_before_the_edit_comes() {
    let mut player = Player::testing(only(SQUARE));
    player.arrows("NNN");
    player.hear_edit(|campaign| repaint(campaign, 0));
    player.hears("Finish your walk");
    player.arrows("EESSWN");
    player.key(Keystroke::Enter);
    player.wait(3.0);
    assert_eq!((player.sand(), player.phase()), (9, "raked"));
    player.wait(2.0);
    assert_eq!((player.sand(), player.phase()), (8, "walking"));

    player.arrows("N");
    let report = TesterReport::from_text(&player.report.unwrap()).unwrap();
    let sand: Vec<usize> = report.played().map(|it| it.garden.sand_count()).collect();
    assert_eq!(sand, [9, 8]);
}

#[test]
fn starting_over_or_putting_down_the_comment_lets_a_waiting_edit_in() {
    let mut player = Player::testing(only(SQUARE));
    player.arrows("NNN");
    player.send(Input::Writing { is_writing: true });
    player.hear_edit(|campaign| repaint(campaign, 0));
    player.click("Start over");
    assert_eq!(player.sand(), 9);
    player.send(Input::Writing { is_writing: false });
    assert_eq!(player.sand(), 8);
}

#[test]
fn a_new_name_hint_or_place_comes_at_once_and_leaves_the_walk() {
    let mut player = Player::testing(temple_day());
    player.key(Keystroke::Restart);
    player.arrows(&format!("N{}", &player.intended().moves()[..2]));
    player.hear_edit(|campaign| {
        let level = Arc::make_mut(&mut campaign.gardens[0]);
        level.name = "Renamed".to_owned();
        level.hint.text = "A better hint.".to_owned();
        campaign.gardens.swap(0, 3);
    });
    assert_eq!(
        (player.name().as_str(), player.footprints()),
        ("Renamed", 3)
    );
    assert_eq!(player.game.visit.place, Place::Campaign(3));
    player.key(Keystroke::Ask);
    player.hears("A better hint.");
}

#[test]
fn a_garden_that_is_taken_away_gives_way_to_another_without_changing_the_screen() {
    let mut player = Player::testing(temple_day());
    let second = player.game.campaign.gardens[1].name.clone();
    player.run(Command::Show(Screen::List));
    player.hear_edit(|campaign| _ = campaign.gardens.remove(0));
    assert_eq!(player.game.view().screen, Screen::List);
    player.run(Command::Show(Screen::Garden));
    assert_eq!(player.name(), second);
}
