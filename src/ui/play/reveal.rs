//! The reveal: the rake glides back along the walk, on the window's clock.

use egui::Ui;

use crate::garden::Walk;
use crate::play::Glide;

/// How far the glide has come.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The sand is still being made.
    Waiting,
    /// On egui's clock, in seconds.
    Since(f64),
    /// It is to be over as soon as there is sand to show.
    Skipped,
    Over,
}

/// One raking, being raked.
pub struct Reveal {
    walk: Walk,
    stage: Stage,
}

impl Reveal {
    pub fn new(walk: Walk) -> Self {
        Self {
            walk,
            stage: Stage::Waiting,
        }
    }

    pub fn walk(&self) -> &Walk {
        &self.walk
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// Goes straight to the raked sand.
    pub fn skip(&mut self) {
        if !self.is_over() {
            self.stage = Stage::Skipped;
        }
    }

    /// Moves the glide on to the present, and returns the cells that the rake has still to pass.
    /// The first call starts it.
    pub fn advance(&mut self, ui: &Ui) -> f32 {
        let now = ui.input(|input| input.time);
        let glide = Glide::over(self.walk.len());
        let seconds = match self.stage {
            Stage::Over => return 0.0,
            Stage::Skipped => glide.seconds(),
            Stage::Waiting => {
                self.stage = Stage::Since(now);
                0.0
            }
            Stage::Since(began) => (now - began) as f32,
        };
        // The next frame shows the rake further on, or else the reward.
        ui.request_repaint();
        if seconds >= glide.seconds() {
            self.stage = Stage::Over;
        }
        glide.unraked(seconds)
    }
}
