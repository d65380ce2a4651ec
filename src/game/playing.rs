//! What the pointer, the keys, the garden's buttons and the clock do to a visit.

use super::Game;
use super::input::{Control, Effect, Keystroke, Screen, Sound};
use super::visit::{Card, Phase, Place};
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::plane::Point;
use crate::play::{Action, Gesture, Question, Remark, Round};
use crate::words::counted;

/// The seconds from the last step to the reveal: when a finger lifts, and when a key took it.
const PAUSE_AFTER_RELEASE: f64 = 0.12;
const PAUSE_AFTER_KEY: f64 = 0.42;

/// A tap this soon after the reveal was meant to skip it.
const LATE_SKIP: f64 = 0.6;

/// The seconds before the poem comes, for which it stays, and over which it fades.
const POEM_DELAY: f64 = 1.8;
const POEM_HOLD: f64 = 11.0;
const POEM_FADE: f64 = 1.0;

/// A larger garden may take a moment to solve, so the page first shows that the abbot is thinking.
const MOST_CELLS_JUDGED_AT_ONCE: usize = 81;
const THINKING_SHOWN: f64 = 0.05;

impl Game {
    pub(super) fn press(&mut self, at: Point) {
        match self.visit.phase {
            Phase::Received => self.play_received(),
            Phase::Revealing { .. } => self.finish(),
            Phase::Raked { since, .. } if self.now.seconds - since < LATE_SKIP => {}
            Phase::Raked {
                card: Card::Shown { .. } | Card::Fading { .. } | Card::Resting,
                ..
            } => self.stay(),
            _ if self.visit.is_locked() => {}
            // Only the sand walks a raked garden back. Its walls and stones do nothing.
            Phase::Raked { .. } if !self.visit.level.garden.is_sand(at.cell()) => self.stay(),
            _ => {
                self.visit.gesture = self.change_round(|round| Gesture::press(at, round));
                // A finger on the last cell may mean to drag back, so nothing is raked under it.
                if self.visit.gesture.is_some() {
                    self.visit.phase = Phase::Walking;
                }
            }
        }
    }

    pub(super) fn drag(&mut self, through: &[Point]) {
        let Some(mut gesture) = self.visit.gesture.take() else {
            return;
        };
        self.change_round(|round| {
            for &place in through {
                gesture.follow(place, round);
            }
        });
        self.visit.gesture = Some(gesture);
        self.visit.phase = Phase::Walking;
    }

    pub(super) fn release(&mut self) {
        if self.visit.gesture.take().is_some() {
            self.pause_if_raked(PAUSE_AFTER_RELEASE);
            self.record_finish();
        }
    }

    pub(super) fn key(&mut self, key: Keystroke) {
        if self.screen != Screen::Garden {
            return;
        }
        match key {
            Keystroke::Arrow(side) => self.act(Action::Step(side)),
            Keystroke::Back => self.act(Action::StepBack),
            Keystroke::Restart => self.act(Action::Restart),
            Keystroke::Ask => self.act(Action::Ask),
            Keystroke::Enter => match self.visit.phase {
                Phase::Demonstrating { .. } => self.act(Action::Restart),
                Phase::Walking => self.rake_the_day(),
                Phase::Pausing { .. } => {
                    self.reveal();
                    self.finish();
                }
                Phase::Revealing { .. } => self.finish(),
                Phase::Raked { .. } => self.go_on(),
                Phase::Received => self.play_received(),
            },
        }
    }

    pub(super) fn push(&mut self, control: Control) {
        match control {
            Control::StepBack => self.act(Action::StepBack),
            Control::StartOver => self.act(Action::Restart),
            Control::Restore => self.act(Action::Restore),
            Control::Ask => self.act(Action::Ask),
            Control::AskWayBack => self.act(Action::AskWayBack),
            Control::TakeAdvice => self.act(Action::TakeAdvice),
            Control::Watch => self.demonstrate(),
            Control::Rake => self.rake_the_day(),
            Control::ReadPoem => self.visit.set_card(Card::Resting),
            Control::Stay => self.stay(),
        }
        self.effects.push(Effect::FocusGarden);
    }

    fn act(&mut self, action: Action) {
        if self.visit.is_locked() {
            return;
        }
        self.visit.gesture = None;
        self.change_round(|round| round.apply(action));
        self.record_finish();
        let is_large = self.visit.level.garden.size().area() > MOST_CELLS_JUDGED_AT_ONCE;
        if !is_large || self.visit.round.question() == Some(Question::Hint) {
            self.answer_the_question();
        }
    }

    /// Lets something act on the round, and then brings the rest of the game into step with it.
    fn change_round<T>(&mut self, change: impl FnOnce(&mut Round) -> T) -> T {
        let round = &self.visit.round;
        let trail_before = round.trail().cloned();
        let remark_before = round.remark().cloned();
        let was_demonstration = round.is_demonstration();
        let outcome = self.recorded(change);

        let round = &self.visit.round;
        let has_moved = round.trail() != trail_before.as_ref();
        let is_handed_over = was_demonstration && !round.is_demonstration();
        let new_remark = round
            .remark()
            .filter(|&now| remark_before.as_ref() != Some(now));
        let is_refused = new_remark.is_some_and(Remark::is_objection);
        if has_moved || is_handed_over || new_remark.is_some() {
            self.notice = None;
        }
        // Whoever plays on has passed over an offer, which would hide all else that is said.
        if has_moved || round.question().is_some() {
            self.offer = None;
        }
        if round.remark() == Some(&Remark::NotYetIn) {
            self.visit.false_starts += 1;
        }

        if is_handed_over {
            self.progress.watched.insert(self.visit.level.id);
        }

        if is_refused {
            self.sound(Sound::Refusal);
        } else if has_moved {
            self.sound(Sound::Step);
        }
        if has_moved || is_handed_over {
            self.visit.phase = Phase::Walking;
            self.pause_if_raked(PAUSE_AFTER_KEY);
            self.progress.started |= self.visit.round.footprints() > 1;
            self.remember();
        }
        outcome
    }

    pub(super) fn answer_the_question(&mut self) {
        let visit = &mut self.visit;
        match visit.round.question() {
            None => return,
            Some(Question::Hint) => visit.round.give_hint(Some(visit.level.hint.clone())),
            Some(Question::Verdict) => {
                let garden = &visit.level.garden;
                let solve = || Cancel::never(|cancel| Solved::new(garden, cancel));
                let solved: &Solved = visit.solved.get_or_insert_with(solve);
                let request = visit.round.request();
                let counsel = Cancel::never(|cancel| request.answer(solved, cancel));
                visit.round.give_counsel(counsel);
            }
        }
        self.remember();
    }

    pub(super) fn demonstrate(&mut self) {
        if self.visit.level.demonstration.is_none() || self.visit.is_locked() {
            return;
        }
        self.recorded(Round::demonstrate);
        self.visit.gesture = None;
        self.visit.phase = Phase::Demonstrating {
            since: self.now.seconds,
        };
        self.notice = None;
        self.remember();
    }

    /// The day's garden is raked only by its button, since its first raking is the record.
    fn pause_if_raked(&mut self, seconds: f64) {
        if self.visit.round.is_raked() && self.visit.day().is_none() {
            self.visit.phase = Phase::Pausing {
                until: self.now.seconds + seconds,
            };
        }
    }

    fn rake_the_day(&mut self) {
        let is_ready = self.visit.phase == Phase::Walking && self.visit.round.is_raked();
        if is_ready && self.visit.day().is_some() {
            self.reveal();
            self.record_finish();
        }
    }

    /// The raking counts from now, so nothing that cuts the reveal short can lose it.
    fn reveal(&mut self) {
        self.visit.gesture = None;
        self.notice = None;
        self.visit.news = self.credit_raking();
        self.visit.phase = Phase::Revealing {
            since: self.now.seconds,
        };
    }

    /// Ends the reveal, and gives the seal.
    fn finish(&mut self) {
        let card = match self.visit.level.poem {
            Some(_) => Card::Coming,
            None => Card::Away,
        };
        self.visit.phase = Phase::Raked {
            since: self.now.seconds,
            card,
        };
        if self.seal().is_some() {
            self.sound(Sound::Seal);
        }
        if self.closes_a_world() {
            self.sound(Sound::Bell);
        }
        self.notice = None;
        if let Some(news) = self.visit.news.take() {
            self.say(format!("{} {news}", self.praise()));
        }
    }

    fn stay(&mut self) {
        let was_going_on = matches!(
            self.visit.card(),
            Some(Card::Coming | Card::Shown { .. } | Card::Fading { .. })
        );
        self.visit.set_card(Card::Away);
        if was_going_on && self.next().is_some() {
            self.say("You stay in this garden. Tap a cell to walk back to it.");
        }
    }

    /// When the present phase ends by itself, if it does.
    pub(super) fn deadline(&self) -> Option<f64> {
        let visit = &self.visit;
        if visit.round.question().is_some() {
            return Some(self.now.seconds + THINKING_SHOWN);
        }
        match visit.phase {
            Phase::Walking | Phase::Received => None,
            Phase::Demonstrating { .. } if !self.is_attended() => None,
            Phase::Demonstrating { since } => {
                Some(since + f64::from(visit.demonstration_seconds(self.reduced_motion)))
            }
            Phase::Pausing { until } => Some(until),
            Phase::Revealing { since } if self.reduced_motion => Some(since),
            Phase::Revealing { since } => Some(since + f64::from(visit.glide().seconds())),
            Phase::Raked { since, card } => match card {
                Card::Coming => Some(since + POEM_DELAY),
                Card::Shown { since } if self.is_attended() => Some(since + POEM_HOLD),
                Card::Fading { since } => Some(since + POEM_FADE),
                Card::Shown { .. } | Card::Resting | Card::Away => None,
            },
        }
    }

    pub(super) fn is_attended(&self) -> bool {
        let is_covered = self.offer.is_some() || self.awaits_tester();
        self.is_watched && self.screen == Screen::Garden && !is_covered && !self.is_writing
    }

    /// Moves on to the next phase, if the time for that has come.
    pub(super) fn advance(&mut self) {
        let now = self.now.seconds;
        // A poem or a demonstration that nobody can see starts again when someone can.
        if !self.is_attended() {
            if let Some(Card::Shown { .. } | Card::Fading { .. }) = self.visit.card() {
                self.visit.set_card(Card::Shown { since: now });
            }
            if let Phase::Demonstrating { since } = &mut self.visit.phase {
                *since = now;
            }
        }
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match self.visit.phase {
            Phase::Demonstrating { .. } => self.hand_over(),
            Phase::Pausing { .. } => self.reveal(),
            Phase::Revealing { .. } => self.finish(),
            Phase::Raked { card, .. } => match card {
                Card::Coming if self.next().is_none() => self.visit.set_card(Card::Resting),
                Card::Coming => self.visit.set_card(Card::Shown { since: now }),
                Card::Shown { .. } => self.visit.set_card(Card::Fading { since: now }),
                Card::Fading { .. } => self.go_on(),
                Card::Resting | Card::Away => {}
            },
            Phase::Walking | Phase::Received => {}
        }
    }

    fn hand_over(&mut self) {
        self.change_round(|round| round.apply(Action::Restart));
        let turns = counted(self.visit.level.par(), "turn");
        self.say(format!(
            "The monk made {turns}, which is par. Now it is your turn: drag him in from the gate."
        ));
    }

    /// Whether the open garden is the last on its world's main path.
    fn closes_a_world(&self) -> bool {
        let Place::Campaign(index) = self.visit.place else {
            return false;
        };
        let gardens = self.campaign.in_world(self.visit.level.world);
        let last = gardens.filter(|(_, level)| !level.is_extra).last();
        last.is_some_and(|(last, _)| last == index)
    }

    fn sound(&mut self, name: Sound) {
        self.effects.push(Effect::Sound { name });
    }
}
