//! Every cell's what-if for the brush in hand, filled in as the answers come.

use std::collections::BTreeMap;

use egui::Ui;

use super::super::live::Live;
use crate::analysis::{Brush, what_if_each};
use crate::figure::{Palette, Scene};
use crate::garden::{Cell, Draft};
use crate::solver::Tally;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::widgets;

/// Above this many cells, solving again for every cell takes long enough to ask first.
const UNASKED: usize = 100;

#[derive(Default)]
pub struct WhatIf {
    pub figures: BTreeMap<Cell, Tally>,
    question: Option<(Draft, Brush)>,
    /// The garden as it is, to tell what changes.
    now: Tally,
    started: bool,
    wanted_anyway: bool,
    job: Option<Job<(Cell, Tally)>>,
}

impl WhatIf {
    pub fn ask(
        &mut self,
        needs: &GardenNeeds<'_>,
        draft: &Draft,
        brush: Option<Brush>,
        live: &Live,
        near: Option<Cell>,
    ) {
        let question = brush.map(|brush| (draft.clone(), brush));
        if question != self.question {
            *self = Self {
                question,
                ..Self::default()
            };
        }
        self.figures.extend(poll(&mut self.job));
        // It runs behind the main analysis, whose diagram it may use.
        let Some((draft, brush)) = self
            .question
            .clone()
            .filter(|_| !self.started && live.current().is_some() && !self.must_ask())
        else {
            return;
        };
        let solved = live
            .solved()
            .filter(|solved| *solved.garden == draft)
            .cloned();
        let histogram = solved
            .as_ref()
            .map(|solved| solved.histogram.clone())
            .or_else(|| {
                needs
                    .background
                    .assessment(&draft)
                    .map(|report| report.histogram.clone())
            })
            .unwrap_or_default();
        (self.started, self.now) = (
            true,
            Tally {
                rakings: histogram.rakings(),
                par: histogram.par(),
            },
        );
        self.job = Some(needs.background.workers.spawn(move |post| {
            let (diagram, near) = (
                solved.as_ref().map(|solved| &solved.diagram),
                near.unwrap_or(draft.gate().cell),
            );
            what_if_each(&draft, diagram, brush, near, &post.cancel, |cell, tally| {
                post.send((cell, tally))
            })
        }));
    }

    fn must_ask(&self) -> bool {
        let is_dear = |(draft, brush): &(Draft, Brush)| {
            draft.size().area() > UNASKED
                && !matches!(brush, Brush::NextGroove(_) | Brush::Pebble(_))
        };
        !self.wanted_anyway && self.question.as_ref().is_some_and(is_dear)
    }

    pub fn strip(&mut self, ui: &mut Ui) {
        if self.must_ask() {
            self.wanted_anyway = widgets::button(ui, "Work it out", 0.0).clicked();
            widgets::note(
                ui,
                "In a garden this large, solving again for every cell takes a while.",
            );
        } else {
            widgets::note(
                ui,
                "Each cell shows the rakings that painting there would leave: × none, = no change, and par if it moves.",
            );
        }
    }

    pub fn draw(&self, scene: &mut Scene, draft: &Draft, palette: &Palette) {
        for (&cell, &then) in &self.figures {
            scene.what_if(
                cell,
                then,
                self.now,
                draft.has_clue(cell) || !draft.is_sand(cell),
                palette,
            );
        }
    }
}
