//! What came of one tester's play in one garden.

use std::collections::BTreeMap;

use super::replay::Replay;
use super::traces::Move;
use super::version::Testimony;
use crate::analysis::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Cell, Walk};
use crate::play::Question;
use crate::play::report::Timed;
use crate::words::counted;

/// In seconds. A shorter pause is the pace of a hand, and a longer one is probably a cup of tea.
const SHORTEST_HESITATION: f64 = 1.0;
const LONGEST_HESITATION: f64 = 60.0;

/// One tester's play in one version of a garden.
pub struct Attempt {
    pub testimony: Testimony,
    pub first_raking: Option<Raking>,
    /// The time to the first raking or, with none, all the time spent.
    pub seconds: f64,
    /// Whether they ever had the abbot's verdict on a walk, which is what makes a seal grey.
    pub is_helped: bool,
    pub is_hinted: bool,
    /// How often they went back to the gate before their first raking.
    pub restarts: usize,
    /// Their first move that no par raking continues.
    pub par_lost: Option<Misstep>,
    /// Their first move that no raking continues.
    pub doomed: Option<Misstep>,
    /// Where the monk first had no move left, short of a raking.
    pub dead_end: Option<Cell>,
    /// The first raking or, with none, the longest walk.
    pub best_walk: Option<Walk>,
    /// The seconds for which the monk stood in each cell, before the first raking.
    pub hesitation: BTreeMap<Cell, f64>,
}

pub struct Raking {
    pub turns: u32,
    pub over_par: u32,
    pub is_helped: bool,
}

/// A move after which something could no longer be reached.
pub struct Misstep {
    /// The walk as far as it went, before any of it was taken back.
    pub walk: Walk,
    /// How many cells of it were sound, so the move is the one out of the last of them.
    pub sound: usize,
    pub step: Move,
}

impl Attempt {
    pub fn new(testimony: Testimony, solved: &Solved, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut watcher = Watcher {
            replay: Replay::new(solved),
            attempt: Self::blank(testimony.clone()),
            solved,
            walk: None,
            has_grown: false,
        };
        let record = testimony.record();
        for timed in record.log.deeds() {
            cancel.check()?;
            watcher.see(&timed);
        }
        watcher.judge_walk();

        let mut attempt = watcher.attempt;
        if attempt.first_raking.is_none() {
            attempt.seconds = watcher.replay.seconds_after(record.idle);
        }
        Ok(attempt)
    }

    fn blank(testimony: Testimony) -> Self {
        Self {
            testimony,
            first_raking: None,
            seconds: 0.0,
            is_helped: false,
            is_hinted: false,
            restarts: 0,
            par_lost: None,
            doomed: None,
            dead_end: None,
            best_walk: None,
            hesitation: BTreeMap::new(),
        }
    }

    /// Whether going from so many footprints to so few is a fresh start. A step or two is not.
    pub(super) fn is_restart(before: usize, after: usize) -> bool {
        before > 3 && after <= 1
    }

    pub fn has_given_up(&self) -> bool {
        self.first_raking.is_none() && !self.testimony.is_playing
    }

    pub fn is_at_par(&self) -> bool {
        self.first_raking
            .as_ref()
            .is_some_and(|it| it.over_par == 0)
    }

    /// Such as `2 over · helped · 3 restarts`.
    pub fn outcome(&self) -> String {
        let mut parts = vec![match &self.first_raking {
            None if self.testimony.is_playing => "playing now".to_owned(),
            None => "gave up".to_owned(),
            Some(Raking { over_par: 0, .. }) => "par".to_owned(),
            Some(Raking { over_par, .. }) => format!("{over_par} over"),
        }];
        let raked_alone = self.first_raking.as_ref().is_some_and(|it| !it.is_helped);
        if self.is_helped && raked_alone {
            parts.push("helped later".to_owned());
        } else if self.is_helped {
            parts.push("helped".to_owned());
        }
        if self.restarts > 0 {
            parts.push(counted(self.restarts, "restart"));
        }
        parts.join(" · ")
    }
}

/// Follows a replay, and fills in an attempt.
///
/// Asking the rakings about every step would be slow. A walk that has gone wrong stays wrong as it
/// grows, so each is judged only once, just before some of it is taken back.
struct Watcher<'a> {
    solved: &'a Solved,
    replay: Replay<'a>,
    attempt: Attempt,
    /// The walk after the last deed that was seen. `None` while the monk is in the gateway.
    walk: Option<Walk>,
    /// Whether it has cells that have not been judged.
    has_grown: bool,
}

impl Watcher<'_> {
    fn see(&mut self, timed: &Timed) {
        self.note_hesitation(f64::from(timed.pause) / 10.0);
        match self.replay.apply(timed) {
            Some(Question::Hint) => self.attempt.is_hinted = true,
            Some(Question::Verdict) => self.attempt.is_helped = true,
            None => {}
        }
        if self.replay.round.trail() != self.walk.as_ref() {
            self.follow_walk();
        }
        if self.attempt.first_raking.is_none() && self.replay.is_raked_by(timed) {
            self.note_raking();
        }
    }

    fn note_hesitation(&mut self, pause: f64) {
        if pause >= SHORTEST_HESITATION
            && self.attempt.first_raking.is_none()
            && let Some(walk) = &self.walk
        {
            let total = self.attempt.hesitation.entry(walk.head()).or_default();
            *total += pause.min(LONGEST_HESITATION);
        }
    }

    fn follow_walk(&mut self) {
        let walk = self.replay.round.trail().cloned();
        let old: &[Cell] = self.walk.as_deref().unwrap_or_default();
        let new: &[Cell] = walk.as_deref().unwrap_or_default();
        let shared = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let is_restart = Attempt::is_restart(old.len(), new.len());
        if shared < old.len() {
            self.judge_walk();
        }
        self.has_grown |= shared < new.len();
        self.walk = walk;

        if self.attempt.dead_end.is_none() && self.replay.round.is_stopped() {
            self.attempt.dead_end = Some(self.replay.round.monk());
        }
        if is_restart && self.attempt.first_raking.is_none() {
            self.attempt.restarts += 1;
        }
    }

    fn note_raking(&mut self) {
        let round = &self.replay.round;
        let par = self.solved.histogram.par().unwrap_or(0);
        self.attempt.first_raking = Some(Raking {
            turns: round.turns(),
            over_par: round.turns().saturating_sub(par),
            is_helped: self.attempt.is_helped,
        });
        self.attempt.seconds = self.replay.seconds();
        self.attempt.best_walk = Some(round.walk().clone());
    }

    fn judge_walk(&mut self) {
        if !std::mem::take(&mut self.has_grown) {
            return;
        }
        let Some(walk) = &self.walk else {
            return;
        };
        let attempt = &mut self.attempt;
        let best_length = attempt.best_walk.as_ref().map_or(0, |best| best.len());
        if best_length < walk.len() {
            attempt.best_walk = Some(walk.clone());
        }
        if attempt.par_lost.is_none() {
            attempt.par_lost = Misstep::in_walk(walk, self.solved.cells_keeping_par(walk));
        }
        // A walk that keeps par is not doomed, which spares the far larger diagram of all rakings.
        if attempt.doomed.is_none() && attempt.par_lost.is_some() {
            attempt.doomed = Misstep::in_walk(walk, self.solved.cells_keeping_a_raking(walk));
        }
    }
}

impl Misstep {
    /// The move out of a walk's last sound cell. `None` if all its cells are sound, or if none is.
    fn in_walk(walk: &Walk, sound: usize) -> Option<Self> {
        let from = walk[sound.checked_sub(1)?];
        let towards = from.side_towards(*walk.get(sound)?)?;
        Some(Self {
            walk: walk.clone(),
            sound,
            step: Move { from, towards },
        })
    }
}
