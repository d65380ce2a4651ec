//! Which tester is being replayed, and how far the replay has come. `player_bar` has its controls.

use std::sync::Arc;

use crate::garden::Walk;
use crate::play::report::TesterId;
use crate::playtest::{Testimony, Timeline, Version};
use crate::ui::kit::jobs::{Latest, Workers};
use crate::ui::outbox::Outbox;
use crate::words::{counted, shortened};

/// However long a tester thought, the replay shows their next move after about so many seconds.
const LONGEST_PAUSE: f64 = 1.0;

#[derive(Default)]
pub struct Player {
    /// They stay chosen from garden to garden, so that one person can be followed.
    tester: Option<TesterId>,
    timelines: Latest<Testimony, Arc<Reel>>,
    /// The chosen tester's play in the garden that is shown.
    reel: Option<Arc<Reel>>,
    /// `None` until the designer has moved it, which shows the frame that says most.
    cursor: Option<Cursor>,
    is_running: bool,
}

pub struct Reel {
    pub testimony: Testimony,
    pub timeline: Timeline,
}

/// Several frames can have one time, as in a fast drag, so the time alone is not enough.
#[derive(Clone, Copy)]
pub struct Cursor {
    frame: usize,
    pub seconds: f64,
}

impl Reel {
    /// Whether it is the same tester's play in the same layout, if perhaps more or less of it.
    fn is_of(&self, testimony: &Testimony) -> bool {
        self.testimony.tester() == testimony.tester()
            && self.testimony.record().garden == testimony.record().garden
    }

    pub fn at_frame(&self, frame: usize) -> Cursor {
        let frame = frame.min(self.timeline.frames.len() - 1);
        Cursor {
            seconds: self.timeline.frames[frame].seconds,
            frame,
        }
    }

    pub fn at_time(&self, seconds: f64) -> Cursor {
        Cursor {
            frame: self.timeline.frame_at(seconds),
            seconds,
        }
    }
}

impl Player {
    pub fn tester(&self) -> Option<TesterId> {
        self.tester
    }

    pub fn reel(&self) -> Option<Arc<Reel>> {
        self.reel.clone()
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// What the tester who is being replayed said of the garden.
    pub fn comment(&self) -> Option<&str> {
        self.reel.as_ref()?.testimony.comment()
    }

    pub fn choose(&mut self, tester: Option<TesterId>) {
        self.tester = tester;
        self.cursor = None;
        self.is_running = false;
    }

    /// Chooses a tester, and plays from the start.
    pub fn watch(&mut self, tester: TesterId) {
        self.choose(Some(tester));
        self.reel = None;
        self.is_running = true;
    }

    /// Has the chosen tester's timeline made, for the version that is shown. Call every frame.
    pub fn follow(&mut self, version: Option<&Arc<Version>>, workers: &Workers) {
        let found = version.and_then(|version| {
            let mut attempts = version.attempts.iter();
            let index = attempts.position(|it| Some(it.testimony.tester()) == self.tester)?;
            Some((version.clone(), index))
        });
        let Some((version, index)) = found else {
            self.reel = None;
            self.choose(self.tester);
            return;
        };
        let testimony = version.attempts[index].testimony.clone();
        if self
            .reel
            .as_ref()
            .is_some_and(|reel| !reel.is_of(&testimony))
        {
            self.choose(self.tester);
        }
        self.timelines
            .ask(workers, testimony.clone(), move |testimony, cancel| {
                let timeline = Timeline::new(&version.attempts[index], cancel)?;
                Ok(Arc::new(Reel {
                    testimony,
                    timeline,
                }))
            });
        self.reel = self
            .timelines
            .last()
            .filter(|reel| reel.is_of(&testimony))
            .cloned();
    }

    pub fn cursor_on(&self, reel: &Reel) -> Cursor {
        match self.cursor {
            Some(cursor) if cursor.frame < reel.timeline.frames.len() => cursor,
            _ if self.is_running => reel.at_frame(0),
            // Someone who is playing now is followed as they go.
            _ if reel.testimony.is_playing => reel.at_frame(usize::MAX),
            _ => reel.at_frame(reel.timeline.telling_frame()),
        }
    }

    /// The walk that the replay shows now.
    pub fn walk(&self) -> Option<&Walk> {
        let reel = self.reel.as_ref()?;
        reel.timeline.frames[self.cursor_on(reel).frame]
            .walk
            .as_ref()
    }

    /// What the dashed line is, or nothing if there is none.
    pub fn legend(&self) -> String {
        let Some(reel) = &self.reel else {
            return String::new();
        };
        let frame = self.cursor_on(reel).frame;
        let marks = reel
            .timeline
            .marks
            .iter()
            .filter(|mark| mark.frame == frame);
        let events: String = marks.map(|mark| format!(", {}", mark.event)).collect();
        let turns = counted(reel.timeline.frames[frame].turns, "turn");
        format!(
            "Dashed: {}, {turns}{events}.",
            shortened(&reel.testimony.name(), 20)
        )
    }

    pub fn toggle(&mut self, outbox: &mut Outbox) {
        let Some(reel) = &self.reel else {
            return outbox.say("Choose one of a garden's testers first.");
        };
        self.is_running = !self.is_running;
        let is_at_the_end = |cursor: &mut Cursor| cursor.frame + 1 >= reel.timeline.frames.len();
        if self.is_running {
            self.cursor.take_if(is_at_the_end);
        }
    }

    pub fn step(&mut self, frames: isize) {
        if let Some(reel) = &self.reel {
            let frame = self.cursor_on(reel).frame.saturating_add_signed(frames);
            self.seek(reel.at_frame(frame));
        }
    }

    /// Goes to a moment, and waits there.
    pub fn seek(&mut self, cursor: Cursor) {
        self.cursor = Some(cursor);
        self.is_running = false;
    }

    /// Plays on for so many seconds of the designer's time.
    pub fn advance(&mut self, reel: &Reel, elapsed: f64) {
        let now = self.cursor_on(reel);
        let frames = &reel.timeline.frames;
        let Some(next) = frames.get(now.frame + 1) else {
            return self.seek(now);
        };
        let pause = next.seconds - frames[now.frame].seconds;
        let seconds = now.seconds + elapsed * (pause / LONGEST_PAUSE).max(1.0);
        // No frame is skipped, however fast the hand was.
        self.cursor = Some(if seconds >= next.seconds {
            reel.at_frame(now.frame + 1)
        } else {
            Cursor { seconds, ..now }
        });
    }
}
