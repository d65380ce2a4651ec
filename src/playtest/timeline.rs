//! One tester's play in one garden, moment by moment.

use super::attempt::Attempt;
use super::replay::Replay;
use crate::analysis::Solved;
use crate::cancel::{Cancel, Cancelled};
use crate::garden::Walk;
use crate::play::Question;

/// Something worth a mark on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Event {
    #[strum(to_string = "lost par")]
    LostPar,
    #[strum(to_string = "doomed the walk")]
    Doomed,
    #[strum(to_string = "started over")]
    Restarted,
    #[strum(to_string = "had the hint")]
    Hinted,
    #[strum(to_string = "had a verdict")]
    Judged,
    #[strum(to_string = "raked it")]
    Raked,
}

/// The board after one deed.
pub struct Frame {
    pub seconds: f64,
    /// `None` while the monk is in the gateway.
    pub walk: Option<Walk>,
    pub turns: u32,
}

/// An event, and the frame that shows it.
pub struct Mark {
    pub frame: usize,
    pub event: Event,
}

pub struct Timeline {
    /// The first is the empty board, at no time.
    pub frames: Vec<Frame>,
    /// In order.
    pub marks: Vec<Mark>,
    pub seconds: f64,
}

impl Timeline {
    pub fn new(attempt: &Attempt, cancel: &Cancel) -> Result<Self, Cancelled> {
        let record = attempt.testimony.record();
        let solved = Solved::new(&record.garden, cancel)?;
        let mut replay = Replay::new(&solved);
        let mut timeline = Self {
            frames: vec![Frame::of(&replay)],
            marks: Vec::new(),
            seconds: 0.0,
        };
        for timed in record.log.deeds() {
            cancel.check()?;
            let footprints_before = replay.round.footprints();
            let answered = replay.apply(&timed);
            let footprints = replay.round.footprints();
            timeline.frames.push(Frame::of(&replay));

            let event = match answered {
                Some(Question::Hint) => Event::Hinted,
                Some(Question::Verdict) => Event::Judged,
                None if replay.is_raked_by(&timed) => Event::Raked,
                None if Attempt::is_restart(footprints_before, footprints) => Event::Restarted,
                None => continue,
            };
            let frame = timeline.frames.len() - 1;
            timeline.marks.push(Mark { frame, event });
        }
        timeline.seconds = replay.seconds().max(attempt.seconds);
        timeline.mark_missteps(attempt);
        Ok(timeline)
    }

    fn mark_missteps(&mut self, attempt: &Attempt) {
        let missteps = [
            (Event::LostPar, &attempt.par_lost),
            (Event::Doomed, &attempt.doomed),
        ];
        for (event, misstep) in missteps {
            let Some(misstep) = misstep else {
                continue;
            };
            let wrong = &misstep.walk[..=misstep.sound];
            let shows_it =
                |frame: &Frame| frame.walk.as_ref().is_some_and(|it| it.starts_with(wrong));
            if let Some(frame) = self.frames.iter().position(shows_it) {
                self.marks.push(Mark { frame, event });
            }
        }
        self.marks.sort_by_key(|mark| mark.frame);
    }

    /// The index of the frame that was on the screen at a time.
    pub fn frame_at(&self, seconds: f64) -> usize {
        let later = self
            .frames
            .partition_point(|frame| frame.seconds <= seconds);
        later.saturating_sub(1)
    }

    /// The frame that says most: the first raking, or else the first of the longest walks.
    pub fn telling_frame(&self) -> usize {
        if let Some(mark) = self.marks.iter().find(|mark| mark.event == Event::Raked) {
            return mark.frame;
        }
        let length = |&index: &usize| self.frames[index].walk.as_ref().map(|walk| walk.len());
        (0..self.frames.len()).rev().max_by_key(length).unwrap_or(0)
    }
}

impl Frame {
    fn of(replay: &Replay<'_>) -> Self {
        Self {
            seconds: replay.seconds(),
            walk: replay.round.trail().cloned(),
            turns: replay.round.turns(),
        }
    }
}
