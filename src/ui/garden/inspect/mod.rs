//! What the board shows over the garden, and the strip of controls under it.

mod deductions;
mod flow;
mod rakings;
mod what_if;

use std::ops::RangeInclusive;

use egui::Ui;

use super::live::Live;
use crate::figure::{Board, Palette, Scene, balance};
use crate::garden::{Draft, Walk};
use crate::project::Entry;
use crate::referee;
use crate::ui::commands::{Command, Show};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Inspector {
    pub what_if: what_if::WhatIf,
    rakings: rakings::Rakings,
    flow: flow::Flow,
    deductions: deductions::Deductions,
}

impl Inspector {
    /// The turns of the histogram's selected bars.
    pub fn bars(&self) -> Option<&RangeInclusive<u32>> {
        self.rakings.bars()
    }

    pub fn select(&mut self, bars: Option<RangeInclusive<u32>>) {
        self.rakings.select(bars);
    }

    pub fn page(&mut self, show: Show, forward: bool) {
        if show == Show::Deductions {
            self.deductions.page(forward);
        } else {
            self.rakings.page(forward);
        }
    }

    /// The raking that the designer has paged to, if any.
    pub fn paged_raking(&self) -> Option<Walk> {
        self.rakings.paged()
    }

    pub fn pin(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        self.rakings.pin(needs, entry, live);
    }

    /// Call every frame, to keep the selected bars in step with the garden.
    pub fn follow(&mut self, needs: &GardenNeeds<'_>, live: &Live, show: Show) {
        self.rakings.follow(needs, live, show);
    }

    pub fn strip(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
        show: Show,
    ) {
        match show {
            Show::Raking => self.rakings.pager(ui, needs, entry, live),
            Show::Flow => self.flow.strip(ui, needs, live, self.rakings.bars()),
            Show::Parity => {
                let colours = entry.draft.colours();
                let count = format!("{} dark cells and {} light", colours.dark, colours.light);
                widgets::note(ui, format!("{count}. {}", balance(colours)));
            }
            Show::Deductions => self.deductions.strip(ui, needs, live),
            // These have controls of the view's own.
            Show::WhatIf | Show::Pencil => {}
        }
    }

    /// `target` is a raking to show in place of the usual one.
    pub fn scene(
        &self,
        entry: &Entry,
        draft: &Draft,
        live: &Live,
        show: Show,
        target: Option<&Walk>,
        palette: &Palette,
    ) -> Scene {
        let raking = if show == Show::Raking {
            target.cloned().or_else(|| self.rakings.shown(entry, live))
        } else {
            None
        };
        let tone = if show == Show::Parity {
            1.0
        } else {
            entry.tone as f32
        };
        let board = Board {
            tone,
            raking: raking.as_ref(),
            ..Board::full()
        };
        let mut scene = board.scene(draft, palette);
        match show {
            Show::WhatIf | Show::Pencil => {}
            Show::Raking => {
                if let Some(raking) = &raking
                    && let Some(solved) = live.solved()
                {
                    scene.ring_u_turns(&referee::open_u_turns(&solved.garden, raking), palette);
                }
            }
            Show::Flow => self.flow.draw(&mut scene, draft, live, palette),
            Show::Parity => scene.set_down_colour(draft, palette),
            Show::Deductions => {
                self.deductions.draw(&mut scene, palette);
                scene.pebbles(draft, palette);
            }
        }
        scene
    }
}

/// The buttons that page back and forward. `noun` is what they page through.
fn paging_arrows(ui: &mut Ui, needs: &mut GardenNeeds<'_>, noun: &str) {
    let back = widgets::button(ui, "‹", 28.0).accessible_name(format!("Previous {noun}"));
    needs.outbox.wire(back, Command::Back);
    let forward = widgets::button(ui, "›", 28.0).accessible_name(format!("Next {noun}"));
    needs.outbox.wire(forward, Command::Forward);
}
