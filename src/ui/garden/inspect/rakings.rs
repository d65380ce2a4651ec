//! The rakings of the selected bars: paged through one by one, or seen together as a flow.

use std::ops::RangeInclusive;

use egui::Ui;

use super::super::live::Live;
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::figure::{Palette, Scene};
use crate::garden::{Draft, Walk};
use crate::project::Entry;
use crate::referee;
use crate::solver::{Numbered, SelectError, Usage};
use crate::ui::commands::{Command, Show};
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::words::{capitalised, counted, grouped};

/// With this many rakings or fewer, the flow shows just where they differ.
const FEW: u128 = 6;

type Question = (Same<Solved>, Option<RangeInclusive<u32>>);

/// The flow, and for a contrast the one to set it against.
type Flows = Result<(Usage, Option<Usage>), SelectError>;

#[derive(Default)]
pub struct Rakings {
    pub bars: Option<RangeInclusive<u32>>,
    number: u128,
    /// Whether the flow sets par against the near-misses.
    contrast: bool,
    par: Option<u32>,
    numbered: Latest<Question, Result<Numbered, SelectError>>,
    flow: Latest<(Question, bool), Flows>,
}

fn usage(
    solved: &Solved,
    bars: Option<RangeInclusive<u32>>,
    cancel: &Cancel,
) -> Result<Usage, SelectError> {
    Ok(match bars {
        Some(bars) => solved.diagram.with_turns(bars, cancel)?.usage(cancel)?,
        None => solved.diagram.usage(cancel)?,
    })
}

impl Rakings {
    pub fn select(&mut self, bars: Option<RangeInclusive<u32>>) {
        if bars != self.bars {
            (self.bars, self.number, self.numbered) = (bars, 0, Latest::default());
        }
    }

    pub fn follow(&mut self, needs: &GardenNeeds<'_>, live: &Live, show: Show) {
        let Some(solved) = live.solved() else {
            return self.numbered = Latest::default();
        };
        self.par = solved.histogram.par();
        // An edit may have emptied the selected bars.
        self.bars
            .take_if(|bars| solved.histogram.within(bars.clone()) == 0);
        let question = (Same(solved.clone()), self.bars.clone());
        if show == Show::Flow {
            self.flow.ask(
                &needs.background.workers,
                (question, self.contrast),
                |((Same(solved), bars), contrast), cancel| {
                    let par = solved.histogram.par().unwrap_or(0);
                    let near_misses = contrast
                        .then(|| usage(&solved, Some(par + 1..=par + 2), cancel))
                        .transpose();
                    Ok(usage(
                        &solved,
                        if contrast { Some(par..=par) } else { bars },
                        cancel,
                    )
                    .and_then(|flow| Ok((flow, near_misses?))))
                },
            );
        } else if self.bars.is_some() {
            self.numbered.ask(
                &needs.background.workers,
                question,
                |(Same(solved), bars), cancel| {
                    Ok(solved
                        .diagram
                        .with_turns(bars.unwrap_or(0..=0), cancel)
                        .and_then(|selected| Ok(selected.numbered(cancel)?)))
                },
            );
        }
    }

    fn selected(&self) -> Option<&Numbered> {
        self.numbered
            .current()
            .filter(|_| self.bars.is_some())?
            .as_ref()
            .ok()
            .filter(|selected| selected.count() > 0)
    }

    /// With no bars selected, paging starts on the par rakings.
    pub fn page(&mut self, forward: bool) {
        match self.selected().map(Numbered::count) {
            Some(count) => {
                self.number = (self.number + if forward { 1 } else { count - 1 }) % count
            }
            None if self.bars.is_none() => self.select(self.par.map(|par| par..=par)),
            None => {}
        }
    }

    pub fn paged(&self) -> Option<Walk> {
        self.selected()
            .and_then(|selected| selected.get(self.number % selected.count()))
    }

    pub fn shown(&self, entry: &Entry, live: &Live) -> Option<Walk> {
        let (solved, report) = (live.solved()?, live.current()?.counts()?);
        if self.bars.is_some() {
            self.paged()
        } else {
            entry.intended(&solved.garden, report).cloned()
        }
    }

    pub fn pin(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        let is_par = |walk: &Walk| {
            live.solved().is_some_and(|solved| {
                referee::check_raking(&solved.garden, walk).ok() == solved.histogram.par()
            })
        };
        match self.shown(entry, live).filter(is_par) {
            Some(walk) if entry.pinned.as_ref() == Some(&walk) => {
                needs
                    .session
                    .edit_garden("Unpin the raking", entry.id, |entry| entry.pinned = None)
            }
            Some(walk) => needs
                .session
                .edit_garden("Pin the raking", entry.id, |entry| {
                    entry.pinned = Some(walk)
                }),
            None => needs
                .outbox
                .say("Only a par raking can be the intended one."),
        }
    }

    pub fn pager(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        let Some(solved) = live.solved().filter(|solved| !solved.diagram.is_empty()) else {
            return;
        };
        let (histogram, shown) = (&solved.histogram, self.shown(entry, live));
        let (turns, is_pinned) = (
            shown
                .as_ref()
                .map(|walk| referee::turns(&solved.garden, walk)),
            shown.is_some() && shown == entry.pinned,
        );
        if histogram.rakings() > 1 {
            ui.spacing_mut().item_spacing.x = 4.0;
            needs.outbox.wire(
                widgets::button(ui, "‹", 28.0).accessible_name("Previous raking"),
                Command::Back,
            );
            needs.outbox.wire(
                widgets::button(ui, "›", 28.0).accessible_name("Next raking"),
                Command::Forward,
            );
            if widgets::button(ui, "Random", 0.0)
                .on_hover_text("Draw one of the selected rakings, or of all if none is selected")
                .clicked()
            {
                self.select(
                    self.bars.clone().or(histogram
                        .par()
                        .zip(histogram.most())
                        .map(|(par, most)| par..=most)),
                );
                self.number = rand::random::<u128>()
                    % histogram.within(self.bars.clone().unwrap_or(0..=0)).max(1);
            }
            if turns == histogram.par() {
                needs.outbox.wire(
                    widgets::switch(ui, if is_pinned { "Pinned" } else { "Pin" }, is_pinned, 0.0),
                    Command::Pin,
                );
            }
            ui.add_space(4.0);
        }
        let which = match (
            self.selected(),
            self.numbered.current().filter(|_| self.bars.is_some()),
        ) {
            (Some(selected), _) => {
                format!(
                    "Raking {} of {}",
                    grouped(self.number % selected.count() + 1),
                    grouped(selected.count())
                )
            }
            (None, Some(Err(error))) => capitalised(&error.to_string()),
            (None, _) if self.bars.is_some() => "Finding them…".to_owned(),
            (None, _) => if histogram.rakings() == 1 {
                "The only raking"
            } else {
                "The intended raking"
            }
            .to_owned(),
        };
        let clumsy = shown
            .as_ref()
            .map(|walk| referee::open_u_turns(&solved.garden, walk).len())
            .filter(|&open| open > 0);
        let about = [
            turns.map(|turns| counted(turns, "turn")),
            clumsy.map(|open| format!("{} ringed", counted(open, "open U-turn"))),
        ];
        widgets::note(
            ui,
            std::iter::once(which)
                .chain(about.into_iter().flatten())
                .collect::<Vec<_>>()
                .join(" · "),
        );
    }

    pub fn flow_strip(&mut self, ui: &mut Ui) {
        widgets::segmented(
            ui,
            &mut self.contrast,
            &[
                (
                    false,
                    if self.bars.is_some() {
                        "Selected"
                    } else {
                        "All"
                    },
                ),
                (true, "Par against near-misses"),
            ],
            0.0,
        );
        let words = match self.flow.current() {
            None => "Working…".to_owned(),
            Some(Err(error)) => capitalised(&error.to_string()),
            Some(Ok((_, Some(near)))) if near.total().rakings == 0 => {
                "This garden has no near-misses.".to_owned()
            }
            Some(Ok((_, Some(_)))) => {
                "Red: par rakings cross here more often. Blue: near-misses do.".to_owned()
            }
            Some(Ok((flow, None))) => match flow.total().rakings {
                0 => "There is no raking to show.".to_owned(),
                few @ 2..=FEW => format!("Red shows where the {few} rakings differ."),
                all => format!(
                    "{}. Weight is the share that cross; solid is all; dots are set-downs.",
                    counted(all, "raking")
                ),
            },
        };
        widgets::note(ui, words);
    }

    pub fn draw_flow(&self, scene: &mut Scene, draft: &Draft, live: &Live, palette: &Palette) {
        match self.flow.current().filter(|_| live.solved().is_some()) {
            Some(Ok((par, Some(near)))) if near.total().rakings > 0 => {
                scene.contrast(draft, par, near, palette)
            }
            Some(Ok((flow, _))) => scene.flow(
                draft,
                flow,
                (2..=FEW).contains(&flow.total().rakings),
                palette,
            ),
            _ => {}
        }
    }
}
