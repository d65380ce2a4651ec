//! What the board shows over the garden, and the strip of controls under it.

mod deductions;
mod rakings;
mod what_if;

use std::ops::RangeInclusive;

use egui::Ui;

use super::live::Live;
use crate::analysis::Brush;
use crate::figure::{Board, Palette, Scene, balance};
use crate::garden::{Cell, Draft, Walk};
use crate::project::Entry;
use crate::referee;
use crate::solver::Tally;
use crate::ui::commands::Show;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::widgets;

#[derive(Default)]
pub struct Inspector {
    what_if: what_if::WhatIf,
    rakings: rakings::Rakings,
    deductions: deductions::Deductions,
}

impl Inspector {
    pub fn bars(&self) -> Option<&RangeInclusive<u32>> {
        self.rakings.bars.as_ref()
    }

    pub fn select(&mut self, bars: Option<RangeInclusive<u32>>) {
        self.rakings.select(bars);
    }

    pub fn page(&mut self, show: Show, forward: bool) {
        if show == Show::Deductions {
            self.deductions.page(forward)
        } else {
            self.rakings.page(forward)
        }
    }

    /// The raking that the designer has paged to, if any.
    pub fn paged_raking(&self) -> Option<Walk> {
        self.rakings.paged()
    }

    pub fn pin(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        self.rakings.pin(needs, entry, live);
    }

    pub fn ask_what_if(
        &mut self,
        needs: &GardenNeeds<'_>,
        draft: &Draft,
        brush: Option<Brush>,
        live: &Live,
        near: Option<Cell>,
    ) {
        self.what_if.ask(needs, draft, brush, live, near);
    }

    pub fn what_if_at(&self, cell: Cell) -> Option<Tally> {
        self.what_if.figures.get(&cell).copied()
    }

    pub fn strip(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
        show: Show,
    ) {
        self.rakings.follow(needs, live, show);
        match show {
            Show::WhatIf => self.what_if.strip(ui),
            Show::Raking => self.rakings.pager(ui, needs, entry, live),
            Show::Flow => self.rakings.flow_strip(ui),
            Show::Parity => {
                let colours = entry.draft.colours();
                widgets::note(
                    ui,
                    format!(
                        "{} dark cells and {} light. {}",
                        colours.dark,
                        colours.light,
                        balance(colours)
                    ),
                );
            }
            Show::Deductions => self.deductions.strip(ui, needs, live),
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
        let raking = target
            .cloned()
            .or_else(|| self.rakings.shown(entry, live))
            .filter(|_| show == Show::Raking);
        let board = Board {
            tone: if show == Show::Parity {
                1.0
            } else {
                entry.tone as f32
            },
            raking: raking.as_ref(),
            ..Board::full()
        };
        let mut scene = board.scene(draft, palette);
        match show {
            Show::WhatIf => self.what_if.draw(&mut scene, draft, palette),
            Show::Raking => raking
                .iter()
                .zip(live.solved())
                .for_each(|(raking, solved)| {
                    scene.ring_u_turns(&referee::open_u_turns(&solved.garden, raking), palette)
                }),
            Show::Flow => self.rakings.draw_flow(&mut scene, draft, live, palette),
            Show::Parity => scene.set_down_colour(draft, palette),
            Show::Deductions => {
                self.deductions.draw(&mut scene, palette);
                scene.pebbles(draft, palette);
            }
        }
        scene
    }
}
