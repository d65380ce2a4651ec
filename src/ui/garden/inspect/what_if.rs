//! Every cell's what-if for the brush in hand, filled in as the answers come.

use std::collections::BTreeMap;

use egui::Ui;

use crate::figure::{CellFigure, Palette, Scene};
use crate::garden::{Cell, Draft};
use crate::measure::{self, Known, Measure, Value, Values};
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
    figures: BTreeMap<Cell, Values>,
    question: Option<measure::WhatIf>,
    work: Work,
    /// Whether the cells are too small for a par under each count.
    is_cramped: bool,
}

#[derive(Default)]
enum Work {
    /// It will start once the garden itself has been counted.
    #[default]
    Due,
    /// It is slow, and the designer has not asked for it.
    Withheld,
    /// The job is `None` once it has finished.
    Started(Option<Job<(Cell, Values)>>),
}

impl WhatIf {
    /// Call every frame. With no question, the figures go. The cells nearest `near` are answered
    /// first.
    pub fn ask(
        &mut self,
        needs: &GardenNeeds<'_>,
        question: Option<measure::WhatIf>,
        live: &Live,
        near: Option<Cell>,
    ) {
        if question != self.question {
            let is_slow =
                |asked: &measure::WhatIf| asked.draft.size().area() > UNASKED && !asked.is_quick();
            let is_slow = question.as_ref().is_some_and(is_slow);
            self.work = if is_slow { Work::Withheld } else { Work::Due };
            self.figures.clear();
            self.question = question;
        }
        match &mut self.work {
            Work::Started(job) => self.figures.extend(poll(job)),
            // It runs behind the main analysis, whose diagram it may use.
            Work::Due if live.current().is_some() => self.start(needs, live, near),
            Work::Due | Work::Withheld => {}
        }
    }

    fn start(&mut self, needs: &GardenNeeds<'_>, live: &Live, near: Option<Cell>) {
        let Some(question) = self.question.clone() else {
            return;
        };
        // While a stone is carried, the analysis is of the garden with the stone moved.
        let solved = live
            .solved()
            .filter(|solved| *solved.garden == question.draft)
            .cloned();
        let near = near.unwrap_or(question.draft.gate().cell);
        let job = needs.background.workers.spawn(move |post| {
            let diagram = solved.as_ref().map(|solved| &solved.diagram);
            question.answer(diagram, near, &post.cancel, |cell, values| {
                post.send((cell, values))
            })
        });
        self.work = Work::Started(Some(job));
    }

    /// The measure that the cells are coloured by.
    fn measure(&self) -> Option<Measure> {
        self.question.as_ref()?.measures.first().copied()
    }

    /// What painting a cell would leave, in full.
    pub fn describe(&self, cell: Cell) -> Option<String> {
        let values = self.figures.get(&cell)?;
        let mut words = values.tally.to_string();
        let measure = self.measure()?;
        if values.tally.rakings > 0 && !matches!(measure, Measure::Rakings | Measure::Par) {
            words += &format!(", {}", measure.with_value(values.get(measure)));
        }
        Some(words)
    }

    /// Whether a cell has room only for a rounded count.
    pub fn is_rounded(&self, cell: Cell) -> bool {
        self.figures
            .get(&cell)
            .is_some_and(|values| values.tally.rakings >= 10_000)
    }

    pub fn strip(&mut self, ui: &mut Ui, draft: &Draft, measure: &mut Measure) {
        let size = draft.size();
        let longest_side = size.longest_side();
        self.is_cramped = widgets::is_small(ui) && longest_side > LONGEST_ROOMY_SIDE;

        let picked = widgets::choice(
            ui,
            "Colour by",
            measure,
            Measure::aims(),
            Measure::to_string,
            132.0,
        );
        *measure = picked.unwrap_or(*measure);
        if matches!(self.work, Work::Withheld) {
            if widgets::button(ui, "Work it out", 0.0).clicked() {
                self.work = Work::Due;
            }
            widgets::note(ui, "It takes a while in a garden this large.");
            return;
        }
        let legend = match measure {
            _ if self.question.is_none() => "Pick a brush to see what it would leave in each cell.",
            Measure::Rakings if self.is_cramped => "after painting each cell. × none, = no change.",
            Measure::Rakings => {
                "after painting each cell. × none, = no change, and par if it moves."
            }
            _ => "after painting each cell. More shade is more. × no raking, – no value.",
        };
        widgets::note(ui, legend);
    }

    /// `now` is the garden as it is, to tell what changes.
    pub fn draw(&self, scene: &mut Scene, draft: &Draft, now: Known<'_>, palette: &Palette) {
        let Some(measure) = self.measure() else {
            return;
        };
        self.shade(scene, measure, palette);
        for (&cell, values) in &self.figures {
            let over_mark = draft.has_clue(cell) || !draft.is_sand(cell);
            let then = values.tally;
            if measure == Measure::Rakings || then.rakings == 0 {
                // A par is drawn only where it differs from the present one.
                let mut now = now.tally().unwrap_or_default();
                if self.is_cramped && then.rakings != now.rakings {
                    now.par = then.par;
                }
                scene.what_if(cell, then, now, over_mark, palette);
            } else {
                let value = values.get(measure);
                let figure = CellFigure {
                    text: value.map_or("–".to_owned(), Value::in_short),
                    is_change: value.is_some() && value != measure.read(now).value(),
                    over_mark,
                };
                scene.what_if_value(cell, figure, palette);
            }
        }
    }

    /// Shades the cells by the ranks of their values, so that one far-off value does not leave all
    /// the others looking alike.
    fn shade(&self, scene: &mut Scene, measure: Measure, palette: &Palette) {
        let mut valued = Vec::new();
        for (&cell, values) in &self.figures {
            if values.tally.rakings > 0
                && let Some(value) = values.get(measure)
            {
                valued.push((cell, value));
            }
        }
        let mut ranked: Vec<Value> = valued.iter().map(|&(_, value)| value).collect();
        ranked.sort_by(|one, other| one.compare(*other));
        ranked.dedup();
        for (cell, value) in valued {
            let rank = ranked.partition_point(|lower| lower.compare(value).is_lt());
            scene.shade(cell, (rank + 1) as f32 / (ranked.len() + 1) as f32, palette);
        }
    }
}
