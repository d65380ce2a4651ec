//! Many rakings seen together, as the share of them that cross each boundary.

use std::ops::RangeInclusive;

use egui::Ui;

use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::figure::{Palette, Scene};
use crate::garden::Draft;
use crate::solver::{SelectError, Usage};
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::live::Live;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::words::{capitalised, counted};

/// With this many rakings or fewer, the flow shows just where they differ.
const FEW: u128 = 6;

#[derive(Default)]
pub struct Flow {
    /// Whether to set par against the near-misses.
    contrast: bool,
    flows: Latest<Question, Result<Flows, SelectError>>,
}

#[derive(Clone, PartialEq)]
struct Question {
    solved: Same<Solved>,
    bars: Option<RangeInclusive<u32>>,
    contrast: bool,
}

enum Flows {
    /// Of the selected rakings, or of all.
    Plain(Usage),
    Contrast {
        par: Usage,
        near_misses: Usage,
    },
}

impl Question {
    fn answer(self, cancel: &Cancel) -> Result<Flows, SelectError> {
        let Same(solved) = self.solved;
        let usage_of = |turns: RangeInclusive<u32>| -> Result<Usage, SelectError> {
            Ok(solved.diagram.with_turns(turns, cancel)?.usage(cancel)?)
        };
        if self.contrast {
            let par = solved.histogram.par().unwrap_or(0);
            return Ok(Flows::Contrast {
                par: usage_of(par..=par)?,
                near_misses: usage_of(par + 1..=par + 2)?,
            });
        }
        match self.bars {
            Some(bars) => Ok(Flows::Plain(usage_of(bars)?)),
            None => Ok(Flows::Plain(solved.diagram.usage(cancel)?)),
        }
    }
}

impl Flow {
    pub fn strip(
        &mut self,
        ui: &mut Ui,
        needs: &GardenNeeds<'_>,
        live: &Live,
        bars: Option<&RangeInclusive<u32>>,
    ) {
        if let Some(solved) = live.solved() {
            let question = Question {
                solved: Same(solved.clone()),
                bars: bars.cloned(),
                contrast: self.contrast,
            };
            self.flows
                .ask(&needs.background.workers, question, |question, cancel| {
                    Ok(question.answer(cancel))
                });
        }
        let plain = if bars.is_some() { "Selected" } else { "All" };
        let choices = [(false, plain), (true, "Par against near-misses")];
        widgets::segmented(ui, &mut self.contrast, &choices, 0.0);
        widgets::note(ui, self.caption());
    }

    fn caption(&self) -> String {
        match self.flows.current() {
            None => "Working…".to_owned(),
            Some(Err(error)) => capitalised(&error.to_string()),
            Some(Ok(Flows::Contrast { near_misses, .. })) if near_misses.total().rakings == 0 => {
                "This garden has no near-misses.".to_owned()
            }
            Some(Ok(Flows::Contrast { .. })) => {
                "Red: par rakings cross here more often. Blue: near-misses do.".to_owned()
            }
            Some(Ok(Flows::Plain(usage))) => match usage.total().rakings {
                0 => "There is no raking to show.".to_owned(),
                few @ 2..=FEW => format!("Red shows where the {few} rakings differ."),
                all => format!(
                    "{}. Weight is the share that cross; solid is all; dots are set-downs.",
                    counted(all, "raking")
                ),
            },
        }
    }

    pub fn draw(&self, scene: &mut Scene, draft: &Draft, live: &Live, palette: &Palette) {
        // Until the garden as it now is has been solved, the flow at hand is that of another.
        if live.solved().is_none() {
            return;
        }
        let usage = match self.flows.current() {
            Some(Ok(Flows::Contrast { par, near_misses })) if near_misses.total().rakings > 0 => {
                scene.contrast(draft, par, near_misses, palette);
                return;
            }
            Some(Ok(Flows::Contrast { par: usage, .. } | Flows::Plain(usage))) => usage,
            Some(Err(_)) | None => return,
        };
        if (2..=FEW).contains(&usage.total().rakings) {
            scene.differences(draft, usage, palette);
        } else {
            scene.flow(draft, usage, palette);
        }
    }
}
