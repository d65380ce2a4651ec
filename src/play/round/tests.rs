use super::*;
use crate::analysis::{Solved, Verdict};
use crate::cancel::Cancel;
use crate::garden::{Draft, Edit, Rake};

/// An empty 3×3 has par 4. Its gate is in the bottom left corner.
const PAR: u32 = 4;

fn three_by_three() -> Draft {
    Draft::from_rows(&["...", "...", "..."]).unwrap()
}

fn walk(round: &mut Round, moves: &str) {
    if round.footprints() == 0 {
        round.apply(Action::Step(Side::North));
    }
    let moves = Walk::from_moves(round.walk().head(), moves).unwrap();
    for side in moves.steps() {
        round.apply(Action::Step(side));
    }
}

fn after(moves: &str) -> Round {
    let mut round = Round::new(three_by_three().validate().unwrap());
    walk(&mut round, moves);
    round
}

/// Asks, and answers as a caller would.
fn ask_and_answer(round: &mut Round) {
    round.apply(Action::Ask);
    match round.question().unwrap() {
        Question::Hint => round.give_hint(Some(Spoken::default())),
        Question::Verdict => {
            let solved = Solved::new(round.garden(), &Cancel::default()).unwrap();
            round.give_verdict(solved.judge(round.walk()));
        }
    }
}

#[test]
fn a_step_onto_the_last_footprint_takes_it_back() {
    assert_eq!(after("NNS").walk().moves(), "N");
}

#[test]
fn the_first_step_only_enters_the_gates_cell() {
    let mut round = Round::new(three_by_three().validate().unwrap());
    round.apply(Action::Step(Side::East));
    assert_eq!(round.footprints(), 0);
    assert_eq!(round.remark(), Some(&Remark::NotYetIn));
    round.apply(Action::Step(Side::North));
    assert_eq!(round.footprints(), 1);

    round.apply(Action::StepBack);
    round.apply(Action::StepBack);
    assert_eq!(round.footprints(), 0);
}

#[test]
fn a_refused_step_is_explained_until_the_next_good_one() {
    let mut round = after("NNN");
    assert_eq!(round.walk().moves(), "NN");
    let remark = round.remark().unwrap();
    assert!(matches!(remark, Remark::Foul(_)));
    assert!(
        remark
            .cells()
            .iter()
            .all(|&cell| round.garden().size().contains(cell))
    );

    walk(&mut round, "E");
    assert_eq!(round.remark(), None);
}

#[test]
fn covering_the_sand_is_no_raking_if_the_walk_ends_in_the_wrong_place() {
    let mut rake = Rake::ORDINARY;
    rake.braced_start = true;
    let garden = three_by_three().with(Edit::Rake(rake)).validate().unwrap();
    let mut round = Round::new(garden);
    walk(&mut round, "NNEESSWN");
    assert_eq!(round.walk().len(), 9);
    assert!(matches!(round.remark(), Some(Remark::Stopped(_))));
    assert_eq!(round.ending(PAR), None);
}

#[test]
fn a_step_past_the_end_of_a_raking_is_no_foul() {
    let round = after("NNEESSWNN");
    assert!(round.is_raked());
    assert_eq!(round.remark(), None);
}

#[test]
fn restore_takes_back_the_last_rewind_that_dropped_something() {
    let mut round = after("NNEE");
    round.apply(Action::Rewind { cells: 2 });
    assert_eq!(round.walk().moves(), "N");
    round.apply(Action::Rewind { cells: 2 });

    round.apply(Action::Restore);
    assert_eq!(round.walk().moves(), "NNEE");
    assert!(!round.can_restore());
}

#[test]
fn the_ending_counts_turns_over_par() {
    assert_eq!(after("NNEESSWN").ending(PAR), Some(Ending::VermilionSeal));
    assert_eq!(
        after("NESENNWW").ending(PAR),
        Some(Ending::OverPar { turns: 1 })
    );
    assert_eq!(after("NNEE").ending(PAR), None);
}

#[test]
fn the_hint_is_free_but_a_verdict_turns_the_seal_grey() {
    let mut hinted = after("");
    ask_and_answer(&mut hinted);
    let mut judged = hinted.clone();
    ask_and_answer(&mut judged);
    judged.apply(Action::Restart);

    walk(&mut hinted, "NNEESSWN");
    walk(&mut judged, "NNEESSWN");
    assert_eq!(hinted.ending(PAR), Some(Ending::VermilionSeal));
    assert_eq!(judged.ending(PAR), Some(Ending::GreySeal));
}

#[test]
fn moving_on_withdraws_a_question_and_a_late_answer_is_ignored() {
    let mut round = after("");
    ask_and_answer(&mut round);
    round.apply(Action::Ask);
    assert_eq!(round.remark(), Some(&Remark::Thinking));

    walk(&mut round, "N");
    round.give_verdict(Verdict::Par { next: None });
    assert_eq!(round.remark(), None);
    walk(&mut round, "NEESSWN");
    assert_eq!(round.ending(PAR), Some(Ending::VermilionSeal));
}

#[test]
fn a_raked_garden_takes_no_question() {
    let mut round = after("NNEESSWN");
    round.apply(Action::Ask);
    assert_eq!(round.question(), None);
}

#[test]
fn the_abbots_advice_leads_back_to_where_par_was_possible() {
    let mut round = after("");
    ask_and_answer(&mut round);
    walk(&mut round, "N");
    ask_and_answer(&mut round);
    assert_eq!(round.advised_rewind(), None);

    walk(&mut round, "ES");
    ask_and_answer(&mut round);
    assert_eq!(round.advised_rewind(), Some(2));
}

#[test]
fn a_demonstration_lasts_until_the_player_moves() {
    let mut round = Round::new(three_by_three().validate().unwrap());
    round.demonstrate();
    round.apply(Action::Step(Side::West));
    assert!(round.is_demonstration());
    round.apply(Action::Step(Side::North));
    assert!(!round.is_demonstration());
}

fn helped_raking() -> Round {
    let mut round = after("");
    ask_and_answer(&mut round);
    ask_and_answer(&mut round);
    walk(&mut round, "NNEESSWN");
    round.begin_raking();
    round
}

#[test]
fn the_help_mark_travels_with_the_raking_that_it_helped() {
    for going_back in [
        Action::StepBack,
        Action::Rewind { cells: 4 },
        Action::Restart,
    ] {
        let mut round = helped_raking();
        round.apply(going_back);
        round.apply(Action::Restore);
        assert_eq!(round.ending(PAR), Some(Ending::GreySeal), "{going_back:?}");
    }
}

#[test]
fn starting_over_after_a_helped_raking_can_earn_the_vermilion() {
    let mut round = helped_raking();
    round.apply(Action::Restart);
    walk(&mut round, "NNEESSWN");
    assert_eq!(round.ending(PAR), Some(Ending::VermilionSeal));
}

#[test]
fn only_the_first_verdict_warns_of_the_grey_seal() {
    let mut round = after("");
    ask_and_answer(&mut round);
    ask_and_answer(&mut round);
    assert!(round.sentence().contains("grey"));
    ask_and_answer(&mut round);
    assert!(!round.sentence().contains("grey"));
}

#[test]
fn a_stopped_walk_is_explained_free_and_the_way_back_is_help() {
    let mut round = after("ENNWSS");
    assert!(round.sentence().contains("shut in"));
    round.apply(Action::Ask);
    assert!(matches!(round.remark(), Some(Remark::Stopped(_))));
    assert_eq!(round.question(), None);
    assert!(!round.is_helped());

    round.apply(Action::AskWayBack);
    let solved = Solved::new(round.garden(), &Cancel::default()).unwrap();
    round.give_verdict(solved.judge(round.walk()));
    assert!(round.is_helped());

    round.apply(Action::TakeAdvice);
    assert!(solved.remaining(round.walk()).rakings > 0);
    assert!(round.sentence().starts_with("Stepped back"));
    round.apply(Action::Restore);
    assert_eq!(round.walk().moves(), "ENNWS");
}

#[test]
fn in_a_strict_garden_a_deduction_comes_before_the_move_and_counts_as_help() {
    let text = "....\n....\n....\ngate: 2,2 S\npebbles: 1,2 pale";
    let garden = crate::garden::read_text(text).unwrap()[0]
        .draft
        .validate()
        .unwrap();
    let solved = Solved::new(&garden, &Cancel::default()).unwrap();
    let mut round = Round::new(garden);
    let ask = |round: &mut Round| {
        round.apply(Action::Ask);
        round.give_hint(Some(Spoken::default()));
        round.give_counsel(round.request().answer(&solved, &Cancel::default()).unwrap());
    };
    walk(&mut round, "");
    ask(&mut round);
    assert!(!round.is_helped());

    ask(&mut round);
    assert!(matches!(
        round.remark(),
        Some(Remark::Deduction { is_first: true, .. })
    ));
    assert!(round.is_helped() && round.sketched().is_none());
    ask(&mut round);
    assert_eq!(round.sketched(), Some(Side::East));

    // Each new walk gets a deduction of its own, unless it is wrong.
    walk(&mut round, "E");
    ask(&mut round);
    assert!(matches!(
        round.remark(),
        Some(Remark::Deduction {
            is_first: false,
            ..
        })
    ));
    round.apply(Action::StepBack);
    walk(&mut round, "W");
    ask(&mut round);
    assert_eq!(round.advised_rewind(), Some(1));
}
