//! The rakings of the histogram's selected bars, to page through one by one.

use std::ops::RangeInclusive;

use egui::Ui;

use super::paging_arrows;
use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::garden::Walk;
use crate::project::Entry;
use crate::referee;
use crate::solver::{Histogram, Numbered, SelectError};
use crate::ui::commands::{Command, Show};
use crate::ui::garden::GardenNeeds;
use crate::ui::garden::live::Live;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::widgets;
use crate::words::{capitalised, counted, grouped};

#[derive(Default)]
pub struct Rakings {
    /// `None` while no bar is selected, and the intended raking is shown.
    selection: Option<Selection>,
    /// The garden's par, which is where paging starts.
    par: Option<u32>,
}

struct Selection {
    /// The turns of the selected bars.
    bars: RangeInclusive<u32>,
    /// Which of their rakings is on show, from 0. After an edit it may be past the last.
    number: u128,
    numbered: Latest<Same<Solved>, Result<Numbered, SelectError>>,
}

impl Selection {
    /// `None` until they have been found, or if there are none.
    fn rakings(&self) -> Option<&Numbered> {
        match self.numbered.current() {
            Some(Ok(rakings)) if rakings.count() > 0 => Some(rakings),
            _ => None,
        }
    }

    fn caption(&self) -> String {
        if let Some(rakings) = self.rakings() {
            let number = self.number % rakings.count() + 1;
            format!("Raking {} of {}", grouped(number), grouped(rakings.count()))
        } else if let Some(Err(error)) = self.numbered.current() {
            capitalised(&error.to_string())
        } else {
            "Finding them…".to_owned()
        }
    }
}

fn with_turns(
    solved: &Solved,
    turns: RangeInclusive<u32>,
    cancel: &Cancel,
) -> Result<Numbered, SelectError> {
    Ok(solved.diagram.with_turns(turns, cancel)?.numbered(cancel)?)
}

impl Rakings {
    pub fn bars(&self) -> Option<&RangeInclusive<u32>> {
        Some(&self.selection.as_ref()?.bars)
    }

    pub fn select(&mut self, bars: Option<RangeInclusive<u32>>) {
        if bars.as_ref() != self.bars() {
            self.selection = bars.map(|bars| Selection {
                bars,
                number: 0,
                numbered: Latest::default(),
            });
        }
    }

    /// Call every frame, to keep the selection in step with the garden.
    pub fn follow(&mut self, needs: &GardenNeeds<'_>, live: &Live, show: Show) {
        let Some(solved) = live.solved() else {
            if let Some(selection) = &mut self.selection {
                selection.numbered = Latest::default();
            }
            return;
        };
        self.par = solved.histogram.par();
        // An edit may have emptied the selected bars.
        self.selection
            .take_if(|selection| solved.histogram.within(selection.bars.clone()) == 0);
        // The flow has no use for the rakings one by one.
        if show != Show::Flow
            && let Some(Selection { bars, numbered, .. }) = &mut self.selection
        {
            let bars = bars.clone();
            numbered.ask(
                &needs.background.workers,
                Same(solved.clone()),
                |Same(solved), cancel| Ok(with_turns(&solved, bars, cancel)),
            );
        }
    }

    /// With no bars selected, paging starts on the par rakings.
    pub fn page(&mut self, forward: bool) {
        let Some(selection) = &mut self.selection else {
            self.select(self.par.map(|par| par..=par));
            return;
        };
        if let Some(count) = selection.rakings().map(Numbered::count) {
            let step = if forward { 1 } else { count - 1 };
            selection.number = (selection.number + step) % count;
        }
    }

    /// The raking that has been paged to.
    pub fn paged(&self) -> Option<Walk> {
        let selection = self.selection.as_ref()?;
        let rakings = selection.rakings()?;
        rakings.get(selection.number % rakings.count())
    }

    /// The raking to draw: the one paged to, or else the intended one.
    pub fn shown(&self, entry: &Entry, live: &Live) -> Option<Walk> {
        if self.selection.is_some() {
            self.paged()
        } else {
            live.answer(entry).cloned()
        }
    }

    /// Makes the raking on show the intended one, or unpins it if it already is.
    pub fn pin(&mut self, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        let is_par = |walk: &Walk| {
            live.solved().is_some_and(|solved| {
                referee::check_raking(&solved.garden, walk).ok() == solved.histogram.par()
            })
        };
        let Some(walk) = self.shown(entry, live).filter(is_par) else {
            needs
                .outbox
                .say("Only a par raking can be the intended one.");
            return;
        };
        if entry.pinned.as_ref() == Some(&walk) {
            needs
                .session
                .edit_garden("Unpin the raking", entry.id, |entry| entry.pinned = None);
        } else {
            needs
                .session
                .edit_garden("Pin the raking", entry.id, |entry| {
                    entry.pinned = Some(walk)
                });
        }
    }

    pub fn pager(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, entry: &Entry, live: &Live) {
        let Some(solved) = live.solved().filter(|solved| !solved.diagram.is_empty()) else {
            return;
        };
        let shown = self.shown(entry, live);
        if solved.histogram.rakings() > 1 {
            ui.spacing_mut().item_spacing.x = 4.0;
            self.paging_buttons(ui, needs, &solved.histogram);
            if let Some(walk) = &shown
                && Some(referee::turns(&solved.garden, walk)) == solved.histogram.par()
            {
                let is_pinned = entry.pinned.as_ref() == Some(walk);
                let words = if is_pinned { "Pinned" } else { "Pin" };
                needs
                    .outbox
                    .wire(widgets::switch(ui, words, is_pinned, 0.0), Command::Pin);
            }
            ui.add_space(4.0);
        }
        widgets::note(ui, self.caption(solved, shown.as_ref()));
    }

    fn paging_buttons(&mut self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, histogram: &Histogram) {
        paging_arrows(ui, needs, "raking");
        let random = widgets::button(ui, "Random", 0.0)
            .on_hover_text("Draw one of the selected rakings, or of all if none is selected");
        if random.clicked() {
            self.page_at_random(histogram);
        }
    }

    fn page_at_random(&mut self, histogram: &Histogram) {
        if self.selection.is_none()
            && let Some(par) = histogram.par()
            && let Some(most) = histogram.most()
        {
            self.select(Some(par..=most));
        }
        if let Some(selection) = &mut self.selection {
            let count = histogram.within(selection.bars.clone()).max(1);
            selection.number = rand::random_range(0..count);
        }
    }

    fn caption(&self, solved: &Solved, shown: Option<&Walk>) -> String {
        let mut caption = match &self.selection {
            Some(selection) => selection.caption(),
            None if solved.histogram.rakings() == 1 => "The only raking".to_owned(),
            None => "The intended raking".to_owned(),
        };
        if let Some(walk) = shown {
            let turns = referee::turns(&solved.garden, walk);
            caption += &format!(" · {}", counted(turns, "turn"));
            let open = referee::open_u_turns(&solved.garden, walk).len();
            if open > 0 {
                caption += &format!(" · {} ringed", counted(open, "open U-turn"));
            }
        }
        caption
    }
}
