//! Every cell's what-if for the brush in hand, filled in as the answers come.

use std::collections::BTreeMap;

use egui::Ui;

use crate::analysis::{Brush, what_if_each};
use crate::figure::{Palette, Scene};
use crate::garden::{Cell, Draft};
use crate::solver::{Histogram, Tally};
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::live::Live;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::widgets;

/// Above this many cells, solving again for every cell takes long enough to ask first.
const UNASKED: usize = 100;

/// In a small window, a garden with a longer side than this has room only for the counts.
const LONGEST_ROOMY_SIDE: i32 = 5;

#[derive(Default)]
pub struct WhatIf {
    /// The answers that have come so far.
    pub figures: BTreeMap<Cell, Tally>,
    question: Option<Question>,
    work: Work,
    /// Whether the cells are too small for a par under each count.
    is_cramped: bool,
}

#[derive(Clone, PartialEq)]
struct Question {
    draft: Draft,
    brush: Brush,
}

impl Question {
    /// Clues are answered from the garden's own diagram, and so are quick at any size.
    fn is_slow(&self) -> bool {
        self.draft.size().area() > UNASKED && !self.brush.lays_clues()
    }
}

#[derive(Default)]
enum Work {
    /// It will start once the garden itself has been counted.
    #[default]
    Due,
    /// It is slow, and the designer has not asked for it.
    Withheld,
    Started {
        /// The garden as it is, to tell what changes.
        now: Tally,
        /// `None` once it has finished.
        job: Option<Job<(Cell, Tally)>>,
    },
}

impl WhatIf {
    /// Call every frame. With no brush there is no question, and the figures go. The cells nearest
    /// `near` are answered first.
    pub fn ask(
        &mut self,
        needs: &GardenNeeds<'_>,
        draft: &Draft,
        brush: Option<Brush>,
        live: &Live,
        near: Option<Cell>,
    ) {
        let question = brush.map(|brush| Question {
            draft: draft.clone(),
            brush,
        });
        if question != self.question {
            let is_slow = question.as_ref().is_some_and(Question::is_slow);
            self.work = if is_slow { Work::Withheld } else { Work::Due };
            self.figures.clear();
            self.question = question;
        }
        match &mut self.work {
            Work::Started { job, .. } => self.figures.extend(poll(job)),
            // It runs behind the main analysis, whose diagram it may use.
            Work::Due if live.current().is_some() => self.start(needs, live, near),
            Work::Due | Work::Withheld => {}
        }
    }

    fn start(&mut self, needs: &GardenNeeds<'_>, live: &Live, near: Option<Cell>) {
        let Some(Question { draft, brush }) = self.question.clone() else {
            return;
        };
        // While a stone is carried, the analysis is of the garden with the stone moved.
        let solved = live
            .solved()
            .filter(|solved| *solved.garden == draft)
            .cloned();
        let now = if let Some(solved) = &solved {
            tally_of(&solved.histogram)
        } else if let Some(assessment) = needs.background.assessment(&draft) {
            tally_of(&assessment.histogram)
        } else {
            Tally::default()
        };
        let near = near.unwrap_or(draft.gate().cell);
        let job = needs.background.workers.spawn(move |post| {
            let diagram = solved.as_ref().map(|solved| &solved.diagram);
            what_if_each(&draft, diagram, brush, near, &post.cancel, |cell, tally| {
                post.send((cell, tally))
            })
        });
        self.work = Work::Started {
            now,
            job: Some(job),
        };
    }

    pub fn strip(&mut self, ui: &mut Ui, draft: &Draft) {
        let size = draft.size();
        let longest_side = size.rows().max(size.columns());
        self.is_cramped = widgets::is_small(ui) && longest_side > LONGEST_ROOMY_SIDE;

        if matches!(self.work, Work::Withheld) {
            if widgets::button(ui, "Work it out", 0.0).clicked() {
                self.work = Work::Due;
            }
            widgets::note(
                ui,
                "In a garden this large, solving again for every cell takes a while.",
            );
        } else if self.is_cramped {
            widgets::note(
                ui,
                "Each cell shows the rakings that painting there would leave: \
                 × none, = no change. Point at one for its par.",
            );
        } else {
            widgets::note(
                ui,
                "Each cell shows the rakings that painting there would leave: \
                 × none, = no change, and par if it moves.",
            );
        }
    }

    pub fn draw(&self, scene: &mut Scene, draft: &Draft, palette: &Palette) {
        let Work::Started { now, .. } = self.work else {
            return;
        };
        for (&cell, &then) in &self.figures {
            // A par is drawn only where it differs from the present one.
            let mut now = now;
            if self.is_cramped && then.rakings != now.rakings {
                now.par = then.par;
            }
            let over_mark = draft.has_clue(cell) || !draft.is_sand(cell);
            scene.what_if(cell, then, now, over_mark, palette);
        }
    }
}

fn tally_of(histogram: &Histogram) -> Tally {
    Tally {
        rakings: histogram.rakings(),
        par: histogram.par(),
    }
}
